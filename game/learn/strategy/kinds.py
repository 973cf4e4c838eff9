"""The kinds of spot, and which of them a game has. The ids are stored, and never change."""

from typing import Literal, assert_never

from game.hand.view import View
from game.learn.leaks.kinds import ARISES, Asked, LeakKind
from game.rules.model import Rules
from game.rules.steps import Betting, Buy, BuyWilds, Discard, Exchange, Give, Show

Kind = Literal["start", "call", "raise", "bet", "last-call", "line", "cards", "declare", "guts"]

_CARD_STEPS = {
    Give: "What to pass",
    Exchange: "What to draw",
    Discard: "What to discard",
    BuyWilds: "What to pay for",
    Buy: "When to buy",
    Show: "What to show",
}
_CHOICES: dict[Asked, Kind] = {"pick": "line", "declare": "declare", "guts": "guts"}


def _rounds(rules: Rules) -> int:
    return sum(isinstance(step, Betting) for step in rules.steps)


def kinds(rules: Rules) -> dict[Kind, str]:
    """Each with its name."""
    rounds, steps = _rounds(rules), set(map(type, rules.steps))
    names: dict[Kind, str] = {
        "start": "Starting hands" * (rounds > 0),
        "cards": next((name for step, name in _CARD_STEPS.items() if step in steps), ""),
        "last-call": "Calling the last bet" * (rounds > 0),
        "line": "Which line" * (rules.picks and len(rules.lines) > 1),
        "declare": "What to declare" * rules.declares,
        "bet": "Bet or check" * (rounds > 1),
        "call": "Staying in" * (rounds > 2),
        "raise": "Call or raise" * (rounds > 1),
        "guts": "In or out" * rules.guts,
    }
    return {kind: name for kind, name in names.items() if name}


def fits(kind: Kind, view: View) -> bool:
    """Whether the decision before a seat is of this kind. A bring-in is of none."""
    state, legal = view.state, view.legal
    bets, first = legal.decision == "bet" and "bring-in" not in legal.verbs, state.step == state.rules.first_betting
    last = not any(isinstance(step, Betting) for step in state.rules.steps[state.step + 1 :])
    match kind:
        case "start":
            return bets and first
        case "call":
            return bets and bool(legal.call) and not first and not last
        case "last-call":
            return bets and bool(legal.call) and last
        case "raise":
            return bets and bool(legal.call and legal.raise_to) and not first
        case "bet":
            return bets and not legal.call and not first
        case "line":
            return legal.decision == "pick"
        case "cards":
            return legal.decision in ("discard", "exchange", "buy", "wild", "show", "give")
        case "declare" | "guts":
            return legal.decision == kind
    assert_never(kind)


def for_leak(rules: Rules, leak: LeakKind, round_: int | None = None) -> list[Kind]:
    """The kinds in which a leak shows. Betting rounds count from 1, and None is any."""
    wanted: list[Kind]
    if (asked := ARISES[leak][-1]) not in ("open", "facing"):
        wanted = [_CHOICES.get(asked, "cards")]
    elif round_ == 1:
        wanted = ["start"]
    elif leak in ("loose-call", "tight-fold"):
        wanted = ["last-call", "call"] if round_ is None else ["last-call" if round_ >= _rounds(rules) else "call"]
    else:
        wanted = ["raise"] if leak == "missed-raise" else ["bet"] if leak == "missed-bet" else ["bet", "raise"]
    if asked in ("open", "facing") and round_ is None:
        wanted.append("start")
    return [kind for kind in wanted if kind in kinds(rules)] or list(kinds(rules))
