"""What is wild or dead as the table marks it, worked out once for each event and not for each frame."""

from functools import cache, partial
from typing import NamedTuple

from game.cards.card import Card
from game.hand.setup import Seat
from game.hand.state import HandState
from game.hand.wild_line import wild_line
from game.rules.model import Effect
from game.rules.steps import Position
from game.rules.wilds import wilds_by


class SeatWilds(NamedTuple):
    cards: frozenset[Card]
    settled: frozenset[Card]
    source: Position | None


def settled_wilds(state: HandState, seat: Seat | None) -> frozenset[Card]:
    """The cards that will be wild for a seat whatever comes."""
    rules, hole = state.rules, () if seat is None else state.holes[seat]
    if state.cards_to_come and any(trigger.effect is Effect.DEAD_RANK for trigger in rules.triggers):
        return frozenset(rules.jokers)
    each = (wilds_by(rule, rules, state.table, hole, state.next_step(seat), state.up) for rule in rules.wilds)
    return frozenset(card for wilds in each if wilds.settled for card in wilds.cards)


def _for_seat(state: HandState, seat: Seat | None) -> SeatWilds:
    return SeatWilds(state.wild_cards(seat), settled_wilds(state, seat), state.wilds(seat).source)


class TableWilds:
    """Good until the state takes an event that may change a known card, or what it counts as."""

    def __init__(self, state: HandState) -> None:
        self.state = state
        self.of = cache(partial(_for_seat, state))
        self.line = cache(partial(wild_line, state))
        self.common = state.wilds(None)
