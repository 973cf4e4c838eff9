"""Complete deals that fit what is known."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.ai.score import Scores, score
from game.cards.batch import Array
from game.cards.card import DECK, Card, known
from game.rules.model import Rules


class Deals(NamedTuple):
    holes: Array  # (players, deals, cards), with -1 for no card
    tables: Array  # (deals, rules.table)
    scores: Scores  # (players, deals)


def deals(
    rules: Rules,
    holes: Sequence[Sequence[Card | None]],
    table: Sequence[Card | None],
    gone: Collection[Card],
    samples: int,
    rng: np.random.Generator,
) -> Iterator[Deals]:
    """Batches of random showdowns, `samples` in all."""
    seen = {*gone, *known(table), *(card for hole in holes for card in hole)}
    deck = np.array([card for card in DECK if card not in seen], np.int8)
    for start in range(0, samples, 10_000):
        count = min(10_000, samples - start)
        stub = iter(rng.permuted(np.tile(deck, (count, 1)), axis=1).T)
        tables = np.stack([next(stub) if card is None else np.full(count, card, np.int8) for card in table], axis=-1)
        held = np.full((len(holes), count, max(map(len, holes))), -1, np.int8)
        for seat, hole in enumerate(holes):
            for i, card in enumerate(hole):
                held[seat, :, i] = next(stub) if card is None else card
        yield Deals(held, tables, score(rules, held, tables))
