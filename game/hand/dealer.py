"""The dealer: it walks a game's steps, asks each player in turn, and says what happens as events."""

from collections.abc import Generator, Iterable
from contextlib import suppress
from typing import Any, Literal, assert_never

from game.cards.card import Card, known
from game.errors import WidowError
from game.hand import choices, settle
from game.hand import events as ev
from game.hand.actions import Action, Legal, check_raise, read_action
from game.hand.deck import Deck
from game.hand.pots import make_pots, unmatched
from game.hand.setup import Seat, Setup
from game.hand.state import HandState
from game.hand.view import View
from game.rules.model import Betting, Buy, BuyWilds, Deal, Discard, Effect, Exchange, Pick, Rules, Turn
from game.rules.plan import deal_plan, set_off

# A part of the hand, paused wherever a seat must decide.
_Asking = Generator[tuple[Seat, Legal], Action, None]


class _BrokenOff(Exception):
    """The set-up's `stop` is reached."""


class Dealer:
    """One hand. The same rules, set-up and actions always give the same events."""

    def __init__(self, rules: Rules, setup: Setup, actions: Iterable[str] = ()) -> None:
        self.rules = rules
        self.setup = setup
        self.actions: list[str] = []
        self.actor: Seat | None = None
        self.legal = Legal()
        self.state = HandState.opening(rules, setup, None)  # the truth: never hand it to a player
        self.deck = Deck(setup.deck, setup.key)
        self._seen: dict[Seat | None, HandState] = {}
        self._script = self._play()
        self.actor, self.legal = next(self._script, (None, Legal()))
        for action in actions:
            self.act(action)

    def __reduce__(self) -> tuple[Any, ...]:
        return Dealer, (self.rules, self.setup, list(self.actions))

    def check(self, given: Action | str) -> Action:
        """The action, if the seat to act may take it."""
        action = given if isinstance(given, Action) else read_action(given)
        if self.actor is None:
            raise WidowError("The hand is over, so nobody can act.")
        self.legal.require(action.verb)
        if action.verb == "raise":
            check_raise(action.to, self.legal, self.state.bets[self.actor] + self.state.stacks[self.actor])
        elif action.verb == "pick":
            choices.line_of(self.rules, self.state.table, action.cards)
        else:
            choices.check_cards(action, self.legal)
        return action

    def act(self, given: Action | str) -> None:
        action = self.check(given)
        self.actions.append(str(action))
        try:
            self.actor, self.legal = self._script.send(action)
        except StopIteration:
            self.actor, self.legal = None, Legal()

    def seen_by(self, seat: Seat | None) -> HandState:
        """What a seat knows now, or with None every card. It moves on with the hand: copy it to keep it."""
        if seat not in self._seen:
            self._seen[seat] = HandState.opening(self.rules, self.setup, seat)
        state = self._seen[seat]
        for event in self.state.events[len(state.events) :]:
            state.apply(event.seen_by(ev.Viewer(seat, self.setup.unknown)))
        return state

    def view(self, seat: Seat) -> View:
        return View.of(self.seen_by(seat), seat, self.legal if seat == self.actor else Legal())

    def _emit(self, event: ev.Event) -> None:
        if len(self.state.events) == self.setup.stop:
            raise _BrokenOff
        self.state.apply(event)

    def _play(self) -> _Asking:
        with suppress(_BrokenOff):
            yield from self._walk()

    def _walk(self) -> _Asking:
        state, steps = self.state, self.rules.steps
        self._force_bets()
        while len(state.live) > 1 and state.step + 1 < len(steps):
            self._emit(ev.StepBegan(state.step + 1))
            match step := steps[state.step]:
                case Deal():
                    self._deal()
                case Betting():
                    yield from self._bet()
                case Turn():
                    self._turn(step)
                case Discard():
                    yield from self._discard(step)
                case Exchange():
                    yield from self._exchange(step)
                case Buy():
                    yield from self._sell_cards(step)
                case BuyWilds():
                    yield from self._sell_wilds(step)
                case Pick():
                    yield from self._pick()
                case _:
                    assert_never(step)
        self._finish()

    def _force_bets(self) -> None:
        state, setup = self.state, self.setup
        for seat, ante in enumerate(setup.antes):
            self._pay(seat, ante, "dead ante" if setup.dead_antes else "ante")
        self._return_unmatched(from_bet=False)
        for seat in sorted(state.live, key=lambda seat: setup.blinds[seat]):
            if chips := min(setup.blinds[seat], state.stacks[seat]):
                self._emit(ev.Wagered(seat, "blind", chips, chips, chips == state.stacks[seat]))

    def _pay(self, seat: Seat, chips: int, kind: Literal["ante", "dead ante", "levy", "fee"]) -> None:
        if chips := min(chips, self.state.stacks[seat]):
            self._emit(ev.Paid(seat, chips, kind))

    def _levy(self, chips: int) -> None:
        for seat in self.state.live:
            self._pay(seat, chips, "levy")
        self._return_unmatched(from_bet=False)

    def _return_unmatched(self, *, from_bet: bool) -> None:
        seat, chips = unmatched(self.state.bets if from_bet else self.state.put_in)
        if chips:
            self._emit(ev.Returned(seat, chips, from_bet))

    def _deal(self) -> None:
        state, plan = self.state, deal_plan(self.rules, len(self.setup.stacks))
        packets = [packet for packet in plan.at(state.step) if packet.seat in (None, *state.live)]
        self._refill(needed := sum(packet.cards for packet in packets))
        for _, seat, count, up in packets if needed <= len(self.deck) else ():
            cards = self.deck.take(count)
            self._emit(ev.Laid(cards) if seat is None else ev.Dealt(seat, cards, "later" if state.step else "hole", up))

    def _hole(self, seat: Seat) -> list[Card]:
        return known(self.state.holes[seat])

    def _refill(self, needed: int) -> None:
        if self.deck.refill(needed):
            self._emit(ev.Reshuffled())

    def _bet(self) -> _Asking:
        if self.state.betting is None:
            return
        while (betting := self.state.betting) and (seat := betting.actor) is not None:
            action = yield seat, betting.legal()
            if action.verb == "fold":
                self.deck.muck += self._hole(seat)
            self._emit(ev.Wagered.of(betting, seat, action))
        self._return_unmatched(from_bet=True)
        self._emit(ev.Gathered())

    def _turn(self, step: Turn) -> None:
        state = self.state
        cards = known(state.laid[position] for position in step.positions)
        self._emit(ev.Turned(step.positions, tuple(cards)))
        fired = [each for each in set_off(self.rules, state.table) if each.step == state.step]
        for _, trigger, position, card in [each for each in fired if each.trigger.effect is Effect.REDEAL] or fired:
            short = trigger.effect is Effect.EXTRA_CARD and len(self.deck) < len(state.live)
            self._emit(ev.Triggered(trigger, position, card, short))
            match trigger.effect:
                case Effect.LEVY:
                    self._levy(self.setup.stakes.bet)
                case Effect.REDEAL:
                    self._emit(ev.Cleared())
                    self._levy(self.setup.stakes.ante)
                    self.deck.renew(self.rules.deck)
                case Effect.EXTRA_CARD:
                    self._refill(len(state.live))
                    for seat in () if short else state.live:
                        self._emit(ev.Dealt(seat, self.deck.take(1), "extra"))
                case _:
                    assert_never(trigger.effect)

    def _give_up(self, seat: Seat, cards: tuple[Card, ...], *, exchange: bool) -> None:
        # In the order they are held, so that the order they were named in tells nothing.
        held = tuple(card for card in self._hole(seat) if card in cards)
        self._emit(ev.Discarded(seat, held, exchange, tuple(card for card in held if card in self.state.face_up)))
        self.deck.muck += held

    def _discard(self, step: Discard) -> _Asking:
        for seat in self.state.live:
            action = yield seat, choices.discard(self._hole(seat), step.count)
            self._give_up(seat, action.cards, exchange=False)

    def _affordable(self, seat: Seat, most: int, fee: int) -> int:
        return min(most, len(self.deck), self.state.stacks[seat] // fee if fee else most)

    def _exchange(self, step: Exchange) -> _Asking:
        fee = step.fee * self.setup.stakes.bet
        for seat in self.state.live:
            if most := self._affordable(seat, min(step.most, len(self._hole(seat))), fee):
                cards = (yield seat, choices.exchange(self._hole(seat), most, fee)).cards
                # Before the discards reach the muck, so that a player never draws their own.
                self._refill(len(cards))
                self._give_up(seat, cards, exchange=True)
                if cards:
                    self._pay(seat, fee * len(cards), "fee")
                    self._emit(ev.Dealt(seat, self.deck.take(len(cards)), "exchange"))

    def _sell_cards(self, step: Buy) -> _Asking:
        fee = step.fee * self.setup.stakes.bet
        for seat in self.state.live:
            if not self._affordable(seat, 1, fee):
                continue
            if (yield seat, choices.buy(fee)).verb == "pass":
                self._emit(ev.Passed(seat))
                continue
            self._pay(seat, fee, "fee")
            self._refill(1)
            self._emit(ev.Dealt(seat, self.deck.take(1), "bought"))

    def _sell_wilds(self, step: BuyWilds) -> _Asking:
        state, fee = self.state, step.fee * self.setup.stakes.bet
        for seat in state.live:
            wild = state.wilds(seat).cards
            offered = [card for card in (*self._hole(seat), *known(state.table)) if card in wild]
            named = (yield seat, choices.wilds(offered, fee)).cards if offered else ()
            self._emit(ev.WildsNamed(seat, named))
            self._pay(seat, fee * len(named), "fee")

    def _pick(self) -> _Asking:
        lines = []
        for seat in self.state.live:
            action = yield seat, choices.pick(self.rules, self.state.table)
            lines.append((seat, choices.line_of(self.rules, self.state.table, action.cards)))
            self._emit(ev.Picked(*lines[-1]))
        self._emit(ev.PicksShown(tuple(lines)))

    def _finish(self) -> None:
        state, contenders = self.state, list(self.state.live)
        if len(contenders) > 1:
            self._emit(ev.StepBegan(len(self.rules.steps)))
            mucks = [seat for seat in self.setup.mucks if seat in contenders]
            for seat in contenders:
                if seat not in mucks:
                    self._emit(settle.show(state, seat, self.setup.unshown))
                elif seat != mucks[-1] or len(mucks) < len(contenders):  # the last one left wins unseen
                    self._emit(ev.Mucked(seat))
            for seat, shown in state.shown.items():
                held = len(shown.wild.intersection(shown.cards))
                self._pay(seat, held * self.rules.wild_fee * self.setup.stakes.bet, "fee")
        for award in settle.awards(state, make_pots(state.put_in, state.dead, contenders), self.setup.mucks):
            self._emit(award)
        self._emit(ev.Ended())
