"""The batch evaluator: the best five out of any number of cards, for whole arrays of hands at once.

A set of cards is one uint64, with a 16-bit lane for each suit and a bit in it for each rank. Wild cards are
taken out and counted. A few ANDs and ORs of the lanes give the ranks held once, twice, three and four times,
and tables indexed by those give the value.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.cards import batch_tables as tables
from game.cards.card import Card

Array = NDArray[Any]

NO_CARD = 52
_BITS = np.array([1 << 16 * (card & 3) + (card >> 2) for card in range(52)] + [0] * 204, np.uint64)


def bits(cards: Array) -> Array:
    """Each card as a set of one."""
    return _BITS.take(cards)


def set_of(cards: Iterable[Card]) -> Array:
    return np.bitwise_or.reduce(_BITS[list(cards)], keepdims=True)


def _split(cards: Array, wild: Array | None) -> tuple[Array, Array]:
    """The four suits' natural ranks, and where the tables start for that many wilds."""
    start = np.zeros(1, np.uint16)
    if wild is not None:
        start = np.minimum(np.bitwise_count(cards & wild), 5).astype(np.uint16) << 13
        cards = cards & ~wild
    lanes = np.ascontiguousarray(cards).view(np.uint16).reshape(*cards.shape, 4)
    return np.ascontiguousarray(np.moveaxis(lanes, -1, 0)), start


def _held(suits: Array) -> tuple[Array, Array, Array, Array]:
    """The ranks held at least once, twice, three times and four times."""
    a, b, c, d = suits
    either, other, both, others = a | b, c | d, a & b, c & d
    across = either & other
    pairs = both | others
    return either | other, across | pairs, across & pairs, both & others


def high(cards: Array, wild: Array | None = None) -> Array:
    """The value of each set for high. `wild` is the set of cards that are wild in it, held or not."""
    suits, start = _split(cards, wild)
    held, table = _held(suits), tables.high()
    group = table.groups[0].take(held[0] | start)
    for times in (1, 2, 3):
        np.maximum(group, table.groups[times].take(held[times] | start), out=group)
    rest = group.astype(np.uint16)
    value = np.maximum(table.kickers.take(rest & (held[0] | 0xE000)), table.fills.take(rest & (held[1] | 0xE000)))
    value += (group >> 16).astype(np.uint16)
    np.maximum(value, table.straights.take(held[0] | start), out=value)
    return np.maximum(value, table.flushes.take(suits | start).max(axis=0), out=value)


def low(cards: Array, wild: Array | None = None, *, eight: bool) -> Array:
    """The value of each set for low, or 0 without one that qualifies."""
    suits, start = _split(cards, wild)
    once, twice, thrice, _ = _held(suits)
    table = tables.low()
    if eight:
        return table.eights.take(once | start)
    ranks = table.filled.take(once | start)
    value = table.unpaired.take(ranks)
    paired = np.nonzero(value == 0)
    value[paired] = tables.paired_low(ranks[paired], twice[paired], thrice[paired])
    return np.where(np.bitwise_count(cards) >= 5, value, 0)
