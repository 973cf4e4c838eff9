from fractions import Fraction
from math import comb
from random import Random

import pytest

import game
from game.ai.advice import Advice, Reason
from game.cards.card import read
from game.hand.actions import Legal
from game.hand.state import HandState
from game.hand.view import View
from game.learn.coach import words
from game.learn.coach.counsel import counsel, onlooker
from game.learn.coach.outs import outs
from game.learn.coach.wild import candidate
from game.text.figures import percent


def checked_to(name, hands, table, turned, **more):
    """Everybody checks until this many table cards are up."""
    stakes = game.Stakes(ante=5)
    hand = game.Hand(game.load(name), [500] * len(hands), stakes, seed=1, hands=hands, table=table, **more)
    while sum(card is not None for card in hand.view(0).state.table) < turned:
        hand.act("check")
    return hand


def test_threes_hold_unless_one_of_four_twos_is_among_two_cards():
    view = checked_to("cincinnati-liz", ["3h Ks Qd 8c 5c", None], "9d 3c Kh", 3).view(0)
    assert candidate(view.state, 0).holds == Fraction(comb(40, 2), comb(44, 2))
    assert counsel(view).wild == "Threes stay wild: 82% chance"


def test_a_candidate_is_safe_when_the_player_holds_every_lower_card():
    view = checked_to("cincinnati-liz", ["2h 2s 2d 2c 5c", None], "3c", 1).view(0)
    assert counsel(view).wild == "Threes stay wild: 100% chance"


def test_a_low_ace_is_a_threat_only_where_the_ace_counts_low():
    hands = ["Kh Ks Qd 8c 5c", None]
    assert candidate(checked_to("cincinnati-liz", hands, "2c", 1).view(0).state, 0) is None
    threats = candidate(checked_to("cincinnati-liz+ace-low", hands, "2c", 1).view(0).state, 0).threats
    assert threats == tuple(read("Ac Ad Ah As"))


def test_a_flush_draw_is_helped_by_the_nine_hearts_and_not_by_a_paired_table():
    found = outs(checked_to("texas-holdem", ["5h 2h", None, None], "Kh 9h Qc Js", 4).view(0).state, 0)
    assert set(read("Ah Qh Jh Th 8h 7h 6h 4h 3h")) <= set(found.cards)
    assert not set(read("Kc Qd 9s")) & set(found.cards)
    assert found.chance == pytest.approx(len(found.cards) / 46)


def test_a_call_needs_its_part_of_the_pot_on_the_players_turn_and_before_it():
    hand = checked_to("texas-holdem", [None, None, "Ah Kh"], "", 0)
    hand.act("bet 10")
    assert counsel(hand.view(2)).gauge.legend == "A call of 10 needs 29%"  # 10 of 35
    assert counsel(hand.view(2)).advice is None
    hand.act("call")
    said = counsel(hand.view(2))
    assert said.gauge.mark == said.advice.needed == 10 / 45
    assert said.gauge.share == said.advice.share


def test_the_coach_knows_nothing_of_hidden_cards():
    one = checked_to("texas-holdem", ["Ah Kh", "As Ad"], "Qh 7h 2c Jh Th", 3)
    other = checked_to("texas-holdem", ["Ah Kh", "8s 3d"], "Qh 7h 2c 4s 4d", 3)
    assert counsel(one.view(0)) == counsel(other.view(0))


def test_a_pick_is_explained_by_the_hand_it_makes():
    hand = checked_to("tic-tac-toe", ["Ah Ac", None], "As Ad 4c 9h 7d 2s Kc Jh 3d", 9)
    hand.act("check")
    hand.act("check")
    said = counsel(hand.view(0))
    assert said.heading == "Pick the top row"
    assert said.text.startswith("It gives you four aces")


@pytest.mark.parametrize(
    ("reason", "share", "sentence"),
    [
        (Reason.PRICED_OUT, 0.001, "Your share is under 1%, short of the 25% that a call needs."),
        (Reason.PRICED_OUT, 0.248, "Your share is 25%, just short of the price of a call."),
        (Reason.PRICE_IS_RIGHT, 0.4, "Your share is 40%, which covers the 25% that a call needs."),
    ],
)
def test_a_reason_agrees_with_the_rounded_figures(reason, share, sentence):
    view = checked_to("texas-holdem", [None, None], "", 0).view(1)
    view = View.of(view.state, 1, Legal(frozenset(["fold", "call"]), call=10, decision="bet"))
    assert words.reason(view, Advice("call", reason, share, 0.25, {}, {})).startswith(sentence)


def test_only_an_exact_figure_is_shown_as_certain():
    assert [percent(0), percent(1), percent(1, exact=True), percent(0.001, exact=True)] == [
        "<1%",
        ">99%",
        "100%",
        "<1%",
    ]


@pytest.mark.parametrize(
    ("name", "decision"),
    [
        ("crazy-pineapple", "discard"),
        ("texas-two-step", "exchange"),
        ("spit-in-the-ocean+draw", "exchange"),
        ("triple-flop-holdem+buy-card", "buy"),
        ("out-at-home+pay-for-wilds", "wild"),
        ("elevator+high-low", "pick"),
    ],
)
def test_every_decision_gets_a_legal_choice_and_a_short_reason(name, decision):
    rules, met = game.load(name), set()
    hole = "9c" + " ??" * (rules.first_deal.cards - 1)
    hand = game.Hand(rules, [500, 500], game.Stakes(ante=5), seed=2, hands=[hole, None])
    while hand.actor is not None:
        if hand.actor == 0 and hand.legal.decision not in met:
            met.add(hand.legal.decision)
            said = counsel(hand.view(0))
            assert said.heading
            assert 1 <= said.text.count(".") <= 2
            hand.act(said.advice.action)
        else:
            hand.act(hand.legal.choices[-1])
    assert met == {"bet", decision}


@pytest.mark.parametrize("name", ["out-at-home", "pineapple", "spit-in-the-ocean+draw"])
def test_the_coach_has_something_to_say_after_every_event(name):
    rules, rng = game.load(name), Random(1)
    table = "4c 9d 5h Kd" if name == "out-at-home" else ""
    hand = game.Hand(rules, [500] * 3, game.Stakes(ante=5), seed=3, table=table)
    dealer = hand._dealer
    while hand.actor is not None:
        hand.act("check" if hand.legal.decision == "bet" else rng.choice(hand.legal.choices))
    state, headings = HandState.opening(rules, dealer.setup, 0), []
    for event in dealer.seen_by(0).events:
        state.apply(event)
        if type(event).__name__ != "Wagered":
            headings.append(counsel(View.of(state, 0, Legal())).heading)
    assert list(dict.fromkeys(headings)) == ["Dealing", "Your hand", "The hand is over"]


def test_a_game_in_which_no_hole_card_plays_has_no_hand_before_the_table(tmp_path):
    path = tmp_path / "table-only.toml"
    path.write_text('format = 1\nname = "Table only"\nlike = "texas-holdem"\nuse_hole = 0\n')
    said = counsel(checked_to(path, [None, None], "", 0).view(1))
    assert said.text == "The commonest winner here is a high card."


def test_an_onlooker_is_given_shares_only_where_the_cards_lie_open():
    hand = checked_to("texas-holdem", ["Kh Kc", "As Ad"], "2c 7d 9h 3s", 4)
    assert dict(onlooker(hand._dealer.seen_by(None)).race) == pytest.approx({"Seat 1": 42 / 44, "Seat 0": 2 / 44})
    assert onlooker(hand.view(0).state).race == ()
