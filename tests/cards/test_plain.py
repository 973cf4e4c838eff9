from itertools import combinations, pairwise

import pytest

from game.cards import plain
from game.cards.card import read, write
from game.cards.kinds import HIGH_CARD
from game.cards.ranking import ACE_TO_FIVE, HIGH, LeastHand


def best(cards, wild="", low=False):
    return plain.best(combinations(read(cards), 5), read(wild), ACE_TO_FIVE if low else HIGH)


def test_highs_rank_as_the_rulebook_says():
    rising = [
        "7c 5d 4h 3s 2c",
        "Ac Kd Qh Js 9c",
        "2c 2d 5h 4s 3c",
        "Ac Ad Kh Qs Jc",
        "3c 3d 2h 2s 4c",
        "2c 2d 2h 4s 3c",
        "5c 4d 3h 2s Ac",
        "6c 5d 4h 3s 2c",
        "Ac Kd Qh Js Tc",
        "7c 5c 4c 3c 2c",
        "2c 2d 2h As Ac",
        "3c 3d 3h 2s 2c",
        "2c 2d 2h 2s 3c",
        "5c 4c 3c 2c Ac",
        "Ac Kc Qc Jc Tc",
    ]
    assert all(best(worse).key < best(better).key for worse, better in pairwise(rising))
    assert best(rising[-1]).key < best("2c 2d 2h 2s 9c", wild="9c").key


def test_lows_rank_ace_to_five_with_pairs_against():
    rising = ["Ac Ad Ah As 2c", "Ac Ad 2h 2s 3c", "2c 2d Ah 3s 4c", "Ac Ad 2h 3s 4c", "Kc Qd Jh Ts 9c"]
    rising += ["8c 6d 3h 2s Ac", "8c 5d 4h 3s 2c", "5c 4c 3c 2c Ac"]
    assert all(best(worse, low=True).key < best(better, low=True).key for worse, better in pairwise(rising))


@pytest.mark.parametrize(
    ("cards", "wild", "category", "ranks"),
    [
        ("Qc Kd Ah 2s 3c", "", "high card", "AKQ32"),
        ("Ah 9h 7h 4h 2c", "2c", "flush", "AK974"),
        ("Kc Kd 5h 5s 2c", "2c", "full house", "KKK55"),
        ("9c 8d 7h 2s 2c", "2s 2c", "straight", "JT987"),
        ("9c 8c 2h 2s 2c", "2h 2s 2c", "straight flush", "QJT98"),
        ("4c 2d 2h 2s 2c", "2d 2h 2s 2c", "five of a kind", "44444"),
        ("3c 3d 3h 9s 9c", "3c 3d 3h 9s 9c", "five of a kind", "AAAAA"),
    ],
)
def test_a_wild_card_becomes_what_does_most_good(cards, wild, category, ranks):
    made = best(cards, wild)
    assert (made.category, made.ranks) == (category, ranks)


def test_a_hand_with_wilds_ties_the_same_hand_without():
    assert best("Kc Kd 2h 7s 4c", wild="2h").key == best("Kc Kd Kh 7s 4c").key


def test_it_says_which_five_played_and_what_the_wild_became():
    made = best("4c Kc 9d Kd 2h 7s 3d", wild="2h")
    assert write(made.cards) == "Kc Kd 2h 9d 7s"
    assert made.stands_for() == {read("2h")[0]: 11}


def test_a_wild_in_a_low_is_the_lowest_rank_missing():
    assert best("Ac 2d 4h 8s Kc", wild="Kc", low=True).ranks == "8432A"


@pytest.mark.parametrize(
    ("cards", "qualifies"), [("8c 7d 6h 5s 4c", True), ("9c 4d 3h 2s Ac", False), ("4c 4d 3h 2s Ac", False)]
)
def test_eight_or_better_needs_five_ranks_up_to_eight(cards, qualifies):
    assert best(cards, low=True).reaches(LeastHand(HIGH_CARD, 6)) is qualifies
