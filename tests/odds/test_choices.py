from dataclasses import replace

import numpy as np
import pytest

from game import load, odds
from game.cards.card import read, read_partial, write
from game.odds import choices
from game.odds.sampler import deals
from game.odds.situation import Situation
from game.rules.steps import Buy, Discard, Exchange, Give, Show
from game.rules.wilds import UpCards
from tests.support.picks import picked_line
from tests.support.variety import homemade

DRAW = homemade(hole=5, table="1", play=["bet", "exchange 5", "turn 1"])
SPIT, TWO_STEP = load("spit-in-the-ocean+draw"), load("texas-two-step")
ELEVATOR, SHAFT = load("elevator+high-low"), "As 9c 5s 4c Kc Qs 6c"


def lying(rules, table):
    return [*read_partial(table), *[None] * rules.table][: rules.table]


def test_a_hand_is_worth_the_low_that_it_will_pick():
    assert odds(ELEVATOR, ["5c 2d 5h 9d", "5d 7d 3d Tc"], SHAFT) == [0.5, 0.5]
    assert [picked_line(ELEVATOR, read("5c 2d 5h 9d"), read(SHAFT), rivals) for rivals in (1, 5)] == [0, 0]


def test_a_great_high_is_picked_over_a_poor_low():
    assert picked_line(ELEVATOR, read("Kd Kh Ks 8d"), read(SHAFT), 1) == 1


@pytest.mark.parametrize(
    ("rules", "step", "hole", "table", "thrown"),
    [
        (DRAW, Exchange(5, 0), "9c 9d Kh 4s 2c", "", "Kh 4s 2c"),
        (DRAW, Exchange(2, 0), "9c 9d Kh 4s 2c", "", "4s 2c"),
        (DRAW, Exchange(5, 0), "9c 9d 4h 4s Ac", "", "Ac"),
        (DRAW, Exchange(5, 0), "9c Jc 4c 2c Ad", "", "Ad"),
        (DRAW, Exchange(5, 0), "5c 6d 7h 8s Tc", "", "Tc"),
        (DRAW, Exchange(5, 0), "5c 6d 7h 8s 9c", "", ""),
        (DRAW, Exchange(5, 0), "Ac 9d 7h 4s 2c", "", "9d 7h 4s 2c"),
        (SPIT, Exchange(4, 0), "7c Kd 9h 2s", "7d", "9h 2s"),
        (SPIT, Exchange(4, 0), "7c Kd Qh Js", "7d", ""),
        (TWO_STEP, Exchange(2, 1), "7c 2d", "Ks Jh 4c", "7c 2d"),
        (TWO_STEP, Exchange(2, 1), "Ac 2d", "Ks 9h 7c", "2d"),
        (TWO_STEP, Exchange(2, 1), "Kc 2d", "Ks Jh 4c", ""),
        (TWO_STEP, Exchange(2, 1), "7s 2d", "Ks Js 4s", ""),
        (TWO_STEP, Exchange(2, 3), "7s 2d", "Ks Js 4s 9d Qh", "2d"),
        (TWO_STEP, Exchange(2, 50), "7c 2d", "Ks Jh 4c", ""),
    ],
)
def test_an_exchange_keeps_what_works_and_pays_only_for_a_poor_hand(rules, step, hole, table, thrown):
    rules, holdings = replace(rules, steps=(*rules.steps, step)), np.array([read(hole)])
    assert (
        write(holdings[choices.chosen(rules, len(rules.steps) - 1, holdings, lying(rules, table))].tolist()) == thrown
    )


def test_the_worst_cards_are_those_that_do_nothing():
    holdings = np.array([[*read("9c 9d Kh 4s 2c")], [*read("Ac 3d Ah 8s"), -1]])
    assert write(holdings[choices.worst(DRAW, holdings, [None], 2)].tolist()) == "4s 2c 3d 8s"


def test_a_card_is_bought_for_a_draw_and_not_for_a_made_or_hopeless_hand():
    rules, holdings = (
        load("triple-flop-holdem+buy-card"),
        np.array([read(h) for h in ("Ah 3h", "Ks 8d", "Ac 3d", "Qc Ts")]),
    )
    assert choices.buys(rules, Buy(2), holdings, read("Kh 8h 2c 2d Js 9d")).tolist() == [True, True, False, False]


def test_odds_stand_just_after_the_last_card_turned_and_are_final_on_a_full_table():
    hands, holdem = ["7c 2d", "Kc Qd"], load("texas-holdem")
    assert odds(TWO_STEP, hands, "Ks 9h 4c 3d", seed=1)[0] > 0.02 > odds(holdem, hands, "Ks 9h 4c 3d")[0]
    assert odds(TWO_STEP, hands, "Ks 9h 4c 3d Jh") == [0, 1]


def test_a_choice_does_not_look_at_a_card_that_is_listed_but_not_yet_turned():
    situation = Situation(DRAW, [read("9c Jc 4c 2c Ad"), [None] * 5], read("As"), steps=[1, 1])
    (sample,) = deals(situation, 200, np.random.default_rng(1))
    assert not (sample.holes[0] == read("Ad")[0]).any()


def test_at_a_full_table_every_seat_draws_from_the_earlier_discards():
    (sample,) = deals(Situation(SPIT, [*[[None] * 4] * 11, read("2c 7d 9h Qs")], [None]), 500, np.random.default_rng(1))
    assert all(len(set(cards)) == 49 for cards in np.hstack([*sample.holes, sample.tables]).tolist())
    assert (sample.holes[-1] != read("2c 7d 9h Qs")).any(axis=1).mean() > 0.9


