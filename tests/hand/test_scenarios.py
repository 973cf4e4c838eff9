"""Hands told from the rulebook."""

import copy
import random

import numpy as np
import pytest

from game import Hand, Stakes, WidowError, load, showdown
from game.cards.card import DECK, read, read_partial, write
from game.hand import events as ev
from game.hand import judge, narrate, setup
from game.hand.deck import Deck
from game.hand.verdicts import missed_line, verdict
from game.hand.wild_line import wild_line
from game.rules.wilds import wilds_now
from game.text.hands import a_hand, hand_name
from tests.support.variety import homemade

ANTE = Stakes("fixed", 10, ante=5)


def play(hand, *actions):
    for action in actions:
        if action != "check down":
            hand.act(action)
        while action == "check down" and "check" in hand.legal.verbs:
            hand.act("check")
    return hand


def events(hand, kind):
    return [event for event in hand._dealer.state.events if isinstance(event, kind)]


def sizes(hand):
    return [len(hand.view(seat).hole.split()) for seat in range(len(hand.stacks))]


def test_a_late_two_takes_over_from_the_threes():
    result = showdown(load("cincinnati-liz"), table="3c 9d Kh 7s 2d", hands=["3h 3s Jc 8d 5c", "2h Kd Ks 4c 6h"])
    assert result.high[1].category == "five of a kind"


@pytest.mark.parametrize(
    ("game", "table", "line"),
    [
        ("cincinnati-liz", "?? ?? ?? ?? ??", "The rank of the lowest table card will be wild."),
        ("cincinnati-liz", "9d 3c ?? ?? ??", "Threes are wild for now. A two would replace them."),
        ("cincinnati-liz", "9d 2c ?? ?? ??", "Twos are wild."),
        ("cincinnati-liz+ace-low", "9d 2c ?? ?? ??", "Twos are wild for now. An ace would replace them."),
        ("cincinnati-liz+one-wild", "6d 6c Kh Qh Jh", "The six of diamonds is wild."),
        ("diannas-game", "2d 3c ??", "The rank of card 3 will be wild."),
    ],
)
def test_the_wild_is_a_candidate_until_no_card_can_change_it(game, table, line):
    state = Hand(load(game), [100, 100], seed=1).view(0).state
    state.table = read_partial(table)
    assert wild_line(state, 0) == line
    assert wilds_now(state.rules, state.table).settled == ("for now" not in line and "will be" not in line)


def test_with_too_few_cards_for_everyone_nobody_gets_one_for_a_four():
    hand = play(Hand(load("bush-league"), [500] * 10, ANTE, seed=1, table="4c Kd Qh Js Tc"), *["check"] * 10)
    assert sizes(hand) == [4] * 10
    (four,) = events(hand, ev.Triggered)
    assert narrate.trigger_line(four, hand.view(0).state) == "A four, but too few cards are left: nobody gets one"


def test_a_folded_hand_goes_under_a_short_deck():
    hand = Hand(load("bush-league"), [500] * 10, ANTE, seed=1, table="4c Kd Qh Js Tc")
    folded, stub = hand.view(0).hole.split(), write(hand._dealer.deck.stub).split()
    play(hand, "fold", *["check"] * 9)
    extra = [hand.view(seat).hole.split()[-1] for seat in range(1, 10)]
    assert extra[:7] == stub
    assert set(extra[7:]) < set(folded)
    assert hand.view(0).gone == ""


def test_each_four_is_judged_alone():
    hand = Hand(load("wild-kingdom"), [500] * 9, seed=1, table="4c 4d Qh Js Tc")
    play(hand, *["check"] * 9)
    assert sizes(hand) == [5] * 9
    assert [four.short for four in events(hand, ev.Triggered)] == [False, True]


def test_a_player_draws_earlier_discards_but_never_their_own():
    hand = play(Hand(load("spit-in-the-ocean+draw"), [100] * 12, ANTE, seed=3), "check down")
    first, second = hand.view(0).hole.split(), hand.view(1).hole.split()
    with pytest.raises(WidowError, match="at most three cards"):
        hand.act("exchange " + " ".join(first))
    play(hand, "exchange " + " ".join(first[:3]), "exchange " + " ".join(second[:3]))
    assert set(hand.view(1).hole.split()) == {second[3], *first[:3]}
    assert not set(hand.view(0).hole.split()) & set(first[:3])


