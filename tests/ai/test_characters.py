from collections import Counter
from functools import cache

import pytest

from game import Bot
from game.ai.advice import share
from game.ai.bot import LEVELS, decide
from game.ai.cast import CAST
from game.ai.mind import new_mind
from game.ai.policies.novice import believed_share
from game.ai.styles import STYLES
from game.ui.art import faces
from tests.support.tables import check_until, deal, until_last_card


def test_everyone_has_a_face_and_every_style_is_played():
    assert sorted(each.name for each in CAST) == sorted(faces.CAST)
    assert {each.style for each in CAST} == set(STYLES) - {"plain"}


@cache
def habits(level):
    """What each style does with the same flops, three-handed: first to act, and facing a bet."""
    counts = {style: Counter() for style in STYLES}
    for seed in range(50):
        hand = deal("texas-holdem", 3, "call", "call", "check", seed=seed)
        first = hand.view(0)
        hand.act("raise 10")
        for view in (first, hand.view(1)):
            strong = believed_share(new_mind("novice", 1), view)[1] > 0.45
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
    assert counts[style][more] >= counts["plain"][more] + 4


@pytest.mark.parametrize("level", LEVELS)
def test_a_tricky_player_checks_a_strong_hand_that_others_bet(level):
    view = deal("texas-holdem", 3, "call", "call", "check", hands=["Kc Qd", None, None], table="Ks 9d 6c").view(0)
    assert [decide(new_mind(level, 1, style), view) for style in ("plain", "tricky")] == ["raise 10", "check"]


def test_a_novice_trusts_a_candidate_wild():
    hand = deal("cincinnati-liz", hands=["Jc Jd 4h 7s Qc", None], table="Jh")
    view = check_until(hand, lambda view: "Jh" in view.table)
    assert believed_share(new_mind("novice", 1), view)[1] > share(view) + 0.15


def test_a_novice_raises_with_a_plain_full_house_that_an_expert_folds():
    hand = deal("cincinnati-liz", 3, hands=[None, None, "6c 6d 8h 4s Qc"], table="2h Kd 9s Jc 8d")
    until_last_card(hand)
    hand.act("raise 20")
    hand.act("call")
    assert [Bot(level, 1).act(hand.view(2)) for level in ("novice", "expert")] == ["raise 40", "fold"]


def test_a_novice_never_errs_by_chance():
    for hole, action in [("Kc Kd", "raise 40"), ("9c 2d", "call"), ("5c 2d", "fold")]:
        hand = deal("texas-holdem", hands=[None, hole], table="Ks 9d 6c 3h Jd")
        until_last_card(hand)
        hand.act("raise 20")
        assert {Bot("novice", seed).act(hand.view(1)) for seed in range(20)} == {action}
