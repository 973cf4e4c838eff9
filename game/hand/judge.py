"""A player's best hand under a game's rules: which hole cards, which line, high and low."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from typing import assert_never

from game.cards import plain
from game.cards.card import Card, known
from game.cards.plain import HandValue
from game.rules.model import PartId, PotPart, Rules


def legal_hands(rules: Rules, hole: Sequence[Card], shared: Sequence[Card]) -> Iterator[tuple[Card, ...]]:
    """Every five cards that the rules allow from one line, or the longest hands there are until five are out."""
    least, most = rules.use_hole
    splits = {(min(count, len(hole)), min(5 - count, len(shared))) for count in range(least, most + 1)}
    longest = max(map(sum, splits))
    for from_hole, from_table in sorted(splits, reverse=True):
        if from_hole + from_table == longest:
            for held in combinations(hole, from_hole):
                for common in combinations(shared, from_table):
                    yield held + common


def best_hand(
    rules: Rules,
    hole: Sequence[Card],
    table: Sequence[Card | None],
    wild: Collection[Card],
    line: int | None = None,
    *,
    low: bool = False,
) -> HandValue:
    """The best hand so far, on the given line or the best one. A low is given even if it doesn't qualify."""
    hands = []
    for i in range(len(rules.pools)) if line is None else [line]:
        shared = known(table[position] for position in rules.pools[i])
        made = plain.best(legal_hands(rules, hole, shared), wild, low=low)
        hands.append(replace(made, line=i) if rules.lines else made)
    return max(hands, key=lambda made: (len(made.cards) if low else 0, made.key, -len(made.wild)))


def hand_for(
    rules: Rules,
    part: PotPart,
    hole: Sequence[Card],
    table: Sequence[Card | None],
    wild: Collection[Card],
    line: int | None = None,
) -> HandValue | None:
    """The best hand so far for one part of the pot, if it qualifies. After the first part that takes five cards."""
    match part.ranking:
        case "high" | "ace-to-five":
            made = best_hand(rules, hole, table, wild, line, low=part.ranking == "ace-to-five")
        case _:
            assert_never(part.ranking)
    match part.qualifier:
        case None:
            return made if len(made.cards) == 5 or part == rules.parts[0] else None
        case "eight":
            return made if plain.eight_or_better(made) else None
        case _:
            assert_never(part.qualifier)


def best_hands(
    rules: Rules, hole: Sequence[Card], table: Sequence[Card | None], wild: Collection[Card], line: int | None = None
) -> dict[PartId, HandValue]:
    """For each part of the pot that the cards qualify for, in their order."""
    return {part.id: made for part in rules.parts if (made := hand_for(rules, part, hole, table, wild, line))}


def winners(hands: Mapping[int, HandValue | None]) -> list[int]:
    keys = {seat: made.key for seat, made in hands.items() if made}
    return [seat for seat, key in keys.items() if key == max(keys.values())]
