"""What hands are worth under a game's rules, for whole arrays of holes and tables at once.

Scores have the parts of the pot along their first axis, and in each part the greatest wins. A hand that does not
qualify for a part has its value in the other part there, below all that do; and if it qualifies for neither, its
first part's value, below those. So a part that nobody qualifies for falls to the winner of the other, in a side pot
too, with no special case. Every score fits in 16 bits.
"""

from collections.abc import Collection, Sequence
from functools import reduce
from math import prod

import numpy as np

from game.cards.batch.pools import NO_CARD, Array, cells_of
from game.cards.batch.tables import BEST_LOW, kinds, least_value
from game.cards.card import Card
from game.cards.ranking import HIGH, LeastHand, Ranking
from game.odds.picks import PickBasis, picked
from game.odds.values import QUALIFIED, Hands, by_line, each_best, folded, multiplies
from game.odds.wilds import NONE_UP, UpArrays
from game.rules.model import Rules

Partial = Sequence[Card | None]

CELLS = 1 << 15  # hands scored together: few enough to stay in the processor's cache

_FEW = 2_000  # below this many hands, the calls cost more than the work


def kind_of(scores: Array, ranking: Ranking = HIGH) -> Array:
    """Indexes into `CATEGORIES`, for the scores of hands that qualify for a part with this ranking."""
    return np.asarray(kinds(ranking).take(scores & BEST_LOW))


def qualifies(scores: Array) -> Array:
    """Whether each score is that of a hand that qualifies for its part."""
    return np.asarray(scores >= QUALIFIED)


def least_score(ranking: Ranking, least: LeastHand) -> int:
    """The score that a hand needs to qualify for a part with this ranking, and to be that good."""
    return QUALIFIED + least_value(ranking, least)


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
    up: UpArrays = NONE_UP,
) -> Array:
    """`holes` is (..., k), with -1 for no card, and `tables` is (..., rules.table). Their leading axes broadcast.

    In a game with no table, `tables` may have one place, for the card that is shared when the deck runs out.
    `wild` replaces the game's wild cards, jokers aside. Without a `line`, each part takes its best one; but where the
    game has a pick, both come from the line that is worth most, as judged on this `basis`.
    """
    holes, tables = np.asarray(holes), np.asarray(tables)
    shape = np.broadcast_shapes(holes.shape[:-1], tables.shape[:-1], *map(np.shape, up))
    grid = shape or (1,)
    hole, table = by_card(holes, len(grid)), by_card(tables, len(grid))
    values = np.empty((len(rules.parts), *grid), np.int32)
    step = max(1, 2 * CELLS // max(1, prod(grid[1:])))
    for start in range(0, grid[0] if values.size else 0, step):
        rows = slice(start, start + step)
        some = [cards if cards.shape[1] == 1 else cards[:, rows] for cards in (hole, table)]
        showing = UpArrays(*(each[rows] if each.ndim == len(grid) and len(each) > 1 else each for each in up))
        values[:, rows] = by_part(rules, some[0], some[1], line, wild, basis, showing)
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
    up: UpArrays = NONE_UP,
) -> list[Array]:
    """`score` for uint8 cards that lie by card along the first axis, and have as many axes as each other."""
    shape = np.broadcast_shapes(hole.shape[1:], table.shape[1:], *(each.shape for each in up))
    usual = _usual_cards(rules, hole) if prod(shape) >= _FEW else len(hole)
    lines = by_line(rules, Hands.of(rules, hole[:usual], table, wild, up), line)
    if rules.picks and rules.split and line is None:
        values = picked(rules, lines, basis or PickBasis())
    else:
        values = folded(rules, reduce(each_best, lines))

    values = [value if value.shape == shape else np.broadcast_to(value, shape).copy() for value in values]
    if usual < len(hole):
        more = np.flatnonzero(np.broadcast_to((hole[usual:] != NO_CARD).any(axis=0), shape))
        if len(more):
            showing = UpArrays(*(np.broadcast_to(each, shape).take(more) if each.ndim else each for each in up))
            some = cells_of(hole, shape, more), cells_of(table, shape, more)
            rescored = by_part(rules, *some, line, wild, basis, showing)
            for value, again in zip(values, rescored, strict=True):
                value.put(more, again)
    return values


def _usual_cards(rules: Rules, hole: Array) -> int:
    """How many places to score in every hand. Where each card multiplies the work, rare extra ones are done apart."""
    if len(hole) <= rules.use_hole[1] or not multiplies(rules):
        return len(hole)
    count, more = len(hole), np.zeros(hole.shape[1:], np.bool_)
    while count > rules.final_hole[0]:
        more |= hole[count - 1] != NO_CARD
        if np.count_nonzero(more) > more.size // 2:
            break
        count -= 1
    return count
