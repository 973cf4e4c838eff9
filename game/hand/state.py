"""A hand as one seat knows it. It is built from that seat's events alone, so it can hold nothing hidden."""

from copy import copy
from dataclasses import dataclass, field
from typing import Self

from game.cards.card import Card, known
from game.hand import events as ev
from game.hand.setup import ONLOOKER, Seat, Setup
from game.hand.stakes import Stakes
from game.rules.model import Rules
from game.rules.wilds import Wilds, wilds_now


@dataclass(slots=True)
class HandState:
    rules: Rules
    stakes: Stakes
    names: tuple[str, ...]
    seat: Seat | None  # None sees every card
    opening_stacks: tuple[int, ...]
    stacks: list[int]
    bets: list[int]  # this round
    put_in: list[int]  # gathered bets, antes and levies: what side pots are made from
    live: list[Seat]
    holes: list[list[Card | None]]  # empty once folded
    table: list[Card | None]  # None until turned
    gone_before: tuple[Card, ...] = ()  # out of a running deck
    dead: int = 0  # fees
    paid_out: int = 0
    step: int = -1
    deal: int = 0  # counts redeals
    laid: ev.Cards = ()  # the table cards under their backs, known only to a state of every card
    face_up: set[Card] = field(default_factory=set)
    mucked: list[Card] = field(default_factory=list)  # seen to go, and not shuffled back
    picks: dict[Seat, int | None] = field(default_factory=dict)
    named: dict[Seat, ev.Cards] = field(default_factory=dict)  # the wilds paid for
    shown: dict[Seat, ev.Shown] = field(default_factory=dict)
    awards: list[ev.Awarded] = field(default_factory=list)
    over: bool = False
    events: list[ev.Event] = field(default_factory=list)

    @classmethod
    def opening(cls, rules: Rules, setup: Setup, seat: Seat | None) -> Self:
        count = len(setup.stacks)
        return cls(
            rules,
            setup.stakes,
            setup.names,
            seat,
            opening_stacks=setup.stacks,
            stacks=list(setup.stacks),
            bets=[0] * count,
            put_in=[0] * count,
            live=list(range(count)),
            holes=[[] for _ in range(count)],
            table=[None] * rules.table,
            gone_before=setup.gone[seat] if setup.gone and seat is not None and seat != ONLOOKER else (),
        )

    def copy(self) -> Self:
        twin = copy(self)
        for name in _CHANGING:
            setattr(twin, name, getattr(self, name).copy())
        twin.holes = [hole.copy() for hole in self.holes]
        return twin

    @property
    def pot(self) -> int:
        """Every chip put in and not yet paid out, this round's bets included."""
        return sum(self.put_in) + sum(self.bets) + self.dead - self.paid_out

    @property
    def gone(self) -> list[Card]:
        return [*self.gone_before, *self.mucked]

    def wilds(self, seat: Seat | None) -> Wilds:
        """What the rules make wild for a seat, as far as can be seen, before any is paid for."""
        return wilds_now(self.rules, self.table, () if seat is None else self.holes[seat], self.step)

    def wild_cards(self, seat: Seat | None) -> frozenset[Card]:
        """The cards known to be wild for a seat, counting only those paid for once it has named them."""
        if seat is not None and seat in self.shown:
            return self.shown[seat].wild
        if seat is not None and seat in self.named:
            return frozenset(known(self.named[seat]))
        return self.wilds(seat).cards

    def apply(self, event: ev.Event) -> None:
        self.events.append(event)
        match event:
            case ev.Wagered(seat, verb, chips):
                self.stacks[seat] -= chips
                self.bets[seat] += chips
                if verb == "fold":
                    self._muck(seat)
            case ev.StepBegan(step):
                self.step = step
            case ev.Paid(seat, chips, kind):
                self.stacks[seat] -= chips
                if kind in ("ante", "levy"):
                    self.put_in[seat] += chips
                else:
                    self.dead += chips
            case ev.Returned(seat, chips, from_bet):
                self.stacks[seat] += chips
                (self.bets if from_bet else self.put_in)[seat] -= chips
            case ev.Gathered():
                self.put_in = [before + bet for before, bet in zip(self.put_in, self.bets, strict=True)]
                self.bets = [0] * len(self.bets)
            case ev.Awarded(shares=shares):
                self.awards.append(event)
                for seat, chips in shares:
                    self.stacks[seat] += chips
                    self.paid_out += chips
            case ev.Ended():
                self.over = True
            case _:
                self._apply_to_cards(event)

    def _apply_to_cards(self, event: ev.Event) -> None:
        match event:
            case ev.Dealt(seat, cards, _, face_up):
                self.holes[seat] += cards
                self.face_up.update(known(cards[len(cards) - face_up :]))
            case ev.Laid(cards):
                self.laid = cards
            case ev.Turned(positions, turned):
                for position, card in zip(positions, turned, strict=True):
                    self.table[position] = card
            case ev.Discarded(seat, cards):
                for discard in cards:
                    self.holes[seat].remove(discard)
                self.mucked += known(cards)
                self.face_up -= set(cards)
            case ev.Reshuffled():
                self.mucked = []
            case ev.Cleared():
                self.deal += 1
                self.step, self.laid, self.gone_before, self.mucked, self.face_up = -1, (), (), [], set()
                self.holes = [[] for _ in self.holes]
                self.table = [None] * len(self.table)
            case ev.WildsNamed(seat, cards):
                self.named[seat] = cards
            case ev.Picked(seat, line):
                self.picks[seat] = line
            case ev.PicksShown(lines):
                self.picks.update(lines)
            case ev.Shown(seat, shown):
                self.holes[seat] = list(shown)
                self.shown[seat] = event
            case ev.Mucked(seat):
                self._muck(seat)

    def _muck(self, seat: Seat) -> None:
        self.live.remove(seat)
        self.mucked += known(self.holes[seat])
        self.face_up -= set(self.holes[seat])
        self.holes[seat] = []


_CHANGING = (
    "stacks",
    "bets",
    "put_in",
    "live",
    "table",
    "face_up",
    "mucked",
    "picks",
    "named",
    "shown",
    "awards",
    "events",
)
