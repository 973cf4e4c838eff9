"""The present deal as everyone saw it: the cards in sight at each betting round, and each turn in it.

The one thing private is what its viewer knows of passed cards.
"""

from typing import NamedTuple, assert_never

from game.cards.card import Card, known
from game.hand import events as ev
from game.hand.actions import BRING_IN, Action
from game.hand.betting import BettingState
from game.hand.setup import Seat
from game.hand.state import HandState
from game.rules.model import Rules
from game.rules.wilds import NONE_UP, UpCards


class Change(NamedTuple):
    """What was seen to happen to a seat's hidden cards."""

    table: tuple[Card | None, ...]
    seen: frozenset[Card]  # by everyone, by then
    taken: int = 0
    step: int | None = None  # at which it chose cards
    dropped: int = 0
    lost: tuple[Card, ...] = ()  # those of the dropped that it passed to the viewer
    received: tuple[Card, ...] = ()  # from the viewer, besides those taken
    shown: tuple[Card, ...] = ()
    face_up: tuple[Card, ...] = ()  # its own, before it showed
    up: UpCards = NONE_UP


class Hole(NamedTuple):
    """A seat's cards, as far as everyone can see them."""

    changes: tuple[Change, ...]
    face_up: tuple[Card, ...]
    line: int | None


class PublicCards(NamedTuple):
    rules: Rules
    step: int
    table: tuple[Card | None, ...]
    seen: frozenset[Card]
    holes: tuple[Hole | None, ...]  # by seat; None once folded
    up: UpCards = NONE_UP


class BettingTurn(NamedTuple):
    state: BettingState
    action: Action
    put_in: tuple[int, ...]  # before this round
    needs_openers: bool = False


def with_option(state: BettingState) -> BettingState:
    """A turn to bring it in, as one at which that is posted already, and the seat may check or raise."""
    return state.after(BRING_IN)._replace(actor=state.actor, acted_at=state.acted_at) if state.must_bring_in else state


class History:
    """`cards` is as the present betting round began, or outside one as they lie now."""

    def __init__(self, state: HandState) -> None:
        self.entries: list[PublicCards | BettingTurn] = []
        self._changes: dict[Seat, list[Change]] = {}
        self._hidden: dict[Seat, int] = {}
        self._seen = set(state.terms.gone)
        self._lines: dict[Seat, int] = {}
        self._opened = False
        self._holders: dict[Card, set[Seat]] = {}  # who may have each card that the viewer passed
        for past, event in state.replay():
            self._note(past, event)
        if state.betting and not self._opened:
            self.entries.append(self._cards(state))
        opened = (entry for entry in reversed(self.entries) if isinstance(entry, PublicCards))
        self.cards = next(opened) if state.betting else self._cards(state)

    def passed_by(self, seat: Seat) -> list[Card]:
        """The cards that the viewer passed, and that can't have come to this seat."""
        return [card for card, holders in self._holders.items() if seat not in holders]

    def _cards(self, state: HandState) -> PublicCards:
        holes = []
        for seat, cards in enumerate(state.holes):
            if seat in self._hidden:  # sampled only now, so that no holding has a card that has been turned since
                self._changes[seat] = [self._change(state)._replace(taken=self._hidden.pop(seat))]
            face_up = tuple(sorted(state.face_up.intersection(known(cards))))
            hole = Hole(tuple(self._changes.get(seat, ())), face_up, self._lines.get(seat))
            holes.append(hole if seat in state.live else None)
        return PublicCards(state.rules, state.step, tuple(state.table), frozenset(self._seen), tuple(holes), state.up)

    def _change(self, state: HandState) -> Change:
        return Change(tuple(state.table), frozenset(self._seen))

    def _choice(self, state: HandState) -> Change:
        return self._change(state)._replace(step=state.step, up=state.up)

    def _note_passes(self, past: HandState, passes: tuple[ev.Pass, ...]) -> None:
        left = {giver: receiver for giver, receiver, _ in passes}
        for holders in self._holders.values():
            holders.update([left[seat] for seat in holders if seat in left and past.seat not in (seat, left[seat])])
        for i, (seat, receiver, cards) in enumerate(passes):
            giver, _, coming = passes[i - 1]
            lost = tuple(known(cards)) if receiver == past.seat else ()
            received = tuple(known(coming)) if giver == past.seat else ()
            self._holders |= {card: {seat} for card in received} | {card: {receiver} for card in lost}
            taken = len(coming) - len(received)
            self._changes[seat].append(
                self._choice(past)._replace(dropped=len(cards), taken=taken, lost=lost, received=received)
            )

    def _note(self, past: HandState, event: ev.Event) -> None:
        match event:
            case ev.Wagered():
                if past.betting:
                    self.entries += [] if self._opened else [self._cards(past)]
                    turn = BettingTurn(with_option(past.betting), event.action, tuple(past.put_in), past.needs_openers)
                    self.entries += [] if event.verb == "bring-in" else [turn]  # nearly any hand only posts it
                    self._opened = True
            case ev.Gathered():
                self._opened = False
            case ev.Dealt(seat, cards, _, face_up):
                self._seen.update(known(cards[len(cards) - face_up :]))
                if seat not in self._changes:
                    self._hidden[seat] = self._hidden.get(seat, 0) + len(cards) - face_up
                elif len(cards) > face_up:
                    self._changes[seat].append(self._change(past)._replace(taken=len(cards) - face_up))
            case ev.Discarded(seat, cards, _, exposed):
                self._cards(past)
                self._changes[seat].append(self._choice(past)._replace(dropped=len(cards) - len(exposed)))
            case ev.Given(passes):
                self._cards(past)
                self._note_passes(past, passes)
            case ev.Revealed(revealed):
                self._cards(past)
                self._seen.update(card for _, shown in revealed for card in shown)
                for seat, shown in revealed:
                    own = tuple(sorted(past.showing(seat)))
                    self._changes[seat] += [self._choice(past)._replace(shown=shown, face_up=own)] * bool(shown)
            case ev.Turned(_, cards):
                self._seen.update(known(cards))
            case ev.Shared(card):
                self._seen.update(known([card]))
            case ev.Reshuffled():
                self._seen &= {*past.face_up, *past.table, *past.terms.gone}
                self._holders = {}
            case ev.Cleared():
                self.entries, self._changes, self._hidden, self._seen = [], {}, {}, set()
                self._holders, self._lines = {}, {}
            case ev.PicksShown(lines):
                self._lines = dict(lines)
            case ev.Paid() | ev.Returned() | ev.Laid() | ev.StepBegan() | ev.Triggered() | ev.Passed() | ev.Picked():
                pass
            case ev.WildsNamed() | ev.Shown() | ev.Mucked() | ev.Awarded() | ev.Ended():
                pass
            case ev.SetAside() | ev.Declared() | ev.DeclarationsShown():
                pass
            case _:
                assert_never(event)
