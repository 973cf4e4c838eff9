import json
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pygame
import pytest

from game.ai.arena import matches
from game.cli import COMMANDS, main
from game.evening.saving import SavedTable
from game.rules.format.loader import games
from game.store.database import Database
from game.store.phh import writing
from tests.support.dealing import keep, played


def run(capsys, *words):
    status = main(words)
    out, err = capsys.readouterr()
    return status, out, err


def test_games_lists_each_id_with_its_variations(capsys):
    status, out, _ = run(capsys, "games")
    assert (status, len(out.splitlines())) == (0, 50)
    assert "+center-wild" in next(line for line in out.splitlines() if line.startswith("church"))


def test_on_a_terminal_games_come_by_family_with_the_house_rules_once(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "80")
    lines = run(capsys, "games")[1].splitlines()
    assert [line for line in lines if line[:1].isupper()][:4] == ["Shared cards", "Stud", "Draw", "Guts"]
    assert max(map(len, lines)) < 80 and sum("+deuces-wild" in line for line in lines) == 1
    assert sorted(line.split()[0] for line in lines if " 2-" in line[:30]) == sorted(games())


def test_the_arena_pools_the_games_that_seat_the_table(capsys, monkeypatch):
    monkeypatch.setattr(matches, "_cores", lambda: 1)
    monkeypatch.setattr(matches, "sitting", lambda match, deals: [0.0] * len(deals))
    status, out, _ = run(capsys, "arena", "all", "--bots", "caller,caller", "--players", "12", "--deals", "2", "--json")
    assert (status, list(json.loads(out)["games"])) == (0, ["lame-brain-pete", "spit-in-the-ocean", "tic-tac-toe"])
    assert "not 16" in run(capsys, "arena", "all", "--bots", "caller,caller", "--players", "16")[2]


def test_showdown_as_json(capsys):
    hands = ["--hand", "Jc Jd Jh 7s", "--hand", "4h, 8d, Js, As"]
    _, out, _ = run(capsys, "showdown", "OMAHA+high-low", "--table", "Qh Qd 7d 3s 2h", *hands, "--json")
    assert json.loads(out) == {
        "high": [{"category": "two pair", "ranks": "QQJJ7"}, {"category": "one pair", "ranks": "QQAJ7"}],
        "low": [None, {"ranks": "7432A"}],
        "high_winners": [0],
        "low_winners": [1],
        "shares": [0.5, 0.5],
    }


def test_showdown_shows_a_ten_as_10(capsys):
    _, out, _ = run(capsys, "showdown", "holdem", "--table", "TcTs7h4d2c", "--hand", "ThQd", "--hand", "7sKd")
    assert out.splitlines()[:2] == [
        "Hand 1: three tens, queen kicker (10h 10c 10s Qd 7h)",
        "Hand 2: two pair, tens and sevens, king kicker (10c 10s 7s 7h Kd)",
    ]


def test_showdown_says_why(capsys):
    _, out, _ = run(capsys, "showdown", "Texas Hold'em", "--table", "Ac9s7h4d2c", "--hand", "AhQd", "--hand", "AsKd")
    assert out.splitlines()[-1] == "Hand 2 wins. The king kicker beats hand 1’s queen."


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("paly", 'Did you mean "play"'),
        ("play omha", 'Did you mean "omaha"'),
        ("play --players 9", "seats from 2 to 8"),
        ("play --level raiser", "The level is"),
        ("play --limit none", "The limit is"),
        ("play --stack 0", "The stack must be from 1"),
        ("play --raises -1", "raises must be from 0"),
        ("play --raises 2 --limit no-limit", "the cap in fixed limit"),
        ("play guts --ante 0", "needs an ante"),
        ("play --continue --stack 500", "can't take --stack"),
        ("play --size 100x100", "from 960x600"),
        ("play --size big", "such as 1280x720"),
        ("play --speed nan", "The speed is"),
        ("play --hands 0", "--hands must be"),
        ("play --screenshot no/such/t.png", "there is no folder"),
        pytest.param("play --screenshot " + "a" * 300, "screenshot can't be written", id="a long file name"),
        ("play --continue", "no saved table"),
        ("play --continue --freeze-out", "can't take --freeze-out"),
        ("play z --continue", "can't take GAME"),
        ("showdown z --table AsKsQsJs --hand As2c3c4c5c", "As is used twice"),
        ("showdown z --table AsKsQs1s --hand 2c", "is not a card"),
    ],
)
def test_bad_input_exits_2_with_its_cause(capsys, words, reason):
    status, out, err = run(capsys, *words.split())
    assert (status, out) == (2, "")
    assert reason in err


