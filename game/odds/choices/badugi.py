"""The cards worth keeping for a badugi."""

from itertools import combinations

import numpy as np

from game.cards.batch.pools import NO_CARD, Array
from game.odds.choices.seen import Seen

# The highest card kept in a hand of one, two and three cards, with the ace as 1, by the draws to come. Any four stand.
_HIGHEST = ((13, 13, 13), (6, 9, 12), (5, 7, 9), (4, 6, 8))
_CARD = 1 << 13  # one card more outweighs any ranks


def kept(seen: Seen, draws: int) -> Array:
    """The most cards that differ in rank and suit, and then the lowest, leaving out those too high to draw to."""
    highest = (*_HIGHEST[min(draws, len(_HIGHEST) - 1)], 13)
    ace_low = [(cards + 4) % 52 | (cards == NO_CARD).view(np.uint8) * NO_CARD for cards in (seen.cards, *seen.shared)]
    cards = _sorted([*ace_low[0], *ace_low[1:]])
    ranks, suits = [card >> 2 for card in cards], [card & 3 for card in cards]
    worths = [_CARD - (1 << rank.astype(np.uint16)) for rank in ranks]
    apart = {(i, j): (ranks[i] != ranks[j]) & (suits[i] != suits[j]) for i, j in combinations(range(len(cards)), 2)}
    best, chosen = np.zeros(seen.hole.shape[1:], np.uint16), np.zeros((4, *seen.hole.shape[1:]), np.uint8)

    def extend(some: tuple[int, ...], fits: Array, worth: Array) -> None:
        for i in range(some[-1] + 1 if some else 0, len(cards)):
            fit, more = fits & (ranks[i] < 13), (*some, i)
            for earlier in some:
                fit &= apart[earlier, i]
            if not fit.any():
                continue
            total = worth + worths[i]
            better = (fit & (ranks[i] < highest[len(some)]) & (total > best)).view(np.uint8)
            np.maximum(best, total * better, out=best)
            for place, card in zip(chosen, (*more, *[i] * 3), strict=False):
                place += (cards[card] - place) * better
            if len(more) < 4:
                extend(more, fit, total)

    extend((), np.ones(best.shape, np.bool_), np.zeros_like(best))
    return np.asarray(np.logical_or.reduce([ace_low[0] == card for card in chosen]) & (best > 0))


def _sorted(cards: list[Array]) -> list[Array]:
    """For a few cards, swapping whole rows is far quicker than `np.sort`."""
    for end in range(1, len(cards)):
        for i in range(end, 0, -1):
            cards[i - 1], cards[i] = np.minimum(cards[i - 1], cards[i]), np.maximum(cards[i - 1], cards[i])
    return cards
