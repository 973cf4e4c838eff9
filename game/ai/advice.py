"""The choice among a seat's actions, with the reason for it as data. Opponents play it, and the coach explains it."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from game.ai.mind import Mind
from game.ai.policies.draws import outlooks
from game.ai.policies.future_betting import rounds_left
from game.ai.policies.wagers import Prospect, Wagers, winnable
from game.ai.reading.history import contesting
from game.ai.reading.ranges import Reading
from game.ai.styles import SKILLS, STYLES, Style
from game.errors import WidowError, quoted
from game.hand.view import View

_WHIM = 0.025  # of the pot: how far a close choice is tipped, so that the same hand is not always played alike
_WEAK = 0.52
_STRONG = 0.8  # the share against each rival that makes a hand worth hiding


class Reason(StrEnum):
    # Betting or raising.
    VALUE = "value"  # it has more than an even share even when called
    PROTECT = "protect"  # it is ahead now, though not when called, and gains from the hands that fold
    SEMI_BLUFF = "semi-bluff"  # it is behind, but rivals fold often enough, and cards to come may still win
    BLUFF = "bluff"  # it is behind, and rivals fold often enough
    # Checking or calling.
    TRAP = "trap"  # strong enough to raise, but more goes in if the rivals do the betting
    FREE_CARD = "free card"  # a check, with cards or rounds to come: a bet would not pay
    FREE_SHOWDOWN = "free showdown"  # a check in the last round: a bet would not pay
    PRICE_IS_RIGHT = "price is right"  # a call, with `share` at least `needed`
    IMPLIED_ODDS = "implied odds"  # a call with less, made up by chips still to come from the rivals
    CANT_LOSE = "can't lose"  # a call: no sampled holding beats it (in high-low, for one half at least)
    # Folding.
    PRICED_OUT = "priced out"  # `share` is below `needed`
    BETS_TO_COME = "bets to come"  # `share` covers this bet, but not the raises and rounds that follow
    # The other decisions.
    BEST_CARDS = "best cards"  # a discard or a free exchange that leaves the best hand
    STAND_PAT = "stand pat"  # no free exchange improves the hand
    WORTH_THE_FEE = "worth the fee"  # the cards or wilds add more than they cost
    NOT_WORTH_THE_FEE = "not worth the fee"  # none does
    BEST_LINE = "best line"


@dataclass(frozen=True, slots=True)
class Advice:
    """Shares and chances run from 0 to 1. They are beliefs, from sampled ranges, not exact odds."""

    action: str  # as `Hand.act` takes it
    reason: Reason
    share: float  # of the pot at a showdown, against the ranges of all rivals still in; after a draw, with that draw
    needed: float  # the share at which a call breaks even with no more betting; 0 when there is nothing to call
    # The chips that each action weighed is expected to bring from here on, its cost taken off. A fold is 0, so the
    # gap between two is what the worse one costs. Keys are written as in `legal.choices`, or as "raise 40". Only a
    # few sizes of raise are weighed, and the best 16 or so of a longer list of choices. Gaps under about 3% of the
    # pot are within the sampling error.
    values: dict[str, float]
    shares: dict[str, float]  # by action, for decisions other than bets: the pot share that it leaves
    folds: float = 0.0  # for a bet or raise: the chance that every rival folds to it
    called_share: float = 0.0  # for a bet or raise: the share when somebody stays


def advise(view: View, mind: Mind | None = None) -> Advice:
    """The expert's best action, without its style or whims. `mind` gives what is known of the rivals."""
    require_turn(view)
    return choose(_expert_reading(view, mind))


def share(view: View, mind: Mind | None = None) -> float | None:
    """The share that advice on a bet would give, on anybody's turn. None unless the seat is contesting a pot."""
    playing = contesting(view.state, view.seat) and not view.state.shown
    return _expert_reading(view, mind).share if playing else None


