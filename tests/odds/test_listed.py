"""`odds` for stud, draw and guts hands, listed as they are now."""

from itertools import permutations

import numpy as np
import pytest

from game import Hand, Stakes, WidowError, load, odds, showdown
from game.cards.batch import pools
from game.cards.card import DECK, known, read, read_partial, write
from game.cli import main
from game.odds.sampler import deals
from game.odds.situation import Situation


def all_but(*texts):
    named = known(read_partial(" ".join(texts)))
    return write(card for card in DECK if card not in named)


@pytest.mark.parametrize(
    ("name", "hands", "deck"),
    [
        ("seven-card-stud+high-low", ["As 2s 5s Kd 9c", "Ah Ad 3c 3d 7h"], "4s 3s Ks 2h 6d"),
        ("razz", ["As 2s 5s Kd 9c 9d", "?? ?? 3c 3d 7h 8h"], "4s 3s Ks 2h 6d"),
        ("five-card-stud", ["As Ks 5s 5d", "?? Qc Qd"], "Qs 5h Kh 2h 6d"),
        ("chicago", ["2c 9s As Kd 9c 3d", "Ah Ad 3c 4d 7h 8c"], "Ts 3s 9d 2h"),
        ("follow-the-queen", ["2c 9s 4s Kd Qc", "Ah Ad 9c 4d 7h"], "Qs 2s 9d Kh 7d"),
        ("roll-your-own", ["5c 9s 5s Kd Qc 2d", "7d Ad 9c 7s 7h 3c"], "2s 3s Ks Kh"),
    ],
)
def test_a_stud_hand_is_dealt_the_rest(name, hands, deck):
    rules = load(name)
    whole = [hand + " ??" * (rules.dealt - len(hand.split())) for hand in hands]
    pots = []
    for order in map(iter, permutations(read(deck), " ".join(whole).count("??"))):
        ends = [write(next(order) if card is None else card for card in read_partial(hand)) for hand in whole]
        if name == "roll-your-own":  # the hidden cards come first
            ends = [" ".join([hand.split()[-1], *hand.split()[:-1]]) for hand in ends]
        pots.append(showdown(rules, "", ends).shares)
    assert odds(rules, hands, gone=all_but(deck, *hands)) == pytest.approx(np.mean(pots, axis=0))


def test_a_four_showing_brings_its_card_whether_it_is_listed_or_not():
    baseball = load("baseball")
    assert odds(baseball, ["Ks Kd 4c", None], "", 500, 1) == odds(baseball, ["Ks Kd 4c ??", None], "", 500, 1)
    situation = Situation(baseball, [read("Ks Kd 4c 9h"), [None] * 3], [])
    (sample,) = deals(situation, 2_000, np.random.default_rng(1))
    for hole, up in zip(sample.holes, sample.up.cards[None].repeat(2, axis=0), strict=True):
        fours = (hole >> 2 == 2) & (pools.bits(hole.view(np.uint8)) & up[:, None] > 0)
        assert ((hole >= 0).sum(axis=1) == 7 + fours.sum(axis=1)).all()


def test_a_deal_in_which_black_mariah_comes_up_is_no_showdown():
    (sample, *_) = deals(Situation.opening(load("black-mariah"), 2), 8_000, np.random.default_rng(1), keep_void=True)
    assert sample.void.mean() == pytest.approx(8 / 52, abs=0.015)
    hands, deck = ["Ah Ad Ac Kd Kh", "2c 3d 7h 8c Jd"], "Qs 9s 5h 5d"
    # She is dealt down, to either hand, and takes half of a pot whose other half goes to the full house.
    assert odds(load("black-mariah"), hands, gone=all_but(deck, *hands)) == pytest.approx([0.75, 0.25])


def test_eight_hands_share_a_last_card_that_may_be_listed():
    stud = load("seven-card-stud")
    hands = [write(DECK[seat:48:8]) for seat in range(8)]
    each = [showdown(stud, write([card]), hands).shares for card in DECK[48:]]
    assert odds(stud, hands) == pytest.approx(np.mean(each, axis=0))
    assert odds(stud, hands, "As") == pytest.approx(each[-1])


