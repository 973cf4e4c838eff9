"""A quick look at how some cards would play out, for the search: the dealer runs the game with its betting left out.

Each seat is dealt from a pile of its own, so that a change to one hand leaves the others as they were.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from game.cards.card import Card, known
from game.hand import events as ev
from game.hand import order
from game.hand.dealer import Dealer
from game.hand.dealing import BrokenOff
from game.hand.setup import Seat, Setup, standard
from game.hand.stakes import MAX_CHIPS, Stakes
from game.learn.lesson import choices
from game.learn.lesson.hands import LessonHand, Ranker
from game.rules.model import Rules
from game.rules.steps import Betting, Step, Turn, cards_gained
from game.rules.wilds import UpCards

_EVENT = 2  # what an event costs, in the ranker's unit
_Moment = tuple[list[tuple[Card, ...]], tuple[Card | None, ...], UpCards]  # holes, table and up cards


def moves_cards(step: Step) -> bool:
    return isinstance(step, Turn) or cards_gained(step) is not None


@lru_cache(maxsize=8)
def _cards_only(rules: Rules, seats: int, size: int) -> tuple[Rules, Setup]:
    """With one betting round at the end, where the trial stops short of the showdown."""
    bare = replace(rules, steps=(*filter(moves_cards, rules.steps), Betting()), showing_opens=False, open_with=None)
    return bare, standard(bare, [MAX_CHIPS] * seats, Stakes(), "", deck=rules.deck[:size])


class _PileDealer(Dealer):
    """It puts a seat's own next cards in the place of those that come off the deck, and stops at a redeal."""

    def __init__(self, rules: Rules, seats: int, cards: Sequence[Card]) -> None:
        self.cards, self.void = cards, False
        self.dealt: dict[int, Seat | None] = {}  # who got each slot of `cards`, in order
        self.moments: list[_Moment] = []
        self._piles: dict[Seat | None, list[int]] = {
            seat: list(range(rules.table + seat, len(cards), seats)) for seat in range(seats)
        }
        self._piles[None] = list(range(rules.table))
        super().__init__(*_cards_only(rules, seats, len(cards)))

    def _take(self, seat: Seat | None, count: int) -> tuple[Card, ...]:
        """Once every pile is empty the deck's own cards are right, since they are from the muck."""
        cards = list(super()._take(seat, count))
        for i in range(len(cards)):
            if pile := self._piles[seat] or max(self._piles.values(), key=len):
                self.dealt[slot := pile.pop(0)] = seat
                cards[i] = self.cards[slot]
        return tuple(cards)

    def _emit(self, event: ev.Event) -> None:
        if isinstance(event, ev.StepBegan | ev.Cleared):
            state = self.state
            self.moments.append(([tuple(known(hole)) for hole in state.holes], tuple(state.table), state.up))
            if isinstance(event, ev.Cleared):
                self.void = True
                raise BrokenOff
        super()._emit(event)


class Trial:
    """The learner has the last seat. Nobody folds. In a `hasty` trial all take the first choice, and rank no hand."""

    def __init__(self, ranker: Ranker, seats: int, cards: Sequence[Card], *, hasty: bool = False) -> None:
        self.hasty = hasty
        self.ranker, self.rules, self.seats, self.cards, self.learner = ranker, ranker.rules, seats, cards, seats - 1
        self._hands: dict[tuple[int, Seat], LessonHand] = {}
        dealer = _PileDealer(self.rules, seats, cards)
        while (seat := dealer.actor) is not None and dealer.legal.decision != "bet":
            hand = LessonHand.of(ranker, dealer.state, seat)
            action = dealer.legal.choices[0] if hasty else choices.action(replace(hand, step=None), dealer.legal)
            assert action
            dealer.act(action)
        ranker.spent += _EVENT * len(dealer.state.events) + 4 * len(dealer.actions) * self.rules.most_hole
        self.void, self.dealt, self.events = dealer.void, dealer.dealt, dealer.state.events
        self._moments = dealer.moments

    @property
    def deck(self) -> list[Card]:
        """The order in which the real dealer gives the same cards."""
        return [self.cards[slot] for slot in (*self.dealt, *(s for s in range(len(self.cards)) if s not in self.dealt))]

    @property
    def steps_played(self) -> int:
        """Of those that move cards."""
        return len(self._moments) - 1

    def before(self, step: int, seat: Seat | None = None) -> LessonHand:
        """A seat's cards, or the learner's, as one of the game's steps begins."""
        return self._hand(sum(map(moves_cards, self.rules.steps[:step])), self.learner if seat is None else seat)

    def _hand(self, moment: int, seat: Seat) -> LessonHand:
        key = min(moment, self.steps_played), seat
        if key not in self._hands:
            holes, table, up = self._moments[key[0]]
            self._hands[key] = LessonHand(self.ranker, holes[seat], table, up, rival=seat != self.learner)
        return self._hands[key]

    @cached_property
    def course(self) -> list[LessonHand]:
        """The learner's cards after each step that moves any."""
        return [self._hand(moment, self.learner) for moment in range(1, len(self._moments))]

    def at(self, kind: type[Step]) -> list[tuple[LessonHand, LessonHand]]:
        """The learner's cards before and after each step of a kind."""
        return [
            (self.before(i), self.before(i + 1)) for i, step in enumerate(self.rules.steps) if isinstance(step, kind)
        ]

    @property
    def last(self) -> LessonHand:
        """The learner's final cards, before any pick."""
        return self.course[-1]

    def _picked(self, seat: Seat) -> LessonHand:
        hand = self._hand(self.steps_played, seat)
        return replace(hand, line=choices.pick(hand)) if self.rules.picks else hand

    @cached_property
    def played(self) -> LessonHand:
        """The learner's cards at the showdown."""
        return self._picked(self.learner)

    @cached_property
    def rivals(self) -> list[LessonHand]:
        return [self._picked(seat) for seat in range(self.learner)]

    @cached_property
    def fired(self) -> list[ev.Triggered]:
        return [event for event in self.events if isinstance(event, ev.Triggered)]

    @property
    def extras(self) -> list[Card | None]:
        """The cards that triggers bring the learner."""
        dealt = (event for event in self.events if isinstance(event, ev.Dealt) and event.why == "extra")
        return [card for event in dealt if event.seat == self.learner for card in event.cards]

    @cached_property
    def openers(self) -> list[Seat]:
        """Who shows the best hand at each betting round with a card up."""
        found = []
        for i in (i for i, step in enumerate(self.rules.steps) if isinstance(step, Betting)):
            if (hand := self.before(i)).up.now:
                wild = replace(hand, hole=()).wilds.cards
                showing = [self.before(i, seat).showing for seat in range(self.seats)]
                keys = [order.hand_showing(self.rules, cards, wild).key for cards in showing]
                found.append(keys.index(max(keys)))
                self.ranker.spent += 5 * self.seats
        return found
