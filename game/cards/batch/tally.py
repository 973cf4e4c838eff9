"""A quicker way to the high hand of a few cards with no wilds, as in hold'em and stud.

It sorts the ranks and counts the suits a card at a time. The sorted ranks find their value in three look-ups, and only
the rare hands with a flush are looked at again.
"""

from collections.abc import Iterator, Sequence
from functools import cache, reduce
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from game.cards.batch import highs, pools
from game.cards.batch.tables import ALL_RANKS, RANK_BITS, Array, look_up
from game.cards.ranking import Ranking
from game.spans import for_a_game

MOST_CARDS = 8  # with more, flushes are no longer rare

_ONE = np.uint16(1)
_THREE_EACH, _EIGHT_EACH = 0x3333, 0x8888  # a suit that starts at three reaches eight with its fifth card
_EMPTY = 15  # the rank of an empty place, as its four bits have it
_UPPER = 4  # ranks of four bits that fit one key


class _Tally(NamedTuple):
    ranks: list[Array]  # from the lowest
    suits: Array  # four bits for each


class _Tables(NamedTuple):
    """A hand's place in `values` is the sum of what its lower and its upper ranks find."""

    lower: Array
    upper: Array
    values: Array


def _with(tally: _Tally, cards: Array) -> _Tally:
    ranks, suits = tally
    for card in cards:
        highest, before, ranks = card >> 2 & _EMPTY, ranks, []
        for rank in before:
            ranks.append(np.minimum(rank, highest))
            highest = np.maximum(rank, highest)
        ranks.append(highest)
        suits = suits + (_ONE << (card & 3) * 4 + (card & 0x80))  # an empty place is shifted out
    return _Tally(ranks, suits)


def _key(ranks: Sequence[Array] | Array) -> Array:
    pairs = [ranks[i] + ranks[i + 1] * 16 if i + 1 < len(ranks) else ranks[i] for i in range(0, len(ranks), 2)]
    return pairs[0] + pairs[1] * np.uint16(256) if len(pairs) > 1 else pairs[0]


def _every_sorted(size: int) -> Array:
    """As (card, hand), with the hands in the order of their highest rank."""
    falling = combinations_with_replacement([_EMPTY, *reversed(range(RANK_BITS))], size)
    return np.array([*falling], np.uint8).T[::-1, ::-1]


@for_a_game
@cache
def _tables(ranking: Ranking, cards: int) -> _Tables:
    lows, tops = _every_sorted(cards - _UPPER), _every_sorted(_UPPER)
    below = lows[-1].searchsorted(tops[0], side="right")  # so many of the first `lows` go with each
    first = below.cumsum() - below
    lower, upper = np.zeros((2, 1 << 16), np.uint32)
    lower[_key(lows)], upper[_key(tops)] = np.arange(lows.shape[1]), first
    ranks = np.vstack([lows.take(np.arange(below.sum()) - first.repeat(below), axis=1), tops.repeat(below, axis=1)])
    bits = _ONE << ranks & ALL_RANKS
    held = [reduce(np.bitwise_or, bits[again:] & bits[: cards - again]) for again in range(4)]
    return _Tables(lower, upper, highs.unsuited(ranking, held, None))


def _flushes(ranking: Ranking, cards: Array, suits: Array) -> Array:
    """For hands that have one, as (card, hand)."""
    suit = sum((suits >= 1 << 4 * i).view(np.uint8) for i in (1, 2, 3))
    return highs.suited(ranking, np.bitwise_or.reduce((_ONE << (cards >> 2)) * (cards & 3 == suit), axis=0), None)


def high(ranking: Ranking, hole: Array, table: Array, lines: Sequence[Sequence[int]]) -> Iterator[Array]:
    """On each line, where there are five cards or more. `hole` has a hand for every value, and `table` broadcasts."""
    none = _Tally([], np.array(_THREE_EACH, np.uint16))
    mine = _with(none, hole) if len(lines) > 1 else None
    for line in (table[list(positions)] for positions in lines):
        # A single line is counted first, and so only once for all seats.
        ranks, suits = _with(mine, line) if mine else _with(_with(none, line), hole)
        lower, upper, values = _tables(ranking, len(ranks))
        value = look_up(values, look_up(lower, _key(ranks[:-_UPPER])) + look_up(upper, _key(ranks[-_UPPER:])))
        suits &= _EIGHT_EACH
        if len(cells := np.flatnonzero(suits > 0)):
            cards = np.concatenate([pools.cells_of(side, value.shape, cells) for side in (hole, line)])
            value.put(cells, np.maximum(value.take(cells), _flushes(ranking, cards, suits.take(cells))))
        yield value
