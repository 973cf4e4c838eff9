"""`widow replay`: PHH hands shown at our table, or checked against our dealer."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from game.errors import WidowError
from game.store.phh import reading


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", type=Path, help="a hold'em or Omaha hand in PHH")
    parser.add_argument(
        "--check", action="store_true", help="open no window: compare with finishing_stacks, and exit 1 if any differs"
    )


def run(args: argparse.Namespace) -> int:
    if args.check:
        return _check(args.files)
    records = [reading.load(path).record for path in args.files]
    from game.ui.launch import open_replay

    return open_replay(records)


def _check(paths: Sequence[Path]) -> int:
    """Every file gets its line, whatever is wrong with those before it."""
    status = 0
    for path in paths:
        try:
            hand = reading.load(path)
        except WidowError as error:
            print(f"widow: {error}", file=sys.stderr)
            status = 2
            continue
        if differences := hand.differences():
            print(f"{path}: differs. {' '.join(differences)}")
            status = max(status, 1)
        else:
            print(f"{path}: {'ok' if hand.expected else 'plays to its end, and has no finishing_stacks to compare'}")
    return status
