"""How hard the circuit's nights are: a computer player takes the person's chair, and its stars are counted.

uv run python -m tests.benchmarks.bench_circuit kitchen:novice:20 backroom:regular:10

Each argument is a night's id (or "all"), a level, and how many tries. The level "folder" gives up every hand at once.
"""

import argparse
import statistics
import time

from msgspec import structs

from game.ai.mind import new_mind
from game.career import circuit
from game.career.nights import nights
from game.evening.evening import Evening
from game.evening.tries import Try, TryHands


def tried(night, level, seed):
    evening = Evening.begin(night.plan(seed=seed))
    state = evening.state
    if level != "folder":
        state.players[0].mind = new_mind(level, seed)
    while not evening.over:
        evening.next_hand()
        evening.abandon()  # every player with a mind still plays the hand out
    done = Try.of(state, state.plan.program)
    if circuit.can_be_judged(night, done):
        hands = circuit.costs(TryHands(state.plan, tuple(state.played)))
        done = structs.replace(done, cost=statistics.mean(cost for hand in hands for cost in hand))
    return done


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("runs", nargs="+", metavar="NIGHT:LEVEL:TRIES")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    print("night      level    tries  any  ahead  feat  skill  all three  broke  median cost   par  CPU s")
    for name, level, count in (run.split(":") for run in args.runs):
        for night in (night for night in nights() if name in ("all", night.id)):
            began = time.process_time()
            done = [tried(night, level, args.seed + i) for i in range(int(count))]
            stars = [circuit.stars_of(night, each) for each in done]
            each_star = "".join(f"{sum(star in each for each in stars):7}" for star in circuit.STARS)
            cost = statistics.median([each.cost for each in done if each.cost is not None] or [float("nan")])
            print(
                f"{night.id:11}{level:9}{count:>5}{sum(map(bool, stars)):5}{each_star}"
                f"{sum(len(each) == len(circuit.STARS) for each in stars):10}{sum(not each.whole for each in done):7}"
                f"{cost:13.3f}{night.goals.par:6.3f}{time.process_time() - began:7.0f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
