"""The card to show where each player's lowest hidden rank is wild."""

import numpy as np

from game.cards.batch.pools import NO_CARD, Array
from game.cards.card import ACE, DECK
from game.odds.choices.seen import Seen, times
from game.odds.stub import blanked

_MATCHED, _STAYS = 64, 128  # added to a card's place, which is below 64


def shown(seen: Seen, hidden: Array, prized: Array, *, ace_low: bool) -> Array:
    """The lowest, if the next makes more wilds. Otherwise it stays down, and after it pairs and low cards do.

    `seen` takes no card for wild. A joker or a `prized` card stays down too.
    """
    hole, jokers = seen.hole, seen.hole >= len(DECK)
    place = hole + 4 - (hole >> 2 == ACE).view(np.uint8) * 52 if ace_low else hole
    order = blanked(place, ~hidden | jokers)
    lowest = order == order.min(axis=0)
    following = order == blanked(order, lowest).min(axis=0)
    matches = times(seen.matches, order != NO_CARD)
    moves = times(matches, following).max(axis=0) > times(matches, lowest).max(axis=0)
    worth = 62 - place | (matches > 1).view(np.uint8) * _MATCHED | (lowest | jokers | prized).view(np.uint8) * _STAYS
    worth = times(blanked(worth, ~hidden), ~(lowest & moves))
    return np.asarray((worth == worth.min(axis=0)) & hidden)
