"""What a best response wins from the expert in a last round between two players, as a part of the pot.

    python -m tests.benchmarks.bench_best_response [SEED [TABLES [HOLDINGS [INDEX OF A CASE...]]]]

An exact equilibrium scores 0, or a little less where the response is fitted on half of a sample and scored on the
other half. The earlier rounds are those of the first hands that two experts play to the last round.
"""

import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import fmean

from game import Bot, Hand, load
from game.hand.stakes import house_stakes
from tests.support.best_response import STACK, LastRound, antes, one_round_holdem, random_table

CASES = [
    ("spit-in-the-ocean", "fixed"),
    ("one-round-holdem", "fixed"),
    ("spit-in-the-ocean", "no-limit"),
    ("one-round-holdem", "no-limit"),
    ("texas-holdem", "fixed"),
    ("cincinnati-liz", "fixed"),
    ("omaha+high-low", "fixed"),
    ("texas-holdem", "no-limit"),
]


def played_to_the_last_round(rules, stakes, seed):
    attempt = 0
    while True:
        attempt += 1
        table, line = random_table(rules, [seed, attempt]), []
        hand = Hand(rules, [STACK] * 2, stakes, 1000 * seed + attempt, table=table)
        while hand.actor is not None:
            if "?" not in (view := hand.view(hand.actor)).table:
                return table, line
            line.append(Bot("expert", seed).act(view))
            hand.act(line[-1])


def measure(game, limit, seed, holdings):
    with tempfile.TemporaryDirectory() as folder:
        rules = one_round_holdem(Path(folder)) if game == "one-round-holdem" else load(game)
    one_round = game in ("spit-in-the-ocean", "one-round-holdem")
    stakes = antes(limit) if one_round else house_stakes(rules.forced, limit)
    table, line = played_to_the_last_round(rules, stakes, seed)
    # A sample is far too noisy for a bet of fifty pots, and hold'em has few enough holdings to count them all.
    holdings = 1_081 if "holdem" in game and limit == "no-limit" else holdings
    return LastRound(rules, table, stakes, line, holdings, seed).exploitability()


def main(seed=1400, tables=2, holdings=300, *numbers):
    cases = [CASES[number] for number in numbers] or CASES
    with ProcessPoolExecutor() as pool:
        jobs = [[pool.submit(measure, *case, seed + i, holdings) for i in range(tables)] for case in cases]
        for (game, limit), each in zip(cases, jobs, strict=True):
            found = [job.result() for job in each]
            print(
                f"{game:<20}{limit:<10}{fmean(found):7.1%}  by table: {', '.join(f'{x:.1%}' for x in found)}",
                flush=True,
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
