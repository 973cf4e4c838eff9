"""What an opponent, the coach or a program is given: one seat's knowledge at one moment."""

from dataclasses import dataclass, field

from game.cards.card import write
from game.hand.actions import Legal
from game.hand.setup import Seat
from game.hand.state import HandState
from game.rules.plan import faces
from game.rules.steps import Show


@dataclass(frozen=True, slots=True)
class View:
    """A snapshot: it stays as it is while the hand goes on. Everything but `state` is public."""

    seat: Seat
    hole: str  # empty once folded
    table: str  # by position, with "??" for a card still face down
    gone: str  # cards known to be out of play
    pot: int
    legal: Legal  # allows nothing unless it is this seat's turn
    live: tuple[Seat, ...]
    showing: tuple[str, ...]  # each seat's face-up cards
    state: HandState = field(repr=False, hash=False)

    @classmethod
    def of(cls, state: HandState, seat: Seat, legal: Legal) -> "View":
        held = state.holes[seat]
        if any(isinstance(step, Show) for step in state.rules.steps):  # as `showdown` and `odds` read it
            hidden = [card for card in held if card not in state.face_up]
            extra = [*faces(state.rules, len(held), before=state.next_step(seat)), True].index(True)
            held = [*hidden[:extra], *state.showing(seat), *hidden[extra:]]
        hole, table, gone = write(held), write(state.table), write(state.gone)
        showing = tuple(write(state.showing(each)) if state.face_up else "" for each in range(len(state.holes)))
        return cls(seat, hole, table, gone, state.pot, legal, tuple(state.live), showing, state.copy())
