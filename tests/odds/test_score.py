"""Scoring in batches against the judge. WIDOW_SWEEP=1 tries every house rule on every game, and far more odd games."""

import os
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import numpy as np
import pytest

from game import WidowError, load
from game.cards.card import read
from game.cards.kinds import CATEGORIES, HIGH_CARD
from game.cards.ranking import LeastHand, Ranking
from game.hand import judge
from game.odds import values as scoring
from game.odds.grid import futures, grid
from game.odds.picks import PickBasis
from game.odds.score import kind_of, least_score, pot_shares, qualifies, score
from game.odds.wilds import UpArrays, up_arrays
from game.rules.format.house import HOUSE_RULES
from game.rules.format.loader import catalog
from game.rules.format.pot import RANKINGS
from game.rules.wilds import UpCards, wilds_now
from tests.support.picks import picked_line
from tests.support.variety import EVERY_MIX, generated, homemade

SWEEP = bool(os.environ.get("WIDOW_SWEEP"))
WILDS = [
    {"ranks": "2 A 7"},
    {"cards": "Js Ah 6c"},
    {"card": 1},
    {"card": 1, "only_one": True},
    {"mates": 1},
    {"follow": "Q"},
    {"lowest": "table", "ace_low": True, "only_one": True},
    {"lowest": "table"},
    {"lowest": "hole", "ace_low": True},
    {"lowest": "hidden"},
]


def odd_part(dice, lines):
    ranking = dice.choice([*RANKINGS, "high", "six-four"])
    least = dice.choice(["8", "J"] if Ranking(ranking).is_low else ["jacks", "straight", "ace high"])
    cards = dice.choice([{}, {}, {}, {"held": True}, {"line": lines} if lines else {}])
    return {"ranking": ranking, "qualifier": dice.choice(["", "", least]), **cards}


def odd_game(seed):
    """Any mix of what bears on a score."""
    dice = random.Random(seed)
    while True:
        cards, least, hole = dice.randint(1, 7) * (seed % 5 > 0), dice.randint(0, 5), dice.randint(1, 7)
        order = dice.sample(range(1, cards + 1), cards)
        lines = [dice.sample(order, dice.randint(1, cards)) for _ in range(dice.choice([0, 0, 2, 3]) * bool(cards))]
        hidden = {"hidden": dice.choice(["highest spade", "lowest heart", "Ac"])}
        kills = {"when": dice.choice(["any", "8 K"]), "do": "dead rank"}
        keys = {
            "table": " ".join(map(str, sorted(order))),
            "lines": lines,
            "use_hole": [least, dice.randint(least, min(5, least + 2))] if cards and seed % 3 else [0, 5],
            "wild": {key: value for each in dice.sample(WILDS, dice.randint(0, 2)) for key, value in each.items()},
            "deck": dice.choice([{}, {}, {"lowest": "6"}]) | dice.choice([{}, {}, {"jokers": 2}, {"bug": True}]),
            "pot": [odd_part(dice, len(lines)), *dice.choice([[], [hidden], *[[odd_part(dice, len(lines))]] * 3])],
            "royal_on_top": dice.random() < 0.2,
            **dice.choice([{}, {}, {}, {"on_turn": [kills | {"card": cards}]}, {"on_up": [kills]}]),
            "play": ["bet", *(f"turn {n}" for n in order), *dice.choice([[], ["buy card"], ["pick"]])],
        }
        with suppress(WidowError):
            return homemade(f"odd-{seed}", format=2, seats=2, hole=hole, face_up=dice.randint(0, min(3, hole)), **keys)


def with_house_rules():
    for rules in catalog().built_in:
        for ident in HOUSE_RULES:
            with suppress(WidowError):
                yield load(f"{rules.id}+{ident}")


SAMPLE = [
    "omaha+high-low+six-four-low+bug",
    "texas-holdem+joker+royal-on-top",
    "heaven-and-hell+bug+deuces-wild",
    "roll-your-own+joker",
    "razz+six-four-low+one-eyed-jacks",
    "short-deck-holdem+bug",
    "monte-carlo+joker",
    "chicago+low-spade+joker",
]
GAMES = [
    *([*EVERY_MIX, *with_house_rules()] if SWEEP else [*catalog().built_in, *map(load, SAMPLE)]),
    *map(odd_game, range(1_000 if SWEEP else 50)),
    *map(generated, range(200 if SWEEP else 10)),
]
FIFTEEN = {"table": "1 2 3 4 5 6 7 8\n9 10 11 12 13 14 15", "play": ["turn 1-15", "bet"], "format": 2, "seats": 2}
TWELVE = {"table": "1 2 3 4 5 6\n7 8 9 10 11 12", "play": ["turn 1-12", "bet"], "pot": "high-low", "seats": 2}
LARGE = [
    homemade(
        "ten-held", seats=2, hole=7, table="1 2 3 4 5", play=["turn 1-5", "bet", *["buy card"] * 3], use_hole=[3, 4]
    ),
    homemade("twelve-any", hole=3, wild={"ranks": "2 3 4"}, **TWELVE),
    homemade("twelve-split", hole=3, use_hole=[1, 2], wild={"lowest": "hole"}, **TWELVE),
    homemade("fifteen", hole=3, use_hole=2, lines=[[*range(1, 13)], [13, 14, 15]], pot="deuce-to-seven", **FIFTEEN),
]


