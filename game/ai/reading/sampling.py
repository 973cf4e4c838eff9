"""Rival holdings and completions of the table, drawn from the cards that one seat can't see."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.ai.reading.history import Scene
from game.cards.batch.pools import Array
from game.cards.card import DECK, Card, known
from game.odds.playout import effects
from game.odds.score import by_card, qualifies, score
from game.rules.model import Rules

MOST_EXTRA = 2  # future hole cards from turned fours that are counted
_BITS = np.array([1 << card for card in DECK] + [0], np.uint64)  # -1 is no card


class Futures(NamedTuple):
    """Ways that the deal may go on, one a row."""

    tables: Array
    spare: Array  # further unseen cards, for the seat's own draws
    extra: Array  # how many more hole cards each player gets
    levies: Array
    void: Array  # whether it ends in a redeal


def mask(cards: Array) -> Array:
    """Each row of cards as a set of bits."""
    return np.asarray(np.bitwise_or.reduce(_BITS[cards], axis=-1))


def unseen(scene: Scene) -> Array:
    held = {*scene.hole, *known(scene.table), *(card for shape in scene.shapes for card in shape.face_up)}
    cards = sorted(set(DECK) - held - set(scene.gone))
    needed = scene.table.count(None) + max(shape.hidden for shape in scene.shapes) + MOST_EXTRA
    # With the deck this short, the cards that are gone will be shuffled back.
    return np.array(cards if len(cards) >= needed else sorted(set(DECK) - held), np.int8)


def spread(cards: Array, rows: int, count: int, rng: np.random.Generator) -> Array:
    """Rows of different cards, cut from whole shuffles so that every card comes up about equally often."""
    if count > len(cards):
        return np.pad(spread(cards, rows, len(cards), rng), ((0, 0), (0, count - len(cards))), constant_values=-1)
    if not count:
        return np.empty((rows, 0), np.int8)
    each = len(cards) // count
    decks = rng.permuted(np.tile(cards, (-(-rows // each), 1)), axis=1)
    return decks[:, : each * count].reshape(-1, count)[:rows]


def fill(holdings: Array, cards: Array, rng: np.random.Generator) -> Array:
    """Puts one of `cards` wherever a holding has -1, never one that it has already."""
    holdings = holdings.copy()
    rows = np.flatnonzero((holdings < 0).any(axis=1))
    if len(rows) and len(cards):
        part = holdings[rows]
        keys = rng.random((len(rows), len(cards)), np.float32) + ((mask(part)[:, None] & _BITS[cards]) != 0)
        fresh = cards[np.argsort(keys, axis=1)[:, : part.shape[1]]]
        turn = np.clip(np.cumsum(part < 0, axis=1) - 1, 0, fresh.shape[1] - 1)
        holdings[rows] = np.where(part < 0, np.take_along_axis(fresh, turn, axis=1), part)
    return holdings


def futures(rules: Rules, scene: Scene, count: int, rng: np.random.Generator, draws: int = 0) -> Futures:
    """At most `count` of them. `draws` is how many cards the seat may take, besides those that fours bring."""
    cards = unseen(scene)
    down = [position for position, card in enumerate(scene.table) if card is None]
    bringing = MOST_EXTRA if down and rules.most_extra else 0
    if not down and not draws:
        count = 1
    if len(down) + draws == 1:
        count = min(count, len(cards))
    dealt = spread(cards, count, len(down) + draws, rng)
    if bringing:
        dealt = fill(np.pad(dealt, ((0, 0), (0, bringing)), constant_values=-1), cards, rng)
    tables = np.tile(np.array([card or 0 for card in scene.table], np.int8), (count, 1))
    tables[:, down] = dealt[:, : len(down)]
    extras, levies, void = effects(rules, by_card(tables, 1), down)
    extra = np.minimum(sum(extras.values(), np.zeros(count, np.uint8)), bringing)
    return Futures(tables, dealt[:, len(down) :], extra, levies, void)


def holes_of(scene: Scene, holdings: Array) -> Array:
    """Every holding in every shape, one shape after another."""
    width = max(shape.hidden + len(shape.face_up) for shape in scene.shapes)
    holes = np.full((len(scene.shapes), len(holdings), width), -1, np.int8)
    for block, (hidden, face_up) in zip(holes, scene.shapes, strict=True):
        block[:, :hidden] = holdings[:, :hidden]
        block[:, hidden : hidden + len(face_up)] = face_up
    return holes.reshape(-1, width)


def halves(
    rules: Rules, holes: Array, tables: Array, line: int | None = None, wild: Sequence[Card] | None = None
) -> Array:
    """Scores, with a first axis for the high and any low."""
    scores = score(rules, holes, tables, line=line, wild=wild)
    return np.asarray(scores * qualifies(rules, scores))


def own_scores(
    rules: Rules, holes: Array, ahead: Futures, line: int | None = None, wild: Sequence[Card] | None = None
) -> Array:
    """For holes of shape (..., futures, k), once the fours have brought their cards."""
    if most := int(ahead.extra.max()):
        brought = np.where(np.arange(most) < ahead.extra[:, None], ahead.spare[:, -most:], -1).astype(np.int8)
        holes = np.concatenate([holes, np.broadcast_to(brought, (*holes.shape[:-1], most))], axis=-1)
    return halves(rules, holes, ahead.tables, line, wild)


def rival_scores(
    rules: Rules, scene: Scene, holes: Array, ahead: Futures, rng: np.random.Generator, wild: Sequence[Card] | None
) -> tuple[Array, Array]:
    """Scores by half, future and hole, and which pairs of a future and a hole can both be dealt."""
    width, most = holes.shape[1], int(ahead.extra.max())
    if most:
        brought = spread(unseen(scene), len(holes), most, rng)
        holes = np.concatenate([holes, np.where(mask(holes)[:, None] & _BITS[brought], -1, brought)], axis=1)
    scores = np.empty((2 if rules.split else 1, len(ahead.tables), len(holes)), np.int32)
    possible = np.empty(scores.shape[1:], np.bool_)
    for extra in range(most + 1):
        if len(rows := np.flatnonzero(ahead.extra == extra)):
            held, tables = holes[:, : width + extra], ahead.tables[rows]
            scores[:, rows] = halves(rules, held[None], tables[:, None], wild=wild)
            possible[rows] = (mask(tables)[:, None] & mask(held)) == 0
    return scores, possible
