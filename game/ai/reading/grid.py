"""Sampled rival holdings against sampled futures, scored once a round.

The same holdings last through a deal, so that what each round says of them adds up.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from game.ai.reading import sampling
from game.ai.reading.history import Scene
from game.ai.styles import Skill
from game.cards.batch.pools import Array
from game.cards.card import Card
from game.odds.score import kind_of
from game.rules.model import Rules

_FEWEST_FUTURES = 16
_MENDED = 0.15  # the weight kept by a holding that had a card replaced, since that card has shown up elsewhere


@dataclass(frozen=True, slots=True)
class Grid:
    holdings: Array  # the hidden cards, by holding
    kept: Array  # by holding: how much of its weight carries over from the last scene; 0 for a new one
    order: Array  # by shape: the holdings, from the weakest
    possible: Array  # by shape, future and holding
    points: Array  # by half, shape, future and holding: 2 if the seat wins, 1 for a tie
    levies: Array  # by future: how many are still to be paid
    made: int  # the category of hand that the seat has in every future
    unbeaten: bool  # in one half at least


@lru_cache(maxsize=128)
def grid(rules: Rules, scenes: tuple[Scene, ...], skill: Skill, seed: int, wild: tuple[Card, ...] | None) -> Grid:
    """For the last of a deal's scenes so far. `wild` overrules the game's wild rule."""
    scene, rng = scenes[-1], np.random.default_rng([seed, len(scenes)])
    hidden, shapes = max(shape.hidden for shape in scene.shapes), len(scene.shapes)
    if len(scenes) > 1:
        holdings, kept = _carry(rules, scene, grid(rules, scenes[:-1], skill, seed, wild).holdings, hidden, rng)
    else:
        count = skill.holdings if shapes < 3 else skill.holdings // 2
        holdings, kept = sampling.spread(sampling.unseen(scene), count, hidden, rng), np.ones(count, np.float32)
    if None not in scene.table and (more := min(4 * skill.holdings, skill.cells // shapes) - len(holdings)) > 0:
        # With one future left, the budget goes to the top of the ranges, where a few holdings decide a war of raises.
        holdings = np.concatenate([holdings, sampling.spread(sampling.unseen(scene), more, hidden, rng)])
        kept = np.pad(kept, (0, more), constant_values=len(scenes) == 1)

    holes = sampling.holes_of(scene, holdings)
    ahead = sampling.futures(rules, scene, max(skill.cells // len(holes), _FEWEST_FUTURES), rng)
    theirs, possible = sampling.rival_scores(rules, scene, holes, ahead, rng, wild)
    own = sampling.own_scores(rules, np.tile(np.array(scene.hole, np.int8), (len(ahead.tables), 1)), ahead, wild=wild)
    points = versus(own, theirs, possible, ahead.void)
    strength = strengths(theirs, possible & ~ahead.void[:, None]).reshape(shapes, -1)
    return Grid(
        holdings,
        kept,
        np.argsort(strength, axis=1, kind="stable"),
        by_shape(possible, shapes),
        by_shape(points, shapes),
        ahead.levies,
        int(kind_of(own[0].min())),
        bool(((points > 0) == possible).all(axis=(1, 2)).any()),
    )


def by_shape(cells: Array, shapes: int) -> Array:
    """From (..., futures, holes) to (..., shapes, futures, holdings)."""
    return np.ascontiguousarray(cells.reshape(*cells.shape[:-1], shapes, -1).swapaxes(-2, -3))


def versus(own: Array, theirs: Array, possible: Array, void: Array) -> Array:
    """The seat's points by half, future and hole. A redeal counts as a tie."""
    mine = own[..., None]
    points = (mine > theirs).view(np.int8) + (mine >= theirs).view(np.int8)
    if len(points) == 2:
        points[1] = np.where((mine[1] | theirs[1]) == 0, points[0], points[1])
    points[:, void] = 1
    return np.asarray(points * possible)


def strengths(scores: Array, possible: Array) -> Array:
    """Each hole's mean squared percentile. Squaring favours a draw over a hand that is always middling."""
    counts = possible.sum(axis=1, keepdims=True)
    # Sorting a score with its index is several times faster than argsort.
    count = scores.shape[-1]
    bits = count.bit_length()
    packed = np.sort((np.where(possible, scores, -1).astype(np.int64) << bits) | np.arange(count), axis=-1)
    ranked, holes = packed >> bits, packed & ((1 << bits) - 1)
    places = np.arange(count, dtype=np.int16)
    steps = ranked[..., 1:] != ranked[..., :-1]
    first, last = np.zeros(ranked.shape, np.int16), np.full(ranked.shape, count - 1, np.int16)
    first[..., 1:], last[..., :-1] = steps * places[1:], np.where(steps, places[:-1], count - 1)
    first = np.maximum.accumulate(first, axis=-1)
    last = np.minimum.accumulate(last[..., ::-1], axis=-1)[..., ::-1]
    percentile = ((first + last + 1) / 2 - (count - counts)) / np.maximum(counts, 1) * (ranked >= 0)
    if len(scores) == 2:
        percentile[1] *= ranked[1] > 0
        percentile[0] *= np.sqrt(2 - (ranked[1] > 0).any(axis=-1, keepdims=True))  # without a low, high takes all
    total = np.bincount(holes.ravel(), (percentile**2).ravel(), count)
    return np.asarray(total / np.maximum(possible.sum(axis=0), 1))


def _carry(rules: Rules, scene: Scene, holdings: Array, hidden: int, rng: np.random.Generator) -> tuple[Array, Array]:
    """The holdings, once they have taken or given up cards and lost those that have since been seen."""
    cards = sampling.unseen(scene)
    available = np.zeros(53, np.bool_)
    available[cards] = True
    still = available[holdings]
    more = np.full((len(holdings), max(hidden - holdings.shape[1], 0)), -1, np.int8)
    holdings = sampling.fill(np.concatenate([np.where(still, holdings, -1), more], axis=1), cards, rng)
    while holdings.shape[1] > hidden:
        holdings = _without_worst(rules, scene, holdings, rng)
    return holdings, np.where(still.all(axis=1), 1, _MENDED).astype(np.float32)


def _without_worst(rules: Rules, scene: Scene, holdings: Array, rng: np.random.Generator) -> Array:
    count, width = holdings.shape
    options = np.stack([np.delete(holdings, column, axis=1) for column in range(width)])
    if width == 1:
        return np.asarray(options[0])
    holes = sampling.holes_of(scene._replace(shapes=scene.shapes[:1]), options.reshape(-1, width - 1))
    ahead = sampling.futures(rules, scene, _FEWEST_FUTURES, rng)
    strength = strengths(*sampling.rival_scores(rules, scene, holes, ahead, rng, None)).reshape(width, count)
    return np.asarray(options[strength.argmax(axis=0), np.arange(count)])
