"""The decisions that are not bets: discards, exchanges, purchases, wilds, picks, shows, gives and declarations."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Literal

from msgspec.structs import replace

from game.cards.card import Card, is_joker, known, spell, write
from game.errors import WidowError
from game.hand.actions import WAYS, Action, Legal
from game.rules.model import Rules
from game.text.words import capital, counted

_WHERE = {
    "wild": "a wild card in your hand or on the table",
    "show": "one of your hidden cards",
    "give": "one of your hidden cards",
}


def _naming(
    verb: Literal["discard", "exchange", "wild", "show", "give"],
    cards: Sequence[Card],
    sizes: Sequence[int],
    fee: int = 0,
) -> Legal:
    named = (str(Action(verb, cards=some)) for size in sizes for some in combinations(cards, size))
    choices = tuple(dict.fromkeys(named))  # two jokers read alike
    return Legal(frozenset([verb]), choices=choices, decision=verb, cards=tuple(cards), most=max(sizes), fee=fee)


def exactly(verb: Literal["discard", "show", "give"], cards: Sequence[Card], count: int) -> Legal:
    return _naming(verb, cards, [count])


def declare() -> Legal:
    return Legal(frozenset(["declare"]), choices=tuple(f"declare {way}" for way in WAYS), decision="declare")


def in_or_out(match: int) -> Legal:
    return Legal(frozenset(["in", "out"]), choices=("in", "out"), decision="guts", fee=match)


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
    named = sorted(write(cards).split())
    lines = [[table[position] for position in line] for line in rules.lines]
    for i, line in enumerate(lines):
        if sorted(write(line).split()) == named:
            return i
    raise WidowError(f"Those cards are not a line. The lines are {', '.join(map(spell, lines))}.")


def checked_cards(action: Action, legal: Legal) -> Action:
    """Refuses an action that names the wrong cards, or the wrong number. Each "Jk" becomes one of those on offer."""
    jokers = filter(is_joker, legal.cards)
    cards = tuple(next(jokers, None) if is_joker(card) else card for card in action.cards)
    for named, card in zip(action.cards, cards, strict=True):
        if card not in legal.cards:
            raise WidowError(f"{spell([named])} is not {_WHERE.get(action.verb, 'in your hand')}.")
    if action.verb in ("discard", "show", "give") and len(cards) != legal.most:
        raise WidowError(f"{capital(action.verb)} exactly {counted(legal.most, 'card', 'cards')}.")
    if len(cards) > legal.most:
        raise WidowError(f"You can {action.verb} at most {counted(legal.most, 'card', 'cards')} now.")
    return replace(action, cards=tuple(known(cards)))
