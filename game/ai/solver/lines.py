"""Many lines of betting at once: `hand.betting` for arrays, with one size of raise. Chips are in small bets."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import NamedTuple, Self

import numpy as np

from game.ai.solver.tree import CRUMBS
from game.cards.batch.tables import Array
from game.hand.betting import BettingState

FOLD, CALL, RAISE = KINDS = range(3)  # a check is a call of nothing, and a bet is a raise
SIZE = 0.7  # of the pot after calling. With one size, a raise gives nothing away, and few lines are enough to solve it.

_NOTHING = 1e-4
_MASKS = np.arange(1 << 15)
_LOWEST = np.bitwise_count((_MASKS & -_MASKS) - 1).astype(np.intp)
_COUNT = np.bitwise_count(_MASKS).astype(np.intp)


class Turns(NamedTuple):
    """What everyone can see of one seat's turn, on each of some lines."""

    seat: Array
    wagers: Array  # in this round, the big blind included
    raised: Array  # whether anybody has chosen to make one
    rivals: Array
    waiting: Array  # rivals who have yet to act
    last: Array  # whether the seat acts last in the rounds to come
    pot: Array  # that the seat can win
    least: Array  # bet
    behind: Array  # what the seat can still lose or win after calling
    costs: Array  # by action and line
    legal: Array  # likewise


@dataclass(slots=True)
class Lines:
    """Each array is by line, then by seat. A set of seats is a mask of bits."""

    limit: str
    cap: int
    stacks: Array
    bets: Array  # in this round
    put_in: Array  # in all, which makes the side pots
    pot: Array
    live: Array
    able: Array  # live, and with chips
    waiting: Array
    actor: Array
    wager: Array
    raise_by: Array
    least: Array
    wagers: Array
    raised: Array

    @classmethod
    def of(cls, state: BettingState, put_in: Sequence[int], bet: int, least: float) -> Self:
        """One line. `put_in` is from before this round, and `bet` is the small bet, both in chips."""
        able = [seat for seat in state.live if state.stacks[seat]]
        due = [seat for seat in able if state.bets[seat] < state.wager or not state.has_acted(seat)]
        by_seat = (np.array([each], float) / bet for each in (state.stacks, state.bets, np.add(put_in, state.bets)))
        masks = (np.array([sum(1 << seat for seat in seats)]) for seats in (state.live, able, due))
        pot, wager, raise_by = (np.array([each / bet], np.float32) for each in (state.pot, state.wager, state.raise_by))
        stacks, bets, total = (each.astype(np.float32) for each in by_seat)
        live, with_chips, waiting = masks
        actor, least_bet, wagers = np.array([state.actor]), np.array([least], np.float32), np.array([state.wagers])
        return cls(
            state.limit,
            state.cap,
            stacks,
            bets,
            total,
            pot,
            live,
            with_chips,
            waiting,
            actor,
            wager,
            raise_by,
            least_bet,
            wagers,
            np.array([state.raiser is not None]),
        )

    @property
    def seats(self) -> int:
        return int(self.stacks.shape[1])

    def picked(self, lines: Array) -> Self:
        arrays = {each.name: getattr(self, each.name) for each in fields(self)[2:]}
        return replace(self, **{name: array[lines] for name, array in arrays.items()})

    def seated(self, masks: Array) -> Array:
        return np.asarray(masks[:, None] >> np.arange(self.seats) & 1, np.bool_)

    def open_round(self, least: float) -> None:
        self.bets[:], self.wager[:], self.wagers[:], self.raise_by[:], self.least[:] = 0, 0, 0, least, least
        self.raised[:] = False
        self.waiting = self.able * (_COUNT[self.able] > 1)
        self.actor = _LOWEST[self.waiting]

    def levy(self, chips: Array) -> None:
        """Takes these chips, by line and seat, from everyone still in."""
        paid = np.minimum(chips, self.stacks) * self.seated(self.live)
        self.stacks -= paid
        self.put_in += paid
        self.pot += paid.sum(axis=1)
        self.able &= (self.stacks > _NOTHING) @ (1 << np.arange(self.seats))

    def turns(self, lines: Array, sizing: Array | float = 1.0) -> Turns:
        """`sizing` scales the size of a raise."""
        seat = self.actor[lines]
        cell, bit = lines * self.seats + seat, 1 << seat
        stack, pot, wagers, live = self.stacks.take(cell), self.pot[lines], self.wagers[lines], self.live[lines]
        able, more = (
            self.able[lines],
            self.raise_by[lines] - self.wager[lines] * (wagers == 0),
        )  # a bring-in is completed
        owed = self.wager[lines] - self.bets.take(cell)
        if (owed > stack).any():  # what the seat can't match, it can't win
            pot = pot - np.maximum(self.bets[lines] - (self.bets.take(cell) + stack)[:, None], 0).sum(axis=1)
            owed = np.minimum(owed, stack)
        behind = stack - owed
        may_raise = (behind > _NOTHING) & (able != bit)
        if self.limit == "fixed":
            more, may_raise = np.minimum(more, behind), may_raise & (wagers < self.cap)
        else:
            reach = (self.stacks[lines] + self.bets[lines]) * self.seated(live ^ bit)
            behind = np.clip(reach.max(axis=1) - self.wager[lines], 0, behind)
            most = np.minimum(behind, np.maximum(more, pot + owed)) if self.limit == "pot-limit" else behind
            more = np.maximum(more, np.float32(SIZE) * sizing * (pot + owed))
            more = np.where(more > CRUMBS * behind, most, np.minimum(more, most))
        costs = np.array([np.zeros_like(owed), owed, owed + more])
        legal = np.array([owed > _NOTHING, np.ones_like(may_raise), may_raise])
        waiting, least = _COUNT[self.waiting[lines]] - 1, self.least[lines]
        return Turns(
            seat,
            wagers,
            self.raised[lines],
            _COUNT[live] - 1,
            waiting,
            able < 2 * bit,
            pot,
            least,
            behind,
            costs,
            legal,
        )

    def act(self, lines: Array, actions: Array, costs: Array) -> Array:
        """Gives those of the lines on which the round goes on."""
        seat = self.actor[lines]
        cell, bit = lines * self.seats + seat, 1 << seat
        stack, bet, wager = self.stacks.take(cell) - costs, self.bets.take(cell) + costs, self.wager[lines]
        self.stacks.put(cell, stack)
        self.bets.put(cell, bet)
        self.put_in.put(cell, self.put_in.take(cell) + costs)
        self.pot[lines] += costs
        folded, raised = actions == FOLD, actions == RAISE
        self.live[lines] = live = self.live[lines] ^ bit * folded
        self.able[lines] = able = self.able[lines] ^ bit * (folded | (stack <= _NOTHING))
        self.wager[lines] = np.maximum(wager, bet)
        self.raise_by[lines] = np.maximum(self.raise_by[lines], bet - wager)
        self.wagers[lines] += raised
        self.raised[lines] |= raised
        self.waiting[lines] = waiting = (self.waiting[lines] | able * raised) & ~bit * (_COUNT[live] > 1)
        later = waiting & -2 * bit
        self.actor[lines] = _LOWEST[np.where(later, later, waiting)]
        return np.asarray(lines[waiting > 0])
