from collections import Counter
from functools import cache

import pytest

from game import Bot, odds
from game.ai.bot import decide
from game.ai.cast import CAST
from game.ai.mind import new_mind
from game.ai.styles import LEVELS, STYLES
from game.ui.art import faces
from tests.support.tables import deal, until_last_card


def test_everyone_has_a_face_and_every_style_is_played():
    assert sorted(each.name for each in CAST) == sorted(faces.CAST)
    assert {each.style for each in CAST} == set(STYLES) - {"plain"}


@cache
def habits(level):
    """What each style does with the same flops, three-handed: checked to, facing a bet, and facing a raise."""
    counts = {style: Counter() for style in STYLES}
    for seed in range(30):
        hand = deal("texas-holdem", 3, "call", "call", "check", seed=seed)
        views = []
        for seat, actions in [(2, ["check", "check"]), (0, ["raise 10"]), (1, ["raise 20"])]:
            for action in actions:
                hand.act(action)
            views.append(hand.view(seat))
        for view in views:
            strong = odds(view.state.rules, [view.hole, None, None], view.table, 500, 0)[0] > 0.45
            for style, count in counts.items():
                verb = decide(new_mind(level, 1, style), view).split()[0]
                count.update([verb, (verb, "strong" if strong else "weak")])
    return counts


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("style", "more"),
    [("tight", "fold"), ("loose", "call"), ("timid", "check"), ("wild", "raise"), ("tricky", ("raise", "weak"))],
)
def test_a_style_shows_at_every_level(level, style, more):
    counts = habits(level)
    assert counts[style][more] >= counts["plain"][more] + 2


@pytest.mark.parametrize("level", LEVELS)
def test_a_tricky_player_checks_a_strong_hand_more_than_others_do(level):
    view = deal("texas-holdem", 3, "call", "call", "check", hands=["9c 9h", None, None], table="Ks 9d 6c").view(0)
    wild, tricky = ([decide(new_mind(level, seed, style), view) for seed in range(12)] for style in ("wild", "tricky"))
    assert wild.count("check") < tricky.count("check")


def test_a_novice_is_loose_and_passive_and_a_regular_calls_more_than_an_expert():
    novice, regular, expert = (habits(level)["plain"] for level in LEVELS)
    assert novice["raise"] < regular["raise"] < expert["raise"]
    assert expert["call"] < min(regular["call"], novice["call"])


def test_a_novice_calls_with_a_plain_full_house_that_an_expert_folds():
    hand = deal("cincinnati-liz", 3, hands=[None, None, "6c 6d 8h 4s Qc"], table="2h Kd 9s Jc 8d")
    until_last_card(hand)
    hand.act("raise 20")
    hand.act("call")
    assert [Bot(level, 1).act(hand.view(2)) for level in ("novice", "expert")] == ["call", "fold"]


def test_a_novice_never_errs_by_chance():
    for hole, action in [("Kc Kd", "raise 40"), ("9c 2d", "call"), ("5c 2d", "fold")]:
        hand = deal("texas-holdem", hands=[None, hole], table="Ks 9d 6c 3h Jd")
        until_last_card(hand)
        hand.act("raise 20")
        assert {Bot("novice", seed).act(hand.view(1)) for seed in range(20)} == {action}