def test_a_player_exchanges_only_what_their_stack_covers_and_is_not_asked_for_nothing():
    hand = play(Hand(load("texas-two-step"), [15, 9, 100], seed=1), "check down")
    assert {len(choice.split()) for choice in hand.legal.choices} == {1, 2}
    play(hand, "exchange")
    assert hand.actor == 2


def test_a_fee_goes_to_the_main_pot_and_never_comes_back():
    hands = ["Ac Ad", "Kc Kd", "7c 2d"]
    hand = Hand(
        load("texas-two-step"), [20, 100, 100], Stakes("no-limit"), hands=hands, table="3h 8s 9h Js 4c", stub="5d"
    )
    play(hand, "raise 20", "raise 40", "call", "check down", "exchange", "exchange 2d")
    play(hand, "check down", "exchange", "exchange", "check down", "exchange", "exchange")
    assert hand.stacks == [70, 100, 50]


def test_a_levy_that_nobody_can_match_goes_back():
    hand = Hand(load("wild-kingdom"), [14, 100], Stakes(blinds=(5, 10)), seed=2, table="3c Kd Qh Js Tc")
    play(hand, "call", "check")
    assert [(event.seat, event.chips) for event in events(hand, ev.Returned)] == [(1, 6)]
    assert sum(award.chips for award in events(hand, ev.Awarded)) == 28


def stack_redeals(monkeypatch, *tops):
    """Each redeal comes from a deck that begins with these cards."""
    decks = iter([*read(top), *(card for card in DECK if card not in read(top))] for top in tops)
    monkeypatch.setattr(Deck, "_shuffled", lambda *_: next(decks))


def test_an_out_at_home_can_repeat_and_an_all_in_player_contests_only_the_old_pot(monkeypatch):
    holes = "Ac Ad Ah  Kc Kd Kh  7c 8d 2h"
    stack_redeals(monkeypatch, f"{holes}  5c 6d Ts Qs", f"{holes}  5c Jd Ts 2s")
    hand = Hand(load("out-at-home"), [15, 100, 100, 100], ANTE, seed=1, table="2c 7d 8h Ks")
    play(hand, "raise 10", "call", "call", "fold", *["check"] * 6)
    assert (hand.pot, hand.actor, hand.legal.raise_to, sizes(hand)) == (60, 1, (10, 10), [3, 3, 3, 0])
    play(hand, "raise 10", "call", "check down")
    assert len(events(hand, ev.Cleared)) == 2
    assert hand.stacks == [50, 105, 65, 95]


def test_a_redeal_has_no_blinds_and_starts_left_of_the_button(monkeypatch):
    stack_redeals(monkeypatch, "Ac Ad Ah Kc Kd Kh 5c Jd Ts 2s")
    hand = Hand(load("out-at-home"), [100, 100], Stakes(blinds=(5, 10)), seed=1, table="2c 7d 8h Ks")
    play(hand, "call", *["check"] * 7)
    assert (hand.actor, hand.legal.call, hand.pot) == (0, 0, 20)


def test_a_player_with_no_wild_to_name_looks_like_one_who_named_none():
    def seen_by_last(first_hole, *actions):
        hand = Hand(load("out-at-home+pay-for-wilds"), [100, 100], hands=[first_hole, "9c Kh Kd"], table="2s Tc 7d 2h")
        return play(hand, "check down", *actions).view(1)

    assert seen_by_last("Ah Ad 6c") == seen_by_last("Ah Ad 3c", "wild")


def test_picks_stay_hidden_until_all_have_picked():
    hand = play(Hand(load("tic-tac-toe"), [100] * 3, ANTE, seed=1), "check down")
    hand.act(hand.legal.choices[4])
    assert hand.view(1).state.picks == {0: None}
    play(hand, hand.legal.choices[0], hand.legal.choices[7])
    assert hand.view(1).state.picks == {0: 4, 1: 0, 2: 7}


def test_the_table_shows_what_a_pick_missed():
    hand = Hand(load("tic-tac-toe"), [100, 100], ANTE, hands=["Ah Ad", "Kh Kd"], table="Ac 2d 7h 5s Kc 9d Js 3c 8h")
    state = play(hand, "check down", "pick Js 3c 8h", "pick Ac Kc 8h").view(0).state
    assert missed_line(state, 0).ranks == "AAAK8"
    assert missed_line(state, 1) is None


