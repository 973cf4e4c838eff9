"""The best low from sets of ranks: ace-to-five, deuce-to-seven, six-four and badugi.

The arguments are as in `highs`. A set is *ordered* when its bits run in the order of the ranking, with the ace first
where it is low. A low that is short of cards is below every low with more.
"""

from collections.abc import Sequence
from functools import cache, reduce
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from game.cards.batch import highs
from game.cards.batch.tables import (
    ALL_RANKS,
    BEST_LOW,
    RANK_BITS,
    STRIDES,
    WILD_COUNTS,
    Array,
    look_up,
    rank_sets,
    starts,
)
from game.cards.card import ACE
from game.cards.kinds import FLUSH, FULL_HOUSE, PAIR, QUADS, STRAIGHT, STRAIGHT_FLUSH, TRIPS, TWO_PAIR
from game.cards.ranking import HIGH, Ranking
from game.spans import for_a_game

_BLANKS = 0xFFFF ^ ALL_RANKS  # three ranks worse than any, which stand for the cards that a badugi lacks


class _Tables(NamedTuple):
    unpaired: Array  # the best five ranks that are no straight, or 0
    filled: Array  # ordered, with the wilds as the lowest ranks missing


def _ordered(ranking: Ranking, ranks: Array) -> Array:
    return np.asarray(ranks << 1 & ALL_RANKS | ranks >> ACE) if ranking.ace_low else ranks


def _lowest(ranks: Array, count: int) -> Array:
    rest = ranks
    for _ in range(count):
        rest = rest & rest - 1
    return np.asarray(ranks ^ rest)


def _fives(ranking: Ranking) -> Array:
    """The value of each set of exactly five ranks that are no straight. Other sets have 0."""
    sets = rank_sets()
    values = np.where(sets.size == 5, BEST_LOW - sets.place[5][_ordered(ranking, sets.all)], 0).astype(np.uint16)
    values[[sum(1 << rank for rank in run) for run in ranking.straights]] = 0
    return values


def _best_within(values: Array) -> Array:
    """For each set, along the last axis, the greatest value of a subset. It uses up `values`."""
    for rank in range(RANK_BITS):
        halves = values.reshape(-1, 2, 1 << rank)
        np.maximum(halves[:, 1], halves[:, 0], out=halves[:, 1])
    return values


@for_a_game
@cache
def _tables(ranking: Ranking) -> _Tables:
    sets = rank_sets()
    unpaired, one_more = [_best_within(_fives(ranking))], sets.all | 1 << np.arange(RANK_BITS)[:, None]
    for _ in WILD_COUNTS[1:]:
        unpaired.append(unpaired[-1][one_more].max(axis=0))
    ordered = _ordered(ranking, sets.all)
    filled = [ordered | _lowest(ordered ^ ALL_RANKS, wilds) for wilds in WILD_COUNTS]
    return _Tables(np.concatenate(unpaired), np.concatenate(filled).astype(np.uint16))


def unsuited(ranking: Ranking, held: Sequence[Array], section: Array | None, cards: Array, least: int = 0) -> Array:
    """The best low out of that many `cards`, flushes aside. A value below `least` may be given as 0."""
    table = _tables(ranking)
    value = look_up(table.unpaired, held[0], section)
    if least <= BEST_LOW - starts(ranking)[PAIR] and len(rest := np.flatnonzero(value == 0)):
        filled = look_up(table.filled, held[0].take(rest), None if section is None else section.take(rest))
        ordered = [filled, *(_ordered(ranking, ranks.take(rest)) for ranks in held[1:])]
        found = _paired(ranking, *ordered[:3])
        if cards.min() < 5:
            count = np.broadcast_to(cards, value.shape).take(rest)
            found = np.where(count < 5, _short_keys().searchsorted(_short_key(ordered, count)), found)
        value.put(rest, found)
    return value


