"""A finished hand with every card face up: each player's share from step to step, and one player's decisions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, assert_never

import numpy as np

from game.ai.mind import Mind
from game.cards.card import Card, known
from game.cards.plain import HandValue
from game.hand import events as ev
from game.hand import judge, narrate
from game.hand.dealer import Dealer
from game.hand.setup import Seat, Setup
from game.hand.state import HandState
from game.hand.verdicts import Verdict, verdict
from game.learn.coach import words
from game.learn.leaks import pricing
from game.odds.shares import shares
from game.odds.situation import Situation
from game.rules.model import Rules
from game.rules.steps import Betting, Buy, BuyWilds, Deal, Declare, Discard, Exchange, Give, InOrOut, Pick, Show, Turn
from game.rules.wilds import UpCards, wilds_now
from game.text.figures import ordinal

SAMPLES = 6_000
_DEEDS = (ev.Wagered, ev.Discarded, ev.Passed, ev.Picked, ev.WildsNamed, ev.SetAside, ev.DeclarationsShown)
Grade = Literal["same", "close", "worse"]


@dataclass(frozen=True, slots=True)
class Stop:
    """The cards at one step, before its betting."""

    label: str
    state: HandState  # of every card that anybody recorded
    holes: tuple[ev.Cards, ...]  # those of folded players too
    void: bool = False  # a card has just ended this deal

    def _up(self, seat: Seat) -> UpCards:
        """A folded player's cards count as they lay."""
        up = self.state.up
        return up._replace(now=up.now.union(card for card in up.order if card in self.holes[seat]))

    def wild(self, seat: Seat) -> frozenset[Card]:
        if seat in self.state.live:
            return self.state.wild_cards(seat)
        return wilds_now(self.state.rules, self.state.table, self.holes[seat], up=self._up(seat)).cards

    def hands(self, seat: Seat) -> list[HandValue]:
        """For each part of the pot that it qualifies for. For a folded player, what their cards would have made."""
        state, hole = self.state, known(self.holes[seat])
        if not hole or len(hole) < len(self.holes[seat]):
            return []
        wild, line = self.wild(seat), state.picks.get(seat)
        hands = judge.best_hands(state.rules, hole, state.table, wild, line, self._up(seat))
        return [made for made in hands.values() if made.cards]


@dataclass(frozen=True, slots=True)
class Decision:
    """Judged on the seat's view at the time, never on the cards that the review shows."""

    stop: int
    when: str  # the stop's label, or that of its own step where it moves cards
    turn: int  # its place among the hand's actions
    played: str
    advised: str
    grade: Grade
    cost: float  # the chips that it gives up
    verdict: str
    reason: str


class Review:
    """The stops are ready at once. `work` fills in `shares` and `decisions`, and may run on any thread."""

    def __init__(
        self, rules: Rules, setup: Setup, actions: Sequence[str], seat: Seat | None, mind: Mind | None = None
    ) -> None:
        """`mind` is what the coach knew of the rivals when the hand was played."""
        self.rules, self.seat, self.names = rules, seat, setup.names
        dealer, rivals = Dealer(rules, setup, actions), mind.rivals if mind else None
        turns = () if seat is None else pricing.turns(rules, setup, actions, seat)
        self._judged = iter(()) if seat is None else pricing.priced(rules, setup, actions, seat, rivals)
        self._absent = [card for card in rules.deck if card not in setup.deck]
        self.stops = list(_stops(rules, setup, dealer.seen_by(None).events))
        self.stop_of = {  # by turn
            turn: max(i for i, each in enumerate(self.stops) if len(each.state.events) <= len(view.state.events))
            for turn, view, _ in turns
        }
        self.shares: list[tuple[float, ...]] = []  # by stop, then by seat: of the main pot, if nobody else folds
        self.decisions: list[Decision] = []

    def work(self) -> Iterator[float]:
        """Yields how much is done, from 0 to 1, after each piece."""
        pieces = len(self.stops) + len(self.stop_of)
        for stop in self.stops[len(self.shares) :]:
            self.shares.append(self._shares(stop))
            yield len(self.shares) / pieces
        while self.judge_next():
            yield (len(self.shares) + len(self.decisions)) / pieces

    def judge_next(self) -> bool:
        """Adds to `decisions`, and says whether one was left."""
        if judged := next(self._judged, None):
            stop = self.stop_of[judged.price.turn]
            self.decisions.append(_decision(judged, stop, self.stops[stop].label))
        return judged is not None

    @property
    def done(self) -> bool:
        return len(self.shares) == len(self.stops) and len(self.decisions) == len(self.stop_of)

    def verdicts(self, at: int) -> list[Verdict]:
        """At the end, or after a deal of guts."""
        state = self.stops[at].state
        return [verdict(state, award, self.seat) for award in state.awards]

    @property
    def summary(self) -> str:
        count, worse = len(self.decisions), sum(each.grade == "worse" for each in self.decisions)
        if not count:
            return "You had no decision to make." if self.seat is not None else "You were not in this hand."
        if count == 1:
            return "The coach would have played differently." if worse else "The coach is content with your decision."
        if not worse:
            return f"The coach is content with {'both' if count == 2 else f'all {count}'} of your decisions."
        return f"The coach is content with {count - worse or 'none'} of your {count} decisions."

    def happenings(self, at: int) -> list[str]:
        """What the players did between this stop and the next."""
        state = self.stops[at].state
        events = self.stops[min(at + 1, len(self.stops) - 1)].state.events[len(state.events) :]
        return [narrate.log_line(each, state, self.seat) for each in events if isinstance(each, _DEEDS)]

    def _shares(self, stop: Stop) -> tuple[float, ...]:
        state = stop.state
        if main := [award for award in state.awards if award.pot == 0]:
            live = [sum((seat in each.winners) / len(each.winners) for each in main) / len(main) for seat in state.live]
        elif stop.void or len(state.live) < 2:
            live = [1 / len(state.live) for _ in state.live]
        else:
            situation = Situation.of(state, self._absent * (not state.deal))
            live = list(shares(situation, SAMPLES, np.random.default_rng(0)))
        by_seat = dict(zip(state.live, live, strict=True))
        return tuple(float(by_seat.get(seat, 0)) for seat in range(len(self.names)))


