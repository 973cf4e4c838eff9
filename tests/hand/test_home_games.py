"""Stud, draw and guts hands, told from the rulebook."""

import pytest

from game import Hand, Stakes, WidowError, load, showdown
from game.hand import events as ev
from game.hand import narrate
from game.hand.wild_line import wild_line
from tests.hand.test_scenarios import ANTE, events, play
from tests.support.variety import homemade

STUD = Stakes("fixed", 10, ante=1, bring_in=3)


def deal(game, hands, stakes=ANTE, stub=None, stacks=None, **more):
    return Hand(load(game), stacks or [1000] * len(hands), stakes, 1, hands=hands, stub=stub, **more)


def log(hand):
    state = hand._dealer.seen_by(None)
    return " ".join(filter(None, (narrate.log_line(event, state, None) for event in state.awards)))


def test_in_razz_the_king_of_spades_brings_it_in_and_a_raise_completes():
    hand = deal("razz", ["2c 3c Kd", "2d 3d Ks", "2h 3h 8h"], STUD)
    assert (hand.actor, hand.legal.verbs, hand.legal.raise_to) == (1, {"bring-in", "raise"}, (10, 10))
    assert hand.view(0).showing == ("Kd", "Ks", "8h")
    assert play(hand, "Bring in").legal.raise_to == (10, 10)
    assert play(hand, "raise 10").legal.raise_to == (20, 20)
    assert play(hand, "raise 20", "call", "call").pot == 63


@pytest.mark.parametrize("action", ["check", "fold", "call"])
def test_the_bring_in_may_not_check_or_fold(action):
    with pytest.raises(WidowError, match="bring-in"):
        deal("stud", ["Ac Ad 2c", "Kc Kd 2d"], STUD).act(action)


def test_a_bring_in_that_is_only_called_has_no_option_and_the_best_hand_showing_opens():
    hand = deal("stud", ["Ac Ad 9c", "Kc Kd 2d", "Qc Qd 2c"], STUD, stub="Ah 2h 5s")
    assert hand.actor == 2
    play(hand, "bring-in", "call", "call")
    assert (hand.pot, hand.actor, hand.view(0).showing) == (12, 1, ("9c Ah", "2d 2h", "2c 5s"))


@pytest.mark.parametrize("limit", ["pot-limit", "no-limit"])
def test_a_completion_reopens_the_betting_under_every_limit(limit):
    hand = deal("stud", ["Ac Ad 2c", "Kc Kd 9d", "Qc Qd 9h"], Stakes(limit, 10, 5, bring_in=3))
    assert play(hand, "bring-in", "call").legal.raise_to[0] == 10
    assert play(hand, "raise 10").legal.raise_to[0] == 20


def test_a_completion_and_three_raises_are_the_cap_unless_the_table_sets_another():
    for raises, wagers in ((3, 4), (1, 2)):
        hand = play(deal("stud", ["Ac Ad 2c", "Kc Kd 9d"], Stakes(bring_in=3, raises=raises)), "bring-in")
        assert play(hand, *(f"raise {10 * n}" for n in range(1, wagers + 1))).legal.raise_to is None


def test_a_wild_is_an_ace_for_the_bring_in_and_an_all_in_player_passes_it_left():
    hands = ["Ac Ad 3c", "Kc Kd 5d", "Qc Qd Kh"]
    assert deal("baseball", hands, STUD).actor == 1
    assert deal("baseball", hands, STUD, stacks=[100, 1, 100]).actor == 2


def test_a_short_stack_posts_what_it_has_without_being_asked():
    hand = deal("stud", ["Ac Ad 2c", "Kc Kd 9d", "Qc Qd 9h"], STUD, stacks=[3, 100, 100])
    assert (hand.actor, hand.pot, hand.legal.call) == (1, 5, 3)


def test_a_bring_in_needs_an_up_card_and_no_blinds():
    with pytest.raises(WidowError, match="face up"):
        deal("holdem", [None, None], STUD)
    with pytest.raises(WidowError, match="not both"):
        Stakes(blinds=(5, 10), bring_in=3)
    with pytest.raises(WidowError, match="less than the bet"):
        Stakes(bring_in=10)


