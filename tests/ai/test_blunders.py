"""Plays that make a good player wince, each for every level that should know better."""

import pytest

from game import Bot, Hand, Stakes, load
from game.ai.advice import advise
from game.ai.bot import decide
from game.ai.mind import new_mind
from tests.support.tables import check_until, deal, until_last_card


def choices(view, levels=("regular", "expert")):
    return {Bot(level, seed).act(view).split()[0] for level in levels for seed in range(8)}


def test_a_hand_is_played_for_the_row_that_it_will_pick():
    hand = deal("elevator+high-low", hands=["7d 3d 5d Tc", "5c 2d 5h 9d"], table="As 9c 5s 4c Kc Qs 6c")
    until_last_card(hand)
    hand.act("raise 20")
    assert "fold" not in choices(hand.view(1), ("novice", "regular", "expert"))
    assert advise(hand.view(1)).standing.share > 0.35


def test_a_straight_flush_calls_one_more_bet_after_five_rounds_of_raises():
    hand = deal("cincinnati-liz", hands=[None, "5c 2c 3c 7c 5d"], table="5h Qs 6c Kh Jc")
    for bet in (10, 10, 10, 20, 20):
        for action in (f"raise {bet}", f"raise {2 * bet}", "call"):
            hand.act(action)
    hand.act("raise 20")
    assert "fold" not in choices(hand.view(1))


@pytest.mark.parametrize(("hole", "table"), [("Kc 4d", "9c 6c 2c Jh 7c"), ("9d 9h", "9c 6c 2d Jh Qs")])
def test_a_great_hand_calls_a_tenth_of_the_pot_however_strongly_it_was_bet(hole, table):
    hand = deal("texas-holdem", hands=[None, hole], table=table, limit="no-limit")
    for action in ("raise 30", "raise 90", "call", "raise 140", "call", "raise 602", "call", "raise 168"):
        hand.act(action)
    assert "fold" not in choices(hand.view(1))


@pytest.mark.parametrize("wagers", [2, 3, 4])
def test_a_hand_that_only_plays_the_table_leaves_a_raised_last_round(wagers):
    hand = deal("cincinnati-liz", 5, hands=[*[None] * 4, "5c 7d 8h Tc 6s"], table="2h 2d 2s Ac Ad")
    until_last_card(hand)
    # Five aces are on the table, so nobody can be beaten.
    for i in range(4):
        hand.act(f"raise {20 * (i + 1)}" if i < wagers else "call")
    assert "fold" not in choices(hand.view(4))

    hand = deal("cincinnati-liz", 5, hands=[*[None] * 4, "5c 7d 8h 4c 6s"], table="2h 2d Ks Kc Qd")
    until_last_card(hand)
    for i in range(4):
        hand.act(f"raise {20 * (i + 1)}" if i < wagers else "call")
    assert choices(hand.view(4)) == {"fold"}


def test_two_outs_are_counted_and_are_worth_a_tiny_price():
    stakes = Stakes(bet=10, ante=480)
    hand = Hand(load("cincinnati-liz"), [2000] * 2, stakes, 1, hands=[None, "Kc 9d 5s 3h 3d"], table="Jh 5c 4c Ac")
    check_until(hand, lambda view: "Ac" in view.table)
    hand.act("raise 20")
    advice = advise(hand.view(1))
    assert advice.needed == pytest.approx(0.02)
    assert advice.standing.share > 0.04
    assert advice.best.action.verb != "fold"


def test_trash_is_not_opened_from_early_position_and_aces_are_raised():
    def first_in(hole):
        return choices(
            deal("texas-holdem", 6, hands=[None, None, hole, None, None, None], limit="no-limit").view(2), ["expert"]
        )

    assert (first_in("7c 2d"), first_in("9c 4d")) == ({"fold"}, {"fold"})
    assert "raise" in first_in("Ac Ad") <= {"raise", "call"}


def test_top_pair_does_not_stake_eleven_pots_on_its_reading_of_two_least_bets():
    line = "raise 30", "call", "check", "check", "raise 10", "call", "raise 10"
    hand = deal("texas-holdem", 2, *line, limit="no-limit", hands=["4d Ad", "Ah Qh"], table="4c 6s 8c 4s Qd")
    assert max(option.action.to for option in advise(hand.view(1)).options) < 300


def test_a_pair_calls_down_a_stranger_who_has_bet_and_raised_at_every_turn():
    line = "raise 20", "call", "check", "raise 10", "raise 20", "raise 30", "call", "check", "raise 20", "call"
    hand = deal("texas-holdem", 2, *line, "check", "raise 20", hands=["2h 8h", "As 5h"], table="6h 8c Kh Qs 6s")
    assert "fold" not in choices(hand.view(0))


def _facing_an_all_in(hole, stacks):
    """The view of the next to act, once the first has gone all in."""
    seat = 3 % len(stacks)
    hands = [hole if each == seat else None for each in range(len(stacks))]
    return deal("texas-holdem", len(stacks), f"raise {stacks[2]}", hands=hands, stacks=stacks, limit="no-limit").view(
        seat
    )


def _call_worth(view):
    return next(option.worth for option in advise(view).options if option.action.verb == "call")


@pytest.mark.parametrize("stacks", [[1000, 1000, 100], [1000, 1000, 1000], [300, 1000, 600]])
def test_a_great_hand_meets_an_all_in_with_a_player_still_to_act(stacks):
    view = _facing_an_all_in("Kc Kd", stacks)
    assert "fold" not in choices(view)
    assert _call_worth(view) > 0.3 * min(stacks)
    assert not any(option.folds for option in advise(view).options)


@pytest.mark.parametrize("stacks", [[200, 200, 5000], [200, 200, 5000, 200, 200], [200, 200, 5000, 200, 5000]])
def test_a_short_stack_does_not_count_on_the_part_of_an_all_in_that_it_cannot_win(stacks):
    view = _facing_an_all_in("7c 2d", stacks)
    assert choices(view, ("novice", "regular", "expert")) == {"fold"}
    assert -200 < _call_worth(view) < 0


@pytest.mark.parametrize("stacks", [[200] * 3, [1000] * 3, [1000] * 5])
@pytest.mark.parametrize(("style", "hole", "wanted"), [("loose", "Jc 4d", "fold"), ("tight", "Kc Kd", "call")])
def test_a_style_does_not_decide_a_call_of_many_pots(stacks, style, hole, wanted):
    view = _facing_an_all_in(hole, stacks)
    minds = [new_mind(level, seed, style) for level in ("regular", "expert") for seed in range(8)]
    assert {decide(mind, view) for mind in minds} == {wanted}
