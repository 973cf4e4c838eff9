"""Both evaluators against the known number of hands of each category."""

from collections import Counter
from itertools import combinations_with_replacement
from math import comb, prod

import numpy as np
import pytest

from game import load
from game.cards import plain
from game.cards.batch import pools
from game.cards.card import make, read_rank
from game.cards.ranking import HIGH
from game.odds import codes
from game.odds.score import kind_of, score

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


def every_score(name, deck, count, held=()):
    cards = codes.decode(codes.numbered(len(deck), [count], np.arange(comb(len(deck), count))), np.uint8(deck))
    return score(load(name), np.vstack([cards, *(np.full_like(cards[0], card) for card in held)]).T, np.zeros(0))[0]


@pytest.mark.parametrize(
    ("house_rule", "counts"),
    [
        ("joker", [1_302_540, 1_268_088, 123_552, 137_280, 20_532, 7_804, 6_552, 3_120, 204, 13]),
        ("bug", [1_418_964, 1_215_024, 138_600, 63_360, 20_532, 7_804, 4_368, 828, 204, 1]),
    ],
)
def test_the_counts_of_a_deck_of_53(house_rule, counts):
    name = f"five-card-draw+{house_rule}"
    with_it = np.bincount(kind_of(every_score(name, range(52), 4, load(name).jokers)), minlength=10)
    assert (with_it + COUNTS[""]).tolist() == counts


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("guts", [1_248, 78]),
        ("monte-carlo", [16_440, 3_744, 0, 52, 720, 1_096, 0, 0, 48]),
        ("short-deck-holdem", [122_400, 193_536, 36_288, 16_128, 6_120, 480, 1_728, 288, 24]),
    ],
)
def test_the_counts_of_other_high_hands(name, counts):
    rules = load(name)
    deck, size = np.uint8(rules.deck), rules.ranking.size
    cards = codes.decode(codes.numbered(len(deck), [size], np.arange(comb(len(deck), size))), deck).T
    scores = score(rules, cards, np.full(rules.table, -1))[0]
    assert np.bincount(kind_of(scores, rules.ranking)).tolist() == counts


def test_the_counts_of_badugis():
    _, counts = np.unique(every_score("badugi", range(52), 4), return_counts=True)
    assert (len(counts), counts[-715:].sum(), counts[-1]) == (1_092, 17_160, 24)


def test_the_counts_of_the_best_deuce_to_seven_lows():
    """Four sevens and fourteen eights, each in all the mixes of suits but four."""
    _, counts = np.unique(every_score("single-draw", range(28), 5), return_counts=True)
    assert counts[-18:].tolist() == [1_020] * 18 != counts[-19:-1].tolist()
