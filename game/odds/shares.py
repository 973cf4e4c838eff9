"""Each hand's share of the pot, over the deals that fit what is known. docs/speed.md says what is assumed."""

from collections.abc import Collection, Sequence

import numpy as np

from game.cards.batch.pools import Array
from game.cards.card import Card
from game.odds.sampler import counted, sampled
from game.odds.score import halves
from game.odds.spot import Partial, Spot
from game.rules.model import Rules


def shares(
    rules: Rules,
    holes: Sequence[Partial],
    table: Partial,
    gone: Collection[Card],
    samples: int,
    rng: np.random.Generator,
) -> Array:
    """`odds` for cards already read and checked. Each hole is as it is held now, with None for an unknown card."""
    spot = Spot(rules, holes, table, gone)
    total = np.zeros(len(holes))
    for hole, laid, weight in counted(spot, samples) or sampled(spot, samples, rng):
        high, *lows = halves(rules, hole, laid[:, None])
        total += weight * _won(high)
        for low in lows:
            total += weight * _won(low + high * (low.max(axis=0) == 0))
    if not total.any():  # every deal is void, and the next favours nobody
        total += 1
    return np.asarray(total / total.sum())


def _won(values: Array) -> Array:
    """How many pots each seat takes, given (seat, deal). Ties are few, so only they pay for fractions."""
    best = values == values.max(axis=0)
    winners = best.view(np.uint8).sum(axis=0, dtype=np.uint8)
    tied = np.flatnonzero(winners > 1)
    given_up = (best.take(tied, axis=1) * (1 - 1 / winners.take(tied))).sum(axis=1)
    return np.asarray([np.count_nonzero(seat) for seat in best] - given_up)
