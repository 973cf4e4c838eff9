"""What a player can count in their own cards and the table's, for many holes at once."""

from collections.abc import Iterable, Sequence
from functools import cached_property, reduce

import numpy as np

from game.cards.batch.pools import NO_CARD, Array, WildArrays
from game.odds.stub import blanked
from game.odds.wilds import live

_SUIT = 0x83  # of a card; the top bit tells `NO_CARD` apart


def count(flags: Array) -> Array:
    """How many cards of each hole are flagged."""
    return np.asarray(flags.view(np.uint8).sum(axis=0, dtype=np.uint8))


def times(values: Array, flags: Array) -> Array:
    """The values where flagged, and elsewhere 0."""
    return np.asarray(values * flags.view(np.uint8))


def least(order: Array, number: int) -> Array:
    """Flags the `number` cards that come first in an unsigned order, and any that tie with them."""
    last = order.min(axis=0)
    for _ in range(number - 1):
        following = last + 1 + (order - (last + 1)).min(axis=0)  # earlier cards wrap round to the end
        last = np.maximum(last, following)
    return np.asarray(order <= last)


def rank_bits(cards: Array) -> Array:
    """Each card's rank as a set of one. `NO_CARD` gives the empty set."""
    return np.asarray(1 << (cards >> 2).astype(np.uint16))


class Seen:
    """Holes, by card along the first axis, and the `shared` cards that play with them. Lines are not looked at.

    A card is natural if it is neither wild nor dead. In `cards` and `shared` every other is `NO_CARD`.
    """

    def __init__(self, hole: Array, shared: Sequence[Array], wild: WildArrays | None, dead: Array | None) -> None:
        self.hole = hole
        self.cards, self.shared = live(hole, dead), [live(card, dead) for card in shared]
        self.wild, self.wilds = np.zeros(hole.shape, np.bool_), np.zeros(hole.shape[1:], np.uint8)
        if wild:
            self.wild = wild.has(self.cards) & (self.cards != NO_CARD)
            flags = [(wild.has(card) & (card != NO_CARD)).view(np.uint8) for card in self.shared]
            self.wilds = sum(flags, count(self.wild))
            self.cards = blanked(self.cards, self.wild)
            self.shared = [card | flag * NO_CARD for card, flag in zip(self.shared, flags, strict=True)]
        self.natural, self.ranks = self.cards != NO_CARD, self.cards >> 2

    @cached_property
    def bits(self) -> Array:
        return rank_bits(self.cards)

    @cached_property
    def all_ranks(self) -> Array:
        """The set of natural ranks, in the hole and on the table."""
        return reduce(np.bitwise_or, [*self.bits, *map(rank_bits, self.shared)])

    @cached_property
    def matches(self) -> Array:
        """For each natural card, how many have its rank, itself included."""
        return self._alike(self.ranks, [*self.ranks, *(card >> 2 for card in self.shared)])

    @cached_property
    def suited(self) -> Array:
        """For each natural card, how many have its suit, itself included."""
        return self.alike_in_suit([*self.cards, *self.shared])

    def alike_in_suit(self, others: Iterable[Array]) -> Array:
        return self._alike(self.cards & _SUIT, [card & _SUIT for card in others])

    @cached_property
    def distinct(self) -> Array:
        """One natural card of each rank that the table lacks: of two, the one that is not in four of a suit."""
        place = (self.suited > 3).view(np.uint8) * 4 | self.cards & 3
        order, found = self.ranks * 16 | place, self.natural.copy()
        before = order - 1
        for each in order:
            found &= before - each >= place  # it wraps round for all but an earlier card of the same rank
        for card in self.shared:
            found &= card >> 2 != self.ranks
        return np.asarray(found)

    def of_ranks(self, ranks: Array) -> Array:
        """The natural cards whose ranks are in these sets."""
        return np.asarray(self.bits & ranks != 0)

    def _alike(self, held: Array, others: Sequence[Array]) -> Array:
        found = np.zeros_like(held)
        for each in others:
            found += (held == each).view(np.uint8)
        return np.asarray(found * self.natural.view(np.uint8))
