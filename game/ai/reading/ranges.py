"""The ranges that the betting would give if everyone played the solution. They follow from what everyone can see."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from game.ai.rating.history import BettingTurn, History, PublicCards
from game.ai.rating.showing import made_now
from game.ai.rating.street import Sampled, Street, descent, seats_in, street
from game.ai.rating.strength import TINY
from game.ai.rounds.crowd import Crowd
from game.ai.rounds.heads_up import HeadsUp
from game.ai.rounds.shared import RAREST, Expected, Round
from game.ai.solver.playout import SLIPS
from game.cards.batch.tables import Array, least_value
from game.cards.ranking import HIGH
from game.hand.betting import BettingState
from game.hand.setup import Seat
from game.hand.stakes import Stakes
from game.hand.state import HandState, Terms
from game.rules.steps import Betting
from game.spans import for_a_hand

_ANY_CARDS = 0.04  # the part of a range that each new round gives back to holdings that the betting ruled out
_TRACE = 0.001  # the same, for a seat that knows how it has played


@dataclass(frozen=True, slots=True)
class Moment:
    """The ranges after one entry of a hand's history."""

    entry: PublicCards | BettingTurn
    cards: PublicCards
    street: Street
    weights: Mapping[Seat, Array]  # by holding of the seat's whole sample
    reach: Mapping[Seat, Array]  # the same, with nothing allowed for slips or for any cards
    viewer: Seat | None = None  # the seat that solves this round from its own reach
    expected: Expected | None = None  # of this entry's turn
    heads_up: HeadsUp | None = None  # the round's solution, at the node that the entry led to

    def sampled(self, seat: Seat) -> Sampled:
        return self.street.of(self.cards.holes[seat])

    def range_of(self, seat: Seat, weights: Array | None = None) -> Array:
        """By holding that is still possible."""
        held = self.sampled(seat)
        found = (self.weights[seat] if weights is None else weights)[held.rows] * held.fit + 1e-20
        return np.asarray(found / found.sum(), np.float32)

    def carried(self, seat: Seat, before: PublicCards, weights: Array | None, part: float = _ANY_CARDS) -> Array:
        """Weights from the round before, for this one."""
        if weights is None:
            return np.ones(self.sampled(seat).whole, np.float32)
        return self.loosened(seat, weights[descent(before, self.cards, seat)], part)

    def loosened(self, seat: Seat, weights: Array, part: float) -> Array:
        """With this part of the range given to all holdings alike."""
        held = self.sampled(seat)
        mean = weights[held.rows] @ held.fit / held.fit.sum()
        return np.asarray(weights * ((1 - part) / (mean + 1e-20)) + part, np.float32)

    def narrowed(self, seat: Seat, weights: Array, likelihood: Array) -> Array:
        after = weights.copy()
        after[self.sampled(seat).rows] *= likelihood / likelihood.max()
        return after

    def round(self, terms: Terms, state: BettingState, put_in: tuple[int, ...]) -> Round:
        ranges = {seat: self.range_of(seat, self.reach[seat] if seat == self.viewer else None) for seat in state.live}
        return Round(self.cards, self.street, terms.stakes, state, put_in, ranges, terms.early)

    def solution(self, round_: Round) -> HeadsUp | Crowd:
        if self.heads_up and set(self.heads_up.solution.seats) <= set(round_.state.live):
            return self.heads_up
        return HeadsUp.solved(round_) if len(round_.able) <= 2 else Crowd(round_)


# The last few hands, since each opponent asks for the same one again with a turn or two more.
_recent: deque[tuple[Stakes, bool, tuple[Moment, ...]]] = deque(maxlen=2)
for_a_hand.clearings.append(_recent.clear)


def moments(state: HandState, history: History, seat: Seat) -> tuple[Moment, ...]:
    """One for each entry, as this seat sees them."""
    found: list[Moment] = []
    for stakes, early, known in tuple(_recent):
        alike = (
            a.entry == b and a.viewer == _viewer(a.cards, stakes, seat)
            for a, b in zip(known, history.entries, strict=False)
        )
        count = next((i for i, same in enumerate(alike) if not same), min(len(known), len(history.entries)))
        if (stakes, early) == (state.stakes, state.terms.early) and count > len(found):
            found = list(known[:count])
    for entry in history.entries[len(found) :]:
        if isinstance(entry, PublicCards):
            blank = Moment(entry, entry, street(entry), {}, {}, _viewer(entry, state.stakes, seat))
            before = found[-1] if found else blank
            weights = {s: blank.carried(s, before.cards, before.weights.get(s)) for s in seats_in(entry)}
            reach = {s: blank.carried(s, before.cards, before.reach.get(s), _TRACE) for s in seats_in(entry)}
            found.append(replace(blank, weights=weights, reach=reach))
        else:
            found.append(_after(found[-1], entry, state.terms))
    _recent.append((state.stakes, state.terms.early, tuple(found)))
    return tuple(found)


def _viewer(cards: PublicCards, stakes: Stakes, seat: Seat) -> Seat | None:
    """A bet of many pots is called by the very top of a range, so a seat must not count on hands that it never has."""
    last = not any(isinstance(step, Betting) for step in cards.rules.steps[cards.step + 1 :])
    return seat if last and stakes.limit != "fixed" and cards.holes[seat] and len(seats_in(cards)) == 2 else None


def _after(last: Moment, turn: BettingTurn, terms: Terms) -> Moment:
    round_ = last.round(terms, turn.state, turn.put_in)
    expected, heads_up = last.solution(round_).after(round_, turn.action)
    seat, cards = round_.actor, last.cards
    if turn.needs_openers and (least := cards.rules.open_with):
        may = made_now(cards.rules, HIGH, last.sampled(seat).rated.cards, cards.table, cards.up) >= least_value(
            HIGH, least
        )
        others = {"raise": TINY, "check": 1.0}.get(turn.action.verb, expected.likelihood)
        expected = expected._replace(likelihood=np.where(may, expected.likelihood, others).astype(np.float32))
    weights = {**last.weights, seat: last.narrowed(seat, last.weights[seat], expected.likelihood)}
    often = expected.likelihood @ round_.ranges[seat]
    meant = expected.likelihood - SLIPS * often
    reach = {**last.reach, seat: last.narrowed(seat, last.reach[seat], meant * (meant > RAREST) + _TRACE * often)}
    return Moment(turn, last.cards, last.street, weights, reach, last.viewer, expected, heads_up)
