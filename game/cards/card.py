"""A card is a number from 0 to 51, four times its rank plus its suit, or above that a joker."""

import re
import unicodedata
from collections.abc import Collection, Iterable, MutableSequence

from game.errors import WidowError, quoted

Card = int
Rank = int  # 0 is the two and 12 the ace

RANKS = "23456789TJQKA"
SUITS = "cdhs"
TWO, ACE = 0, 12
DECK: tuple[Card, ...] = tuple(range(52))
JOKERS = (52, 53)
BUG = 54  # the joker that is an ace for high, unless it makes a straight or flush
UNKNOWN = "??"
MAX_TEXT = 1_000  # characters in a list of cards or an action

_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f\ufeff")
_SEPARATORS = re.compile(r"[\s,;]+")
_CARD = re.compile(r"(10|[2-9tjqka])([cdhs])|(jk)|\?\?")


def make(rank: Rank, suit: int) -> Card:
    return rank * 4 + suit


def rank_of(card: Card) -> Rank:
    return card >> 2


def suit_of(card: Card) -> int:
    return card & 3


def is_joker(card: Card) -> bool:
    """The bug is one. A joker has no rank and no suit."""
    return card >= len(DECK)


def write(cards: Iterable[Card | None]) -> str:
    """Cards as text, such as "As Td ??"."""
    return " ".join(
        UNKNOWN if card is None else "Jk" if is_joker(card) else RANKS[card >> 2] + SUITS[card & 3] for card in cards
    )


def spell(cards: Iterable[Card | None]) -> str:
    """Cards as a player is shown them, such as "As 10d ??". They read back like `write`'s."""
    return write(cards).replace("T", "10")


def read_partial(text: str) -> list[Card | None]:
    """Cards as people type them (Th, 10h, TH, 10♥, AsKs, "As, Ks"), with None for each "??".

    Every "Jk" is read as the first joker: `from_deck` tells them apart.
    """
    if not isinstance(text, str):
        raise WidowError(f'Cards are written as text, such as "As Td", not {quoted(text)}.')
    if len(text) > MAX_TEXT:
        raise WidowError(f"That list of cards is longer than the limit of {MAX_TEXT:,} characters.")
    cards: list[Card | None] = []
    for word in _SEPARATORS.split(unicodedata.normalize("NFKC", text).translate(_SYMBOLS)):
        if _CARD.sub("", word.lower()):
            raise WidowError(f"{quoted(word)} is not a card. Write a rank, then a suit, as in As, 10h or 7c.")
        for rank, suit, joker in _CARD.findall(word.lower()):
            cards.append(make(read_rank(rank), SUITS.index(suit)) if rank else JOKERS[0] if joker else None)
    return cards


def read(text: str) -> list[Card]:
    """Like `read_partial`, where every card must be known."""
    cards = read_partial(text)
    if None in cards:
        raise WidowError(f'Every card must be known here, and {quoted(text)} has a "??".')
    return known(cards)


def read_rank(word: str) -> Rank:
    letter = "T" if word == "10" else word.upper()
    if len(letter) != 1 or letter not in RANKS:
        raise WidowError(f"{quoted(word)} is not a rank. Ranks are 2 to 10, J, Q, K and A.")
    return RANKS.index(letter)


def known(cards: Iterable[Card | None]) -> list[Card]:
    return [card for card in cards if card is not None]


def require_distinct(cards: Iterable[Card | None]) -> None:
    seen: set[Card] = set()
    for card in known(cards):
        if card in seen and not is_joker(card):
            raise WidowError(f"{spell([card])} is used twice, and the deck has only one.")
        seen.add(card)


def from_deck(deck: Collection[Card], *lists: MutableSequence[Card] | MutableSequence[Card | None]) -> None:
    """Refuses cards that one deck could not give, and puts a joker of that deck in the place of each "Jk"."""
    require_distinct(card for cards in lists for card in cards)
    jokers = [card for card in (*JOKERS, BUG) if card in deck]
    left = iter(jokers)
    for cards in lists:
        for i, card in enumerate(cards):
            if card is None:
                continue
            if is_joker(card) and (card := next(left, None)) is None:
                raise WidowError(
                    f"This game’s deck has {('no joker', 'only one joker', 'only two jokers')[len(jokers)]}."
                )
            if card not in deck:
                raise WidowError(
                    f"{spell([card])} is not in this game’s deck, which has no rank below {spell([min(deck)])[:-1]}."
                )
            cards[i] = card
