"""Times hands by the stage's clock, for `bench_feel pace`. The first release can run it too.

Each game's first hand is played at its fullest table against experts, by a person who calls at once. An opponent's
answer comes as long after its question as it took CPU time, solving included, so other work on the machine is left out.
"""

import sys
import time
from importlib.util import find_spec
from types import SimpleNamespace

import game
from game.store.database import Database

if find_spec("game.evening") is None:
    from game.table.saving import SavedTable
    from game.table.state import Game as SavedRules
    from game.table.state import Plan as TablePlan
else:
    from game.evening.saving import SavedTable
    from game.evening.state import SavedRules, TablePlan
from game.ui.table.session import Session

FRAME = 1 / 60


class Clock:
    """As much of an app as a session needs."""

    speed = 1
    sounds = SimpleNamespace(play=lambda _: None, ready=lambda: None)
    solving = SimpleNamespace(expect=lambda _: None)

    def __init__(self):
        self.now, self.held_up, self.database, self._answer = 0, 0, Database(), None

    def work(self, work, then, lane=None):
        if lane != "opponents":
            return None
        started, result = time.thread_time(), work()
        self._answer = self.now + time.thread_time() - started, then, result
        return True

    def play(self, session):
        while not session.finished:
            self.now += FRAME
            if self._answer and self._answer[0] <= self.now:
                (_, then, result), self._answer = self._answer, None
                then(result)
            session.update(FRAME)
            if session.your_turn:
                legal = session.dealer.legal
                session.act(("call" if legal.call else "check") if legal.decision == "bet" else legal.choices[0])
            elif self._answer and session.caught_up:
                self.held_up += FRAME


clock = Clock()
for rules in map(game.load, sys.argv[1:]):
    plan = TablePlan(games=(SavedRules.of(rules),), seed=1, players=rules.seats, level="expert")
    clock.play(Session(clock, SavedTable.start(clock.database, plan)))
hands = len(sys.argv[1:])
print(f"{clock.now / hands:5.1f} {clock.held_up / hands:5.2f}")
