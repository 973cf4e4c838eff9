from itertools import combinations

import pytest

from game.cards import plain
from game.cards.card import read
from game.hand.judge import best_hand, legal_hands
from game.hand.setup import shuffled
from game.learn.mistakes import why_not
from game.rules.format.loader import load
from game.rules.wilds import wilds_now


def verdict(game, hole, table, chosen, **keys):
    rules, hole, table = load(game), read(hole), read(table)
    return why_not(rules, hole, table, wilds_now(rules, table, hole).cards, read(chosen), **keys)


def test_one_heart_in_omaha_makes_no_flush():
    said = verdict("omaha", "Ah As 3c Jd", "2h 7h 9h Kh 4c", "Ah 2h 7h 9h Kh")
    assert said == "That uses only one of your own cards. You must play exactly two of them, with three from the table."


def test_the_arms_of_the_cross_do_not_mix():
    said = verdict("church", "Ks Kd 2c 5h 9s", "Kh Kc 3d 7s Jd", "Ks Kd Kh Kc Jd")
    assert "king of hearts and the king of clubs are not on the same line" in said


def test_a_pick_binds_even_when_another_line_is_better():
    said = verdict("tic-tac-toe", "As Ad", "Ah 2c 3c 7d 8d 9s Jc Qh 4s", "As Ad Ah 2c 3c", line=1)
    assert said == "You picked the middle row, and the ace of hearts is not on it."


def test_an_overlooked_wild_is_pointed_out():
    said = verdict("cincinnati-liz", "Ks Kd 3h 8c Jd", "3c 9d Kh 7s Qd", "Ks Kd Kh Qd Jd")
    assert said.startswith("Those five make three kings, but you can make five of a kind. Remember that the three of")


def test_a_poor_kicker_is_wrong_and_an_equal_one_is_right():
    assert "king of clubs" in verdict("holdem", "As Ad", "Kc 9d 7h 4s 2c", "As Ad 9d 7h 4s")
    assert verdict("holdem", "As Kd", "Ac Ad Ah Kc 2s", "As Ac Ad Ah Kc") == ""


@pytest.mark.parametrize(("chosen", "why"), [("As Ad 2c 3h 5d", "repeat aces"), ("As 2c Kd 3h 5d", "king spoils it")])
def test_a_low_that_is_none_is_explained(chosen, why):
    assert why in verdict("z", "As Ad 2c 7h Kd", "3h Qs 5d Jc", chosen, part=load("z").parts[1])


def test_four_cards_are_no_hand():
    assert verdict("holdem", "As Ad", "Kc 9d 7h 4s 2c", "As Ad Kc 9d").endswith("you have chosen four.")


@pytest.mark.parametrize(
    "game",
    ["z", "tahoe", "lincoln", "triple-flop", "tic-tac-toe", "razz+six-four-low", "dramaha", "double-board-omaha"],
)
def test_exactly_the_legal_best_fives_pass(game):
    rules, deck = load(game), shuffled(range(52), game)
    hole, table = deck[: rules.dealt], deck[52 - rules.table :]
    wild, part = wilds_now(rules, table, hole).cards, rules.parts[-1]
    best = best_hand(rules, hole, table, wild, part=part).key
    pools = [()] if part.held else rules.pools if part.line is None else [rules.lines[part.line]]
    fives = [hole] if part.held else (f for pool in pools for f in legal_hands(rules, hole, [table[p] for p in pool]))
    right = {frozenset(five) for five in fives if plain.best([five], wild, part.ranking).key == best}
    passed = {
        frozenset(f) for f in combinations(hole + table, 5) if not why_not(rules, hole, table, wild, f, part=part)
    }
    assert passed == right


@pytest.mark.parametrize(
    ("game", "hole", "table", "chosen", "why"),
    [
        ("badugi", "Ac 2d 3d 9s", "", "Ac 2d 3d 9s", "are of one suit"),
        ("badugi", "Ac 2d 3d 9s", "", "Ac 2d", "You can play three cards"),
        ("razz+six-four-low", "Ac 2d 3d 4s 5h 9c Kd", "", "Ac 2d 3d 4s 5h", "a straight, which counts against"),
        ("heaven-and-hell", "Ac Ad 3d 4s 5h", "Kc Qd Jh Ts 9c As 2c 2d 2h 2s", "Ac Kc Qd Jh Ts", "Aces are dead"),
    ],
)
def test_each_ranking_has_its_own_mistakes(game, hole, table, chosen, why):
    assert why in verdict(game, hole, table, chosen)


def test_no_hint_is_given_to_somebody_who_has_been_shown_the_answer():
    rules, hole, table = load("texas-holdem"), read("Ah 9h"), read("Kh 7h 2h Ks 3c")
    pair = read("Ah 9h Kh Ks 7h")
    assert "Look again at the two of hearts." in why_not(rules, hole, table, (), pair)
    assert why_not(rules, hole, table, (), pair, hint=False) == "The five you chose make only a pair of kings."
