"""The cards worth keeping for a high hand."""

from collections.abc import Sequence
from functools import cache, cached_property, reduce

import numpy as np

from game.cards.batch.pools import Array
from game.cards.batch.tables import ALL_RANKS, RANK_BITS
from game.cards.card import ACE, RANKS
from game.cards.kinds import FLUSH
from game.cards.ranking import Ranking, low_order
from game.odds.choices.seen import Seen, count, least, rank_bits, times

# What a card is worth keeping for, beside its rank, which counts from 0 to 12.
_MATCH = 16  # for each other card of its rank
_SUITED = np.array([0, 0, 3, 4, 20, *[44] * 10], np.uint16)  # by the cards of its suit
_RUNNING = np.array([0, 0, 1, 3, 12, 36], np.uint16)  # by the ranks held of its best straight

_JACK = RANKS.index("J")
_SETS = np.arange(ALL_RANKS + 1, dtype=np.uint16)

# The share of random hands that each should end up beating: nothing, a small pair or a draw, a pair of jacks or
# better, two pair, three of a kind, a straight, a flush, and a full house or better.
_STANDINGS = np.array([0.72, 0.82, 0.89, 0.95, 0.98, 0.99, 0.997, 0.9993], np.float32)


def _runs(ranking: Ranking) -> list[int]:
    return [sum(1 << rank for rank in straight) for straight in ranking.straights]


@cache
def _by_rank(ranking: Ranking, *, low: bool) -> Array:
    """What a card's rank is worth, by that rank and then the set of all ranks in sight."""
    worth = np.zeros((16, len(_SETS)), np.uint16)
    for straight, run in zip(map(list, ranking.straights), _runs(ranking), strict=True):
        worth[straight] = np.maximum(worth[straight], _RUNNING[np.bitwise_count(_SETS & run)])
    for rank in range(13):
        worth[rank] += max(rank, ACE - low_order(rank)) if low else rank
    return worth.ravel()


@cache
def _towards_straight(ranking: Ranking) -> Array:
    """By a set of ranks, those that come nearest a straight: the most, then open at both ends, then the highest.

    Above the ranks is a bit for a draw that more than one rank fills.
    """
    runs = np.array(_runs(ranking) or [0], np.uint16)[:, None]
    held = _SETS & runs
    short = np.bitwise_count(held) == ranking.size - 1
    both_ends = np.array([((held == each) & short).sum(axis=0) > 1 for each in held])
    best = (2 * np.bitwise_count(held) + both_ends).argmax(axis=0)[None]
    return np.asarray(np.take_along_axis(held | both_ends << RANK_BITS, best, axis=0)[0], np.uint16)


