from random import Random
from types import SimpleNamespace

import pytest

import game
from game.cards.card import known, read, read_partial, write
from game.evening import posts
from game.evening.state import Posts
from game.hand import judge
from game.learn.drill import cards, deals, opening, payments, showdowns
from game.learn.drill.marking import mark_cards, mark_option
from game.learn.drill.model import DrillDeal, DrillHand
from game.learn.drill.questions import drill, kinds
from game.rules.plan import up_as_listed
from game.rules.wilds import wilds_now
from tests.support.sitting import SWEEP
from tests.support.variety import EVERY_MIX, generated

BY_MECHANIC = [
    "cincinnati-liz+low-hole",
    "church+center-wild+high-low+declare",
    "elevator+high-low",
    "out-at-home+pay-for-wilds",
    "triple-flop-holdem+buy-card",
    "tic-tac-toe",
    "dramaha",
    "heaven-and-hell+joker",
    "razz+six-four-low",
    "baseball",
    "black-mariah",
    "roll-your-own",
    "five-card-draw+jacks-or-better+bug",
    "badugi",
    "monte-carlo",
]
ASKED = (
    [*EVERY_MIX, *map(generated, range(SWEEP))] if SWEEP else [*map(game.load, BY_MECHANIC), *map(generated, range(6))]
)


def dealt(name, table, *holes, picks=(None,) * 4):
    rules, laid, holes, hands = game.load(name), tuple(read_partial(table)), list(map(read, holes)), []
    up = up_as_listed(rules, holes)
    for hole, pick in zip(holes, picks, strict=False):
        wild = wilds_now(rules, laid, hole, up=up).cards.intersection([*hole, *known(laid)])
        hands.append(DrillHand(tuple(hole), wild, pick, judge.best_hands(rules, hole, laid, wild, pick, up)))
    return rules, DrillDeal(laid, tuple(hands), up)


def best_five(name, table, hole):
    rules, deal = dealt(name, table, hole)
    return cards.best_hand_in(rules, deal, rules.parts[0])


def who_wins(name, table, *holes, part=0, **keys):
    rules, deal = dealt(name, table, *holes, **keys)
    return showdowns.winner_in(rules, deal, rules.parts[part])


def answer(asked):
    (right,) = [option for i, option in enumerate(asked.options) if mark_option(asked, i).right]
    return right


@pytest.mark.parametrize("rules", ASKED, ids=lambda rules: rules.id)
def test_every_kind_of_drill_has_one_right_answer(rules):
    for kind in kinds(rules):
        each = drill(rules, 1, 0, kind)
        seen = cards.in_sight(each.deal)
        assert len(set(seen)) == len(seen)
        if each.options:
            assert 2 <= len(set(each.options)) == len(each.options) <= 4
            assert answer(each)
            continue
        right = mark_cards(each, seen[:1]).cards
        assert right <= set(seen)
        assert mark_cards(each, right).right
        assert not right or not mark_cards(each, right - {min(right)}).right


@pytest.mark.parametrize("name", ["omaha+high-low", "short-deck-holdem", "chicago", "triple-draw", "guts"])
def test_who_wins_is_what_a_showdown_says(name):
    rules = game.load(name)
    for number in range(3):
        each = drill(rules, 1, number, "winner")
        result = game.showdown(rules, write(each.deal.table), [write(hand.hole) for hand in each.deal.hands])
        winners = judge.part_winners(rules, result.hands).get(each.part.id, [])
        assert answer(each) == {(): "Nobody", (0,): "Ann", (1,): "Ben", (0, 1): "They split"}[tuple(winners)]


@pytest.mark.parametrize(
    ("name", "asked"),
    [
        ("texas-holdem", "five winner"),
        ("spit-in-the-ocean", "winner wild"),
        ("tic-tac-toe", "five winner posts"),
        ("elevator+high-low+declare", "five winner declare line"),
        ("wild-kingdom", "five winner wild pay"),
        ("heaven-and-hell", "five winner dead"),
        ("follow-the-queen", "five winner wild opens"),
        ("five-card-draw+joker+jacks-or-better", "winner opens"),
        ("badugi", "five winner"),
        ("guts", "winner pay"),
    ],
)
def test_only_the_kinds_that_make_sense_are_asked(name, asked):
    assert list(kinds(game.load(name))) == asked.split()


def test_a_seed_gives_the_same_drills():
    rules = game.load("lincoln")
    assert drill(rules, 7, 1) == drill(rules, 7, 1) != drill(rules, 8, 1)


def test_most_showdowns_asked_about_are_close():
    pairs = [drill(game.load("texas-holdem"), 3, number, "winner").deal.hands for number in range(15)]
    assert sum(one.hands["high"].kind == other.hands["high"].kind for one, other in pairs) >= 12


def test_a_four_on_the_table_has_brought_its_card():
    drills = [drill(game.load("texas-league"), 2, number, "five").deal for number in range(6)]
    fours = [write(each.table).count("4") for each in drills]
    assert any(fours)
    assert [len(each.hands[0].hole) for each in drills] == [2 + count for count in fours]


def test_the_tempting_omaha_flush_is_refused_with_the_rule():
    mark = mark_cards(best_five("omaha", "Kh 9h 4h 2h 7c", "Ah Kc Qd 3s"), read("Ah Kh 9h 4h 2h"))
    assert not mark.right
    assert "exactly two" in mark.reason
    assert mark.headline == "Your best is a pair of kings, ace kicker"


