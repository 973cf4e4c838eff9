import json
import os
import random
import subprocess
import sys
from collections import Counter
from itertools import combinations, permutations

import numpy as np
import pytest

from game import Hand, Stakes, WidowError, games, load, odds, showdown
from game.cards.card import DECK, known, read, read_partial, write
from game.cli import main
from game.odds import codes
from game.odds.sampler import deals
from game.odds.shares import shares
from game.odds.situation import Situation
from tests.support.variety import EVERY_MIX, generated, homemade

HOLDEM = load("texas-holdem")
SWEEP = 300 * bool(os.environ.get("WIDOW_SWEEP"))  # generated games, and every mix of variations


def pot(rules, table, hands):
    result = showdown(rules, table, hands)
    halves = [result.high_winners, result.low_winners or result.high_winners]
    return np.array([sum((seat in half) / len(half) for half in halves) / 2 for seat in range(len(hands))])


def all_but(*texts):
    """The rest of the deck, to be listed as gone."""
    named = known(read_partial(" ".join(texts)))
    return write(card for card in DECK if card not in named)


def filled(texts, cards):
    stub = iter(cards)
    return [write(next(stub) if card is None else card for card in read_partial(text)) for text in texts]


def dealt(rules, hands, table="", samples=2_000):
    """The holes, as (seat, deal, card), and the tables of one batch."""
    shared = [*read_partial(table), *[None] * rules.table][: rules.table]
    batch = next(
        deals(Situation(rules, [read_partial(hand) for hand in hands], shared), samples, np.random.default_rng(1))
    )
    return batch.holes, batch.tables


def test_aces_win_85_in_100_against_an_unknown_hand():
    assert odds(HOLDEM, ["As Ah", None], samples=400_000, seed=1)[0] == pytest.approx(0.8520, abs=0.002)


def test_a_flush_draw_with_two_overcards_has_15_outs_on_the_turn():
    assert odds(HOLDEM, ["As Ks", "Qd Qc"], "2s 7s 9d 4h") == pytest.approx([15 / 44, 29 / 44], abs=1e-12)


def test_cards_gone_are_no_longer_outs():
    assert odds(HOLDEM, ["As Ks", "Qd Qc"], "2s 7s 9d 4h", gone="Ah Ad 3s")[0] == pytest.approx(12 / 41, abs=1e-12)


def test_it_counts_as_soon_as_the_samples_reach_the_deals_left():
    spot = HOLDEM, ["As Ks", "Qd Qc"], "2s 7s 9d"
    assert odds(*spot, 990, seed=1) == odds(*spot, 990, seed=2) == odds(*spot, 10**9)
    assert odds(*spot, 989, seed=1) != odds(*spot, 989, seed=2)


@pytest.mark.parametrize("seed", [0, 7, -7, 2**128])
def test_a_seed_repeats_its_answer(seed):
    first, again, other = (odds(HOLDEM, ["As Ks", None], "", 5_000, each) for each in (seed, seed, 1))
    assert first == again != other