def named(name, hole, *, table="", up="", nth=0):
    """The cards chosen at the game's nth step that asks for some."""
    rules, holdings = load(name) if isinstance(name, str) else name, np.array([read(hole)])
    step = [i for i, each in enumerate(rules.steps) if isinstance(each, Discard | Exchange | Give | Show)][nth]
    shown = UpCards(tuple(read(up)), frozenset(read(up)))
    return write(holdings[choices.chosen(rules, step, holdings, lying(rules, table), shown)].tolist())


@pytest.mark.parametrize(
    ("name", "nth", "hole", "thrown"),
    [
        ("five-card-draw", 0, "5c 6d 8h 9s Kc", "5c 6d 8h 9s"),  # no inside straight
        ("five-card-draw", 0, "5c 6c 7c 8c 8d", "8d"),
        ("five-card-draw", 0, "5c 6c Jc 8c 8d", "5c 6c Jc"),
        ("five-card-draw+joker", 0, "Jk Ad 9c 6h 2s", "9c 6h 2s"),
        ("five-card-draw+joker", 0, "Jk Ad 9d 6d 2d", ""),
        ("single-draw", 0, "Js 8d 6c 4h 2s", ""),
        ("single-draw", 0, "Ks 8d 6c 4h 2s", "Ks"),
        ("single-draw", 0, "As 5d 4c 3h 2s", "As"),
        ("single-draw", 0, "7s 6d 5c 4h 3s", "6d"),
        ("single-draw", 0, "8s 6s 4s 3s 2s", "8s"),
        ("single-draw", 0, "7s 7d 4s 3s 2s", "7s"),  # and no flush can come
        ("triple-draw", 0, "Ts 7d 4c 3h 2s", "Ts"),
        ("triple-draw", 2, "Ts 7d 4c 3h 2s", ""),
        ("triple-draw", 2, "Js 7d 4c 3h 2s", "Js"),
        ("triple-draw", 0, "Qs Td 7c 3h 2s", "Qs Td"),
        ("triple-draw", 0, "8s 6d 4c 3h 2s", ""),
        ("california-lowball", 0, "5s 4s 3s 2s As", ""),
        ("california-lowball", 0, "Jk Kd 6c 3h As", "Kd"),
        ("california-lowball+six-four-low", 0, "5s 4d 3s 2s As", "5s"),
        ("badugi", 0, "Ks 4d 3c 2h", ""),
        ("badugi", 0, "Ac As 2c 5h", "Ac"),
        ("badugi", 0, "As 2h Jd 9s", "Jd 9s"),
        ("badugi", 2, "As 2h Jd 9s", "9s"),
        ("anaconda", 0, "Ks Kd Kh 9c 7d 4s 2c", "7d 4s 2c"),
        ("anaconda", 0, "As 2d 4h 6c 9d 9s Kc", "9d 9s Kc"),
        ("anaconda", 3, "9s 9d Th Jc Qd Ks 2c", "9s 2c"),
        ("anaconda", 3, "Qs Qd 4h 4c 4d As Kc", "As Kc"),
        ("anaconda", 3, "8s 7d 6h 5c 4d 3s Kc", "8s Kc"),  # a straight that is a good low too
        ("anaconda", 4, "8s 6d 4h 3c 2d", "2d"),
        ("anaconda", 4, "Qs Qd Qh 9c 2d", "2d"),
        ("roll-your-own", 0, "3c 8d Ks", "Ks"),
        ("roll-your-own", 0, "2c 6d 6s", "2c"),  # which makes both sixes wild
        ("roll-your-own", 0, "4c 4d Ks", "Ks"),
    ],
)
def test_a_sound_player_chooses(name, nth, hole, thrown):
    assert named(name, hole, nth=nth) == thrown


def test_a_card_is_shown_so_that_the_wild_matches_one_already_up():
    assert named("roll-your-own", "3c 7d Ks 7h", up="7h", nth=1) == "3c"


@pytest.mark.parametrize(
    ("hole", "table", "thrown"),
    [
        ("9c 9d Kh 4s 2c", "Kd 7s 3h", "4s 2c"),
        ("Ah 8h 5h Tc 2d", "Kh 7h 3s", "5h Tc 2d"),  # only two hearts can play
        ("9c 8d 2h 3s Qc", "7d 6s 5c", "2h 3s"),
        ("9c Jc 4c 2c Ad", "Kd 7s 3h", "Ad"),
    ],
)
def test_a_draw_for_two_hands_keeps_what_works_for_either(hole, table, thrown):
    assert named("dramaha", hole, table=table) == thrown


def test_a_card_that_may_win_the_hidden_half_is_neither_shown_nor_given():
    pot = [{"ranking": "high"}, {"hidden": "highest spade"}]
    rules = homemade(hole=5, play=["give 3", "show 3", "bet"], pot=pot)
    assert [named(rules, "Qs 9c 9d Kh Ad", nth=nth).count("Qs") for nth in (0, 1)] == [0, 0]


def test_only_hidden_cards_are_given():
    rules = homemade(hole=5, face_up=1, play=["give 1", "bet"])
    assert named(rules, "Ac Ad Kh 9s 2c", up="2c") == "9s"
