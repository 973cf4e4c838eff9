"""Each hand's share of the pot, over the deals that fit what is known. docs/odds.md says what is assumed."""

from collections.abc import Sequence

import numpy as np

from game.cards.batch import pools
from game.cards.batch.pools import Array
from game.cards.card import Card
from game.odds.picks import PickBasis
from game.odds.playout import Playout, UpCard, progress_at
from game.odds.sampler import counted, sampled
from game.odds.score import by_part, pot_shares
from game.odds.situation import Situation
from game.odds.triggers import effects
from game.odds.wilds import UpArrays
from game.rules.model import Rules
from game.rules.plan import deal_plan


def shares(situation: Situation, samples: int, rng: np.random.Generator) -> Array:
    """`odds` for cards already read and checked."""
    total = np.zeros(len(situation.holes))
    for batch in counted(situation, samples) or sampled(situation, samples, rng):
        total += batch.weight * sum(map(_won, batch.scores(situation)))
    if not total.any():  # every deal is void, and the next favours nobody
        total += 1
    return np.asarray(total / total.sum())


def shares_as_dealt(rules: Rules, deck: Sequence[Card], seats: Sequence[int]) -> Array:
    """Of the one deal that this deck gives, void or not. Later cards go to the `seats` in the order given."""
    plan, cards = deal_plan(rules, len(seats)), np.array(deck, np.uint8)[:, None]
    played = played_out(rules, cards, seats)
    basis = PickBasis(plan.dealt(deck, None), len(seats) - 1)
    return pot_shares(np.array(by_part(rules, played.hole, played.table[:, None], basis=basis, up=played.up)))[:, 0]


def played_out(rules: Rules, cards: Array, seats: Sequence[int]) -> Playout:
    """Whole decks, as (place, deal), dealt to the end."""
    plan = deal_plan(rules, len(seats))
    hole, table = np.stack([cards[plan.places(seat)] for seat in seats], axis=1), cards[plan.places(None)]
    extras = effects(rules, table, range(rules.table)).extras
    shown = hole[rules.first_deal.down :].copy()
    up = UpArrays(pools.card_set(shown.reshape(-1, cards.shape[1])))
    came_up = [UpCard(card, seat) for seat in range(len(seats)) for card in shown[:, seat]]
    start = [progress_at(rules, 0)] * len(seats)
    return Playout(rules, hole, table, cards[plan.first_cards :], extras, start, up, came_up)


def _won(values: Array) -> Array:
    """How many pots each seat takes, given (seat, deal). Ties are few, so only they pay for fractions."""
    best = values == values.max(axis=0)
    winners = best.view(np.uint8).sum(axis=0, dtype=np.uint8)
    tied = np.flatnonzero(winners > 1)
    given_up = (best.take(tied, axis=1) * (1 - 1 / winners.take(tied))).sum(axis=1)
    return np.asarray([np.count_nonzero(seat) for seat in best] - given_up)
