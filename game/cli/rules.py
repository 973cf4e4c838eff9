"""widow rules GAME: print a game's rules."""

import argparse


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game", metavar="GAME", help="a game's id with any variations (church+high-low), or a .toml file"
    )


def run(args: argparse.Namespace) -> int:
    from game.learn.rulebook.printing import as_text
    from game.rules.format.loader import load

    print(as_text(load(args.game)))
    return 0
