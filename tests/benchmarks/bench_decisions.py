"""The CPU time of an expert's decisions in every game at its fullest table.

    python -m tests.benchmarks.bench_decisions [HANDS [GAME...]]

Two seats are experts. The rest are callers, who keep every range in play to the end, and one raiser.
"Cold" is the slowest of each hand's last decision, taken again with nothing in memory, as after resuming a table.
"Solving" is the longest that one limit took, so run it with an empty WIDOW_HOME.
"""

import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from game import Bot, Hand, games, load
from game.ai.solver import solutions
from game.hand.stakes import house_stakes
from tests.support import effort

VARIATIONS = [
    "omaha+high-low",
    "elevator+high-low",
    "spit-in-the-ocean+draw",
    "out-at-home+pay-for-wilds",
    "triple-flop-holdem+buy-card",
]
# Near the format's limits: 12 rounds, 12 lines, two halves, a pick, an exchange, face-up cards and a fixed split.
HEAVIEST = f"""
format = 1
name = "Heaviest"
seats = 5
hole = 7
face_up = 2
table = "1 2 3 4 5 6\\n7 8 9 10 11 12"
lines = {[[(first + i) % 12 + 1 for i in range(8)] for first in range(12)]}
use_hole = [1, 3]
pot = "high-low"
wild = {{ lowest = "hole" }}
play = {[*(step for i in range(1, 13) for step in (f"turn {i}", "bet", *["exchange 5"] * (i == 11))), "pick"]}
"""


def timed(bot, view):
    start = time.process_time()
    action = bot.act(view)
    return action, 1000 * (time.process_time() - start)


def measure(rules, hands):
    levels = ["expert", "raiser", "expert", *["caller"] * (rules.seats - 3)]
    bots = [Bot(level, seed) for seed, level in enumerate(levels)]
    times, cold, solving = [], 0.0, 0.0
    for seed in range(hands):
        stakes = house_stakes(rules.forced, ("fixed", "no-limit")[seed % 2])
        start = time.process_time()
        solutions.prepare(rules, stakes, rules.seats)
        solving = max(solving, time.process_time() - start)
        hand, last = Hand(rules, [1000] * rules.seats, stakes, seed), None
        while (seat := hand.actor) is not None:
            view = hand.view(seat)
            action, spent = timed(bots[seat], view)
            if levels[seat] == "expert":
                times.append(spent)
                last = bots[seat], view
            hand.act(action)
        if last:
            effort.forget()
            cold = max(cold, timed(*last)[1])
        for seat in (0, 2):
            bots[seat].observe(hand.view(seat))
    return times, cold, solving


def main(hands="4", *names):
    print(f"{'game':<30}{'seats':>6}{'decisions':>10}{'median ms':>10}{'most ms':>9}{'cold ms':>9}{'solving s':>10}")
    every = []
    with tempfile.TemporaryDirectory() as folder:
        (heaviest := Path(folder) / "heaviest.toml").write_text(HEAVIEST)
        for name in names or [*games(), *VARIATIONS, "heaviest"]:
            rules = load(heaviest if name == "heaviest" else name)
            times, cold, solving = measure(rules, int(hands))
            every += times * (name != "heaviest")
            figures = f"{np.median(times):>10.0f}{max(times):>9.0f}{cold:>9.0f}{solving:>10.1f}"
            print(f"{name:<30}{rules.seats:>6}{len(times):>10}{figures}", flush=True)
    if every:
        median, slow = np.percentile(every, [50, 99])
        print(f"Built-in games: {len(every):,} decisions, median {median:.0f} ms, 99th percentile {slow:.0f} ms")


if __name__ == "__main__":
    main(*sys.argv[1:])
