"""The cards worth keeping for a low of five cards, worked out over every set of ranks.

A finished low is worth its chance to beat the best of some random hands: the more draws, the more of them.
A set of ranks is worth the most that any part of it can expect, when the rest is drawn again.
"""

from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np

from game.cards.batch.pools import Array
from game.cards.batch.tables import ALL_RANKS, RANK_BITS
from game.cards.card import ACE, Rank
from game.cards.kinds import FLUSH
from game.cards.ranking import Ranking
from game.odds.choices.seen import Seen, count, times

_SETS = np.arange(ALL_RANKS + 1)
_SIZES = np.bitwise_count(_SETS).astype(np.int64)
_MOST_DRAWS = 3  # more are planned as this many
# Random hands that a rival's last hand is the best of, by the draws in the game. At deuce-to-seven, ten make the
# usual hand a jack-low after one draw, and 45 make it a nine-low after three.
_RIVAL = (10, 10, 25, 45)
_SCALE = 1 << 40


class Goal(NamedTuple):
    ranking: Ranking
    lowest: Rank  # of the deck
    top: Rank | None  # the highest card that qualifies
    draws: int  # in the whole game
    wilds: bool  # whether the game has any


class _Plan(NamedTuple):
    """By the number of wilds and then the set of natural ranks."""

    kept: Array  # the ranks to keep
    standing: Array  # the share of random hands that a finished hand of the same worth beats


def _halves(values: Array, rank: Rank) -> tuple[Array, Array]:
    """The sets without a rank, and the same sets with it."""
    halves = values.reshape(len(values), -1, 2, 1 << rank)
    return halves[:, :, 0], halves[:, :, 1]


def _finished(goal: Goal) -> Array:
    """By wilds and ranks, the worth of exactly five cards. A pair or a straight is worth nothing."""
    ranking = goal.ranking
    height = np.sum([(_SETS >> rank & 1) << ranking.place(rank) for rank in range(13)], axis=0)
    lows = (_SIZES == 5) & (_SETS % (1 << goal.lowest) == 0)
    lows[[sum(1 << rank for rank in straight) for straight in ranking.straights]] = False
    if goal.top is not None:
        lows &= height < 2 << ranking.place(goal.top)
    best_first = np.flatnonzero(lows)[np.argsort(height[lows])]
    beaten = 1 - (np.arange(len(best_first)) + 0.5) * 4**5 / comb(4 * (13 - goal.lowest), 5)
    worth = np.zeros((1, len(_SETS)))
    worth[0, best_first] = beaten ** _RIVAL[min(goal.draws, _MOST_DRAWS)]
    for rank in range(13):
        without, having = _halves(worth, rank)
        np.maximum(without, having, out=without)
    return np.asarray(worth * (_SIZES + np.arange(6 if goal.wilds else 1)[:, None] == 5))


def _one_more(worth: Array, lowest: Rank) -> Array:
    """What each set can expect when a card is drawn to it."""
    total = 3 * _SIZES * worth
    for rank in range(lowest, 13):
        _halves(total, rank)[0][:] += 4 * _halves(worth, rank)[1]
    return np.asarray(total / (4 * (13 - lowest) - _SIZES))


@cache
def _best_parts(goal: Goal, draws: int) -> Array:
    """For each set, the worth of its best part, with that part in the low bits."""
    if draws:
        ahead = (_best_parts(goal, draws - 1) >> RANK_BITS) / _SCALE
        worth, missing = np.zeros_like(ahead), 5 - _SIZES - np.arange(len(ahead))[:, None]
        for drawn in range(6):
            worth += ahead * (missing == drawn)
            ahead = _one_more(ahead, goal.lowest)
    else:
        worth = _finished(goal)
    best = (worth * _SCALE).astype(np.int64) << RANK_BITS | _SETS
    for rank in range(13):
        without, having = _halves(best, rank)
        np.maximum(without, having, out=having)
    return np.asarray(best)


@cache
def _plan(goal: Goal, draws: int) -> _Plan:
    best = _best_parts(goal, min(draws, _MOST_DRAWS)).ravel()
    standing = ((best >> RANK_BITS) / _SCALE) ** (1 / _RIVAL[min(goal.draws, _MOST_DRAWS)])
    return _Plan((best & ALL_RANKS).astype(np.uint16), standing.astype(np.float32))


def _index(seen: Seen, goal: Goal) -> Array:
    return (
        np.asarray(seen.all_ranks | (seen.wilds - times(seen.wilds - 5, seen.wilds > 5)).astype(np.uint16) << RANK_BITS)
        if goal.wilds
        else seen.all_ranks
    )


def kept(seen: Seen, goal: Goal, draws: int) -> Array:
    """With so many `draws` to come, this one included. Where a flush counts, it is broken at the top."""
    cards = seen.of_ranks(_plan(goal, draws).kept.take(_index(seen, goal))) & seen.distinct
    if FLUSH in goal.ranking.kinds:
        suits = seen.cards & 3
        flush = (count(cards) == 5) & (times(suits, cards).max(axis=0) + times(3 - suits, cards).max(axis=0) == 3)
        if flush.any():
            height = times(heights(seen, goal.ranking), cards)
            cards &= ~(flush & (height == height.max(axis=0)))
    return np.asarray(cards)


def standing(seen: Seen, goal: Goal, *, to_come: bool) -> Array:
    """About what share of random hands it should end up beating, after one more draw if cards are to come."""
    return np.asarray(_plan(goal._replace(draws=1), int(to_come)).standing.take(_index(seen, goal)))


def heights(seen: Seen, ranking: Ranking) -> Array:
    """Each natural card's place from the lowest, which is 0."""
    return times(seen.ranks + 1, seen.ranks != ACE) if ranking.ace_low else seen.ranks


def worth(seen: Seen, ranking: Ranking) -> Array:
    """Among cards that are all kept, or all not: one that does not pair, then the lower."""
    return times(seen.distinct.view(np.uint8) * 16 + 13 - heights(seen, ranking), seen.natural)
