from dataclasses import replace

import pytest

import game
from game.cards.card import known, read, read_partial, write
from game.hand import judge
from game.learn.drill.deals import DrillHand
from game.learn.drill.marking import mark_cards, mark_option
from game.learn.drill.questions import NOBODY, SPLIT, Drill, drill, kinds
from game.rules.format.loader import vary
from game.rules.wilds import wilds_now

VARIED = [
    "cincinnati-liz+low-hole",
    "cincinnati-liz+one-wild+ace-low",
    "church+center-wild+high-low",
    "elevator+high-low",
    "out-at-home+pay-for-wilds",
    "triple-flop-holdem+buy-card",
    "omaha+high-low",
]


def asked(name, kind, table, *holes, picks=(None, None), low=False):
    rules, cards, hands = game.load(name), tuple(read_partial(table)), []
    for hole, pick in zip(map(read, holes), picks, strict=False):
        wild = wilds_now(rules, cards, hole).cards.intersection([*hole, *known(cards)])
        made = (
            judge.best_hand(rules, hole, cards, wild, pick),
            judge.best_hands(rules, hole, cards, wild, pick).get("low"),
        )
        hands.append(DrillHand(tuple(hole), wild, pick, *made))
    return Drill(rules, kind, "", "", cards, tuple(hands), low)


@pytest.mark.parametrize("name", [*game.games(), *VARIED])
def test_every_drill_has_the_answer_that_a_showdown_gives(name):
    rules = game.load(name)
    for number in range(4):
        each = drill(rules, 1, number)
        cards = [*known(each.table), *(card for hand in each.hands for card in hand.hole)]
        assert len(set(cards)) == len(cards)
        if each.kind == "wild":
            assert mark_cards(each, each.hands[0].wild).right
            assert not mark_cards(each, each.hands[0].wild ^ {cards[0]}).right
            continue
        picks = [None if h.pick is None else write(each.table[p] for p in rules.lines[h.pick]) for h in each.hands]
        wilds = [write(hand.wild) for hand in each.hands] if rules.sells_wilds else None
        result = game.showdown(rules, write(each.table), [write(h.hole) for h in each.hands], picks=picks, wilds=wilds)
        if each.kind == "winner":
            winners = result.low_winners if each.low else result.high_winners
            right = [option for option in range(len(each.options)) if mark_option(each, option).right]
            assert right == [{(): NOBODY, (0,): 0, (1,): 1, (0, 1): SPLIT}[tuple(winners)]]
        elif not (each.low and rules.picks):
            assert mark_cards(each, (result.low if each.low else result.high)[0].cards).right


def test_only_the_kinds_that_make_sense_are_asked():
    assert kinds(game.load("texas-holdem")) == ("five", "winner")
    assert kinds(game.load("spit-in-the-ocean")) == ("winner", "wild")
    assert kinds(game.load("tic-tac-toe")) == ("five", "winner")
    assert kinds(vary(game.load("church"), ["center-wild"])) == ("five", "winner", "wild")


def test_a_seed_gives_the_same_drills():
    rules = game.load("lincoln")
    assert drill(rules, 7, 1) == drill(rules, 7, 1) != drill(rules, 8, 1)


def test_most_showdowns_asked_about_are_close():
    pairs = [drill(game.load("texas-holdem"), 3, number, "winner").hands for number in range(30)]
    assert sum(one.high.kind == other.high.kind for one, other in pairs) >= 24


def test_a_four_on_the_table_has_brought_its_card():
    drills = [drill(game.load("texas-league"), 2, number, "five") for number in range(12)]
    fours = [write(each.table).count("4") for each in drills]
    assert any(fours)
    assert [len(each.hands[0].hole) for each in drills] == [2 + count for count in fours]


def test_the_tempting_omaha_flush_is_refused_with_the_rule():
    mark = mark_cards(asked("omaha", "five", "Kh 9h 4h 2h 7c", "Ah Kc Qd 3s"), read("Ah Kh 9h 4h 2h"))
    assert not mark.right
    assert "exactly two" in mark.reason
    assert mark.headline == "Your best is a pair of kings, ace kicker"


def test_an_equal_five_is_right_and_is_the_one_shown():
    each = asked("texas-holdem", "five", "9c 8d 7h 6s 5c", "9d 2s")
    for five in ("9c 8d 7h 6s 5c", "9d 8d 7h 6s 5c"):
        mark = mark_cards(each, read(five))
        assert mark.right
        assert mark.cards == set(read(five))


def test_a_poor_pick_stands():
    mark = mark_option(asked("tic-tac-toe", "winner", "As Ad 4c 9h 7d 2s Kc Jh 3d", "Ah 8c", "9s 5c", picks=(2, 1)), 0)
    assert (mark.right, mark.option) == (False, 1)
    assert "Ann had three aces on the top row, but the pick stands." in mark.reason


def test_nobody_may_have_a_low():
    each = asked("omaha+high-low", "winner", "Kh 9h Qc 2h 7c", "Ah 3c Qd 3s", "Ad 4c 5d Js", low=True)
    assert mark_option(each, NOBODY).right
    assert mark_option(replace(each, low=False), 0).headline == "Ann wins the high with a pair of queens"


def test_a_candidate_is_wild_only_for_now_and_the_ace_is_high():
    each = asked("cincinnati-liz", "wild", "Ah 6c 9d ?? ??", "6h 2s Kd Qc Jc")
    assert mark_cards(each, read("6c 6h")).headline == "Sixes are wild for now"
    assert mark_cards(each, read("Ah")).reason.startswith("The ace counts high here.")
    assert mark_cards(each, read("6c")).reason.startswith("You missed the six of hearts.")
