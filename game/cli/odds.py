"""`widow odds`: each hand's share of the pot."""

import argparse
import json

from game.cards.card import read, read_partial, spell, write
from game.errors import WidowError
from game.hand import arguments
from game.odds import odds
from game.rules.format.loader import load
from game.text.words import counted


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="an id or a name, with any +variations, or a .toml file")
    parser.add_argument(
        "--hand",
        metavar="CARDS",
        action="append",
        required=True,
        help='once for each hand, as dealt so far; "??" is a card unknown, or to be drawn',
    )
    parser.add_argument("--players", metavar="N", type=int, help="how many play, counting hands that are unknown")
    parser.add_argument("--table", metavar="CARDS", default="", help="the table cards so far, by position")
    parser.add_argument("--gone", metavar="CARDS", default="", help="cards known to be out of play")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    rules = load(args.game)
    players = max(2, len(args.hand)) if args.players is None else args.players
    arguments.check_players(rules, players)
    if players < len(args.hand):
        raise WidowError(
            f"There are {counted(len(args.hand), 'hand', 'hands')}, and only {counted(players, 'player', 'players')}."
        )
    hands: list[str | None] = [write(read_partial(text)) for text in args.hand]
    hands += [None] * (players - len(hands))
    shares = odds(rules, hands, args.table, gone=args.gone)
    if args.json:
        table, gone = write(arguments.read_table(rules, args.table, sharing=True)), write(read(args.gone))
        print(json.dumps({"game": rules.id, "hands": hands, "table": table, "gone": gone, "shares": shares}))
        return 0
    names = ["unknown" if hand is None else spell(read_partial(hand)) for hand in hands]
    digits, width = len(str(players)), max(map(len, names))
    for number, (name, share) in enumerate(zip(names, shares, strict=True), 1):
        print(f"Hand {number:>{digits}}: {name:<{width}} {share:>7.1%}")
    return 0
