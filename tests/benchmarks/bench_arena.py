"""The matches behind docs/measurements.md, printed as each one ends.

    python -m tests.benchmarks.bench_arena [SEED [MATCH...]]

A match is named as in `MATCHES`. The default seed was not used for tuning.
"""

import sys
import time
from functools import partial

from game import Bot, load
from game.ai.arena.matches import Match, play, pooled
from game.rules.format.loader import catalog
from tests.support import rivals

EVERY, HOME = ([rules.id for rules in catalog().built_in[some]] for some in (slice(23), slice(23, None)))
TWO = ["texas-holdem", "cincinnati-liz"]

# The player, its rivals, the games, the seats, the limit, and the deals of each game.
MATCHES = {
    "tight": ("expert", "tight", EVERY, 2, "fixed", 100),
    "home": ("expert", "tight", HOME, 2, "fixed", 100),
    "home-five": ("expert", "tight", HOME, 5, "fixed", 40),
    "odds": ("expert", "odds", EVERY, 2, "fixed", 100),
    "regular": ("expert", "regular", EVERY, 2, "fixed", 50),
    "novice": ("regular", "novice", EVERY, 2, "fixed", 20),
    "raiser": (rivals.Stranger, "raiser", TWO, 2, "fixed", 250),
    "believer": (rivals.Stranger, rivals.Believer, TWO[:1], 2, "no-limit", 1500),
    "local-response": (rivals.Stranger, rivals.LocalBestResponse, TWO, 2, "fixed", 200),
}


def entrant(who):
    return partial(Bot, who) if isinstance(who, str) else who


def main(seed="1225", *names):
    for name in names or MATCHES:
        (hero, field, games, seats, limit, deals), start = MATCHES[name], time.monotonic()
        results = play(
            [Match(load(each), entrant(hero), entrant(field), seats, limit, deals, int(seed)) for each in games]
        )
        total = pooled(results)
        print(f"{name}: {total.mean:+.3f} ± {total.margin:.3f} big bets a hand ({time.monotonic() - start:.0f} s)")
        print(
            " ",
            ", ".join(f"{id} {each.mean:+.2f} ± {each.margin:.2f}" for id, each in zip(games, results, strict=True)),
            flush=True,
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
