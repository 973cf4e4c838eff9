"""How hard the circuit's nights are: a computer player takes the person's chair, and its stars are counted.

uv run python -m tests.benchmarks.bench_circuit kitchen:novice:20 backroom:regular:10

Each argument is a night's id (or "all"), a level, and how many tries. The level "folder" gives up every hand at once.
"""

import argparse
import statistics

from msgspec import structs

from game.ai.mind import new_mind
from game.career import circuit
from game.career.nights import nights
from game.evening.evening import Evening
from game.evening.tries import Try

HEADING = "night      level    tries  any  ahead   feat  skill  broke  fewest hands   par  costs"


def played_out(evening, level):
    """Once a folder has folded, the rest of the hand is nothing to it, and the others give up too."""
    dealer, giving_up = evening.dealer, ("fold", "out", "pass")
    while dealer.actor is not None:
        hurry = level == "folder" and evening.seat not in dealer.state.live and not evening.rules.guts
        thought, choices = None if hurry else evening.thought(), dealer.legal.choices
        evening.act(thought() if thought else next((each for each in choices if each in giving_up), choices[0]))
    evening.state.studied |= level == "folder"


def tried(night, level, seed):
    evening = Evening.begin(night.plan(seed=seed))
    state = evening.state
    if level != "folder":
        state.players[0].mind = new_mind(level, seed)
    while not evening.over:
        if evening.busted:
            evening.rebuy()
        evening.next_hand()
        played_out(evening, level)
    done = Try.of(state, state.plan.program)
    if circuit.can_be_judged(night, done):
        costs = [cost for hand in state.played for cost in circuit.costs(state.plan, hand)]
        done = structs.replace(done, cost=statistics.mean(costs))
    return done


def row(night, level, done):
    stars = [circuit.stars_of(night, each) for each in done]
    each_star = "".join(f"{sum(star in each for each in stars):7}" for star in circuit.STARS)
    costs = sorted(circuit.in_a_hundred(each.cost) for each in done if each.cost is not None)
    return (
        f"{night.id:11}{level:9}{len(done):5}{sum(map(bool, stars)):5}{each_star}"
        f"{sum(not each.whole for each in done):7}{min(len(each.nets) for each in done):14}"
        f"{night.goals.par:6g}  {' '.join(map(str, costs))}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("runs", nargs="+", metavar="NIGHT:LEVEL:TRIES")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    print(HEADING)
    for name, level, count in (run.split(":") for run in args.runs):
        for number, night in enumerate(nights()):
            if name in ("all", night.id):
                seeds = [args.seed + 1000 * number + i for i in range(int(count))]  # no two nights share their decks
                print(row(night, level, [tried(night, level, seed) for seed in seeds]), flush=True)


if __name__ == "__main__":
    main()
