"""Every built-in game with every mix of variations that it allows, generated games, and the largest of all."""

import random
from contextlib import suppress
from itertools import combinations
from pathlib import Path

from game import load
from game.errors import Fault
from game.rules.format.build import build
from game.rules.format.loader import catalog, vary


def _mixes(rules):
    """Those that the variations' own `needs` and `excludes` allow, so that any other refusal is an error."""
    for size in range(len(rules.variations) + 1):
        for mix in combinations(rules.variations, size):
            ids = {variation.id for variation in mix}
            if all(ids.issuperset(each.needs) and ids.isdisjoint(each.excludes) for each in mix):
                yield vary(rules, ids)


EVERY_MIX = [mix for rules in catalog().built_in for mix in _mixes(rules)]


def homemade(name="homemade", **keys):
    return build(name, {"format": 2, "name": name, "seats": 6, "hole": 2, **keys})


def _random_keys(dice):
    def chance(p):
        return dice.random() < p

    table, guts, hole = dice.choice([0, 0, 0, 1, 4, 4, 6]), chance(0.12), dice.randint(2, 5)
    fee = dice.choice(["", "", " for 1"])
    moves = [
        "discard 1",
        f"exchange {dice.randint(1, 5)}{fee}",
        f"buy card{fee}",
        "show 1",
        f"give {dice.randint(1, 2)}",
    ]
    steps = dice.sample([*moves, "deal 1 down", "deal 1 up", "deal 1 up", "deal 2 up"], dice.randint(not table, 3))
    steps += {0: [], 1: ["turn 1"], 4: ["turn 3", "turn 1", "turn 4,2"], 6: ["turn 1,4", "turn 2-3,5-6"]}[table]
    dice.shuffle(steps)
    lines = dice.choice([[], [[1, 2, 3], [table - 2, table - 1, table]]]) if table > 1 else []
    wilds = [{"ranks": "7"}, {"cards": "Js Jh"}, {"follow": "Q"}, {"lowest": dice.choice(["hole", "hidden"])}]
    wilds += [{"card": 1, "only_one": chance(0.5)}, {"mates": table}, {"lowest": "table", "ace_low": chance(0.5)}]
    wild = {key: value for rule in dice.sample(wilds, dice.choice([0, 0, 1, 1, 2])) for key, value in rule.items()}
    effects = [
        {"when": dice.choice(["wild", "A K"]), "do": "levy", "bets": dice.randint(1, 3)},
        {"when": "10", "do": "extra card"},
        {"when": dice.choice(["Ks Kh", "J"]), "do": "redeal"},
        {"when": "8 9 10", "do": "dead rank"},
        {"when": "A Qs", "do": "fee"},
    ]
    five = ["high", "high", "high", "short-deck", "ace-to-five", "deuce-to-seven", "six-four"]
    first = {"ranking": dice.choice([*five, "badugi", "two-card", "three-card"])}
    seconds = [{"hidden": "highest spade"}, {"hidden": "Qs"}, {"ranking": dice.choice(five), "held": True}, {"line": 2}]
    pots = [[first], [first], [first], "high-low", "high-low-8", [first, dice.choice(seconds)]]
    pots.append([{"qualifier": "jacks"}, {"ranking": "six-four", "qualifier": "9"}])
    last = ["pick"] * (bool(lines) and chance(0.4)) + ["buy wilds for 1"] * (bool(wild) and chance(0.15))
    if guts:
        steps.insert(dice.randint(0, len(steps)), "in or out")
    else:
        steps = [*(each for step in steps for each in ("bet", step)), "big bet"]
    pot = dice.choice(pots)
    return {
        "seats": dice.randint(3, 7),
        "hole": hole,
        "face_up": dice.choice([0, 0, 1]),
        "table": {0: "", 1: "1", 4: "1 2 3 4", 6: "1 2 3\n4 5 6"}[table],
        "lines": lines,
        "deck": dice.choice([{}, {}, {}, {"lowest": "6"}, {"jokers": dice.randint(1, 2)}, {"bug": True}]),
        "forced": "ante" if guts else dice.choice(["ante", "blinds", "bring-in"]),
        "opens": "best showing" if chance(0.4) else "left of the button",
        "open_with": "jacks" * chance(0.1),
        "use_hole": dice.choice([[0, 5], [0, 5], 2, [1, 3]]) if table > 1 else [0, 5],
        "wild": wild | ({"fee": 1} if wild and chance(0.15) else {}),
        "royal_on_top": chance(0.2),
        "pot": pot,
        "on_turn": dice.sample(effects[:4], dice.choice([0, 0, 1, 2])) if table else [],
        "on_up": dice.sample(effects, dice.choice([0, 0, 0, 1, 2])),
        "play": [*steps, *last, *["declare"] * (isinstance(pot, str) and chance(0.4))],
    }


def generated(seed):
    """A valid game of any parts, as a player's file could give it."""
    dice = random.Random(seed)
    while True:
        with suppress(Fault):
            return homemade(f"generated-{seed}", **_random_keys(dice))


_TALL = "1 . 2 . . 3 . 4\n. 5 . . . . 6 .\n. 7 . . . . 8 .\n9 . 10 . . 11 . 12"
LARGEST = [
    homemade("tallest", seats=15, table=_TALL, play=["turn 1-12", "bet"], posts=2),
    homemade("widest", seats=15, table="1 2 3 4 5 6 7 8", play=["turn 1-8", "bet"], posts=2),
    homemade("densest", seats=15, table="1 2 3 4 5 6 7 8\n9 10 11 12", play=["turn 1-12", "bet"], figure="grid"),
]

EXAMPLES = [load(path) for path in sorted((Path(__file__).parents[2] / "docs" / "examples").glob("*.toml"))]
