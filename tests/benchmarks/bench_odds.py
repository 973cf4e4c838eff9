"""The speed of `game.odds`, beside the Rust package poker-equity, and the seven-card counts.

    uv run --group bench python tests/benchmarks/bench_odds.py [PART ...]

The parts are tables, rival, wild, scale, games, discards and counts.
Times are CPU time on one thread. What is compared takes turns, and each figure is the median of the rounds.
It exits 1 if a goal is missed or a count is wrong.
"""

import argparse
import platform
import sys
import time
import tracemalloc
from functools import partial
from itertools import combinations
from math import comb, sqrt
from statistics import median

import numpy as np

import game
from game.cards.card import make, read, read_rank
from game.cards.kinds import CATEGORIES
from game.odds import codes
from game.odds.sampler import deals
from game.odds.score import kind_of, score
from game.odds.shares import shares
from game.odds.situation import Situation

SAMPLES, ROUNDS = 500_000, 7
CARDS = ["As", "Ks", "2d", "7d", "Jh", "9c", "8h", "6c"]
FIRST_GAMES = 23  # which are held to the first release instead
RIVAL_NAMES = {"texas-holdem": "holdem", "omaha": "omaha", "omaha+high-low": "omaha_hi_lo"}
TWINS = {"cool-hand-luke": "texas-holdem", "lincoln": "omaha"}
SEVEN_CARDS = [23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020, 4_047_644, 3_473_184, 224_848, 41_584, 0]
FIVES_IN_SEVEN = {"2": 609_760, "39": 4_894_392}


def ours(name, samples=SAMPLES):
    rules = game.load(name)
    held = [card for card in CARDS if read(card)[0] in rules.deck][: rules.first_deal.cards]
    return partial(game.odds, rules, [" ".join(held), None], samples=samples, seed=1)


def timed(*jobs, rounds=ROUNDS):
    """The median seconds of each job, after one run that is not counted."""
    seconds = [[] for _ in jobs]
    for _ in range(rounds + 1):
        for job, times in zip(jobs, seconds, strict=True):
            start = time.process_time()
            job()
            times.append(time.process_time() - start)
    return [median(times[1:]) for times in seconds]


def report(line, met):
    print(f"{line}  {'ok' if met else 'MISSED'}", flush=True)
    return met


def rival():
    """Six times poker-equity in hold'em and three times in Omaha, with answers within four standard errors."""
    import poker_equity

    for name, variant in RIVAL_NAMES.items():
        held = CARDS[: game.load(name).first_deal.cards]
        hands = ["".join(held), "*" * len(held)]
        theirs = partial(poker_equity.chunk_from_text, variant, hands, samples=SAMPLES, seed=1, threads=1)
        mine = ours(name)
        a, b = timed(mine, theirs)
        share, answer = mine()[0], theirs()["players"][0]
        agree = abs(share - answer["equity"]) < 4 * sqrt(2) * answer["std_error"]
        rates = f"{SAMPLES / a / 1e6:5.1f} against {SAMPLES / b / 1e6:4.2f} million a second: {b / a:.1f} times"
        yield report(
            f"{name:16}{rates}; shares {share:.4f} and {answer['equity']:.4f}",
            agree and b >= (6 if variant == "holdem" else 3) * a,
        )


def wild():
    """A wild game costs at most twice its plain twin."""
    for name, twin in TWINS.items():
        a, b = timed(ours(name), ours(twin))
        yield report(f"{name:16}{a / b:.2f} times the cost of {twin}", a <= 2 * b)


def peak(job):
    tracemalloc.start()
    job()
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return most / 2**20


def scale():
    """Ten times the samples take ten times the time, and no more memory."""
    for name in ("texas-holdem", "omaha+high-low"):
        few, many = ours(name, 200_000), ours(name, 2_000_000)
        (a, b), small, large = timed(few, many, rounds=5), peak(few), peak(many)
        line = f"{name:16}{b / a:.1f} times the time; {small:.1f} and {large:.1f} MiB"
        yield report(line, b < 12 * a and large < 1.05 * small)


