"""The cards worth keeping for a badugi."""

from functools import reduce
from itertools import combinations

import numpy as np

from game.cards.batch.pools import NO_CARD, Array
from game.cards.card import ACE
from game.odds.choices.seen import Seen, rank_bits, times
from game.odds.stub import blanked

# The highest card kept in a hand of one, two and three cards, with the ace as 1, by the draws to come. Any four stand.
_HIGHEST = ((13, 13, 13), (6, 9, 12), (5, 7, 9), (4, 6, 8))
_CARD = 1 << 13  # one card more outweighs any ranks
_PLACES = 16  # the most cards that are looked at


def kept(seen: Seen, draws: int) -> Array:
    """The most cards that differ in rank and suit, and then the lowest, leaving out those too high to draw to."""
    highest = (*_HIGHEST[min(draws, len(_HIGHEST) - 1)], 13)
    hole = _ace_low(seen.cards)
    cards = _sorted([*hole, *map(_ace_low, seen.shared)])[:_PLACES]
    ranks, suits = [card >> 2 for card in cards], [card & 3 for card in cards]
    # Below its worth each card has a bit of its own, so that the greatest sum also names its cards.
    worths = [(_CARD - rank_bits(card)).astype(np.uint32) << _PLACES | 1 << i for i, card in enumerate(cards)]
    apart = {(i, j): (ranks[i] != ranks[j]) & (suits[i] != suits[j]) for i, j in combinations(range(len(cards)), 2)}
    best = np.zeros(hole.shape[1:], np.uint32)

    def extend(some: tuple[int, ...], fits: Array, worth: Array) -> None:
        for i in range(some[-1] + 1 if some else 0, len(cards)):
            fit, total = reduce(np.bitwise_and, (apart[each, i] for each in some), fits), worth + worths[i]
            np.maximum(best, times(total, fit & (ranks[i] < highest[len(some)])), out=best)
            if len(some) < 3 and fit.any():
                extend((*some, i), fit, total)

    extend((), np.ones(best.shape, np.bool_), np.zeros_like(best))
    chosen = (blanked(card, best & 1 << i == 0) for i, card in enumerate(cards))
    return np.asarray(reduce(np.bitwise_or, (hole == card for card in chosen)) & seen.natural)


def _ace_low(cards: Array) -> Array:
    return blanked(cards + 4 - (cards >> 2 == ACE).view(np.uint8) * 52, cards == NO_CARD)


def _sorted(cards: list[Array]) -> list[Array]:
    """For a few cards, swapping whole rows is far quicker than `np.sort`."""
    for end in range(1, len(cards)):
        for i in range(end, 0, -1):
            cards[i - 1], cards[i] = np.minimum(cards[i - 1], cards[i]), np.maximum(cards[i - 1], cards[i])
    return cards
