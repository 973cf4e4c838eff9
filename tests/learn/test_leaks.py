"""Pricing a hand's decisions, and putting leaks into words."""

from typing import get_args

import pytest

from game.hand.dealer import Dealer
from game.learn.leaks import words
from game.learn.leaks.kinds import ARISES, LeakKind
from game.learn.leaks.pricing import priced
from game.learn.leaks.trend import Period, verdict_on
from game.rules.format.loader import games, load
from tests.support import effort
from tests.support.dealing import played, told
from tests.support.sitting import SWEEP
from tests.support.variety import generated

BOARD, NUTS, NOTHING, PAIR = "Ks Qs Js 8d 7c", "As Ts", "2h 3d", "8h 4c"
TO_THE_RIVER = ["call", "check", "check", "check", "check", "check"]
SAMPLED = ["elevator", "texas-two-step", "out-at-home+pay-for-wilds", "anaconda", "razz", "guts"]


def prices(dealer, seat):
    return [each.price for each in priced(dealer.rules, dealer.setup, dealer.actions, seat)]


def river(hole, *actions):
    """The price of seat 0's last action. It speaks first."""
    return prices(told("texas-holdem", [hole, PAIR], BOARD, [*TO_THE_RIVER, *actions]), 0)[-1]


def test_calling_the_last_bet_with_nothing_is_a_loose_call():
    price = river(NOTHING, "check", "raise 20", "call")
    assert (price.leak, price.asked, price.round, price.last, price.turn) == ("loose-call", "facing", 4, True, 8)
    assert 0.3 < price.big_bets < 1.3  # it plays the table, and so splits with a bluff


def test_the_best_hand_is_folded_or_only_called_at_a_price_and_raised_for_nothing():
    folded, called, raised = (river(NUTS, "check", "raise 20", action) for action in ("fold", "call", "raise 40"))
    assert (folded.leak, called.leak, raised.leak) == ("tight-fold", "missed-raise", None)
    assert folded.big_bets > 2 > called.big_bets > raised.big_bets == 0
    assert folded.advised == raised.played == "raise 40"


def test_checking_the_best_hand_down_is_a_missed_bet():
    dealer = told("texas-holdem", [PAIR, NUTS], BOARD, [*TO_THE_RIVER, "check", "check"])
    assert prices(dealer, 1)[-1].leak == "missed-bet"


def test_raising_a_raiser_with_nothing_is_a_bad_bluff():
    assert river(NOTHING, "check", "raise 20", "raise 40", "raise 60", "raise 80").leak == "bad-bluff"


def test_guts_has_a_leak_each_way():
    def leak(hole, action):
        return prices(told("guts", [hole, "9c 5d", "Jc 4d"], "", [action]), 0)[0].leak

    assert [leak("2c 3d", "in"), leak("Ac Ad", "out"), leak("Ac Ad", "in")] == ["loose-in", "tight-out", None]


@pytest.mark.cheap
def test_a_draw_too_poor_for_the_coach_to_list_has_its_own_price():
    dealer = told("five-card-draw", ["As Ks Qs Js Ts", "2c 2d 7h 8h 9d"], "", [])
    while dealer.legal.decision == "bet":
        dealer.act("call" if dealer.legal.call else "check")

    def cost(action):
        price = prices(Dealer(dealer.rules, dealer.setup, [*dealer.actions, action]), 0)[-1]
        assert price.leak == "wrong-draw"
        return price.big_bets

    assert cost("exchange As Ks Qs") > cost("exchange Ts") > 0.5


@pytest.mark.cheap
def test_a_price_rests_on_the_seat_s_view_alone_and_not_on_what_was_priced_before():
    actions = [*TO_THE_RIVER, "check", "raise 20", "call"]
    first = prices(told("texas-holdem", [PAIR, NUTS], BOARD, actions), 0)
    effort.forget()
    assert prices(told("texas-holdem", [PAIR, NOTHING], BOARD, actions), 0) == first


@pytest.mark.cheap
@pytest.mark.parametrize("game", [*games(), *range(SWEEP)] if SWEEP else [*SAMPLED, 1])
def test_every_decision_of_a_hand_has_a_price_and_any_leak_a_sentence(game):
    dealer = played(generated(game) if isinstance(game, int) else game, 3, [1000] * 2, folds=0)
    again, turns = Dealer(dealer.rules, dealer.setup), []
    for turn, action in enumerate(dealer.actions):
        turns += [turn] * (again.actor == 0)
        again.act(action)
    found = prices(dealer, 0)
    assert [price.turn for price in found] == turns
    for price in found:
        assert (price.big_bets > 0) == bool(price.leak)
        if price.leak:
            assert price.asked in ARISES[price.leak] and price.played != price.advised
            assert dealer.rules.title in words.sentence(price.leak, price.round, dealer.rules, "", last=price.last)


def test_leaks_in_words():
    def says(kind, game, round_, last=False):
        return words.sentence(kind, round_, load(game), game, last=last)

    assert says("loose-call", "elevator", 7, last=True) == "You call the last bet too often in Elevator"
    assert says("loose-call", "elevator", 2) == "You call too often in the second round of Elevator"
    assert "at the second draw of" in says("wrong-draw", "triple-draw", 3)
    assert "at the draw of" in says("wrong-draw", "five-card-draw", 2, last=True)
    assert words.sentence("wrong-pick", 1, None, "{gone}", last=True) == "You pick the wrong line in {gone}"
    assert words.evidence(2, 9) == "twice in 9 such decisions, too few to call a habit"
    assert len({words.name(kind) for kind in get_args(LeakKind)}) == len(ARISES)


def stretch(first, hands, cost, spread=1):
    """Hands of four decisions. One in `spread` of them has the mistakes."""
    return Period(first, first + hands - 1, hands, 4 * hands, cost, spread * cost**2 / hands)


@pytest.mark.parametrize(
    ("games_played", "headline"),
    [
        ([], "Too few hands to tell"),
        ([[stretch(1, 20, 40), stretch(21, 20, 0)]], "Too few hands to tell"),
        ([[stretch(1, 50, 40, 2), stretch(51, 50, 10, 2)]], "Your mistakes cost less than they did"),
        ([[stretch(1, 50, 10, 2), stretch(51, 50, 40, 2)]], "Your mistakes cost more than they did"),
        ([[stretch(1, 50, 40, 25), stretch(51, 50, 10, 25)]], "No clear change"),
        ([[stretch(1, 50, 90), stretch(51, 50, 90)], [stretch(1, 50, 5), stretch(51, 50, 5)]], "No clear change"),
    ],
    ids=["none", "few", "better", "worse", "a few dear hands", "a change of game"],
)
def test_the_verdict_over_time(games_played, headline):
    assert verdict_on(games_played).headline == headline