def test_the_odd_chip_between_halves_goes_to_high():
    hands = ["Kh Ks Jc Jd", "Ac 2d 9h 9s", "Qh Qs Tc Td"]
    hand = Hand(load("omaha+high-low"), [50] * 3, ANTE, hands=hands, table="4c 6d 8h Kd Qc")
    assert play(hand, "check down").stacks == [53, 52, 45]


def test_the_last_player_with_chips_matches_only_what_was_really_put_in():
    hand = Hand(load("texas-holdem"), [4, 3, 500], Stakes("no-limit", blinds=(5, 10)), seed=1)
    assert (hand.actor, hand.legal.call, hand.legal.raise_to) == (2, 4, None)


def test_with_an_empty_pot_the_pot_limit_is_the_least_bet():
    assert Hand(load("omaha"), [100, 100], Stakes("pot-limit"), seed=1).legal.raise_to == (10, 10)


def test_short_all_ins_add_up_to_half_a_bet_in_fixed_limit():
    hand = play(Hand(load("spit-in-the-ocean"), [500, 25, 31, 500], Stakes(bet=20), seed=1), "raise 20", "raise 25")
    assert play(hand, "raise 31", "call").legal.raise_to == (51, 51)


def test_a_face_up_card_is_seen_to_go_and_a_face_down_one_is_not():
    rules = homemade(hole=3, face_up=1, table="1 2 3", play=["exchange 2", "turn 1-3", "bet"])
    hand = Hand(rules, [100, 100], hands=["Ac Kd 7h", None], seed=1)
    hand.act("exchange 7h Ac")
    assert (hand.view(1).gone, hand.view(0).gone) == ("7h", "Ac 7h")


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("raise 15", "The least you can raise to is 20"),
        ("raise 36", "over the pot limit. The most you can raise to is 35"),
        ("raise 9999", "You have only 500"),
        ("raise 20.5", "not a whole number"),
        ("raise -20", "not a whole number"),
        ("check", "It costs 10 to stay in"),
        ("cal", 'Did you mean "call"'),
        (None, "An action is text"),
        ("All in", "To go all in, raise to all that you have"),
        ("wild 3s", "You can't name your wilds"),
    ],
)
def test_a_wrong_action_names_its_cause(action, reason):
    with pytest.raises(WidowError, match=reason):
        Hand(load("omaha"), [500] * 3, Stakes("pot-limit", blinds=(5, 10)), seed=1).act(action)


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"stacks": [100]}, "seats from 2 to 10"),
        ({"stacks": [100, 0]}, "A stack must be from 1"),
        ({"stacks": [100, 10.0]}, "whole number"),
        ({"hands": ["As Ks", "As Qs"]}, "As is used twice"),
        ({"hands": ["Ts Ks", "Ts Qs"]}, "10s is used twice"),
        ({"stacks": np.array([[5, 5], [5, 5]])}, "whole number"),
        ({"stacks": np.array(5)}, "a list with one for each player"),
        ({"stacks": frozenset([5, 6])}, "a list with one for each player"),
        ({"stacks": range(10**12)}, "a list with one for each player"),
        ({"seed": [10**5000]}, "whole number"),
        ({"hands": ["As", None]}, "has two cards here, and hand 1 has 1"),
        ({"hands": "As Ks"}, "a list with one for each player"),
        ({"table": "2c 3c 4c 5c 6c 7c"}, "five table cards"),
        ({"names": ["Al", "Al"]}, "Two players are called"),
        ({"seed": "x"}, "The seed must be a whole number"),
    ],
)
def test_a_wrong_set_up_names_its_cause(keys, reason):
    with pytest.raises(WidowError, match=reason):
        Hand(load("texas-holdem"), **{"stacks": [100, 100], **keys})


@pytest.mark.parametrize("text", ["Th As", "10h as", "TH AS", "10♥ A♠", "ThAs", "10h, As", " 10♥\ufe0f\tA♠\ufe0f\n"])
def test_cards_are_read_as_people_type_them(text):
    assert write(read(text)) == "Th As"


def test_a_seed_gives_one_deal_and_no_seed_draws_on_the_system(monkeypatch):
    def hole(seed):
        random.seed(1)
        return Hand(load("cincinnati"), [100, 100], seed=seed).view(0).hole

    assert hole(7) == hole(7) != hole(8)
    assert hole(None) != hole(None)
    monkeypatch.setattr(random, "_urandom", bytes)
    assert hole(None) == hole(None)


