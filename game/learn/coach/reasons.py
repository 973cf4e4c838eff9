"""Why the expert bets as it does: the kind of reason that its figures support, and that reason in a sentence."""

from enum import Enum, auto
from typing import assert_never

from game.ai.advice import Advice, Option
from game.hand.actions import NoRaise
from game.hand.state import HandState
from game.hand.view import View
from game.rules.steps import Betting, Buy, Exchange, Give
from game.text.figures import percent, spoken_percent

SOME_FOLD = 0.1  # a raise that wins the pot at once less often than this is no bluff
_DRAWING = 0.15
_STRONG = 0.8  # against each rival
_SURE = 0.9995
_ALSO_GOOD = {
    "fold": "Folding is about as good.",
    "check": "Checking is about as good.",
    "call": "Calling is about as good.",
    "bet": "Betting is about as good.",
    "raise": "Raising is about as good.",
}


class Reason(Enum):
    BRING_IN = auto()
    NO_OPENERS = auto()
    VALUE = auto()  # more than an even share against those who stay
    PROTECT = auto()  # ahead of the field, though not of those who stay, and rivals fold
    SEMI_BLUFF = auto()
    BLUFF = auto()
    LEAD = auto()  # few fold and it is behind, but it is worth as much as waiting
    TRAP = auto()
    FREE_CARD = auto()
    FREE_SHOWDOWN = auto()
    CANT_LOSE = auto()
    PRICE_IS_RIGHT = auto()
    OTHERS_TO_ACT = auto()  # the share counts rivals who have yet to fold or pay
    IMPLIED_ODDS = auto()
    KEEP_HONEST = auto()  # a call that loses nothing to speak of
    PRICED_OUT = auto()
    BETS_TO_COME = auto()
    TOO_CLOSE = auto()  # a fold that gives up nothing to speak of


def cards_may_change(state: HandState) -> bool:
    """Whether a card is still to be turned, dealt, drawn or passed."""
    later = state.rules.steps[state.next_step(None) :]
    return bool(state.cards_to_come) or any(isinstance(step, Exchange | Give | Buy) for step in later)


def reason_for(view: View, advice: Advice) -> Reason:
    state, best, share, betting = view.state, advice.best, advice.standing.share, view.state.betting
    assert betting
    later = any(isinstance(step, Betting) for step in state.rules.steps[state.step + 1 :])
    if best.action.verb == "bring-in":
        return Reason.BRING_IN
    if view.legal.no_raise is NoRaise.NO_OPENERS and best.action.verb == "check":
        return Reason.NO_OPENERS
    if best.action.verb == "raise":
        if best.share >= 1 / (best.callers + 1):
            return Reason.VALUE
        if best.folds < SOME_FOLD:
            return Reason.LEAD
        if share >= 1 / len(view.live) and cards_may_change(state):
            return Reason.PROTECT
        return Reason.SEMI_BLUFF if cards_may_change(state) and best.share > _DRAWING else Reason.BLUFF
    after = betting.after(best.action)
    more = later or after.actor is not None
    if best.action.verb == "fold":
        call = next(option for option in advice.options if option.action.verb == "call")
        if share < advice.needed:
            return Reason.PRICED_OUT
        open_after = later or betting.after(call.action).actor is not None
        return Reason.BETS_TO_COME if open_after and call.worth < 0 else Reason.TOO_CLOSE
    if share ** (1 / (len(view.live) - 1)) > _STRONG and view.legal.raise_to and more:
        return Reason.TRAP
    if best.action.verb == "check":
        return Reason.FREE_CARD if later or cards_may_change(state) else Reason.FREE_SHOWDOWN
    if max(advice.standing.parts) >= _SURE:
        return Reason.CANT_LOSE
    if share >= advice.needed:
        return Reason.PRICE_IS_RIGHT
    if best.worth <= 0:
        return Reason.KEEP_HONEST
    behind = [seat for seat in after.live if after.stacks[seat]]
    implied = later and cards_may_change(state) and view.seat in behind and len(behind) > 1
    if after.actor is not None and (best.share >= advice.needed or not implied):
        return Reason.OTHERS_TO_ACT
    return Reason.IMPLIED_ODDS if implied else Reason.KEEP_HONEST


