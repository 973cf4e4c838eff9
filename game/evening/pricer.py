"""Pricing stored hands, here or in another process, where it takes no time from the window.

That process only works figures out. It never opens the database, so ending it at any moment loses nothing.
"""

import os
import signal
from contextlib import suppress
from typing import Any, NamedTuple, Self

from game import spans
from game.evening.state import SavedRules
from game.hand.setup import Seat, Setup
from game.store import history
from game.store.database import Database
from game.store.luck import luck_of
from game.store.prices import HandPrices

_NICENESS = 15  # below that of solving, which an opponent may be waiting for


class Job(NamedTuple):
    game: SavedRules
    setup: Setup
    actions: tuple[str, ...]
    seat: Seat
    net: int

    @classmethod
    def of(cls, database: Database, hand: int) -> Self:
        """Raises WidowError for a hand that can't be read."""
        stored = history.load(database, hand)
        record = stored.record
        return cls(SavedRules.of(record.rules), record.setup, record.actions, stored.brief.seat, stored.brief.net)


def price(job: Job) -> HandPrices | None:
    """None if the coach can make nothing of the hand."""
    from game.learn.leaks.pricing import priced  # here, so that the window need not load NumPy for it

    try:
        rules = job.game.rules
        decisions = tuple(each.price for each in priced(rules, job.setup, job.actions, job.seat))
        return HandPrices(decisions, job.net / (2 * job.setup.stakes.bet), luck_of(rules, job.setup, job.seat))
    except (MemoryError, OSError):  # no fault of the hand's
        raise
    except Exception:  # whatever is odd about one hand, the others are still priced
        return None


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the window's process ends this one
    if nice := getattr(os, "nice", None):
        nice(_NICENESS)
    with suppress(EOFError, OSError):  # the window has gone
        last = None
        while True:
            job = pipe.recv()
            spans.move_on(new_game=job.game != last)
            last = job.game
            pipe.send(price(job))


class Pricer:
    """A process that prices one hand at a time. Any method but `close` raises OSError or EOFError once it has died."""

    def __init__(self) -> None:
        import multiprocessing  # here, so that the lobby need not wait for it

        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=[theirs], daemon=True)
        with theirs:
            self._process.start()

    def begin(self, job: Job) -> None:
        self._pipe.send(job)

    def done(self) -> bool:
        return self._pipe.poll()

    def result(self) -> HandPrices | None:
        prices: HandPrices | None = self._pipe.recv()
        return prices

    def close(self) -> None:
        self._process.kill()
        self._pipe.close()
