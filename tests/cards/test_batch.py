"""The batch evaluator against the plain one, under every ranking."""

import os
from itertools import combinations

import numpy as np
import pytest

from game.cards import plain
from game.cards.batch import pools, splits, tables
from game.cards.card import BUG, DECK, JOKERS
from game.cards.ranking import LeastHand, Ranking

HANDS = int(os.environ.get("WIDOW_HANDS", 150))
RANKINGS = [
    *map(Ranking, ["high", "ace-to-five", "deuce-to-seven", "six-four", "badugi", "two-card", "three-card"]),
    Ranking("short-deck", lowest=4),
    Ranking("short-deck", lowest=5, royal_on_top=True),
    Ranking("high", royal_on_top=True),
]


def awkward_hands(deck, most, rng):
    """Of every size, and mostly from a few ranks, a run of ranks, a suit or the jokers."""
    for row in range(HANDS):
        ranks = rng.random(14) if row % 2 else (np.arange(14) + rng.integers(13)) % 13 / 13
        suits = rng.random(4) * rng.choice([0, 1, 9])
        order = rng.random(len(deck)) / 5 + ranks[deck >> 2] + suits[deck & 3] - (deck > 51) * rng.random()
        yield deck[np.argsort(order)[: rng.integers(most + 1) if row % 4 == 0 else rng.integers(most - 3, most + 1)]]


@pytest.mark.parametrize("ranking", RANKINGS, ids=repr)
@pytest.mark.parametrize("wilds", [(), (*JOKERS, 20, 21, 22, 50), (BUG,), (BUG, 32, 33, 34, 35)], ids=str)
def test_values_are_in_the_order_of_the_plain_keys(ranking, wilds):
    wilds = [card for card in wilds if ranking.id != "badugi" and (card != BUG or ranking.size == 5)]
    deck = np.array(sorted({*DECK[4 * ranking.lowest :], *wilds}))
    hands = [hand.tolist() for hand in awkward_hands(deck, 7, np.random.default_rng(len(wilds)))]
    made = [plain.best(combinations(hand, min(ranking.size, len(hand))), wilds, ranking) for hand in hands]
    cards = np.array([hand + [pools.NO_CARD] * (7 - len(hand)) for hand in hands], np.uint8).T
    hole, table, wild = (pools.CardSet(pools.card_set(each)) for each in (cards[:2], cards[2:], np.uint8([wilds]).T))
    values = pools.Pool(hole, table, wild if wilds else None, bug=BUG in wilds).value(ranking)

    keys = [each.key for each in made]
    assert np.unique(values, return_inverse=True)[1].tolist() == np.unique(keys, return_inverse=True)[1].tolist()
    assert values.max() <= tables.BEST_LOW
    whole = [not ranking.is_low or len(each.cards) == ranking.size for each in made]
    assert tables.kinds(ranking)[values[whole]].tolist() == np.array([each.kind for each in made])[whole].tolist()
    for least in (LeastHand(kind, rank) for kind in ranking.kinds[:3] for rank in (None, 5, 9, 12)):
        assert (values >= tables.least_value(ranking, least)).tolist() == [each.reaches(least) for each in made]


@pytest.mark.parametrize(("count", "used"), [(4, 3), (7, 3), (9, 4), (15, 3), (14, 5)])
def test_a_cover_holds_every_choice(count, used):
    within = {some for five in splits.cover(count, used) for some in combinations(five, used)}
    assert within == set(combinations(range(count), used))
