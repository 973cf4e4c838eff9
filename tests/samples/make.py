"""Writes the sample of the present database version. A released sample is never made again.

Run it from the checkout: python -m tests.samples.make
"""

import json
import tempfile
from contextlib import closing
from pathlib import Path

from game.evening import pricer
from game.evening.saving import SavedTable
from game.evening.state import SavedRules, TablePlan
from game.rules.format.loader import load
from game.store import export, history, learning, prices, schema
from game.store.database import Database
from tests.evening.test_saving import step, to_my_turn
from tests.support.dealing import keep, played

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
    return json.loads(json.dumps(found))


def main():
    target = HERE / f"widow-{schema.VERSION}.db"
    if target.exists():
        raise SystemExit(f"{target} exists already.")
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "widow.db"
        with closing(Database(path)) as database:
            for game in ("omaha+high-low", "out-at-home+pay-for-wilds", "texas-two-step", HERE / "game-1.toml"):
                keep(database, played(game, 1))
            for hand in (1, 2):
                database.write(prices.storing(hand, pricer.price(pricer.Job.of(database, hand))))
            learning.record_lesson(database, "church")
            for _ in range(learning.GOOD_RUN):
                learning.record_answer(database, "z", "who wins", True)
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
