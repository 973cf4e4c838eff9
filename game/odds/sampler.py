"""Showdowns that fit what is known, in batches: a random sample of them, or every one."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.cards.batch.pools import Array
from game.cards.card import Card
from game.odds import codes
from game.odds.score import CELLS, Scores, halves
from game.odds.spot import Partial, Spot
from game.rules.model import Rules

_PATIENCE = 50  # deals tried for each one asked for, where nearly all are void


class Deals(NamedTuple):
    holes: Array  # (players, deals, cards), with -1 for no card
    tables: Array  # (deals, rules.table)
    scores: Scores  # (players, deals)


class Batch(NamedTuple):
    """As `score.halves` takes them."""

    hole: Array
    table: Array
    weight: float  # of each deal


def deals(
    rules: Rules,
    holes: Sequence[Partial],
    table: Partial,
    gone: Collection[Card],
    samples: int,
    rng: np.random.Generator,
) -> Iterator[Deals]:
    """Equally likely showdowns, `samples` in all. Each hole is as it is held now, with None for an unknown card."""
    for hole, laid, _ in sampled(Spot(rules, holes, table, gone), samples, rng):
        high, *low = (half.astype(np.int32) for half in halves(rules, hole, laid[:, None]))
        scores = Scores(high, low[0] if low else None)
        yield Deals(hole.view(np.int8).transpose(1, 2, 0), laid.view(np.int8).T, scores)


def sampled(spot: Spot, samples: int, rng: np.random.Generator) -> Iterator[Batch]:
    cards = spot.unknown + spot.most_extra * len(spot.holes)
    left, tries, size = samples, _PATIENCE * (samples + 100), CELLS // len(spot.holes)
    spare = 1
    while left and tries > 0:
        count = min(size, left * spare)
        hole, table = spot.play_out(codes.decode(codes.random(len(spot.deck), cards, count, rng), spot.deck))
        tries -= count
        if table.shape[1] < count:
            spare = min(2 * spare, size)  # or making up for void deals would take many small batches
        if table.shape[1]:
            yield Batch(hole[..., :left], table[:, :left], 1.0)
            left -= min(left, table.shape[1])


def counted(spot: Spot, most: int) -> Iterator[Batch] | None:
    """Every deal, or None if there are more than `most`."""
    deck = len(spot.deck) - sum(spot.table_groups)
    tables = codes.ways(len(spot.deck), spot.table_groups)
    if tables * codes.ways(deck, spot.hole_groups) > most:
        return None
    if not spot.most_extra:
        return _every(spot, tables, None, spot.hole_groups)

    # Tables that bring extra cards can go on in more ways, each of which is that much less likely.
    groups = [spot.hole_groups + spot.extra_groups(extras) for extras in range(spot.most_extra + 1)]
    brought: list[Array] = []
    total = 0
    for numbers in _numbers(tables, CELLS):
        drawn = codes.decode(codes.numbered(len(spot.deck), spot.table_groups, numbers), spot.deck)
        brought.append(spot.extras(spot.lay(drawn)))
        total += sum(codes.ways(deck, groups[n]) * count for n, count in enumerate(np.bincount(brought[-1]).tolist()))
        if total > most:
            return None
    which = [np.flatnonzero(np.concatenate(brought) == extras) for extras in range(len(groups))]
    return (batch for some, rest in zip(which, groups, strict=True) for batch in _every(spot, len(some), some, rest))


def _numbers(count: int, size: int) -> Iterator[Array]:
    return (np.arange(start, min(start + size, count)) for start in range(0, count, size))


def _every(spot: Spot, tables: int, which: Array | None, groups: Sequence[int]) -> Iterator[Batch]:
    """Each of that many tables, with every way to draw `groups` after it. `which` numbers them, if they are not all."""
    deck = len(spot.deck) - sum(spot.table_groups)
    ways = codes.ways(deck, groups)
    for numbers in _numbers(tables * ways, CELLS // len(spot.holes)):
        first, rest = np.divmod(numbers, ways)
        laid = codes.numbered(len(spot.deck), spot.table_groups, first if which is None else which[first])
        hole, table = spot.play_out(codes.decode(np.concatenate([laid, codes.numbered(deck, groups, rest)]), spot.deck))
        if table.shape[1]:
            yield Batch(hole, table, 1 / ways)
