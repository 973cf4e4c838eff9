"""What hands are worth under a game's rules, for whole arrays of holes and tables at once.

There are two ways to a value, and a rough count of look-ups chooses between them. One takes the best of a few pools
of cards in which any five may play; the other takes each exact split between hole and table in turn.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import cache, reduce
from itertools import combinations
from math import comb, prod
from typing import NamedTuple

import numpy as np

from game.cards.batch import pools, splits
from game.cards.batch.pools import NO_CARD, Array, WildArrays
from game.cards.batch.splits import Faces, Half, Major, Minor
from game.cards.batch.tables import KIND_SHIFT
from game.cards.card import Card
from game.odds.wilds import named, wild_in
from game.rules.model import Line, Rules

CELLS = 1 << 15  # hands scored together: few enough to stay in the processor's cache

_POOL_COST = 2  # of one pool, in look-ups of a split hand
_FEW = 2_000  # below this many hands, the calls cost more than the work


class Scores(NamedTuple):
    """Greater is better in both halves."""

    high: Array
    low: Array | None  # None in a game for high only; 0 without a low that qualifies


def kind_of(high: Array) -> Array:
    """Indexes into `plain.CATEGORIES`."""
    return np.asarray(high >> KIND_SHIFT)


def pot_shares(scores: Scores) -> Array:
    """Each player's share of the pot, for scores that have the players along their first axis."""
    high, low = scores
    parts = [high] if low is None else [high, np.where(low.max(axis=0) > 0, low, high)]
    won = [part == part.max(axis=0) for part in parts]
    return np.asarray(sum(each / each.sum(axis=0) for each in won) / len(won))


