"""`widow games`: every game that can be played, and any file of the player's that can't."""

import argparse
import shutil
import sys
import textwrap
from collections.abc import Iterator

from game import paths
from game.rules.format.house import HOUSE_RULES
from game.rules.format.loader import Catalog, catalog
from game.rules.model import Rules

_FAMILIES = {"shared": "Shared cards", "stud": "Stud", "draw": "Draw", "guts": "Guts"}
_LEAST_WIDTH = 60


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = f"{_house_rules()}. Your own games go in {paths.games_folder()}".replace("%", "%%")


def run(args: argparse.Namespace) -> int:
    found = catalog()
    for line in _by_family(found) if sys.stdout.isatty() else _a_line_each(found):
        print(line)
    for problem in found.problems:
        print(f"widow: {problem}", file=sys.stderr)
    return 0


def _house_rules() -> str:
    return f"House rules, for any game that they suit: {' '.join(f'+{each}' for each in HOUSE_RULES)}"


def _variations(rules: Rules) -> str:
    return " ".join(f"+{variation.id}" for variation in rules.variations)


def _a_line_each(found: Catalog) -> Iterator[str]:
    """For a program to read, so with nothing else."""
    id_width = max(len(rules.id) for rules in found.games)
    name_width = max(len(rules.name) for rules in found.games)
    for rules in found.games:
        row = f"{rules.id:{id_width}}  {rules.name:{name_width}}  2-{rules.seats:<2}  {rules.pitch}"
        yield f"{row}  ({_variations(rules)})" if rules.variations else row.rstrip()


def _by_family(found: Catalog) -> Iterator[str]:
    width = max(_LEAST_WIDTH, shutil.get_terminal_size().columns - 1)
    id_width = max(len(rules.id) for rules in found.built_in)

    def wrapped(start: str, text: str) -> list[str]:
        return textwrap.wrap(
            text, width, initial_indent=start, subsequent_indent=" " * (id_width + 10), break_on_hyphens=False
        )

    groups = {title: [each for each in found.built_in if each.family == family] for family, title in _FAMILIES.items()}
    for title, games in (groups | {"Your own": list(found.own)} if found.own else groups).items():
        yield title
        for rules in games:
            about = f"{rules.name}: {rules.pitch}" if rules.pitch else rules.name
            yield from wrapped(f"  {rules.id:{id_width}}  2-{rules.seats:<2}  ", about)
            yield from wrapped(" " * (id_width + 10), _variations(rules))
        yield ""
    yield from textwrap.wrap(_house_rules(), width, subsequent_indent="  ", break_on_hyphens=False)
