"""The model of a game's cards: holdings fall in a few buckets of strength, and move between them each round."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.ai.rating import strength
from game.ai.rating.strength import TINY
from game.cards.batch.tables import Array

_BANDS = {1: 16, 2: 5}  # of strength in each part, by how many parts the pot has
CALM = 0.65  # of the cards that come: the rest shake the order of the hands the most


class Sample(NamedTuple):
    """Many holdings taken through one deal. Each array is by round, with the showdown as one round more."""

    profiles: Array  # by round, part, holding and level
    fees: Array  # by round and holding: paid since the round before, in small bets


class CardModel(NamedTuple):
    """Each array is by round. The first three have the showdown as one more, and the rest say what follows it."""

    usual: Array  # each bucket's chance
    profiles: Array  # by part, bucket and level
    equities: Array  # the share of the pot that the row's bucket has against the column's
    moves: Array  # for a calm card and for another: the chance of going from each bucket to each
    fees: Array  # by bucket, in small bets
    levies: Array  # the mean, in small bets
    void: Array  # the chance of a redeal


def mean_moves(moves: Array) -> Array:
    return np.asarray(moves[0] * np.float32(CALM) + moves[1] * np.float32(1 - CALM))


def card_model(samples: Sequence[Sample], levies: Array, void: Array) -> CardModel:
    profiles, fees = (np.stack(each, axis=1) for each in zip(*samples, strict=True))
    parts, promise = profiles.shape[2], strength.promise(profiles)
    places = strength.percentiles((promise * 2**20).astype(np.int32), np.ones(promise.shape, np.bool_))
    bands = np.moveaxis(strength.band(places, _BANDS[parts]), 2, 0)
    count, bucket = _BANDS[parts] ** parts, np.ravel_multi_index(tuple(bands), (_BANDS[parts],) * parts)

    moves, due = [], []
    for k in range(1, len(bucket)):
        by_shake = ((promise[k] - promise[k - 1]) ** 2).sum(axis=(1, 2)).argsort()
        kinds = np.split(by_shake, [round(CALM * len(by_shake))])
        moves.append([_moves(bucket[k - 1, tables], bucket[k, tables], count) for tables in kinds])
        due.append(_means(bucket[k - 1], fees[k], count))

    final = (
        np.apply_along_axis(
            lambda each: _means(bucket[-1], each, count),
            0,
            profiles[-1].swapaxes(1, 2).reshape(-1, parts, strength.LEVELS),
        )
        + TINY
    )
    chain = [(final / final.sum(axis=-1, keepdims=True)).swapaxes(0, 1)]
    for each in reversed(moves):
        chain.insert(0, mean_moves(np.array(each)) @ chain[0])
    chained = np.array(chain, np.float32)
    equities = (chained @ strength.beating(chained).swapaxes(-1, -2)).mean(axis=1)
    usual = np.array([np.bincount(each.ravel(), minlength=count) + 1e-3 for each in bucket])
    usual /= usual.sum(axis=1, keepdims=True)
    return CardModel(*(np.asarray(each, np.float32) for each in (usual, chained, equities, moves, due, levies, void)))


def _moves(before: Array, after: Array, count: int) -> Array:
    times = np.bincount((before * count + after).ravel(), minlength=count**2).reshape(count, count)
    times = times + 0.01 * (times.sum(axis=0) + 0.01) / times.sum()
    return np.asarray(times / times.sum(axis=1, keepdims=True))


def _means(bucket: Array, values: Array, count: int) -> Array:
    return np.asarray(
        np.bincount(bucket.ravel(), values.ravel(), count) / (np.bincount(bucket.ravel(), minlength=count) + TINY)
    )
