"""The ways to rank hands, and the least hand that a rule may ask for."""

from functools import cache
from typing import Literal, NamedTuple

from msgspec import Struct

from game.cards.card import ACE, TWO, Rank
from game.cards.kinds import (
    CATEGORIES,
    FIVES,
    FLUSH,
    FULL_HOUSE,
    HIGH_CARD,
    PAIR,
    QUADS,
    STRAIGHT,
    STRAIGHT_FLUSH,
    TRIPS,
    TWO_PAIR,
)

RankingId = Literal[
    "high", "short-deck", "ace-to-five", "deuce-to-seven", "six-four", "badugi", "two-card", "three-card"
]

_SIZES = {"badugi": 4, "three-card": 3, "two-card": 2}
_KINDS = {
    "short-deck": (HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FULL_HOUSE, FLUSH, QUADS, STRAIGHT_FLUSH, FIVES),
    "ace-to-five": (HIGH_CARD, PAIR, TWO_PAIR, TRIPS, FULL_HOUSE, QUADS),
    "badugi": (HIGH_CARD,),
    "two-card": (HIGH_CARD, PAIR),
    "three-card": (HIGH_CARD, PAIR, FLUSH, STRAIGHT, TRIPS, STRAIGHT_FLUSH),
}


def low_order(rank: Rank) -> int:
    """A rank's place when the ace is lowest."""
    return (rank + 1) % 13


class Ranking(Struct, frozen=True):
    id: RankingId = "high"
    lowest: Rank = TWO  # the ace also plays just below it in a straight
    royal_on_top: bool = False  # a royal flush beats five of a kind

    @property
    def size(self) -> int:
        """The cards in a whole hand."""
        return _SIZES.get(self.id, 5)

    @property
    def is_low(self) -> bool:
        return self.id in ("ace-to-five", "deuce-to-seven", "six-four", "badugi")

    @property
    def ace_low(self) -> bool:
        """Whether the ace is always the lowest card."""
        return self.is_low and self.id != "deuce-to-seven"

    @property
    def kinds(self) -> tuple[int, ...]:
        """The categories that count, from the least. In a low, the least is the best."""
        return _KINDS.get(self.id, tuple(range(len(CATEGORIES))))

    @property
    def straights(self) -> tuple[tuple[Rank, ...], ...]:
        """Highest first, each from its top card."""
        return _straights(self)

    def place(self, rank: Rank) -> int:
        """Where a rank stands, from 0 for the lowest."""
        return low_order(rank) if self.ace_low else rank


@cache
def _straights(ranking: Ranking) -> tuple[tuple[Rank, ...], ...]:
    if STRAIGHT not in ranking.kinds:
        return ()
    above, below = [ACE] * (not ranking.ace_low), [ACE] * (ranking.id != "deuce-to-seven")
    row = [*above, *range(ACE - 1, ranking.lowest - 1, -1), *below]
    return tuple(tuple(row[top : top + ranking.size]) for top in range(len(row) - ranking.size + 1))


HIGH, ACE_TO_FIVE = Ranking(), Ranking("ace-to-five")


class LeastHand(NamedTuple):
    """The worst hand that will do: (PAIR, jack) is jacks or better, and for a low (HIGH_CARD, eight) is an eight."""

    kind: int
    rank: Rank | None = None  # of the most telling card; None: any
