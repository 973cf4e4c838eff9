"""What one seat makes of a hand: the public ranges, bent by what it knows of each rival's habits."""

from collections.abc import Iterator, Mapping

import numpy as np

from game.ai.mind import Habits
from game.ai.rating.history import BettingTurn, History
from game.ai.rating.sampling import free_of
from game.ai.rating.street import descent
from game.ai.reading.ranges import Moment, moments
from game.ai.rounds.shared import kind_of
from game.ai.rounds.tendency import Tendency
from game.cards.batch.tables import Array
from game.hand.setup import Seat
from game.hand.view import View

_WORTH_HEEDING = 0.05  # the least trust
# A stranger may be one who bets and raises with any cards: the chance of that, and the most that one hand can make it.
_BLIND, _MOST_BLIND = 0.06, 0.85
_MOST_BLIND_KNOWN = 0.3  # for a rival who has been seen to hold back
_LEAST_STRANGE = 0.005  # anybody may start to
_MISTAKEN = 0.01  # the weight of a holding with a card that the seat knows to be elsewhere


class Beliefs:
    """With `rivals` None, it reads nothing into the betting, and needs no solution.

    `doubt` is the least part of each rival's range that it takes to be any cards.
    """

    def __init__(self, view: View, rivals: Mapping[str, Habits] | None, doubt: float = 0.0) -> None:
        state = view.state
        self.view, self.history, self._rivals = view, History(state), rivals or {}
        self.moments = () if rivals is None else moments(state, self.history, view.seat)
        self.weights = dict(self.moments[-1].weights) if self.moments else {}
        self.blind: dict[Seat, Array] = {}  # by holding: the chance that it is played by one who bets any cards
        self.tendencies: dict[Seat, Tendency] = {}
        for seat in (each for each in state.live if each != view.seat and rivals is not None):
            habits = self.habits(seat)
            if (tendency := Tendency.of(habits)).trust > _WORTH_HEEDING:
                self.tendencies[seat] = tendency
                for _, _, weights in followed(self.moments, seat, tendency):
                    self.weights[seat] = weights
            if self.moments:
                blind = self._blind(seat, max(0.5**habits.held_back, _LEAST_STRANGE))
                self.weights[seat] = self.moments[-1].loosened(seat, self.weights[seat], max(blind, doubt))
                self.blind[seat] = blind / self.weights[seat]
                if elsewhere := [*set(state.mucked) - self.history.cards.seen, *self.history.passed_by(seat)]:
                    held = self.moments[-1].sampled(seat)
                    free = free_of(held.rated.cards, elsewhere) + np.float32(_MISTAKEN)
                    self.weights[seat] = self.moments[-1].narrowed(seat, self.weights[seat], free)

    def habits(self, seat: Seat) -> Habits:
        return self._rivals.get(self.view.state.names[seat], Habits())

    def weights_of(self, seat: Seat) -> Array:
        """By holding of the seat's whole sample as its cards lie now, or a lone 1 where nothing is read."""
        if not self.moments:
            return np.ones(1, np.float32)
        return np.asarray(self.weights[seat][descent(self.moments[-1].cards, self.history.cards, seat)])

    def _blind(self, seat: Seat, strange: float) -> float:
        """The chance that a seat's betting says nothing. It grows with each wager that a sound player seldom makes."""
        odds = _BLIND * strange / (1 - _BLIND * strange)
        for moment in self.moments:
            if isinstance(turn := moment.entry, BettingTurn) and moment.expected and turn.state.actor == seat:
                if turn.action.verb == "raise":  # few can afford to make large ones blindly
                    risked = min(turn.action.to, turn.state.covered) - turn.state.bets[seat]
                    size = risked / max(turn.state.pot, 1) * (turn.state.limit != "fixed")
                    odds *= 0.9 / (1 + size) ** 3
                elif turn.state.raise_to:
                    odds *= 0.4 if turn.state.call > turn.state.pot / 3 else 0.05
                odds /= moment.expected.often + 0.03
        return min(odds / (1 + odds), _MOST_BLIND_KNOWN + strange * (_MOST_BLIND - _MOST_BLIND_KNOWN))

    @property
    def trust(self) -> float:
        """In the habits of the rivals still in, on average."""
        return sum(each.trust for each in self.tendencies.values()) / max(len(self.view.live) - 1, 1)


def followed(trail: tuple[Moment, ...], seat: Seat, tendency: Tendency) -> Iterator[tuple[Moment, Array, Array]]:
    """Each start of a round and each turn of this seat, with its weights before and after."""
    weights: Array | None = None
    for earlier, moment in zip((*trail[:1], *trail), trail, strict=False):
        before, entry = np.empty(0) if weights is None else weights, moment.entry
        if not moment.cards.holes[seat]:
            return
        if not isinstance(entry, BettingTurn):
            weights = moment.carried(seat, earlier.cards, weights)
        elif entry.state.actor == seat and moment.expected:
            own, plain = moment.range_of(seat, before), moment.sampled(seat).plain
            weights = moment.narrowed(
                seat, before, tendency.likelihood(moment.expected, plain, kind_of(entry.action), own)
            )
        else:
            continue
        yield moment, before, weights
