"""The decisions that are not bets: discards, exchanges, purchases, wilds and picks."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Literal

from game.cards.card import Card, known, spell, write
from game.errors import WidowError
from game.hand.actions import Action, Legal
from game.rules.model import Rules
from game.text.words import counted


def _naming(
    verb: Literal["discard", "exchange", "wild"], cards: Sequence[Card], sizes: Sequence[int], fee: int = 0
) -> Legal:
    choices = tuple(str(Action(verb, cards=some)) for size in sizes for some in combinations(cards, size))
    return Legal(frozenset([verb]), choices=choices, decision=verb, cards=tuple(cards), most=max(sizes), fee=fee)


def discard(hole: Sequence[Card], count: int) -> Legal:
    return _naming("discard", hole, [count])


def exchange(hole: Sequence[Card], most: int, fee: int) -> Legal:
    return _naming("exchange", hole, range(most + 1), fee)


def wilds(cards: Sequence[Card], fee: int) -> Legal:
    return _naming("wild", cards, range(len(cards) + 1), fee)


def buy(fee: int) -> Legal:
    return Legal(frozenset(["buy", "pass"]), choices=("buy", "pass"), decision="buy", most=1, fee=fee)


def pick(rules: Rules, table: Sequence[Card | None]) -> Legal:
    """Its choices are in the order of the game's lines."""
    choices = tuple(f"pick {write(table[position] for position in line)}" for line in rules.lines)
    return Legal(frozenset(["pick"]), choices=choices, decision="pick", cards=tuple(known(table)))


def line_of(rules: Rules, table: Sequence[Card | None], cards: Iterable[Card]) -> int:
    """The line that these cards lie on, in any order."""
    named = set(cards)
    lines = [[table[position] for position in line] for line in rules.lines]
    for i, line in enumerate(lines):
        if set(line) == named:
            return i
    raise WidowError(f"Those cards are not a line. The lines are {', '.join(map(spell, lines))}.")


def check_cards(action: Action, legal: Legal) -> None:
    """Refuses a discard, exchange or list of wilds that names the wrong cards, or the wrong number."""
    for card in action.cards:
        if card not in legal.cards:
            where = "a wild card in your hand or on the table" if action.verb == "wild" else "in your hand"
            raise WidowError(f"{spell([card])} is not {where}.")
    if action.verb == "discard" and len(action.cards) != legal.most:
        raise WidowError(f"Discard exactly {counted(legal.most, 'card', 'cards')}.")
    if len(action.cards) > legal.most:
        raise WidowError(f"You can {action.verb} at most {counted(legal.most, 'card', 'cards')} now.")
