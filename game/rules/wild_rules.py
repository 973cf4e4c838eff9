"""The rules that make a card wild."""

from dataclasses import dataclass

from game.cards.card import Card, Rank, rank_of
from game.cards.ranking import low_order
from game.rules.steps import Position


@dataclass(frozen=True, slots=True)
class WildRanks:
    ranks: tuple[Rank, ...]


@dataclass(frozen=True, slots=True)
class WildCards:
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class WildJokers:
    """The deck's jokers, or its bug. They are never for sale, and set nothing off."""

    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class WildTableCard:
    position: Position
    only_one: bool = False  # that card, not its rank
    mates: bool = False  # the rest of its rank, not that card


@dataclass(frozen=True, slots=True)
class WildFollowing:
    """The rank of the up card that came next after the latest one of this rank."""

    rank: Rank


@dataclass(frozen=True, slots=True)
class Lowest:
    ace_low: bool = False

    def height(self, card: Card) -> int:
        """Where a card stands, from 0."""
        return low_order(rank_of(card)) if self.ace_low else rank_of(card)


@dataclass(frozen=True, slots=True)
class LowestOnTable(Lowest):
    only_one: bool = False  # the first such card turned, not its rank


@dataclass(frozen=True, slots=True)
class LowestInHole(Lowest):
    """Each player's lowest rank, for that player alone."""

    hidden: bool = False  # of the cards held face down


WildRule = WildRanks | WildCards | WildJokers | WildTableCard | WildFollowing | LowestOnTable | LowestInHole
