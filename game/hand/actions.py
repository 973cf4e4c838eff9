"""Actions as text, and what a seat may do on its turn."""

import re
from dataclasses import dataclass
from typing import Literal

from game.cards.card import MAX_TEXT, Card, read, require_distinct, write
from game.errors import WidowError, quoted, suggestion
from game.text.words import listed

VERBS = ("fold", "check", "call", "raise", "discard", "exchange", "buy", "pass", "wild", "pick")
_WITH_CARDS = ("discard", "exchange", "wild", "pick")
_DOING = {"wild": 'name your wilds with "wild"'}

Decision = Literal["none", "bet", "discard", "exchange", "buy", "wild", "pick"]


@dataclass(frozen=True, slots=True)
class Action:
    verb: str
    to: int = 0  # of a raise
    cards: tuple[Card, ...] = ()

    def __str__(self) -> str:
        return f"raise {self.to}" if self.verb == "raise" else f"{self.verb} {write(self.cards)}".strip()


@dataclass(frozen=True, slots=True)
class Legal:
    """What the seat to act may do. `verbs`, `call`, `raise_to` and `choices` are public."""

    verbs: frozenset[str] = frozenset()
    call: int = 0  # the chips that a call adds
    raise_to: tuple[int, int] | None = None  # the least and the most
    choices: tuple[str, ...] = ()  # every legal action but a raise
    decision: Decision = "none"
    cards: tuple[Card, ...] = ()  # those that may be named
    most: int = 0  # how many of them; a discard names exactly this many
    fee: int = 0  # chips for each card
    opens: bool = False  # a raise would be the round's first bet
    no_raise: str = ""  # why not, where raising is not allowed

    def require(self, verb: str) -> None:
        if verb in self.verbs:
            return
        if verb == "raise" and self.no_raise:
            raise WidowError(self.no_raise)
        options = listed((_DOING.get(each, each) for each in VERBS if each in self.verbs), "or")
        reason = {
            "check": f"It costs {self.call:,} to stay in, so you can't check.",
            "call": "There is no bet to call.",
        }.get(verb if self.decision == "bet" else "", f"You can't {_DOING.get(verb, verb)} now.")
        raise WidowError(f"{reason} You may {options}.")


def read_amount(text: str) -> int:
    """Whole chips, such as "40" or "1,200". Anything else is refused, never rounded."""
    if not re.fullmatch(r"[0-9]{1,18}|[0-9]{1,3}(,[0-9]{3}){1,5}", text.strip()):
        raise WidowError(f"{quoted(text.strip())} is not a whole number of chips.")
    return int(text.replace(",", ""))


def read_action(text: str) -> Action:
    if not isinstance(text, str):
        raise WidowError(f'An action is text, such as "call" or "raise 40", not {quoted(text)}.')
    if len(text) > MAX_TEXT:
        raise WidowError(f"That action is longer than the limit of {MAX_TEXT:,} characters.")
    verb, _, rest = " ".join(text.split()).partition(" ")
    verb = "raise" if verb.lower() == "bet" else verb.lower()
    if verb not in VERBS:
        hint = suggestion(verb, VERBS) or f" The actions are {listed(VERBS)}."
        if re.fullmatch(r"all[ -]?in", f"{verb} {rest}".strip().lower()):
            hint = ' To go all in, raise to all that you have, as in "raise 500", or call.'
        raise WidowError(f"{quoted(text.strip())} is not an action.{hint}")
    if verb == "raise":
        if not rest:
            raise WidowError('Say how much to raise to, as in "raise 40".')
        return Action(verb, to=read_amount(rest.lower().removeprefix("to ")))
    if verb in _WITH_CARDS:
        cards = read(rest)
        require_distinct(cards)
        return Action(verb, cards=tuple(cards))
    if rest:
        raise WidowError(f'"{verb}" takes nothing after it, and this has {quoted(rest)}.')
    return Action(verb)
