"""The expert's view of a seat's actions, as data for the coach and the review to put into words."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from game.ai.mind import Habits
from game.ai.policies import betting, choosing
from game.ai.reading.beliefs import Beliefs
from game.ai.reading.outlook import Outlook
from game.ai.styles import Style
from game.cards.card import known, write
from game.errors import WidowError, quoted
from game.hand.actions import Action
from game.hand.pots import winnable
from game.hand.view import View

_EFFORT = 3.0  # times an opponent's samples
_SAME_SIZE = 0.2  # of a raise


@dataclass(frozen=True, slots=True)
class Standing:
    """A seat's cards at a showdown, against the ranges of all rivals still in. Each figure runs from 0 to 1."""

    share: float  # of the pot
    parts: tuple[float, ...]  # the chance of winning or tying each part of the pot
    scoop: float  # and all of them


@dataclass(frozen=True, slots=True)
class Option:
    action: Action
    worth: float  # the chips that it is expected to bring from here on, its cost taken off; a fold is 0
    often: float  # how often a good player takes it with these cards
    share: float  # of the pot at a showdown: after a bet against those who stay, and after a choice with that choice
    folds: float = 0.0  # the chance that every rival folds to it, or at guts stays out
    callers: float = 1.0  # how many stay if not


@dataclass(frozen=True, slots=True)
class Advice:
    options: tuple[Option, ...]  # a few sizes of raise, and the best dozen or so of a longer list of choices
    best: Option
    tie: float  # chips within which two worths can't be told apart
    standing: Standing  # before the choice, as the rules of thumb would make it
    needed: float  # the share at which a call breaks even with no more betting; 0 when there is nothing to call

    def as_good(self, option: Option) -> bool:
        return option.worth >= self.best.worth - self.tie


def advise(view: View, rivals: Mapping[str, Habits] | None = None, also: Action | None = None) -> Advice:
    """`rivals` is what is known of their habits. `also` is a choice of cards to weigh, however poor it looks."""
    require_turn(view)
    beliefs = Beliefs(view, rivals or {})
    if view.legal.decision == "bet":
        prospects, tie = betting.weigh(beliefs, Style())
        # An action that is never taken gains only while rivals don't expect it, so it counts for no more.
        most = max(each.worth for each in prospects.values() if each.often)
        options = [
            Option(action, min(worth, most) if action.verb != "fold" else 0.0, often, share, folds, callers)
            for action, (worth, often, folds, share, callers) in prospects.items()
        ]
    else:
        choices, tie = choosing.weigh(beliefs, 0, _EFFORT / 2, also), 0.015 * view.pot
        options = [Option(a, each.worth, each.often, each.share, each.alone) for a, each in choices.items()]
    top, tie = max(option.worth for option in options), max(tie, 1)
    best = max(options, key=lambda option: (option.often > 0, option.worth >= top - tie, option.often))
    return Advice(tuple(options), best, tie, _standing(beliefs), needed_share(view, view.legal.call))


def cost_of(action: Action, view: View, advice: Advice, rivals: Mapping[str, Habits] | None = None) -> float:
    """The chips that an action gives up against the advice. A choice too poor to be weighed counts as the worst one."""
    if option := option_for(action, view, advice):
        return max(advice.best.worth - option.worth, 0)
    if action.verb == "raise":
        return max(advice.best.worth - betting.raise_worth(Beliefs(view, rivals or {}), action), 0)
    return max(advice.best.worth - (0 if action.verb == "fold" else min(each.worth for each in advice.options)), 0)


def option_for(action: Action, view: View, advice: Advice) -> Option | None:
    """The one that is this action, or a raise of much the same size."""
    for option in advice.options:
        offered = option.action
        alike = abs(offered.to - action.to) <= _SAME_SIZE * (action.to - max(view.state.bets))
        if (offered.verb, offered.way, _named(offered)) == (action.verb, action.way, _named(action)) and (
            alike or not action.to
        ):
            return option
    return None


def _named(action: Action) -> list[str]:
    return sorted(write(action.cards).split())


def standing(view: View, rivals: Mapping[str, Habits] | None = None) -> Standing | None:
    """On anybody's turn. None unless the seat is contesting a pot."""
    state = view.state
    playing = view.seat in state.live and len(state.live) > 1 and all(state.holes[each] for each in state.live)
    return _standing(Beliefs(view, rivals or {})) if playing and not state.shown else None


def strength(view: View) -> float:
    """The seat's share against one rival, with nothing read into the betting: how good its hand looks."""
    return float(_standing(Beliefs(view, None)).share ** (1 / (len(view.live) - 1)))


def _standing(beliefs: Beliefs) -> Standing:
    state, seat, outlook = beliefs.view.state, beliefs.view.seat, Outlook(beliefs, 0, _EFFORT)
    wild = state.wild_cards(seat) if seat in state.named else None
    hole = np.array([known(state.holes[seat])], np.int8)
    found = outlook.of(hole, state.next_step(seat), state.picks.get(seat), wild)
    return Standing(float(found.shares[0] @ outlook.chances), tuple(found.parts[:, 0].tolist()), float(found.scoop[0]))


def needed_share(view: View, call: int) -> float:
    state = view.state
    totals = [
        before + bet + call * (seat == view.seat)
        for seat, (before, bet) in enumerate(zip(state.put_in, state.bets, strict=True))
    ]
    return call / winnable(totals, state.dead, view.seat) if call else 0.0


def require_turn(view: View) -> None:
    require_view(view)
    if not view.legal.verbs:
        raise WidowError("The hand is over." if view.state.over else f"It is not seat {view.seat}'s turn.")


def require_view(view: View) -> None:
    if not isinstance(view, View):
        raise WidowError(f"A bot is given a view, as from hand.view(seat), not {quoted(view)}.")