def sentence(view: View, advice: Advice) -> str:
    """It quotes the same figures as the coach's panel."""
    best, level = advice.best, percent(advice.standing.share) == percent(advice.needed)
    share, needed, folds, called = map(spoken_percent, (advice.standing.share, advice.needed, best.folds, best.share))
    match reason := reason_for(view, advice):
        case Reason.BRING_IN:
            return (
                "You must open. Posting the least with every hand tells nobody what you hold, and you can raise later."
            )
        case Reason.NO_OPENERS:
            return "Your hand is not good enough to open. If somebody else does, you may still call or raise."
        case Reason.VALUE:
            return f"Once those who would fold are out, you have {called}: the chips you add earn more than they risk."
        case Reason.PROTECT:
            return f"Your {share} puts you ahead for now, and you take the pot at once {folds} of the time."
        case Reason.SEMI_BLUFF:
            return f"You are behind, but you take the pot at once {folds} of the time, and if not you can get there."
        case Reason.BLUFF:
            return f"A bluff: you have only {called} if called, but you take the pot at once {folds} of the time."
        case Reason.LEAD:
            return f"With {called} against those who stay, putting the chips in yourself costs no more than waiting."
        case Reason.TRAP:
            return f"At {share} you are well ahead, and you earn as much by leaving the betting to the others."
        case Reason.FREE_CARD:
            return f"Checking is free, and with a share of {share} putting in more would earn you no more."
        case Reason.FREE_SHOWDOWN:
            return f"With a share of {share}, a bet gains nothing: too few worse hands call, and too few better fold."
        case Reason.CANT_LOSE if view.state.rules.split:
            return "The coach finds no hand that beats yours for at least one half, so stay in."
        case Reason.CANT_LOSE:
            return "The coach finds no hand that beats yours, so stay in."
        case Reason.PRICE_IS_RIGHT | Reason.PRICED_OUT | Reason.IMPLIED_ODDS | Reason.KEEP_HONEST if level:
            return f"Your share is {share}, which is just about the price of a call."
        case Reason.PRICE_IS_RIGHT:
            return f"Your share is {share}, which covers the {needed} that a call needs."
        case Reason.OTHERS_TO_ACT:
            return f"Your {share} is against everyone still in, but those yet to act must fold or add to the pot."
        case Reason.IMPLIED_ODDS:
            return f"Your {share} is short of the {needed} that a call needs, but the chips to come make up for it."
        case Reason.KEEP_HONEST:
            return f"Your {share} is near the {needed} that a call needs, and always folding would invite bluffs."
        case Reason.PRICED_OUT:
            return f"Your share is {share}, short of the {needed} that a call needs."
        case Reason.BETS_TO_COME:
            return f"At {share} you could afford this call, but not the bets and raises still to come."
        case Reason.TOO_CLOSE:
            return f"At {share}, a call wins back about what it costs."
        case _:
            assert_never(reason)


def runner_up(advice: Advice) -> Option | None:
    """The best action of another kind, if it can't be told from the one advised."""
    others = [option for option in advice.options if option.action.verb != advice.best.action.verb]
    if advice.best.action.verb == "raise":  # or it would skip over the call between them
        others = [option for option in others if option.action.verb != "fold" or option.often]
    return max(filter(advice.as_good, others), key=lambda option: option.worth, default=None)


def also_good(view: View, advice: Advice) -> str:
    if (other := runner_up(advice)) is None or "bring-in" in view.legal.verbs:
        return ""
    if other.action.verb == "raise" and other.share < _DRAWING and other.folds >= SOME_FOLD:
        return "A bluff is about as good."
    return _ALSO_GOOD["bet" if other.action.verb == "raise" and view.legal.opens else other.action.verb]
