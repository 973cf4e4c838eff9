"""Learning a rival's tendency from their actions, by a step of Newton's method after each hand.

The weights' precision sets how far an action moves them, and fades, so that a rival who changes is followed.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.ai.mind import Habits
from game.ai.rounds.shared import Expected
from game.ai.rounds.tendency import BETS, FOLDS, RAISES, TRAITS, Tendency, chance_at, sensible, turn_traits, usual_odds
from game.ai.solver.lines import FOLD, RAISE
from game.cards.batch.tables import Array

_SPREAD = np.array([1.5, 3.0, 0.6, 1.0, 0.7, 0.8, 0.8, 0.9], np.float32)  # how far rivals differ in each trait
_PRIOR = np.diag(_SPREAD**-2)
_MEMORY = 0.98  # of the precision and the evidence, at each hand
_RECENT = 0.9  # the same, of the turns at which they held back
_HASTE = 1.6  # of each step, since precision counted under older weights holds back a steep habit
_FADING = 0.1  # how fast the weights go back to a stranger's, as a part of how fast the precision does


class Observed(NamedTuple):
    """One of a rival's actions, once the hand is over. The ranges are by holding, and add up to 1."""

    expected: Expected
    plain: Array
    kind: int
    before: Array  # their range as they chose, or if their cards were shown, those cards
    after: Array  # given all that the hand told of them
    usual: Array  # like `before`, had they been playing the solution


def _choices(seen: Observed) -> Iterator[tuple[int, bool, Array]]:
    """Each choice that the action made, how it went, and the solution's log-odds."""
    around, (folds, raises) = seen.expected.circumstances, usual_odds(seen.expected.policy)
    if facing := bool(around.price[0]):
        yield FOLDS, seen.kind == FOLD, folds
    if around.can_raise[0] and seen.kind != FOLD:
        yield RAISES if facing else BETS, seen.kind == RAISE, raises


def after(habits: Habits, actions: Sequence[Observed]) -> Habits:
    """What is known of a rival after one more hand."""
    weights = Tendency.of(habits).weights
    learned = np.zeros((3, TRAITS, TRAITS), np.float32)
    if len(habits.precision) == learned.nbytes:
        learned += _MEMORY * np.frombuffer(habits.precision, "<f4").reshape(learned.shape)
    pull, evidence = np.zeros_like(weights), 0.0
    for seen in actions:
        turn = turn_traits(seen.expected.circumstances)
        for choice, happened, odds in _choices(seen):
            traits = np.column_stack([np.ones_like(odds), seen.plain, odds, turn.repeat(len(odds), axis=0)])
            chance = chance_at(odds + traits @ weights[choice])
            pull[choice] += (seen.after * (happened - chance)) @ traits
            mean, slope = float(seen.before @ chance), (seen.before * chance * (1 - chance)) @ traits
            learned[choice] += np.outer(slope, slope) / (mean * (1 - mean))
            usual = float(seen.usual @ chance_at(odds))
            evidence += np.log(mean / usual if happened else (1 - mean) / (1 - usual))
    pull -= (1 - _MEMORY) * weights @ _PRIOR * _FADING
    weights += np.linalg.solve(learned + _PRIOR, _HASTE * pull[..., None])[..., 0].clip(-1, 1)
    held_back = sum(seen.kind != RAISE and bool(seen.expected.circumstances.can_raise[0]) for seen in actions)
    return Habits(
        weights=tuple(round(each, 3) for each in sensible(weights).ravel().tolist()),
        hands=habits.hands + 1,
        held_back=round(_RECENT * habits.held_back + held_back, 2),
        stays=habits.stays,
        precision=learned.astype("<f4").tobytes(),
        evidence=round(float(np.clip(_MEMORY * habits.evidence + np.clip(evidence, -4, 4), -3, 60)), 2),
    )
