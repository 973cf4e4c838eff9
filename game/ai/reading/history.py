"""A hand retold for reading ranges: the cards in sight at each round, and the spot that each action was taken in."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from game.ai.reading.habits import Move, Spot, Stance
from game.cards.card import Card, known
from game.hand import events as ev
from game.hand.setup import Seat
from game.hand.state import HandState
from game.rules.model import Betting, Deal, Turn

CAP = 4  # wagers in a fixed-limit round


class Shape(NamedTuple):
    """A rival's hole, as far as it can be seen."""

    hidden: int
    face_up: tuple[Card, ...]


class Scene(NamedTuple):
    """The cards that one seat can see as a step begins."""

    hole: tuple[Card, ...]
    table: tuple[Card | None, ...]
    gone: tuple[Card, ...]
    shapes: tuple[Shape, ...]  # each different one among the rivals


class Draw(NamedTuple):
    seat: Seat
    part: float  # of their hole that they exchanged
    free: bool


@dataclass(slots=True)
class Street:
    scene: Scene
    shape_of: dict[Seat, int]  # indexes into the scene's shapes
    acts: list[Move | Draw] = field(default_factory=list)


class BettingHistory:
    """Everything here is about the present deal, except `moves`."""

    def __init__(self, state: HandState, seat: Seat) -> None:
        self.seat = seat
        self.moves: list[Move] = []
        self.chapters: list[Street] = []
        self.round = -1
        self.wagers = 0  # in this round, the big blind included
        self.leader: Seat | None = None  # who raised last in this round
        self.acted: dict[Seat, Stance] = {}  # in this round
        self._fixed = state.stakes.limit == "fixed"
        self.before: dict[Seat, Stance] = {}  # in the last round
        self.heat: Counter[Seat] = Counter()
        for past, event in state.replay():
            self._note(past, event)
        if contesting(state, seat) and not state.shown:
            cards = tuple(known(state.holes[seat])), tuple(state.table)
            if not self.chapters or self.chapters[-1].scene[:2] != cards:
                self._open_chapter(state)

    def spot(self, seat: Seat, rivals: float, owed: float, pot: float, *, raised: bool = False) -> Spot:
        """The spot that a seat is in, or with `raised` would be in after a raise."""
        stance = self.acted.get(seat, Stance.FRESH)
        if owed and self.leader is None and not raised:
            stance = Stance.FACING_BLIND
        before = self.before.get(seat, Stance.FRESH)
        heat, wagers = self.heat[seat], self.wagers + raised
        against = self.heat.total() - heat + raised
        return Spot(stance, before, self.round, rivals, owed, pot, heat, against, wagers)

    def capped(self, more: int = 0) -> bool:
        return self._fixed and self.wagers + more >= CAP

    def _note(self, past: HandState, event: ev.Event) -> None:
        match event:
            case ev.Wagered(verb="blind"):
                self.wagers = 1
            case ev.Wagered():
                self._wagered(past, event)
            case ev.StepBegan(step) if step < len(past.rules.steps):
                self.round += isinstance(past.rules.steps[step], Betting)
                if not isinstance(past.rules.steps[step], Deal | Turn) and self.seat in past.live:
                    self._open_chapter(past)
            case ev.Gathered():
                self.wagers, self.leader, self.before, self.acted = 0, None, self.acted, {}
            case ev.Discarded(seat, cards, True) if self.seat in past.live:
                free = not getattr(past.rules.steps[past.step], "fee", 0)
                self.chapters[-1].acts.append(Draw(seat, len(cards) / len(past.holes[seat]), free))
            case ev.Cleared():
                self.chapters, self.round, self.before, self.heat = [], -1, {}, Counter()

    def _open_chapter(self, past: HandState) -> None:
        rivals = {
            seat: Shape(past.holes[seat].count(None), tuple(known(past.holes[seat])))
            for seat in past.live
            if seat != self.seat
        }
        shapes = tuple(dict.fromkeys(rivals.values()))
        scene = Scene(tuple(known(past.holes[self.seat])), tuple(past.table), tuple(past.gone), shapes)
        if not self.chapters or self.chapters[-1].scene != scene:
            self.chapters.append(Street(scene, {}))
        self.chapters[-1].shape_of.update({seat: shapes.index(shape) for seat, shape in rivals.items()})

    def _wagered(self, past: HandState, event: ev.Wagered) -> None:
        seat, wager, pot = event.seat, max(past.bets), past.pot
        owed = min(wager - past.bets[seat], past.stacks[seat])
        raised = event.verb in ("bet", "raise")
        could_raise = raised or (
            not self.capped()
            and past.stacks[seat] > owed
            and any(past.stacks[other] for other in past.live if other != seat)
        )
        sized = raised and not self._fixed and event.to - wager > past.stakes.bet
        size = (event.to - wager) / max(pot + owed, past.stakes.bet) if raised and not self._fixed else 0.0
        verb = "raise" if raised else "fold" if event.verb == "fold" else "call"
        # The least bet allowed is never a big one, however small the pot.
        size = size if sized else min(size, 0.5)
        move = Move(seat, self.spot(seat, len(past.live) - 1, owed, pot), verb, could_raise, size)
        self.moves.append(move)
        if self.seat in past.live:
            self.chapters[-1].acts.append(move)
        self.acted[seat] = Stance.LED if raised else Stance.CALLED if owed else Stance.CHECKED
        if raised:
            self.wagers += 1
            self.leader = seat
            self.heat[seat] += 1


def contesting(state: HandState, seat: Seat) -> bool:
    """Whether the seat and a rival are both still in, with cards."""
    return seat in state.live and len(state.live) > 1 and all(state.holes[each] for each in state.live)
