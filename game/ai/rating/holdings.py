"""A sample of the hidden cards that a seat may hold, followed through every card that it takes, gives up or shows.

After each change the sample is drawn afresh from the holdings that fit it. Each row knows its parent, so that what
each round says of a holding adds up.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import comb
from typing import NamedTuple

import numpy as np

from game.ai.rating import showing
from game.ai.rating.history import Change
from game.ai.rating.sampling import first_cards, free_of, fresh_cards, joined, resampled, unseen_cards
from game.cards.batch.tables import Array
from game.odds import choices
from game.odds.score import Partial
from game.rules.model import Rules
from game.rules.steps import Exchange, Give, cards_gained
from game.rules.wilds import NONE_UP, UpCards
from game.spans import for_a_game

# The weight of a holding that would have drawn as many cards, one more or fewer, or else.
# Players agree less on what a card is worth buying than on what to keep.
_OTHER_DRAW = {False: np.array([1.0, 0.05, 0.003], np.float32), True: np.array([1.0, 0.2, 0.05], np.float32)}
_POOL = 12  # times the holdings wanted, from which a draw game's are picked


class Holdings(NamedTuple):
    cards: Array  # by holding, with -1 for no card
    fit: Array  # each one's weight, but for the betting
    parents: Array  # each one's row in the sample before the last change


def without(cards: Array, leaving: Array, count: int) -> Array:
    """Each row less the `count` cards with the greatest `leaving`."""
    kept = np.argsort(np.where(cards < 0, 9, leaving), axis=1, kind="stable")[:, : max(cards.shape[1] - count, 0)]
    return np.take_along_axis(cards, kept, axis=1)


def worst(rules: Rules, step: int, cards: Array, count: int, table: Partial, up: UpCards = NONE_UP) -> Array:
    """Which cards each holding would give up at this step, if it is to be so many."""
    if not count or count >= cards.shape[1]:
        return np.full(cards.shape, bool(count))
    if isinstance(rules.steps[step], Give):
        return choices.chosen(rules, step, cards, table, up)
    least = choices.worst(rules, cards, table, count, step, up)
    if not isinstance(rules.steps[step], Exchange):
        return least
    usual = choices.chosen(rules, step, cards, table, up)
    return np.where(usual.sum(axis=1, keepdims=True) == count, usual, least)


@for_a_game
@lru_cache(maxsize=256)
def holdings(rules: Rules, changes: Sequence[Change], count: int) -> Holdings:
    """The first change is the deal. The same changes always give the same sample, of about `count` holdings."""
    last, rng = changes[-1], np.random.default_rng([len(changes), *sorted(changes[-1].seen)])
    unseen = unseen_cards(rules, {*last.seen, *last.lost, *last.received})
    if len(changes) == 1:
        return _dealt(rules, last, unseen, count, rng)
    cards, fit, _ = holdings(rules, changes[:-1], count)
    likely = free_of(cards, {*last.seen.difference(last.shown), *last.received}).astype(np.float32)
    if last.shown:
        cards, parents = showing.rest_of(rules, changes, cards, fit * likely + 1e-12, unseen, rng)
        return Holdings(cards, np.ones(len(cards), np.float32), parents)
    if last.step is not None and isinstance(step := rules.steps[last.step], Exchange) and cards.shape[1]:
        off = np.abs(choices.chosen(rules, last.step, cards, last.table, last.up).sum(axis=1) - last.dropped)
        likely *= _OTHER_DRAW[step.fee > 0][np.minimum(off, 2)]
    # Rows that were picked more often than they are dealt stay so, since the betting favours them.
    chance = likely * np.sqrt(fit)
    parents = resampled(chance, len(cards), rng)
    cards, fit = cards[parents], np.sqrt(fit[parents])
    new = fresh_cards(cards, unseen, last.taken, rng)
    if last.step is not None:
        leaving = worst(rules, last.step, cards, last.dropped, last.table, last.up) + 2 * np.isin(cards, last.lost)
        cards = without(cards, leaving, last.dropped)
    return Holdings(joined(np.hstack([cards, new]), last.received), fit / fit.mean(), parents)


def _dealt(rules: Rules, deal: Change, unseen: Array, count: int, rng: np.random.Generator) -> Holdings:
    moves = next((i for i, step in enumerate(rules.steps) if i and cards_gained(step)), 0)
    if rules.table or not isinstance(rules.steps[moves], Exchange) or comb(len(unseen), deal.taken) < _POOL * count:
        cards = first_cards(unseen, deal.taken, count, rng)
        # Where there are few, each has several rows, so that it can draw different cards.
        cards = np.tile(cards, (max(1, count // len(cards)) if moves or rules.most_extra else 1, 1))
        return Holdings(cards, np.ones(len(cards), np.float32), np.arange(len(cards)))
    # The hands that draw few cards are rare and matter most, so they get more rows, of less weight each.
    pool = first_cards(unseen, deal.taken, _POOL * count, rng)
    draws = choices.chosen(rules, moves, pool, deal.table).sum(axis=1)
    common = np.maximum(np.bincount(draws)[draws], count / 2) ** 0.6
    rows = resampled(1 / common, count, rng)
    return Holdings(pool[rows], (common[rows] / common[rows].mean()).astype(np.float32), np.arange(count))


def ancestors(rules: Rules, changes: Sequence[Change], earlier: int, count: int) -> Array:
    """Each holding's row in the sample as it was after the first so many changes."""
    rows = np.arange(len(holdings(rules, changes, count).cards))
    for end in range(len(changes), earlier, -1):
        rows = holdings(rules, changes[:end], count).parents[rows]
    return rows
