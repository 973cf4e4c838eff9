"""Both evaluators against the known number of five-card hands of each category."""

from collections import Counter
from itertools import combinations_with_replacement
from math import comb, prod

import numpy as np
import pytest

from game.cards import plain
from game.cards.batch import pools
from game.cards.card import make, read_rank
from game.cards.ranking import HIGH
from game.odds import codes
from game.odds.score import kind_of

# From high card up to five of a kind, by the ranks that are wild.
COUNTS = {
    "": [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40, 0],
    "2": [799_680, 1_225_008, 95_040, 355_080, 62_232, 14_472, 12_672, 31_552, 2_552, 672],
    "39": [469_200, 1_141_920, 71_280, 631_920, 89_400, 26_592, 18_480, 130_552, 11_464, 8_152],
}


@pytest.mark.parametrize("wild_ranks", COUNTS)
def test_the_plain_evaluator_gives_the_five_card_counts(wild_ranks):
    ranks = [read_rank(letter) for letter in wild_ranks]
    wild = [make(rank, suit) for rank in ranks for suit in range(4)]
    counts = [0] * 10
    for wilds in range(min(5, len(wild)) + 1):
        for naturals in combinations_with_replacement(sorted(set(range(13)) - set(ranks)), 5 - wilds):
            held = Counter(naturals)
            ways = prod(comb(4, times) for times in held.values())
            suited = min(4, ways) if len(held) == len(naturals) else 0
            one_suit = [make(rank, 0) for rank in naturals]
            mixed = [make(rank, i % 4) for i, rank in enumerate(naturals)]
            for cards, count in ((one_suit, suited), (mixed, ways - suited)):
                if count:
                    counts[plain.best([[*cards, *wild[:wilds]]], wild).kind] += count * comb(len(wild), wilds)
    assert counts == COUNTS[wild_ranks]


def test_the_batch_evaluator_gives_the_five_card_counts():
    counts = {ranks: np.zeros(10, int) for ranks in COUNTS}
    values = set()
    for numbers in np.array_split(np.arange(comb(52, 5)), 80):
        cards = codes.decode(codes.numbered(52, [5], numbers), np.arange(52, dtype=np.uint8))
        hands = pools.union([pools.bits(card) for card in cards])
        for ranks, count in counts.items():
            named = [np.array([read_rank(letter)], np.uint8) for letter in ranks]
            high = pools.Pool(hands, pools.union([]), pools.WildArrays(named).cards if named else None).value(HIGH)
            count += np.bincount(kind_of(high), minlength=10)
            values.update(() if ranks else np.flatnonzero(np.bincount(high)).tolist())
    assert {ranks: count.tolist() for ranks, count in counts.items()} == COUNTS
    assert len(values) == 7_462
