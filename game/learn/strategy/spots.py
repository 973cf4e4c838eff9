"""A spot is a hand stopped at one decision. It is asked only where the coach's answer is clear."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.ai.advice import Advice, Option, advise
from game.ai.policies import novice
from game.ai.styles import Style
from game.hand.dealer import Dealer
from game.hand.setup import Setup
from game.hand.view import View
from game.learn.strategy.kinds import Kind, fits
from game.rules.model import Rules

CLEAR = 2.5  # ties: an action that gives up this many is a mistake
_SELDOM = 0.05  # an action that a good player takes oftener than this is no mistake
_PLAIN = 7.0  # ties: nobody needs to be asked about a bet with more than this in it
_PLAIN_CARDS, _PLAIN_CHOICE = 0.09, 0.3  # of the pot: the same for a choice of cards, and for any other
_LONG_SHOT, _SURE = 0.05, 0.9  # shares of the pot
_JUNK = 0.7  # of an even share: a start with less tempts nobody


@dataclass(frozen=True, slots=True)
class Spot:
    rules: Rules
    setup: Setup
    actions: tuple[str, ...]  # up to the decision

    def dealer(self) -> Dealer:
        return Dealer(self.rules, self.setup, self.actions)


@dataclass(frozen=True, slots=True)
class Question:
    spot: Spot
    kind: Kind
    view: View
    advice: Advice

    @classmethod
    def at(cls, spot: Spot, wanted: Sequence[Kind]) -> "Question | None":
        """None unless the decision is of a kind that is wanted."""
        dealer = spot.dealer()
        if dealer.actor is None:
            return None
        view = dealer.view(dealer.actor)
        return next((cls(spot, kind, view, advise(view)) for kind in wanted if fits(kind, view)), None)

    def side(self, option: Option) -> str:
        """The answer that an action gives. Where the question is whether to go on, a raise is a call."""
        action = option.action
        if self.view.legal.decision == "bet":
            going_on = self.view.legal.call and self.kind != "raise" and action.verb == "raise"
            return "call" if going_on else action.verb
        return str(action)

    @property
    def answer(self) -> str:
        """In a form that other spots of its kind can share."""
        action = self.advice.best.action
        named = action.cards and action.verb != "pick"
        return f"{action.verb} {len(action.cards)}" if named else self.side(self.advice.best)

    def mistaken(self, option: Option) -> bool:
        return self.advice.best.worth - option.worth >= CLEAR * self.advice.tie and option.often <= _SELDOM

    @property
    def margin(self) -> float:
        """The chips that the best wrong answer gives up. It is 0 unless right and wrong answers lie well apart."""
        advice = self.advice
        if self.kind == "raise" and advice.best.action.verb == "fold":
            return 0
        if self.kind == "declare" and sum(each.share > _LONG_SHOT / 2 for each in advice.options) < 2:
            return 0  # there is only one way to go
        others = [each for each in advice.options if self.side(each) != self.side(advice.best)]
        if not self.view.legal.call:
            others = [each for each in others if each.action.verb != "fold"]
        elif advice.best.action.verb == "fold":  # a bluff is often as good as giving up
            others = [each for each in others if each.action.verb == "call"]
        if len(others) > 2 and self.view.legal.decision != "bet":  # one other card may do just as well
            others.sort(key=lambda each: each.worth)
            others = others[:-1] if advice.as_good(others[-1]) else others
        if not others or not all(map(self.mistaken, others)):
            return 0
        return advice.best.worth - max(each.worth for each in others)

    @property
    def testing(self) -> bool:
        """Whether a player might well get it wrong."""
        view, advice, share = self.view, self.advice, self.advice.standing.share
        if self.kind == "guts":
            return _LONG_SHOT < share < _SURE
        if view.legal.decision != "bet":
            tempting = any(self.mistaken(each) and each.share > _LONG_SHOT for each in advice.options)
            return tempting and self.margin <= (_PLAIN_CARDS if self.kind == "cards" else _PLAIN_CHOICE) * view.pot
        if self.kind != "start" and advice.best.action.verb == "fold":  # a hand may look good, and be hopeless
            return share > _LONG_SHOT or novice.bet(view, Style(), 0).verb != "fold"
        least = _JUNK / len(view.live) if self.kind == "start" else 0
        return self.margin <= _PLAIN * advice.tie and least < share < _SURE