def test_folded_cards_come_back_rather_than_a_card_being_shared():
    stud, cards = load("seven-card-stud"), iter(DECK)
    hands = [write(next(cards) for _ in range(6)) for _ in range(7)]
    situation = Situation(stud, list(map(read, hands)), [], DECK[42:48], muck=DECK[42:48])
    (sample,) = deals(situation, 50, np.random.default_rng(1))
    assert sample.tables.size == 0
    assert all(len(set(cards)) == 49 for cards in np.hstack(sample.holes).tolist())


def test_a_pat_hand_stays_pat_and_a_short_one_draws():
    lowball, pat = load("triple-draw"), "Js 9d 6c 5h 2d"
    # Of the 43 cards left: three fives, four eights, three nines, four tens and three jacks, and three sixes.
    assert odds(lowball, [pat, "7s 4d 3c 2h ??"]) == pytest.approx([23 / 43, 20 / 43])
    assert odds(lowball, [pat, "7s 4d 3c 2h"]) == odds(lowball, [pat, "7s 4d 3c 2h ??"])
    assert odds(load("five-card-draw"), ["Ks Kd 7c 4h 2d", "As Qs Js 9s 3c"]) == [1, 0]


def test_an_unknown_hand_makes_every_draw():
    jack_low = ["Js 9d 6c 5h 2d", None]
    once, thrice = (odds(load(name), jack_low, samples=4_000, seed=1)[0] for name in ("single-draw", "triple-draw"))
    assert 0.7 < once < 0.85
    assert 0.25 < thrice < 0.45


def test_in_guts_everyone_stays_for_one_deal():
    # Of the 1,225 hands, the six pairs of aces win, and the other two kings tie.
    assert odds(load("guts"), ["Ks Kd", None])[0] == pytest.approx(1 - 6.5 / 1225)


def test_with_a_declaration_cards_speak():
    hands = ["As 2s 5s Kd 9c", "Ah Ad 3c 3d 7h"]
    spoken, declared = (odds(load(f"seven-card-stud+high-low{rule}"), hands, "", 500, 1) for rule in ("", "+declare"))
    assert spoken == declared


def test_a_view_lists_its_hidden_cards_first_so_that_its_wild_is_read_rightly():
    hand = Hand(load("roll-your-own"), [100, 100], Stakes(), hands=["2c 6d 6s", "Kc Qd Js"], stub="9h 9d")
    for action in ("show 2c", "show Kc", "check", "check"):
        hand.act(action)
    assert hand.view(0).hole == "6d 6s 9h 2c"


def test_each_joker_listed_is_one_of_the_decks():
    assert odds(load("california-lowball"), ["Jk 2c 3c 4c 5c", "As 2s 3s 4s 6s"]) == [1, 0]


@pytest.mark.parametrize(
    ("name", "hands", "table", "cause"),
    [
        ("razz", ["As Ks", None], "", "from 3 to 7 cards"),
        ("razz", ["As Ks Qs", None], "2c 3c", "this table has 2"),
        ("badugi", ["As Ks Qs Js Ts", None], "", "hand 1 has 5"),
        ("five-card-draw", ["Jk As Ks Qs Js", None], "", "no joker"),
        ("short-deck-holdem", ["As 2s", None], "", "not in this game"),
        ("razz", ["As Ks Qs Js Ts 9s 8s", *[None] * 7], "", "still to be dealt"),
    ],
)
def test_a_listing_that_the_game_cannot_have_is_refused(name, hands, table, cause):
    with pytest.raises(WidowError, match=cause):
        odds(load(name), hands, table)


def test_the_command_takes_a_stud_hand_on_sixth_street(capsys):
    assert main(["odds", "razz", "--hand", "As 2s 3s 4s 5s Kd", "--hand", "?? ?? Kc Ks Qc Qd"]) == 0
    assert capsys.readouterr().out == "Hand 1: As 2s 3s 4s 5s Kd  100.0%\nHand 2: ?? ?? Kc Ks Qc Qd    0.0%\n"