@pytest.mark.parametrize(
    ("name", "hands", "table", "deck"),
    [
        ("texas-holdem", ["As Ks", "?? ??", "Qd ??"], "2s 7s 9d Jh Th", "Qs Ah Kd 8c 2c"),
        ("omaha+high-low", ["As 2s Kd 9c", "Ah 3d Qc ??"], "4s 7s Kh ?? ??", "2d 3s 8h Qd Qs"),
        ("church+high-low", ["As 2s 5s Kd 9c", "Ah Ad 3c 3d 7h"], "?? 7s ?? Kh ??", "4s 3s Ks 2h 6d"),
        ("church+center-wild", ["As 2s 5s Kd 9c", "Ah Ad 3c 3d 7h"], "?? 7s ?? Kh ??", "4s 3s Ks 2h 9d"),
        ("cool-hand-luke+one-wild", ["Kh 9h", "Qs Qd"], "Ah 7h Qc ?? ??", "3h 3c 7d Js 5h"),
        ("cincinnati-liz+low-hole", ["3s 3d Ks Qs 9c", "4h 9d 9h Ac ??"], "3h 4c Js ?? ??", "2c 4d 9s Ts Ad"),
        ("elevator+high-low+split-rows", ["As 2s 5s Kd", "?? 4d Kc 3c"], "7s 2h Kh 9s 6d ?? ??", "4s 3s Ks Ah 8d"),
        ("tic-tac-toe", ["As Ks", "9d 9c"], "2s 7s ?? 9h ?? Kd Qs ?? 3c", "4s Js Kh Ah 7d"),
    ],
)
def test_counted_odds_are_the_mean_of_every_showdown(name, hands, table, deck):
    rules, orders = load(name), permutations(read(deck), " ".join([table, *hands]).count("??"))
    pots = [pot(rules, texts[0], texts[1:]) for texts in (filled([table, *hands], order) for order in orders)]
    assert odds(rules, hands, table, gone=all_but(deck, table, *hands)) == pytest.approx(np.mean(pots, axis=0))


