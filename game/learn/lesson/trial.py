"""A quick look at how a deck would play out, for the search: the dealer runs the game with its betting left out."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from game.cards.card import Card, known
from game.hand import events as ev
from game.hand.actions import Action
from game.hand.dealer import Dealer
from game.hand.setup import Seat, standard
from game.hand.stakes import MAX_CHIPS, Stakes
from game.learn.lesson import hands as choose
from game.learn.lesson.hands import LessonHand
from game.rules.model import Betting, Effect, Rules, Step, Turn
from game.rules.plan import Firing, deal_plan, set_off, shown_after
from game.rules.wilds import Wilds, wilds_now


@lru_cache(maxsize=8)
def _without_bets(rules: Rules) -> Rules:
    """With no redeal, and one betting round at the end, where the trial stops short of the showdown."""
    steps = (*(step for step in rules.steps if not isinstance(step, Betting)), Betting())
    return replace(rules, steps=steps, triggers=tuple(t for t in rules.triggers if t.effect is Effect.EXTRA_CARD))


class Trial:
    """The learner has the last seat. The others never fold, exchange or buy a card."""

    def __init__(self, rules: Rules, seats: int, deck: Sequence[Card]) -> None:
        self.rules, self.seats, self.deck, self._seat = rules, seats, deck, seats - 1
        plan = deal_plan(rules, seats)
        self.table_slots = plan.places(None)
        self.table, self.dealt = plan.dealt(deck, None), plan.dealt(deck, self._seat)

    @cached_property
    def wilds(self) -> list[Wilds]:
        """After each step that turns cards."""
        turns = (i for i, step in enumerate(self.rules.steps) if isinstance(step, Turn))
        return [wilds_now(self.rules, shown_after(self.rules, i, self.table), self.dealt) for i in turns]

    @cached_property
    def set_off(self) -> list[Firing]:
        return list(set_off(self.rules, self.table))

    def fires(self, effect: Effect) -> int:
        """How often, up to any redeal."""
        stop = next((each.step for each in self.set_off if each.trigger.effect is Effect.REDEAL), len(self.rules.steps))
        return sum(t.effect is effect and (i < stop or effect is Effect.REDEAL) for i, t, _, _ in self.set_off)

    @cached_property
    def _dealer(self) -> Dealer:
        dealer = Dealer(
            _without_bets(self.rules),
            standard(_without_bets(self.rules), [MAX_CHIPS] * self.seats, Stakes(), "", deck=self.deck),
        )
        while dealer.actor is not None and (action := self._choice(dealer, dealer.actor)):
            dealer.act(action)
        return dealer

    def _choice(self, dealer: Dealer, seat: Seat) -> Action | None:
        return choose.action(LessonHand.of(dealer.state, seat), dealer.legal, draws=seat == self._seat)

    @cached_property
    def _hands(self) -> list[LessonHand]:
        """The learner's, as each step begins."""
        return [
            LessonHand.of(past, self._seat) for past, e in self._dealer.state.replay() if isinstance(e, ev.StepBegan)
        ]

    def at(self, kind: type[Step]) -> list[tuple[LessonHand, LessonHand]]:
        """The learner's cards before and after each step of a kind."""
        steps = self._dealer.rules.steps
        return [(self._hands[i], self._hands[i + 1]) for i, step in enumerate(steps) if isinstance(step, kind)]

    def received(self, why: str | None = None) -> list[Card]:
        """The cards that the learner is dealt, or those dealt for one reason."""
        dealt = (each for each in self._dealer.state.events if isinstance(each, ev.Dealt) and each.seat == self._seat)
        return [card for each in dealt if why in (None, each.why) for card in known(each.cards)]

    @cached_property
    def last(self) -> LessonHand:
        return LessonHand.of(self._dealer.state, self._seat)

    @cached_property
    def rivals(self) -> list[LessonHand]:
        return [LessonHand.of(self._dealer.state, seat) for seat in range(self._seat)]
