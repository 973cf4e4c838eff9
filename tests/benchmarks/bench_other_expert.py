"""The expert against the expert of another version, heads-up in fixed limit on duplicate deals of every game.

    python -m tests.benchmarks.bench_other_expert PYTHON [SEED [DEALS]]

PYTHON is that of an environment where the other version is installed. Both experts learn from every hand.
"""

import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, stdev

from game import Bot, Hand, load
from game.ai.arena.matches import Result, pooled
from game.hand.stakes import house_stakes
from game.rules.format.loader import catalog

# It follows each hand through the public API: a line is a deal, an action, or "?" to ask for its own.
OTHER = """
import sys, game
rules, blinds, bot = game.load(sys.argv[1]), sys.argv[2] == "blinds", game.Bot("expert", 1)
stakes = game.Stakes(blinds=(5, 10)) if blinds else game.Stakes(ante=5)
for line in map(str.strip, sys.stdin):
    if line == "?":
        print(bot.act(hand.view(hand.actor)), flush=True)
    elif line.startswith("deal"):
        seed, seat = map(int, line.split()[1:])
        hand = game.Hand(rules, [1000] * 2, stakes, seed, names=["Other", "This"][:: 1 - 2 * seat])
    else:
        hand.act(line)
        if hand.actor is None:
            bot.observe(hand.view(seat))
"""


def match(python, seed, deals, game):
    rules, bot, winnings = load(game), Bot("expert", seed), []
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": tempfile.gettempdir()}
    with subprocess.Popen([python, "-I", "-c", OTHER, game, rules.forced], **pipes) as other:
        tell = partial(print, file=other.stdin, flush=True)
        for deal in range(seed * deals, (seed + 1) * deals):
            won = 0
            for seat in (0, 1):
                hand = Hand(
                    rules, [1000] * 2, house_stakes(rules.forced), deal, names=["This", "Other"][:: 1 - 2 * seat]
                )
                tell("deal", deal, 1 - seat)
                while hand.actor is not None:
                    if hand.actor != seat:
                        tell("?")
                    action = bot.act(hand.view(seat)) if hand.actor == seat else other.stdout.readline().strip()
                    hand.act(action)
                    tell(action)
                bot.observe(hand.view(seat))
                won += hand.stacks[seat] - 1000
            winnings.append(won / 40)
    return Result(fmean(winnings), stdev(winnings) / deals**0.5, deals)


def main(python, seed="1225", deals="50"):
    games = [rules.id for rules in catalog().built_in[:23]]  # those of the first release
    with ProcessPoolExecutor() as pool:
        total = pooled(
            list(
                pool.map(
                    match,
                    [python] * len(games),
                    range(int(seed), int(seed) + len(games)),
                    [int(deals)] * len(games),
                    games,
                )
            )
        )
    print(f"{total.mean:+.3f} ± {total.margin:.3f} big bets a hand, over {total.deals:,} deals")


if __name__ == "__main__":
    main(*sys.argv[1:])
