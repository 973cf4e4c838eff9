"""Taking our dealer through a PHH hand's actions, and finding where the file leaves off."""

from collections import Counter

from game.cards.card import known
from game.errors import WidowError
from game.hand import events as ev
from game.hand.actions import Action
from game.hand.dealer import Dealer
from game.hand.setup import Seat
from game.store.phh.cards import Cards
from game.store.phh.fields import BETS, Notation

_Counts = Counter[Seat | None]  # cards dealt to each seat after the first deal, and under None those turned


def _dealt(event: ev.Event) -> _Counts:
    if isinstance(event, ev.Dealt) and event.why != "hole":
        return Counter({event.seat: len(event.cards)})
    if isinstance(event, ev.Turned):
        return Counter({None: len(event.cards)})
    return Counter({None: 1} if isinstance(event, ev.Shared) else {})


class Follower:
    """Our dealer deals as soon as it can, so it is always level with the file or ahead of it."""

    def __init__(self, dealer: Dealer, cards: Cards, scale: int) -> None:
        self._dealer, self._cards, self._scale = dealer, cards, scale
        self._ours: _Counts = Counter()
        self._theirs: _Counts = Counter()
        self._counted = 0  # events
        self._first = [dealer.rules.first_deal.cards] * len(dealer.setup.stacks)  # that the file may still deal
        self._opened = False
        self._mucked: set[Seat] = set()

    def follow(self, notation: Notation) -> None:
        for event in self._dealer.state.events[self._counted :]:
            if isinstance(event, ev.Dealt | ev.Turned | ev.Shared):
                self._ours.update(_dealt(event))
            self._counted += 1
        try:
            self._make(notation)
        except WidowError as error:
            scaled = self._scale > 1 and notation.verb == "cbr"
            note = f" (Amounts here are the file's times {self._scale:,}.)" * scaled
            raise WidowError(f"{notation.where}: {error}{note}") from None

    def stop(self) -> int | None:
        """Where our dealer has gone on with cards that the file does not give, the number of events to keep."""
        state, unknown = self._dealer.state, self._dealer.setup.unknown
        contested = [seats for award in state.awards if len(seats := set(award.seats) - self._mucked) > 1]
        blind = any(not seats & state.shown.keys() for seats in contested)
        blind |= bool(state.shown and set(state.table) & set(unknown))
        began, drawn, left = 0, False, self._theirs.copy()
        for index, event in enumerate(state.events):
            if isinstance(event, ev.StepBegan):
                began = index
                if drawn:
                    return began
            elif isinstance(event, ev.Dealt | ev.Turned | ev.Shared):
                left.subtract(_dealt(event))
                if any(count < 0 for seat, count in left.items() if seat not in self._mucked):
                    # The players' discards belong to the step of a draw, so that one is kept.
                    drawn = isinstance(event, ev.Dealt) and event.why == "exchange"
                    if not drawn:
                        return began
        return began if blind else None

    def _make(self, notation: Notation) -> None:
        dealer, seat = self._dealer, notation.seat
        if notation.verb == "dh":
            first = min(self._first[seat], len(notation.cards))
            self._first[seat] -= first
            self._deal(seat, len(notation.cards) - first)
        elif notation.verb == "db":
            self._deal(None, len(notation.cards))
        elif notation.verb == "muck":
            if dealer.actor is not None and seat in dealer.state.live:
                raise WidowError(f"The hand is not over: p{dealer.actor + 1} is still to act.")
            self._mucked.add(seat)
        elif notation.verb == "sd":
            self._first[seat] = 0
            self._take_turn(seat, "exchange")
            dealer.act(Action("exchange", cards=tuple(self._cards.discarded(notation))))
        elif notation.verb in BETS:
            self._bet(notation)

    def _deal(self, seat: Seat | None, count: int) -> None:
        dealer = self._dealer
        self._theirs[seat] += count
        if self._theirs[seat] <= self._ours[seat]:
            return
        all_out = dealer.rules.showing_opens and not dealer.state.cards_to_come
        if all_out and (seat is None) != bool(known(dealer.state.table)):
            raise WidowError("The last card is shared when, and only when, the deck and the muck can't go round.")
        if dealer.actor is None:
            raise WidowError("The hand is over.")
        raise WidowError(f"Cards come too soon: p{dealer.actor + 1} is still to act.")

    def _bet(self, notation: Notation) -> None:
        dealer = self._dealer
        if self._posted_unasked(notation):
            return
        if notation.verb == "cc" and dealer.legal.decision != "bet" and self._faces_only_all_ins(notation.seat):
            return  # some writers record a check that our dealer does not ask for
        if dealer.actor is not None and dealer.legal.decision == "bet" and self._ours != self._theirs:
            raise WidowError("The next cards are not dealt yet.")
        self._take_turn(notation.seat, "bet")
        words = {"pb": "bring-in", "f": "fold", "cc": "call" if dealer.legal.call else "check"}
        dealer.act(words.get(notation.verb) or f"raise {int(notation.to * self._scale)}")

    def _posted_unasked(self, notation: Notation) -> bool:
        """Whether it is the bring-in of a stack too short for any choice."""
        first, self._opened = not self._opened, True
        if not first or notation.verb not in ("pb", "cbr") or not self._dealer.setup.stakes.bring_in:
            return False
        events = self._dealer.state.events
        return any(isinstance(each, ev.Wagered) and each.seat == notation.seat for each in events)

    def _take_turn(self, seat: Seat, decision: str) -> None:
        actor = self._dealer.actor
        if actor is None:
            raise WidowError("The betting is over.")
        if decision != self._dealer.legal.decision:
            raise WidowError(f"It is p{actor + 1}'s turn to {'draw' if decision == 'bet' else 'bet'}.")
        if seat != actor:
            raise WidowError(f"It is p{actor + 1}'s turn.")

    def _faces_only_all_ins(self, seat: Seat) -> bool:
        state = self._dealer.state
        paid = [0] * len(state.stacks)
        for event in state.events:
            if isinstance(event, ev.Paid | ev.Wagered):
                paid[event.seat] += event.chips
        live = {*state.live, *(each for award in state.awards for each in award.seats)}
        return seat in live and len(live) > 1 and all(paid[each] >= state.terms.stacks[each] for each in live - {seat})
