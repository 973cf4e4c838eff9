"""Who wins, given every card."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.cards.card import Card, from_deck, is_joker, read, require_distinct, spell
from game.cards.plain import HandValue
from game.errors import WidowError
from game.hand import arguments, judge
from game.hand.actions import Declaration, read_declaration
from game.hand.choices import line_of
from game.rules.model import PartId, Rules
from game.rules.plan import shares_last_card, up_as_listed
from game.rules.wilds import UpCards, wilds_now


@dataclass(frozen=True, slots=True)
class Showdown:
    """Of each hand, `category` and `ranks` are public. Winners are indexes into the hands."""

    high: list[HandValue]  # empty in a game with no high
    low: list[HandValue | None]  # None without a low that qualifies, as in every game for high only
    high_winners: list[int]
    low_winners: list[int]
    shares: list[float]  # of one pot
    hands: dict[int, dict[PartId, HandValue]]  # for every part, qualifying or not
    declared: dict[int, Declaration]


def showdown(
    rules: Rules,
    table: str,
    hands: Sequence[str],
    *,
    picks: Sequence[str | None] | None = None,
    wilds: Sequence[str | None] | None = None,
    declares: Sequence[str] | None = None,
) -> Showdown:
    """`table` lists the cards by position, and each hand is in the order dealt.

    `picks`, `wilds` and `declares` hold each hand's line, the wilds it paid for, and which way it went. A hand with no
    pick plays the line that is best for high, and one whose `wilds` is None has paid for them all.
    """
    arguments.check_rules(rules)
    shared = read(table)
    holes = [read(text) for text in arguments.check_list(hands, "hands")]
    sharing = len(shared) == 1 and shares_last_card(rules, rules.seats)
    arguments.check_table(rules, shared[sharing:], rules.table)
    arguments.check_players(rules, len(holes), least=1)
    for i, hole in enumerate(holes):
        arguments.check_hole(rules, hole, i + 1, *(count - sharing for count in rules.final_hole))
    from_deck(rules.deck, shared, *holes)
    lines = _each(picks, "picks", len(holes), "" if rules.picks else f"Nobody picks a line in {rules.title}.")
    paid = _each(wilds, "wilds", len(holes), "" if rules.sells_wilds else f"Nobody buys wilds in {rules.title}.")
    declared = _declarations(rules, declares, len(holes))

    up, made = up_as_listed(rules, holes, sharing=sharing), {}
    for i, hole in enumerate(holes):
        wild = _wild(rules, shared, hole, up, paid[i], i + 1)
        line = _line(rules, shared, hole, up, wild, lines[i], declared.get(i))
        made[i] = {each.id: judge.best_hand(rules, hole, shared, wild, line, part=each, up=up) for each in rules.parts}
    won = judge.part_winners(rules, made, declared)
    return Showdown(
        [each["high"] for each in made.values() if "high" in each],
        [low if (low := each.get("low")) and low.qualifies else None for each in made.values()],
        won.get("high", []),
        won.get("low", []),
        [sum((i in seats) / len(seats) for seats in won.values()) / len(won) for i in made],
        made,
        declared,
    )


def _each(texts: Sequence[str | None] | None, what: str, count: int, refusal: str) -> list[list[Card] | None]:
    if texts is None:
        return [None] * count
    cards = [None if text is None else read(text) for text in arguments.check_list(texts, what, count)]
    if refusal and any(cards):
        raise WidowError(refusal)
    for named in cards:
        require_distinct(named or ())
    return [None] * count if refusal else cards


def _declarations(rules: Rules, declares: Sequence[str] | None, count: int) -> dict[int, Declaration]:
    if declares is None or not arguments.check_list(declares, "declarations"):
        return {}
    if not rules.declares:
        hint = ' Add "+declare" to the game.' if rules.high_low else ""
        raise WidowError(f"Nobody declares in {rules.title}.{hint}")
    return dict(enumerate(map(read_declaration, arguments.check_list(declares, "declarations", count))))


def _wild(
    rules: Rules, table: list[Card], hole: list[Card], up: UpCards, paid: list[Card] | None, number: int
) -> frozenset[Card]:
    usable = wilds_now(rules, table, hole, up=up).cards.intersection([*table, *hole])
    for card in paid or ():
        if card not in usable and not is_joker(card):
            raise WidowError(f"{spell([card])} is not a wild card in hand {number} or on the table.")
    return usable if paid is None else usable.intersection([*paid, *rules.jokers])


def _line(
    rules: Rules,
    table: list[Card],
    hole: list[Card],
    up: UpCards,
    wild: frozenset[Card],
    pick: list[Card] | None,
    declared: Declaration | None,
) -> int | None:
    if pick is not None:
        return line_of(rules, table, pick)
    if not rules.picks:
        return None
    parts = sorted(rules.parts, key=lambda part: part.id != declared)

    def worth(line: int) -> list[int]:
        return [judge.best_hand(rules, hole, table, wild, line, part=part, up=up).key for part in parts]

    return max(range(len(rules.lines)), key=worth)
