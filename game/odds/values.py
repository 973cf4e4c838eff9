"""The value of hands on each line, for each part of the pot, with the cards given by card along the first axis.

There are two ways to a value, and a rough count of look-ups chooses between them. One takes the best of a few pools
of cards in which any five may play; the other takes each exact split between hole and table in turn.
"""

from collections.abc import Iterator, Sequence
from functools import cache, reduce
from itertools import combinations
from math import comb, inf
from typing import assert_never

import numpy as np

from game.cards.batch import pools, splits
from game.cards.batch.pools import Array, WildArrays
from game.cards.batch.splits import Faces, Major, Minor, Order
from game.rules.model import Line, PotPart, Rules

_LIFT = np.uint16(0x7FFF)  # takes a qualifying low above every high, within 16 bits
_POOL_COST = 2  # of one pool, in look-ups of a split hand


def by_line(
    rules: Rules, hole: Array, table: Array, lines: Sequence[Line], wild: WildArrays | None
) -> Iterator[list[Array]]:
    """A hand that does not qualify is worth 0."""
    by_pools, by_splits = _costs(rules.use_hole, len(hole), tuple(lines))
    way = _by_splits if by_splits < by_pools else _by_pools
    return way(rules, hole, table, lines, wild)


def each_best(one: list[Array], other: list[Array]) -> list[Array]:
    return [np.maximum(a, b) for a, b in zip(one, other, strict=True)]


def folded(rules: Rules, values: list[Array]) -> list[Array]:
    """From values to scores, as `game.odds.score` describes them."""
    parts = zip(rules.parts, values, strict=True)
    return [np.maximum(values[0], each + (each > 0) * _LIFT) if part.qualifier else each for part, each in parts]


def _order(part: PotPart) -> Order:
    match part.ranking.id:
        case "high":
            return "high"
        case "ace-to-five":
            return "eight" if part.qualifier else "any"
        case _:
            assert_never(part.ranking)


def _pool_sizes(use_hole: tuple[int, int], held: int, shared: int) -> tuple[int, int]:
    """Any five from this many hole cards and this many table cards keep the rule."""
    least, most = use_hole
    return held if most == 5 else min(most, held), shared if least == 0 else min(5 - least, shared)


def _splits(use_hole: tuple[int, int], held: int, shared: int) -> range:
    """How many hole cards a hand can have."""
    return range(max(use_hole[0], 5 - shared), min(use_hole[1], held) + 1)


@cache
def _costs(use_hole: tuple[int, int], held: int, lines: tuple[Line, ...]) -> tuple[float, float]:
    """In look-ups for one part of one hand: by pools, and by splits."""
    pools = look_ups = 0
    for shared in map(len, lines):
        from_hole, from_table = _pool_sizes(use_hole, held, shared)
        pools += comb(held, from_hole) * comb(shared, from_table)
    if pools == len(lines) or not all(_splits(use_hole, held, len(line)) for line in lines):
        return _POOL_COST * pools, inf
    for shared in map(len, lines):
        for used in _splits(use_hole, held, shared):
            sides = (used, held), (5 - used, shared)
            (few, minor), (many, major) = sorted(sides)
            look_ups += len(splits.cover(major, many)) * comb(minor, few)
    return _POOL_COST * pools, look_ups


def cost(rules: Rules) -> float:
    """The look-ups that scoring the largest hand takes."""
    return min(_costs(rules.use_hole, rules.final_hole[1], rules.pools)) * len(rules.parts)


def _by_pools(
    rules: Rules, hole: Array, table: Array, lines: Sequence[Line], wild: WildArrays | None
) -> Iterator[list[Array]]:
    wanted = list(map(_order, rules.parts))

    def values(pool: pools.Pool) -> list[Array]:
        return [pool.high() if order == "high" else pool.low(eight=order == "eight") for order in wanted]

    from_hole, _ = _pool_sizes(rules.use_hole, len(hole), 0)
    held = [pools.union(some) for some in combinations(map(pools.bits, hole), from_hole)]
    bits = [pools.bits(card) for card in table]
    for line in lines:
        _, from_table = _pool_sizes(rules.use_hole, len(hole), len(line))
        shared = map(pools.union, combinations([bits[position] for position in line], from_table))
        yield reduce(each_best, (values(pools.Pool(mine, common, wild)) for common in shared for mine in held))


def _by_splits(
    rules: Rules, hole: Array, table: Array, lines: Sequence[Line], wild: WildArrays | None
) -> Iterator[list[Array]]:
    wanted = list(map(_order, rules.parts))
    held, laid, places = Faces(hole, wild), Faces(table, wild), range(len(hole))
    used_by_line = [_splits(rules.use_hole, len(hole), len(line)) for line in lines]
    majors = {used: Major(held, places, used) for used in set().union(*used_by_line) if used > 2}
    minors = {used: Minor(held, places, used) for used in set().union(*used_by_line) if used <= 2}
    for line, counts in zip(lines, used_by_line, strict=True):
        sides = (
            (majors[used], Minor(laid, line, 5 - used)) if used > 2 else (Major(laid, line, 5 - used), minors[used])
            for used in counts
        )
        yield reduce(each_best, ([splits.best(*pair, order) for order in wanted] for pair in sides))
