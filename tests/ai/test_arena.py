import json
import os
import signal
import subprocess
import sys
from functools import partial

import pytest

from game import Bot, load
from game.ai.arena import matches
from game.ai.arena.matches import Match, Result, play, pooled
from game.cli import main
from tests.support.rivals import Bully, Rock


def match(game, hero, field, **options):
    return Match(load(game), partial(Bot, hero), partial(Bot, field) if isinstance(field, str) else field, **options)


def test_duplicate_deals_cancel_the_cards():
    assert play([match("texas-holdem", "caller", "caller", players=3, deals=5)]) == [Result(0, 0, 5)]


class Folder(Bully):
    def act(self, view):
        return "fold"


def test_winnings_are_big_bets_a_hand():
    # Two antes of 5, against a big bet of 20.
    assert play([match("church", "caller", Folder, players=3, deals=2)]) == [Result(0.5, 0, 2)]


def test_the_cores_do_not_change_the_result(monkeypatch):
    monkeypatch.setattr(matches, "SITTING", 6)
    played, done = [match("spit-in-the-ocean", "expert", "random", deals=8, seed=3)], []
    assert play(played, cores=1) == play(played, cores=2, progress=done.append)
    assert done == [3, 3, 2]


def test_games_are_pooled_alike_and_few_deals_widen_the_interval():
    assert pooled([Result(1, 0.3, 10), Result(3, 0.4, 1000)]) == Result(2, 0.25, 1010)
    margins = [Result(0, 1, deals).margin for deals in (2, 5, 11, 10_000)]
    assert margins == pytest.approx([12.706, 2.776, 2.228, 1.960], abs=0.005)


@pytest.mark.parametrize(
    ("game", "field", "limit", "deals"),
    [
        ("texas-holdem", "raiser", "fixed", 40),
        ("cool-hand-luke", "caller", "no-limit", 30),
        ("texas-holdem", Rock, "fixed", 100),
        ("texas-holdem", "random", "fixed", 60),
    ],
)
@pytest.mark.cheap
def test_the_expert_wins_a_short_match(game, field, limit, deals):
    [result] = play([match(game, "expert", field, limit=limit, deals=deals, seed=1)])
    assert result.mean > result.margin


def test_the_command_prints_the_same_figure_in_words_and_json(capsys):
    words = ["arena", "iron-cross", "--bots", "Raiser, random", "--deals", "6", "--seed", "4", "--limit", "pot-limit"]
    assert main([*words, "--json"]) == 0
    facts = json.loads(capsys.readouterr().out)
    assert (facts["game"], facts["bots"], facts["hands"]) == ("church", ["raiser", "random"], 12)
    assert facts["interval"][0] < facts["big_bets_per_hand"] < facts["interval"][1]
    assert main(words) == 0
    assert f"{facts['big_bets_per_hand']:+.2f} big bets a hand" in capsys.readouterr().out


def test_all_is_the_built_in_games_alone(capsys, home, monkeypatch):
    monkeypatch.setattr(matches, "_cores", lambda: 1)
    (home / "games").mkdir(parents=True)
    (home / "games" / "mine.toml").write_text('format = 1\nname = "Mine"\nlike = "omaha"\n')
    assert load("mine").name == "Mine"
    assert main(["arena", "all", "--bots", "random,random", "--deals", "2", "--json"]) == 0
    facts = json.loads(capsys.readouterr().out)
    assert (len(facts["games"]), facts["deals"]) == (50, 100)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("omaha --bots expert", "Name two bots"),
        ("omaha --bots expert,tigt", 'Did you mean "tight"'),
        ("omaha --bots odds,odds --players 11", "from 2 to 10 players"),
        ("all --bots odds,odds --players 16 --deals 2", "seats"),
        ("omaha --bots odds,odds --deals 1", "number of deals"),
        ("omaha --bots odds,odds --limit sky", "The limit is"),
    ],
)
def test_bad_input_exits_2(words, message, capsys):
    assert main(["arena", *words.split()]) == 2
    assert message in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="signals a process group")
def test_ctrl_c_ends_every_worker_quietly():
    words = [sys.executable, "-m", "game", "arena", "omaha", "--bots", "random,random", "--deals", "100000"]
    heed = partial(signal.signal, signal.SIGINT, signal.default_int_handler)  # a background job inherits "ignore"
    with subprocess.Popen(words, stderr=subprocess.PIPE, start_new_session=True, preexec_fn=heed) as process:
        shown = b""
        while b"00/100000" not in shown:
            more = process.stderr.read1()
            assert more
            shown += more
        os.killpg(process.pid, signal.SIGINT)
        # The workers share this pipe, so it closes only when they have all gone.
        assert b"Traceback" not in process.communicate(timeout=120)[1]
    assert process.returncode == 130
