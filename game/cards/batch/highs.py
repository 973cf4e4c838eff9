"""The best high hand from sets of ranks, for hands of five cards, three or two.

`held` has the ranks held at least once, twice, three and four times, and `section` says how many wilds go with them.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from game.cards.batch.tables import (
    ALL_RANKS,
    RANK_BITS,
    ROYAL,
    STRIDES,
    WILD_COUNTS,
    Array,
    look_up,
    rank_sets,
    starts,
)
from game.cards.card import ACE
from game.cards.kinds import FIVES, FLUSH, FULL_HOUSE, HIGH_CARD, PAIR, QUADS, STRAIGHT, STRAIGHT_FLUSH, TRIPS, TWO_PAIR
from game.cards.ranking import Ranking
from game.spans import for_a_game

_ABOVE_RANKS = 0xFFFF ^ ALL_RANKS
_GROUPS = (HIGH_CARD, PAIR, TRIPS, QUADS, FIVES)  # by their size, from 1


class _Tables(NamedTuple):
    # [times held - 1]: the value of the best group above 16 bits. Below them are the ranks that it leaves, and
    # above those how many kickers it takes, which together index `kickers` and `fills`.
    groups: Array
    kickers: Array
    fills: Array  # what a pair adds to three of a kind
    straights: Array  # and high cards, and wilds alone
    flushes: Array  # by the ranks of one suit


@for_a_game
@cache
def _tables(ranking: Ranking) -> _Tables:
    sets, first = rank_sets(), starts(ranking)
    groups = [[_group(ranking, times, wilds) for wilds in WILD_COUNTS] for times in range(1, 5)]
    fills = np.zeros((4, len(sets.all)), np.int32)
    if ranking.size == 5:
        fills[2, 1:] = first[FULL_HOUSE] - first[TRIPS] + sets.top[1:]
    straights = [np.maximum(_straight(ranking, STRAIGHT, wilds), _aces(ranking, wilds)) for wilds in WILD_COUNTS]
    straights[0] = np.maximum(straights[0], sets.place[5][sets.best[ranking.size]])
    flushes = [np.maximum(_flush(ranking, w), _straight(ranking, STRAIGHT_FLUSH, w)) for w in WILD_COUNTS]
    flat = (np.array(table, np.uint16).ravel() for table in (sets.place[:4], fills, straights, flushes))
    return _Tables(np.array(groups, np.uint32).reshape(4, -1), *flat)


def _aces(ranking: Ranking, count: int) -> int:
    """The value of that many aces alone."""
    if count < 2:
        return count * int(rank_sets().place[5][1 << ACE])
    kind = _GROUPS[min(count, ranking.size) - 1]
    return starts(ranking)[kind] + ACE * STRIDES[kind]


def _group(ranking: Ranking, times: int, wilds: int) -> Array:
    def entry(kind: int, lead: Array, used: Array, kickers: int) -> Array:
        value = starts(ranking)[kind] + lead * STRIDES[kind]
        return np.asarray(value << 16 | kickers << RANK_BITS | used ^ ALL_RANKS)

    sets, size = rank_sets(), min(times + wilds, ranking.size)
    if size == 1:
        return np.zeros_like(sets.all)
    best = entry(_GROUPS[size - 1], sets.top, sets.best[1], ranking.size - size)
    if times == size == 2 and ranking.size == 5:
        best = np.where(sets.size > 1, entry(TWO_PAIR, sets.place[2], sets.best[2], 1), best)
    return np.where(sets.size > 0, best, 0)


def _straight(ranking: Ranking, kind: int, wilds: int) -> Array:
    sets, size = rank_sets(), ranking.size
    value = np.zeros_like(sets.all)
    for ranks in reversed(ranking.straights):
        run, top = sum(1 << rank for rank in ranks), ranks[0]
        royal = ranking.royal_on_top and kind == STRAIGHT_FLUSH and top == ACE
        value[sets.size[sets.all & run] + wilds >= size] = starts(ranking)[ROYAL if royal else kind] + top
    return value


def _flush(ranking: Ranking, wilds: int) -> Array:
    sets, size = rank_sets(), ranking.size
    filled = sets.all | sets.best[wilds][::-1]  # reversed, a table is indexed by the ranks missing
    value = starts(ranking)[FLUSH] + sets.place[5][sets.best[size][filled]]
    return np.where((sets.size + wilds >= size) & (size > 2), value, 0)


def unsuited(ranking: Ranking, held: Sequence[Array], section: Array | None) -> Array:
    """The best hand that needs no suit."""
    table = _tables(ranking)
    group = look_up(table.groups[1], held[1], section)
    for times in (2,) if section is None else (0, 2):  # a single card makes a group only with wilds
        np.maximum(group, look_up(table.groups[times], held[times], section), out=group)
    if len(fours := (held[3] > 0).ravel().nonzero()[0]):  # so rare that only they are looked up
        index = (held[3] if section is None else held[3] | section).take(fours)
        group.put(fours, np.maximum(group.take(fours), table.groups[3].take(index)))
    left = group.astype(np.uint16)
    value = table.kickers.take(left & (held[0] | _ABOVE_RANKS))
    np.maximum(value, table.fills.take(left & (held[1] | _ABOVE_RANKS)), out=value)
    value += (group >> 16).astype(np.uint16)
    np.maximum(value, straights(ranking, held[0], section), out=value)
    return value


def with_bug(ranking: Ranking, held: Sequence[Array], bug: Array, without: Array, section: Array) -> Array:
    """`unsuited`, where `bug` is 1 in the hands that have it. `section` counts it as a wild, and `without` doesn't."""
    ace = bug << ACE
    more = [held[0] | ace, *(held[times] | held[times - 1] & ace for times in (1, 2, 3))]
    value = np.maximum(unsuited(ranking, more, without), straights(ranking, held[0], section))
    return np.asarray(np.maximum(value, ((held[3] & ace) >> ACE) * np.uint16(_aces(ranking, 5))))


def straights(ranking: Ranking, ranks: Array, section: Array | None) -> Array:
    """The best straight, or else no more than what the ranks make with every wild an ace."""
    return look_up(_tables(ranking).straights, ranks, section)


def suited(ranking: Ranking, ranks: Array, section: Array | None) -> Array:
    """The best flush or straight flush from the ranks of one suit, or 0."""
    return look_up(_tables(ranking).flushes, ranks, section)
