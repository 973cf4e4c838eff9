"""The batch evaluator against the plain one."""

import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import numpy as np
import pytest

from game import WidowError, load
from game.cards.card import read
from game.cards.kinds import CATEGORIES
from game.hand import judge
from game.odds import values as scoring
from game.odds.picks import PickBasis
from game.odds.score import kind_of, qualifies, score
from game.rules.wilds import wilds_now
from tests.support.picks import picked_line
from tests.support.variety import EVERY_MIX, homemade

WILDS = [
    {},
    {"ranks": "2 A 7"},
    {"card": 1},
    {"card": 1, "only_one": True},
    {"lowest": "table", "ace_low": True, "only_one": True},
    {"lowest": "table"},
    {"lowest": "hole", "ace_low": True},
]


def odd_game(seed):
    dice = random.Random(seed)
    while True:
        cards, least = dice.randint(1, 7), dice.randint(0, 5)
        lines = [dice.sample(range(1, cards + 1), dice.randint(1, cards)) for _ in range(dice.choice([0, 0, 2, 3]))]
        order = dice.sample(range(1, cards + 1), cards)
        with suppress(WidowError):
            return homemade(
                f"odd-{seed}",
                seats=2,
                hole=dice.randint(1, 6),
                table=" ".join(map(str, range(1, cards + 1))),
                lines=lines,
                use_hole=[least, dice.randint(least, min(5, least + 2))],
                wild=WILDS[seed % len(WILDS)],
                pot=dice.choice(["high", "high-low", "high-low-8"]),
                play=["bet", *(f"turn {n}" for n in order), *dice.choice([[], ["buy card"], ["pick"]])],
            )


TWELVE = {"table": "1 2 3 4 5 6\n7 8 9 10 11 12", "play": ["turn 1-12", "bet"], "pot": "high-low", "seats": 2}
LARGE = [
    homemade(
        "ten-held", seats=2, hole=7, table="1 2 3 4 5", play=["turn 1-5", "bet", *["buy card"] * 3], use_hole=[3, 4]
    ),
    homemade("twelve-any", hole=3, wild={"ranks": "2 3 4"}, **TWELVE),
    homemade("twelve-split", hole=3, use_hole=[1, 2], wild={"lowest": "hole"}, **TWELVE),
]


def deal(rules, count, seed=0):
    """Many deals come from a few ranks or suits, so that big hands, pairs in lows and ties are common."""
    rng = np.random.default_rng(seed)
    least, most = rules.final_hole
    holes, tables = np.full((count, most), -1), np.zeros((count, rules.table), int)
    for row in range(count):
        cards = np.arange(52)
        favour = [np.zeros(52), rng.random(13)[cards >> 2], rng.random(4)[cards & 3], (cards + 4) % 52 / 104][row % 4]
        deck = np.argsort(rng.random(52) / 4 + favour)[: most + rules.table]
        rng.shuffle(deck)
        held = min(most, least + rng.geometric(0.7) - 1)
        holes[row, :held], tables[row] = deck[:held], deck[most:]
    return holes, tables


def by_hand(rules, hole, table, line=None, wild=None):
    hole, table = [card for card in hole.tolist() if card >= 0], table.tolist()
    wild = wilds_now(rules, table, hole).cards if wild is None else wild

    def on(line):
        low = judge.best_hands(rules, hole, table, wild, line).get("low")
        return judge.best_hand(rules, hole, table, wild, line).key, low.key + 2**30 if low else 0

    return on(picked_line(rules, hole, table, 1) if rules.picks and rules.split and line is None else line)


def places(values):
    return np.unique(values, return_inverse=True)[1].tolist()


def assert_agrees(rules, holes, tables, **bound):
    high, low = np.array([by_hand(rules, *cards, **bound) for cards in zip(holes, tables, strict=True)]).T
    scores = score(rules, holes, tables, **bound)
    if rules.picks and rules.split:  # the pick is judged on each table
        each = zip(holes, tables, strict=True)
        scores = np.array([score(rules, h, t, basis=PickBasis(tuple(t.tolist())), **bound) for h, t in each]).T
    assert len(scores) == len(rules.parts)
    assert kind_of(scores[0]).tolist() == (high >> 20).tolist()
    assert places(scores[0]) == places(high)
    if rules.split:
        assert qualifies(rules, scores)[1].tolist() == (low > 0).tolist()
        assert places(scores[1]) == places(np.where(low, low, high))


