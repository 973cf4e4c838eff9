"""Actions, what a seat may do on its turn, and both as text."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, get_args

from msgspec import Struct

from game.cards.card import MAX_TEXT, Card, read, require_distinct, write
from game.errors import WidowError, quoted, suggestion
from game.text.words import counted, listed

Verb = Literal[
    "fold", "check", "call", "raise", "bring-in", "discard", "exchange", "buy", "pass", "wild", "pick",
    "show", "give", "declare", "in", "out",
]  # fmt: skip
VERBS: tuple[Verb, ...] = get_args(Verb)
_WITH_CARDS = ("discard", "exchange", "wild", "pick", "show", "give")
_DOING = {
    "wild": 'name your wilds with "wild"',
    "bring-in": 'post the "bring-in"',
    "in": 'say "in"',
    "out": 'say "out"',
}

DecisionKind = Literal["none", "bet", "discard", "exchange", "buy", "wild", "pick", "show", "give", "declare", "guts"]
Declaration = Literal["high", "low", "both", "in", "out"]
WAYS: tuple[Declaration, ...] = ("high", "low", "both")


class Action(Struct, frozen=True):
    verb: Verb
    to: int = 0  # of a raise
    cards: tuple[Card, ...] = ()
    way: Declaration | None = None  # of a "declare"

    def __str__(self) -> str:
        return f"raise {self.to}" if self.verb == "raise" else f"{self.verb} {self.way or write(self.cards)}".strip()


FOLD, CHECK, CALL, BRING_IN = Action("fold"), Action("check"), Action("call"), Action("bring-in")


class NoRaise(StrEnum):
    SHORT_STACK = "short-stack"
    OTHERS_ALL_IN = "others-all-in"
    CAPPED = "capped"
    NOT_REOPENED = "not-reopened"
    NO_OPENERS = "no-openers"


_NO_RAISE = {
    NoRaise.SHORT_STACK: "You can't raise: a call already takes all your chips.",
    NoRaise.OTHERS_ALL_IN: "You can't raise: everybody else is all in.",
    NoRaise.CAPPED: "You can't raise: the round is capped at a bet and {raises}.",
    NoRaise.NOT_REOPENED: "You can't raise: an all-in short of a full raise does not reopen the betting.",
    NoRaise.NO_OPENERS: "You can't bet: your hand is not good enough to open.",
}


@dataclass(frozen=True, slots=True)
class Legal:
    """What the seat to act may do. `verbs`, `call`, `raise_to` and `choices` are public."""

    verbs: frozenset[str] = frozenset()
    call: int = 0  # the chips that a call, or the bring-in, adds
    raise_to: tuple[int, int] | None = None  # the least and the most
    choices: tuple[str, ...] = ()  # every legal action but a raise
    decision: DecisionKind = "none"
    cards: tuple[Card, ...] = ()  # those that may be named
    most: int = 0  # how many of them; a discard, a show or a give names exactly this many
    fee: int = 0  # chips for each card; at guts, what a loser would match
    opens: bool = False  # a raise would be the round's first bet
    no_raise: NoRaise | None = None
    wagers: int = 0  # full ones this round, where raising is not allowed

    def why_no_raise(self) -> str:
        return (
            _NO_RAISE[self.no_raise].format(raises=counted(self.wagers - 1, "raise", "raises")) if self.no_raise else ""
        )

    def require(self, verb: str) -> None:
        if verb in self.verbs:
            return
        if verb == "raise" and self.no_raise:
            raise WidowError(self.why_no_raise())
        options = listed((_DOING.get(each, each) for each in VERBS if each in self.verbs), "or")
        reason = {
            "check": f"It costs {self.call:,} to stay in, so you can't check.",
            "call": "There is no bet to call.",
        }.get(verb if "fold" in self.verbs else "", f"You can't {_DOING.get(verb, verb)} now.")
        raise WidowError(f"{reason} You may {options}.")


def check_raise(to: int, legal: Legal, all_in: int) -> None:
    """Refuses an amount outside the legal range, with the reason. `all_in` is the seat's bet and stack together."""
    least, most = legal.raise_to or (0, 0)
    if least <= to <= most:
        return
    verb, floor = ("bet", "the minimum") if legal.opens else ("raise to", "a full raise")
    if to > all_in:
        raise WidowError(f"You have only {all_in:,}. The most you can {verb} is {most:,}.")
    if least == most:
        raise WidowError(f"The only amount you can {verb} now is {least:,}, not {to:,}.")
    if to < least:
        raise WidowError(f"{to:,} is less than {floor}. The least you can {verb} is {least:,}.")
    raise WidowError(f"{to:,} is over the pot limit. The most you can {verb} is {most:,}.")


def read_amount(text: str) -> int:
    """Whole chips, such as "40" or "1,200". Anything else is refused, never rounded."""
    if not re.fullmatch(r"[0-9]{1,18}|[0-9]{1,3}(,[0-9]{3}){1,5}", text.strip()):
        raise WidowError(f"{quoted(text.strip())} is not a whole number of chips.")
    return int(text.replace(",", ""))


def read_declaration(text: str) -> Declaration:
    word = text.strip().lower() if isinstance(text, str) else ""
    if (way := next((each for each in WAYS if each == word), None)) is None:
        raise WidowError(f"A player declares high, low or both, not {quoted(text)}.")
    return way


def read_action(text: str) -> Action:
    if not isinstance(text, str):
        raise WidowError(f'An action is text, such as "call" or "raise 40", not {quoted(text)}.')
    if len(text) > MAX_TEXT:
        raise WidowError(f"That action is longer than the limit of {MAX_TEXT:,} characters.")
    word, _, rest = re.sub("(?i)^bring[ _]?in", "bring-in", " ".join(text.split())).partition(" ")
    word = "raise" if word.lower() == "bet" else word.lower()
    if (verb := next((each for each in VERBS if each == word), None)) is None:
        hint = suggestion(word, VERBS) or f" The actions are {listed(VERBS)}."
        if re.fullmatch(r"all[ -]?in", f"{word} {rest}".strip().lower()):
            hint = ' To go all in, raise to all that you have, as in "raise 500", or call.'
        raise WidowError(f"{quoted(text.strip())} is not an action.{hint}")
    if verb == "raise":
        if not rest:
            raise WidowError('Say how much to raise to, as in "raise 40".')
        return Action(verb, to=read_amount(rest.lower().removeprefix("to ")))
    if verb == "declare":
        return Action(verb, way=read_declaration(rest))
    if verb in _WITH_CARDS:
        cards = read(rest)
        require_distinct(cards)
        return Action(verb, cards=tuple(cards))
    if rest:
        raise WidowError(f'"{verb}" takes nothing after it, and this has {quoted(rest)}.')
    return Action(verb)
