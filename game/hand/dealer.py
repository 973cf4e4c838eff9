"""The dealer: it walks a game's steps, asks each player in turn, and says what happens as events."""

from collections.abc import Generator, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal, assert_never

from game.cards.card import Card, is_joker, known
from game.cards.ranking import HIGH
from game.errors import WidowError
from game.hand import choices, settle
from game.hand import events as ev
from game.hand.actions import BRING_IN, Action, Declaration, Legal, NoRaise, check_raise, read_action
from game.hand.betting import BettingState
from game.hand.dealing import BrokenOff, Dealing
from game.hand.pots import Pot, make_pots
from game.hand.setup import Seat, Setup
from game.hand.state import HandState
from game.hand.view import View
from game.rules.model import PotPart, Rules
from game.rules.steps import (
    MOST_GUTS_DEALS,
    MOST_MATCHED,
    Betting,
    Buy,
    BuyWilds,
    Deal,
    Declare,
    Discard,
    Exchange,
    Give,
    InOrOut,
    Pick,
    Show,
    Turn,
)

# A part of the hand, paused wherever a seat must decide.
_Asking = Generator[tuple[Seat, Legal], Action, None]

OPENERS = PotPart("high", "high", HIGH)  # how a hand is read against the least one that may open


class Dealer(Dealing):
    """One hand. The same rules, set-up and actions always give the same events."""

    def __init__(self, rules: Rules, setup: Setup, actions: Iterable[str] = ()) -> None:
        super().__init__(rules, setup)
        self.actions: list[str] = []
        self.actor: Seat | None = None
        self.legal = Legal()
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
            return choices.checked_cards(action, self.legal)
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

    def _play(self) -> _Asking:
        with suppress(BrokenOff):
            self._force_bets()
            if self.rules.guts:
                yield from self._play_guts()
            else:
                yield from self._walk()
                self._finish()
            self._emit(ev.Ended())

    def _play_guts(self) -> _Asking:
        state, seats = self.state, list(self.state.live)
        while True:
            yield from self._walk()
            contenders, match = list(state.live), self._match
            if contenders:
                self._finish()
                winners = {seat for award in state.awards for seat in award.winners}
                losers = [seat for seat in contenders if seat not in winners and state.deal + 1 < MOST_GUTS_DEALS]
                for seat in losers:
                    self._pay(seat, match, "match")
                seats = [seat for seat in seats if state.stacks[seat] or seat not in losers]
                if not state.pot:
                    return
                if len(seats) == 1:
                    self._emit(ev.Awarded(0, None, ((seats[0], state.pot),), (seats[0],)))
                    return
            self._start_again(seats)
            for seat in () if contenders else seats:
                self._pay(seat, self.setup.antes[seat], "dead ante")

    @property
    def _match(self) -> int:
        return min(self.state.pot, MOST_MATCHED * self.setup.stakes.bet)

    def _walk(self) -> _Asking:
        state, steps = self.state, self.rules.steps
        while len(state.live) > 1 and state.step + 1 < len(steps):
            self._emit(ev.StepBegan(state.step + 1))
            match step := steps[state.step]:
                case Deal():
                    self._deal(step)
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
                case Show():
                    yield from self._show(step)
                case Give():
                    yield from self._give(step)
                case Declare() | InOrOut():
                    yield from self._declare(step)
                case _:
                    assert_never(step)

    def _hole(self, seat: Seat) -> list[Card]:
        return known(self.state.holes[seat])

    def _bet(self) -> _Asking:
        state, passed = self.state, False
        if state.betting is None:
            return
        while (betting := state.betting) and (seat := betting.actor) is not None:
            legal = self._openers_only(seat, betting)
            action = BRING_IN if legal.verbs == {"bring-in"} else (yield seat, legal)
            if action.verb == "fold":
                self.deck.muck += self._hole(seat)
            self._emit(ev.Wagered.of(betting, seat, action))
            passed = state.needs_openers and sum(bool(state.stacks[each]) for each in state.live) > 1
        self._return_unmatched(from_bet=True)
        self._emit(ev.Gathered())
        if passed:
            self._redeal()

    def _openers_only(self, seat: Seat, betting: BettingState) -> Legal:
        legal, least = betting.legal(), self.rules.open_with
        if not least or not legal.raise_to or not self.state.needs_openers:
            return legal
        if self.state.hand(seat, OPENERS).reaches(least):
            return legal
        return replace(legal, verbs=legal.verbs - {"raise"}, raise_to=None, opens=False, no_raise=NoRaise.NO_OPENERS)

    def _set_aside(self, verb: Literal["show", "give"], count: int) -> _Asking:
        for seat in self.state.live:
            named = hidden = tuple(card for card in self._hole(seat) if card not in self.state.face_up)
            if len(hidden) > count:
                named = (yield seat, choices.exactly(verb, hidden, count)).cards
            # Sorted, so that where they lay in the hand tells nothing.
            self._emit(ev.SetAside(seat, tuple(sorted(named)), verb))

    def _show(self, step: Show) -> _Asking:
        yield from self._set_aside("show", step.count)
        shown = tuple((seat, tuple(known(cards))) for seat, cards in self.state.set_aside.items())
        self._emit(ev.Revealed(shown))
        self._set_off(self._fired_by([(seat, card) for seat, cards in shown for card in cards]))

    def _give(self, step: Give) -> _Asking:
        yield from self._set_aside("give", step.count)
        live, chosen = self.state.live, self.state.set_aside
        self._emit(
            ev.Given(tuple(ev.Pass(seat, live[(i + 1) % len(live)], chosen[seat]) for i, seat in enumerate(live)))
        )

    def _declare(self, step: Declare | InOrOut) -> _Asking:
        state = self.state
        ways: list[tuple[Seat, Declaration]] = []
        for seat in state.live:
            if isinstance(step, Declare):
                action = yield seat, choices.declare()
            elif state.deal + 1 < MOST_GUTS_DEALS:
                action = yield seat, choices.in_or_out(min(self._match, state.stacks[seat]))
            else:
                ways.append((seat, "in"))
                continue
            ways.append((seat, action.way or ("in" if action.verb == "in" else "out")))
            self._emit(ev.Declared(*ways[-1]))
        self.deck.muck += [card for seat, way in ways if way == "out" for card in self._hole(seat)]
        self._emit(ev.DeclarationsShown(tuple(ways)))

    def _give_up(self, seat: Seat, cards: tuple[Card, ...], *, exchange: bool) -> None:
        # In the order they are held, so that the order they were named in tells nothing.
        held = tuple(card for card in self._hole(seat) if card in cards)
        self._emit(ev.Discarded(seat, held, exchange, tuple(card for card in held if card in self.state.face_up)))
        self.deck.muck += held

    def _discard(self, step: Discard) -> _Asking:
        for seat in self.state.live:
            action = yield seat, choices.exactly("discard", self._hole(seat), step.count)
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
                    self._emit(ev.Dealt(seat, self._take(seat, len(cards)), "exchange"))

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
            self._emit(ev.Dealt(seat, self._take(seat, 1), "bought"))

    def _sell_wilds(self, step: BuyWilds) -> _Asking:
        state, fee = self.state, step.fee * self.setup.stakes.bet
        for seat in state.live:
            wild = state.wilds(seat).cards
            offered = [card for card in (*self._hole(seat), *known(state.table)) if card in wild and not is_joker(card)]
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
        one_pot = [Pot(state.pot, tuple(contenders))]
        pots = one_pot if self.rules.guts else make_pots(state.put_in, state.dead, contenders)
        for award in settle.awards(state, pots, self.setup.mucks):
            self._emit(award)
