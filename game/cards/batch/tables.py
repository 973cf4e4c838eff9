"""Facts about every set of ranks, and the scale on which the evaluator puts hands.

A set of ranks is 13 bits. A table of them has a section for each number of wilds, from 0 to 5.

A hand's *place* is where its kind starts, plus where it stands among that kind. A high's value is its place, and a
low's is `BEST_LOW` less its place, so that greater is better for both. Every value fits in `VALUE_BITS`.
"""

from functools import cache
from itertools import accumulate
from math import comb
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.cards.kinds import FIVES, FLUSH, HIGH_CARD, STRAIGHT_FLUSH, TWO_PAIR
from game.cards.ranking import LeastHand, Ranking

Array = NDArray[Any]

RANK_BITS = 13
ALL_RANKS = (1 << RANK_BITS) - 1
VALUE_BITS = 14
BEST_LOW = (1 << VALUE_BITS) - 1
WILD_COUNTS = range(6)
ROYAL = FIVES + 1  # a kind of its own only where it beats five of a kind

_UP_TO = tuple(accumulate(comb(13, size) for size in range(6)))  # how many sets have at most so many ranks
# By kind: the places between one leading rank, or pair of ranks, and the next.
STRIDES = (1, _UP_TO[3], _UP_TO[1], _UP_TO[2], 1, 1, _UP_TO[2], _UP_TO[1], 1, 1, 1)
_LEADING = {HIGH_CARD: 5, FLUSH: 5, TWO_PAIR: 2}  # the kinds that a set of ranks leads


class RankSets(NamedTuple):
    all: Array
    size: Array
    top: Array  # the highest rank; 0 for the empty set
    best: Array  # [n]: the set of its n highest ranks
    place: Array  # [n]: of those among all sets of n ranks or fewer, so a missing card is below any other


@cache
def rank_sets() -> RankSets:
    sets = np.arange(1 << RANK_BITS, dtype=np.int32)
    size = np.bitwise_count(sets).astype(np.int32)
    top = np.maximum(np.frexp(sets)[1] - 1, 0)
    best = np.zeros((6, len(sets)), np.int32)
    for n in range(5):
        best[n + 1] = best[n] | sets & 1 << top[sets ^ best[n]]
    place = np.array([(np.cumsum(size <= n) - 1)[best[n]] for n in range(6)], np.int32)
    return RankSets(sets, size, top, best, place)


def section(wilds: Array) -> Array:
    """Where each table's section for that many wilds begins."""
    return np.asarray(wilds - (wilds - 5) * (wilds > 5), np.uint16) << RANK_BITS


def look_up(table: Array, ranks: Array, section: Array | None = None) -> Array:
    return table.take(ranks if section is None else ranks | section, mode="wrap")  # never out of range; quicker so


def _offset(kind: int, rank: int) -> int:
    """How many places of this kind are led by a lower rank."""
    leading = _LEADING.get(kind)
    return STRIDES[kind] * (sum(comb(rank, size) for size in range(leading + 1)) if leading else rank)


@cache
def starts(ranking: Ranking) -> dict[int, int]:
    """The first place of each kind, from the lowest."""
    kinds = [*ranking.kinds, *(kind for kind in range(ROYAL + 1) if kind not in ranking.kinds)]
    return dict(zip(kinds, accumulate((_offset(kind, 13) for kind in kinds), initial=0), strict=False))


def worst_low(ranking: Ranking) -> int:
    """The least value of a low that has all of its cards."""
    return BEST_LOW - starts(ranking)[ROYAL]


def least_value(ranking: Ranking, least: LeastHand) -> int:
    """The value that a hand needs to be that good."""
    start = starts(ranking)[least.kind]
    if ranking.is_low:
        return BEST_LOW + 1 - start - _offset(least.kind, 13 if least.rank is None else ranking.place(least.rank) + 1)
    return max(1, start + _offset(least.kind, least.rank or 0))  # no cards are no hand


@cache
def kinds(ranking: Ranking) -> Array:
    """The kind of each value, as an index into `CATEGORIES`. A low that is short of cards has high card."""
    first = starts(ranking)
    order = [STRAIGHT_FLUSH if kind == ROYAL else kind for kind in first]
    by_place = np.repeat(order, np.diff([*first.values(), BEST_LOW + 1])).astype(np.uint8)
    return (by_place * (np.arange(BEST_LOW + 1) < first[ROYAL]))[::-1].copy() if ranking.is_low else by_place
