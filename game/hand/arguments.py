"""Checks on what a program or a command line gives to the public functions."""

from collections.abc import Sequence
from typing import TypeVar

from game.cards.card import DECK, Card, read_partial
from game.errors import WidowError, length, quoted, whole
from game.rules.model import Rules
from game.rules.plan import shares_last_card
from game.text.words import counted

_T = TypeVar("_T")
_MAX_SEED = 2**128


def check_rules(rules: Rules) -> Rules:
    if not isinstance(rules, Rules):
        raise WidowError(f'The rules come from load(), as in load("omaha"), not {quoted(rules)}.')
    return rules


def check_seed(seed: int | None) -> int | None:
    return None if seed is None else whole(seed, "The seed", -_MAX_SEED, _MAX_SEED)


def check_list(items: Sequence[_T], what: str, count: int | None = None) -> list[_T]:
    """One item for each player, where their `count` is known."""
    if (size := length(items)) is None or size > len(DECK):
        raise WidowError(f"The {what} are a list with one for each player, not {quoted(items)}.")
    if count is not None and size != count:
        raise WidowError(f"There are {count} players, so there must be {count} {what}, not {size}.")
    return list(items)


def check_players(rules: Rules, count: int, least: int = 2) -> None:
    if not least <= count <= rules.seats:
        raise WidowError(f"{rules.name} seats from 2 to {rules.seats} players, not {quoted(count)}.")


def read_table(rules: Rules, text: str | None, *, sharing: bool = False) -> list[Card | None]:
    """The table by position. Unknown cards at its end may be left out. With `sharing`, it may be a shared last card."""
    cards = [] if text is None else read_partial(text)
    if not (sharing and len(cards) == 1 and shares_last_card(rules, rules.seats)):
        check_table(rules, cards, 0)
    return [*cards, *[None] * (rules.table - len(cards))]


def check_table(rules: Rules, cards: Sequence[Card | None], least: int) -> None:
    if not least <= len(cards) <= rules.table:
        size = counted(rules.table, "table card", "table cards")
        raise WidowError(f"{rules.name} has {size}, and this table has {len(cards)}.")


def check_hole(rules: Rules, cards: Sequence[Card | None], number: int, least: int, most: int) -> None:
    """`number` counts the hands from 1."""
    if not least <= len(cards) <= most:
        size = counted(least, "card", "cards") if least == most else f"from {least} to {most} cards"
        raise WidowError(f"A hand in {rules.name} has {size} here, and hand {number} has {len(cards)}.")
