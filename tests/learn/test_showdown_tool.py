from random import Random

import pytest

import game
from game.cards.card import read, write
from game.learn.showdown_tool.model import EnteredCards, Slot
from game.learn.showdown_tool.outcome import outcome

START = Slot(None, 0)


def typed(name, cards, players=2):
    entered = EnteredCards.blank(game.load(name), players)
    entered.write(START, cards)
    return entered


def test_typed_cards_fill_the_table_and_then_each_hand():
    said = outcome(typed("texas-holdem", "Kh 9d 4c 2s 7h, KsQd, K♦ 10♣"))
    assert said.shares == (1, 0)
    assert said.rulings[0].headline == "Hand 1 wins with a pair of kings"
    assert said.rulings[0].reason == "The queen kicker beats Hand 2’s ten."


def test_a_card_is_refused_a_second_time_and_nothing_changes():
    entered = typed("texas-holdem", "Kh 9d")
    before = entered.copy()
    with pytest.raises(game.WidowError, match="The nine of diamonds is already on the table, as card 2"):
        entered.write(Slot(0, 0), "As 9d")
    with pytest.raises(game.WidowError, match="room for two cards"):
        entered.write(Slot(1, 0), "As Ad Ac")
    assert entered == before


def test_missing_cards_give_odds():
    said = outcome(typed("texas-holdem", "2c 7d 9h 3s ?? As Ad Kh Kc"))
    assert said.headline == "One card missing"
    assert said.shares[1] == pytest.approx(2 / 44, abs=0.005)


def test_a_hand_that_has_discarded_keeps_both_its_cards_in_the_odds():
    said = outcome(typed("pineapple", "?? ?? ?? ?? ?? As Ad Kh Kc"))
    assert said.shares[0] == pytest.approx(0.8126, abs=0.01)


def test_a_four_opens_a_slot_in_each_hand_and_takes_it_away_again():
    entered = typed("texas-league", "4c 7d Jh 2s Kd As Ad Ac Qh Qc Qs")
    assert (write(entered.hole(0)), entered.missing) == ("As Ad Ac", 0)
    entered.put(START, read("5c")[0])
    assert write(entered.hole(0)) == "As Ad"
    assert read("Ac")[0] not in entered.used()


def test_a_bought_card_is_up_to_each_hand():
    entered = typed("triple-flop-holdem+buy-card", "2c 7d 9h 3s Jd 5c As Ad Kh Kc")
    assert outcome(entered).shares == (1, 0)
    entered.write(Slot(1, 2), "Kd")
    assert outcome(entered).shares == (0, 1)


def test_a_pick_stands_in_the_ruling_and_in_the_odds():
    entered = typed("tic-tac-toe", "As Ad 4c 9h 7d 2s Kc Jh 3d Ah 8c 9s 5c")
    assert outcome(entered).shares == (1, 0)
    entered.hands[0].pick = 2
    assert outcome(entered).note == "Hand 1 had three aces on the top row, but the pick stands."
    entered.put(Slot(1, 1), None)
    assert outcome(entered).shares == (0, 1)


def test_a_high_low_game_is_ruled_on_only_once_each_pick_is_told():
    entered = typed("elevator+high-low", "As 9c 5s 4c Kc Qs 6c 5c 2d 5h 9d 5d 7d 3d Tc")
    top = entered.rules.line_names.index("top row")
    for hand in (0, 1):
        said = outcome(entered)
        assert (said.headline, said.rulings, said.shares) == (f"Which line did Hand {hand + 1} pick?", (), ())
        assert said.hand_name(hand) == ""
        entered.hands[hand].pick = top
    assert [each.headline for each in outcome(entered).rulings] == [
        "Hand 2 wins the high with a seven-high straight",
        "Hand 1 wins the low with 6-5-4-2-A",
    ]


def test_only_paid_wilds_count():
    entered = typed("out-at-home+pay-for-wilds", "Kc 7d 2h 8s Kd 9c Jh Ks Ah 5d")
    assert outcome(entered).shares == (1, 0)
    entered.hands[0].unpaid.update(read("9c"))
    assert outcome(entered).shares == (0, 1)


def test_a_face_card_at_home_has_no_winner():
    assert outcome(typed("out-at-home", "5c 7d 2h Ks")).headline == "Out at home: nobody wins"


def test_each_half_gets_its_ruling():
    said = outcome(typed("omaha+high-low", "Kh 7d 4c 2s 9h Ks Kd Qc Jc As 3d Td Th"))
    assert [each.headline for each in said.rulings] == [
        "Hand 1 wins the high with three kings",
        "Hand 2 wins the low with 7-4-3-2-A",
    ]
    assert said.shares == (0.5, 0.5)


def test_a_variation_keeps_the_cards():
    entered = typed("church", "Kh 7d 4c 2s 9h Ks Kd")
    assert entered.under(game.load("church+center-wild")).used() == entered.used()


def test_there_are_from_two_hands_to_a_full_table():
    entered = EnteredCards.blank(game.load("cincinnati-liz"), 8)
    with pytest.raises(game.WidowError, match="at most 8"):
        entered.add_hand()
    with pytest.raises(game.WidowError, match="at least two"):
        EnteredCards.blank(entered.rules).remove_hand(0)


@pytest.mark.parametrize("name", game.games())
def test_a_full_table_of_any_game_can_be_filled_and_ruled_on(name):
    entered = EnteredCards.blank(game.load(name), 15)
    entered.deal_rest(Random(4))
    said = outcome(entered)
    assert said.rulings[0].winners
    assert sum(said.shares) == pytest.approx(1)
