"""`widow leaks`."""

import json
import shutil
from contextlib import closing

import pytest

from game.cli import main
from game.evening import pricer
from game.store import prices
from game.store.database import Database
from tests.samples.make import HERE
from tests.support.dealing import keep, loose_call


def run(capsys, *words):
    code = main(["leaks", *words])
    return code, *capsys.readouterr()


def keep_loose_calls(count):
    with closing(Database()) as database:
        for number in range(count):
            keep(database, loose_call(), token=f"{number}")


def test_with_no_hands_it_says_so_and_makes_no_file(capsys, home):
    assert run(capsys) == (0, "No hands have been played yet.\n", "")
    assert run(capsys, "razz", "--json") == (0, "[]\n", "")
    assert not (home / "widow.db").exists()


def test_it_prices_the_hands_and_lists_the_costliest_leak_first(capsys):
    keep_loose_calls(3)
    code, out, _ = run(capsys, "--json")
    found = json.loads(out)
    worst = {"kind": "loose-call", "game": "texas-holdem", "round": 4, "count": 3}
    assert (code, found[0]) == (0, worst | {"big_bets": pytest.approx(3, abs=2)})
    assert [each["big_bets"] for each in found] == sorted((each["big_bets"] for each in found), reverse=True)
    out = run(capsys, "Texas Hold'em")[1]
    assert out.startswith("1. You call the last bet too often in Texas Hold'em: ")
    assert "3 times in 3 such decisions" in out and "Too few hands to tell" in out
    assert run(capsys, "omaha", "--json")[1] == "[]\n"
    assert run(capsys, "omahaa")[0] == 2


def test_a_run_that_is_stopped_is_taken_up_again(capsys, monkeypatch):
    keep_loose_calls(3)
    done, price = [], pricer.price

    def interrupted(job):
        done.append(job)
        if len(done) == 2:
            raise KeyboardInterrupt
        return price(job)

    monkeypatch.setattr(pricer, "price", interrupted)
    assert run(capsys)[0] == 130
    assert (json.loads(run(capsys, "--json")[1])[0]["count"], len(done)) == (3, 4)


def test_a_damaged_hand_is_passed_over_and_named(capsys):
    keep_loose_calls(2)
    Database().write(lambda connection: connection.execute("UPDATE hands SET actions = '[\"fly\"]' WHERE id = 2"))
    code, out, err = run(capsys, "--json")
    assert (code, json.loads(out)[0]["count"]) == (1, 1)
    assert "Hand 2 is damaged" in err and "1 hand could not be read, and is passed over." in run(capsys)[2]


def test_it_prices_the_release_s_hands_of_the_game_asked_for(capsys, home):
    home.mkdir()
    shutil.copy(HERE / "widow-1.db", home / "widow.db")
    assert run(capsys, "omaha")[0::2] == (0, "")
    assert (prices.backlog(Database(), "omaha"), prices.backlog(Database()).priced) == ((1, 1, 0), 1)
