"""What a set of ranks is worth. A set is 13 bits, and a table has a part for each number of wilds, from 0 to 5.

A high value is 16 bits: the category above `KIND_SHIFT`, and the hand's place within the category below it.
A low value is counted down from `_WORST_LOW` in the same way, so that greater is better for both.
"""

from functools import cache
from math import comb
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.cards import kinds
from game.cards.card import ACE
from game.cards.ranking import HIGH

Array = NDArray[Any]

RANK_BITS = 13
ALL_RANKS = (1 << RANK_BITS) - 1
KIND_SHIFT = 12
_WORST_LOW = kinds.STRAIGHT_FLUSH << KIND_SHIFT
_WILDS = range(6)


class _Sets(NamedTuple):
    """Facts about every set of ranks."""

    all: Array
    size: Array
    top: Array  # the highest rank; 0 for the empty set
    best: Array  # [n]: the set of its n highest ranks
    place: Array  # among the sets of the same size, from the lowest


@cache
def _sets() -> _Sets:
    sets = np.arange(1 << RANK_BITS, dtype=np.int32)
    size = np.bitwise_count(sets).astype(np.int32)
    top = np.maximum(np.frexp(sets)[1] - 1, 0)
    best = np.zeros((6, len(sets)), np.int32)
    for n in range(5):
        best[n + 1] = best[n] | sets & 1 << top[sets ^ best[n]]
    place = np.zeros_like(sets)
    for n in range(6):
        place[size == n] = np.arange(comb(13, n))
    return _Sets(sets, size, top, best, place)


def _top_place(count: int) -> Array:
    """The place of each set's `count` highest ranks, or 0 if it has fewer."""
    sets = _sets()
    return np.where(sets.size >= count, sets.place[sets.best[count]], 0)


def _value(kind: int, place: Array | int) -> Array:
    return np.asarray((kind << KIND_SHIFT) + place)


class High(NamedTuple):
    # [times held - 1]: the value of the best group above 16 bits. Below them are the ranks that it leaves, and
    # above those how many kickers it takes, which together index `kickers` and `fills`.
    groups: Array
    kickers: Array
    fills: Array  # what a pair adds to three of a kind
    straights: Array  # and high cards, and five wilds
    flushes: Array  # by the ranks of one suit


@cache
def high() -> High:
    sets = _sets()
    groups = [[_group(times, wilds) for wilds in _WILDS] for times in range(1, 5)]
    fills = np.zeros((4, len(sets.all)), np.int32)
    fills[2, 1:] = _value(kinds.FULL_HOUSE - kinds.TRIPS, sets.top[1:])
    straights = np.array([_straight(kinds.STRAIGHT, wilds) for wilds in _WILDS])
    straights[0] = np.maximum(straights[0], _top_place(5))
    straights[5] = _value(kinds.FIVES, ACE)
    flushes = [np.maximum(_flush(wilds), _straight(kinds.STRAIGHT_FLUSH, wilds)) for wilds in _WILDS]
    flat = (
        np.array(table, np.uint16).ravel() for table in ([_top_place(n) for n in range(4)], fills, straights, flushes)
    )
    return High(np.array(groups, np.uint32).reshape(4, -1), *flat)


def _group(times: int, wilds: int) -> Array:
    def entry(value: Array, used: Array, kickers: int) -> Array:
        return np.asarray(value.astype(np.int64) << 16 | kickers << RANK_BITS | used ^ ALL_RANKS)

    sets, size = _sets(), min(times + wilds, 5)
    if size == 1:
        return np.zeros(len(sets.all), np.int64)
    kind, kickers = (kinds.PAIR, kinds.TRIPS, kinds.QUADS, kinds.FIVES)[size - 2], 5 - size
    best = entry(_value(kind, sets.top * comb(13, kickers)), sets.best[1], kickers)
    if times == size == 2:
        best = np.where(sets.size > 1, entry(_value(kinds.TWO_PAIR, _top_place(2) * 13), sets.best[2], 1), best)
    return np.where(sets.size > 0, best, 0)


def _straight(kind: int, wilds: int) -> Array:
    sets = _sets()
    value = np.zeros_like(sets.all)
    for ranks in reversed(HIGH.straights):
        value[sets.size[sets.all & sum(1 << rank for rank in ranks)] + wilds >= 5] = _value(kind, ranks[0])
    return value


def _flush(wilds: int) -> Array:
    sets = _sets()
    filled = sets.all | sets.best[wilds][::-1]  # reversed, a table is indexed by the ranks missing
    return np.where(sets.size + wilds >= 5, _value(kinds.FLUSH, _top_place(5)[filled]), 0)


class Low(NamedTuple):
    eights: Array
    filled: Array  # the ranks with the ace lowest, and with the wilds as the lowest ones missing
    unpaired: Array  # by `filled`; 0 for fewer than five ranks


def _ace_lowest(ranks: Array) -> Array:
    return np.asarray(ranks << 1 & ALL_RANKS | ranks >> ACE)


def _lowest(ranks: Array, count: int) -> Array:
    rest = ranks
    for _ in range(count):
        rest = rest & rest - 1
    return np.asarray(ranks ^ rest)


@cache
def low() -> Low:
    sets = _sets()
    ranks = _ace_lowest(sets.all)
    filled = np.concatenate([ranks | _lowest(ranks ^ ALL_RANKS, wilds) for wilds in _WILDS])
    five = _lowest(sets.all, 5)
    unpaired = np.where(sets.size >= 5, _WORST_LOW - sets.place[five], 0).astype(np.uint16)
    eights = np.where(five < 1 << 8, unpaired, 0)
    return Low(eights[filled], filled.astype(np.uint16), unpaired)


def paired_low(filled: Array, twice: Array, thrice: Array) -> Array:
    """The low of five or more cards that have fewer than five ranks, even with their wilds."""
    sets = _sets()
    ranks, twice, thrice = (each.astype(np.int32) for each in (filled, _ace_lowest(twice), _ace_lowest(thrice)))
    size, two_pairs = sets.size[ranks], sets.size[twice] > 1
    kind = np.select(
        [size == 4, (size == 3) & two_pairs, size == 3, two_pairs],
        [kinds.PAIR, kinds.TWO_PAIR, kinds.TRIPS, kinds.FULL_HOUSE],
        kinds.QUADS,
    )
    group = np.where(kind == kinds.TWO_PAIR, _lowest(twice, 2), _lowest(np.where(size == 2, thrice, twice), 1))
    kickers = np.array([0, 13, 13, 78, 286], np.int32)[np.where(kind == kinds.TWO_PAIR, 1, size)]
    value = (kind << KIND_SHIFT) + sets.place[group] * kickers + sets.place[ranks ^ group]
    return np.asarray(_WORST_LOW - value, np.int32).astype(np.uint16)