def test_a_watched_table_draws_its_last_result_the_same_for_a_seed(capsys, tmp_path):
    shots = [tmp_path / "a.png", tmp_path / "b.png"]
    for shot in shots:
        words = "play cincinnati-liz --players 3 --watch --hands 2 --speed 0 --seed 4 --size 1000x640 --screenshot"
        assert run(capsys, *words.split(), str(shot))[0] == 0
    assert pygame.image.load(shots[0]).size == (1000, 640)
    assert shots[0].read_bytes() == shots[1].read_bytes()


def test_a_freeze_out_is_started_with_the_hosts_stakes_and_saved(capsys, monkeypatch):
    monkeypatch.setattr("game.ui.app.App.run", lambda app: app.close() or 0)
    assert run(capsys, "play", "holdem", "--freeze-out", "--stack", "300", "--ante", "2", "--raises", "1")[0] == 0
    setup = (state := SavedTable.resume(Database()).evening.state).setup
    assert (state.plan.freeze_out, set(setup.stacks), setup.antes[0], setup.stakes.raises) == (True, {300}, 2, 1)


WINDOWLESS = {
    "games": "",
    "rules": "z",
    "showdown": "holdem --table Ac9s7h4d2c --hand AhQd --hand AsKd",
    "odds": "holdem --table Ac9s7h4d --hand AhQd --hand AsKd",
    "arena": "holdem --bots caller,raiser --deals 2 --seed 1",
    "history": "--json --export .",
    "replay": "--check hand.phh",
}


@pytest.fixture
def widow(tmp_path):
    """Runs a windowless command validly, in a process of its own and with a hand in the history."""
    dealer = played("texas-holdem", 1)
    with closing(Database()) as database:
        keep(database, dealer)
    (tmp_path / "hand.phh").write_text(writing.dumps(dealer))

    def start(command, *python, **streams):
        words = [sys.executable, *python, "-m", "game", command, *WINDOWLESS.get(command, "").split()]
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
        return subprocess.run(words, cwd=tmp_path, text=True, **streams)

    return start


@pytest.mark.parametrize("command", sorted(set(COMMANDS) - {"play", "learn", "daily", "edit"}))
def test_a_command_without_a_window_never_loads_pygame(widow, command):
    done = widow(command, "-X", "importtime")
    assert done.returncode == 0 and done.stdout
    assert "game.errors" in done.stderr and "pygame" not in done.stderr


needs_full = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no device that is always full")  # noqa: PTH110


@pytest.mark.parametrize("command", [*WINDOWLESS, "--help", "--version"])
def test_a_closed_standard_output_gets_one_line(widow, command, capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "stdout", None)
    assert main([command, *WINDOWLESS.get(command, "").split()]) == 2
    assert capsys.readouterr().err.endswith("widow: Standard output can't be written (it is closed).\n")


@needs_full
@pytest.mark.parametrize("command", ["rules", "games", "--version"])
def test_a_full_standard_output_gets_one_line(widow, command):
    with Path("/dev/full").open("w") as full:
        done = widow(command, stdout=full)
    assert (done.returncode, done.stderr) == (2, "widow: Standard output can't be written (No space left on device).\n")


@needs_full
@pytest.mark.parametrize(("command", "status"), [("arena", 0), ("history", 0), ("paly", 2)])
def test_a_full_or_closed_standard_error_changes_no_result(widow, command, status):
    with Path("/dev/full").open("w") as full:
        ends = [widow(command, stderr=full), widow(command, preexec_fn=lambda: os.close(2))]
    for done in ends:
        assert (done.returncode, bool(done.stdout)) == (status, not status)
        assert "Wrote" not in done.stdout


def test_a_reader_that_leaves_ends_the_command_quietly(widow):
    reading, writing_end = os.pipe()
    os.close(reading)
    done = widow("games", stdout=writing_end)
    os.close(writing_end)
    assert (done.returncode, done.stderr) == (0, "")
