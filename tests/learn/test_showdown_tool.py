from random import Random

import pytest

import game
from game.cards.card import read, write
from game.learn.showdown_tool.model import Argument, Slot
from game.learn.showdown_tool.outcome import outcome

START = Slot(None, 0)


def entered(name, cards, players=2):
    argument = Argument.blank(game.load(name), players)
    argument.write(START, cards)
    return argument


def test_typed_cards_fill_the_table_and_then_each_hand():
    said = outcome(entered("texas-holdem", "Kh 9d 4c 2s 7h, KsQd, K♦ 10♣"))
    assert said.shares == (1, 0)
    assert said.rulings[0].headline == "Hand 1 wins with a pair of kings"
    assert said.rulings[0].reason == "The queen kicker beats Hand 2’s ten."


def test_a_card_is_refused_a_second_time_and_nothing_changes():
    argument = entered("texas-holdem", "Kh 9d")
    before = argument.copy()
    with pytest.raises(game.WidowError, match="The nine of diamonds is already on the table, as card 2"):
        argument.write(Slot(0, 0), "As 9d")
    with pytest.raises(game.WidowError, match="room for two cards"):
        argument.write(Slot(1, 0), "As Ad Ac")
    assert argument == before


def test_missing_cards_give_odds():
    said = outcome(entered("texas-holdem", "2c 7d 9h 3s ?? As Ad Kh Kc"))
    assert said.headline == "One card missing"
    assert said.shares[1] == pytest.approx(2 / 44, abs=0.005)


def test_a_hand_that_has_discarded_keeps_both_its_cards_in_the_odds():
    said = outcome(entered("pineapple", "?? ?? ?? ?? ?? As Ad Kh Kc"))
    assert said.shares[0] == pytest.approx(0.8126, abs=0.01)


def test_a_four_opens_a_slot_in_each_hand_and_takes_it_away_again():
    argument = entered("texas-league", "4c 7d Jh 2s Kd As Ad Ac Qh Qc Qs")
    assert (write(argument.hole(0)), argument.missing) == ("As Ad Ac", 0)
    argument.put(START, read("5c")[0])
    assert write(argument.hole(0)) == "As Ad"
    assert read("Ac")[0] not in argument.used()


def test_a_bought_card_is_up_to_each_hand():
    argument = entered("triple-flop-holdem+buy-card", "2c 7d 9h 3s Jd 5c As Ad Kh Kc")
    assert outcome(argument).shares == (1, 0)
    argument.write(Slot(1, 2), "Kd")
    assert outcome(argument).shares == (0, 1)


def test_a_pick_stands_in_the_ruling_and_in_the_odds():
    argument = entered("tic-tac-toe", "As Ad 4c 9h 7d 2s Kc Jh 3d Ah 8c 9s 5c")
    assert outcome(argument).shares == (1, 0)
    argument.hands[0].pick = 2
    assert outcome(argument).note == "Hand 1 had three aces on the top row, but the pick stands."
    argument.put(Slot(1, 1), None)
    assert outcome(argument).shares == (0, 1)


def test_only_paid_wilds_count():
    argument = entered("out-at-home+pay-for-wilds", "Kc 7d 2h 8s Kd 9c Jh Ks Ah 5d")
    assert outcome(argument).shares == (1, 0)
    argument.hands[0].unpaid.update(read("9c"))
    assert outcome(argument).shares == (0, 1)


def test_a_face_card_at_home_has_no_winner():
    assert outcome(entered("out-at-home", "5c 7d 2h Ks")).headline == "Out at home: nobody wins"


def test_each_half_gets_its_ruling():
    said = outcome(entered("omaha+high-low", "Kh 7d 4c 2s 9h Ks Kd Qc Jc As 3d Td Th"))
    assert [each.headline for each in said.rulings] == [
        "Hand 1 wins the high with three kings",
        "Hand 2 wins the low with 7-4-3-2-A",
    ]
    assert said.shares == (0.5, 0.5)


def test_a_variation_keeps_the_cards():
    argument = entered("church", "Kh 7d 4c 2s 9h Ks Kd")
    assert argument.under(game.load("church+center-wild")).used() == argument.used()


def test_there_are_from_two_hands_to_a_full_table():
    argument = Argument.blank(game.load("cincinnati-liz"), 8)
    with pytest.raises(game.WidowError, match="at most 8"):
        argument.add_hand()
    with pytest.raises(game.WidowError, match="at least two"):
        Argument.blank(argument.rules).remove_hand(0)


@pytest.mark.parametrize("name", game.games())
def test_a_full_table_of_any_game_can_be_filled_and_ruled_on(name):
    argument = Argument.blank(game.load(name), 15)
    argument.deal_rest(Random(4))
    said = outcome(argument)
    assert said.rulings[0].winners
    assert sum(said.shares) == pytest.approx(1)
