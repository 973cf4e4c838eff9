"""The line that a player picks in a split pot: the one with the best expected share against unknown hands."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from typing import NamedTuple

import numpy as np

from game.cards.batch.pools import Array
from game.cards.card import Card
from game.odds import codes
from game.odds.values import Hands, by_line, each_best, folded
from game.rules.model import Rules

_SAMPLES = 2_000
_WHOLE = 30_000  # a part that is sure to be won; two of them fit in 16 bits


class PickBasis(NamedTuple):
    """What a line's worth is judged against."""

    table: tuple[Card | None, ...] = ()  # as far as it is known
    rivals: int = 1


def picked(rules: Rules, lines: Iterable[list[Array]], basis: PickBasis) -> list[Array]:
    """The scores of the line that each hand picks, given those of every line."""
    return _best([folded(rules, line) for line in lines], _chances(rules, basis))


def _best(lines: Sequence[list[Array]], chances: Sequence[Array]) -> list[Array]:
    """Of lines that are worth the same, the one with the better first part, and then the better second."""

    def key(scores: list[Array]) -> Array:
        worth = reduce(np.add, (chance.take(each) for chance, each in zip(chances, scores, strict=True)))
        return reduce(lambda key, each: key << 16 | each, scores, worth.astype(np.uint64))

    best = reduce(np.maximum, map(key, lines))
    return [(best >> 16 * i).astype(np.uint16) for i in reversed(range(len(chances)))]


@lru_cache(maxsize=32)
def _chances(rules: Rules, basis: PickBasis) -> list[Array]:
    """By part and score: how likely it is to win. The sample is fixed, so that the same cards give the same pick."""
    known = basis.table or (None,) * rules.table
    down = [position for position, card in enumerate(known) if card is None]
    deck = np.array([card for card in rules.deck if card not in known], np.uint8)
    drawn = codes.random(len(deck), len(down) + rules.final_hole[0], _SAMPLES, np.random.default_rng(0))
    cards = codes.decode(drawn, deck)
    hole = cards[len(down) :]
    table = np.array([card or 0 for card in known], np.uint8)[:, None].repeat(_SAMPLES, axis=1)
    table[down] = cards[: len(down)]
    lines = [folded(rules, line) for line in by_line(rules, Hands.of(rules, hole, table))]
    # The rivals must pick too, so they are first taken to pick against hands that have the best of every line.
    rivals = _best(lines, [_beating(part, basis.rivals) for part in reduce(each_best, lines)])
    return [_beating(part, basis.rivals) for part in rivals]


def _beating(sample: Array, rivals: int) -> Array:
    """By score, the chance to beat that many hands like these. A tie counts half."""
    scores, counts = np.unique(sample, return_counts=True)
    edges = (scores[:, None] + np.arange(2)).ravel()
    below = np.concatenate([[0], np.repeat(counts / 2, 2).cumsum()]) / len(sample)
    return np.repeat((below**rivals * _WHOLE).astype(np.uint16), np.diff(edges, prepend=0, append=1 << 16))
