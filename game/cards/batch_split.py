"""The batch evaluator for a hand that is split exactly, such as two hole cards and three from the table.

One side gives three cards or more, and the other the rest. Suits apart, a card is one of 15 symbols: none, a rank,
or wild. The larger side's five symbols, in any order, are a row of a table, and the smaller side's are a column.
The cell has the best over every choice from the larger side, so Omaha takes six look-ups, not sixty. Flushes have a
table of the same shape, whose row is the larger side with the cards of other suits left out.
"""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property, reduce
from itertools import combinations, combinations_with_replacement
from math import comb
from typing import Literal, NamedTuple

import numpy as np

from game.cards import batch
from game.cards.batch import Array

Half = Literal["high", "any", "eight"]  # the high, or the kind of low

_NONE, _WILD, _SYMBOLS = 0, 14, 15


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


def _fives(half: Half | Literal["flush"]) -> Array:
    """The value of each bag of five. It is 0 where a card is missing."""
    bags = _bags(5)
    counts = (bags[:, :, None] == np.arange(_SYMBOLS)).sum(axis=1)
    held = [((counts[:, 1:_WILD] > times) << np.arange(13)).sum(axis=1).astype(np.uint16) for times in range(4)]
    part = batch.part(counts[:, _WILD])
    if half == "flush":
        value = batch.suited(held[0], part)
    else:
        value = batch.unsuited(held, part) if half == "high" else batch.low(held, part, eight=half == "eight")
    return np.asarray(value * (counts[:, _NONE] == 0))


@cache
def _table(half: Half | Literal["flush"], used: int) -> Array:
    """By a bag of five, of which `used` play, and a bag of the rest of the hand."""
    exact = _fives(half)[_joined(_bags(used), _bags(5 - used))]
    choices = (exact[_number(_bags(5)[:, some])] for some in combinations(range(5), used))
    return reduce(np.maximum, choices).ravel()


@cache
def cover(count: int, used: int) -> list[tuple[int, ...]]:
    """A few sets of at most five of `count` cards, such that any `used` cards lie within one of them."""
    fives = {five: set(combinations(five, used)) for five in combinations(range(count), min(count, 5))}
    chosen: list[tuple[int, ...]] = []
    left = set(combinations(range(count), used))
    while left:
        chosen.append(max(fives, key=lambda five: len(fives[five] & left)))
        left -= fives[chosen[-1]]
    return chosen


class Face:
    """An array of cards as this evaluator sees them."""

    def __init__(self, cards: Array, wild: batch.Wild | None) -> None:
        self.symbol = ((cards >> 2) + 1) * (cards < 52).view(np.uint8)
        self.in_suit = ((cards & 3) == np.arange(4, dtype=np.uint8).reshape(4, *[1] * cards.ndim)).view(np.uint8)
        self.fits = self.in_suit  # a wild card fits every suit, and is in none
        self.wild = wild.has(cards).view(np.uint8) if wild else None
        if self.wild is not None:
            self.symbol = np.maximum(self.symbol, self.wild * _WILD)
            self.in_suit, self.fits = self.in_suit & (self.wild ^ 1), self.in_suit | self.wild
        self._suit = cards & 3

    @cached_property
    def by_suit(self) -> Array:
        """Its symbol in a flush of each suit."""
        return np.asarray(self.symbol * self.fits)

    @cached_property
    def triangle(self) -> Array:
        """Its share of a bag's number, as the greater of two symbols."""
        return np.asarray(self.symbol * (self.symbol + 1) >> 1)

    @cached_property
    def suits(self) -> Array:
        """The suits that it fits, as bits."""
        return np.asarray(1 << self._suit if self.wild is None else 1 << self._suit | self.wild * 15)


class Major:
    """The side that gives `used` cards, which is three or more."""

    def __init__(self, cards: Sequence[Face], used: int) -> None:
        self.used = used
        self.width = len(_bags(5 - used))
        fives = [[cards[i] for i in five] for five in cover(len(cards), used)]
        self.rows = [_row([card.symbol for card in five]).astype(np.int32) * self.width for five in fives]
        self.suit_rows = [_row([card.by_suit for card in five]) for five in fives]


class Minor:
    """The side that gives `used` cards, which is two or fewer."""

    def __init__(self, cards: Sequence[Face], used: int) -> None:
        self.cards = cards if used else ()
        self.choices = list(combinations(range(len(cards)), used))
        self.columns: list[Array] = []
        self.suited_columns: list[Array] = []
        for choice in self.choices:
            column = suited = cards[choice[0]].symbol if choice else np.zeros(1, np.uint8)
            if used == 2:
                a, b = (cards[i] for i in choice)
                column = np.maximum(a.triangle, b.triangle) + np.minimum(a.symbol, b.symbol)
                suited = column * (a.suits & b.suits != 0).view(np.uint8)
            self.columns.append(column.astype(np.int32))
            self.suited_columns.append(suited.astype(np.int32))
        wilds = sum(card.wild for card in cards if card.wild is not None)
        self.all_wild = np.asarray(wilds >= used)  # whether it can play wilds alone, and so suits any flush


def best(major: Major, minor: Minor, half: Half) -> Array:
    table = _table(half, major.used)
    value = reduce(np.maximum, (table.take(row + column) for row in major.rows for column in minor.columns))
    return reduce(np.maximum, _flushes(major, minor), value) if half == "high" else value


def _flushes(major: Major, minor: Minor) -> Iterator[Array]:
    table = _table("flush", major.used)
    for rows in major.suit_rows:
        if minor.all_wild.any():
            yield table.take(rows.astype(np.int32) * major.width + (major.width - 1)).max(axis=0) * minor.all_wild
        if minor.cards:
            own = [_of_suit(rows, card).astype(np.int32) * major.width for card in minor.cards]
            for choice, column in zip(minor.choices, minor.suited_columns, strict=True):
                yield table.take(reduce(np.maximum, (own[i] for i in choice)) + column)


def _of_suit(rows: Array, card: Face) -> Array:
    """The row for the card's suit. For a wild card it is 0, which leaves the suit to its partner."""
    return np.asarray((rows * card.in_suit).sum(axis=0, dtype=np.uint16))