@pytest.mark.parametrize("rules", [*EVERY_MIX, *map(odd_game, range(56))], ids=repr)
def test_batch_and_plain_put_hands_in_the_same_order(rules):
    assert_agrees(rules, *deal(rules, 60))


@pytest.mark.parametrize("rules", LARGE, ids=repr)
def test_batch_and_plain_agree_on_the_largest_games(rules):
    assert_agrees(rules, *deal(rules, 12))


@pytest.mark.parametrize("rules", [*map(load, ["lincoln", "z", "bush-league"]), *map(odd_game, range(42))], ids=repr)
def test_pools_and_splits_give_the_very_same_values(rules, monkeypatch):
    holes, tables = deal(rules, 400)
    holes, tables = np.tile(holes, (6, 1)), np.tile(tables, (6, 1))
    both = []
    for splits in (False, True):
        monkeypatch.setattr(scoring, "_costs", lambda *_, splits=splits: (splits, not splits))
        both.append(score(rules, holes, tables))
    assert np.array_equal(*both)


@pytest.mark.parametrize("name", ["elevator+high-low+center-wild", "z", "tic-tac-toe"])
def test_a_line_binds_both_halves(name):
    rules = load(name)
    assert_agrees(rules, *deal(rules, 30), line=1)


@pytest.mark.parametrize("name", ["out-at-home+pay-for-wilds", "lincoln"])
@pytest.mark.parametrize("paid", ["", "3s 9c 9d Ah"])
def test_only_the_wilds_named_are_wild(name, paid):
    rules = load(name)
    assert_agrees(rules, *deal(rules, 60), wild=read(paid))


@pytest.mark.parametrize(
    "name", ["cincinnati-liz+low-hole", "lincoln+one-wild", "wild-kingdom", "z", "elevator+high-low", "tahoe"]
)
def test_a_grid_scores_as_its_cells_do_even_where_cards_clash(name):
    rules = load(name)
    holes, tables = deal(rules, 280)
    grid = score(rules, holes[:, None], tables[:250])
    for row in (0, 1, 2, 140, 279):
        one = score(rules, holes[row], tables[:250])
        fair = ~np.isin(tables[:250], holes[row]).any(axis=1)
        for whole, part in zip(grid, one, strict=True):
            assert np.array_equal(whole[row][fair], part[fair])


def test_one_hand_and_no_hands_keep_their_shapes():
    rules, table = load("omaha+high-low"), np.array(read("As Ks Qs 2d 2c"))
    high, low = score(rules, np.array(read("Js Ts 3c 4d")), table)
    assert (high.shape, CATEGORIES[kind_of(high)], low) == ((), "straight flush", high)
    assert score(rules, np.zeros((0, 4), int), table).shape == (2, 0)
    assert score(rules, np.zeros((3, 0, 4), int), table).shape == (2, 3, 0)


def test_an_empty_place_may_lie_anywhere_in_a_hole():
    rules = load("bush-league")
    holes, tables = deal(rules, 2_500)
    mixed = np.random.default_rng(0).permuted(holes, axis=1)
    assert np.array_equal(score(rules, mixed, tables), score(rules, holes, tables))
    assert np.array_equal(score(rules, holes[:9], tables[:9]), score(rules, holes, tables)[:, :9])


def test_threads_do_not_disturb_each_other():
    rules = load("lincoln")
    holes, tables = deal(rules, 200)
    alone = [score(rules, holes[i:, None], tables) for i in range(8)]
    with ThreadPoolExecutor(4) as pool:
        together = pool.map(lambda i: score(rules, holes[i:, None], tables), range(8))
    assert all(np.array_equal(a, b) for a, b in zip(alone, together, strict=True))
