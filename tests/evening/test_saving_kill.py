"""A window is killed at random moments, at each kind of table and in the workshop, and started again each time.

WIDOW_KILLS=25 sets how often for each.
"""

import itertools
import os
import random
import shutil
import subprocess
import sys
import threading
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from game.ai.solver import cache
from game.evening import placings, tries
from game.evening.evening import Evening
from game.evening.saving import SavedTable
from game.rules.format.loader import catalog
from game.store import history, tables
from game.store.database import Database
from game.workshop import library
from tests.support import plans

KILLS = int(os.environ.get("WIDOW_KILLS", "1"))
# Every fourth kill, the first among them, finds these tables with a secret choice half made.
PAUSES = plans.SECRET_CHOICES


def place(state):
    return state.hands, len(state.actions)


class Unbroken:
    """The same seeded table, never stopped."""

    def __init__(self, plan, hands):
        self.evening, self._hands = Evening.begin(plan), hands

    def play_to(self, goal):
        evening = self.evening
        while place(evening.state) < goal and not evening.over:
            plans.step(evening)
            if evening.between_hands and evening.seat is not None:
                self._hands.append((evening.state.setup, tuple(evening.state.actions), evening.state.net))


def run_until_killed(words, rng, kill, pause="never"):
    """The last save that the window told of, and what was then to be decided. Some kills come while it starts."""
    early, pause = kill % 4 == 2, "never" if kill % 4 else pause
    command = [sys.executable, "-m", "tests.support.doomed", cache.folder(), pause, *words, "--size", "960x600"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], text=True, **pipes) as window:
        watchdog = threading.Timer(120, window.kill)
        watchdog.start()
        try:
            told = "" if early else window.stdout.readline()
            # A later kill waits no longer than the hand, which may be its table's last.
            while pause != "never" and "paused" not in told and not (kill and "none" in told) and window.poll() is None:
                told += window.stdout.readline()
            time.sleep(rng.uniform(0, 1 if early else 0.3))
            alive = window.poll() is None
        finally:
            window.kill()
            watchdog.cancel()
        told, errors = told + window.stdout.read(), window.stderr.read()
    assert alive and not errors, errors
    hands, actions, decision, *_ = ["0 0 start", *told.split("\n")[:-1]][-1].split()
    return (int(hands), int(actions)), decision


def examined(home, copy):
    """A copy, so that it is the next window that has to recover from the kill."""
    shutil.rmtree(copy, ignore_errors=True)
    return closing(Database(shutil.copytree(home, copy) / "widow.db"))


def ended(database):
    return len(
        [*placings.every(database), *tries.of_occasion(database, "circuit"), *tries.of_occasion(database, "daily")]
    )


@pytest.mark.parametrize("kind", plans.KINDS)
def test_no_saved_action_is_lost_and_the_table_plays_on_as_if_it_had_never_stopped(kind, home, tmp_path):
    rng, seeds, hands, moments = random.Random(kind), itertools.count(1), [], Counter()
    unbroken, finished = None, 0
    for kill in range(KILLS):
        if not unbroken:
            unbroken = Unbroken(plan := plans.KINDS[kind](next(seeds)), hands)
            with closing(Database()) as database:
                SavedTable.start(database, plan).close()
        told, moment = run_until_killed(["play", "--continue", "--speed", "0"], rng, kill, PAUSES.get(kind, "never"))
        moments[moment] += 1
        with examined(home, tmp_path / "copy") as database:
            if tables.saved(database):
                with closing(SavedTable.resume(database)) as table:
                    state = table.evening.state
                assert place(state) >= max(told, place(unbroken.evening.state))
                unbroken.play_to(place(state))
                assert msgspec.json.encode(state) == msgspec.json.encode(unbroken.evening.state)
            else:
                unbroken.play_to((1_000, 0))
                unbroken, finished = None, finished + 1
            assert (history.count(database), ended(database), database.notices) == (len(hands), finished, [])
    with closing(Database()) as database:
        kept = [(hand.record.setup, hand.record.actions, hand.brief.net) for hand, _ in history.replayed(database)]
        assert kept == hands
        assert database.read(lambda sql: sql.execute("PRAGMA integrity_check").fetchall(), []) == [("ok",)]
    assert kind not in PAUSES or moments[PAUSES[kind]]
    print(f"{kind}: {KILLS} kills, {len(hands)} hands, {finished} tables ended, {dict(moments)}")


def test_no_change_in_the_workshop_is_lost():
    rng, words, reached = random.Random(0), ["edit"], 0
    for kill in range(KILLS):
        (told, _), _ = run_until_killed(words, rng, kill)
        games, left = catalog(), library.latest()
        assert not games.problems and len(games.own) <= 1
        words = ["edit"] if left or not games.own else ["edit", games.own[0].id]
        draft = left or (library.for_game(words[1]) if games.own else library.new())
        count = int(draft.design.about.pitch or 0)
        assert count >= max(told, reached) and not draft.design.trouble
        reached = count
    assert reached
    print(f"workshop: {KILLS} kills, {reached} changes")