def test_eight_who_stay_in_stud_share_the_last_card():
    hand = Hand(load("stud"), [100] * 8, ANTE, seed=1)
    assert hand.view(0).table == ""
    view = play(hand, "check down").view(0)
    assert (len(view.table.split()), len(view.hole.split())) == (1, 6)
    holes = [hand.view(seat).hole for seat in range(8)]
    assert [stack > 95 for stack in hand.stacks] == [bool(s) for s in showdown(load("stud"), view.table, holes).shares]


def test_a_four_dealt_up_brings_that_player_a_card_after_the_round():
    hand = play(deal("baseball", ["Ac Ad Kc", "Qc Qd Kd"], stub="4c 7d 8s"), "check", "check")
    assert (hand.view(0).hole, hand.view(1).hole, hand.view(1).showing[0]) == ("Ac Ad Kc 4c 8s", "Qc Qd Kd 7d", "Kc 4c")


def test_the_card_after_a_queen_stays_wild_when_its_holder_folds():
    hand = play(deal("follow-the-queen", ["Ac Ad Qc", "2c 3d 7d", "7h 7s 9d"], stub="5c 6c Qd Kd"), "raise 10", "fold")
    assert wild_line(hand.view(2).state, 2) == "Queens are wild. Sevens are wild until another queen comes up."
    play(hand, "call", "check", "check")
    assert hand.view(2).state.wilds(2).ranks == (10, 11)


def test_the_queen_of_spades_dealt_up_redeals_at_once():
    hand = deal("black-mariah", ["Ac Ad Qs", "2c 3d 7d", "7h 7s 9d"])
    kinds = [type(event) for event in hand._dealer.state.events]
    assert kinds[: kinds.index(ev.Cleared)].count(ev.Dealt) == 1
    assert hand.pot == 15 * (1 + len(events(hand, ev.Cleared)))


def test_nobody_sees_a_shown_card_until_all_have_chosen():
    hand = play(deal("roll-your-own", ["2c 9d Kh", "5c 5d Ah"]), "show 2c")
    assert (hand.view(1).showing, hand.legal.choices) == (("", ""), ("show 5c", "show 5d", "show Ah"))
    view = play(hand, "show Ah").view(0)
    assert (view.showing, view.state.wilds(0).ranks, hand.actor) == (("2c", "Ah"), (7,), 1)


def test_only_the_giver_and_the_receiver_know_passed_cards():
    hands = ["2c 3c 4c 5c 6c 7c 8c", "2d 3d 4d 5d 6d 7d 8d", "2h 3h 4h 5h 6h 7h 8h"]
    hand = play(deal("anaconda", hands), "check down", "give 2c 3c 4c")
    assert hand.view(1).hole == hands[1]
    play(hand, "give 2d 3d 4d", "give 8h 7h 6h")
    assert hand.view(0).hole == "5c 6c 7c 8c 6h 7h 8h"
    assert [None in each.cards for each in hand.view(0).state.events[-2].passes] == [False, True, False]


def test_a_draw_of_three_from_a_stub_of_two_takes_one_of_the_others_discards():
    hand = play(Hand(load("five-card-draw"), [100] * 6, ANTE, seed=2), "check down")
    for _ in range(4):
        hand.act(f"exchange {hand.view(hand.actor).hole}")
    thrown = hand.view(4).hole.split()[:3]
    hand.act(f"exchange {' '.join(thrown)}")
    held = [card for seat in range(6) for card in hand.view(seat).hole.split()]
    assert len(set(held)) == 30
    assert not set(thrown) & set(held)


def test_jacks_or_better_redeals_three_times_and_then_anyone_may_open():
    hand = deal("jackpots", ["Tc Td 2h 5s 7c", "Jc Jd 2d 5h 7d"])
    with pytest.raises(WidowError, match="good enough to open"):
        hand.act("raise 10")
    assert play(hand, "check").legal.raise_to == (10, 10)
    play(hand, *["check"] * 5)
    assert (hand.pot, hand.legal.raise_to) == (40, (10, 10))
    assert play(hand, "check", "check").legal.verbs == {"exchange"}


def test_all_ins_that_prevent_betting_bring_no_redeal():
    assert deal("jackpots", [None, None], stacks=[5, 100]).legal.verbs == {"exchange"}