def games():
    """Million showdowns a second, that as a share of hold'em's rate, the share from a fresh deal, and 1,000 samples."""
    holdem = ours("texas-holdem", 200_000)
    for i, name in enumerate(game.games()):
        opening = Situation.opening(game.load(name), 2)
        fresh = partial(shares, opening, 200_000, np.random.default_rng(1))
        plain, long, whole, short = timed(holdem, ours(name, 200_000), fresh, ours(name, 1_000))
        if opening.rules.guts:  # one unknown hand is so few deals that they are counted
            long = whole
        line = f"{name:20}{0.2 / long:5.1f}{plain / long:6.2f}{plain / whole:6.2f}{short * 1e3:6.1f} ms"
        yield report(line, i < FIRST_GAMES or long <= 5 * plain)


def tables():
    """The first call for a game builds the tables that it needs, and that no earlier game has built."""
    for name in ("texas-holdem", "omaha", "omaha+high-low", "lincoln", "z"):
        first, start = ours(name, 10), time.process_time()
        first()
        print(f"{name:16}{(time.process_time() - start) * 1e3:4.0f} ms")
    return []


def discards():
    """Points of pot share that the assumed discard, and a random one, lose to the best, against one unknown hand."""
    rng, holdem = np.random.default_rng(1), game.load("texas-holdem")
    for name, seen in (("pineapple", 0), ("crazy-pineapple", 3), ("irish", 3)):
        rules, lost = game.load(name), []
        size = rules.first_deal.cards
        for _ in range(200):
            cards = rng.permutation(52).tolist()
            hole, table = cards[:size], [*cards[size : size + seen], *[None] * (5 - seen)]
            kept = next(deals(Situation(rules, [hole, [None] * size], table), 1, rng)).holes[0, 0].tolist()
            worth = {
                two: shares(Situation(holdem, [two, [None] * 2], table, set(hole) - set(two)), 40_000, rng)[0]
                for two in combinations(hole, 2)
            }
            best, assumed = max(worth.values()), worth[tuple(card for card in kept if card >= 0)]
            lost.append((best - assumed, best - np.mean([*worth.values()])))
        assumed, random = 100 * np.mean(lost, axis=0)
        print(f"{name:16}{assumed:.1f} and {random:.1f}", flush=True)
    return []


def counts():
    """Every hand of seven cards: each pair of cards, with every five cards below them."""
    rules, deck = game.load("texas-holdem"), np.arange(52, dtype=np.uint8)
    fives = codes.decode(codes.numbered(52, [5], np.arange(comb(50, 5))), deck).T
    for ranks in ("", *FIVES_IN_SEVEN):
        wilds = [make(read_rank(letter), suit) for letter in ranks for suit in range(4)]
        found = np.zeros(len(CATEGORIES), np.int64)
        for first in range(52):
            for second in range(5, first):
                high = score(rules, np.array([first, second]), fives[: comb(second, 5)], wild=wilds)[0]
                found += np.bincount(kind_of(high), minlength=len(CATEGORIES))
        if ranks:
            line = f"wild {' and '.join(ranks)}: {found[-1]:,} make five of a kind"
            yield report(line, found[-1] == FIVES_IN_SEVEN[ranks] and found.sum() == comb(52, 7))
        else:
            for category, count, known in zip(CATEGORIES, found, SEVEN_CARDS, strict=True):
                yield report(f"{category:16}{count:11,}", count == known)


def main():
    parts = {part.__name__: part for part in (tables, rival, wild, scale, games, discards, counts)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", help="all of them, if none is named")
    names = parser.parse_args().parts or list(parts)
    if unknown := set(names) - set(parts):
        parser.error(f"there is no part {min(unknown)}")
    print(f"Python {platform.python_version()}, NumPy {np.__version__}, {platform.machine()}")
    met = []
    for name in names:
        print(f"\n{parts[name].__doc__}")
        met += parts[name]()
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
