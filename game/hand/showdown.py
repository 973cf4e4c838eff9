"""Who wins, given every card."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.cards.card import Card, read, require_distinct, spell
from game.cards.plain import HandValue
from game.errors import WidowError
from game.hand import arguments, judge
from game.hand.choices import line_of
from game.rules.model import Rules
from game.rules.wilds import wilds_now


@dataclass(frozen=True, slots=True)
class Showdown:
    """Of each hand, `category` and `ranks` are public. Winners are indexes into the hands."""

    high: list[HandValue]
    low: list[HandValue | None]  # None without a low that qualifies, as in every game for high only
    high_winners: list[int]
    low_winners: list[int]


def showdown(
    rules: Rules,
    table: str,
    hands: Sequence[str],
    *,
    picks: Sequence[str | None] | None = None,
    wilds: Sequence[str | None] | None = None,
) -> Showdown:
    """`table` lists the cards by position. `picks` and `wilds` hold each hand's line, and the wilds it paid for.

    A hand with no pick plays the line that is best for high, and one whose `wilds` is None has paid for them all.
    """
    arguments.check_rules(rules)
    shared = read(table)
    arguments.check_table(rules, shared, rules.table)
    holes = [read(text) for text in arguments.check_list(hands, "hands")]
    arguments.check_players(rules, len(holes), least=1)
    for i, hole in enumerate(holes):
        arguments.check_hole(rules, hole, i + 1, *rules.final_hole)
    require_distinct([*shared, *(card for hole in holes for card in hole)])
    lines = _each(picks, "picks", len(holes), "" if rules.picks else f"Nobody picks a line in {rules.title}.")
    paid = _each(wilds, "wilds", len(holes), "" if rules.sells_wilds else f"Nobody buys wilds in {rules.title}.")

    high, low = [], []
    for i, hole in enumerate(holes):
        wild = _wild(rules, shared, hole, paid[i], i + 1)
        line = _line(rules, shared, hole, wild, lines[i])
        made = judge.best_hands(rules, hole, shared, wild, line)
        high.append(made["high"])
        low.append(made.get("low"))
    return Showdown(high, low, judge.winners(dict(enumerate(high))), judge.winners(dict(enumerate(low))))


def _each(texts: Sequence[str | None] | None, what: str, count: int, refusal: str) -> list[list[Card] | None]:
    if texts is None:
        return [None] * count
    cards = [None if text is None else read(text) for text in arguments.check_list(texts, what, count)]
    if refusal and any(cards):
        raise WidowError(refusal)
    return [None] * count if refusal else cards


def _wild(rules: Rules, table: list[Card], hole: list[Card], paid: list[Card] | None, number: int) -> frozenset[Card]:
    usable = wilds_now(rules, table, hole).cards.intersection([*table, *hole])
    for card in paid or ():
        if card not in usable:
            raise WidowError(f"{spell([card])} is not a wild card in hand {number} or on the table.")
    return usable if paid is None else frozenset(paid)


def _line(
    rules: Rules, table: list[Card], hole: list[Card], wild: frozenset[Card], pick: list[Card] | None
) -> int | None:
    if pick is not None:
        return line_of(rules, table, pick)
    if not rules.picks:
        return None

    def worth(line: int) -> tuple[int, ...]:
        halves = (False, True) if rules.split else (False,)
        return tuple(judge.best_hand(rules, hole, table, wild, line, low=low).key for low in halves)

    return max(range(len(rules.lines)), key=worth)