def test_guts_losers_match_the_pot_and_everyone_is_dealt_again():
    hand = play(deal("guts", ["Ac Ad", "Kc Kd", "Qc Qd", "2c 3d"]), "in", "in")
    assert hand.view(2).state.declared == {0: None, 1: None}
    play(hand, "in", "out")
    assert (hand.stacks, hand.pot, hand.view(0).live) == ([1015, 975, 975, 995], 40, (0, 1, 2, 3))
    assert play(hand, *["out"] * 4).pot == 60
    assert (play(hand, "out", "out", "out", "in").actor, hand.stacks) == (None, [1010, 970, 970, 1050])


def test_a_match_is_at_most_ten_small_bets_and_a_player_emptied_by_it_is_dealt_out():
    hand = play(deal("guts", ["Ac Ad", "Kc Kd", "Qc Qd"], Stakes(ante=50), stacks=[500, 500, 80]), "in", "in", "in")
    assert (hand.stacks, hand.pot, hand.view(0).live) == ([600, 350, 0], 130, (0, 1))
    last = play(deal("guts", ["Ac Ad", "Kc Kd"], stacks=[100, 8]), "in", "in")
    assert (last.actor, last.stacks) == (None, [108, 0])


def test_the_sixth_deal_of_guts_is_the_last_and_everyone_is_in():
    hand = play(deal("guts", [None, None]), *["out"] * 10)
    assert (hand.actor, sorted(hand.stacks), len(events(hand, ev.Shown))) == (None, [970, 1030], 2)


def test_going_both_ways_and_losing_one_loses_all():
    hands = ["2c 4d Kh Kd", "Ah Ad 9s 9c", "5c 6d Js Jd"]
    hand = play(deal("omaha+high-low+declare", hands, Stakes(ante=10), table="Ac 3d 8h Ks Qc"), "check down")
    play(hand, "declare both", "declare HIGH", "declare low")
    assert hand.stacks == [990, 1005, 1005]
    assert "Seat 0 went both ways without winning both" in log(hand)


def test_a_half_that_nobody_declares_for_goes_to_the_other():
    hand = deal("omaha+high-low+declare", ["2c 4d Kh Kd", "5c 6d Js Jd"], table="Ac 3d 8h Ks Qc")
    assert play(hand, "check down", "declare low", "declare low").stacks == [1005, 995]
    assert "wins 10 with an 8-4-3-2-A low" in log(hand)
    assert "Nobody went high" in log(hand)


def test_two_jokers_are_written_alike_and_either_can_be_named():
    rules = homemade(hole=5, deck={"jokers": 2}, play=["bet", "exchange 5"])
    hand = play(Hand(rules, [9, 9], hands=["Jk 2c 3c 4c 5c", "jk 2d 3d 4d 6d"], stub="9s"), "check down", "exchange")
    assert play(hand, "exchange Jk").view(1).hole == "2d 3d 4d 6d 9s"


@pytest.mark.parametrize(
    ("game", "hand", "cause"),
    [
        ("guts", "Jk 2c", "no joker"),
        ("guts+joker", "Jk Jk", "only one joker"),
        ("short-deck", "5c Ac", "5c is not in this game’s deck"),
    ],
)
def test_a_card_that_the_deck_lacks_is_refused(game, hand, cause):
    with pytest.raises(WidowError, match=cause):
        deal(game, [hand, None])


def test_at_guts_with_declaring_the_log_tells_each_showing_of_fists():
    rules = homemade(hole=5, pot="high-low", play=["in or out", "declare"])
    hand = play(Hand(rules, [100, 100], ANTE, 1), "in", "in", "declare high", "declare low")
    state = hand.view(0).state
    said = [narrate.log_line(event, state, 0) for event in events(hand, ev.DeclarationsShown)]
    assert said == ["Everyone is in.", "High: you; low: Seat 1."]


def test_a_view_lists_shown_and_extra_cards_as_a_showdown_reads_them():
    extra = [{"when": "4", "do": "extra card"}]
    rules = homemade(hole=5, play=["show 1", "bet"], on_up=extra, pot=[{}, {"hidden": "highest spade"}])
    hand = Hand(rules, [100, 100], ANTE, 1, hands=["4c Ac Ad Ah 7d", "Ks 2c 3d 8h 9d"], stub="As")
    holes = [play(hand, "show 4c", "show 2c").view(0).hole, hand.view(1).hole]
    assert holes == ["Ac Ad Ah 7d 4c As", "Ks 3d 8h 9d 2c"]
    assert showdown(rules, "", holes).shares == [1, 0]
