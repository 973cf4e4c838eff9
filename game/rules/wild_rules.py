"""The rules that make a card wild."""

from msgspec import Struct

from game.cards.card import Card, Rank, rank_of
from game.cards.ranking import low_order
from game.rules.steps import Position


class WildRanks(Struct, frozen=True):
    ranks: tuple[Rank, ...]


class WildCards(Struct, frozen=True):
    cards: tuple[Card, ...]


class WildJokers(Struct, frozen=True):
    """The deck's jokers, or its bug. They are never for sale, and set nothing off."""

    cards: tuple[Card, ...]


class WildTableCard(Struct, frozen=True):
    position: Position
    only_one: bool = False  # that card, not its rank
    mates: bool = False  # the rest of its rank, not that card


class WildFollowing(Struct, frozen=True):
    """The rank of the up card that came next after the latest one of this rank."""

    rank: Rank


class Lowest(Struct, frozen=True):
    ace_low: bool = False

    def height(self, card: Card) -> int:
        """Where a card stands, from 0."""
        return low_order(rank_of(card)) if self.ace_low else rank_of(card)


class LowestOnTable(Lowest, frozen=True):
    only_one: bool = False  # the first such card turned, not its rank


class LowestInHole(Lowest, frozen=True):
    """Each player's lowest rank, for that player alone."""

    hidden: bool = False  # of the cards held face down


WildRule = WildRanks | WildCards | WildJokers | WildTableCard | WildFollowing | LowestOnTable | LowestInHole
