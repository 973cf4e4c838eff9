"""widow learn GAME: the game's lesson, or with "poker" the lesson on poker itself."""

import argparse

from game.cli.options import add_window_flags, window_options


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help='a game with any variations, or "poker" for poker itself')
    add_window_flags(parser)


def run(args: argparse.Namespace) -> int:
    from game.learn.lesson import poker
    from game.rules.format.loader import load

    rules = None if args.game.strip().lower() == poker.ID else load(args.game)
    options = window_options(args)

    from game.ui import launch
    from game.ui.scenes.lesson import LessonScene

    return launch.run(lambda app: LessonScene(app, rules, watch=args.watch), options, unattended=args.watch)
