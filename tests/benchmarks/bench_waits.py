"""The longest that one decision takes in a table's first hand, with an empty cache and nothing solved ahead.

    python -m tests.benchmarks.bench_waits [GAME...]

Each game and limit has a new process and its fullest table. One seat is an expert, and the rest call to the end.
"Later" is the CPU that the full solution then takes, which the window spends in another process.
"""

import os
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from msgspec import structs

from game import Bot, games, load
from game.ai.solver import solutions
from game.hand import setup
from game.hand.dealer import Dealer
from game.hand.stakes import house_stakes
from tests.benchmarks.bench_decisions import HEAVIEST, VARIATIONS, timed


def measure(name, limit):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["WIDOW_HOME"] = folder
        (heaviest := Path(folder) / "heaviest.toml").write_text(HEAVIEST)
        rules = load(heaviest if name == "heaviest" else name)
        stakes = house_stakes(rules.forced, limit)
        dealer = Dealer(rules, structs.replace(setup.standard(rules, [1000] * rules.seats, stakes, "1"), early=True))
        longest = 0.0
        while (seat := dealer.actor) is not None:
            view = dealer.view(seat)
            action, spent = timed(Bot("caller" if seat else "expert", 1), view)
            longest = max(longest, spent / 1000)
            dealer.act("call" if view.legal.decision == "bet" and "call" in view.legal.verbs else action)
        start = time.process_time()
        solutions.prepare(rules, stakes, rules.seats)
        return longest, time.process_time() - start


def main(*names):
    print(f"{'game':<30}{'limit':<10}{'longest s':>10}{'later s':>9}")
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for name in names or [*games(), *VARIATIONS, "heaviest"]:
            for limit in ("fixed", "no-limit"):
                longest, later = pool.submit(measure, name, limit).result()
                print(f"{name:<30}{limit:<10}{longest:>10.2f}{later:>9.1f}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
