"""A sample of the hidden cards that a seat may hold, followed through every card that it takes or gives up.

Row by row the sample stays the same holding, so that what each round says of it adds up.
"""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import combinations
from math import comb
from typing import NamedTuple

import numpy as np

from game.cards.batch import pools
from game.cards.batch.tables import Array
from game.cards.card import Card
from game.odds import choices
from game.odds.score import Partial
from game.rules.model import Rules

_OTHER_DRAW = (
    1.0,
    0.2,
    0.05,
)  # the weight of a holding that would have drawn as many cards, one more or fewer, or else


class Change(NamedTuple):
    """What everyone saw happen to a seat's hidden cards."""

    table: tuple[Card | None, ...]
    seen: frozenset[Card]  # by everyone, by then
    dropped: int = 0
    taken: int = 0
    exchange: int | None = None  # its step


class Holdings(NamedTuple):
    cards: Array  # by holding, with -1 for no card
    fit: Array  # how likely each is to have drawn as the seat did


def card_sets(cards: Array) -> Array:
    """Each row of cards as a set of bits."""
    return np.asarray(np.bitwise_or.reduce(pools.bits(cards.astype(np.uint8)), axis=-1))


def free_of(cards: Array, others: Collection[Card]) -> Array:
    """Which rows have none of the other cards."""
    return np.asarray(card_sets(cards) & card_sets(np.array(list(others), np.int8)) == 0)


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


def without_worst(rules: Rules, cards: Array, count: int, table: Partial) -> Array:
    gone = choices.worst(rules, cards, table, count) if count else np.zeros(cards.shape, np.bool_)
    kept = np.argsort(gone | (cards < 0), axis=1, kind="stable")[:, : max(cards.shape[1] - count, 0)]
    return np.take_along_axis(cards, kept, axis=1)


@lru_cache(maxsize=64)
def holdings(rules: Rules, changes: Sequence[Change], count: int) -> Holdings:
    """The first change is the deal. The same changes always give the same sample, of about `count` holdings."""
    last, rng = changes[-1], np.random.default_rng([len(changes), *sorted(changes[-1].seen)])
    unseen = unseen_cards(rules, last.seen)
    if len(changes) == 1:
        cards = first_cards(unseen, last.taken, count, rng)
        # Where there are few, each has several rows, so that it can draw different cards.
        cards = np.tile(cards, (max(1, count // len(cards)) if rules.holes_change(1) else 1, 1))
        return Holdings(cards, np.ones(len(cards), np.float32))
    cards, fit = holdings(rules, changes[:-1], count)
    if last.exchange and cards.shape[1]:
        off = np.abs(choices.chosen(rules, last.exchange, cards, last.table).sum(axis=1) - last.dropped)
        fit = fit * np.array(_OTHER_DRAW, np.float32)[np.minimum(off, 2)]
    new = fresh_cards(cards, unseen, last.taken, rng)
    return Holdings(np.hstack([without_worst(rules, cards, last.dropped, last.table), new]), fit)
