"""The batch evaluator for a hand that is split exactly, such as two hole cards and three from the table.

One side gives three cards or more, and the other the rest. Suits apart, a card is one of 15 symbols: none, a rank,
or wild. The larger side's five symbols, in any order, are a row of a table, and the smaller side's are a column.
The cell has the best over every choice from the larger side, so Omaha takes six look-ups, not sixty. Flushes have a
table of the same shape, whose row is the larger side with the cards of other suits left out.

It knows hands of five cards only, and counts no flush against a low.
"""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property, reduce
from itertools import combinations, combinations_with_replacement
from math import comb
from typing import Literal, NamedTuple, Self

import numpy as np

from game.cards.batch import highs, lows
from game.cards.batch.pools import MANY, NO_CARD, WildArrays, cells_of
from game.cards.batch.tables import Array, section
from game.cards.card import BUG
from game.cards.ranking import Ranking
from game.spans import for_a_game

_Counted = Literal["ranks", "straights", "flushes"]  # what a table gives the value of

_NONE, _WILD, _SYMBOLS = 0, 14, 15
_ROWS = comb(_SYMBOLS + 4, 5)
_FEW_CARDS = 8  # for so many, a cover is chosen with care


@cache
def _bags(size: int) -> Array:
    """Every multiset of that many symbols, each in rising order, in the order of `_number`."""
    bags = np.array(list(combinations_with_replacement(range(_SYMBOLS), size)), np.uint8)
    return bags[np.argsort(_number(bags))]


def _number(bags: Array) -> Array:
    number = np.zeros(bags.shape[:-1], np.uint16)
    for i, symbols in enumerate(np.moveaxis(np.sort(bags), -1, 0)):
        number += np.array([comb(symbol + i, i + 1) for symbol in range(_SYMBOLS)], np.uint16)[symbols]
    return number


def _joined(first: Array, second: Array) -> Array:
    """The number of each of the first bags together with each of the second."""
    both = np.empty((len(first), len(second), first.shape[1] + second.shape[1]), np.uint8)
    both[..., : first.shape[1]], both[..., first.shape[1] :] = first[:, None], second
    return _number(both)


class _Numbering(NamedTuple):
    """From symbols in any order, read as digits, to their bag's number without sorting."""

    of_three: Array  # three digits: where that bag's part of `of_five` starts
    of_five: Array  # plus two more digits
    padded: Array  # three digits, and no more cards


@cache
def _numbering() -> _Numbering:
    digits = np.indices((_SYMBOLS,) * 3, np.uint8).reshape(3, -1).T
    of_three = _number(digits).astype(np.int32) * _SYMBOLS**2
    of_five = _joined(_bags(3), _bags(2))[:, _number(digits[: _SYMBOLS**2, 1:])].ravel()
    return _Numbering(of_three, of_five, of_five[of_three])


def _row(symbols: Sequence[Array]) -> Array:
    """The number of a bag of three to five symbols."""
    numbering = _numbering()
    three = (symbols[0] * _SYMBOLS + symbols[1]).astype(np.uint16) * _SYMBOLS + symbols[2]
    if len(symbols) == 3:
        return np.asarray(numbering.padded.take(three))
    two = symbols[3] * _SYMBOLS + symbols[4] if len(symbols) == 5 else symbols[3]
    return np.asarray(numbering.of_five.take(numbering.of_three.take(three) + two))


def _fives(ranking: Ranking, counted: _Counted) -> Array:
    """The value of each bag of five."""
    counts = (_bags(5)[:, :, None] == np.arange(_SYMBOLS)).sum(axis=1)
    fifth_ace = counts[:, _WILD - 1] == 5  # it can only be the bug, which is then as good as wild
    held, wilds = lows.times_held(counts[:, 1:_WILD]), section(counts[:, _WILD] + fifth_ace)
    if ranking.is_low:
        return lows.unsuited(ranking, held, wilds, 5 - counts[:, _NONE])
    if counted == "ranks":
        return highs.unsuited(ranking, held, wilds)
    return (highs.suited if counted == "flushes" else highs.straights)(ranking, held[0], wilds)


@for_a_game
@cache
def _table(ranking: Ranking, used: int, counted: _Counted) -> Array:
    """Rows are bags of five, of which `used` play. It lies by column, so a known hand reads a few small strips."""
    exact = _fives(ranking, counted)[_joined(_bags(used), _bags(5 - used))]
    choices = (exact[_number(_bags(5)[:, some])] for some in combinations(range(5), used))
    return reduce(np.maximum, choices).ravel(order="F")


@cache
def cover(count: int, used: int) -> list[tuple[int, ...]]:
    """A few sets of at most five of `count` cards, such that any `used` cards lie within one of them."""
    chosen: list[tuple[int, ...]] = []
    left = set(combinations(range(count), used))
    while left:
        base = min(left) if count > _FEW_CARDS else ()
        others = combinations([card for card in range(count) if card not in base], min(count, 5) - len(base))
        fives = (tuple(sorted(base + more)) for more in others)
        chosen.append(max(fives, key=lambda five: len(left.intersection(combinations(five, used)))))
        left.difference_update(combinations(chosen[-1], used))
    return chosen


