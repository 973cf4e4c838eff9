"""The discard that the odds assume: a rule of thumb, from the cards that the player can see at the time."""

from collections.abc import Sequence
from functools import cache, reduce

import numpy as np

from game.cards.batch.pools import NO_CARD, Array
from game.cards.batch.tables import ALL_RANKS, RANK_BITS
from game.cards.card import ACE
from game.cards.plain import low_order
from game.odds.wilds import wild_in
from game.rules.model import Position, Rules

# What a card is worth keeping for, beside its rank, which counts from 0 to 12.
_WILD = 200
_MATCH = 16  # for each other card of its rank
_SUITED = np.array([0, 0, 3, 4, 20, *[44] * 18], np.uint16)  # by the cards of its suit
_RUNNING = np.array([0, 0, 1, 3, 12, 36], np.uint16)  # by the ranks held of its best straight


@cache
def _by_rank(*, low: bool) -> Array:
    """What a card's rank is worth, by that rank and then the set of all ranks in sight."""
    sets = np.arange(ALL_RANKS + 1)
    worth = np.zeros((16, len(sets)), np.uint16)
    for top in range(3, ACE + 1):
        run = [(top - step) % 13 for step in range(5)]
        worth[run] = np.maximum(worth[run], _RUNNING[np.bitwise_count(sets & sum(1 << rank for rank in run))])
    for rank in range(13):
        worth[rank] += max(rank, ACE - low_order(rank)) if low else rank
    return worth.ravel()


def worst_card(rules: Rules, hole: Array, table: Array, turned: Sequence[Position]) -> Array:
    """Which card of each hole is least worth keeping. The holes lie by card along the first axis."""
    seen = [*hole, *(table[position] for position in turned)]
    ranks = hole >> 2
    matches, suited = np.zeros_like(hole), np.zeros_like(hole)
    for card in seen:
        matches += (ranks == card >> 2).view(np.uint8)
        suited += (((hole ^ card) & 3 == 0) & (card != NO_CARD)).view(np.uint8)
    in_sight = reduce(np.bitwise_or, (1 << (card >> 2).astype(np.uint16) for card in seen))
    worth = _by_rank(low=rules.split).take((ranks & 15).astype(np.int32) << RANK_BITS | in_sight)
    worth += _SUITED.take(suited) + matches * _MATCH
    if wild := wild_in(rules, hole, table, turned):
        worth += wild.has(hole) * np.uint16(_WILD)
    # The card itself breaks a tie, so the order in which cards are held never matters.
    order = worth << 6 | hole & 63 | (hole == NO_CARD) * np.uint16(0xFFFF)
    return np.asarray(order == order.min(axis=0))
