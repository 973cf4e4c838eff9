"""`widow games`: every game that can be played, and any file of the player's that can't."""

import argparse
import sys

from game import paths
from game.rules.format.loader import catalog


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = f"Your own games go in {paths.games_folder()}".replace("%", "%%")


def run(args: argparse.Namespace) -> int:
    found = catalog()
    id_width = max(len(rules.id) for rules in found.games)
    name_width = max(len(rules.name) for rules in found.games)
    for rules in found.games:
        variations = " ".join(f"+{variation.id}" for variation in rules.variations)
        row = f"{rules.id:{id_width}}  {rules.name:{name_width}}  2-{rules.seats:<2}  {rules.pitch}"
        print(f"{row}  ({variations})" if variations else row.rstrip())
    for problem in found.problems:
        print(f"widow: {problem}", file=sys.stderr)
    return 0
