"""What a finished hand teaches a seat about its rivals."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from game.ai.mind import MOST_RIVALS, Habits, Mind
from game.ai.rating.history import BettingTurn, History, Hole
from game.ai.rating.street import as_one, descent
from game.ai.reading import habits
from game.ai.reading.beliefs import followed
from game.ai.reading.habits import Observed
from game.ai.reading.ranges import Moment, moments
from game.ai.rounds.shared import kind_of
from game.ai.rounds.tendency import Tendency
from game.cards.card import Card, known
from game.hand.setup import Seat
from game.hand.state import HandState
from game.hand.view import View

_ALIKE = 0.08  # of the holdings: those nearest in strength to one that was shown
_UNTOLD = 0.01  # so that a holding from which no later one comes keeps its weight


def rivals_after(mind: Mind, view: View) -> dict[str, Habits]:
    """A new dictionary, since another thread may be reading the old one."""
    state, rivals = view.state, dict(mind.rivals)
    history = History(state)
    trail = moments(state, history, view.seat)
    for seat, name in enumerate(state.names):
        if seat != view.seat:
            before = rivals.pop(name, Habits())
            rivals[name] = habits.after(before, list(_observed(state, history, trail, seat, Tendency.of(before))))
    return dict(list(rivals.items())[-MOST_RIVALS:])


def _held_then(state: HandState, seat: Seat, then: Hole, final: Hole, count: int) -> list[Card]:
    """The cards that a seat had at an earlier round, if it has shown them and only took more since."""
    if seat not in state.shown or any(change.step is not None for change in final.changes[len(then.changes) :]):
        return []
    hidden = [card for card in known(state.shown[seat].cards) if card not in final.face_up]
    return [*hidden[: count - len(then.face_up)], *then.face_up]


def _observed(
    state: HandState, history: History, trail: tuple[Moment, ...], seat: Seat, tendency: Tendency
) -> Iterator[Observed]:
    usual = {id(moment): earlier for earlier, moment in pairwise(trail)}
    final, later = history.cards.holes[seat], np.ones(1, np.float32)
    for moment, before, after in reversed(list(followed(trail, seat, tendency._replace(trust=1.0)))):
        if not (isinstance(moment.entry, BettingTurn) and moment.expected):
            if len(later) > 1 and len(before):
                rows = descent(usual[id(moment)].cards, moment.cards, seat)
                later = (np.bincount(rows, later, len(before)) + _UNTOLD) / (
                    np.bincount(rows, None, len(before)) + _UNTOLD
                )
            continue
        hole, held = moment.cards.holes[seat], moment.sampled(seat)
        ranges = [moment.range_of(seat, each) for each in (before, after * later, usual[id(moment)].weights[seat])]
        if hole and final and (cards := _held_then(state, seat, hole, final, held.rated.cards.shape[1])):
            apart = np.abs(held.rated.promise - as_one(moment.street.rate(cards)).promise).sum(axis=0)
            ranges = [(apart == apart.min()) / np.float32(np.count_nonzero(apart == apart.min()))] * 3
            # Before a draw or a show the cards were others, but led to ones like these.
            later = np.full_like(before, _UNTOLD)
            later[held.rows[apart <= np.quantile(apart, _ALIKE)]] = 1
        yield Observed(moment.expected, held.plain, kind_of(moment.entry.action), *ranges)
        # Holdings that were no longer possible by this turn learn nothing from it.
        told = np.ones_like(before)
        told[held.rows] = after[held.rows] / (before[held.rows] + 1e-20)
        told[held.rows] /= told[held.rows] @ moment.range_of(seat, before) + 1e-20
        later = later * told
