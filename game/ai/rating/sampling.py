"""Drawing rows of cards, and drawing among weighted rows."""

from collections.abc import Collection
from itertools import combinations
from math import comb

import numpy as np

from game.cards.batch import pools
from game.cards.batch.tables import Array
from game.cards.card import Card
from game.rules.model import Rules


def card_sets(cards: Array) -> Array:
    """Each row of cards as a set of bits."""
    return np.asarray(np.bitwise_or.reduce(pools.bits(cards.astype(np.uint8)), axis=-1))


def free_of(cards: Array, others: Collection[Card]) -> Array:
    """Which rows have none of the other cards."""
    return np.asarray(card_sets(cards) & card_sets(np.array(list(others), np.int8)) == 0)


def joined(cards: Array, more: Collection[Card]) -> Array:
    """Every row with these cards after its own."""
    return np.hstack([cards, np.tile(np.array(list(more), np.int8), (len(cards), 1))])


def unseen_cards(rules: Rules, seen: Collection[Card]) -> Array:
    return np.array([card for card in rules.deck if card not in seen], np.int8)


def first_cards(unseen: Array, size: int, count: int, rng: np.random.Generator) -> Array:
    """Every holding of this size, or if there are many more than `count`, that many cut from whole shuffles."""
    if comb(len(unseen), size) <= 1.2 * count:
        every = list(combinations(unseen.tolist(), size))
        return np.array(every, np.int8).reshape(len(every), size)
    each = len(unseen) // size
    decks = rng.permuted(np.tile(unseen, (-(-count // each), 1)), axis=1)
    return decks[:, : each * size].reshape(-1, size)[:count]


def fresh_cards(cards: Array, unseen: Array, count: int, rng: np.random.Generator) -> Array:
    """So many more cards for each holding, none of which it has, or -1 where there are too few."""
    keys = rng.random((len(cards), len(unseen)), np.float32)
    keys += card_sets(cards)[:, None] & card_sets(unseen[:, None]) != 0
    order = np.argsort(keys, axis=1)[:, :count]
    drawn = np.where(np.take_along_axis(keys, order, axis=1) < 1, unseen[order], -1).astype(np.int8)
    return np.pad(drawn, ((0, 0), (0, count - drawn.shape[1])), constant_values=-1)


def resampled(weights: Array, count: int, rng: np.random.Generator) -> Array:
    """So many rows, in order, each about as often as its weight says."""
    ends = np.cumsum(weights + 1e-20, dtype=np.float64)
    return np.asarray(ends.searchsorted((np.arange(count) + rng.random()) / count * ends[-1]).clip(max=len(ends) - 1))


def thinned(weights: Array, most: int, rng: np.random.Generator) -> tuple[Array, Array]:
    """At most so many rows, with weights that stand for them all. Both sets of weights add up to 1."""
    if len(weights) <= most:
        return np.arange(len(weights)), weights
    kept, times = np.unique(resampled(weights, most, rng), return_counts=True)
    return kept, times / most
