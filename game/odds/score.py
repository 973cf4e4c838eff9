"""What hands are worth under a game's rules, for whole arrays of holes and tables at once.

Scores have the parts of the pot along their first axis, and in each part the greatest wins. A hand that does not
qualify for a part has its first part's score there, below all that do. So a part that nobody qualifies for falls
to the winner of the first, in a side pot too, with no special case.
"""

from collections.abc import Collection, Sequence
from functools import reduce
from math import prod

import numpy as np

from game.cards.batch.pools import NO_CARD, Array
from game.cards.batch.tables import KIND_SHIFT
from game.cards.card import Card
from game.cards.kinds import CATEGORIES
from game.odds.picks import PickBasis, picked
from game.odds.values import by_line, each_best, folded
from game.odds.wilds import named, wild_in
from game.rules.model import Rules

Partial = Sequence[Card | None]

CELLS = 1 << 15  # hands scored together: few enough to stay in the processor's cache

_FEW = 2_000  # below this many hands, the calls cost more than the work


def kind_of(high: Array) -> Array:
    """Indexes into `kinds.CATEGORIES`."""
    return np.asarray(high >> KIND_SHIFT)


def qualifies(rules: Rules, scores: Array) -> Array:
    """Whether each score is that of a hand that qualifies for its part."""
    parts = zip(rules.parts, scores, strict=True)
    return np.array([(kind_of(each) >= len(CATEGORIES)) | (part.qualifier is None) for part, each in parts])


def pot_shares(scores: Array) -> Array:
    """Each player's share of the pot, for scores that have the players along their second axis."""
    won = scores == scores.max(axis=1, keepdims=True)
    return np.asarray((won / won.sum(axis=1, keepdims=True)).mean(axis=0))


def score(
    rules: Rules,
    holes: Array,
    tables: Array,
    *,
    line: int | None = None,
    wild: Collection[Card] | None = None,
    basis: PickBasis | None = None,
) -> Array:
    """`holes` is (..., k), with -1 for no card, and `tables` is (..., rules.table). Their leading axes broadcast.

    `wild` replaces the game's wild cards. Without a `line`, each part takes its best one; but where the game has a
    pick, both come from the line that is worth most, as judged on this `basis`.
    """
    holes, tables = np.asarray(holes), np.asarray(tables)
    shape = np.broadcast_shapes(holes.shape[:-1], tables.shape[:-1])
    grid = shape or (1,)
    hole, table = by_card(holes, len(grid)), by_card(tables, len(grid))
    values = np.empty((len(rules.parts), *grid), np.int32)
    step = max(1, 2 * CELLS // max(1, prod(grid[1:])))
    for start in range(0, grid[0] if values.size else 0, step):
        rows = slice(start, start + step)
        some = [cards if cards.shape[1] == 1 else cards[:, rows] for cards in (hole, table)]
        values[:, rows] = by_part(rules, some[0], some[1], line, wild, basis)
    return values.reshape(len(values), *shape)


def by_card(cards: Array, axes: int) -> Array:
    """With the last axis first, so that each card's values lie together in memory."""
    cards = cards.reshape((1,) * (axes + 1 - cards.ndim) + cards.shape)
    return cards.transpose(axes, *range(axes)).astype(np.uint8, order="C")


def by_part(
    rules: Rules,
    hole: Array,
    table: Array,
    line: int | None = None,
    wild: Collection[Card] | None = None,
    basis: PickBasis | None = None,
) -> list[Array]:
    """`score` for uint8 cards that lie by card along the first axis, and have as many axes as each other."""
    usual = _usual_cards(rules, hole, table)
    wilds = wild_in(rules, hole[:usual], table, rules.turn_order) if wild is None else named(wild)
    lines = by_line(rules, hole[:usual], table, rules.pools if line is None else (rules.pools[line],), wilds)
    if rules.picks and rules.split and line is None:
        values = picked(rules, lines, basis or PickBasis())
    else:
        values = folded(rules, reduce(each_best, lines))

    shape = np.broadcast_shapes(hole.shape[1:], table.shape[1:])
    values = [value if value.shape == shape else np.broadcast_to(value, shape).copy() for value in values]
    if usual < len(hole):
        more = np.flatnonzero(np.broadcast_to((hole[usual:] != NO_CARD).any(axis=0), shape))
        if len(more):
            rescored = by_part(rules, _cells(hole, shape, more), _cells(table, shape, more), line, wild, basis)
            for value, again in zip(values, rescored, strict=True):
                value.put(more, again)
    return values


def _usual_cards(rules: Rules, hole: Array, table: Array) -> int:
    """How many places to score in every hand. Where each card multiplies the work, rare extra ones are done apart."""
    if (
        len(hole) <= rules.use_hole[1]
        or rules.use_hole[1] == 5
        or prod(np.broadcast_shapes(hole.shape[1:], table.shape[1:])) < _FEW
    ):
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
