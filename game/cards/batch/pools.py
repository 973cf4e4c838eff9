"""The batch evaluator: the best hand out of any number of cards, for whole arrays of hands at once.

An array of cards is uint8, with `NO_CARD` for an empty place. A set of cards has a 16-bit lane for each suit, and
a bit in it for each rank, with the jokers above the aces. Wild cards are taken out and counted. A few ANDs and ORs of
the lanes give the ranks held once, twice, three and four times, and tables indexed by those give the value.

Values are uint16, and greater is better. Selection is done by multiplying, which is many times faster than `where`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce
from math import prod

import numpy as np

from game.cards.batch import highs, lows
from game.cards.batch.tables import RANK_BITS, section
from game.cards.batch.tables import Array as Array
from game.cards.card import BUG
from game.cards.kinds import FLUSH
from game.cards.ranking import Ranking

NO_CARD = 255  # what -1 becomes as a uint8
MANY = 8_000  # from this many hands on, it pays to make more calls for less work on each

_BITS = np.array([1 << 16 * (card & 3) + (card >> 2) if card <= BUG else 0 for card in range(256)], np.uint64)
_EVERY_SUIT = np.uint64(0x0001_0001_0001_0001)


class CardSet:
    """An array of sets of cards."""

    def __init__(self, bits: Array) -> None:
        self.bits = bits

    @cached_property
    def suits(self) -> list[Array]:
        lanes = np.ascontiguousarray(self.bits).view(np.uint16).reshape(*self.bits.shape, 4)
        return [lanes[..., suit].copy() for suit in range(4)]

    @cached_property
    def size(self) -> Array:
        return np.asarray(np.bitwise_count(self.bits))

    @property
    def bug(self) -> Array:
        """1 where the set has it."""
        return np.asarray((self.bits >> 16 * (BUG & 3) + RANK_BITS).astype(np.uint16) & 1)


def bits(cards: Array) -> Array:
    """Each card as a set of one."""
    if cards.size < MANY or cards.dtype != np.uint8:
        return _BITS.take(cards)
    return np.asarray(np.uint64(1) << (cards & 3) * 16 + (cards >> 2))  # `NO_CARD` is shifted out


def card_set(cards: Array) -> Array:
    """The cards along the first axis as one set."""
    return np.asarray(np.bitwise_or.reduce(bits(cards), axis=0))


def cells_of(cards: Array, shape: tuple[int, ...], cells: Array) -> Array:
    """The cards of some hands, by their flat numbers in that shape, as (card, hand)."""
    if cards.shape[1:] != shape:
        whole, cells = cells, np.zeros_like(cells)
        for axis, size in enumerate(cards.shape[1:]):
            if size > 1:
                places = whole // prod(shape[axis + 1 :])
                cells = cells * size + places - places // size * size
    return cards.reshape(len(cards), prod(cards.shape[1:])).take(cells, axis=1)


def union(sets: Sequence[Array]) -> CardSet:
    return CardSet(reduce(np.bitwise_or, sets) if sets else np.zeros(1, np.uint64))


@dataclass(frozen=True)
class WildArrays:
    """What is wild in each row. The jokers have a rank of their own, above the aces."""

    ranks: list[Array] = field(default_factory=list)
    singles: list[Array] = field(default_factory=list)
    mates: list[Array] = field(default_factory=list)  # cards whose rank is wild, though they are not
    rank_sets: list[Array] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.ranks or self.singles or self.mates or self.rank_sets)

    def has(self, cards: Array) -> Array:
        ranks = cards >> 2
        found = [
            *(ranks == each for each in self.ranks),
            *(cards == each for each in self.singles),
            *((ranks == each >> 2) & (cards != each) for each in self.mates),
            *(each >> ranks & 1 > 0 for each in self.rank_sets),
        ]
        return np.asarray(reduce(np.bitwise_or, found))

    @cached_property
    def cards(self) -> CardSet:
        sets = [
            *(_EVERY_SUIT << each for each in self.ranks),
            *map(bits, self.singles),
            *(_EVERY_SUIT << (each >> 2) ^ bits(each) for each in self.mates),
            *(each.astype(np.uint64) * _EVERY_SUIT for each in self.rank_sets),
        ]
        return union(sorted(sets, key=np.size))


class Pool:
    """Hole cards and table cards, of which any may play. `wild` has every joker, and with `bug` one may be that."""

    def __init__(self, hole: CardSet, table: CardSet, wild: CardSet | None, *, bug: bool = False) -> None:
        self._hole, self._table, self._bug = hole, table, bug
        self._suits = [mine | shared for mine, shared in zip(hole.suits, table.suits, strict=True)]
        self._section: Array | None = None
        if wild:
            self._suits = [suit & ~out for suit, out in zip(self._suits, wild.suits, strict=True)]
            self._wilds = np.bitwise_count(hole.bits & wild.bits) + np.bitwise_count(table.bits & wild.bits)
            self._section = section(self._wilds)

    @cached_property
    def _held(self) -> tuple[Array, ...]:
        a, b, c, d = self._suits
        either, other, both, others = a | b, c | d, a & b, c & d
        across, pairs = either & other, both | others
        return either | other, across | pairs, across & pairs, both & others

    def value(self, ranking: Ranking, least: int = 0) -> Array:
        """A value below `least` may be given as any other below it."""
        if ranking.id == "badugi":
            return lows.badugi(ranking, self._suits)
        if not ranking.is_low:
            return self._high(ranking)
        value = lows.unsuited(ranking, self._held, self._section, self._hole.size + self._table.size, least)
        if FLUSH in ranking.kinds:
            lows.avoid_flushes(ranking, value, self._suits, self._section)
        return value

    def _high(self, ranking: Ranking) -> Array:
        if self._bug and self._section is not None:
            bug = self._hole.bug | self._table.bug
            value = highs.with_bug(ranking, self._held, bug, section(self._wilds - bug), self._section)
        else:
            value = highs.unsuited(ranking, self._held, self._section)
        for suit in self._suits if FLUSH in ranking.kinds else ():
            np.maximum(value, highs.suited(ranking, suit, self._section), out=value)
        return value
