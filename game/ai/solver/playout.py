"""Playing lines of betting to the end of a round, and finding what each bucket of each seat gains on them.

No cards are dealt. Every seat's whole range is carried along each line, and narrowed by each action that is drawn.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.ai.rating import strength
from game.ai.rating.strength import BELOW, EQUAL, TINY
from game.ai.solver import policy
from game.ai.solver.future import Future, least_worth
from game.ai.solver.lines import FOLD, Lines, Turns
from game.ai.solver.policy import Appraisal
from game.cards.batch.tables import Array

SLIPS = 0.04  # the part of each action that is taken to be made with any cards
STRAY = 0.01  # the chance of any legal action, however seldom the policy takes it
_MOST_WEIGHT = 3  # of one drawn action, which trades a little bias for much less noise
_TIE_POINTS = (0.2113, 0.7887)  # a tie among k + 1 pays the integral of t ** k, and these are Gauss's points for it


class Drawn(NamedTuple):
    """One action on each of some lines."""

    cell: Array  # line * seats + seat
    action: Array
    cost: Array
    chance: Array  # that it was drawn
    taken: Array  # by line and bucket: the policy's chance of it
    own: Array  # the range that faced the turn
    appraisal: Appraisal


# How the seats to act really play, given their turns and the blueprint's policy.
Departure = Callable[[Turns, Array], Array]


def with_slips(played: Array, own: Array, legal: Array, stray: float = STRAY) -> Array:
    often = np.einsum("alh,lh->al", played, own)
    slips = np.float32(SLIPS) * often + np.float32(stray) * legal / legal.sum(axis=0, dtype=np.float32)
    return np.asarray(played * np.float32(1 - SLIPS - stray) + slips[..., None])


def choose(draws: Array, chances: Array) -> tuple[Array, Array, Array]:
    """An option for each draw from 0 to 1, its chance, and the draw stretched to fill 0 to 1 again.

    So evenly spaced draws share the lines out exactly among the first branches, which takes most of the noise out of
    their mean. `chances` is by option and line.
    """
    ends = chances.cumsum(axis=0, dtype=np.float64)
    draws, lines = draws * ends[-1], np.arange(len(draws))
    chosen = (draws >= ends[:-1]).sum(axis=0)
    chance = chances[chosen, lines]
    return chosen, chance, np.clip(1 + (draws - ends[chosen, lines]) / chance, 0, 1 - TINY)


class BettingPlayout:
    """`ranges` is by line, seat and bucket, and `profile` by part, bucket and level."""

    def __init__(self, corrections: Array, profile: Array, lines: Lines, ranges: Array, draws: Array) -> None:
        self._corrections, self._profile, self._draws = corrections, profile, draws
        self._equity = strength.beating(profile) @ profile.swapaxes(1, 2)
        self.lines, self.ranges = lines, ranges.reshape(-1, ranges.shape[-1])
        self.likely = self.ranges  # what actions are drawn from, where that is not the range that rivals see
        self.sharpness, self.stray = 1.0, STRAY
        self.departure: Departure | None = None
        self.sizing: Array | None = None  # by line: a factor for the size of its raises
        self.shares = np.empty(0)  # of the main pot, by line, seat and bucket, once `values` is known
        self.history: list[Drawn] = []

    def follow(self, seat: int, bucket: int) -> None:
        """Draws a seat's actions as this one bucket would take them, though its rivals still see a range."""
        self.likely = self.ranges.copy()
        self.likely[seat :: self.lines.seats] = np.arange(self.ranges.shape[1]) == bucket

    def play(self) -> None:
        odds = strength.odds_against(self.ranges @ self._equity) * self.lines.seated(self.lines.live).reshape(-1, 1)
        going = np.flatnonzero(self.lines.waiting)
        while len(going):
            going = self._step(going, odds)

    def _step(self, going: Array, odds: Array) -> Array:
        lines, each = self.lines, np.arange(len(going))
        turns = lines.turns(going, 1.0 if self.sizing is None else self.sizing[going])
        cell = going * lines.seats + turns.seat
        own = self.ranges.take(cell, axis=0)
        odds[:, cell] = 0
        table = odds.reshape(len(odds), -1, lines.seats, own.shape[1]).take(going, axis=1)
        share = strength.share_at(np.einsum("plsb->plb", table))
        appraisal = policy.appraise(
            self._corrections, lines.limit, turns, share, own, self.sharpness, split=len(odds) > 1
        )
        played = self.departure(turns, appraisal.policy) if self.departure else appraisal.policy
        seen = with_slips(played, own, turns.legal, self.stray)
        likely = own if self.likely is self.ranges else self.likely.take(cell, axis=0)
        action, chance, self._draws[going] = choose(self._draws[going], np.einsum("alh,lh->al", seen, likely))
        shows = seen[action, each]
        if likely is not own:
            self.likely[cell] = likely * shows / chance[:, None]
        after = own * shows
        after /= after.sum(axis=1, keepdims=True)
        self.ranges[cell] = after
        odds[:, cell] = strength.odds_against(after @ self._equity) * (action != FOLD)[:, None]
        cost = turns.costs[action, each]
        self.history.append(Drawn(cell, action, cost, chance, appraisal.policy[action, each], own, appraisal))
        return lines.act(going, action, cost)

    def values(self, future: Future | None, fees: Array) -> tuple[Array, list[Array]]:
        """What each line, seat and bucket gains from the start; and each action's error in its appraisal, in units."""
        value, errors = self._winnings(future, fees).reshape(self.ranges.shape), []
        for past in reversed(self.history):
            worth, played, unit = past.appraisal[:3]
            error = (value.take(past.cell, axis=0) - past.cost[:, None]) / unit[:, None]
            error = (error - worth[past.action, np.arange(len(unit))]) * (past.action != FOLD)[:, None]
            weight = np.minimum(past.taken / past.chance[:, None], np.float32(_MOST_WEIGHT))
            value[past.cell] = (np.einsum("alb,alb->lb", played, worth) + weight * error) * unit[:, None]
            errors.append(error)
        return value.reshape(len(self._draws), self.lines.seats, -1), errors[::-1]

    def _winnings(self, future: Future | None, fees: Array) -> Array:
        """By line, seat and bucket. Each side pot is settled alone."""
        lines, profile = self.lines, self._profile
        live, put_in = lines.seated(lines.live), lines.put_in
        ranges, crowd = self.ranges.reshape(*live.shape, -1), live.sum(axis=1)
        levels = (self.ranges @ profile).reshape(len(profile), *live.shape, -1)

        def by_bucket(by_level: Array) -> Array:
            flat = by_level.astype(np.float32).reshape(len(profile), len(self.ranges), -1)
            return np.asarray((flat @ profile.swapaxes(1, 2)).mean(axis=0).reshape(ranges.shape))

        chance = shares_of(levels, live)
        paid = fees * (live & (crowd > 1)[:, None])[..., None]
        floor = np.where(live, put_in, np.inf).min(axis=1, keepdims=True)
        main = lines.pot - np.maximum(put_in - floor, 0).sum(axis=1) + (paid * ranges).sum(axis=(1, 2))
        won = chance * main[:, None, None]
        while (above := live & (put_in > floor + 1e-3)).any():
            ceiling = np.where(above, put_in, put_in.max()).min(axis=1, keepdims=True)
            chips = (np.minimum(put_in, ceiling) - np.minimum(put_in, floor)).sum(axis=1)
            won, floor = won + shares_of(levels, above) * chips[:, None, None], ceiling
        value = by_bucket(won) - paid
        self.shares = share = by_bucket(chance)
        if future is None:
            return np.asarray(value, np.float32)

        # The curve is fitted for two players. So it is given two players' worth of the pot, and the chance of beating
        # one rival, and it says how much of a share is kept.
        behind, rivals = np.sort(lines.stacks * live, axis=1)[:, -2], np.maximum(crowd - 1, 1).astype(np.float32)
        terms = future.at(lines.pot * 2 / crowd, behind).transpose(2, 0, 1)
        place = (live.cumsum(axis=1, dtype=np.float32) - 1) / rivals[:, None]
        terms = terms[..., :1] * (1 - place) + terms[..., 1:] * place
        each = (chance + np.float32(1e-12)) ** (1 / rivals)[:, None, None]
        alone = by_bucket(each)
        kept = np.maximum(alone + future.gain(terms[..., None], each, profile[:, None]), least_worth(alone))
        worth = share * kept / (alone + np.float32(TINY))
        worth /= (worth * ranges).sum(axis=(1, 2), keepdims=True) + TINY
        return np.asarray(value + (worth - share) * (lines.pot * (behind > 0))[:, None, None], np.float32)


def shares_of(levels: Array, contesting: Array) -> Array:
    """Each level's share of a pot. `levels` is by part, line, seat and level, and `contesting` by line and seat."""
    total, there = np.zeros(levels.shape, np.float32), contesting[..., None]
    for point in _TIE_POINTS:
        beaten = (levels.reshape(-1, len(BELOW)) @ (BELOW + np.float32(point) * EQUAL)).reshape(levels.shape)
        logs = np.log(beaten + np.float32(1e-6)) * there
        total += np.exp(logs.sum(axis=2, keepdims=True) - logs)
    return np.asarray(total * there / len(_TIE_POINTS))
