"""What hands are worth under a game's rules, for whole arrays of holes and tables at once."""

from collections.abc import Collection, Sequence
from functools import reduce
from itertools import combinations
from typing import NamedTuple

import numpy as np

from game.cards import batch
from game.cards.batch import Array
from game.cards.batch_tables import KIND_SHIFT
from game.cards.card import Card
from game.rules.model import Rules


class Scores(NamedTuple):
    """Greater is better in both halves."""

    high: Array
    low: Array | None  # None in a game for high only; 0 without a low that qualifies


def kind_of(high: Array) -> Array:
    """Indexes into `plain.CATEGORIES`."""
    return np.asarray(high >> KIND_SHIFT)


def wild_set(rules: Rules, hole: Sequence[Array], table: Sequence[Array], turned: Sequence[int]) -> Array | None:
    rule = rules.wild
    if not rule:
        return None
    if rule.ranks:
        return batch.set_of(rank * 4 + suit for rank in rule.ranks for suit in range(4))
    watched = hole if rule.lowest == "hole" else [table[p] for p in turned if rule.card in (None, p)]
    if not watched:
        return None
    height = np.array([((c >> 2) + rule.ace_low) % 13 for c in range(52)] + [13] * 204)
    card = reduce(lambda a, b: np.where(height[b] < height[a], b, a), watched)
    return batch.bits(card) if rule.only_one else batch.bits(card & 0xFC) * np.uint64(0x0001000100010001)


def _sets(cards: Sequence[Array], most: int) -> list[Array]:
    some = combinations([batch.bits(card) for card in cards], len(cards) if most == 5 else min(most, len(cards)))
    return [reduce(np.bitwise_or, each, np.zeros(1, np.uint64)) for each in some]


def score(
    rules: Rules, holes: Array, tables: Array, *, line: int | None = None, wild: Collection[Card] | None = None
) -> Scores:
    """`holes` is (..., k), with -1 for no card, and `tables` is (..., rules.table). Their leading axes broadcast."""
    holes, tables = np.asarray(holes), np.asarray(tables)
    shape = np.broadcast_shapes(holes.shape[:-1], tables.shape[:-1])
    hole = list(np.moveaxis(np.atleast_2d(holes).astype(np.uint8), -1, 0))
    table = list(np.moveaxis(np.atleast_2d(tables).astype(np.uint8), -1, 0))
    wilds = wild_set(rules, hole, table, rules.turn_order) if wild is None else batch.set_of(wild)
    held = _sets(hole, rules.use_hole[1])
    highs, lows = [], []
    for pool in rules.pools if line is None else [rules.pools[line]]:
        shared = _sets([table[p] for p in pool], 5 - rules.use_hole[0])
        highs.append(reduce(np.maximum, (batch.high(a | b, wilds) for a in held for b in shared)))
        if rules.low:
            eight = rules.low == "eight"
            lows.append(reduce(np.maximum, (batch.low(a | b, wilds, eight=eight) for a in held for b in shared)))
    high = reduce(np.maximum, highs)
    if rules.picks:
        lows = [low * (each == high) for each, low in zip(highs, lows, strict=False)]

    def whole(value: Array) -> Array:
        return np.broadcast_to(value, shape or (1,)).astype(np.int32).reshape(shape)

    return Scores(whole(high), whole(reduce(np.maximum, lows)) if lows else None)
