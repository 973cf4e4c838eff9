"""The end of a hand: showing the cards, and paying each pot on its own."""

from collections.abc import Iterator, Mapping, Sequence

from game.cards.card import Card, known
from game.hand import judge
from game.hand.events import Awarded, Shown
from game.hand.pots import Pot, share
from game.hand.setup import Seat
from game.hand.state import HandState
from game.rules.model import Rules


def show(state: HandState, seat: Seat, unshown: Sequence[Card] = ()) -> Shown:
    cards = tuple(None if card in unshown else card for card in state.holes[seat])
    rules, hole, table = state.rules, known(cards), state.table
    wild, line = state.wild_cards(seat).intersection([*hole, *known(table)]), state.picks.get(seat)
    return Shown(seat, cards, wild, judge.best_hands(rules, hole, table, wild, line, state.up))


def awards(state: HandState, pots: Sequence[Pot], mucks: Sequence[Seat]) -> Iterator[Awarded]:
    """The main pot first. A pot that nobody shows for goes to the last player to give it up."""
    for i, pot in enumerate(pots):
        shown = {seat: state.shown[seat].hands for seat in pot.seats if seat in state.shown}
        if shown:
            yield from awarded(state.rules, i, pot, shown, state.declared)
        else:
            winners = [seat for seat in mucks if seat in pot.seats][-1:] or list(pot.seats)
            yield Awarded(i, None, share(pot.chips, winners), pot.seats)


def awarded(
    rules: Rules, index: int, pot: Pot, hands: Mapping[Seat, judge.Hands], declared: judge.Declared
) -> Iterator[Awarded]:
    """One pot, among the hands shown for it."""
    won = list(judge.part_winners(rules, hands, declared).items())
    if len(won) > 1 and len(hands) > 1:
        for (part, winners), (_, chips) in zip(won, share(pot.chips, range(len(won))), strict=True):
            yield Awarded(index, part, share(chips, winners), pot.seats)
    else:
        part, winners = won[0]
        yield Awarded(index, None, share(pot.chips, winners), pot.seats, None if part == rules.parts[0].id else part)
