import pytest

from game import Bot
from game.ai.advice import advise, standing
from game.cards.card import read
from tests.support.tables import check_until, deal, river, until_asked, until_last_card


def best(view):
    return str(advise(view).best.action)


def options(view):
    return {str(option.action): option for option in advise(view).options}


def share(view):
    return standing(view).share


def test_the_nuts_are_bet_for_value():
    found = options(river("Qc Tc", "check"))
    assert (found["raise 20"].often, found["check"].often) == (1, 0)
    assert found["raise 20"].share > 0.98
    assert found["raise 20"].worth > found["check"].worth == pytest.approx(20, abs=0.5)


def test_five_high_is_priced_out():
    view = river("5c 2d", "raise 20")
    assert advise(view).needed == pytest.approx(20 / 60)
    assert options(view)["call"].worth == pytest.approx(-20, abs=2)
    assert options(view)["call"].often == 0


def test_a_bet_is_read_as_strength_and_a_check_as_weakness():
    bet, before, checked = (share(river("9c 2d", *actions)) for actions in (["raise 20"], [], ["check"]))
    assert bet + 0.1 < before < checked


def test_the_bets_to_come_count_against_a_made_hand_and_for_a_draw():
    def beyond_the_pot_odds(hole):
        hand = deal("texas-holdem", 2, "call", "check", "raise 10", hands=[None, hole], table="Ks 9s 6d")
        return options(hand.view(1))["call"].worth - (share(hand.view(1)) * 40 - 10)

    assert beyond_the_pot_odds("4c 4h") < 0 < beyond_the_pot_odds("As 2s")


def test_the_nut_low_stays_in_for_its_half():
    hand = deal("omaha+high-low", hands=[None, "Ac 2d 9h Tc"], table="3s 4d 8h Kc Qs")
    until_last_card(hand)
    hand.act("raise 20")
    advice = advise(hand.view(1))
    assert advice.best.action.verb != "fold"
    assert 0.4 < advice.standing.share < 0.6
    assert advice.standing.scoop == advice.standing.parts[0] < 0.2 < advice.standing.parts[1] == pytest.approx(1)


def test_the_odd_card_is_discarded():
    view = until_asked(deal("pineapple", hands=["As 7c Ad", None]), "discard")
    assert best(view) == "discard 7c"
    assert options(view)["discard 7c"].share > options(view)["discard As"].share + 0.15


def test_a_free_draw_keeps_the_wild_and_the_pair():
    hand = deal("spit-in-the-ocean+draw", hands=["Kc Kd 5h 8s", None], table="5c")
    assert best(until_asked(hand, "exchange")) == "exchange 8s"


@pytest.mark.parametrize(("wagers", "buys"), [(0, False), (300, True)])
def test_a_last_exchange_is_bought_only_for_a_large_pot(wagers, buys):
    opening = [f"raise {wagers}", "call"] if wagers else []
    hand = deal("texas-two-step", 2, *opening, hands=["2c 3d", None], table="Ks 9s 6s Js 8h", limit="no-limit")
    view = check_until(hand, lambda view: view.legal.fee == 30)
    assert bool(advise(view).best.action.cards) == buys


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
    assert best(until_asked(hand, "buy")) == action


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
    assert len(read(best(until_asked(hand, "wild")).removeprefix("wild"))) <= 1


@pytest.mark.parametrize("level", ["novice", "regular", "expert", "caller"])
def test_the_best_line_is_picked(level):
    hand = deal("tic-tac-toe", hands=["As Ks", None], table="2s Ad Kh 9c 7s 4d Ac 8h Js")
    assert Bot(level, 1).act(until_asked(hand, "pick")) == "pick 2s 7s Js"


def test_the_share_is_given_out_of_turn_and_not_after_a_fold():
    hand = deal("texas-holdem", hands=["As Ad", None])
    assert share(hand.view(0)) == pytest.approx(0.85, abs=0.05)
    assert share(hand.view(1)) == advise(hand.view(1)).standing.share
    hand.act("fold")
    assert standing(hand.view(0)) is None
