"""The end of a hand: showing the cards, and paying each pot on its own."""

from collections.abc import Iterator, Sequence

from game.cards.card import known
from game.hand import judge
from game.hand.events import Awarded, Shown
from game.hand.pots import Pot, share
from game.hand.setup import Seat
from game.hand.state import HandState


def show(state: HandState, seat: Seat) -> Shown:
    rules, hole, table = state.rules, known(state.holes[seat]), state.table
    wild, line = state.wild_cards(seat).intersection([*hole, *known(table)]), state.picks.get(seat)
    high = judge.best_hand(rules, hole, table, wild, line)
    return Shown(seat, tuple(hole), wild, high, judge.best_low(rules, hole, table, wild, line))


def awards(state: HandState, pots: Sequence[Pot], mucks: Sequence[Seat]) -> Iterator[Awarded]:
    """The main pot first. A pot that nobody shows for goes to the last player to give it up."""
    for i, pot in enumerate(pots):
        shown = [state.shown[seat] for seat in pot.seats if seat in state.shown]
        high = judge.winners({hand.seat: hand.high for hand in shown})
        low = judge.winners({hand.seat: hand.low for hand in shown}) if len(shown) > 1 else []
        high = high or [seat for seat in mucks if seat in pot.seats][-1:] or list(pot.seats)
        if low:
            yield Awarded(i, "high", share(pot.chips - pot.chips // 2, high), pot.seats)
            yield Awarded(i, "low", share(pot.chips // 2, low), pot.seats)
        else:
            yield Awarded(i, "whole", share(pot.chips, high), pot.seats)
