"""What the rules make wild in each of many deals: `game.rules.wilds`, for arrays."""

from collections.abc import Collection, Sequence
from functools import reduce
from typing import assert_never

import numpy as np

from game.cards.batch.pools import Array, WildArrays
from game.cards.card import ACE, Card
from game.rules.model import Lowest, LowestInHole, LowestOnTable, Position, Rules, WildRanks, WildTableCard


def named(cards: Collection[Card]) -> WildArrays | None:
    return WildArrays([], [np.array([card], np.uint8) for card in cards]) if len(cards) else None


def wild_in(rules: Rules, hole: Array, table: Array, turned: Sequence[Position]) -> WildArrays | None:
    """`turned` lists the table cards that are face up, in the order they were turned."""
    ranks: list[Array] = []
    cards: list[Array] = []
    for rule in rules.wilds:
        match rule:
            case WildRanks():
                ranks += [np.array([rank], np.uint8) for rank in rule.ranks]
            case WildTableCard(position, only_one):
                if position in turned:
                    cards.append(table[position]) if only_one else ranks.append(table[position] >> 2)
            case LowestOnTable(only_one=only_one):
                if watched := [table[position] for position in turned]:
                    lowest = _lowest(rule, watched)
                    cards.append(_first(watched, lowest)) if only_one else ranks.append(lowest)
            case LowestInHole():
                ranks += [_lowest(rule, list(hole))] if len(hole) else []
            case _:
                assert_never(rule)
    return WildArrays(ranks, cards) if ranks or cards else None


def _lowest(rule: Lowest, cards: Sequence[Array]) -> Array:
    ranks = [card >> 2 for card in cards]
    lowest: Array = reduce(np.minimum, ranks)
    return lowest + (ACE - lowest) * reduce(np.bitwise_or, (rank == ACE for rank in ranks)) if rule.ace_low else lowest


def _first(cards: Sequence[Array], rank: Array) -> Array:
    return reduce(lambda first, card: first + (card - first) * (card >> 2 == rank), reversed(cards))
