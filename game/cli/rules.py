"""widow rules GAME: print a game's rules."""

import argparse


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game", metavar="GAME", help="a game's id with any variations (church+high-low), or a .toml file"
    )


def run(args: argparse.Namespace) -> int:
    from game.learn.rulebook.printing import as_text
    from game.rules.format.loader import load

    print(as_text(rules := load(args.game)), flush=True)

    from game.learn.guide import page  # only now, since it loads NumPy

    print(f"\n{page.as_text(rules)}")
    return 0
