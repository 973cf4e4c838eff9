"""What to play: its figures against counting, published odds, and deals judged one by one."""

import random
from functools import partial
from itertools import combinations, pairwise

import numpy as np
import pytest

from game import games, load
from game.cards import kinds
from game.cards.card import rank_of, read
from game.hand import judge
from game.learn.guide import page
from game.learn.guide.sample import Sample, sample
from game.learn.guide.starts import starts
from game.learn.guide.tips import tips
from game.learn.guide.traits import Hands, traits
from game.rules.wilds import wilds_now
from tests.support.sitting import SWEEP
from tests.support.variety import generated


def figures(name, topic):
    return [figure.share for tip in page.guide(load(name)).tips if tip.topic == topic for figure in tip.figures]


def traits_of(name, hand):
    """A trait that every hand has is not listed, so the hand comes with a poor one."""
    cards = np.array([read(hand), read("Kc Kd Ks Kh 9c")[: len(read(hand))]], np.uint8).T
    held = Sample(load(name), 2, cards, np.zeros((0, 1)), np.zeros((1, 2, 1)), np.zeros(2), 0)
    return {trait for trait, has in traits(Hands(held)) if has[0]}


@pytest.mark.parametrize(
    ("game", "hand", "has", "lacks"),
    [
        ("texas-holdem", "As 2s", "Two cards in a row", "Two of one suit, ten or higher"),
        ("baseball", "9s 9d 4c", "Two wild cards", "A wild card and a pair"),
        ("razz", "As 5d 5c", "Two different cards, five or lower", "Three different cards, five or lower"),
        (
            "triple-draw",
            "As 2d 3c 4h 7s",
            "Four different cards, seven or lower",
            "Five different cards, seven or lower",
        ),
        ("badugi", "As 2s 2d 4c", "Three cards to a badugi, four or lower", "A badugi"),
        ("badugi", "As Ad Ac 2s", "Two cards to a badugi, three or lower", "Three cards to a badugi, four or lower"),
        ("chicago", "Qs 2d As", "A hidden spade, queen or higher", "The ace of spades face down"),
    ],
)
def test_a_trait_means_what_it_says(game, hand, has, lacks):
    found = traits_of(game, hand)
    assert has in found and lacks not in found


def test_holdem_starts_have_their_published_odds():
    """Against four random hands, aces take 55.9%, kings 49.8% and queens 44.8%."""
    best = page.guide(load("texas-holdem")).starts[0]
    ranks = {"A pair of aces": 1, "A pair, kings or higher": 2, "A pair, queens or higher": 3}[best.name]
    assert best.share == pytest.approx(np.mean([0.559, 0.498, 0.448][:ranks]), abs=0.04)
    assert (best.dealt, best.band) == (pytest.approx(6 * ranks / 1326, abs=0.001), "strong")
    assert rank_of(best.example[0]) == rank_of(best.example[1]) >= 13 - ranks


def test_the_tips_for_guts_agree_with_counting():
    stay, _, pairs = page.guide(load("guts")).tips
    ranks = sorted((a // 4 == b // 4, b // 4, a // 4) for a, b in combinations(range(52), 2))
    assert ranks[int(0.5**0.25 * len(ranks))] == (False, 12, 3)
    assert "ace high, five kicker at a table of five" in stay.text
    assert pairs.figures[0].share == pytest.approx(1 - (16 / 17) ** 4, abs=0.01)


def test_a_redeal_is_as_common_as_counting_says():
    """Out At Home is void when one of the twelve face cards is the Home card."""
    assert figures("out-at-home", "void") == [pytest.approx(12 / 52, abs=0.01)]


def test_the_tips_for_a_wild_game_agree_with_deals_judged_one_by_one():
    rules, chance, hands = load("lame-brain-pete"), random.Random(1), []
    for _ in range(500):
        deck = chance.sample(range(52), 52)
        table, holes = deck[: rules.table], [deck[10 + 3 * seat : 13 + 3 * seat] for seat in range(5)]
        wild = wilds_now(rules, table).cards
        made = [judge.best_hand(rules, hole, table, wild) for hole in holes]
        keys = [each.key for each in made]
        shares = [(key == max(keys)) / keys.count(max(keys)) for key in keys]
        hands += zip(shares, (each.kind for each in made), (bool(wild & set(hole)) for hole in holes), strict=True)
    by_kind = [np.mean([s for s, kind, _ in hands if kind == each]) for each in (kinds.STRAIGHT_FLUSH, kinds.QUADS)]
    by_wild = [np.mean([s for s, _, holds in hands if holds == each]) for each in (True, False)]
    assert figures("lame-brain-pete", "wins 0") == pytest.approx(by_kind, abs=0.08)
    assert figures("lame-brain-pete", "wild") == pytest.approx(by_wild, abs=0.04)


@pytest.mark.parametrize("name", games() if SWEEP else ["chicago"])
def test_the_figures_hold_in_other_deals(name):
    """Classes and tips are chosen for standing out, which must not be by chance."""
    rules = load(name)
    other = sample(rules, seed=1)
    hands = Hands(other)
    has, left = dict(traits(hands)), np.ones(len(other.shares), bool)
    for start in page.guide(rules).starts:
        members = left & has.get(start.name, True)
        assert other.shares[members].mean() == pytest.approx(start.share, abs=0.06), start.name
        left &= ~members
    again = {
        figure.label: figure.share for tip in tips(other, hands) for figure in tip.figures if tip.topic == "wins 0"
    }
    told = [figure for tip in page.guide(rules).tips for figure in tip.figures if tip.topic == "wins 0"]
    assert all(again.get(label, share) == pytest.approx(share, abs=0.04) for label, share in told)


@pytest.mark.parametrize(
    "rules", [*map(load, games() if SWEEP else ["badugi"]), *map(generated, range(SWEEP or 5))], ids=repr
)
def test_any_game_gets_ordered_classes_and_three_tips(rules):
    deals = sample(rules) if SWEEP else sample(rules, 3_000)
    hands = Hands(deals)
    found = starts(deals, traits(hands))
    assert all(better.share > worse.share for better, worse in pairwise(found))
    assert sum(each.dealt for each in found) == pytest.approx(1)
    assert sum(each.dealt * each.share for each in found) == pytest.approx(deals.even, abs=1e-4)
    assert all(len(each.example) == rules.first_deal.cards for each in found)
    assert len(tips(deals, hands)) >= page.TIPS


def test_a_game_with_hardly_a_showdown_says_so(monkeypatch):
    monkeypatch.setattr(page, "sample", partial(sample, deals=100))
    assert "Too few deals" in page.as_text(load("church+high-low"))
