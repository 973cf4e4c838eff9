"""A run of strategy drills: the person's own mistakes as they fall due, among spots that are found afresh."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from game.errors import WidowError
from game.hand.actions import read_action
from game.learn.leaks.kinds import LeakKind
from game.learn.strategy.kinds import Kind
from game.learn.strategy.search import Search
from game.learn.strategy.spots import Question, Spot
from game.learn.strategy.verdict import judged
from game.rules.format import loader
from game.rules.model import Rules
from game.store import history, prices, spots
from game.store.database import Database

_MOST_MISTAKES = 300  # from the history, the costliest first
_MOST_TRIES = 12  # of those, for one spot
_WHEN = ("in a few minutes", "tomorrow", "in four days")  # as `spots.WAITS`


class Ask(NamedTuple):
    question: Question
    key: str
    streak: int | None = None  # None for a spot that has never been played wrong
    hand: int | None = None  # its number in the history, the first time that it is asked

    @property
    def origin(self) -> str:
        if self.streak is None:
            return ""
        return "You missed this one before" if self.hand is None else f"From your hand {self.hand:,}"


class Practice:
    """`next` is for a worker. With a `leak`, own mistakes all come first; without, every other time."""

    def __init__(
        self,
        database: Database,
        rules: Rules,
        kinds: list[Kind],
        seed: int,
        leak: LeakKind | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.search = Search(rules, seed, kinds)
        self._database, self._kinds, self._leak, self._clock = database, kinds, leak, clock
        self._game = loader.lasting_id(rules)
        self._aside: set[str] = set()  # keys that wait for their answer, or that can't be asked
        self._own_turn = True

    def next(self) -> Ask | None:
        """None if the game has no clear spot of these kinds."""
        own = next(self._own(), None) if self._own_turn else None
        self._own_turn = own is None or self._leak is not None
        if own:
            return own
        if question := self.search.next():
            return Ask(question, f"{question.spot.setup.key} {len(question.spot.actions)}")
        return next(self._own(), None)

    def answered(self, ask: Ask, *, right: bool) -> str:
        """Says when the spot comes back, if it has ever been played wrong."""
        if right and ask.streak is None:
            return ""
        streak, spot = ((ask.streak or 0) + 1) * right, ask.question.spot
        missed = spots.Missed(ask.key, ask.question.kind, streak, spot.rules, spot.setup, spot.actions)
        spots.schedule(self._database, missed, self._clock())
        if not self._database.saving:
            return ""
        self._aside.discard(ask.key)
        return f"It comes back {_WHEN[streak]}." if streak < len(_WHEN) else "Mended: it won’t come back."

    def _own(self) -> Iterator[Ask]:
        sources = [self._due(), self._from_history()]
        for source in reversed(sources) if self._leak else sources:
            yield from source

    def _due(self) -> Iterator[Ask]:
        for key, kind in spots.due(self._database, self._game, self._clock()).items():
            if kind in self._kinds and key not in self._aside:
                self._aside.add(key)
                missed, question = spots.load(self._database, key), None
                with suppress(Exception):  # whatever a changed byte makes of it, the other spots are still good
                    question = missed and Question.at(Spot(missed.rules, missed.setup, missed.actions), self._kinds)
                if missed and question:
                    yield Ask(question, key, missed.streak)

    def _from_history(self) -> Iterator[Ask]:
        """Only those that are clear mistakes against strangers too."""
        taken, tries = spots.keys(self._database, self._game) | self._aside, 0
        for hand, price in prices.mistakes(self._database, self._game, self._leak, _MOST_MISTAKES):
            if (key := f"hand {hand} {price.turn}") in taken:
                continue
            if tries == _MOST_TRIES or self.search.stopped:
                return
            self._aside.add(key)
            try:
                record = history.load(self._database, hand).record
            except WidowError:
                continue
            question = Question.at(Spot(record.rules, record.setup, record.actions[: price.turn]), self._kinds)
            tries += question is not None
            if question and judged(question, read_action(price.played)).grade == "wrong":
                yield Ask(question, key, 0, hand)