class Faces:
    """Arrays of cards, by card along the first axis, as this evaluator sees them."""

    def __init__(self, cards: Array, wilds: WildArrays | None, *, bug_as_ace: bool = False) -> None:
        wild = wilds.has(cards).view(np.uint8) if wilds else None
        self.cards, self.wild, self._suit = cards, wild, cards & 3
        self.symbol = ((cards >> 2) + 1) * (cards != NO_CARD).view(np.uint8)
        # Suits run along a new second axis.
        suits = np.arange(4, dtype=np.uint8).reshape(4, *[1] * (cards.ndim - 1))
        self.in_suit = (self._suit[:, None] == suits).view(np.uint8)
        self.fits = self.in_suit  # a wild card fits every suit, and is in none
        if wild is not None:
            self.symbol = np.maximum(self.symbol, wild * _WILD)
            self.in_suit, self.fits = self.in_suit & (wild ^ 1)[:, None], self.in_suit | wild[:, None]
        if bug_as_ace:
            self.symbol = self.symbol - (cards == BUG).view(np.uint8)

    @cached_property
    def by_suit(self) -> Array:
        """The symbol in a flush of each suit."""
        return np.asarray(self.symbol[:, None] * self.fits)

    @cached_property
    def suits(self) -> Array:
        """The suits that fit, as bits."""
        bits = 1 << self._suit
        return np.asarray(bits if self.wild is None else bits | self.wild * 15)


class _Side:
    """It gives `used` of the cards at `places`."""

    def __init__(self, faces: Faces, places: Sequence[int], used: int) -> None:
        self.faces, self.places, self.used = faces, list(places), used

    @cached_property
    def suited(self) -> Array:
        """By suit, whether it has enough cards for a flush."""
        return np.asarray(reduce(np.add, (self.faces.fits[place] for place in self.places)) >= self.used)

    def only(self, shape: tuple[int, ...], cells: Array) -> Self:
        """Of some hands with no wilds, by their flat numbers in that shape."""
        cards = cells_of(self.faces.cards[self.places], shape, cells)
        return type(self)(Faces(cards, None), range(len(cards)), self.used)


class Major(_Side):
    """The side that gives three cards or more."""

    def _rows(self, symbols: Array) -> list[Array]:
        return [_row([symbols[self.places[i]] for i in five]) for five in cover(len(self.places), self.used)]

    @cached_property
    def rows(self) -> list[Array]:
        return [row.astype(np.int32) for row in self._rows(self.faces.symbol)]

    @cached_property
    def suit_rows(self) -> list[Array]:
        return self._rows(self.faces.by_suit)


class Minor(_Side):
    """The side that gives two cards or fewer."""

    @cached_property
    def choices(self) -> list[tuple[int, ...]]:
        return list(combinations(self.places, self.used))

    def _by_choice(self, values: Array) -> list[Array]:
        return [values[list(places)] for places in zip(*self.choices, strict=True)]

    @cached_property
    def columns(self) -> Array:
        if self.used < 2:
            return self.faces.symbol[self.places] if self.used else np.zeros((1, 1), np.uint8)
        a, b = self._by_choice(self.faces.symbol)
        greater = np.maximum(a, b)
        return np.asarray((greater * (greater + 1) >> 1) + np.minimum(a, b))

    @cached_property
    def suited_columns(self) -> Array:
        if self.used < 2:
            return self.columns
        a, b = self._by_choice(self.faces.suits)
        return np.asarray(self.columns * (a & b != 0).view(np.uint8))

    @cached_property
    def all_wild(self) -> Array:
        """Whether it can play wilds alone, and so suits any flush."""
        wild = self.faces.wild
        return np.asarray((0 if wild is None else wild[self.places].sum(axis=0, dtype=np.uint8)) >= self.used)


def best(major: Major, minor: Minor, ranking: Ranking, bug_as_ace: tuple[Major, Minor] | None = None) -> Array:
    """Where there may be a bug, the sides are also given with an ace in its place."""
    if ranking.is_low:
        return _unsuited(major, minor, ranking, "ranks")
    value = _unsuited(*bug_as_ace or (major, minor), ranking, "ranks")
    if bug_as_ace:
        value = np.maximum(value, _unsuited(major, minor, ranking, "straights"))
    # Where every hand has cards of its own and no wilds, it pays to look up only the few that may have a flush.
    own_cards = value.size in (major.faces.symbol[:1].size, minor.faces.symbol[:1].size)
    if value.size >= MANY and own_cards and major.faces.wild is None:
        cells = np.flatnonzero(np.broadcast_to(may_flush(major, minor), value.shape))
        if len(cells) < value.size // 5:
            flushes = _flushes(major.only(value.shape, cells), minor.only(value.shape, cells), ranking)
            value.put(cells, reduce(np.maximum, flushes, value.take(cells)))
            return value
    return reduce(np.maximum, _flushes(major, minor, ranking), value)


def _unsuited(major: Major, minor: Minor, ranking: Ranking, counted: _Counted) -> Array:
    table = _table(ranking, major.used, counted)
    return reduce(np.maximum, (table.take(_start(column) + row) for column in minor.columns for row in major.rows))


def may_flush(major: Major, minor: Minor) -> Array:
    return np.asarray((major.suited & minor.suited if minor.used else major.suited).any(axis=0))


def _start(column: Array) -> Array:
    start = column.astype(np.int32)
    start *= _ROWS
    return start


def _flushes(major: Major, minor: Minor, ranking: Ranking) -> Iterator[Array]:
    table = _table(ranking, major.used, "flushes")
    suits = {place: minor.faces.in_suit[place] for place in minor.places if minor.used}
    for rows in major.suit_rows:
        if minor.all_wild.any():
            yield table[-_ROWS:].take(rows).max(axis=0) * minor.all_wild
        # The row of each card's own suit. A wild card's is 0, which leaves the suit to its partner.
        own = {place: (rows * suit).sum(axis=0, dtype=np.uint16) for place, suit in suits.items()}
        for choice, column in zip(minor.choices, minor.suited_columns, strict=True) if own else ():
            yield table.take(_start(column) + reduce(np.maximum, (own[place] for place in choice)))
