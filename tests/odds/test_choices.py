from dataclasses import replace

import numpy as np
import pytest

from game import load, odds
from game.cards.card import read, read_partial, write
from game.odds import choices
from game.odds.sampler import deals
from game.odds.situation import Situation
from game.rules.model import Buy, Exchange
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