def _expert_reading(view: View, mind: Mind | None) -> Reading:
    return Reading(mind or Mind(level="expert", seed=0), view, SKILLS["expert"])


def require_turn(view: View) -> None:
    require_view(view)
    if not view.legal.verbs:
        raise WidowError("The hand is over." if view.state.over else f"It is not seat {view.seat}'s turn.")


def require_view(view: View) -> None:
    if not isinstance(view, View):
        raise WidowError(f"A bot is given a view, as from hand.view(seat), not {quoted(view)}.")


def choose(reading: Reading, style: Style = STYLES["plain"], rng: np.random.Generator | None = None) -> Advice:
    return _bet(reading, style, rng) if reading.view.legal.decision == "bet" else _draw(reading)


def needed_share(view: View) -> float:
    return view.legal.call / winnable(view.state, view.seat, view.legal.call) if view.legal.call else 0.0


def _bet(reading: Reading, style: Style, rng: np.random.Generator | None) -> Advice:
    view, call = reading.view, reading.view.legal.call
    prospects = Wagers(reading).prospects()
    values = {action: prospect.value for action, prospect in prospects.items()}
    pot = max(winnable(view.state, view.seat, call), view.state.stakes.bet)
    strength = reading.share ** (1 / len(reading.rivals))
    twist = style.twist * (-1 if strength > _STRONG and not call else 1 if strength < _WEAK else 0)

    def appeal(action: str) -> float:
        lean = style.stay if call else 0.0
        if action.startswith("raise"):
            lean += style.push + twist + (_WHIM * rng.standard_normal() if rng else 0.0)
        return values[action] + lean * pot

    appeals = {action: appeal(action) for action in values}
    action = max(appeals, key=appeals.__getitem__)
    if call and appeals[action] < 0 and not reading.grid.unbeaten:
        action = "fold"
    needed, prospect = needed_share(view), prospects.get(action)
    reason = _why(reading, action, prospect, needed)
    folds, called = (prospect.folds, prospect.called_share) if prospect and action.startswith("raise") else (0.0, 0.0)
    return Advice(action, reason, reading.share, needed, {"fold": 0.0, **values}, {}, folds, called)


def _why(reading: Reading, action: str, prospect: Prospect | None, needed: float) -> Reason:
    state, share, rivals = reading.view.state, reading.share, len(reading.rivals)
    more = bool(rounds_left(state)) or state.cards_to_come > 0
    if prospect is None:
        return Reason.PRICED_OUT if share < needed else Reason.BETS_TO_COME
    if action.startswith("raise"):
        if prospect.called_share >= 1 / (prospect.callers + 1):
            return Reason.VALUE
        if share >= 1 / (rivals + 1):
            return Reason.PROTECT
        return Reason.SEMI_BLUFF if more and prospect.called_share > 0.15 else Reason.BLUFF
    if share ** (1 / rivals) > _STRONG and reading.view.legal.raise_to and prospect.raised > 0.1:
        return Reason.TRAP
    if action == "check":
        return Reason.FREE_CARD if more else Reason.FREE_SHOWDOWN
    if reading.grid.unbeaten:
        return Reason.CANT_LOSE
    return Reason.PRICE_IS_RIGHT if share >= needed else Reason.IMPLIED_ODDS


def _draw(reading: Reading) -> Advice:
    legal, found = reading.view.legal, outlooks(reading)
    action = max(found, key=lambda choice: found[choice].value)
    if legal.decision == "pick":
        reason = Reason.BEST_LINE
    elif legal.fee:
        reason = Reason.NOT_WORTH_THE_FEE if action in ("pass", "exchange", "wild") else Reason.WORTH_THE_FEE
    else:
        reason = Reason.STAND_PAT if action in ("pass", "exchange") else Reason.BEST_CARDS
    values = {choice: outlook.value for choice, outlook in found.items()}
    shares = {choice: outlook.share for choice, outlook in found.items()}
    return Advice(action, reason, shares[action], 0.0, values, shares)
