"""The CPU time of an expert's decisions in every game at its fullest table.

    python -m tests.benchmarks.bench_decisions [HANDS]

Two seats are experts. The rest are callers, who keep every range in play to the end, and one raiser.
"Cold" is the slowest of each hand's last decision, taken again with nothing cached, as after resuming a table.
"""

import sys
import time

import numpy as np

from game import Bot, Hand, games, load
from game.ai.reading.grid import grid
from game.hand.stakes import house_stakes

VARIATIONS = [
    "omaha+high-low",
    "elevator+high-low",
    "spit-in-the-ocean+draw",
    "out-at-home+pay-for-wilds",
    "triple-flop-holdem+buy-card",
]
MEDIAN, SLOWEST = 30, 250  # ms, at the median and the 99th percentile


def timed(bot, view):
    start = time.process_time()
    action = bot.act(view)
    return action, 1000 * (time.process_time() - start)


def measure(rules, hands):
    levels = ["expert", "raiser", "expert", *["caller"] * (rules.seats - 3)]
    bots = [Bot(level, seed) for seed, level in enumerate(levels)]
    times, cold = [], 0.0
    for seed in range(hands):
        stakes = house_stakes(rules.forced, ("fixed", "no-limit")[seed % 2])
        hand, last = Hand(rules, [1000] * rules.seats, stakes, seed), None
        while (seat := hand.actor) is not None:
            view = hand.view(seat)
            action, spent = timed(bots[seat], view)
            if levels[seat] == "expert":
                times.append(spent)
                last = bots[seat], view
            hand.act(action)
        if last:
            grid.cache_clear()
            cold = max(cold, timed(*last)[1])
        for seat in (0, 2):
            bots[seat].observe(hand.view(seat))
    return times, cold


def main(hands=6):
    print(f"{'game':<30}{'seats':>6}{'decisions':>10}{'median ms':>10}{'99% ms':>8}{'cold ms':>9}")
    missed = 0
    for game in [*games(), *VARIATIONS]:
        rules = load(game)
        times, cold = measure(rules, hands)
        median, slow = np.percentile(times, [50, 99])
        missed += median > MEDIAN or slow > SLOWEST
        print(f"{game:<30}{rules.seats:>6}{len(times):>10}{median:>10.1f}{slow:>8.1f}{cold:>9.1f}", flush=True)
    print(f"{missed} over the goal of {MEDIAN} ms at the median and {SLOWEST} ms at the 99th percentile")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
