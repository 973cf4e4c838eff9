import pytest

from game import Bot
from game.ai.advice import Reason, advise, share
from game.cards.card import read
from tests.support.tables import after_watching, check_until, deal, until_asked, until_last_card

RIVER = "Ks 9d 6c 3h Jd"


def river(hole, *actions, limit="fixed", table=RIVER):
    """The button's view, after a hand checked to the river."""
    hand = deal("texas-holdem", hands=[None, hole], table=table, limit=limit)
    until_last_card(hand)
    for action in actions:
        hand.act(action)
    return hand.view(1)


def folder(view):
    return "fold" if view.legal.call else "check"


def test_the_nuts_are_bet_for_value():
    advice = advise(river("Qc Tc", "check"))
    assert (advice.action, advice.reason) == ("raise 20", Reason.VALUE)
    assert advice.share > 0.98
    assert advice.values["raise 20"] > advice.values["check"] > advice.values["fold"] == 0


def test_five_high_is_priced_out():
    advice = advise(river("5c 2d", "raise 20"), after_watching(Bot("caller").act))
    assert (advice.action, advice.reason) == ("fold", Reason.PRICED_OUT)
    assert advice.needed == pytest.approx(20 / 60)
    assert advice.values["call"] == pytest.approx(-20, abs=1)


def test_a_bet_is_read_as_strength_and_a_check_as_weakness():
    bet, before, checked = (share(river("9c 2d", *actions)) for actions in (["raise 20"], [], ["check"]))
    assert bet + 0.1 < before < checked


def test_a_rival_who_always_raises_is_called_down_and_one_who_never_does_is_believed():
    view = river("6d 2d", "raise 20")
    assert advise(view, after_watching(Bot("raiser").act)).action != "fold"
    assert advise(view, after_watching(Bot("caller").act)).action == "fold"


def test_a_rival_who_folds_is_bluffed_and_one_who_calls_is_not():
    view = river("5c 2d", "check")
    advice = advise(view, after_watching(folder, hands=60))
    assert (advice.action, advice.reason) == ("raise 20", Reason.BLUFF)
    assert advice.folds > 0.7
    assert advise(view, after_watching(Bot("caller").act)).reason == Reason.FREE_SHOWDOWN


def test_a_rival_who_bets_when_checked_to_and_folds_to_bets_is_trapped():
    def stabs(view):
        return "fold" if view.legal.call >= 10 else "call" if view.legal.call else f"raise {view.legal.raise_to[0]}"

    hand = deal("texas-holdem", hands=["Qc Tc", None], table=RIVER)
    advice = advise(until_last_card(hand), after_watching(stabs, hands=40, seat=1))
    assert (advice.action, advice.reason) == ("check", Reason.TRAP)


def test_a_rival_who_calls_anything_is_bet_more():
    view = river("Qc Tc", "check", limit="no-limit")
    assert advise(view, after_watching(Bot("caller").act)).action == "raise 990"
    assert int(advise(river("Jc 2d", "check", limit="no-limit")).action.split()[1]) <= 20


def test_the_bets_to_come_count_against_a_made_hand_and_for_a_draw():
    def beyond_the_pot_odds(hole):
        hand = deal("texas-holdem", 2, "call", "check", "raise 10", hands=[None, hole], table="Ks 9s 6d")
        advice = advise(hand.view(1))
        return advice.values["call"] - (advice.share * 40 - 10)

    assert beyond_the_pot_odds("4c 4h") < 0 < beyond_the_pot_odds("As 2s")


def test_the_nut_low_stays_in_for_its_half():
    hand = deal("omaha+high-low", hands=[None, "Ac 2d 9h Tc"], table="3s 4d 8h Kc Qs")
    until_last_card(hand)
    hand.act("raise 20")
    advice = advise(hand.view(1))
    assert advice.action != "fold"
    assert 0.4 < advice.share < 0.6


def test_the_odd_card_is_discarded():
    advice = advise(until_asked(deal("pineapple", hands=["As 7c Ad", None]), "discard"))
    assert (advice.action, advice.reason) == ("discard 7c", Reason.BEST_CARDS)
    assert advice.shares["discard 7c"] > advice.shares["discard As"] + 0.15


def test_a_free_draw_keeps_the_wild_and_the_pair():
    hand = deal("spit-in-the-ocean+draw", hands=["Kc Kd 5h 8s", None], table="5c")
    assert advise(until_asked(hand, "exchange")).action == "exchange 8s"


@pytest.mark.parametrize(("wagers", "reason"), [(0, Reason.NOT_WORTH_THE_FEE), (300, Reason.WORTH_THE_FEE)])
def test_a_last_exchange_is_bought_only_for_a_large_pot(wagers, reason):
    opening = [f"raise {wagers}", "call"] if wagers else []
    hand = deal("texas-two-step", 2, *opening, hands=["2c 3d", None], table="Ks 9s 6s Js 8h", limit="no-limit")
    view = check_until(hand, lambda view: view.legal.fee == 30)
    assert advise(view).reason == reason


@pytest.mark.parametrize(("hole", "action"), [("As 2s", "buy"), ("Kd Kh", "pass")])
def test_a_card_is_bought_for_a_draw_and_not_for_a_made_hand(hole, action):
    opening = ["raise 200", "call"]
    game, table = "triple-flop-holdem+buy-card", "Ks 9s Kc 4d 7h Jd"
    hand = deal(
        game,
        2,
        *opening,
        hands=[hole, None],
        table=table.replace("Kc", "Kc" if "K" in hole else "6c"),
        limit="no-limit",
    )
    assert advise(until_asked(hand, "buy")).action == action


def test_only_the_wilds_that_help_are_paid_for():
    hand = deal(
        "out-at-home+pay-for-wilds",
        2,
        "raise 100",
        "call",
        hands=["As Ad 3c", None],
        table="Ah Ac 9d 6s",
        limit="no-limit",
    )
    assert len(read(advise(until_asked(hand, "wild")).action.removeprefix("wild"))) <= 1


@pytest.mark.parametrize("level", ["novice", "regular", "expert", "caller"])
def test_the_best_line_is_picked(level):
    hand = deal("tic-tac-toe", hands=["As Ks", None], table="2s Ad Kh 9c 7s 4d Ac 8h Js")
    assert Bot(level, 1).act(until_asked(hand, "pick")) == "pick 2s 7s Js"


def test_the_share_is_given_out_of_turn_and_not_after_a_fold():
    hand = deal("texas-holdem", hands=["As Ad", None])
    assert share(hand.view(0)) == pytest.approx(0.85, abs=0.05)
    assert share(hand.view(1)) == advise(hand.view(1)).share
    hand.act("fold")
    assert share(hand.view(0)) is None
