"""A drill, and the mark for an answer to it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from game.cards.card import Card
from game.cards.plain import HandValue
from game.rules.model import PartId, PotPart, Rules
from game.rules.wilds import NONE_UP, UpCards

Kind = Literal["five", "winner", "wild", "dead", "opens", "declare", "line", "pay", "posts"]
NAMES = ("Ann", "Ben", "Cal", "Dee")


@dataclass(frozen=True, slots=True)
class DrillHand:
    hole: tuple[Card | None, ...]  # None is a card that the learner may not see
    wild: frozenset[Card] = frozenset()  # for this player, in the hole and on the table
    pick: int | None = None
    hands: Mapping[PartId, HandValue] = field(default_factory=dict, hash=False)
    note: str = ""  # to follow the player's name


@dataclass(frozen=True, slots=True)
class DrillDeal:
    table: tuple[Card | None, ...]
    hands: tuple[DrillHand, ...]
    up: UpCards = NONE_UP


@dataclass(frozen=True, slots=True)
class Mark:
    right: bool
    headline: str
    reason: str
    cards: frozenset[Card] = frozenset()  # the right answer, to light up
    made: tuple[HandValue | None, ...] = ()  # by hand
    winners: tuple[int, ...] = ()
    option: int | None = None  # the right one


@dataclass(frozen=True, slots=True)
class Drill:
    """Answered with cards, or with one of `options` where there are any."""

    rules: Rules
    kind: Kind
    question: str
    hint: str  # the rule that decides it
    deal: DrillDeal
    part: PotPart | None = None  # whose ranking decides it
    options: tuple[str, ...] = ()
    key: Mark | None = None  # for the right option
    count: int | None = None  # the cards to pick, where the learner is told
    difficulty: float = 0

    @property
    def names_hands(self) -> bool:
        """Whether the first options are the hands, so that a click on one answers."""
        return self.options[: len(self.deal.hands)] == NAMES[: len(self.deal.hands)]
