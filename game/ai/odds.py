"""Each hand's share of the pot, over the deals that fit what is known."""

from collections.abc import Collection, Sequence

import numpy as np

from game.ai.deal import deals
from game.cards.batch import Array
from game.cards.card import Card, read, read_partial
from game.play import given
from game.rules.model import Rules


def odds(
    rules: Rules,
    hands: Sequence[str | None],
    table: str = "",
    samples: int = 100_000,
    seed: int | None = None,
    *,
    gone: str = "",
) -> list[float]:
    holes = [[None] * rules.hole if text is None else read_partial(text) for text in hands]
    rng = np.random.default_rng(seed)
    return [float(x) for x in shares(rules, holes, given.read_table(rules, table), read(gone), samples, rng)]


def shares(
    rules: Rules,
    holes: Sequence[Sequence[Card | None]],
    table: Sequence[Card | None],
    gone: Collection[Card],
    samples: int,
    rng: np.random.Generator,
) -> Array:
    total = np.zeros(len(holes))
    for batch in deals(rules, holes, table, gone, samples, rng):
        high, low = batch.scores
        for half in [high] if low is None else [high, np.where(low.max(axis=0) > 0, low, high)]:
            won = half == half.max(axis=0)
            total += (won / won.sum(axis=0)).sum(axis=1)
    return np.asarray(total / total.sum())
