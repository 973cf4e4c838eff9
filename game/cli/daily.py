"""`widow daily`: straight to the deal of the day."""

import argparse
from datetime import date

from game.career import daily
from game.cli.options import add_window_flags, window_options
from game.evening.saving import SavedTable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--date", metavar="YYYY-MM-DD", help="any day's deal; only today's counts for the streak")
    add_window_flags(parser, watch=False)


def run(args: argparse.Namespace) -> int:
    day, options = date.today() if args.date is None else daily.read_date(args.date), window_options(args)

    from game.ui import launch
    from game.ui.scenes.play import PlayScene

    return launch.run(
        lambda app: PlayScene(app, SavedTable.open(app.database, daily.plan_on(day, app.settings.name))), options
    )
