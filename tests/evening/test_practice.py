"""The player's own mistakes come back until they are played right."""

import shutil

import pytest

from game import load
from game.evening import pricer
from game.evening.practice import Practice
from game.rules.format.loader import lasting_id
from game.store import prices, spots
from game.store.database import Database
from game.store.salvage import salvage
from tests.samples.make import HERE
from tests.support.dealing import keep, told

DAY = 86_400
GUTS = load("guts")
GAME = lasting_id(GUTS)


def at(database, now):
    return Practice(database, GUTS, ["guts"], seed=now, clock=lambda: now)


def miss_one(database):
    practice = at(database, 0)
    ask = practice.next()
    assert practice.answered(ask, right=False) == "It comes back in a few minutes."
    return ask


def test_a_missed_spot_comes_back_at_growing_intervals_until_it_is_mended():
    missed, now = miss_one(Database()), 0
    for wait, right, said in [
        (120, True, "tomorrow"),
        (DAY, False, "few minutes"),
        (120, True, "tomorrow"),
        (DAY, True, "four days"),
        (4 * DAY, True, "Mended"),
    ]:
        assert not spots.due(Database(), GAME, now + wait // 2)
        practice = at(Database(), now := now + wait)
        ask = practice.next()
        assert (ask.question.spot, ask.origin) == (missed.question.spot, "You missed this one before")
        assert practice.next().key != ask.key  # which is sought before that one is answered
        assert said in practice.answered(ask, right=right)
    assert at(Database(), 999 * DAY).next().streak is None


def test_a_spot_played_right_the_first_time_is_not_kept():
    practice = at(database := Database(), 0)
    assert practice.answered(practice.next(), right=True) == ""
    assert spots.keys(database, GAME) == set()


def test_a_leak_begins_with_the_mistake_from_the_history_and_only_once():
    database, holdem = Database(), load("texas-holdem")
    actions = ["call", "check", *["check"] * 4, "raise 20", "fold"]
    keep(database, told("texas-holdem", ["Kc Qd", "Qh Jh"], "Ah Kh 7h 9c 2d", actions), seat=1)
    database.write(prices.storing(1, pricer.price(pricer.Job.of(database, 1))))
    practice = Practice(database, holdem, ["last-call"], 1, "tight-fold")
    ask = practice.next()
    assert (ask.origin, ask.question.view.hole, ask.question.view.legal.call) == ("From your hand 1", "Qh Jh", 20)
    assert practice.answered(ask, right=True) == "It comes back tomorrow."
    assert Practice(database, holdem, ["last-call"], 1, "tight-fold").next().streak is None


@pytest.mark.parametrize("change", ["'{'", 'replace(spot, \'"actions":[\', \'"actions":["call"\')', "x'00'"])
def test_a_damaged_spot_is_passed_over(change):
    miss_one(database := Database())
    database.write(lambda connection: connection.execute(f"UPDATE spots SET spot = {change}"))
    assert at(database, DAY).next().streak is None


def test_the_database_of_the_release_takes_a_spot_and_a_repair_keeps_it(tmp_path):
    database = Database(shutil.copy(HERE / "widow-1.db", tmp_path / "widow.db"))
    missed = miss_one(database)
    database.close()
    (tmp_path / "new").mkdir()
    salvage(tmp_path / "widow.db", tmp_path / "new" / "widow.db", lambda _: None)
    assert at(Database(tmp_path / "new" / "widow.db"), DAY).next().key == missed.key
    assert database.notices == []
