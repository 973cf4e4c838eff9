"""Every built-in game with every mix of variations that it allows, and the largest games that a file may give."""

from contextlib import suppress
from itertools import combinations
from pathlib import Path

from game import WidowError, load
from game.rules.format.build import build
from game.rules.format.loader import catalog, vary

EVERY_MIX = []
for _rules in catalog().built_in:
    _ids = [variation.id for variation in _rules.variations]
    for _mix in (mix for size in range(len(_ids) + 1) for mix in combinations(_ids, size)):
        with suppress(WidowError):
            EVERY_MIX.append(vary(_rules, _mix))


def homemade(name="homemade", **keys):
    return build(name, {"format": 1, "name": name, "seats": 6, "hole": 2, **keys})


_TALL = "1 . 2 . . 3 . 4\n. 5 . . . . 6 .\n. 7 . . . . 8 .\n9 . 10 . . 11 . 12"
LARGEST = [
    homemade("tallest", seats=15, table=_TALL, play=["turn 1-12", "bet"], posts=2),
    homemade("widest", seats=15, table="1 2 3 4 5 6 7 8", play=["turn 1-8", "bet"], posts=2),
    homemade("densest", seats=15, table="1 2 3 4 5 6 7 8\n9 10 11 12", play=["turn 1-12", "bet"], figure="grid"),
]

EXAMPLES = [load(path) for path in sorted((Path(__file__).parents[2] / "docs" / "examples").glob("*.toml"))]
