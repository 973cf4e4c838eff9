"""What both ways of playing a round are given, and what they give back."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from game.ai.rating.history import PublicCards
from game.ai.rating.street import Sampled, Street
from game.ai.solver import solutions
from game.ai.solver.future import Future
from game.ai.solver.lines import CALL, FOLD, RAISE
from game.cards.batch.tables import Array
from game.hand.actions import Action
from game.hand.betting import BettingState
from game.hand.setup import Seat
from game.hand.stakes import Stakes
from game.rules.plan import cards_to_come
from game.rules.steps import Betting

RAREST = 0.03  # an action taken less often than this is a remnant of solving, and is dropped


def kind_of(action: Action) -> int:
    return FOLD if action.verb == "fold" else RAISE if action.verb == "raise" else CALL


class Round(NamedTuple):
    """A betting round at one turn."""

    cards: PublicCards
    street: Street
    stakes: Stakes
    state: BettingState
    put_in: tuple[int, ...]  # before this round
    ranges: Mapping[Seat, Array]  # by holding that is still possible
    quick: bool  # whether it is played by the quick solution
    blind: Mapping[
        Seat, Array
    ] = {}  # by holding: the chance that it is played by one who bets any cards and never folds

    @property
    def actor(self) -> Seat:
        assert self.state.actor is not None, "the round is over"
        return self.state.actor

    @property
    def able(self) -> list[Seat]:
        """Those still in who have chips."""
        return [seat for seat in self.state.live if self.state.stacks[seat]]

    @property
    def number(self) -> int:
        """Among the game's betting rounds, from 0."""
        return sum(isinstance(step, Betting) for step in self.cards.rules.steps[: self.cards.step])

    @property
    def last(self) -> bool:
        return not any(isinstance(step, Betting) for step in self.cards.rules.steps[self.cards.step + 1 :])

    @property
    def chip_unit(self) -> int:
        """What raises are rounded to."""
        return max(self.stakes.bet // 2, 1)

    def future(self) -> Future | None:
        if self.last and not cards_to_come(self.cards.rules, self.cards.step):
            return None
        return solutions.futures(self.cards.rules, self.stakes.limit, quick=self.quick)[self.number]

    def sampled(self, seat: Seat) -> Sampled:
        return self.street.of(self.cards.holes[seat])

    def fee_chips(self, fees: Array) -> Array:
        """Before the last round, only some of the hands that go on will stay long enough to pay."""
        return np.asarray(fees * (self.stakes.bet * (1.0 if self.last else 0.5)), np.float32)


class Circumstances(NamedTuple):
    """What a habit can depend on, for one turn or for an array of them."""

    first: bool  # round
    last: bool
    rivals: Array
    price: Array  # the share of the pot that a call needs; 0 when a check is free
    wagers: Array
    closes: Array  # whether nobody has yet to act after it
    can_raise: Array

    @classmethod
    def of(cls, round_: Round, state: BettingState) -> "Circumstances":
        closes = state.after(Action("call")).actor is None
        facts = (
            len(state.live) - 1,
            state.call / max(state.at_stake, 1),
            state.wagers,
            closes,
            not state.no_raise,
        )
        return cls(round_.number == 0, round_.last, *(np.array([each], np.float32) for each in facts))


class Expected(NamedTuple):
    """What the solution does at a turn that has been played, by holding."""

    circumstances: Circumstances
    policy: Array  # by kind of action
    likelihood: Array  # of the action taken; never quite 0
    often: float  # how often the range takes an action of that kind


class Prospect(NamedTuple):
    """One action for one known hole."""

    worth: float  # chips more than a fold
    often: float  # how often the solution takes it
    folds: float  # the chance that every rival then folds
    called_share: float  # the hole's share of the pot if not
    callers: float = 1.0  # and how many of them then stay
