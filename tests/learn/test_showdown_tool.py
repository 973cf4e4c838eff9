import json
from random import Random

import pytest

import game
from game.cards.card import read, write
from game.cli import main
from game.learn.showdown_tool.model import EnteredCards, Slot
from game.learn.showdown_tool.outcome import outcome
from tests.support.variety import generated

START = Slot(None, 0)


def typed(name, cards, players=2):
    entered = EnteredCards.blank(game.load(name), players)
    entered.write(entered.slots()[0], cards)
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


@pytest.mark.parametrize("rules", [*map(game.load, game.games()[1::2]), *map(generated, range(12))], ids=repr)
def test_a_full_table_of_any_game_is_ruled_on_and_every_chip_is_paid(rules):
    entered, dice = EnteredCards.blank(rules, 15), Random(4)
    entered.deal_rest(dice)
    for hand in entered.hands:
        hand.put_in, hand.pick = dice.choice([35, 101, 101]), 0 if rules.picks else None
        hand.way = dice.choice(["high", "low", "both"]) if rules.declares else None
    said = outcome(entered)
    assert sum(said.payout.gets) == sum(hand.put_in for hand in entered.hands)
    holes = [write(entered.hole(hand)) for hand in entered.live]
    picks = [write(entered.table[at] for at in rules.lines[0])] * len(holes) if rules.picks else None
    ways = [hand.way for hand in entered.hands] if rules.declares else None
    result = game.showdown(rules, write(entered.table), holes, picks=picks, declares=ways)
    assert list(said.shares) == pytest.approx(result.shares)


def test_a_four_dealt_up_opens_a_slot_in_that_hand_alone():
    entered = typed("baseball", "4c Kd 4h 7s 8c Jd 2h As 5c 5d 6h 6s Tc Qd Kh")
    assert (write(entered.hole(0)), entered.missing) == ("4c Kd 4h 7s 8c Jd 2h As", 0)
    assert len(entered.hole(1)) == 7


def test_a_folded_queen_still_sets_the_wild():
    entered = EnteredCards.blank(game.load("follow-the-queen"), 3)
    entered.fold(0, True)
    entered.write(Slot(1, 0), "7c 7d 7h 2c 5d Ks Kh As Ad Ac Ah 3d 8c Js")
    assert outcome(entered).shares == (0, 0, 1)
    entered.write(Slot(0, 2), "Qh")
    assert outcome(entered).rulings[0].headline == "Hand 2 wins with five kings"


def test_the_last_card_may_be_shared():
    entered = typed("seven-card-stud", "Ah Kh 2h 7h 9c 3d 4s Qs Qd 5c 6d Tc Js 8s")
    entered.share_last(True)
    assert (write(entered.hole(0)), entered.missing) == ("Ah Kh 2h 7h 9c 3d", 1)
    entered.write(START, "Jh")
    assert outcome(entered).rulings[0].headline == "Hand 1 wins with an ace-high flush"


@pytest.mark.parametrize(
    ("name", "cards", "why"),
    [
        ("short-deck-holdem", "5c", "not in this game’s deck"),
        ("texas-holdem", "Jk", "no joker"),
        ("five-card-draw+bug", "Jk Jk", "only one joker"),
    ],
)
def test_a_card_that_the_deck_lacks_is_refused(name, cards, why):
    with pytest.raises(game.WidowError, match=why):
        typed(name, cards)


def test_declarations_are_asked_for_and_a_failed_both_is_explained():
    entered = typed("stud+high-low+declare", "Ah 2h 3h 7h 8h Kc Kd Qc Qd Qs 9c Tc Jd 4s As 2s 3d 4d 6c Js Th", 3)
    for hand, name, way in zip(entered.hands, ["Ann", "Ben", "Cal"], ["both", "high", "low"], strict=True):
        hand.name = name
        assert outcome(entered).headline == f"What did {name} declare?"
        hand.way = way
    said = outcome(entered)
    assert said.shares == (0, 0.5, 0.5)
    assert said.rulings[1].remark == "Ann went both ways and did not win low, which loses both halves."


def test_side_pots_odd_chips_and_an_unmatched_bet_are_paid_as_the_rulebook_says():
    entered = typed("omaha+high-low", "Kh 7d 4c 2s 9h Ks Kd Qc Jc As 3d Td Th 9c 9d Qh Qd", 4)
    entered.fold(3, True)
    for hand, chips in zip(entered.hands, [50, 120, 200, 25], strict=True):
        hand.put_in = chips
    paid = outcome(entered).payout
    assert [(pot.title, pot.chips) for pot in paid.pots] == [
        ("Main pot", 175),
        ("Side pot 1", 140),
        ("Not matched", 80),
    ]
    assert paid.gets == (88, 87 + 70, 70 + 80, 0)
    assert "The odd chip goes to the high." in paid.pots[0].text


def test_the_last_player_in_needs_no_cards_and_cannot_fold():
    entered = EnteredCards.blank(game.load("razz"))
    entered.hands[0].put_in, entered.hands[1].put_in, entered.dead_chips = 30, 10, 5
    entered.fold(1, True)
    assert outcome(entered).payout.gets == (45, 0)
    with pytest.raises(game.WidowError, match="Somebody must still be in"):
        entered.fold(0, True)


@pytest.mark.parametrize("name", ["follow-the-queen", "baseball", "chicago", "badugi", "guts+joker"])
def test_a_game_with_no_table_has_odds_while_cards_are_missing(name, monkeypatch):
    monkeypatch.setattr("game.learn.showdown_tool.outcome.SAMPLES", 2_000)
    first, second = outcome(typed(name, "As Ad" if name != "badugi" else "As 2d 3h")).shares
    assert first > second
    assert first + second == pytest.approx(1)


def test_the_command_takes_declarations_and_needs_no_table(capsys):
    hands = ["--hand", "Ah 2h 3h 7h 8h Kc Kd", "--hand", "As 2s 3d 4d 6c Js Th"]
    assert main(["showdown", "stud+high-low+declare", *hands, "--declare", "both", "--declare", "low", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["shares"] == [0, 1]
    assert main(["showdown", "razz", *hands]) == 0
    assert capsys.readouterr().out.splitlines()[-1].startswith("Hand 2 wins. The six is lower")
    assert main(["showdown", "chicago", *hands]) == 0
    assert "with the ace of spades. Nobody else holds one face down." in capsys.readouterr().out
