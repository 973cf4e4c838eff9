"""`widow history`: the hands played, as a list, as JSON or as files."""

import argparse
import json
import sys
from contextlib import closing

from tqdm import tqdm

from game.cards.card import spell
from game.cli.repair import RepairBar
from game.store import export, history, stats
from game.store.database import Database
from game.text.figures import tallied

_LISTED = 20


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print every hand as JSON, oldest first")
    parser.add_argument("--export", metavar="DIR", help="write every hand as text, and as PHH where it can be")


def run(args: argparse.Namespace) -> int:
    with closing(RepairBar()) as repair, closing(Database(repairing=repair.show)) as database:
        if args.export is not None:
            print(_export(database, args.export), file=sys.stderr if args.json else sys.stdout)
        if args.json:
            _print_json(database)
        elif args.export is None:
            _print_latest(database)
        for notice in database.notices:
            print(f"widow: {notice}", file=sys.stderr)
    return int(database.incomplete)


def _export(database: Database, folder: str) -> str:
    with tqdm(total=history.count(database), unit="hand", delay=1, leave=False, disable=None) as bar:

        def advance() -> bool:
            bar.update()
            return True

        return export.export(database, export.folder_named(folder), advance).sentence


def _print_json(database: Database) -> None:
    """A hand at a time, so that a long history needs no more memory than a short one."""
    before = "[\n"
    for stored in history.every(database):
        print(before + json.dumps(export.as_json(stored)), end="")
        before = ",\n"
    print("\n]" if before == ",\n" else "[]")


def _print_latest(database: Database) -> None:
    page = history.page(database, size=_LISTED)[::-1]
    rows = [(row.number, row.title, row.brief) for row in page if row.brief]
    for row in page:
        if not row.brief:
            database.missed(str(history.damaged(row.number)))
    if not rows:
        print("No hand could be read." if database.incomplete else "No hands have been played yet.")
        return
    cells = [
        (f"{number:,}", history.when(b.played), title, spell(b.hole), b.outcome, f"{b.net:+,}")
        for number, title, b in rows
    ]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for line in cells:
        print("  ".join(f"{cell:{side}{width}}" for cell, side, width in zip(line, ">><<<>", widths, strict=True)))
    total = stats.lifetime(database)
    more = (
        f" These are the last {len(rows)}; --json and --export give them all."
        if history.count(database) > _LISTED
        else ""
    )
    print(f"\n{total.net:+,} over {tallied(total.hands, 'hand', 'hands')}.{more}")
    for occasion, (hands, net) in stats.apart(database).items():
        print(f"Kept apart, {occasion}: {net:+,} over {tallied(hands, 'hand', 'hands')}.")