def deal(rules, count, seed=0):
    """Many deals come from a few ranks or suits, so that big hands, pairs in lows and ties are common."""
    rng, cards = np.random.default_rng(seed), np.array(rules.deck)
    least, most = rules.final_hole
    holes, tables = np.full((count, most), -1), np.zeros((count, rules.table), int)
    for row in range(count):
        favour = [0, rng.random(14)[cards >> 2], rng.random(4)[cards & 3], (cards + 4) % 52 / 104][row % 4]
        deck = cards[np.argsort(rng.random(len(cards)) / 4 + favour * (cards < 52))[: most + rules.table]]
        rng.shuffle(deck)
        held = min(most, least + rng.geometric(0.7) - 1)
        holes[row, :held], tables[row] = deck[:held], deck[most:]
    return holes, tables


def up_cards(rules, hole):
    """The hole's first cards, and then some of another player's."""
    own = [card for card in hole.tolist()[: rules.up_cards] if card >= 0]
    others = random.Random(str(own)).sample(sorted(set(rules.deck) - set(hole.tolist())), len(own))
    return UpCards((*own, *others), frozenset([*own, *others]))


def by_hand(rules, hole, table, up, line=None, wild=None):
    hole, table = [card for card in hole.tolist() if card >= 0], table.tolist()
    wild = wilds_now(rules, table, hole, up=up).cards if wild is None else wild
    return judge.best_hands(rules, hole, table, wild, line, up)


def places(values):
    return np.unique(values, return_inverse=True)[1].tolist()


def assert_agrees(rules, holes, tables, line=None, wild=None):
    if rules.picks and rules.split and line is None:
        line = len(rules.lines) - 1
    ups = [up_cards(rules, hole) for hole in holes]
    up = UpArrays(*map(np.array, zip(*(up_arrays(rules, each) for each in ups), strict=True)))
    hands = [by_hand(rules, *cards, line, wild) for cards in zip(holes, tables, ups, strict=True)]
    scores = score(rules, holes, tables, line=line, wild=wild, up=up)
    assert scores.max() < 1 << 16
    for part, found in zip(rules.parts, scores, strict=True):
        made = [each[part.id] for each in hands if part.id in each and each[part.id].qualifies]
        assert qualifies(found).tolist() == [part.id in each and each[part.id].qualifies for each in hands]
        assert places(found[qualifies(found)]) == places([each.key for each in made])
        if isinstance(part.ranking, Ranking):
            assert kind_of(found[qualifies(found)], part.ranking).tolist() == [each.kind for each in made]
    for seats in (range(first, first + 2 + first % 2) for first in range(len(holes) - 3)):
        won = judge.part_winners(rules, {seat: hands[seat] for seat in seats}).values()
        shares = [sum((seat in each) / len(each) for each in won) / len(won) for seat in seats]
        assert pot_shares(scores[:, seats]).tolist() == pytest.approx(shares)


@pytest.mark.parametrize("rules", GAMES, ids=repr)
def test_scores_order_hands_and_share_pots_as_the_judge_does(rules):
    assert_agrees(rules, *deal(rules, 80 if SWEEP else 32))


@pytest.mark.parametrize("rules", LARGE, ids=repr)
def test_scores_and_the_judge_agree_on_the_largest_games(rules):
    assert_agrees(rules, *deal(rules, 8))


@pytest.mark.parametrize("name", ["seven-card-stud+high-low", "roll-your-own", "chicago"])
def test_a_shared_last_card_plays_in_every_hand_but_is_in_no_hole(name):
    rules = load(name)
    holes, _ = deal(rules, 32)
    assert_agrees(rules, holes[:, :-1], holes[:, -1:])
    assert np.array_equal(score(rules, holes, np.full((32, 1), -1)), score(rules, holes, np.zeros(0)))


@pytest.mark.parametrize("name", ["razz", "seven-card-stud+high-low", "omaha+high-low", "badugi"])
def test_hands_are_scored_before_they_are_whole(name):
    holes, tables = deal(load(name), 32)
    assert_agrees(load(name), holes[:, :3] if name != "omaha+high-low" else holes[:, :1], tables)


