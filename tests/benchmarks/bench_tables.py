"""How a table of opponents behaves: six experts who learn from each other, and the lobby's default table.

    python -m tests.benchmarks.bench_tables [SEED [HANDS [TABLE...]]]

A table is one of `TABLES`, or any game in fixed limit.
Each table plays HANDS hands, 300 by default, and every one counts. The experts start each hand with 100 small bets.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import fmean, stdev

from game import Bot, Hand, load
from game.evening.evening import Evening
from game.evening.planning import plan_for
from game.evening.state import TableOptions
from game.hand import events as ev
from game.hand.stakes import house_stakes

SEATS, BET = 6, 10
TABLES = {
    "default": ("cincinnati-liz", "fixed"),
    "liz": ("cincinnati-liz", "fixed"),
    "holdem": ("texas-holdem", "fixed"),
    "no-limit": ("texas-holdem", "no-limit"),
    "own": (Path(__file__).parents[2] / "docs" / "examples" / "pyramid.toml", "fixed"),
}


def expert_hands(rules, limit, seed, hands):
    bots, stakes = [Bot("expert", seed + i) for i in range(SEATS)], house_stakes(rules.forced, limit, BET)
    for number in range(hands):
        seated = [(seat + number) % SEATS for seat in range(SEATS)]
        hand = Hand(rules, [100 * BET] * SEATS, stakes, seed * hands + number, names=[f"Player {i}" for i in seated])
        while (seat := hand.actor) is not None:
            hand.act(bots[seated[seat]].act(hand.view(seat)))
        for seat, i in enumerate(seated):
            bots[i].observe(hand.view(seat))
        yield hand.view(0).state


def default_hands(rules, limit, seed, hands):
    evening = Evening.begin(plan_for(TableOptions(limit=limit), [rules], watch=True, seed=seed))
    for _ in range(hands):
        evening.next_hand()
        while thought := evening.thought():
            evening.act(thought())
        yield evening.dealer.state


def measure(name, seed, hands):
    game, limit = TABLES.get(name, (name, "fixed"))
    pots, entered, rounds, busts = [], 0, [], 0
    for state in (default_hands if name == "default" else expert_hands)(load(game), limit, seed, hands):
        turns = [(past.rounds, past.betting, each) for past, each in state.replay() if isinstance(each, ev.Wagered)]
        entered += len({each.seat for number, betting, each in turns if betting and not number and each.chips})
        rounds += {number: betting.after(each.action).wagers for number, betting, each in turns if betting}.values()
        pots.append(state.paid_out / (2 * BET))
        busts += 0 in state.stacks
    return (
        f"{name:<9} mean pot {fmean(pots):.1f} ± {1.96 * stdev(pots) / hands**0.5:.1f} big bets, "
        f"entered {entered / SEATS / hands:.0%}, rounds of four wagers {fmean(n >= 4 for n in rounds):.1%}, "
        f"hands with a bust {busts} of {hands}"
    )


def main(seed="1225", hands="300", *names):
    names = names or list(TABLES)
    with ProcessPoolExecutor() as pool:
        for line in pool.map(measure, names, [int(seed)] * len(names), [int(hands)] * len(names)):
            print(line, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
