"""How strong a holding is: where it may finish among all holdings, and what that is worth against some ranges.

A *level* is a band of the final order of hands, and the bands are finer at the top. A holding's *profile* is its
chance of finishing at each level, in each part of the pot. Its *edge* is the log-odds of its share of the pot
against the ranges still in, less those of an even share.
"""

from collections.abc import Iterator

import numpy as np

from game.cards.batch.tables import Array

LEVELS = 20
TINY = 1e-9

_AT_ONCE = 2**15  # cells: a first round has millions, and ranking takes some sixty bytes for each
_FINER_AT_THE_TOP = 1.8
_SUREST = 0.002  # no holding is taken to win or to lose more surely than this
_MIDDLES = 1 - (1 - (np.arange(LEVELS, dtype=np.float32) + 0.5) / LEVELS) ** _FINER_AT_THE_TOP
BELOW = np.triu(np.ones((LEVELS, LEVELS), np.float32), 1)  # [a, b]: whether level a loses to level b
EQUAL = np.eye(LEVELS, dtype=np.float32)


def _blocks(rows: int, width: int) -> Iterator[slice]:
    size = max(_AT_ONCE // max(width, 1), 1)
    return (slice(start, start + size) for start in range(0, rows, size))


def percentiles(scores: Array, possible: Array) -> Array:
    """Each score's place among the possible ones along the last axis, from 0 to 1. Equal scores share a place."""
    places, count = np.empty(scores.shape, np.float32), scores.shape[-1]
    flat, there = scores.reshape(-1, count), np.broadcast_to(possible, scores.shape).reshape(-1, count)
    for rows in _blocks(*flat.shape):
        places.reshape(flat.shape)[rows] = _percentiles(flat[rows], there[rows])
    return places


def _percentiles(scores: Array, possible: Array) -> Array:
    count = scores.shape[-1]
    bits = count.bit_length()
    # Sorting each score together with its index is several times faster than argsort.
    packed = np.sort((scores.astype(np.int64) + 1) * possible << bits | np.arange(count))
    ranked = (packed >> bits).ravel()
    new = np.ones(ranked.shape, np.bool_)
    new[1:] = ranked[1:] != ranked[:-1]
    new[::count] = True
    starts = np.flatnonzero(new)
    lengths = np.diff(starts, append=len(ranked))
    places = np.empty(len(ranked), np.float32)
    order = (packed & (1 << bits) - 1) + np.arange(0, len(ranked), count)[:, None]
    places[order.ravel()] = np.repeat((starts % count + lengths / 2).astype(np.float32), lengths)
    there = possible.sum(axis=-1, keepdims=True, dtype=np.float32)
    return np.asarray((places.reshape(scores.shape) - (count - there)) / np.maximum(there, 1) * possible)


def band(places: Array, bands: int) -> Array:
    """Which of so many bands, finer at the top, each place from 0 to 1 lies in."""
    flat, found = places.ravel(), np.empty(places.size, np.uint8)
    for some in _blocks(places.size, 1):
        depth = np.maximum(1 - flat[some], 0) ** np.float32(1 / _FINER_AT_THE_TOP)
        found[some] = np.minimum((1 - depth) * bands, bands - 1)
    return found.reshape(places.shape)


def profiles(levels: Array, possible: Array) -> Array:
    """From levels by part, future and holding, to profiles by part, holding and level."""
    parts, futures, count = levels.shape
    firsts = np.arange(1, parts * count * LEVELS, LEVELS).reshape(parts, 1, count)
    times = np.zeros((parts, count, LEVELS), np.intp)
    for some in _blocks(futures, count // 4):  # larger blocks, since each is counted into a table of its own
        cells = (levels[:, some] + firsts) * possible[some]
        times += np.bincount(cells.ravel(), minlength=times.size + 1)[1:].reshape(times.shape)
    return np.asarray((times + TINY) / (possible.sum(axis=0)[:, None] + TINY * LEVELS), np.float32)


def promise(profile: Array) -> Array:
    """The mean cube of the final percentile, which puts a good draw above a hand that is always middling."""
    return np.asarray(profile @ _MIDDLES**3)


def beating(levels: Array) -> Array:
    """The chance that each level beats a range that lies on the levels like this. A tie counts half."""
    return np.asarray(levels @ (BELOW + EQUAL / 2))


def odds_against(equity: Array) -> Array:
    return np.asarray(1 / np.clip(equity, _SUREST, 1 - _SUREST) - 1)


def share_at(odds: Array) -> Array:
    """A rough share of the pot, from the sum of the odds against each rival, which has the parts on its first axis."""
    return np.asarray((1 / (1 + odds)).mean(axis=0) if len(odds) > 1 else 1 / (1 + odds[0]))


def edge_of(share: Array, rivals: Array | int) -> Array:
    return np.asarray(np.log(share / (1 - share) * rivals), np.float32)
