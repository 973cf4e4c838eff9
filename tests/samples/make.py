"""Writes the sample of the present database version. A released sample is never made again.

Run it from the checkout: python -m tests.samples.make
"""

import json
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path

from game.career import circuit, daily, trophies
from game.evening import placings, pricer, tries
from game.evening.people import memory
from game.evening.saving import SavedTable
from game.evening.state import SavedRules, TablePlan
from game.rules.format.loader import load
from game.store import export, history, learning, prices, schema, spots
from game.store.database import Database
from tests.evening.test_saving import step, to_my_turn
from tests.support import plans
from tests.support.dealing import keep, loose_call, played

HERE = Path(__file__).parent


def contents(database):
    """What any later version must find in the sample."""
    table = SavedTable.resume(database)
    evening = table.evening
    view = evening.dealer.view(evening.seat)
    players = evening.state.players
    found = {
        "history": [export.as_json(hand) for hand, _ in history.replayed(database)],
        "learned": sorted(learning.learned(database)),
        "table": {
            "game": evening.rules.id,
            "hole": view.hole,
            "table": view.table,
            "gone": view.gone,
            "pot": view.pot,
            "choices": view.legal.choices,
            "stacks": evening.dealer.state.stacks,
            "posts": [player.posts for player in players],
            "hands observed": [player.mind.hands for player in players if player.mind],
        },
    }
    table.close()
    found["tables"] = {each.token: [each.rules.id, each.hands, each.stack] for each in SavedTable.summaries(database)}
    found["results"] = {
        "nights and days": [
            [each.name, each.nets, each.cost, each.expert, len(tries.hands_of(database, token).played)]
            for occasion in ("circuit", "daily")
            for token, each in tries.of_occasion(database, occasion).items()
        ],
        "placings": [[each.place, each.players] for each in placings.every(database)],
        "hands with each rival": {name: each.seen.hands for name, each in memory.acquaintances(database).items()},
        "trophies": trophies.earned(database),
        "spots": [spots.load(database, key).actions for key in spots.keys(database, "texas-holdem")],
    }
    return json.loads(json.dumps(found))


def play(database, plan, done):
    with closing(SavedTable.start(database, plan)) as table:
        while not done(table.evening):
            plans.step(table.evening)
            table.save()
    return table.token


def in_the_midst(decision, evening):
    return evening.state.actions and evening.dealer.legal.decision == decision


def add_evenings(database):
    """An unfinished table of each kind, and what the finished ones leave."""
    night, day = (plans.KINDS[kind](0) for kind in ("night", "day"))
    list(circuit.judging(database, play(database, night, lambda evening: evening.over)))
    list(daily.matching(database, play(database, day, lambda evening: evening.over)))
    SavedTable.end(database, play(database, plans.KINDS["freeze-out"](1), lambda evening: evening.state.actions))
    trophies.award(database)
    missed = loose_call()
    spots.schedule(
        database, spots.Missed("a", "last-call", 0, missed.rules, missed.setup, tuple(missed.actions[:-1])), 0
    )
    for kind, decision in (dict.fromkeys(["night", "day"], "bet") | plans.SECRET_CHOICES).items():
        play(database, plans.KINDS[kind](1), partial(in_the_midst, decision))


def main():
    target = HERE / f"widow-{schema.VERSION}.db"
    if target.exists():
        raise SystemExit(f"{target} exists already.")
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "widow.db"
        with closing(Database(path)) as database:
            for game in (
                "omaha+high-low",
                "out-at-home+pay-for-wilds",
                "texas-two-step",
                *sorted(HERE.glob("game-*.toml")),
            ):
                keep(database, played(game, 1))
            for hand in (1, 2):
                database.write(prices.storing(hand, pricer.price(pricer.Job.of(database, hand))))
            learning.record_lesson(database, "church")
            for _ in range(learning.GOOD_RUN):
                learning.record_answer(database, "z", "who wins", True)
            add_evenings(database)
            table = SavedTable.start(
                database, TablePlan(games=(SavedRules.of(load("tic-tac-toe")),), players=3, seed=1)
            )
            while table.evening.state.hands < 3:
                step(table)
            to_my_turn(table).close()
            found = contents(database)
        target.write_bytes(path.read_bytes())
    target.with_suffix(".json").write_text(json.dumps(found) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