def _stops(rules: Rules, setup: Setup, events: Sequence[ev.Event]) -> Iterator[Stop]:
    """One after the deal, one after each step that moved a card or deal that was won, and one at the end."""
    state = HandState.opening(rules, setup, None)
    holes: list[ev.Cards] = [()] * len(setup.stacks)
    moved = False
    for event in events:
        if state.awards and isinstance(event, ev.Cleared):
            yield Stop(f"Result {state.deal + 1}", state.copy(), tuple(holes))
        elif moved and isinstance(event, ev.StepBegan | ev.Cleared):
            yield Stop(_label(state), state.copy(), tuple(holes), void=isinstance(event, ev.Cleared))
            moved = False
        state.apply(event)
        moved |= isinstance(event, ev.Dealt | ev.Turned | ev.Shared | ev.Given | ev.Revealed)
        moved |= isinstance(event, ev.Discarded) and bool(event.cards)
        holes = [
            tuple(hole) if seat in state.live or isinstance(event, ev.Cleared) else holes[seat]
            for seat, hole in enumerate(state.holes)
        ]
    yield Stop("End", state, tuple(holes))


def _label(state: HandState) -> str:
    match step := state.rules.steps[state.step]:
        case Deal() if state.step:
            dealt = sum(each.cards for each in state.rules.steps[: state.step + 1] if isinstance(each, Deal))
            return f"{ordinal(dealt)} card"
        case Deal():
            return f"Deal {state.deal + 1}" if state.rules.guts else "Redeal" if state.deal else "Deal"
        case Show() | Give():
            return narrate.step_name(state.rules, step)
        case Turn(positions):
            labels = [state.rules.picture.labels[position] for position in positions]
            if len(labels) == 1:
                return f"Card {labels[0]}" if labels[0].isdigit() else labels[0]
            run = len(labels) > 2 and positions == tuple(range(positions[0], positions[-1] + 1))
            named = f"{labels[0]}–{labels[-1]}" if run else ", ".join(labels)
            return f"Cards {named}" if labels[0].isdigit() else named
        case Discard():
            return "Discard"
        case Exchange():
            draws = [i for i, each in enumerate(state.rules.steps) if isinstance(each, Exchange)]
            return f"{ordinal(draws.index(state.step) + 1)} draw" if len(draws) > 1 else "Draw"
        case Buy() | Betting() | BuyWilds() | Pick() | Declare() | InOrOut():
            return "Draw"
        case _:
            assert_never(step)


def whole_chips(cost: float) -> int:
    """Of a mistake, as it is told."""
    return max(2, round(cost))


def _decision(judged: pricing.Judged, stop: int, when: str) -> Decision:
    view, action, advice, chips, price = judged
    grade: Grade
    if judged.same:
        grade, verdict = "same", ""
    elif price.leak is None:
        grade, verdict = "close", "Your play is about as good."
    else:
        grade, verdict = "worse", f"Your play costs about {whole_chips(chips):,} chips on average."
    played, advised = words.action_name(view, action), words.action_name(view, advice.best.action)
    if isinstance(view.state.rules.steps[view.state.step], Exchange | Discard | Give | Show):
        when = _label(view.state)
    return Decision(stop, when, price.turn, played, advised, grade, chips, verdict, words.reason(view, advice))
