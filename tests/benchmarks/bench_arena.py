"""Every match behind docs/measurements.md, printed as each one ends.

    python -m tests.benchmarks.bench_arena [SEED [SCALE]]

SCALE multiplies the number of deals. The default seed was not used for tuning.
"""

import sys
import time
from functools import partial

from game import Bot, load
from game.ai.arena.matches import Match, play, pooled
from game.rules.format.loader import catalog
from tests.support.rivals import Bully, Rock

BIG_BET_GAMES = ["cincinnati-liz", "texas-holdem", "omaha+high-low"]

# The player, its rivals, the seats, the limit, the deals of each game, and the goal in big bets a hand.
MATCHES = [
    ("expert", "random", 2, "fixed", 100, 0.5),
    ("expert", "caller", 2, "fixed", 20, 0.5),
    ("expert", "raiser", 2, "fixed", 15, 0.5),
    ("expert", "odds", 2, "fixed", 50, 0.3),
    ("expert", "tight", 2, "fixed", 200, 0.15),
    ("expert", "regular", 2, "fixed", 100, 0),
    ("regular", "novice", 2, "fixed", 30, 0),
    ("expert", "random", 5, "fixed", 20, 0.5),
    ("expert", "caller", 5, "fixed", 6, 0.5),
    ("expert", "raiser", 5, "fixed", 5, 0.5),
    ("expert", "odds", 5, "fixed", 12, 0.3),
    ("expert", "tight", 5, "fixed", 40, 0.15),
    ("expert", "raiser", 2, "pot-limit", 50, 0),
    ("expert", "raiser", 2, "no-limit", 50, 0),
    ("expert", "bully", 2, "pot-limit", 200, 0),
    ("expert", "bully", 2, "no-limit", 1000, 0),
    ("expert", "tight", 2, "pot-limit", 1500, 0),
    ("expert", "tight", 2, "no-limit", 1500, 0),
    ("expert", "rock", 2, "fixed", 30, 0),
    ("regular", "raiser", 2, "fixed", 10, 0),
    ("regular", "rock", 2, "fixed", 30, 0),
    ("novice", "raiser", 2, "fixed", 10, 0),
    ("novice", "rock", 2, "fixed", 30, 0),
]


def entrant(name):
    return {"bully": Bully, "rock": Rock}.get(name) or partial(Bot, name)


def main(seed=2026, scale=1.0):
    missed = 0
    for hero, field, players, limit, deals, goal in MATCHES:
        start = time.monotonic()
        ids = [rules.id for rules in catalog().built_in] if limit == "fixed" else BIG_BET_GAMES
        count = max(round(deals * scale), 2)
        results = play([Match(load(id), entrant(hero), entrant(field), players, limit, count, seed) for id in ids])
        total = pooled(results)
        met = total.mean >= goal and total.mean > total.margin
        missed += not met
        print(
            f"{hero} against {field}, {players} players, {limit}, {count} deals a game: "
            f"{total.mean:+.3f} ± {total.margin:.3f}, {'met' if met else 'MISSED'} ({time.monotonic() - start:.0f} s)"
        )
        if field == "tight" or limit != "fixed":
            for id, result in zip(ids, results, strict=True):
                print(f"  {id:<20}{result.mean:+7.2f} ± {result.margin:.2f}")
        sys.stdout.flush()
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main(*(read(word) for read, word in zip((int, float), sys.argv[1:], strict=False))))
