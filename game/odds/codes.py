"""Drawing cards for many deals at once, at random or each deal in turn.

A draw is coded as the place of each card among those still left, one row for each card and one column for each deal.
Decoding is a few byte operations a card, which is far cheaper than shuffling a deck for every deal.
"""

from collections.abc import Sequence
from functools import cache
from math import comb

import numpy as np

from game.cards.batch.pools import MANY, NO_CARD, Array
from game.cards.card import DECK

_FEW_GAPS = 5  # in a deck, for which stepping over each is quicker than looking every card up


def random(deck: int, cards: int, deals: int, rng: np.random.Generator) -> Array:
    """Codes that are exactly uniform: the rare 16 bits that fall past the last card are drawn again."""
    left = np.arange(deck, deck - cards, -1, dtype=np.uint8)
    noise = rng.bit_generator.random_raw(-(-cards * deals // 4)).view(np.uint16)[: cards * deals]
    codes = np.empty((cards, deals), np.uint8)
    for code, row, count in zip(codes, noise.reshape(cards, deals), left.tolist(), strict=True):
        code[:] = row // (0xFFFF // count)
    if len(past := np.flatnonzero(codes >= left[:, None])):
        codes.put(past, rng.integers(left[past // deals]))
    return codes


def ways(deck: int, groups: Sequence[int]) -> int:
    """In how many ways groups of these sizes can be drawn, when the order within a group doesn't matter."""
    total = 1
    for size in groups:
        total, deck = total * comb(deck, size), deck - size
    return total


@cache
def _choices(size: int) -> Array:
    return np.array([comb(place, size) for place in range(len(DECK))])


def numbered(deck: int, groups: Sequence[int], numbers: Array) -> Array:
    """The codes of the draws with these numbers, which run from 0 to `ways`."""
    codes = np.empty((sum(groups), len(numbers)), np.uint8)
    rows = iter(codes)
    for size in groups:
        numbers, number = np.divmod(numbers, comb(deck, size))
        deck -= size
        # From the last card of the group down, so that taking one out doesn't move the next.
        for left in range(size, 0, -1):
            place = number if left == 1 else _choices(left).searchsorted(number, side="right") - 1
            number = number - _choices(left).take(place)
            next(rows)[:] = place
    return codes


def decode(codes: Array, deck: Array) -> Array:
    """The cards drawn from a uint8 deck. It uses up `codes`."""
    for i in range(len(codes) - 2, -1, -1):
        later = codes[i + 1 :]
        later += (later >= codes[i]).view(np.uint8)
    if codes.shape[1] >= MANY:
        gaps = np.diff(deck, prepend=np.uint8(NO_CARD)) - 1
        if len(places := np.flatnonzero(gaps).tolist()) <= _FEW_GAPS:
            return sum(((codes >= place).view(np.uint8) * gaps[place] for place in places), codes)
    # Faster than `take`, which would first widen every index to 64 bits.
    return np.frombuffer(codes.tobytes().translate(deck.tobytes().ljust(256)), np.uint8).reshape(codes.shape)
