"""`widow showdown`: who wins, given every card."""

import argparse
import json

from game.cards import kinds
from game.cards.card import spell
from game.cards.plain import HandValue
from game.hand.judge import part_winners, winners
from game.hand.showdown import Showdown, showdown
from game.learn.phrases import part_title
from game.learn.ruling import rulings
from game.rules.format.loader import load
from game.rules.model import PotPart, Rules
from game.text.figures import percent
from game.text.hands import hand_name, why_better, wilds_as
from game.text.words import listed, sentences


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="an id or a name, with any +variations, or a .toml file")
    parser.add_argument("--table", metavar="CARDS", default="", help="the table cards by position, if there are any")
    parser.add_argument(
        "--hand", metavar="CARDS", action="append", required=True, help="once for each player, in the order dealt"
    )
    parser.add_argument("--declare", metavar="WAY", action="append", help="high, low or both, once for each hand")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    rules = load(args.game)
    result = showdown(rules, args.table, args.hand, declares=args.declare)
    if args.json:
        keys = {
            "high": [{"category": made.category, "ranks": made.ranks} for made in result.high],
            "low": [made and {"ranks": made.ranks} for made in result.low],
            "high_winners": result.high_winners,
            "low_winners": result.low_winners,
            "shares": result.shares,
        }
        print(json.dumps(keys))
        return 0
    for i, hands in result.hands.items():
        way = f", going {result.declared[i]}" if result.declared else ""
        print(f"Hand {i + 1}{way}: {'; '.join(_for_part(rules, part, hands[part.id]) for part in rules.parts)}")
    print(
        "\n".join(_by_ruling(rules, result) if result.declared or not _cards_decide(rules) else _spoken(rules, result))
    )
    return 0


def _cards_decide(rules: Rules) -> bool:
    """Whether the best hand wins the first part whatever it is, and any second part is the low."""
    return not rules.parts[0].qualifier and (not rules.split or rules.parts[1].id == "low")


def _for_part(rules: Rules, part: PotPart, made: HandValue) -> str:
    if made.qualifies or (part is rules.parts[0] and made.cards):
        return _told(rules, made) if made.ranking else hand_name(made)
    return "no low" if part.id == "low" else f"nothing for {part_title(rules, part)}"


def _by_ruling(rules: Rules, result: Showdown) -> list[str]:
    names = [f"Hand {i + 1}" for i in result.hands]
    found = rulings(rules, names, result.hands, result.declared)
    shares = listed(f"{percent(share, exact=True)} to hand {i + 1}" for i, share in enumerate(result.shares) if share)
    remarks = [each.remark for each in found if each.remark]
    return [*remarks, *(sentences(f"{each.headline}.", each.reason) for each in found), f"The pot goes {shares}."]


def _spoken(rules: Rules, result: Showdown) -> list[str]:
    won = part_winners(rules, result.hands)
    said = [
        _outcome(
            {i: each[part] for i, each in result.hands.items() if each[part].qualifies or len(won) == 1},
            part * (len(won) > 1),
        )
        for part in won
    ]
    return said + ["No low qualifies, so high takes it all."] * (len(won) < len(rules.parts))


def _told(rules: Rules, made: HandValue) -> str:
    notes = [spell(made.cards), wilds_as(made), "" if made.line is None else rules.line_names[made.line]]
    name = hand_name(made, kicker=True)
    kind = f"{made.category}, " if made.kind in (kinds.TWO_PAIR, kinds.FULL_HOUSE) and not made.is_low else ""
    return f"{kind}{name} ({', '.join(filter(None, notes))})"


def _outcome(hands: dict[int, HandValue], part: str) -> str:
    """`part` is empty where one hand takes the whole pot."""
    best = winners(hands)
    who = listed(str(i + 1) for i in best)
    alone, tied = (
        (f"Hand {who} wins {part}.", f"Hands {who} tie for {part}.")
        if part
        else (f"Hand {who} wins.", f"Hands {who} tie.")
    )
    said = tied if best[1:] else alone
    if beaten := winners({i: made for i, made in hands.items() if i not in best}):
        said += " " + why_better(hands[best[0]], hands[beaten[0]], f"hand {beaten[0] + 1}’s")
    return said
