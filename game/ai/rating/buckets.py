"""A street's holdings gathered into buckets of like strength, and how two seats' buckets fare against each other."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.ai.rating import strength
from game.ai.rating.street import Rated
from game.ai.rating.strength import LEVELS, TINY
from game.cards.batch.tables import Array

_SPREAD = 0.25  # of the buckets go by all holdings alike, so that one outside the ranges has a fitting bucket too


class Buckets:
    """Of about equal weight in these ranges, and finer at the top. There are `bands` of them in each part."""

    def __init__(self, rated: Sequence[Rated], ranges: Sequence[Array], bands: int) -> None:
        self._promise = np.hstack([each.promise for each in rated])
        weights = np.concatenate(ranges) * (1 - _SPREAD) / len(ranges) + _SPREAD / self._promise.shape[1]
        cell = np.zeros(len(weights), np.intp)
        for promise in self._promise:
            _, rank = np.unique(promise, return_inverse=True)
            mass = np.bincount(rank, weights)
            cell = cell * bands + strength.band(mass.cumsum() - mass / 2, bands)[rank]
        used, self._bucket = np.unique(cell, return_inverse=True)
        self.count = len(used)
        self.of = np.split(self._bucket, np.cumsum([len(each) for each in ranges])[:-1])

    def nearest(self, known: Rated) -> int:
        return int(self._bucket[np.abs(self._promise - known.promise.mean(axis=1, keepdims=True)).sum(axis=0).argmin()])


def mean_by_bucket(values: Array, bucket: Array, weights: Array, count: int) -> Array:
    """`values` has the holdings on its last axis but one."""
    members = np.zeros((count, len(bucket)), np.float32)
    members[bucket, np.arange(len(bucket))] = weights + TINY
    return np.asarray(members / (members.sum(axis=1, keepdims=True) + 1e-20) @ values)


class Summary(NamedTuple):
    """By bucket: how its holdings lie, each counting by its weight."""

    lying: Array  # by part, bucket, future and level
    cards: Array  # the chance that it holds each card
    profile: Array  # by part, bucket and level
    fees: Array


def summary(rated: Rated, bucket: Array, weights: Array, count: int, ladder: Array | None) -> Summary:
    """`ladder` lists by part the scores that there are, where one future is left and every tie matters."""
    parts, futures, _ = rated.scores.shape
    within = (weights + TINY) / np.bincount(bucket, weights + TINY, count)[bucket]
    if ladder is None:
        levels, steps = rated.levels, LEVELS
    else:
        pairs = zip(ladder, rated.scores, strict=True)
        levels = np.array([each.searchsorted(scores) + each.searchsorted(scores, "right") for each, scores in pairs])
        steps = 2 * ladder.shape[1] + 1
    cells = (bucket * futures + np.arange(futures)[:, None]) * steps
    mass = (within * rated.possible).ravel()
    lying = np.array(
        [np.bincount((cells + each).ravel(), mass, count * futures * steps) for each in levels], np.float32
    )
    held = (bucket[:, None] * 64 + (rated.cards & 63)).ravel()
    cards = np.bincount(held, within.repeat(rated.cards.shape[1]), count * 64).reshape(count, 64)[:, :-1]
    return Summary(
        lying.reshape(parts, count, futures, steps),
        cards.astype(np.float32),
        mean_by_bucket(rated.profile, bucket, weights, count),
        np.bincount(bucket, within * rated.fees, count).astype(np.float32),
    )


def ladder_of(rated: Sequence[Rated]) -> Array | None:
    if rated[0].scores.shape[1] > 1:
        return None
    rungs = [np.unique(scores) for scores in np.concatenate([each.scores[:, 0] for each in rated], axis=1)]
    most = max(map(len, rungs))
    return np.array([np.pad(each, (0, most - len(each)), constant_values=0xFFFF) for each in rungs])


def versus(own: Summary, theirs: Summary) -> tuple[Array, Array]:
    """By own bucket and theirs: the chance that two holdings share no card, and the share of the pot if so."""
    beaten = theirs.lying.cumsum(axis=-1) - theirs.lying / 2
    flat = own.lying.reshape(*own.lying.shape[:2], -1)
    won = (flat @ beaten.reshape(*beaten.shape[:2], -1).swapaxes(1, 2)).mean(axis=0)
    met = own.lying[0].sum(axis=-1) @ theirs.lying[0].sum(axis=-1).T
    meets = np.maximum(1 - own.cards[:, None] * theirs.cards, 0).prod(axis=-1)
    return meets + np.float32(1e-6), (won + np.float32(TINY / 2)) / (met + np.float32(TINY))
