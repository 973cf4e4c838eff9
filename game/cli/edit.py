"""widow edit [GAME]: the workshop, on a new game, one of the player's own, or a version of a built-in one."""

import argparse

from game.cli.options import add_size_flag, window_size
from game.ui.options import Options


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", nargs="?", help="a game of yours, a .toml file, or a game to copy")
    add_size_flag(parser)


def run(args: argparse.Namespace) -> int:
    from game.workshop import library

    options = Options(window_size(args))
    draft = None if args.game is None else library.for_game(args.game)

    from game.ui import launch
    from game.ui.scenes.workshop import WorkshopScene

    return launch.run(lambda app: WorkshopScene(app, draft), options)
