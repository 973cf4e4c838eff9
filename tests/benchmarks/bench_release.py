"""The CPU time of `game.odds` in each game, side by side with the first release.

    uv run python tests/benchmarks/bench_release.py RELEASE_PYTHON [GAME...]

The two take turns, call by call, and each figure is the median of its rounds. A ratio under 1 is faster.
A game that the release lacks is timed beside the release's hold'em, and its goal is a ratio of 5.
"""

import subprocess
import sys
from statistics import geometric_mean, median

import game

WORKER = """
import game, sys, time
for line in sys.stdin:
    name, hole, samples = line.split(",")
    rules, start = game.load(name), time.process_time()
    game.odds(rules, [hole, None], samples=int(samples), seed=1)
    print(time.process_time() - start, flush=True)
"""
CARDS = ["As", "Kd", "7c", "7h", "8s", "9c", "Jh"]
RELEASED = game.games()[:23]
ROUNDS = {200_000: 8, 1_000: 50}  # in each order


def seconds(worker, name, samples):
    hole = " ".join(CARDS[: game.load(name).first_deal.cards])
    print(name, hole, samples, sep=",", file=worker.stdin, flush=True)
    return float(worker.stdout.readline())


def main(python, *names):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    workers = [subprocess.Popen([each, "-I", "-c", WORKER], **pipes) for each in (python, sys.executable)]
    ratios = {samples: [] for samples in ROUNDS}
    for name in names or game.games():
        line, jobs = f"{name:22}", [(workers[0], name if name in RELEASED else "texas-holdem"), (workers[1], name)]
        for samples, rounds in ROUNDS.items():
            times = [[seconds(*job, samples) for job in jobs[::way]][::way] for way in (1, -1) * rounds]
            (then, now), ratio = map(median, zip(*times, strict=True)), median(b / a for a, b in times)
            ratios[samples] += [ratio] * (name in RELEASED)
            line += f"{then * 1e3:9.2f}{now * 1e3:8.2f} ms {ratio:5.2f}"
        print(line, flush=True)
    print(
        "Mean ratio of the released:",
        ", ".join(f"{geometric_mean(each):.2f} at {samples:,}" for samples, each in ratios.items()),
    )
    for worker in workers:
        worker.communicate()


if __name__ == "__main__":
    main(*sys.argv[1:])
