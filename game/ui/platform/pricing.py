"""Pricing the player's decisions while the window is open: each new hand by itself, and old ones when asked."""

from game.errors import WidowError
from game.evening import pricer
from game.store import prices
from game.store.database import Database
from game.ui.platform.solving import Solving

_LOOK_EVERY = 1.0  # seconds, for a hand that has ended
_RETRY_AFTER = 3.0
_MOST_DEATHS = 3  # of the process in a row, after which it is not started again until somebody asks


class Pricing:
    """No method waits: `update` hands a job to the other process, or takes its answer if there is one."""

    def __init__(self, solving: Solving) -> None:
        self.done = 0  # hands, so that a screen can tell when its figures are out of date
        self.old = False  # the backlog is being priced too
        self.stopped = False  # the player has stopped that
        self._game: str | None = None  # whose old hands go first
        self._before = prices.NEWEST  # its later ones are done
        self._solving = solving
        self._pricer: pricer.Pricer | None = None
        self._hand: int | None = None
        self._deaths = 0
        self._next_look = _LOOK_EVERY

    @property
    def failed(self) -> bool:
        return self._deaths >= _MOST_DEATHS

    def catch_up(self, game: str | None = None) -> None:
        """Prices the old hands too, this game's first."""
        self.old, self.stopped, self._deaths, self._next_look = True, False, 0, 0.0
        self._game, self._before = game, prices.NEWEST

    def stop(self) -> None:
        """Leaves the old hands, once the one that is begun is done."""
        self.old, self.stopped = False, True

    def update(self, database: Database, now: float) -> None:
        try:
            if self._hand is not None and self._pricer and self._pricer.done():
                self._store(database, self._hand, self._pricer.result())
            elif self._hand is None and now >= self._next_look:
                self._next_look = now + _LOOK_EVERY
                if database.saving and not (self.failed or self._solving.busy):
                    self._begin(database)
        except (OSError, EOFError):  # the hand still waits
            self.close()
            self._deaths, self._next_look = self._deaths + 1, now + _RETRY_AFTER

    def _begin(self, database: Database) -> None:
        hand = prices.next_unpriced(database, old=False)
        if self.old and self._game and not hand:
            hand = prices.next_unpriced(database, game=self._game, before=self._before)
            self._game, self._before = (self._game, hand + 1) if hand else (None, prices.NEWEST)
        if self.old:
            hand = hand or prices.next_unpriced(database)
        if hand is None:
            self.old = False
            return
        try:
            job = pricer.Job.of(database, hand)
        except WidowError:
            self._store(database, hand, None)
            return
        self._pricer = self._pricer or pricer.Pricer()
        self._pricer.begin(job)
        self._hand = hand

    def _store(self, database: Database, hand: int, found: prices.HandPrices | None) -> None:
        database.write(prices.storing(hand, found))
        self._hand, self._deaths, self._next_look = None, 0, 0.0
        self.done += 1

    def close(self) -> None:
        if self._pricer:
            self._pricer.close()
        self._pricer = self._hand = None