class High:
    def __init__(self, seen: Seen, ranking: Ranking) -> None:
        self._seen, self.ranking, self._size = seen, ranking, ranking.size

    @cached_property
    def pairs(self) -> Array:
        return np.asarray(self._seen.matches > 1)

    @cached_property
    def _of_a_kind(self) -> Array:
        most = self._seen.matches.max(axis=0)
        return np.asarray(most + (most == 0).view(np.uint8) + self._seen.wilds)

    @cached_property
    def _full(self) -> Array:
        """Whether the hand is a full house, or four of a kind or more."""
        return np.asarray((self._of_a_kind > 3) | (self._of_a_kind == 3) & (count(self.pairs) > 3))

    @cached_property
    def _run(self) -> Array:
        return np.asarray(_towards_straight(self.ranking).take(self._seen.all_ranks))

    @cached_property
    def _lengths(self) -> tuple[Array, Array]:
        """For each card, how long a flush and a straight it is in, wilds included."""
        seen, run = self._seen, self._run & ALL_RANKS
        flush = times(seen.suited + seen.wilds, seen.natural)
        straight = times(np.bitwise_count(run) + seen.wilds, seen.of_ranks(run))
        return flush if FLUSH in self.ranking.kinds else np.zeros_like(flush), straight

    def _singly(self, cards: Array) -> Array:
        """One of each rank. A hand with no card to spare is spared the count, since its pair comes before a draw."""
        seen = self._seen
        return cards & seen.distinct if len(seen.cards) + len(seen.shared) > self._size else cards

    @cached_property
    def made(self) -> Array:
        """The cards of a straight or flush, where the hand has nothing better."""
        flush, straight = (length >= self._size for length in self._lengths)
        both = flush & straight
        both &= count(both) + self._seen.wilds >= self._size
        found = flush | self._singly(straight) & ~flush.any(axis=0)
        return np.asarray(both | found & ~(both.any(axis=0) | self._full | (self._of_a_kind >= self._size)))

    @cached_property
    def drawing(self) -> Array:
        """The cards that are one short of a flush, or else of a straight. With no wild or table, an open-ended one."""
        seen = self._seen
        flush, straight = (length == self._size - 1 for length in self._lengths)
        if not seen.shared:
            straight = self._singly(straight) & ((self._run > ALL_RANKS) | (seen.wilds > 0))
        return np.asarray((flush | straight & ~flush.any(axis=0)) & (seen.wilds < self._size - 3))

    def kept(self, beside: Array | None = None) -> Array:
        """A made hand; else pairs; else a draw that has room for the cards kept `beside` it; else a high card."""
        seen, drawing = self._seen, self.drawing
        if beside is not None:
            drawing = drawing & ~(beside & ~drawing).any(axis=0)
        kept = self.made | self.pairs & ~self.made.any(axis=0)
        if not seen.shared:  # one pair is broken for four to a straight flush
            both = drawing & (self._lengths[0] == self._size - 1) & (self._lengths[1] == self._size - 1)
            both &= (count(both) == self._size - 1) & (count(kept) == 2)
            kept = both | kept & ~both.any(axis=0)
        kept |= drawing & ~kept.any(axis=0)
        top = seen.natural & (seen.ranks == times(seen.ranks, seen.natural).max(axis=0))
        return np.asarray(kept | top & ~kept.any(axis=0) & ((seen.ranks >= _JACK) | (seen.wilds > 0)))

    @cached_property
    def strong(self) -> Array:
        """Whether the hand has two pair, or three of a kind or more."""
        return np.asarray(
            (np.bitwise_count(np.bitwise_or.reduce(self._seen.bits * self.pairs)) > 1) | (self._of_a_kind > 2)
        )

    def standing(self, room: int, *, to_come: bool) -> Array:
        """About what share of random hands it should end up beating, if it has `room` to keep so many cards."""
        seen, kind = self._seen, self._of_a_kind
        jacks = ((seen.matches + seen.wilds > 1) & seen.natural & (seen.ranks >= _JACK)).any(axis=0)
        made = self.made.any(axis=0)
        small = (kind > 1) | made | self.drawing.any(axis=0) if to_come else kind > 1
        levels = [small, jacks, count(self.pairs) > 3, kind > 2]
        if room >= self._size:
            levels += [made, made & (self._lengths[0].max(axis=0) >= self._size), self._full]
        level = reduce(np.maximum, (each.view(np.uint8) * i for i, each in enumerate(levels, 1)))
        return np.asarray(_STANDINGS.take(level))

    def worth_in_hand(self, kept: Array) -> Array:
        """Among cards that are all kept, or all not: the larger group, then the higher rank."""
        seen = self._seen
        return times(times(seen.matches, kept & ~self.made) * _MATCH + seen.ranks + 1, seen.natural)

    def worth_with_table(self, *, low: bool) -> Array:
        """Points for each card's rank, pairs, flush and straight. With `low`, low ranks count as high ones do."""
        seen = self._seen
        worth = _by_rank(self.ranking, low=low).take((seen.ranks & 15).astype(np.int32) << RANK_BITS | seen.all_ranks)
        return times(worth + _SUITED.take(seen.suited) + seen.matches * _MATCH, seen.natural)


def kept_for_table(held: Seen, shared: Sequence[Array], ranking: Ranking, most: int, *, to_come: bool) -> Array:
    """Where at `most` so many hole cards play: those in a good pair, a straight, a flush or a flush draw."""
    laid = paired = np.zeros(1, np.uint16)
    for bit in map(rank_bits, shared):
        laid, paired = laid | bit, paired | laid & bit
    matching = held.of_ranks(laid)
    kept = held.matches > 1
    kept |= matching & ((count(matching) > 1) | held.of_ranks(paired) | (laid >> 1 < held.bits))
    on_table, length = held.alike_in_suit(shared), ranking.size - to_come
    flush = held.natural & (held.suited + on_table >= length) & (on_table >= length - most)
    kept |= flush & least(~times(held.cards + 1, flush), most)
    run = _towards_straight(ranking).take(held.all_ranks | laid) & ALL_RANKS
    made = (np.bitwise_count(run) == ranking.size) & (np.bitwise_count(run & ~laid) <= most)
    return np.asarray(kept | held.of_ranks(times(run & ~laid, made)))
