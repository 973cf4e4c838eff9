from types import SimpleNamespace

import msgspec
import pytest

import game
from game.ai.mind import Mind
from game.cards.card import read, write
from game.hand.dealer import Dealer
from game.learn.recap import Recap
from game.learn.review import Review
from tests.support.tables import deal, until_last_card
from tests.support.twins import RULES_TO_COME, twins


def dealt(name, hands, table, actions=()):
    hand = game.Hand(game.load(name), [500] * len(hands), game.Stakes(ante=5), seed=1, hands=hands, table=table)
    for action in actions:
        hand.act(action)
    while hand.actor is not None:
        hand.act("check" if "check" in hand.legal.verbs else hand.legal.choices[-1])
    return hand._dealer


def reviewed(dealer, seat, **changes):
    review = Review(dealer.rules, msgspec.structs.replace(dealer.setup, **changes), dealer.actions, seat)
    progress = list(review.work())
    assert progress == sorted(progress)
    assert review.done
    assert [sum(shares) for shares in review.shares] == pytest.approx([1] * len(review.stops))
    return review


def test_aces_lead_until_a_king_falls_on_the_river():
    review = reviewed(dealt("texas-holdem", ["As Ad", "Kh Kc"], "2c 7d 9h 3s Kd"), None)
    assert [stop.label for stop in review.stops] == ["Deal", "Cards 1–3", "Card 4", "Card 5", "End"]
    assert [shares[0] for shares in review.shares] == pytest.approx([0.81, 0.916, 42 / 44, 0, 0], abs=0.02)
    assert review.decisions == []


def test_a_folded_hand_stays_face_up_with_no_share():
    review = reviewed(dealt("texas-holdem", ["As Ad", "Kh Kc", "7c 7h"], "2c 7d 9h", ["bet 10", "call", "fold"]), 2)
    flop = review.stops[1]
    assert write(flop.holes[2]) == "7c 7h"
    assert flop.hands(2)[0].category == "three of a kind"
    assert review.shares[0][2] > 0 == review.shares[1][2]


def test_a_decision_is_judged_on_what_could_be_known():
    actions = ["check", "bet 10", "fold"]
    lucky = reviewed(dealt("texas-holdem", ["As Ad", "Kh Kc"], "Kd Ks 2c", actions), 0)
    unlucky = reviewed(dealt("texas-holdem", ["As Ad", "7h 2c"], "Ac Ah 3c", actions), 0)
    assert lucky.decisions == unlucky.decisions
    assert (lucky.decisions[-1].played, lucky.decisions[-1].grade) == ("Fold", "worse")
    assert lucky.shares[-1] == (0, 1)


@pytest.mark.parametrize("rule", RULES_TO_COME)
def test_a_mistake_is_priced_with_what_the_cards_to_come_set_off(rule, tmp_path):
    def call_over_fold(hand):
        costs = []
        for action in ("fold", "call"):
            dealer = Dealer(hand._dealer.rules, hand._dealer.setup, [*hand._dealer.actions, action])
            costs.append(reviewed(dealer, 1).decisions[-1].cost)
        return costs[0] - costs[1]

    with_rule, without = map(call_over_fold, twins(rule, tmp_path))
    assert (with_rule - without) / RULES_TO_COME[rule].gain > 1


def test_a_raise_of_a_size_that_the_coach_did_not_weigh_has_its_own_price():
    def cost(to):
        hand = deal("texas-holdem", hands=["Ac 9c", "Jc 2d"], table="Ks 9d 6c 3h Jd", limit="no-limit")
        until_last_card(hand)
        for action in ("check", f"raise {to}", "fold"):
            hand.act(action)
        return reviewed(hand._dealer, 1).decisions[-1].cost

    assert cost(15) < 3 < 10 < cost(600)  # over half of the pot of 20


def test_the_graph_counts_the_row_that_a_hand_will_pick():
    review = reviewed(dealt("elevator+high-low", ["5c 2d 5h 9d", "5d 7d 3d Tc"], "As 9c 5s 4c Kc Qs 6c"), None)
    assert review.shares[-2] == (0.5, 0.5)


def test_a_redeal_starts_the_graph_again():
    review = reviewed(dealt("out-at-home", ["As Ad Ah", "Kh 7c 2d"], "5c 6d 8h Qs"), None)
    assert [stop.label for stop in review.stops[:6]] == ["Deal", "1st", "2nd", "3rd", "Home", "Redeal"]
    assert review.shares[4] == (0.5, 0.5)
    assert write(review.stops[4].holes[0]) == "As Ad Ah" != write(review.stops[5].holes[0])


def test_cards_that_nobody_recorded_are_never_shown_or_judged():
    dealer = dealt("texas-holdem", ["7s 2d", "As Ad"], "", ["bet 10", "fold"])
    review = reviewed(dealer, 1, unknown=tuple(read("As Ad")))
    assert {stop.holes[1] for stop in review.stops} == {(None, None)}
    assert review.shares[0][0] == pytest.approx(0.346, abs=0.02)  # against any two cards, not against aces
    assert review.decisions == []


@pytest.mark.parametrize(
    "name", ["pineapple", "texas-two-step", "elevator+high-low", "bush-league", "out-at-home+pay-for-wilds"]
)
def test_a_full_table_is_reviewed_to_the_winners_of_the_pot(name):
    dealer = dealt(name, [None] * game.load(name).seats, "4c 4d")
    review = reviewed(dealer, None)
    winners = {seat for award in dealer.state.awards if award.pot == 0 for seat in award.winners}
    assert {seat for seat, share in enumerate(review.shares[-1]) if share} == winners


@pytest.mark.parametrize(
    ("grades", "words"),
    [
        ("same close", "both of your decisions"),
        ("same same same", "all 3 of your decisions"),
        ("same worse", "1 of your 2 decisions"),
        ("worse worse", "none of your 2 decisions"),
    ],
)
def test_the_summary_counts_the_decisions_that_were_no_worse(grades, words):
    review = SimpleNamespace(decisions=[SimpleNamespace(grade=grade) for grade in grades.split()])
    assert Review.summary.fget(review) == f"The coach is content with {words}."


@pytest.mark.parametrize(
    ("name", "draws"), [("single-draw", ["Draw"]), ("triple-draw", ["1st draw", "2nd draw", "3rd draw"])]
)
def test_draws_are_numbered_where_there_are_several(name, draws):
    dealer = dealt(name, ["As Ad Kh Kc Qs", "2c 3d 4h 5s 7c"], None)
    review = Review(dealer.rules, dealer.setup, dealer.actions, None)
    assert [stop.label for stop in review.stops] == ["Deal", *draws, "End"]


def test_the_recap_names_a_draw_for_itself_and_a_bet_for_the_draw_before():
    dealer = dealt("triple-draw", ["As Ad Kh Kc Qs", "2c 3d 4h 5s 7c"], None)
    recap = Recap(dealer, dealer.view(0), Mind(level="expert", seed=0))
    graded = [recap.step() for _ in range(7)][-1].graded
    assert [each.when for each in graded] == ["Deal", *(f"{nth} draw" for nth in ("1st", "2nd", "3rd") for _ in "ab")]
