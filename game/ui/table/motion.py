"""Things in motion, timed by the stage's clock: cards that travel and flip, and chips that slide."""

import math
from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.cards.card import Card
from game.ui.kit.geometry import Box

TRAVEL = 0.34  # seconds at normal speed
FLIP = 0.3
SLIDE = 0.4
BEAT = 0.3
COUNT = 3 * BEAT  # fists are shaken on a count of three
PASS = 0.85  # from one hand to the next, slowly enough to follow


def eased(share: float) -> float:
    """Quick to start and soft to land."""
    return 1 - (1 - max(0.0, min(1.0, share))) ** 3


@dataclass(slots=True)
class Mover:
    """Glides to wherever it is next told to be."""

    waits_until: float = 0
    target: Box | None = None
    passed_at: float = -PASS
    _source: Box | None = None
    _since: float = 0

    @property
    def travel(self) -> float:
        """How long its latest move takes."""
        return PASS if self._since < self.passed_at + PASS else TRAVEL

    def place(self, target: Box, clock: float, origin: Box | None, snap: bool) -> Box:
        """Where it is now. It first appears at `origin`, if there is one."""
        if snap or (self.target is None and origin is None):
            self._source = None
        elif target != self.target:
            self._source = origin if self.target is None else self._at(self.target, clock)
            self._since = max(clock, self.waits_until)
        self.target = target
        return self._at(target, clock)

    def _at(self, target: Box, clock: float) -> Box:
        if self._source and self.moving(clock):
            return self._source.toward(target, eased((clock - self._since) / self.travel))
        return target

    def swing(self, clock: float) -> float:
        """How far a card being passed has swung out over the felt: 1 at half way, and 0 at either end."""
        passing = self.travel == PASS and self.moving(clock)
        return math.sin(math.pi * eased((clock - self._since) / PASS)) if passing else 0

    def rests_at(self, box: Box, clock: float) -> bool:
        return self.target == box and clock >= self.waits_until and not self.moving(clock)

    def moving(self, clock: float) -> bool:
        return self._source is not None and clock < self._since + self.travel


@dataclass(slots=True)
class Sprite(Mover):
    card: Card | None = None
    flips_at: float = 0
    from_deck: bool = True
    up: bool = False  # for everyone to see
    aside: bool = False  # chosen, to be shown or passed
    new: bool = False  # it has just joined a hand, face down

    def turned(self, clock: float) -> float:
        """From 0, face down, to 1, face up."""
        return 0 if self.card is None else max(0.0, min(1.0, (clock - self.flips_at) / FLIP))

    def animating(self, clock: float) -> bool:
        return self.moving(clock) or (self.card is not None and clock < self.flips_at + FLIP)


class Place(NamedTuple):
    """Somewhere that chips can be."""

    kind: Literal["stack", "bet", "pot", "posts"]
    chair: int = 0


POT = Place("pot")
POST_POT = Place("posts")


@dataclass(frozen=True, slots=True)
class Slide:
    chips: int  # none: it is a post
    source: Place
    target: Place
    starts: float
