"""Fitting what the later rounds are worth: each is solved between two players, from the last one back."""

from collections.abc import Sequence

import numpy as np

from game.ai.rating import strength
from game.ai.rating.strength import TINY
from game.ai.solver import duel, tree
from game.ai.solver.cards import CardModel, mean_moves
from game.ai.solver.future import DEPTHS, Future
from game.cards.batch.tables import Array
from game.hand.betting import BettingState

_BET = 100  # chips, so that rounding to whole ones does no harm
_USUAL_STACK = 100  # small bets
_ITERATIONS = 40
_RIDGE = 2e-5


def fitted(model: CardModel, limit: str, cap: int, bets: Sequence[float]) -> list[Array]:
    """The terms for the end of each round, whose least bets these are."""
    found: list[Array] = []
    for k in reversed(range(len(bets))):
        following = Future.after(limit, bets, k + 1, found[0]) if found else None
        unfitted, moves = Future.after(limit, bets, k, np.empty(0)), mean_moves(model.moves[k])
        plain = model.equities[k] @ model.usual[k] - 0.5
        weights = model.usual[k] / (1 + np.exp(-plain / (plain.std() + TINY)))  # the weakest have mostly folded
        weights /= weights.sum()
        terms = []
        for depth in DEPTHS[limit]:
            pot = max(unfitted.most, 1) / max(depth, 0.1) if limit == "fixed" else _USUAL_STACK / (depth + 0.5)
            stack = _USUAL_STACK * 10 * (depth > 0) if limit == "fixed" else depth * pot
            levy, void = min(float(model.levies[k]), stack), float(model.void[k])
            size, behind = (bets[k + 1], stack - levy) if following else (1, 0)
            chips = [round(each * _BET) for each in (size, behind, pot + 2 * levy)]
            state = BettingState.opening(limit, chips[0], [chips[1]] * 2, chips[2], cap=cap)
            later = _round_values(state, model, k + 1, weights @ moves, following)
            values = (1 - void) * (later @ moves.T - levy) / pot + void / 2
            terms.append(_fit(values, unfitted, model.profiles[k], weights))
        found.insert(0, np.array(terms, np.float32))
    return found


def _round_values(state: BettingState, model: CardModel, k: int, weights: Array, future: Future | None) -> Array:
    """By player and bucket, in small bets."""
    wins, sure, nothing = model.equities[k], np.ones((1, len(weights))), np.zeros_like(weights)
    pair = [
        duel.Duelist(seat, weights, model.profiles[k], np.ones_like(wins), wins, sure, sure, nothing) for seat in (0, 1)
    ]
    nodes = tree.build(state, 1, last=False)
    ends = duel.Ends(nodes, pair, (0, 0), future, _BET)
    policies = duel.solve(nodes, pair, ends, _ITERATIONS) if len(nodes) > 1 else {}
    values = np.array([duel.worths(nodes, ends, policies, 0, each)[0] for each in pair])
    # Each is a best response to a policy that is not quite exact, so together they are a little over the pot.
    return np.asarray(values * state.pot / (values @ weights).sum() / _BET)


def _fit(values: Array, future: Future, profile: Array, weights: Array) -> Array:
    """Each player's terms, by least squares."""
    chance = strength.beating(weights @ profile)[:, None]
    terms = np.concatenate([future.gain(each, chance, profile) for each in np.eye(4)])
    counted = terms * (weights + 0.3 / len(weights))
    normal = counted @ terms.T + _RIDGE * np.eye(len(terms))
    return np.asarray(np.linalg.solve(normal, counted @ (values - terms[1]).T).T)
