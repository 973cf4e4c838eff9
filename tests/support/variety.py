"""Every built-in game with every mix of variations that it allows, generated games, and the largest of all."""

import random
from dataclasses import replace
from itertools import combinations
from pathlib import Path

from game import load
from game.cards.card import DECK
from game.rules import model
from game.rules.format.build import build
from game.rules.format.checks import check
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
    return build(name, {"format": 1, "name": name, "seats": 6, "hole": 2, **keys})


def generated(seed):
    """A valid game for two of any parts, also those that no file can give yet: later deals, no table, a short deck."""
    dice, ranks = random.Random(seed), (12, 11, 10)
    table, bet = seed % 5 > 0, model.Betting()
    fee = dice.randint(0, 2)
    moves = [model.Discard(1), model.Exchange(dice.randint(1, 3), fee), model.Buy(fee), model.Deal(1), model.Deal(0, 1)]
    steps = dice.sample(moves, dice.randint(1, 3))
    wilds, triggers, lines, last = [model.WildRanks((5,)), model.LowestInHole(dice.random() < 0.5)], [], [], []
    if table:
        steps += [model.Turn((2,)), model.Turn((0,)), model.Turn((3, 1))]
        wilds += [model.WildTableCard(1, dice.random() < 0.5), model.LowestOnTable(*dice.choices([False, True], k=2))]
        triggers = [
            model.Trigger(model.Effect.LEVY, dice.choice([(), ranks])),
            model.Trigger(model.Effect.EXTRA_CARD, dice.choice([(), ranks]), dice.randrange(4)),
            model.Trigger(model.Effect.EXTRA_CARD, ranks[1:], 1),
            model.Trigger(model.Effect.REDEAL, ranks[:2], dice.randrange(4)),
        ]
        lines = dice.choice([[], [[1, 2, 3], [2, 3, 4]]])
        last = [model.Pick()] * bool(lines) * dice.randint(0, 1)
    wilds = dice.sample(wilds, dice.randint(0, 2))
    last += [model.BuyWilds(1)] * bool(wilds) * (dice.random() < 0.3)
    pot = dice.choice(["high", "high-low", "high-low-8"])
    base = homemade(f"generated-{seed}", seats=2, table="1 2 3 4", play=["turn 1-4", "bet"], lines=lines, pot=pot)
    dice.shuffle(steps)
    rules = replace(
        base,
        deck=DECK[dice.choice([0, 0, 16]) :],
        picture=base.picture if table else model.Picture(),
        steps=(model.Deal(3 if table else 5, 1), *(each for step in steps for each in (bet, step)), bet, *last),
        use_hole=dice.choice([(0, 5), (2, 2), (1, 3)]) if table else (0, 5),
        wilds=tuple(wilds),
        wild_fee=dice.randint(0, 1) * bool(wilds),
        triggers=tuple(dice.sample(triggers, dice.randint(0, len(triggers)))),
    )
    check(rules)
    return rules


_TALL = "1 . 2 . . 3 . 4\n. 5 . . . . 6 .\n. 7 . . . . 8 .\n9 . 10 . . 11 . 12"
LARGEST = [
    homemade("tallest", seats=15, table=_TALL, play=["turn 1-12", "bet"], posts=2),
    homemade("widest", seats=15, table="1 2 3 4 5 6 7 8", play=["turn 1-8", "bet"], posts=2),
    homemade("densest", seats=15, table="1 2 3 4 5 6 7 8\n9 10 11 12", play=["turn 1-12", "bet"], figure="grid"),
]

EXAMPLES = [load(path) for path in sorted((Path(__file__).parents[2] / "docs" / "examples").glob("*.toml"))]
