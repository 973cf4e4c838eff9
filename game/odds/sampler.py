"""Deals that fit what is known, in batches: a random sample of them, or every one."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.cards.batch.pools import Array
from game.odds import codes
from game.odds.picks import PickBasis
from game.odds.playout import Playout
from game.odds.score import CELLS, by_part
from game.odds.situation import Situation
from game.odds.triggers import Effects
from game.odds.values import batch_lots
from game.odds.wilds import UpArrays

_PATIENCE = 50  # deals tried for each one asked for, where nearly all are void


class Deals(NamedTuple):
    """As they end if every seat stays in. Levies and fees are those still to come, in small bets."""

    holes: Array  # (seat, deal, card), with -1 for no card
    tables: Array  # (deal, position), and last any shared card
    scores: Array  # (part, seat, deal)
    levies: Array  # (deal)
    fees: Array  # (seat, deal)
    void: Array  # (deal): it ends in a redeal, so its holes, scores and fees mean nothing
    up: UpArrays


class Batch(NamedTuple):
    played: Playout
    effects: Effects
    weight: float  # of each deal

    def scores(self, situation: Situation) -> list[Array]:
        """By part, each as (seat, deal)."""
        basis = PickBasis(tuple(situation.table), len(situation.holes) - 1)
        return by_part(situation.rules, self.played.hole, self.played.table[:, None], basis=basis, up=self.played.up)


def deals(situation: Situation, samples: int, rng: np.random.Generator, *, keep_void: bool = False) -> Iterator[Deals]:
    """Equally likely deals, `samples` in all."""
    for batch in sampled(situation, samples, rng, keep_void=keep_void):
        played, (_, levies, void), _ = batch
        holes, tables = played.hole.view(np.int8).transpose(1, 2, 0), played.table.view(np.int8).T
        yield Deals(holes, tables, np.array(batch.scores(situation), np.int32), levies, played.fees(), void, played.up)


def sampled(
    situation: Situation, samples: int, rng: np.random.Generator, *, keep_void: bool = False
) -> Iterator[Batch]:
    deck, cards = situation.deck, situation.unknown + sum(situation.stub_groups(situation.most_extra))
    left, tries, size = samples, _PATIENCE * (samples + 100), CELLS // len(situation.holes)
    spare, most = 1, size * batch_lots(situation.rules)
    while left and tries > 0:
        count = min(most, left * spare)
        draws = [codes.random(len(deck), cards, min(size, count - start), rng) for start in range(0, count, size)]
        drawn = codes.decode(np.hstack(draws), deck)
        played, found = situation.play_out(drawn, most=left, keep_void=keep_void)
        tries, left = tries - count, left - len(found.void)
        if len(found.void) < count:
            spare = min(2 * spare, size)  # or making up for void deals would take many small batches
        if len(found.void):
            yield Batch(played, found, 1.0)


def counted(situation: Situation, most: int) -> Iterator[Batch] | None:
    """Every deal that is not void, or None if there are more than `most`."""
    deck, laid = situation.deck, situation.table_groups
    tables, left = codes.ways(len(deck), laid), len(deck) - sum(laid)
    groups = [situation.hole_groups + situation.stub_groups(extras) for extras in range(situation.most_extra + 1)]
    if tables * codes.ways(left, groups[0]) > most:
        return None
    if not situation.most_extra:
        return _every(situation, tables, None, groups[0])

    # Tables that bring extra cards can go on in more ways, each of which is that much less likely.
    brought: list[Array] = []
    total = 0
    for numbers in _numbers(tables, CELLS):
        _, found = situation.lay(codes.decode(codes.numbered(len(deck), laid, numbers), deck))
        brought.append(np.minimum(sum(found.extras.values(), np.zeros(len(numbers), np.uint8)), situation.most_extra))
        total += sum(codes.ways(left, groups[n]) * count for n, count in enumerate(np.bincount(brought[-1]).tolist()))
        if total > most:
            return None
    which = [np.flatnonzero(np.concatenate(brought) == extras) for extras in range(len(groups))]
    return (each for some, rest in zip(which, groups, strict=True) for each in _every(situation, len(some), some, rest))


def _numbers(count: int, size: int) -> Iterator[Array]:
    return (np.arange(start, min(start + size, count)) for start in range(0, count, size))


def _every(situation: Situation, tables: int, which: Array | None, groups: Sequence[int]) -> Iterator[Batch]:
    """Each of that many tables, with every way to draw `groups` after it. `which` numbers them, if they are not all."""
    deck, laid = situation.deck, situation.table_groups
    ways = codes.ways(left := len(deck) - sum(laid), groups)
    for numbers in _numbers(tables * ways, CELLS // len(situation.holes)):
        first, rest = np.divmod(numbers, ways)
        table = codes.numbered(len(deck), laid, first if which is None else which[first])
        drawn = codes.decode(np.concatenate([table, codes.numbered(left, groups, rest)]), deck)
        played, found = situation.play_out(drawn, grouped=True)
        if len(found.void):
            yield Batch(played, found, 1 / ways)
