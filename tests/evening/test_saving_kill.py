"""`widow play` is killed at random moments, and goes on each time with `--continue`.

WIDOW_KILLS=200 sets how often.
"""

import os
import random
import subprocess
import sys
import threading
import time
from contextlib import closing

import msgspec

from game.evening.evening import Evening
from game.evening.state import EveningState, SavedRules, TablePlan
from game.rules.format.loader import load
from game.store import history, stats, tables
from game.store.database import Database

KILLS = int(os.environ.get("WIDOW_KILLS", "4"))
GAME, PLAYERS, SEED = "tic-tac-toe", 3, 7  # posts and a running deck outlast a hand

# The real command, with a player who calls and picks the first line, and a line of output after every save.
WINDOW = """
import sys
from game import cli
from game.evening.saving import SavedTable
from game.ui import app
from game.ui.platform.window import Input

save, tick = SavedTable.save, app.App.tick

def told_save(table):
    save(table)
    print(table.evening.state.hands, len(table.evening.state.actions), flush=True)

def keen_tick(self, seconds):
    tick(self, 0.1)
    for key in ("c", "1", "space"):
        self.handle(Input("key", key))

SavedTable.save, app.App.tick, app._FRAME = told_save, keen_tick, 0
sys.exit(cli.main(sys.argv[1:]))
"""


def place(state):
    return state.hands, len(state.actions)


class Unbroken:
    """The same seeded table, never stopped."""

    def __init__(self):
        self.evening = Evening.begin(TablePlan(games=(SavedRules.of(load(GAME)),), players=PLAYERS, seed=SEED))
        self.hands = []

    def play_to(self, goal):
        evening = self.evening
        while place(evening.state) < goal:
            if evening.between_hands:
                if evening.busted:
                    evening.rebuy()
                evening.next_hand()
            elif thought := evening.thought():
                evening.act(thought())
            else:
                legal = evening.dealer.legal
                evening.act(legal.choices[-1 if legal.decision == "bet" else 0])
            if evening.between_hands and evening.seat is not None:
                self.hands.append((evening.state.setup, tuple(evening.state.actions), evening.state.net))


def play_until_killed(words, rng, *, early):
    """The last save that the window told of. An `early` kill may come while it is still starting."""
    command = [sys.executable, "-c", WINDOW, "play", *words, "--speed", "0", "--size", "960x600"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as window:
        watchdog = threading.Timer(60, window.kill)
        watchdog.start()
        try:
            first = "" if early else window.stdout.readline()
            time.sleep(rng.uniform(0, 1 if early else 0.3))
            alive = window.poll() is None
        finally:
            window.kill()
            watchdog.cancel()
        told, errors = first + window.stdout.read(), window.stderr.read()
    assert alive and not errors, errors
    return max((tuple(map(int, line.split())) for line in told.split("\n")[:-1]), default=(0, 0))


def test_no_saved_action_is_lost_and_the_table_plays_on_as_if_it_had_never_stopped(tmp_path):
    rng, unbroken, reached = random.Random(0), Unbroken(), (0, 0)
    words = [GAME, "--players", str(PLAYERS), "--seed", str(SEED)]
    for kill in range(KILLS):
        told = play_until_killed(words, rng, early=kill % 4 == 2)
        words = ["--continue"]
        # A copy is examined, so that it is the next window that has to recover from the kill.
        copy = tmp_path / "copy"
        copy.mkdir(exist_ok=True)
        for path in (tmp_path / "home").glob("widow.db*"):
            (copy / path.name).write_bytes(path.read_bytes())
        with closing(Database(copy / "widow.db")) as database:
            saved = tables.state(database, *tables.saved(database))
            state = msgspec.json.decode(saved, type=EveningState)
            assert place(state) >= max(told, reached)
            unbroken.play_to(reached := place(state))
            assert saved == msgspec.json.encode(unbroken.evening.state)
            assert (stats.lifetime(database).hands, database.notices) == (len(unbroken.hands), [])
    with closing(Database()) as database:
        kept = [(hand.record.setup, hand.record.actions, hand.brief.net) for hand, _ in history.replayed(database)]
        assert kept == unbroken.hands
        assert database.read(lambda sql: sql.execute("PRAGMA integrity_check").fetchall(), []) == [("ok",)]
    print(f"{KILLS} kills, in {reached[0]} hands")