@pytest.mark.parametrize("deck", ["4c 4d Ks Ah 7c 2h", "4c 4d Ks Ah 7c"])
def test_each_four_to_come_brings_everyone_a_card_while_the_deck_lasts(deck):
    rules, hands, flop, cards = load("texas-league"), ["Kd Kh", "As 7s"], "Ac 8d Jh", set(read(deck))
    means = []
    for rest in combinations(cards, 2):
        each = min(sum(card >> 2 == 2 for card in rest), (len(cards) - 2) // 2)
        wider = [hand + " ??" * each for hand in hands]
        orders = permutations(cards - set(rest), 2 * each)
        means.append(np.mean([pot(rules, f"{flop} {write(rest)}", filled(wider, order)) for order in orders], axis=0))
    assert odds(rules, hands, flop, gone=all_but(deck, flop, *hands)) == pytest.approx(np.mean(means, axis=0))


@pytest.mark.parametrize(
    ("name", "hands", "table"),
    [
        ("wild-kingdom", ["As Ks Qd Jd", "7c 7d 8c 2h"], "Ts 7s Kd 2c"),
        ("out-at-home", ["As Ks Qd", "7c 7d 8c"], "Ts 7s 2c"),
        ("crazy-pineapple", ["As Ks 7d", "Qc Qd 2h"], "2s"),
        ("z", ["As 2s 5s Kd 9c", "Ah Ad 3c 3d 7h"], "4s"),
    ],
)
def test_sampling_agrees_with_counting(name, hands, table):
    rules = load(name)
    exact = odds(rules, hands, table, 10**6, seed=1)
    assert exact == odds(rules, hands, table, 10**6, seed=2)
    sampled = [odds(rules, hands, table, 900, seed)[0] for seed in range(40)]
    assert len(set(sampled)) > 1
    assert np.mean(sampled) == pytest.approx(exact[0], abs=0.01)


def test_sampled_fours_bring_as_many_cards_as_a_full_table_can_be_dealt():
    holes, tables = dealt(load("texas-league"), ["?? ??"] * 10, samples=3_000)
    fours = (tables >> 2 == 2).sum(axis=1)
    assert fours.max() > 2
    assert ((holes >= 0).sum(axis=2) == 2 + np.minimum(fours, 2)).all()
    for cards in np.concatenate([*holes, tables], axis=1):
        assert max(Counter(cards[cards >= 0]).values()) == 1


def test_a_card_brings_an_extra_if_it_is_wild_when_it_is_turned():
    play, extra = ["turn 1", "turn 2", "turn 3", "bet"], [{"when": "wild", "do": "extra card"}]
    rules = homemade(table="1 2 3", play=play, wild={"lowest": "table"}, on_turn=extra)
    holes, tables = dealt(rules, ["As Ks", "?? ??"])
    lowest_so_far = tables >> 2 == np.minimum.accumulate(tables >> 2, axis=1)
    assert ((holes >= 0).sum(axis=2) == 2 + lowest_so_far.sum(axis=1)).all()
    spot = "9c Kd 5h", 500, 1
    assert odds(rules, ["As Ks", None], *spot) == odds(rules, ["As Ks", "?? ?? ?? ??"], *spot)


@pytest.mark.parametrize(
    ("name", "hand", "table", "size"),
    [
        ("texas-league", "As Ks 2d 7c", "4c 4d Jh", 4),
        ("bush-league", "As Ks 2d 7c 8c", "4c", 5),
        ("bush-league", "As Ks 2d 7c", "4c", 4),  # the deck was too short for that four
        ("pineapple", "As Ks 2d", "", 3),
        ("pineapple", "As Ks", "", 2),
        ("triple-flop-holdem+buy-card", "As Ks 2d", "3c 5d 7h 9s Jc Qd", 2),
    ],
)
def test_an_unlisted_hand_holds_what_everyone_has_been_dealt(name, hand, table, size):
    assert odds(load(name), [hand, None], table, 500, 1) == odds(load(name), [hand, "??" * size], table, 500, 1)


def test_a_void_deal_is_no_showdown():
    rules, hands, bases = load("out-at-home"), ["Ks Kd 2c", "As Ad 7h"], "5c 8d Tc"
    assert odds(rules, hands, bases, gone=all_but("Kh Kc 6s", bases, *hands)) == [0, 1]
    assert odds(rules, hands, bases, gone=all_but("Kh Kc", bases, *hands)) == [0.5, 0.5]
    holes, table = [read(hand) for hand in hands], [None] * 4
    home = np.concatenate(
        [d.tables[:, 3] for d in deals(Situation(rules, holes, table), 3_000, np.random.default_rng(1))]
    )
    assert len(home) == 3_000
    assert not np.isin(home >> 2, [9, 10, 11]).any()


@pytest.mark.parametrize(
    ("name", "hand", "table", "kept"),
    [
        ("pineapple", "Ks Ad Kh", "", "Ks Kh"),
        ("pineapple", "As 7d Qs", "", "As Qs"),
        ("pineapple", "As 7d Qs", "7c 7h 7s", "As Qs"),  # that flop comes after the discard
        ("crazy-pineapple", "As 7d Qs", "7c 7h 2d", "As 7d"),
        ("crazy-pineapple", "Ad 6s 4s", "Ks 9s 2s", "6s 4s"),
        ("crazy-pineapple", "Ad 6c 5h", "7s 8d 9h", "6c 5h"),
    ],
)
def test_a_discard_is_made_on_the_cards_seen_by_then(name, hand, table, kept):
    holes, _ = dealt(load(name), [hand, "?? ?? ??"], table)
    assert {write(cards[cards >= 0].tolist()) for cards in holes[0]} == {kept}
    assert ((holes >= 0).sum(axis=2) == 2).all()


def test_a_discard_keeps_wilds_and_comes_before_a_later_extra_card():
    play, extra = ["turn 1", "discard 2", "turn 2-4", "bet"], [{"when": "4", "do": "extra card"}]
    rules = homemade(seats=4, hole=4, table="1 2 3 4", play=play, wild={"ranks": "2"}, on_turn=extra)
    holes, tables = dealt(rules, ["2c Ks Kd 8h", "?? ?? ?? ??"])
    assert (holes[0, :, 0] == read("2c")[0]).all()
    assert ((holes >= 0).sum(axis=2) == 2 + (tables >> 2 == 2).sum(axis=1)).all()


@pytest.mark.parametrize(
    "rules", [*(EVERY_MIX if SWEEP else map(load, games())), *map(generated, range(SWEEP or 15))], ids=repr
)
def test_a_view_is_taken_as_it_is_at_any_moment(rules):
    dice = random.Random(rules.id)
    hand = Hand(rules, [500] * rules.seats, Stakes(ante=5), seed=dice.randrange(999))
    asked = set()
    while hand.actor is not None:
        view = hand.view(hand.actor)
        if (moment := (view.table, len(view.hole), bool(view.gone))) not in asked:
            asked.add(moment)
            listed = odds(rules, [view.hole, *[None] * (len(view.live) - 1)], view.table, 30, 1, gone=view.gone)
            for each in (listed, shares(Situation.of(view.state), 30, np.random.default_rng(1))):
                assert sum(each) == pytest.approx(1)
                assert min(each) >= 0
        staying = [choice for choice in view.legal.choices if choice != "fold"]
        hand.act("fold" if "fold" in view.legal.verbs and dice.random() < 0.05 else dice.choice(staying))


def test_every_order_of_the_cards_is_drawn_equally_often():
    cards = codes.decode(codes.random(5, 3, 120_000, np.random.default_rng(1)), np.arange(5, dtype=np.uint8))
    counts = Counter(zip(*cards.tolist(), strict=True))
    assert set(counts) == set(permutations(range(5), 3))
    assert all(abs(count - 2_000) < 180 for count in counts.values())


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"rules": "omaha"}, "come from load"),
        ({"hands": "As Ks"}, "a list"),
        ({"hands": ["As Ks"]}, "from 2 to 10"),
        ({"hands": [None] * 11}, "from 2 to 10"),
        ({"hands": ["As", None]}, "hand 1 has 1"),
        ({"hands": [None, "As Ks Qs"]}, "hand 2 has 3"),
        ({"hands": ["As Xx", None]}, "not a card"),
        ({"hands": [5, None]}, "written as text"),
        ({"table": "As"}, "As is used twice"),
        ({"table": "2c 3c 4c 5c 6c 7c"}, "five table cards"),
        ({"gone": "Ks"}, "Ks is used twice"),
        ({"gone": "??"}, "must be known"),
        ({"gone": all_but("As Ks 2c 3c")}, "deck has only 2 left"),
        ({"samples": 0}, "from 1 to"),
        ({"samples": 10**12}, "from 1 to"),
        ({"samples": 1.5}, "whole number"),
        ({"seed": "one"}, "whole number"),
    ],
)
def test_bad_input_is_refused_with_its_cause(given, cause):
    with pytest.raises(WidowError, match=cause):
        odds(**{"rules": HOLDEM, "hands": ["As Ks", None], **given})


