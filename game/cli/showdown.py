"""`widow showdown`: who wins, given every card."""

import argparse
import json

from game.cards import kinds
from game.cards.card import spell
from game.cards.plain import HandValue
from game.hand.judge import winners
from game.hand.showdown import showdown
from game.rules.format.loader import load
from game.rules.model import PartId, Rules
from game.text.hands import hand_name, why_better, wilds_as
from game.text.words import listed

_WON: dict[PartId | None, tuple[str, str]] = {
    None: ("Hand {} wins.", "Hands {} tie."),
    "high": ("Hand {} wins high.", "Hands {} tie for high."),
    "low": ("Hand {} wins low.", "Hands {} tie for low."),
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="an id or a name, with any +variations, or a .toml file")
    parser.add_argument("--table", metavar="CARDS", required=True, help="the table cards, by position")
    parser.add_argument("--hand", metavar="CARDS", action="append", required=True, help="once for each player")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    rules = load(args.game)
    result = showdown(rules, args.table, args.hand)
    if args.json:
        keys = {
            "high": [{"category": made.category, "ranks": made.ranks} for made in result.high],
            "low": [made and {"ranks": made.ranks} for made in result.low],
            "high_winners": result.high_winners,
            "low_winners": result.low_winners,
        }
        print(json.dumps(keys))
        return 0
    for i, (high, low) in enumerate(zip(result.high, result.low, strict=True)):
        halves = [_told(rules, high), *([_told(rules, low) if low else "no low"] if rules.split else [])]
        print(f"Hand {i + 1}: {'; '.join(halves)}")
    print(_outcome(dict(enumerate(result.high)), "high" if result.low_winners else None))
    if result.low_winners:
        print(_outcome({i: made for i, made in enumerate(result.low) if made}, "low"))
    elif rules.split:
        print("No low qualifies, so high takes it all.")
    return 0


def _told(rules: Rules, made: HandValue) -> str:
    notes = [spell(made.cards), wilds_as(made), "" if made.line is None else rules.line_names[made.line]]
    name = hand_name(made, kicker=True)
    kind = f"{made.category}, " if made.kind in (kinds.TWO_PAIR, kinds.FULL_HOUSE) and not made.is_low else ""
    return f"{kind}{name} ({', '.join(filter(None, notes))})"


def _outcome(hands: dict[int, HandValue], part: PartId | None) -> str:
    best = winners(hands)
    who = listed(str(i + 1) for i in best)
    alone, tied = _WON[part]
    said = (tied if best[1:] else alone).format(who)
    if beaten := winners({i: made for i, made in hands.items() if i not in best}):
        said += " " + why_better(hands[best[0]], hands[beaten[0]], f"hand {beaten[0] + 1}’s")
    return said
