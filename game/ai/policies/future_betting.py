"""What a place in the pot is worth while there are bets still to come.

The later rounds are folded into one. In each future the seat takes the best of checking, calling, raising, betting
and bluffing, against a rival who bets and calls with the best of their range, as often as is their habit.
"""

from math import exp
from typing import NamedTuple

import numpy as np

from game.ai.reading import habits
from game.ai.reading.habits import Habits, Spot, Stance
from game.ai.reading.ranges import TINY, Reading
from game.cards.batch.pools import Array
from game.hand.state import HandState
from game.rules.model import Betting

_FORESIGHT = 0.7  # how much of a future is known while its bets are paid, with two rounds or more to come
_MUDDLE = 0.3  # the part of a rival's later bets and calls that ignores how the hand ends
_REALISED = (0.5, 0.8)  # of a foreseen gain: where the bets grow with the pot, and in fixed limit
_LATER_BLUFFS = 0.5
_OTHERS_CHECK = 0.75
_OWN_SIZE = 0.7  # of the pot, where the limit does not set it
_MAYBE = 0.3  # the chance of a round that is played only after an exchange


class Lead(NamedTuple):
    """The rival most likely to do the later betting, as this round leaves them."""

    row: int  # among the reading's rivals
    stance: Stance
    narrow: float


def rounds_left(state: HandState) -> list[float]:
    """The least bet of each round after this step."""
    fixed = state.stakes.limit == "fixed"
    return [
        state.stakes.bet * (2 if step.big and fixed else 1) * (_MAYBE if step.if_exchanged else 1)
        for step in state.rules.steps[state.step + 1 :]
        if isinstance(step, Betting)
    ]


def usual_raise(state: HandState, rival: Habits, pot: float, least: float) -> float:
    """By how much a rival raises a pot of this size."""
    if state.stakes.limit == "fixed":
        return least
    size = exp(rival.size)
    return max(least, pot * (min(size, 1.0) if state.stakes.limit == "pot-limit" else size))


class Later:
    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._state = state = reading.view.state
        self._rounds = rounds_left(state)
        wilds = len(state.wilds(reading.view.seat).cards.intersection(reading.scene.hole))
        self._fee = wilds * state.rules.wild_fee * state.stakes.bet

    def worth(self, shares: Array, chances: Array, pot: float, crowd: float, behind: float, lead: Lead) -> float:
        """Chips, on average, against `crowd` rivals and with `behind` chips left in play."""
        share = float((shares * chances).sum())
        if behind <= 0:
            return share * pot
        dues = -self._fee * (1 - share) * share
        if len(levies := self._reading.grid.levies) == len(shares) and levies.any():
            dues += self._state.stakes.bet * float((levies * (shares * (crowd + 1) - 1) * chances).sum())
        if not self._rounds:
            return share * pot + dues
        if len(self._rounds) > 1:
            shares = share + _FORESIGHT * (shares - share)
        gain = float((self._best(shares, pot, crowd, behind, lead) * chances).sum()) - share * pot
        return share * pot + min(gain, gain * _REALISED[self._state.stakes.limit == "fixed"]) + dues

    def _best(self, shares: Array, pot: float, crowd: float, behind: float, lead: Lead) -> Array:
        row, stance, narrow = lead
        reading, state = self._reading, self._state
        rival, trust = reading.habits[row], reading.skill.adapts
        heat = reading.story.heat[reading.rivals[row]]
        against = reading.story.heat.total() - heat + (stance == Stance.CALLED)
        following = reading.story.round + 1
        least, fixed = self._rounds[0], state.stakes.limit == "fixed"
        own = min(least if fixed else max(least, _OWN_SIZE * pot), behind)
        theirs = min(usual_raise(state, rival, pot, least), behind)

        unbet = Spot(Stance.FRESH, stance, following, crowd, 0, pot, heat, against, 0, narrow)
        facing = unbet._replace(owed=own, pot=pot + own, wagers=1)
        bets = 1 - (1 - habits.raise_chance(rival, unbet, trust)) * _OTHERS_CHECK ** (crowd - 1)
        bets_again = habits.raise_chance(
            rival, unbet._replace(before=Stance.LED, heat=heat + 1, narrow=narrow + 1), trust
        )
        reraises = habits.raise_chance(rival, facing._replace(stance=Stance.LED, wagers=2), trust)
        folds = habits.fold_chance(rival, facing, trust)
        all_fold, callers = folds**crowd, 1 + (crowd - 1) / 2

        cost = min(self._through(theirs, pot, bets_again), behind)
        ahead = (1 - _MUDDLE) * np.maximum(shares - 1 + bets, 0) / (bets + TINY) + _MUDDLE * shares
        war = min(cost * (1.6 + 2.4 * reraises), behind)
        calling = ahead * (pot + (callers + 1) * cost) - cost
        raising = ahead * pot + (ahead * (reraises + (1 - reraises) * ahead) * (callers + 1) - 1) * war
        checking = (shares - bets * ahead) * pot + bets * np.maximum(np.maximum(calling, raising), 0)

        stake = min(self._through(own, pot, 0.7 * (1 - folds)), behind)
        called = (1 - _MUDDLE) * np.maximum(shares - all_fold, 0) + _MUDDLE * shares * (1 - all_fold)
        betting = shares * pot + (called * (callers + 1) - (1 - all_fold)) * stake
        # A bet of its own does not spare the seat the rival's.
        betting -= bets * reraises * (1 - ahead) * cost
        best = np.maximum(checking, betting)
        bluffing = all_fold * pot + called * (pot + (callers + 1) * own) - (1 - all_fold) * own
        gain = np.maximum(bluffing - best, 0) * (1 - bets) * _LATER_BLUFFS * reading.skill.bluffs
        return np.asarray(best + gain)

    def _through(self, first: float, pot: float, again: float) -> float:
        """The cost of every later round, where each is bet with chance `again` after the first."""
        if self._state.stakes.limit == "fixed":
            return first + again * sum(self._rounds[1:])
        growth = 1 + 2 * again * first / max(pot, first)
        return first * (1 + again * sum(growth**i for i in range(1, min(len(self._rounds), 3))))
