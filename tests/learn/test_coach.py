import re
from dataclasses import replace
from fractions import Fraction
from math import comb
from random import Random

import pytest

import game
from game.ai.advice import Option, advise
from game.cards.card import read
from game.hand.actions import Action, Legal
from game.hand.state import HandState
from game.hand.view import View
from game.learn.coach.counsel import counsel, onlooker
from game.learn.coach.outs import outs
from game.learn.coach.reasons import Reason, also_good, reason_for
from game.learn.coach.wild import candidate
from game.text.figures import percent
from tests.support.tables import check_until, deal, river
from tests.support.twins import RULES_TO_COME, twins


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
    assert said.gauge.share == said.advice.standing.share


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


def holds(reason, view, advice):
    """What the sentence for each reason claims."""
    best, share, worth = advice.best, advice.standing.share, {o.action.verb: o.worth for o in advice.options}
    no_better_raise = worth.get("raise", 0) <= best.worth + advice.tie
    return {
        Reason.VALUE: best.share * (best.callers + 1) >= 1,
        Reason.PROTECT: best.folds >= 0.1 and share * len(view.live) >= 1,
        Reason.SEMI_BLUFF: best.folds >= 0.1 and best.share > 0.1 and "?" in view.table,
        Reason.BLUFF: best.folds >= 0.1 and best.share < 0.5,
        Reason.LEAD: best.worth + advice.tie >= worth.get("call", worth.get("check")),
        Reason.TRAP: share > 0.5 ** (len(view.live) - 1) and no_better_raise,
        Reason.FREE_CARD: not view.legal.call and no_better_raise,
        Reason.FREE_SHOWDOWN: "?" not in view.table and no_better_raise,
        Reason.CANT_LOSE: max(advice.standing.parts) > 0.999,
        Reason.PRICE_IS_RIGHT: share >= advice.needed,
        Reason.OTHERS_TO_ACT: share < advice.needed and best.worth > 0 and len(view.live) > 2,
        Reason.IMPLIED_ODDS: share < advice.needed and best.worth > 0,
        Reason.KEEP_HONEST: share < advice.needed and best.worth > -advice.tie,
        Reason.PRICED_OUT: share < advice.needed,
        Reason.BETS_TO_COME: share >= advice.needed and worth.get("call", 0) < 0,
        Reason.TOO_CLOSE: abs(worth.get("call", 0)) <= advice.tie,
    }[reason]


def test_a_call_for_the_last_chip_is_not_explained_by_chips_to_come():
    hand = deal("holdem", 3, "raise 5000", hands=["8c 8d", None, None], stacks=[200, 200, 5000], limit="no-limit")
    assert reason_for(hand.view(0), advise(hand.view(0))) is Reason.OTHERS_TO_ACT


@pytest.mark.parametrize(("name", "limit", "seats"), [("holdem", "no-limit", 3), ("cincinnati-liz", "fixed", 2)])
def test_every_reason_follows_from_the_figures(name, limit, seats):
    rng, met = Random(1), set()
    for seed in range(8):
        hand = deal(name, seats, limit=limit, seed=seed)
        while hand.actor is not None:
            advice = advise(view := hand.view(hand.actor))
            met.add(reason := reason_for(view, advice))
            assert holds(reason, view, advice), (seed, reason, advice)
            assert sum(option.often for option in advice.options) == pytest.approx(1)
            assert all(option.worth <= advice.best.worth + advice.tie for option in advice.options if option.often)
            hand.act(str(rng.choice([each for each in advice.options if each.action.verb != "fold"][:2]).action))
    assert len(met) >= 5


def test_each_action_is_priced_and_a_near_tie_is_called_one():
    clear = counsel(river("5c 2d", "raise 20"))
    assert [(each.name, each.advised) for each in clear.choices[:2]] == [("Fold", True), ("Call 20", False)]
    assert (clear.choices[1].worth, clear.choices[1].as_good) == (pytest.approx(-20, abs=2), False)
    close = [counsel(river(hole, "raise 20")) for hole in ("Ac 2d", "Ac 8d", "Ac Qd", "3c 2d", "3c Ad", "4c 4d")]
    tied = [said for said in close if sum(each.as_good for each in said.choices) > 1]
    assert tied
    assert all(said.text.endswith("is about as good.") for said in tied)


def test_a_hopeless_bet_that_ties_with_a_check_is_called_a_bluff():
    view = river("5c 2d", "check")
    check, bet = Option(Action("check"), 0.0, 1.0, 0.01), Option(Action("raise", 20), 0.0, 0.0, 0.01, 0.3)
    advice = replace(advise(view), options=(check, bet), best=check)
    assert also_good(view, advice) == "A bluff is about as good."
    assert also_good(view, replace(advice, options=(check, replace(bet, share=0.6)))) == "Betting is about as good."


def test_a_split_game_gives_the_chance_of_each_half_and_what_wins_low():
    hand = checked_to("omaha+high-low", ["Ac 2d 9h Tc", None], "3s 4d 8h Kc Qs", 5)
    said = counsel(hand.view(0))
    assert re.fullmatch(r"High \d+% · Low >99% · Both \d+%", said.halves)
    assert re.fullmatch(
        r"A low qualifies in [45]\d% of hands, and [678](-.){4} is a typical winner.", said.chart.low_line
    )


def test_two_outs_are_not_rounded_to_nothing():
    stakes, hands = game.Stakes(ante=480), [None, "Kc 9d 5s 3h 3d"]
    hand = game.Hand(game.load("cincinnati-liz"), [2000] * 2, stakes, 1, hands=hands, table="Jh 5c 4c Ac")
    check_until(hand, lambda view: "Ac" in view.table)
    hand.act("raise 20")
    said = counsel(hand.view(1))
    assert said.heading != "Fold"
    assert said.gauge.share > 2 / 43 > said.gauge.mark
    assert set(read("3c 3s")) <= set(said.outs.cards)


@pytest.mark.parametrize("rule", RULES_TO_COME)
def test_the_coach_prices_what_the_cards_to_come_set_off(rule, tmp_path):
    with_rule, without = (counsel(hand.view(1)).choices[1] for hand in twins(rule, tmp_path))
    assert (with_rule.worth - without.worth) / RULES_TO_COME[rule].gain > 1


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
@pytest.mark.cheap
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
            hand.act(str(said.advice.best.action))
        else:
            hand.act(hand.legal.choices[-1])
    assert met == {"bet", decision}


@pytest.mark.parametrize("name", ["out-at-home", "pineapple", "spit-in-the-ocean+draw"])
@pytest.mark.cheap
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


@pytest.mark.cheap
def test_a_game_in_which_no_hole_card_plays_has_no_hand_before_the_table(tmp_path):
    path = tmp_path / "table-only.toml"
    path.write_text('format = 1\nname = "Table only"\nlike = "texas-holdem"\nuse_hole = 0\n')
    said = counsel(checked_to(path, [None, None], "", 0).view(1))
    assert said.text == "The commonest winner here is a high card."


def test_an_onlooker_is_given_shares_only_where_the_cards_lie_open():
    hand = checked_to("texas-holdem", ["Kh Kc", "As Ad"], "2c 7d 9h 3s", 4)
    assert dict(onlooker(hand._dealer.seen_by(None)).race) == pytest.approx({"Seat 1": 42 / 44, "Seat 0": 2 / 44})
    assert onlooker(hand.view(0).state).race == ()
