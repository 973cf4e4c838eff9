"""A quicker way to the high hand of a few cards with no wilds, as in hold'em and stud.

It counts ranks and suits a card at a time, in 16 bits. Only the rare hands with a flush are sorted into suits.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.cards.batch import highs, pools
from game.cards.batch.tables import Array
from game.cards.ranking import Ranking

MOST_CARDS = 8  # with more, flushes are no longer rare

_ONE = np.uint16(1)
_THREE_EACH, _EIGHT_EACH = 0x3333, 0x8888  # a suit that starts at three reaches eight with its fifth card


class _Tally(NamedTuple):
    held: list[Array]  # the ranks held at least once, twice, and so on as far as the cards could go
    suits: Array  # four bits for each


def _with(tally: _Tally, cards: Array) -> _Tally:
    held, suits = tally
    for card in cards:
        rank = _ONE << (card >> 2)
        again = [rank, *(ranks & rank for ranks in held[:3])]
        held = [*(ranks | more for ranks, more in zip(held, again, strict=False)), *again[len(held) :]]
        suits = suits + (_ONE << (card & 3) * 4 + (card & 0x80))  # an empty place is shifted out, as from `rank`
    return _Tally(held, suits)


def high(ranking: Ranking, hole: Array, table: Array, lines: Sequence[Sequence[int]]) -> Iterator[Array]:
    """On each line, where there are five cards or more. `hole` has a hand for every value, and `table` broadcasts."""
    none = _Tally([], np.array(_THREE_EACH, np.uint16))
    mine = _with(none, hole) if len(lines) > 1 else None
    for line in (table[list(positions)] for positions in lines):
        # A single line is counted first, and so only once for all seats.
        tally = _with(mine, line) if mine else _with(_with(none, line), hole)
        value = highs.unsuited(ranking, tally.held, None)
        if len(cells := np.flatnonzero(tally.suits & _EIGHT_EACH > 0)):
            cards = np.concatenate([pools.cells_of(side, value.shape, cells) for side in (hole, line)])
            lanes = pools.card_set(cards).view(np.uint16).reshape(-1, 4).T
            value.put(cells, np.maximum(value.take(cells), highs.suited(ranking, lanes, None).max(axis=0)))
        yield value
