"""The cards worth keeping for a badugi."""

from functools import cache, reduce
from itertools import combinations

import numpy as np

from game.cards.batch.pools import NO_CARD, Array
from game.cards.card import ACE
from game.odds.choices.seen import Seen
from game.odds.stub import blanked

# The highest card kept in a hand of one, two and three cards, with the ace as 1, by the draws to come. Any four stand.
_HIGHEST = ((13, 13, 13), (6, 9, 12), (5, 7, 9), (4, 6, 8))
_PLACES = 9  # only the lowest cards are looked at, so that a byte can number their hands


@cache
def _hands(cards: int) -> list[tuple[int, ...]]:
    """Every choice of places among sorted cards, from the worst hand to the best."""
    hands = (hand for size in range(5) for hand in combinations(range(cards), size))
    return sorted(hands, key=lambda hand: (len(hand), [-place for place in reversed(hand)]))


def kept(seen: Seen, draws: int) -> Array:
    """The most cards that differ in rank and suit, and then the lowest, leaving out those too high to draw to."""
    highest, hole = (*_HIGHEST[min(draws, len(_HIGHEST) - 1)], 13), _ace_low(seen.cards)
    cards = _sorted([*hole, *map(_ace_low, seen.shared)])[:_PLACES]
    ranks, suits, hands = [card >> 2 for card in cards], [card & 3 for card in cards], _hands(len(cards))
    fits: dict[tuple[int, ...], Array] = {}
    best = np.zeros(hole.shape[1:], np.uint8)
    for number, hand in enumerate(hands[1:], 1):
        fit = ranks[hand[-1]] < highest[len(hand) - 1]
        if len(hand) == 2:
            fits[hand] = (ranks[hand[0]] != ranks[hand[1]]) & (suits[hand[0]] != suits[hand[1]])
        elif len(hand) > 2:
            fits[hand] = fits[hand[1:]] & fits[hand[:-1]] & fits[hand[0], hand[-1]]
        np.maximum(best, (fit & fits.get(hand, fit)).view(np.uint8) * number, out=best)
    places = np.array([sum(1 << place for place in hand) for hand in hands], np.uint16).take(best)
    chosen = (blanked(card, places & 1 << place == 0) for place, card in enumerate(cards))
    return np.asarray(reduce(np.bitwise_or, (hole == card for card in chosen)) & seen.natural)


def _ace_low(cards: Array) -> Array:
    return blanked(cards + 4 - (cards >> 2 == ACE).view(np.uint8) * 52, cards == NO_CARD)


def _sorted(cards: list[Array]) -> list[Array]:
    """For a few cards, swapping whole rows is far quicker than `np.sort`."""
    for end in range(1, len(cards)):
        for i in range(end, 0, -1):
            cards[i - 1], cards[i] = np.minimum(cards[i - 1], cards[i]), np.maximum(cards[i - 1], cards[i])
    return cards
