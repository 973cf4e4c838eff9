"""`widow arena`: one bot against a table of another."""

import argparse
import json
from functools import partial
from typing import TYPE_CHECKING

from game.errors import WidowError, quoted, whole

if TYPE_CHECKING:
    from game.ai.arena.matches import Result

_MOST_DEALS = 1_000_000
_DEALS, _DEALS_EACH = 500, 100


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help='a game, a game file, or "all" to pool the built-in games')
    parser.add_argument(
        "--bots",
        metavar="A,B",
        required=True,
        help="A plays a table of B: novice, regular, expert, random, caller, raiser, odds or tight",
    )
    parser.add_argument("--players", metavar="N", type=int, default=2, help="seats at the table (default 2)")
    parser.add_argument(
        "--deals",
        metavar="N",
        type=int,
        help=f'deals of each game, each played once from every seat (default {_DEALS}, or {_DEALS_EACH} with "all")',
    )
    parser.add_argument("--limit", metavar="L", default="fixed", help="fixed (the default), pot-limit or no-limit")
    parser.add_argument("--seed", metavar="S", type=int, help="the same seed gives the same result")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> int:
    import secrets

    from tqdm import tqdm

    from game.ai.arena.matches import Match, play, pooled
    from game.ai.bot import Bot
    from game.ai.mind import read_level
    from game.hand.arguments import check_players, check_seed
    from game.hand.stakes import read_limit
    from game.rules.format.loader import catalog, load

    every = args.game.strip().lower() == "all"
    asked = catalog().built_in if every else (load(args.game),)
    played = [rules for rules in asked if rules.seats >= args.players] or [max(asked, key=lambda rules: rules.seats)]
    if args.bots.count(",") != 1:
        raise WidowError(f"Name two bots, as in --bots expert,tight, not {quoted(args.bots)}.")
    bots, limit = [read_level(name) for name in args.bots.split(",")], read_limit(args.limit)
    for rules in played:
        check_players(rules, args.players)
    usual = _DEALS_EACH if every else _DEALS
    deals = whole(usual if args.deals is None else args.deals, "The number of deals", 2, _MOST_DEALS)
    seed = secrets.randbelow(10**9) if check_seed(args.seed) is None else args.seed

    hero, field = (partial(Bot, name) for name in bots)
    matches = [Match(rules, hero, field, args.players, limit, deals, seed) for rules in played]
    with tqdm(total=deals * len(matches), unit="deal", leave=False) as bar:
        results = play(matches, progress=bar.update)
    total = pooled(results)
    by_game = {rules.id: result for rules, result in zip(played, results, strict=True)}

    if args.json:
        facts = {"game": "all" if every else played[0].id, "bots": bots, "players": args.players, "limit": limit}
        each = {"games": {game: _figures(result, args.players) for game, result in by_game.items()}} if every else {}
        print(json.dumps({**facts, "seed": seed, **_figures(total, args.players), **each}))
        return 0
    seated = "" if len(played) == len(asked) else f" that seat {args.players}"
    title = f"All {len(played)} games{seated}" if every else played[0].title
    print(f"{title}: {bots[0]} against {bots[1]}, {args.players} players, {limit}, seed {seed}")
    for game, result in by_game.items() if every else ():
        print(f"  {game:<20}{result.mean:+7.2f}  ({_interval(result)})")
    print(f"{total.mean:+.2f} big bets a hand (95% interval {_interval(total)})")
    print(f"{total.deals:,} deals, {total.deals * args.players:,} hands")
    return 0


def _interval(result: "Result") -> str:
    return f"{result.mean - result.margin:+.2f} to {result.mean + result.margin:+.2f}"


def _figures(result: "Result", players: int) -> dict[str, object]:
    return {
        "deals": result.deals,
        "hands": result.deals * players,
        "big_bets_per_hand": round(result.mean, 4),
        "interval": [round(result.mean - result.margin, 4), round(result.mean + result.margin, 4)],
    }
