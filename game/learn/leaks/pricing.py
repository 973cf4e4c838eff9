"""What each of a seat's decisions in a finished hand gave up, judged on that seat's view at the time."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from game.ai.advice import Advice, Option, advise, cost_of, option_for, strength
from game.ai.mind import Habits
from game.hand.actions import Action, read_action
from game.hand.choices import line_of
from game.hand.dealer import Dealer
from game.hand.setup import Seat, Setup
from game.hand.view import View
from game.learn.leaks.kinds import ARISES, Asked, LeakKind, Price
from game.rules.model import Rules
from game.rules.steps import Betting

_WEAK = 0.55  # a share against one rival with any cards: a player who bets with more is not meaning to bluff
_FAR_BEHIND = 0.5  # of an even share against those who stay: the coach is then bluffing, whatever the hand
_MIXED = 0.15  # an action that the coach itself takes this often is no mistake


class Judged(NamedTuple):
    view: View
    action: Action
    advice: Advice
    chips: float  # that it gives up, though it be a near-tie
    price: Price

    @property
    def same(self) -> bool:
        return alike(self.action, self.advice.best.action)


def priced(
    rules: Rules, setup: Setup, actions: Sequence[str], seat: Seat, rivals: Mapping[str, Habits] | None = None
) -> Iterator[Judged]:
    """A pure function of its arguments, which works out each decision as it is asked for."""
    return (_judged(index, view, action, rivals) for index, view, action in turns(rules, setup, actions, seat))


def turns(rules: Rules, setup: Setup, actions: Sequence[str], seat: Seat) -> Iterator[tuple[int, View, Action]]:
    """Each with its place among the actions. A record may not know the seat's cards, and such turns are left out."""
    dealer = Dealer(rules, setup)
    for index, text in enumerate(actions):
        if dealer.actor == seat and None not in dealer.seen_by(seat).holes[seat]:
            view, action = dealer.view(seat), read_action(text)
            if action.verb == "pick":  # as it is offered, whichever of its cards were named
                action = read_action(view.legal.choices[line_of(rules, view.state.table, action.cards)])
            yield index, view, action
        dealer.act(text)


def _judged(index: int, view: View, action: Action, rivals: Mapping[str, Habits] | None) -> Judged:
    advice, state = advise(view, rivals, action), view.state
    chips = cost_of(action, view, advice, rivals)
    mixed = (option := option_for(action, view, advice)) and option.often >= _MIXED
    leak = kind_of(view, advice, action) if chips > advice.tie and not mixed else None
    rounds = [at for at, step in enumerate(state.rules.steps) if isinstance(step, Betting)] or [0]
    round_ = min(sum(at < state.step for at in rounds) + 1, len(rounds))
    cost = round(chips / (2 * state.stakes.bet), 4) if leak else 0.0
    price = Price(index, _asked(view), round_, round_ == len(rounds), leak, cost, str(action), str(advice.best.action))
    return Judged(view, action, advice, chips, price)


def alike(one: Action, other: Action) -> bool:
    return (one.verb, one.to, one.way, set(one.cards)) == (other.verb, other.to, other.way, set(other.cards))


def _asked(view: View) -> Asked:
    decision = view.legal.decision
    assert decision != "none"
    if decision != "bet":
        return decision
    return "facing" if "call" in view.legal.verbs and view.legal.call else "open"


def _bluff(view: View, bet: Option) -> bool:
    """A weak hand, and behind those who would stay."""
    return bet.share < 1 / (bet.callers + 1) and strength(view) < _WEAK


def kind_of(view: View, advice: Advice, action: Action) -> LeakKind:
    """The kind of mistake that an action is, if it is one."""
    best, asked = advice.best, _asked(view)
    if asked == "guts":
        return "loose-in" if action.verb == "in" else "tight-out"
    if asked not in ("open", "facing"):
        return next(kind for kind, arises in ARISES.items() if asked in arises)
    if action.verb == "fold":
        return "tight-fold"
    if action.verb == "raise":
        if best.action.verb == "raise":
            return "wrong-size"
        raises = [option for option in advice.options if option.action.verb == "raise"]
        nearest = min(raises, key=lambda option: abs(option.action.to - action.to), default=best)
        return "bad-bluff" if _bluff(view, nearest) else "thin-bet"
    # A call that loses chips is a loose one, though a bluff might have done better than a fold.
    loses = cost_of(action, view, advice) > best.worth + advice.tie
    if action.verb == "call" and (best.action.verb == "fold" or loses):
        return "loose-call"
    bluff = best.share < _FAR_BEHIND / (best.callers + 1) or _bluff(view, best)
    return "missed-bluff" if bluff else "missed-raise" if asked == "facing" else "missed-bet"