def test_importing_the_package_builds_no_table():
    code = "import game; from game.cards.batch import splits as s, tables as t; "
    code += "print(sum(f.cache_info().currsize for f in (t.rank_sets, s._bags)))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "0\n"


def test_the_command_prints_each_share(capsys):
    assert main(["odds", "texas-holdem", "--hand", "AsKs", "--hand", "Td Tc", "--table", "2s 7s 9d 4h"]) == 0
    assert capsys.readouterr().out == "Hand 1: As Ks     34.1%\nHand 2: 10d 10c   65.9%\n"


def test_the_command_fills_the_table_with_unknown_hands(capsys):
    words = ["--hand", "as ks", "--players", "3", "--table", "Qs Js 10s", "--gone", "2c", "--json"]
    assert main(["odds", "texas-holdem", *words]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "game": "texas-holdem",
        "hands": ["As Ks", None, None],
        "table": "Qs Js Ts ?? ??",
        "gone": "2c",
        "shares": [1, 0, 0],
    }


@pytest.mark.parametrize(("players", "cause"), [("2", "only two players"), ("99999999999", "from 2 to 10")])
def test_the_command_refuses_a_wrong_number_of_players(players, cause, capsys):
    assert main(["odds", "texas-holdem", "--hand=As Ks", "--hand=2c 2d", "--hand=3c 3d", "--players", players]) == 2
    assert cause in capsys.readouterr().err


def test_unknown_hands_have_already_discarded_where_the_deck_has_no_room_for_more():
    rules = homemade(seats=12, hole=4, face_up=1, table="1 2 3", play=["discard 1", "turn 1-3", "bet"])
    assert sum(odds(rules, ["As Ks Qs Js", *[None] * 11], gone="2c 3c 4c", samples=50, seed=1)) == pytest.approx(1)
