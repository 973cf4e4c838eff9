"""`widow play`: straight to a table."""

import argparse

from game.cli.options import add_window_flags, window_options
from game.errors import WidowError, whole
from game.evening.planning import check_plan, plan_for
from game.evening.stakes import stakes_for
from game.evening.state import TableOptions, TablePlan
from game.hand.stakes import read_limit
from game.rules.format.loader import load

_DEFAULT_GAME = "cincinnati-liz"
_USUAL = TableOptions()
_NEW_TABLE_ONLY = {"game": "GAME"} | {
    name: f"--{name}" for name in ("players", "level", "limit", "seed", "stack", "ante", "raises")
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game", metavar="GAME", nargs="?", help="an id or a name, with any +variations, or a .toml file"
    )
    parser.add_argument("--players", metavar="N", type=int, help=f"counting you (default: {_USUAL.players})")
    parser.add_argument("--level", metavar="L", help="novice, regular, expert or mixed (the default)")
    parser.add_argument("--limit", metavar="L", help="fixed (the default), pot-limit or no-limit")
    parser.add_argument("--stack", metavar="N", type=int, help="the chips that each starts with (default: by the game)")
    parser.add_argument("--ante", metavar="N", type=int, help="paid besides any blinds (default: by the game)")
    parser.add_argument("--raises", metavar="N", type=int, help=f"the cap in fixed limit (default: {_USUAL.raises})")
    parser.add_argument("--seed", metavar="S", type=int, help="the same seed gives the same deals and opponents")
    parser.add_argument(
        "--freeze-out", action="store_true", help="no rebuys and rising stakes, until one player is left"
    )
    parser.add_argument("--hands", metavar="N", type=int, help="play this many hands, then exit")
    parser.add_argument("--continue", dest="resume", action="store_true", help="go on at the latest unfinished table")
    add_window_flags(parser)


def _plan(args: argparse.Namespace) -> TablePlan | None:
    """None to go on at the saved table."""
    if args.resume:
        given = [flag for name, flag in _NEW_TABLE_ONLY.items() if getattr(args, name) is not None]
        if given := given + ["--watch"] * args.watch + ["--freeze-out"] * args.freeze_out:
            raise WidowError(f"--continue goes on at the saved table as it was, so it can't take {given[0]}.")
        return None
    rules = load(_DEFAULT_GAME if args.game is None else args.game)
    options = TableOptions(
        players=min(_USUAL.players, rules.seats) if args.players is None else args.players,
        level=_USUAL.level if args.level is None else args.level.strip().lower(),
        limit=_USUAL.limit if args.limit is None else read_limit(args.limit),
        freeze_out=args.freeze_out,
        starting_stack=args.stack,
        ante=args.ante,
        raises=_USUAL.raises if args.raises is None else args.raises,
    )
    check_plan(plan := plan_for(options, [rules], watch=args.watch, seed=args.seed))
    if args.raises is not None and options.limit != "fixed":
        raise WidowError(f"--raises is the cap in fixed limit, and {options.limit} has none.")
    if args.ante == 0 and stakes_for(options, rules).ante:
        raise WidowError(f"{rules.name} has no betting, so it needs an ante to make a pot.")
    return plan


def run(args: argparse.Namespace) -> int:
    plan, options = _plan(args), window_options(args)
    hands = None if args.hands is None else whole(args.hands, "--hands", 1, 10**9)

    from game.ui import launch
    from game.ui.scenes.play import PlayScene
    from game.ui.table.opening import take_table

    unattended = args.watch and hands is not None
    return launch.run(lambda app: PlayScene(app, take_table(app, plan), hands), options, unattended=unattended)
