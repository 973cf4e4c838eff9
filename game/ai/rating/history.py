"""The present deal as everyone saw it: the cards in sight at each betting round, and each turn in it."""

from typing import NamedTuple, assert_never

from game.ai.rating.holdings import Change
from game.cards.card import Card, known
from game.hand import events as ev
from game.hand.actions import Action
from game.hand.betting import BettingState
from game.hand.setup import Seat
from game.hand.state import HandState
from game.rules.model import Exchange, Rules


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


class BettingTurn(NamedTuple):
    state: BettingState
    action: Action
    put_in: tuple[int, ...]  # before this round


class History:
    """`cards` is as the present betting round began, or outside one as they lie now."""

    def __init__(self, state: HandState) -> None:
        self.entries: list[PublicCards | BettingTurn] = []
        self._changes: dict[Seat, list[Change]] = {}
        self._hidden: dict[Seat, int] = {}
        self._seen = set(state.terms.gone)
        self._lines: dict[Seat, int] = {}
        self._opened = False
        for past, event in state.replay():
            self._note(past, event)
        if state.betting and not self._opened:
            self.entries.append(self._cards(state))
        opened = (entry for entry in reversed(self.entries) if isinstance(entry, PublicCards))
        self.cards = next(opened) if state.betting else self._cards(state)

    def _cards(self, state: HandState) -> PublicCards:
        holes = []
        for seat, cards in enumerate(state.holes):
            if seat in self._hidden:  # sampled only now, so that no holding has a card that has been turned since
                self._changes[seat] = [self._change(state)._replace(taken=self._hidden.pop(seat))]
            face_up = tuple(sorted(state.face_up.intersection(known(cards))))
            hole = Hole(tuple(self._changes.get(seat, ())), face_up, self._lines.get(seat))
            holes.append(hole if seat in state.live else None)
        return PublicCards(state.rules, state.step, tuple(state.table), frozenset(self._seen), tuple(holes))

    def _change(self, state: HandState) -> Change:
        return Change(tuple(state.table), frozenset(self._seen))

    def _note(self, past: HandState, event: ev.Event) -> None:
        match event:
            case ev.Wagered():
                if past.betting:
                    self.entries += [] if self._opened else [self._cards(past)]
                    self.entries.append(BettingTurn(past.betting, event.action, tuple(past.put_in)))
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
                dropped, step = len(cards) - len(exposed), past.rules.steps[past.step]
                self._changes[seat].append(
                    self._change(past)._replace(
                        dropped=dropped, exchange=past.step if isinstance(step, Exchange) else None
                    )
                )
            case ev.Turned(_, cards):
                self._seen.update(known(cards))
            case ev.Reshuffled():
                self._seen &= {*past.face_up, *past.table, *past.terms.gone}
            case ev.Cleared():
                self.entries, self._changes, self._hidden, self._seen = [], {}, {}, set()
            case ev.PicksShown(lines):
                self._lines = dict(lines)
            case ev.Paid() | ev.Returned() | ev.Laid() | ev.StepBegan() | ev.Triggered() | ev.Passed() | ev.Picked():
                pass
            case ev.WildsNamed() | ev.Shown() | ev.Mucked() | ev.Awarded() | ev.Ended():
                pass
            case _:
                assert_never(event)
