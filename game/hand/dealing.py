"""The dealer's part that asks nobody: moving cards off the deck, taking payments, and what a card sets off."""

from collections.abc import Sequence
from typing import assert_never

from game.cards.card import Card, known
from game.hand import events as ev
from game.hand.deck import Deck
from game.hand.pots import unmatched
from game.hand.setup import Seat, Setup
from game.hand.state import HandState
from game.rules.model import Effect, Rules
from game.rules.plan import deal_plan
from game.rules.steps import Deal, Turn


class BrokenOff(Exception):
    """The set-up's `stop` is reached."""


class Dealing:
    def __init__(self, rules: Rules, setup: Setup) -> None:
        self.rules = rules
        self.setup = setup
        self.state = HandState.opening(rules, setup, None)  # the truth: never hand it to a player
        self.deck = Deck(setup.deck, setup.key, setup.told)

    def _emit(self, event: ev.Event) -> None:
        if len(self.state.events) == self.setup.stop:
            raise BrokenOff
        self.state.apply(event)

    def _force_bets(self) -> None:
        state, setup = self.state, self.setup
        for seat, ante in enumerate(setup.antes):
            self._pay(seat, ante, "dead ante" if setup.dead_antes or self.rules.guts else "ante")
        self._return_unmatched(from_bet=False)
        for seat in sorted(state.live, key=lambda seat: setup.blinds[seat]):
            if chips := min(setup.blinds[seat], state.stacks[seat]):
                self._emit(ev.Wagered(seat, "blind", chips, chips, chips == state.stacks[seat]))

    def _pay(self, seat: Seat, chips: int, kind: ev.Payment) -> None:
        if chips := min(chips, self.state.stacks[seat]):
            self._emit(ev.Paid(seat, chips, kind))

    def _levy(self, chips: int) -> None:
        for seat in self.state.live:
            self._pay(seat, chips, "levy")
        if not self.rules.guts:
            self._return_unmatched(from_bet=False)

    def _return_unmatched(self, *, from_bet: bool) -> None:
        seat, chips = unmatched(self.state.bets if from_bet else self.state.put_in)
        if chips:
            self._emit(ev.Returned(seat, chips, from_bet))

    def _take(self, seat: Seat | None, count: int) -> tuple[Card, ...]:
        """The next cards for a seat, or with None for the table."""
        return self.deck.take(count)

    def _refill(self, needed: int) -> None:
        if self.deck.refill(needed):
            self._emit(ev.Reshuffled())

    def _start_again(self, seats: Sequence[Seat]) -> None:
        self._emit(ev.Cleared(tuple(seats)))
        self.deck.renew(self.rules.deck, *self.setup.redeals[self.state.deal - 1 : self.state.deal])

    def _redeal(self) -> None:
        self._start_again(self.state.live)
        self._levy(self.setup.stakes.ante)

    def _deal(self, step: Deal) -> None:
        """The first deal is one round, in which each seat gets all its cards. A later one has a round for each card."""
        state, deal = self.state, self.state.deal
        if not state.step:
            packets = deal_plan(self.rules, len(self.setup.stacks)).at(0)
            self._deal_round([(seat, count, up) for _, seat, count, up in packets if seat in (None, *state.live)])
        for number in range(step.cards if state.step > 0 else 0):
            if len(self.deck) < len(state.live):
                self._refill(1)
                self._emit(ev.Shared(*self._take(None, 1)))
            elif state.deal == deal:
                self._refill(len(state.live))
                self._deal_round([(seat, 1, int(number >= step.down)) for seat in state.live])

    def _deal_round(self, packets: Sequence[tuple[Seat | None, int, int]]) -> None:
        came_up: list[tuple[Seat, Card]] = []
        for seat, count, up in packets:
            cards = self._take(seat, count)
            if seat is None:
                self._emit(ev.Laid(cards))
                continue
            self._emit(ev.Dealt(seat, cards, "later" if self.state.step else "hole", up))
            came_up += [(seat, card) for card in cards[count - up :]]
            if any(each.trigger.effect is Effect.REDEAL for each in self._fired_by(came_up)):
                break
        self._set_off(self._fired_by(came_up))

    def _fired_by(self, came_up: Sequence[tuple[Seat, Card]]) -> list[ev.Triggered]:
        triggers = [each for each in self.rules.triggers if each.on_up]
        wild = self.state.wilds(None).cards if triggers else ()
        return [
            ev.Triggered(t, None, card, seat=seat)
            for seat, card in came_up
            for t in triggers
            if t.fires(None, card, wild)
        ]

    def _turn(self, step: Turn) -> None:
        cards = known(self.state.laid[position] for position in step.positions)
        self._emit(ev.Turned(step.positions, tuple(cards)))
        triggers, turned = self.rules.triggers, zip(step.positions, cards, strict=True)
        wild = self.state.wilds(None).cards if triggers else ()
        self._set_off([ev.Triggered(t, at, card) for at, card in turned for t in triggers if t.fires(at, card, wild)])

    def _set_off(self, fired: Sequence[ev.Triggered]) -> None:
        """A redeal cancels whatever else the same cards would bring."""
        for event in [each for each in fired if each.trigger.effect is Effect.REDEAL][:1] or fired:
            trigger, seats = event.trigger, self.state.live if event.seat is None else [event.seat]
            short = trigger.effect is Effect.EXTRA_CARD and len(self.deck) < len(seats)
            self._emit(ev.Triggered(trigger, event.position, event.card, short, event.seat))
            match trigger.effect:
                case Effect.LEVY:
                    self._levy(trigger.bets * self.setup.stakes.bet)
                case Effect.FEE:
                    self._pay(seats[0], trigger.bets * self.setup.stakes.bet, "fee")
                case Effect.REDEAL:
                    self._redeal()
                case Effect.EXTRA_CARD:
                    self._refill(len(seats))
                    for seat in () if short else seats:
                        self._emit(ev.Dealt(seat, self._take(seat, 1), "extra"))
                case Effect.DEAD_RANK:
                    pass
                case _:
                    assert_never(trigger.effect)
