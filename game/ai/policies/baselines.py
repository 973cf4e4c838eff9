"""Simple, fixed players that the arena measures the opponents against."""

from functools import lru_cache

import numpy as np

from game.ai.mind import Mind, digest
from game.cards.card import Card, known
from game.hand.view import View
from game.odds.shares import shares
from game.odds.situation import Situation
from game.rules.model import Rules

_SAMPLES = 1_000


def at_random(view: View, rng: np.random.Generator) -> str:
    legal = view.legal
    pick = int(rng.integers(len(legal.choices) + (legal.raise_to is not None)))
    if legal.raise_to and pick == len(legal.choices):
        return f"raise {rng.integers(legal.raise_to[0], legal.raise_to[1], endpoint=True)}"
    return legal.choices[pick]


def bet(mind: Mind, view: View) -> str:
    """For every baseline but `random`."""
    legal, state = view.legal, view.state
    raises, calls = mind.level == "raiser", True
    if mind.level in ("odds", "tight"):
        rivals, hole = len(state.live) - 1, tuple(known(state.holes[view.seat]))
        seed = digest(mind.seed, mind.hands, hole)
        share = _share(state.rules, hole, tuple(state.table), tuple(state.gone), rivals, seed)
        bar, margin = (0.62, 0.0) if mind.level == "odds" else (0.75, 0.2 / (len(state.names) - 1))
        raises = share ** (1 / rivals) > bar
        calls = raises or share > legal.call / max(view.pot + legal.call, 1) + margin
    if raises and legal.raise_to:
        return f"raise {legal.raise_to[0]}"
    return "check" if not legal.call else "call" if calls else "fold"


@lru_cache(maxsize=64)
def _share(
    rules: Rules, hole: tuple[Card, ...], table: tuple[Card | None, ...], gone: tuple[Card, ...], rivals: int, seed: int
) -> float:
    """Against random hands of the seat's own size, or as near to it as the deck allows."""
    size = min(len(hole), (len(rules.deck) - len(hole) - len(table)) // rivals)
    room = len(rules.deck) - len(hole) - len(table) - size * rivals
    holes: list[tuple[Card | None, ...]] = [hole, *[(None,) * size] * rivals]
    return float(shares(Situation(rules, holes, table, gone[:room]), _SAMPLES, np.random.default_rng(seed))[0])
