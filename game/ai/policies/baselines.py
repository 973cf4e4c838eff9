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
    """For every baseline but `random`. Staying in at guts is a call of what a loser would match."""
    legal, state = view.legal, view.state
    raises, calls = mind.level == "raiser", True
    if mind.level in ("odds", "tight"):
        rivals, hole = len(state.live) - 1, tuple(known(state.holes[view.seat]))
        seed, price = digest(mind.seed, mind.hands, hole), legal.call or legal.fee
        if state.rules.table and not state.rules.guts and state.rules.dealt == state.rules.first_deal.cards:
            share = _share(state.rules, hole, tuple(state.table), tuple(state.gone), rivals, seed)
        else:
            share = float(
                shares(Situation.of(state), _SAMPLES, np.random.default_rng(seed))[state.live.index(view.seat)]
            )
        bar, margin = (0.62, 0.0) if mind.level == "odds" else (0.75, 0.2 / (len(state.names) - 1))
        raises = share ** (1 / rivals) > bar
        calls = raises or share > price / max(view.pot + price, 1) + margin
    if legal.decision == "guts":
        return "in" if calls else "out"
    if raises and legal.raise_to:
        return f"raise {legal.raise_to[0]}"
    return "bring-in" if "bring-in" in legal.verbs else "check" if not legal.call else "call" if calls else "fold"


@lru_cache(maxsize=64)
def _share(
    rules: Rules, hole: tuple[Card, ...], table: tuple[Card | None, ...], gone: tuple[Card, ...], rivals: int, seed: int
) -> float:
    """Against random hands of the seat's own size, or as near to it as the deck allows."""
    size = min(len(hole), (len(rules.deck) - len(hole) - len(table)) // rivals)
    room = len(rules.deck) - len(hole) - len(table) - size * rivals
    holes: list[tuple[Card | None, ...]] = [hole, *[(None,) * size] * rivals]
    return float(shares(Situation(rules, holes, table, gone[:room]), _SAMPLES, np.random.default_rng(seed))[0])
