"""The `widow` command. Each subcommand is a module here, with `configure(parser)` and `run(args)`."""

import argparse
import gc
import importlib
import os
import sys
from collections.abc import Sequence

from game.cli.output import ReaderLeft, guarded_errors, guarded_output
from game.errors import WidowError, quoted, suggestion
from game.text.words import capital
from game.version import __version__

COMMANDS = {
    "play": "sit down at a table",
    "daily": "play the deal of the day",
    "learn": "take a game's lesson",
    "edit": "make or change a game in the workshop",
    "games": "list the games",
    "rules": "print a game's rules",
    "showdown": "say who wins, given every card",
    "odds": "give each hand's share of the pot",
    "arena": "measure one opponent against a table of another",
    "history": "list or export the hands you have played",
    "leaks": "find the mistakes that cost you most",
    "replay": "show or check hands from PHH files",
}


def _parser(command: str | None) -> argparse.ArgumentParser:
    """Only the command that was asked for is imported, which keeps every launch quick."""
    parser = argparse.ArgumentParser(
        prog="widow", description="Home poker games. With no command, it opens the lobby.", allow_abbrev=False
    )
    parser.add_argument("--version", action="version", version=f"widow {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, about in COMMANDS.items():
        subparser = commands.add_parser(name, help=about, description=f"{capital(about)}.", allow_abbrev=False)
        if name == command:
            module = importlib.import_module(f"game.cli.{name}")
            module.configure(subparser)
            subparser.set_defaults(run=module.run)
    return parser


def _lobby() -> int:
    gc.disable()  # what is imported lasts, so looking for garbage in it would only slow the launch
    try:
        from game.ui.launch import make_app

        app = make_app()
    finally:
        gc.freeze()
        gc.enable()
    return app.run()


def _run(words: Sequence[str]) -> int:
    if not words:
        return _lobby()
    if words[0] not in COMMANDS and not words[0].startswith("-"):
        hint = suggestion(words[0], COMMANDS) or ' "widow --help" lists the commands.'
        raise WidowError(f"{quoted(words[0])} is not a command.{hint}")
    args = _parser(words[0]).parse_args(words)
    return int(args.run(args)) if "run" in args else _run([])


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # no work here is large enough to share, and idle threads spin
    with guarded_errors():
        try:
            with guarded_output():
                return _run(sys.argv[1:] if argv is None else argv)
        except WidowError as error:
            print(f"widow: {error}", file=sys.stderr)
            return 2
        except KeyboardInterrupt:
            return 130
        except ReaderLeft:
            return 0
