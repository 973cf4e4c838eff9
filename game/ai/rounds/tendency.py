"""How a rival departs from the solution.

There are three choices: to bet when a check is free, to fold to a wager, and to raise it if not. The log-odds of each
are the solution's, plus the rival's own weights for a few traits of the holding and the turn.
"""

from typing import NamedTuple

import numpy as np

from game.ai.mind import Habits
from game.ai.rounds.shared import Circumstances, Expected
from game.ai.solver.lines import CALL, FOLD, RAISE
from game.cards.batch.tables import Array

BETS, FOLDS, RAISES = range(3)
TRAITS = 8  # any turn, the holding's plain edge, the solution's own log-odds, and the five of `turn_traits`

_CONVINCED = 6.0  # the evidence at which the habits count for half
_MOST_TRUST = 0.94
_SURPRISE = 0.02  # no action is ever expected less than this


def turn_traits(around: Circumstances) -> Array:
    """By turn: the first round, the last, the crowd, the price, and a raised wager or the last turn to bet."""
    facing, ones = around.price > 0, np.ones_like(around.price)
    price = np.log(np.maximum(around.price, 0.02) / 0.2) * facing
    pressed = np.where(facing, around.wagers > 1, around.closes)
    return np.stack([ones * around.first, ones * around.last, np.log(around.rivals), price, pressed], axis=1)


def sensible(weights: Array) -> Array:
    """A rival may ignore their cards, but does not play them upside down. Few are seen, so noise could say they do."""
    found, sign = weights.copy(), np.where(np.arange(3) == FOLDS, -1, 1)
    found[:, 1] = sign * np.maximum(sign * weights[:, 1], 0)
    found[:, 2] = np.maximum(weights[:, 2], -1)
    return found


def usual_odds(policy: Array) -> list[Array]:
    """The solution's log-odds of folding, and of raising if not."""
    chances = policy[FOLD], policy[RAISE] / (policy[CALL] + policy[RAISE] + 1e-4)
    return [np.log((each + _SURPRISE) / (1 - each + _SURPRISE)) for each in chances]


def chance_at(log_odds: Array) -> Array:
    return np.asarray(1 / (1 + np.exp(-np.minimum(np.maximum(log_odds, -6), 6))))


class Tendency(NamedTuple):
    weights: Array  # by choice and trait
    trust: float  # how far they count, against the solution

    @classmethod
    def of(cls, habits: Habits) -> "Tendency":
        evidence, weights = max(habits.evidence, 0.0) ** 2, np.zeros((3, TRAITS), np.float32)
        if len(habits.weights) == weights.size:
            weights += np.reshape(habits.weights, weights.shape)
        else:  # the first release kept how much more than a stranger they fold and raise
            weights[:, 0] = [kept.get("a", (0.0, 0.0))[0] for kept in (habits.raises, habits.folds, habits.raises)]
        return cls(sensible(weights), _MOST_TRUST * evidence / (evidence + _CONVINCED**2))

    def own_policy(self, around: Circumstances, plain: Array, usual: Array) -> Array:
        """By kind of action, turn and holding, as `usual` is."""
        facing, traits, chances = around.price > 0, turn_traits(around), []
        choices = np.full(len(facing), FOLDS), np.where(facing, RAISES, BETS)
        for choice, odds in zip(choices, usual_odds(usual), strict=True):
            weights = self.weights[choice]
            turn = weights[:, 0] + (weights[:, 3:] * traits).sum(axis=1)
            chances.append(chance_at(turn[:, None] + weights[:, 1:2] * plain + (1 + weights[:, 2:3]) * odds))
        folds = chances[0] * facing[:, None]
        raises = (1 - folds) * chances[1] * around.can_raise[:, None]
        return np.array([folds, 1 - folds - raises, raises], np.float32)

    def expected_policy(self, around: Circumstances, plain: Array, usual: Array) -> Array:
        return np.asarray(usual + np.float32(self.trust) * (self.own_policy(around, plain, usual) - usual))

    def likelihood(self, expected: Expected, plain: Array, kind: int, own: Array) -> Array:
        """Of an action that was taken, for each holding of the range `own`."""
        theirs = self.own_policy(expected.circumstances, plain, expected.policy[:, None])[kind, 0] + 1e-3
        usual = expected.likelihood * ((expected.policy[kind] @ own + _SURPRISE) / (expected.likelihood @ own))
        return np.asarray(usual + self.trust * (theirs - usual))
