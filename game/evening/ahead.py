"""Solving games before the opponents need them, in another process, so that the window keeps its frames.

The solutions go to the cache folder. Play never depends on this: whatever is not there is solved when it is needed.
"""

import os
import signal
from contextlib import suppress
from typing import NamedTuple

from game.evening.stakes import stakes_for
from game.evening.state import SavedRules, TableOptions
from game.hand.stakes import Stakes
from game.rules.model import Rules

EARLY_HANDS = 4  # of each game at a table, which are played by its quick solution
_NICENESS = 5


class Forecast(NamedTuple):
    """A hand that may soon be dealt."""

    game: SavedRules
    stakes: Stakes
    seats: int
    early: bool

    @classmethod
    def of(cls, options: TableOptions, rules: Rules, seats: int, dealt: int = 0) -> "Forecast":
        """`dealt` counts the table's hands of this game before it."""
        return cls(SavedRules.of(rules), stakes_for(options, rules), seats, dealt < EARLY_HANDS)


def _solve(forecast: Forecast) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the window's process ends this one
    if nice := getattr(os, "nice", None):
        nice(_NICENESS)
    from game.ai.solver.solutions import prepare  # here, so that the window need not load NumPy for it

    prepare(forecast.game.rules, forecast.stakes, forecast.seats, quick=forecast.early)


def solve_apart(forecast: Forecast) -> None:
    """Returns when it is done. The process does not outlive this one."""
    import multiprocessing  # here, so that the lobby need not wait for it

    with suppress(OSError):  # no process can be started, so the opponents will solve it themselves
        process = multiprocessing.get_context("spawn").Process(target=_solve, args=[forecast], daemon=True)
        process.start()
        process.join()
