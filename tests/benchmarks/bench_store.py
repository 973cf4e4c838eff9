"""Start-up, a save, the first page of history and the leak report, with 100 hands stored and with 100,000.

Run it from the checkout: python -m tests.benchmarks.bench_store
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from itertools import count, cycle, islice
from pathlib import Path

from game.evening.saving import SavedTable
from game.evening.state import SavedRules, TablePlan
from game.learn.leaks.kinds import ARISES, Price
from game.rules.format.loader import games, load
from game.store import history, leaks, learning, prices, stats, tables
from game.store.database import FILE_NAME, Database
from game.store.history import Filter
from game.store.luck import Luck
from tests.support.dealing import played

GOAL = 1.5
# A long history has more kinds of leak to list, though never more than there are games, rounds and kinds.
LEAKS, AT_ONCE = ("leak report of every game", "leak report of one game", "leaks over time"), 100  # ms
LOBBY = """
import game.ui.app
game.ui.app.App.run = lambda app: (app.tick(0), app.close(), 0)[-1]
import game.cli
game.cli.main([])
"""


def fill(folder, hands, dealers):
    """Real hands of every game, each stored many times over with made-up prices, and a table left in mid-hand."""
    chance = random.Random(1)
    with closing(Database(folder / FILE_NAME)) as database:
        numbered = enumerate(islice(cycle(dealers), hands))
        while batch := list(islice(numbered, 1000)):
            database.write(*(recording(f"fill {number}", dealer) for number, dealer in batch))
            database.write(*(prices.storing(number + 1, made_up(chance)) for number, _ in batch))
        table = SavedTable.start(database, TablePlan(games=(SavedRules.of(load("cincinnati-liz")),), seed=1))
        table.evening.next_hand()
        table.close()
        assert history.count(database) == hands


def made_up(chance):
    """Five decisions, a third of them mistakes: in time, of every kind in every round."""
    decisions = []
    for turn in range(5):
        kind, round_, wrong = chance.choice(list(ARISES)[:10]), chance.randint(1, 5), chance.random() < 1 / 3
        asked, cost = chance.choice(ARISES[kind]), wrong * chance.expovariate(2)
        decisions.append(Price(turn, asked, round_, round_ == 5, kind if wrong else None, cost, "call", "fold"))
    return prices.HandPrices(tuple(decisions), chance.gauss(0, 5), Luck(chance.random() / 3, 1 / 6, 0.14))


def recording(token, dealer):
    return history.recording(token, dealer, 0, dealer.state.stacks[0] - dealer.setup.stacks[0])


def measures(folder, dealer):
    database, tokens = Database(folder / FILE_NAME), count()
    table = SavedTable.resume(database)
    table.close()
    [table_token] = tables.saved(database)
    state = tables.state(database, table_token)

    def launch():
        quiet = {"WIDOW_HOME": str(folder), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        subprocess.run([sys.executable, "-c", LOBBY], env=os.environ | quiet, stdout=subprocess.DEVNULL, check=True)

    def lobby():
        with closing(Database(folder / FILE_NAME)) as fresh:
            return stats.lifetime(fresh), learning.learned(fresh), SavedTable.summaries(fresh)

    def first_page(only):
        return lambda: (history.count(database, only), history.page(database, only, size=10))

    def report(game):
        def read():
            found = leaks.report(database, game)
            worst = [leaks.worst(database, leak) for leak in found.leaks[:1]]
            return worst, stats.by_game(database), leaks.by_game(database), prices.backlog(database)

        return read

    def store_prices():
        database.write(prices.storing(prices.next_unpriced(database, old=False), made_up(random.Random(1))))

    # What adds hands comes last, so that the small database is still small for the rest.
    return {
        "launch to the lobby's first frame": (launch, 9),
        "open, and the lobby's queries": (lobby, 200),
        "first page of history": (first_page(Filter()), 500),
        "first page of lost hands": (first_page(Filter(outcome="lost")), 500),
        LEAKS[0]: (report(None), 50),
        LEAKS[1]: (report("texas-holdem"), 50),
        LEAKS[2]: (lambda: (leaks.trend(database), leaks.verdict(database)), 50),
        "save an action": (lambda: database.write(tables.Put(table_token, state)), 500),
        "save a finished hand": (
            lambda: database.write(tables.Put(table_token, state), recording(f"new {next(tokens)}", dealer)),
            100,
        ),
        "store a hand's prices": (store_prices, 100),
    }


def timed(work):
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=100_000)
    sizes = (100, parser.parse_args().hands)
    dealers = [played(game, seed, [1000] * 6) for seed in range(5) for game in games()]
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch) / name for name in ("few", "many")]
        for folder, hands in zip(folders, sizes, strict=True):
            fill(folder, hands, dealers)
        print(f"{sizes[1]:,} hands take {(folders[1] / FILE_NAME).stat().st_size / 2**20:.0f} MiB.")
        few, many = (measures(folder, dealers[0]) for folder in folders)
        print(f"{'median ms':36}{sizes[0]:>10,}{sizes[1]:>10,}   ratio")
        worst = 0
        for name, (work, repeats) in few.items():
            pairs = [(timed(work), timed(many[name][0])) for _ in range(repeats)]
            small, large = map(statistics.median, zip(*pairs, strict=True))
            worst = max(worst, large / AT_ONCE if name in LEAKS else large / small / GOAL)
            print(f"{name:36}{small:10.3f}{large:10.3f}{large / small:8.2f}")
    return int(worst > 1)


if __name__ == "__main__":
    sys.exit(main())
