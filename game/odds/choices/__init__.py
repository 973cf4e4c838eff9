"""The choices that the sampler assumes of every player: a sound player's rules of thumb, from what they can see then.

These functions take holdings as (holding, card), with -1 for no card, the table as it lies, and the number of a step.
"""

from collections.abc import Sequence
from functools import partial

import numpy as np

from game.cards.batch import pools
from game.cards.batch.pools import NO_CARD, Array
from game.cards.card import Card
from game.odds.choices.holes import Holes
from game.odds.score import by_card
from game.odds.wilds import UpArrays, up_arrays
from game.rules.model import Buy, Discard, Exchange, Give, Position, Rules, Show
from game.rules.wilds import NONE_UP, UpCards

_Table = Sequence[Card | None]


def chosen(rules: Rules, step: int, holdings: Array, table: _Table, up: UpCards = NONE_UP) -> Array:
    """Which cards each holding discards, exchanges, gives or shows at this step, as (holding, card)."""
    return named(rules, step, *_arrays(rules, holdings, table, up)).T


def worst(
    rules: Rules, holdings: Array, table: _Table, count: int, step: int | None = None, up: UpCards = NONE_UP
) -> Array:
    """The `count` cards that each holding would miss least, as (holding, card). With no `step`, at the first draw."""
    if step is None:
        step = next((i for i, each in enumerate(rules.steps) if isinstance(each, Discard | Exchange | Give)), 0)
    return discarded(rules, step, count, *_arrays(rules, holdings, table, up)).T


def buys(rules: Rules, step: Buy, holdings: Array, table: _Table, up: UpCards = NONE_UP) -> Array:
    """Whether each holding takes the card on sale."""
    at = next(i for i, each in enumerate(rules.steps) if isinstance(each, Buy))
    return Holes(rules, at, *_arrays(rules, holdings, table, up)).buys(step)


def _arrays(
    rules: Rules, holdings: Array, table: _Table, up: UpCards
) -> tuple[Array, Array, tuple[Position, ...], UpArrays]:
    turned = tuple(position for position in rules.turn_order if table[position] is not None)
    laid = np.array([card or 0 for card in table[: rules.table]], np.uint8)[:, None]
    return by_card(holdings, 1), laid, turned, up_arrays(rules, up)


def named(rules: Rules, step: int, hole: Array, table: Array, turned: tuple[Position, ...], up: UpArrays) -> Array:
    """`chosen`, for uint8 cards that lie by card along the first axis."""
    holes = partial(Holes, rules, step, hole, table, turned)
    match asked := rules.steps[step]:
        case Discard(count):
            return discarded(rules, step, count, hole, table, turned, up)
        case Exchange():
            return holes(up).exchanged(asked)
        case Give(count):
            return holes(up).given(count)
        case Show(count):
            shown = holes(up).shown()
            for _ in range(count - 1):
                cards = np.bitwise_or.reduce(pools.bits(hole) * shown)
                shown |= holes(up._replace(cards=up.cards | cards)).shown()
            return shown
        case _:
            raise ValueError(f"No cards are chosen at {asked}.")


def discarded(
    rules: Rules, step: int, count: int, hole: Array, table: Array, turned: tuple[Position, ...], up: UpArrays
) -> Array:
    """`worst`, for uint8 cards that lie by card along the first axis."""
    holes = Holes(rules, step, hole, table, turned, up)
    if count < 2 or not holes.by_points:
        return holes.worst(count)
    first = holes.worst(1)
    return np.asarray(first | discarded(rules, step, count - 1, hole | first * np.uint8(NO_CARD), table, turned, up))
