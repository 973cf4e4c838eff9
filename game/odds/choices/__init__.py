"""The choices that the sampler assumes of every player: a sound player's rules of thumb, from what they can see then.

These functions take holdings as (holding, card), with -1 for no card, the table as it lies, and the number of a step.
"""

from collections.abc import Sequence

import numpy as np

from game.cards.batch.pools import Array
from game.cards.card import Card
from game.odds.choices.holes import Holes, InSight
from game.odds.score import by_card
from game.odds.stub import blanked
from game.odds.wilds import face_down, up_arrays
from game.rules.model import Rules
from game.rules.steps import Buy, Discard, Exchange, Give, Show
from game.rules.wilds import NONE_UP, UpCards

_Table = Sequence[Card | None]


def chosen(rules: Rules, step: int, holdings: Array, table: _Table, up: UpCards = NONE_UP) -> Array:
    """Which cards each holding discards, exchanges, gives or shows at this step, as (holding, card)."""
    return named(rules, step, _in_sight(rules, holdings, table, up)).T


def worst(
    rules: Rules, holdings: Array, table: _Table, count: int, step: int | None = None, up: UpCards = NONE_UP
) -> Array:
    """The `count` cards that each holding would miss least, as (holding, card). With no `step`, at the first draw."""
    if step is None:
        step = next((i for i, each in enumerate(rules.steps) if isinstance(each, Discard | Exchange | Give)), 0)
    return discarded(rules, step, count, _in_sight(rules, holdings, table, up)).T


def buys(rules: Rules, step: Buy, holdings: Array, table: _Table, up: UpCards = NONE_UP) -> Array:
    """Whether each holding takes the card on sale."""
    at = next(i for i, each in enumerate(rules.steps) if isinstance(each, Buy))
    return Holes(rules, at, _in_sight(rules, holdings, table, up)).buys(step)


def _in_sight(rules: Rules, holdings: Array, table: _Table, up: UpCards) -> InSight:
    hole, turned = by_card(holdings, 1), tuple(at for at in rules.turn_order if table[at] is not None)
    laid, arrays = np.array([card or 0 for card in table[: rules.table]], np.uint8)[:, None], up_arrays(rules, up)
    return InSight(hole, face_down(hole, arrays) != hole, laid, turned, arrays)


def named(rules: Rules, step: int, cards: InSight) -> Array:
    """`chosen`, with the cards along the first axis."""
    match asked := rules.steps[step]:
        case Discard(count):
            return discarded(rules, step, count, cards)
        case Exchange():
            return Holes(rules, step, cards).exchanged(asked)
        case Give(count):
            return Holes(rules, step, cards).given(count)
        case Show(count):
            shown = Holes(rules, step, cards).shown()
            for _ in range(count - 1):
                shown |= Holes(rules, step, cards._replace(face_up=cards.face_up | shown)).shown()
            return shown
        case _:
            raise ValueError(f"No cards are chosen at {asked}.")


def discarded(rules: Rules, step: int, count: int, cards: InSight) -> Array:
    """`worst`, with the cards along the first axis."""
    holes = Holes(rules, step, cards)
    if count < 2 or not holes.by_points:
        return holes.worst(count)
    first = holes.worst(1)
    return np.asarray(first | discarded(rules, step, count - 1, cards._replace(hole=blanked(cards.hole, first))))
