"""Each hand's share of the pot, over the deals that fit what is known. docs/speed.md says what is assumed."""

from collections.abc import Collection, Sequence

import numpy as np

from game.ai.deal import counted, sampled
from game.ai.deal_spot import Partial, Spot, unknown_size
from game.ai.score import halves
from game.cards.batch import Array
from game.cards.card import Card, read, read_partial, require_distinct
from game.errors import whole
from game.play import given
from game.rules.model import Rules

SAMPLES = 100_000
MAX_SAMPLES = 1_000_000_000


def odds(
    rules: Rules,
    hands: Sequence[str | None],
    table: str = "",
    samples: int = SAMPLES,
    seed: int | None = None,
    *,
    gone: str = "",
) -> list[float]:
    """Each hand's share of the pot if all stay to the showdown. The shares add up to 1.

    A hand is listed whole, or is None. "??" is an unknown card, and the table's last unknowns may be left out.
    `gone` lists cards that are out of play. Where no more deals remain than `samples`, every one is counted.
    """
    given.check_rules(rules)
    texts = given.check_list(hands, "hands")
    given.check_players(rules, len(texts))
    samples = whole(samples, "The number of samples", 1, MAX_SAMPLES)
    seed = given.check_seed(seed)
    shared, out = given.read_table(rules, table), read(gone)
    listed = {seat: read_partial(text) for seat, text in enumerate(texts) if text is not None}
    for seat, hole in listed.items():
        given.check_hole(rules, hole, seat + 1, rules.final_hole[0], rules.most_hole)
    cards = [*shared, *out, *(card for hole in listed.values() for card in hole)]
    require_distinct(cards)

    room = (52 - len(cards)) // max(1, len(texts) - len(listed))
    unknown = [None] * unknown_size(rules, list(listed.values()), shared, room)
    holes = [listed.get(seat, unknown) for seat in range(len(texts))]
    rng = np.random.default_rng(None if seed is None else [int(seed < 0), abs(seed)])
    return [float(share) for share in shares(rules, holes, shared, out, samples, rng)]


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
