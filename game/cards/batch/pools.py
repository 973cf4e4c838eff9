"""The batch evaluator: the best five out of any number of cards, for whole arrays of hands at once.

An array of cards is uint8, with `NO_CARD` for an empty place. A set of cards has a 16-bit lane for each suit, and
a bit in it for each rank. Wild cards are taken out and counted. A few ANDs and ORs of the lanes give the ranks held
once, twice, three and four times, and tables indexed by those give the value.

Values are uint16, and greater is better. Selection is done by multiplying, which is many times faster than `where`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce

import numpy as np

from game.cards.batch import tables
from game.cards.batch.tables import RANK_BITS
from game.cards.batch.tables import Array as Array
from game.cards.card import DECK

NO_CARD = 255  # what -1 becomes as a uint8

_BITS = np.array([1 << 16 * (card & 3) + (card >> 2) if card < len(DECK) else 0 for card in range(256)], np.uint64)
_EVERY_SUIT = np.uint64(0x0001_0001_0001_0001)
_ABOVE_RANKS = 0xFFFF ^ tables.ALL_RANKS


class CardSet:
    """An array of sets of cards."""

    def __init__(self, bits: Array) -> None:
        self.bits = bits
        lanes = np.ascontiguousarray(bits).view(np.uint16).reshape(*bits.shape, 4)
        self.suits = [lanes[..., suit].copy() for suit in range(4)]


def bits(cards: Array) -> Array:
    """Each card as a set of one."""
    return _BITS.take(cards)


def union(sets: Sequence[Array]) -> CardSet:
    return CardSet(reduce(np.bitwise_or, sets) if sets else np.zeros(1, np.uint64))


@dataclass(frozen=True)
class WildArrays:
    """What is wild in each row: some ranks, and some single cards."""

    ranks: Sequence[Array]
    singles: Sequence[Array]

    def has(self, cards: Array) -> Array:
        ranks = cards >> 2
        found = [*(ranks == each for each in self.ranks), *(cards == each for each in self.singles)]
        return np.asarray(reduce(np.bitwise_or, found))

    @cached_property
    def cards(self) -> CardSet:
        return union([*(bits(each * 4) * _EVERY_SUIT for each in self.ranks), *map(bits, self.singles)])


class Pool:
    """Hole cards and table cards, of which any five may play."""

    def __init__(self, hole: CardSet, table: CardSet, wild: WildArrays | None) -> None:
        self._sets = hole.bits, table.bits
        self._suits = [mine | shared for mine, shared in zip(hole.suits, table.suits, strict=True)]
        self._part: Array | None = None
        if wild:
            self._suits = [suit & ~out for suit, out in zip(self._suits, wild.cards.suits, strict=True)]
            count = np.bitwise_count(hole.bits & wild.cards.bits) + np.bitwise_count(table.bits & wild.cards.bits)
            self._part = part(count - (count - 5) * (count > 5))
        a, b, c, d = self._suits
        either, other, both, others = a | b, c | d, a & b, c & d
        across, pairs = either & other, both | others
        self._held = either | other, across | pairs, across & pairs, both & others

    def high(self) -> Array:
        value = unsuited(self._held, self._part)
        for suit in self._suits:
            np.maximum(value, suited(suit, self._part), out=value)
        return value

    def low(self, *, eight: bool) -> Array:
        """0 without a low that qualifies."""
        value = low(self._held, self._part, eight=eight)
        if not eight:
            value *= np.bitwise_count(self._sets[0]) + np.bitwise_count(self._sets[1]) >= 5
        return value


def part(wilds: Array) -> Array:
    """Where each table's part for that many wilds begins."""
    return wilds.astype(np.uint16) << RANK_BITS


def _look(table: Array, ranks: Array, part: Array | None) -> Array:
    return table.take(ranks if part is None else ranks | part, mode="wrap")  # never out of range, and quicker so


def unsuited(held: Sequence[Array], part: Array | None) -> Array:
    """The best high that needs no suit. `held` has the ranks held at least once, twice, three and four times."""
    table = tables.high()
    group = _look(table.groups[1], held[1], part)
    for times in (2,) if part is None else (0, 2):  # a single card makes a group only with wilds
        np.maximum(group, _look(table.groups[times], held[times], part), out=group)
    if len(fours := (held[3] > 0).ravel().nonzero()[0]):  # so rare that only they are looked up
        index = (held[3] if part is None else held[3] | part).take(fours)
        group.put(fours, np.maximum(group.take(fours), table.groups[3].take(index)))
    left = group.astype(np.uint16)
    value = table.kickers.take(left & (held[0] | _ABOVE_RANKS))
    np.maximum(value, table.fills.take(left & (held[1] | _ABOVE_RANKS)), out=value)
    value += (group >> 16).astype(np.uint16)
    np.maximum(value, _look(table.straights, held[0], part), out=value)
    return value


def suited(ranks: Array, part: Array | None) -> Array:
    """The best flush or straight flush from the ranks of one suit, or 0."""
    return _look(tables.high().flushes, ranks, part)


def low(held: Sequence[Array], part: Array | None, *, eight: bool) -> Array:
    """The best low of five or more cards, or 0 if it doesn't qualify."""
    table = tables.low()
    if eight:
        return _look(table.eights, held[0], part)
    ranks = _look(table.filled, held[0], part)
    value = table.unpaired.take(ranks)
    if len(paired := np.flatnonzero(value == 0)):
        value.put(paired, tables.paired_low(ranks.take(paired), held[1].take(paired), held[2].take(paired)))
    return value