def test_a_pick_takes_both_halves_from_one_line():
    rules = load("elevator+high-low")
    for hole, table in zip(*deal(rules, 8), strict=True):
        line = picked_line(rules, hole.tolist(), table.tolist(), 1)
        both = score(rules, hole, table, basis=PickBasis(tuple(table.tolist())))
        others = [score(rules, hole, table, line=other) for other in range(3) if other != line]
        assert not any((other > both).all() for other in others)


def test_the_least_score_parts_an_eight_low_from_a_nine():
    rules = load("razz")
    eight, nine = score(rules, np.array([read("8c 7d 6h 5s 4c Kd Kh"), read("9c 4d 3h 2s Ac Kd Kh")]), np.zeros(0))[0]
    assert nine < least_score(rules.ranking, LeastHand(HIGH_CARD, 6)) == eight


def test_futures_follow_the_queens_still_to_come():
    rules, seen = load("follow-the-queen"), read("Qs 7d")
    up, unseen = UpCards(tuple(seen), frozenset(seen)), [card for card in rules.deck if card not in seen]
    ahead = futures(rules, 1, [], unseen, 4_000, np.random.default_rng(0), up=up, seats=2)
    no_queen_in_six = 44 * 43 * 42 / (50 * 49 * 48)
    assert no_queen_in_six < (ahead.last_up.followed == 1 << 5).mean() < no_queen_in_six + 0.05
    last = futures(rules, len(rules.steps) - 1, [], unseen, 9, np.random.default_rng(0), up=up)
    scores = grid(last, np.array([read("7c 7h Ac Ad 2s 4h 9d")])).scores
    assert CATEGORIES[kind_of(scores).item()] == "four of a kind"


def test_a_grid_counts_no_shown_card_as_hidden():
    rules, hole = load("chicago"), np.array([read("As 7h Ac Ad 2c 4h 9d")])
    ahead = futures(rules, len(rules.steps) - 1, [], range(4, 8), 1, np.random.default_rng(0))
    assert qualifies(grid(ahead, hole).scores[1]).item()
    assert not qualifies(grid(ahead, hole, shown=read("As")).scores[1]).item()


@pytest.mark.parametrize("rules", [*map(load, ["lincoln", "z", SAMPLE[0]]), *map(odd_game, range(40))], ids=repr)
def test_pools_and_splits_give_the_very_same_scores(rules, monkeypatch):
    holes, tables = deal(rules, 100)
    holes, tables = np.tile(holes, (21, 1)), np.tile(tables, (21, 1))
    both, costs = [], scoring._costs
    for splits in (False, True):

        def forced(*sizes, splits=splits):
            return 1, costs(*sizes)[1] * 1e-9 if splits else 2

        monkeypatch.setattr(scoring, "_costs", forced)
        both.append(score(rules, holes, tables))
    assert np.array_equal(*both)


@pytest.mark.parametrize(
    "name", ["super-holdem", "short-deck-holdem", "church", "five-card-draw", "omaha+bug", "z", "tahoe", "lincoln"]
)
def test_many_hands_at_once_score_as_a_few_do(name):
    rules = load(name)
    holes, tables = deal(rules, 100)
    holes[::7, 0] = -1
    plain = np.random.default_rng(0).permuted(np.tile(rules.deck, (1_200, 1)), axis=1)  # so that flushes are rare
    holes, tables = np.vstack([holes, plain[:, : holes.shape[1]]]), np.vstack([tables, plain[:, 20 : 20 + rules.table]])
    many = score(rules, np.tile(holes, (7, 1, 1)), tables)
    assert (many == score(rules, holes, tables)[:, None]).all()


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
    "name",
    [
        "cincinnati-liz+low-hole",
        "lincoln+one-wild",
        "wild-kingdom",
        "z",
        "elevator+high-low",
        "tahoe",
        "heaven-and-hell",
        "dramaha",
        SAMPLE[0],
    ],
)
def test_a_grid_scores_as_its_cells_do_even_where_cards_clash(name):
    rules = load(name)
    holes, tables = deal(rules, 280)
    whole_grid = score(rules, holes[:, None], tables[:250])
    for row in (0, 1, 2, 140, 279):
        one = score(rules, holes[row], tables[:250])
        fair = ~np.isin(tables[:250], holes[row]).any(axis=1)
        for whole, part in zip(whole_grid, one, strict=True):
            assert np.array_equal(whole[row][fair], part[fair])


def test_one_hand_and_no_hands_keep_their_shapes():
    rules, table = load("omaha+high-low"), np.array(read("As Ks Qs 2d 2c"))
    high, low = score(rules, np.array(read("Js Ts 3c 4d")), table)
    assert (high.shape, CATEGORIES[kind_of(high)], qualifies(low)) == ((), "straight flush", False)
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
