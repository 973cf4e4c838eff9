"""What the rules make wild in each of many deals: `game.rules.wilds`, for arrays."""

from collections.abc import Collection, Sequence
from functools import reduce

import numpy as np

from game.cards.batch.pools import Array, Wild
from game.cards.card import ACE
from game.rules.model import Position, Rules


def fixed(named: Collection[int], *, ranks: bool) -> Wild | None:
    return Wild([np.array([each], np.uint8) for each in named], ranks) if len(named) else None


def wild_in(rules: Rules, hole: Array, table: Array, turned: Sequence[Position]) -> Wild | None:
    """`turned` lists the table cards that are face up, in the order they were turned."""
    rule = rules.wild
    if rule.card is None and rule.lowest is None:
        return fixed(rule.ranks, ranks=True)
    own = rule.lowest == "hole"
    watched = list(hole) if own else [table[position] for position in turned if rule.card in (None, position)]
    if not watched:
        return None
    ranks = [card >> 2 for card in watched]
    lowest = reduce(np.minimum, ranks)
    if rule.ace_low:
        lowest = lowest + (ACE - lowest) * reduce(np.bitwise_or, (rank == ACE for rank in ranks))
    if own or not rule.only_one:
        return Wild([lowest], ranks=True)
    first = watched[-1]
    for card, rank in zip(watched[-2::-1], ranks[-2::-1], strict=True):
        first = first + (card - first) * (rank == lowest)
    return Wild([first], ranks=False)