def score(
    rules: Rules, holes: Array, tables: Array, *, line: int | None = None, wild: Collection[Card] | None = None
) -> Scores:
    """`holes` is (..., k), with -1 for no card, and `tables` is (..., rules.table). Their leading axes broadcast.

    `wild` replaces the game's wild cards. Without a `line`, each half takes its best one; but where the game has a
    pick, both come from the line that is best for high, and then for low.
    """
    holes, tables = np.asarray(holes), np.asarray(tables)
    shape = np.broadcast_shapes(holes.shape[:-1], tables.shape[:-1])
    grid = shape or (1,)
    hole, table = _by_card(holes, len(grid)), _by_card(tables, len(grid))
    values = np.empty((2 if rules.split else 1, *grid), np.int32)
    step = max(1, 2 * CELLS // max(1, prod(grid[1:])))
    for start in range(0, grid[0] if values.size else 0, step):
        rows = slice(start, start + step)
        some = [cards if cards.shape[1] == 1 else cards[:, rows] for cards in (hole, table)]
        for value, half in zip(values, halves(rules, some[0], some[1], line, wild), strict=True):
            value[rows] = half
    return Scores(values[0].reshape(shape), values[1].reshape(shape) if rules.split else None)


def _by_card(cards: Array, axes: int) -> Array:
    """With the last axis first, so that each card's values lie together in memory."""
    cards = cards.reshape((1,) * (axes + 1 - cards.ndim) + cards.shape)
    return cards.transpose(axes, *range(axes)).astype(np.uint8, order="C")


def halves(
    rules: Rules, hole: Array, table: Array, line: int | None = None, wild: Collection[Card] | None = None
) -> list[Array]:
    """The high, and any low. The cards are uint8, by card along the first axis, and have as many axes as each other."""
    usual = _usual_cards(rules, hole, table)
    wilds = wild_in(rules, hole[:usual], table, rules.turn_order) if wild is None else named(wild)
    lines = rules.pools if line is None else (rules.pools[line],)
    way = _by_splits if _splits_pay(rules.use_hole, usual, lines) else _by_pools
    by_line = way(rules, hole[:usual], table, lines, wilds)
    values = reduce(_picked if rules.picks and rules.split else _each_best, by_line)

    shape = np.broadcast_shapes(hole.shape[1:], table.shape[1:])
    values = [value if value.shape == shape else np.broadcast_to(value, shape).copy() for value in values]
    if usual < len(hole):
        more = np.flatnonzero(np.broadcast_to((hole[usual:] != NO_CARD).any(axis=0), shape))
        if len(more):
            rescored = halves(rules, _cells(hole, shape, more), _cells(table, shape, more), line, wild)
            for value, again in zip(values, rescored, strict=True):
                value.put(more, again)
    return values


def _usual_cards(rules: Rules, hole: Array, table: Array) -> int:
    """How many places to score in every hand. Where each card multiplies the work, rare extra ones are done apart."""
    if len(hole) <= rules.use_hole[1] or rules.use_hole[1] == 5 or np.broadcast(hole[0], table[0]).size < _FEW:
        return len(hole)
    count, more = len(hole), np.zeros(hole.shape[1:], np.bool_)
    while count > rules.final_hole[0]:
        more |= hole[count - 1] != NO_CARD
        if np.count_nonzero(more) > more.size // 2:
            break
        count -= 1
    return count


def _cells(cards: Array, shape: tuple[int, ...], cells: Array) -> Array:
    return np.broadcast_to(cards, (len(cards), *shape)).reshape(len(cards), -1).take(cells, axis=1)


def _each_best(one: list[Array], other: list[Array]) -> list[Array]:
    return [np.maximum(a, b) for a, b in zip(one, other, strict=True)]


def _picked(one: list[Array], other: list[Array]) -> list[Array]:
    high = np.maximum(one[0], other[0])
    return [high, np.maximum(one[1] * (one[0] == high), other[1] * (other[0] == high))]


def _pool_sizes(use_hole: tuple[int, int], held: int, shared: int) -> tuple[int, int]:
    """Any five from this many hole cards and this many table cards keep the rule."""
    least, most = use_hole
    return held if most == 5 else min(most, held), shared if least == 0 else min(5 - least, shared)


def _splits(use_hole: tuple[int, int], held: int, shared: int) -> range:
    """How many hole cards a hand can have."""
    return range(max(use_hole[0], 5 - shared), min(use_hole[1], held) + 1)


@cache
def _splits_pay(use_hole: tuple[int, int], held: int, lines: tuple[Line, ...]) -> bool:
    pools = look_ups = 0
    for shared in map(len, lines):
        from_hole, from_table = _pool_sizes(use_hole, held, shared)
        pools += comb(held, from_hole) * comb(shared, from_table)
    if pools == len(lines) or not all(_splits(use_hole, held, len(line)) for line in lines):
        return False
    for shared in map(len, lines):
        for used in _splits(use_hole, held, shared):
            sides = (used, held), (5 - used, shared)
            (few, minor), (many, major) = sorted(sides)
            look_ups += len(splits.cover(major, many)) * comb(minor, few)
    return look_ups < _POOL_COST * pools


def _by_pools(
    rules: Rules, hole: Array, table: Array, lines: Sequence[Line], wild: WildArrays | None
) -> Iterator[list[Array]]:
    def values(pool: pools.Pool) -> list[Array]:
        return [pool.high(), pool.low(eight=rules.parts[-1].qualifier == "eight")] if rules.split else [pool.high()]

    from_hole, _ = _pool_sizes(rules.use_hole, len(hole), 0)
    held = [pools.union(some) for some in combinations(map(pools.bits, hole), from_hole)]
    bits = [pools.bits(card) for card in table]
    for line in lines:
        _, from_table = _pool_sizes(rules.use_hole, len(hole), len(line))
        shared = map(pools.union, combinations([bits[position] for position in line], from_table))
        yield reduce(_each_best, (values(pools.Pool(mine, common, wild)) for common in shared for mine in held))


def _by_splits(
    rules: Rules, hole: Array, table: Array, lines: Sequence[Line], wild: WildArrays | None
) -> Iterator[list[Array]]:
    wanted: list[Half] = ["high", rules.parts[-1].qualifier or "any"] if rules.split else ["high"]
    held, laid, places = Faces(hole, wild), Faces(table, wild), range(len(hole))
    by_line = [_splits(rules.use_hole, len(hole), len(line)) for line in lines]
    majors = {used: Major(held, places, used) for used in set().union(*by_line) if used > 2}
    minors = {used: Minor(held, places, used) for used in set().union(*by_line) if used <= 2}
    for line, counts in zip(lines, by_line, strict=True):
        sides = (
            (majors[used], Minor(laid, line, 5 - used)) if used > 2 else (Major(laid, line, 5 - used), minors[used])
            for used in counts
        )
        yield reduce(_each_best, ([splits.best(*pair, half) for half in wanted] for pair in sides))