def test_the_shuffle_favours_no_place():
    """Chi-squared over card and place has 2,601 degrees of freedom, so a mean of about 2,650 and a spread of 73."""
    counts = [[0] * 52 for _ in DECK]
    for seed in range(2_600):
        for place, card in enumerate(setup.shuffled(DECK, setup.shuffle_key(seed))):
            counts[card][place] += 1
    assert 2_350 < sum((count - 50) ** 2 / 50 for row in counts for count in row) < 2_950


def test_a_copy_of_a_hand_plays_on_apart():
    hand = play(Hand(load("omaha"), [100, 100], ANTE, seed=1), "raise 10")
    twin = play(copy.deepcopy(hand), "fold")
    assert (hand.actor, twin.stacks) == (1, [105, 95])


def test_each_pot_says_who_won_and_why():
    hands = ["Kh Ks Jc Jd", "Qh Qs Tc Td", "Ac 2d 9h 9s"]
    hand = Hand(
        load("omaha+high-low"),
        [100, 100, 40],
        Stakes("no-limit"),
        names=["Al", "Bo", "Cy"],
        hands=hands,
        table="4c 6d 8h Kd Qc",
    )
    state = play(hand, "raise 100", "call", "call").view(1).state
    assert [narrate.log_line(award, state, 1) for award in state.awards] == [
        "Al wins 60 with three kings. The high half of the main pot. Three kings beat your three queens.",
        "Cy wins 60 with an 8-6-4-2-A low. The low half of the main pot. No other low qualifies.",
        "Al wins 120 with three kings. The side pot. Three kings beat your three queens. "
        "No low in this pot qualifies, so high takes it all.",
    ]


def test_numpy_numbers_count_as_whole_ones():
    stakes = Stakes("no-limit", np.int32(10), np.uint8(1), blinds=np.array([5, 10]))
    hand = Hand(load("omaha"), np.array([100, 100]), stakes, seed=np.int64(1))
    assert stakes == Stakes("no-limit", 10, 1, (5, 10))
    assert (hand.view(np.int8(1)).legal.raise_to, type(hand.pot)) == ((20, 99), int)


@pytest.mark.parametrize(
    ("rival", "detail"),
    [("Kh 8d", "With the wild two as a ten. The hands tie."), ("Kh Td", "Your hand: with the wild two as a ten.")],
)
def test_a_tie_does_not_credit_one_winners_wilds_to_the_other(rival, detail):
    hand = Hand(load("cool-hand-luke"), [50, 50], ANTE, hands=["Kc 9h", rival], table="2d Qs Jc Ah 7s")
    state = play(hand, "check down").view(0).state
    assert verdict(state, state.awards[0], 0).detail.startswith(detail)


def test_once_wilds_are_named_the_table_stops_offering_them():
    hand = Hand(load("out-at-home+pay-for-wilds"), [100, 100], seed=1, table="3s Tc 7d 2h")
    state = play(hand, "check down", "wild").view(0).state
    assert wild_line(state, 0) == "Threes and nines are wild. Only those paid for count."


def test_with_no_hole_card_in_play_there_is_no_hand_until_the_table_turns():
    rules = homemade(table="1 2 3 4 5", use_hole=0, pot="high-low", play=["bet", "turn 1-5"])
    for part in rules.parts:
        made = judge.best_hand(rules, read("As Ad"), [None] * 5, (), part=part)
        assert hand_name(made, kicker=True) == a_hand(made) == "no hand"


def test_a_wild_card_with_a_label_is_called_by_it():
    rules = homemade(table="1 2 3", labels={"3": "Top"}, wild={"card": 3}, play=["bet", "turn 1-3"])
    assert wild_line(Hand(rules, [9, 9]).view(0).state, 0) == "The rank of the Top card will be wild."


def test_a_redeal_before_the_first_bet_leaves_the_blinds_standing(monkeypatch):
    redeal = {"when": "K", "card": 1, "do": "redeal"}
    rules = homemade(table="1 2 3", play=["turn 1", "bet", "turn 2-3"], on_turn=[redeal])
    stack_redeals(monkeypatch, "2c 2d 3c 3d 4c 4d  5c 6d Ts")
    hand = Hand(rules, [100] * 3, Stakes(ante=1, blinds=(5, 10)), table="Ks")
    assert (hand.actor, hand.legal.call, hand.stacks, hand.view(0).hole) == (2, 10, [93, 88, 98], "2c 2d")