def test_an_equal_five_is_right_and_is_the_one_shown():
    each = best_five("texas-holdem", "9c 8d 7h 6s 5c", "9d 2s")
    for five in ("9c 8d 7h 6s 5c", "9d 8d 7h 6s 5c"):
        mark = mark_cards(each, read(five))
        assert mark.right
        assert mark.cards == set(read(five))


def test_a_poor_pick_stands():
    mark = mark_option(who_wins("tic-tac-toe", "As Ad 4c 9h 7d 2s Kc Jh 3d", "Ah 8c", "9s 5c", picks=(2, 1)), 0)
    assert (mark.right, mark.option) == (False, 1)
    assert "Ann had three aces on the top row, but the pick stands." in mark.reason


def test_nobody_may_have_a_low():
    deal = "omaha+high-low", "Kh 9h Qc 2h 7c", "Ah 3c Qd 3s", "Ad 4c 5d Js"
    assert answer(who_wins(*deal, part=1)) == "Nobody"
    assert who_wins(*deal).key.headline == "Ann wins the high with a pair of queens"


def test_a_candidate_is_wild_only_for_now_and_the_ace_is_high():
    each = cards.wild_in(*dealt("cincinnati-liz", "Ah 6c 9d ?? ??", "6h 2s Kd Qc Jc"))
    assert mark_cards(each, read("6c 6h")).headline == "Sixes are wild for now"
    assert mark_cards(each, read("Ah")).reason.startswith("The ace counts high here.")
    assert mark_cards(each, read("6c")).reason.startswith("You missed the six of hearts.")


def test_the_rank_after_the_latest_queen_is_wild_in_every_hand():
    each = cards.wild_in(*dealt("follow-the-queen", "", "2c 7s Qh 3d 4c 9h Kd", "5c 5d 6h Qc 7d Jc Ks"))
    assert mark_cards(each, read("Qh Qc 4c")).right
    assert "Here the four of clubs followed the queen of clubs." in mark_cards(each, read("6h")).reason


def test_a_dead_card_is_missed():
    rules, deal = dealt("heaven-and-hell", "Kc 7d ?? ?? ?? 7h 2s ?? ?? ??", "2c 3d 9h Js Ad")
    each = cards.dead_in(rules, deal)
    assert mark_cards(each, read("7d 2c")).right
    assert mark_cards(each, read("7d 2c 7h")).right
    assert mark_cards(each, read("7d")).reason.startswith("You missed the two of clubs.")


def test_the_king_of_spades_brings_in_at_razz():
    hand = game.Hand(game.load("razz"), [100] * 3, game.Stakes(bring_in=3), hands=["2c 3c Kd", "2d 3d Ks", "2h 3h 8h"])
    each = opening.opener_in(hand._dealer.state)
    assert (each.question, answer(each)) == ("Who brings it in?", "Ben")
    assert write(each.deal.hands[0].hole) == "?? ?? Kd"
    assert "here spades are highest" in each.key.reason


@pytest.mark.parametrize(
    ("ways", "share"),
    [("both high low", "Nothing"), ("high high low", "Half"), ("high high high", "All of it")],
)
def test_a_declaration_decides_the_share(ways, share):
    holes = "Ah 2h 3h 7h 8h Kc Kd", "Qc Qd Qs 9c Tc Jd 4s", "As 2s 3d 4d 6c Js Th"
    assert answer(showdowns.declaration_in(*dealt("stud+high-low+declare", "", *holes), ways.split())) == share


def test_one_row_serves_for_both_halves():
    rules, deal = dealt("elevator+high-low", "As 9c 5s 4c Kc Qs 6c", "5c 2d 5h 9d", "5d 7d 3d Tc", picks=(None, 0))
    assert answer(showdowns.line_in(rules, deal, Random(1))) == "Top row"


@pytest.mark.parametrize("name", ["texas-league", "texas-two-step", "out-at-home+pay-for-wilds"])
def test_a_payment_is_what_the_dealer_took(name):
    for seed in range(4):
        state = deals.checked_down(game.load(name), 2, Random(seed))
        assert answer(payments.payment_in(state, Random(1))) == f"{state.terms.stacks[0] - state.stacks[0]} chips"


@pytest.mark.parametrize(
    ("pot", "stay", "following"), [(30, [0, 1, 2], "60 chips"), (180, [1, 2], "100 chips"), (30, [0, 1], "30 chips")]
)
def test_each_loser_at_guts_matches_the_pot_up_to_ten_bets(pot, stay, following):
    assert answer(payments.match_in(*dealt("guts", "", "As Ah", "Kd Qc", "7c 2d"), stay, pot, Random(1))) == following


def test_posts_move_as_they_do_at_the_table():
    rules, deal = dealt("tic-tac-toe", "As Ad 4c 9h 7d 2s Kc Jh 3d", "Ah 8c", "9s 5c", "Qc Qd")
    assert answer(payments.posts_in(rules, deal, [0, 1], [2, 2, 1], 4, Random(1))) == "6 posts"
    players = [SimpleNamespace(stack=100, posts=count) for count in (2, 1, 1)]
    chips = posts.move(Posts(20, 5), players, [0]).chips
    assert answer(payments.posts_in(rules, deal, [0, 1], [2, 1, 1], 5, Random(1))) == f"{chips} chips" == "180 chips"