def _paired(ranking: Ranking, once: Array, twice: Array, thrice: Array) -> Array:
    """From ordered sets: the low of five or more cards that must hold a pair, or else be a straight."""
    sets, first = rank_sets(), starts(ranking)
    pair = _lowest(twice, 1)
    place = first[PAIR] + sets.top.take(pair) * STRIDES[PAIR] + sets.place[3].take(_lowest(once ^ pair, 3))
    if len(worse := np.flatnonzero((np.bitwise_count(once) < 4) | (twice == 0))):
        once, twice, thrice = once[worse], twice[worse], thrice[worse]
        size, pairs, two, three = sets.size[once], sets.size[twice] > 1, _lowest(twice, 2), _lowest(thrice, 1)
        kinds = {
            STRAIGHT: (size == 5, sets.top[once], 0),
            TWO_PAIR: ((size == 3) & pairs, sets.place[2][two], sets.place[1][once ^ two]),
            TRIPS: (size == 3, sets.top[three], sets.place[2][once ^ three]),
            FULL_HOUSE: (pairs, sets.top[three], sets.top[once ^ three]),
            QUADS: (size == 2, sets.top[three], sets.place[1][once ^ three]),
        }
        places = [first[kind] + lead * STRIDES[kind] + rest for kind, (_, lead, rest) in kinds.items()]
        place[worse] = np.select([fits for fits, _, _ in kinds.values()], places)
    return np.asarray(BEST_LOW - place)


def _short_key(ordered: Sequence[Array], cards: Array) -> Array:
    """Greater for a better low of fewer than five cards."""
    return np.asarray((cards.astype(np.int32) << 16) - highs.unsuited(HIGH, ordered, None))


@cache
def _short_keys() -> Array:
    """Of every such low, in order."""
    hands = np.array(list(combinations_with_replacement(range(RANK_BITS + 1), 4)))  # the last rank is no card
    counts = (hands[:, :, None] == np.arange(RANK_BITS)).sum(axis=1)
    return np.sort(_short_key(times_held(counts), counts.sum(axis=1)))


def times_held(counts: Array) -> list[Array]:
    """From how many of each rank a hand has, as (hand, rank), to `held`."""
    return [((counts > times) << np.arange(RANK_BITS)).sum(axis=1).astype(np.uint16) for times in range(4)]


@cache
def _including(ranking: Ranking) -> Array:
    """By rank and set: the best five ranks of the set that include that one, and are no straight."""
    has = rank_sets().all >> np.arange(RANK_BITS)[:, None] & 1
    return _best_within((_fives(ranking) * has).astype(np.uint16))


def avoid_flushes(ranking: Ranking, value: Array, suits: Sequence[Array], section: Array | None) -> None:
    """Corrects `value` where its five cards would be of one suit. Any wild, or card of another suit, breaks a flush."""
    first = starts(ranking)
    flush = reduce(np.maximum, map(np.bitwise_count, suits)) >= 5
    if not len(cells := np.flatnonzero(flush if section is None else flush & (section == 0))):
        return
    lanes, best = np.array([suit.take(cells) for suit in suits]), value.take(cells)
    ranks = np.bitwise_or.reduce(lanes)
    for suit, lane in enumerate(lanes):
        others, long = np.bitwise_or.reduce(np.delete(lanes, suit, axis=0)), np.bitwise_count(lane) >= 5
        if len(mixed := np.flatnonzero(long & (others > 0))):
            usable = others[mixed] >> np.arange(RANK_BITS, dtype=np.uint16)[:, None] & 1
            broken = (_including(ranking).take(ranks[mixed], axis=1) * usable).max(axis=0)
            best[mixed] = np.where(broken > 0, np.minimum(best[mixed], broken), best[mixed])
        forced = np.flatnonzero(long & (others == 0) & (best > 0))
        straight = best[forced] <= BEST_LOW - first[STRAIGHT]
        worse = np.where(straight, first[STRAIGHT_FLUSH] - first[STRAIGHT], first[FLUSH])
        best[forced] = best[forced] - worse
    value.put(cells, best)


@cache
def _badugis() -> Array:
    """By an ordered set of ranks with its blanks."""
    sets = rank_sets()
    values = np.zeros(1 << 16, np.uint16)
    for blanks in range(4):
        ranks = np.flatnonzero(sets.size == 4 - blanks)
        top = BEST_LOW if blanks == 0 else (4 - blanks) * STRIDES[PAIR]
        values[ranks | (1 << blanks) - 1 << RANK_BITS] = top - sets.place[3 if blanks else 5][ranks]
    return values


def badugi(ranking: Ranking, suits: Sequence[Array]) -> Array:
    """The suits take turns, each for its lowest rank still free. Some order of turns gives the best hand."""

    def most_left(free: Array, waiting: list[Array]) -> Array:
        if not waiting:
            return free
        found = []
        for i, suit in enumerate(waiting):
            offered: Array = suit & free
            found.append(most_left(free ^ offered & -offered, waiting[:i] + waiting[i + 1 :]))
        return np.asarray(reduce(np.maximum, found))

    left = most_left(np.full(1, 0xFFFF, np.uint16), [_ordered(ranking, suit) | _BLANKS for suit in suits])
    return np.asarray(_badugis().take(~left))
