"""The names of ranks, suits and cards."""

from collections.abc import Sequence

from game.cards.card import BUG, RANKS, Card, Rank, is_joker, rank_of, suit_of
from game.text.words import capital, listed

_NAMES = "two three four five six seven eight nine ten jack queen king ace".split()  # noqa: SIM905
_PLURALS = "twos threes fours fives sixes sevens eights nines tens jacks queens kings aces".split()  # noqa: SIM905
_ARTICLES = ("a", "a", "a", "a", "a", "a", "an", "a", "a", "a", "a", "a", "an")
_SUITS = ("clubs", "diamonds", "hearts", "spades")


def rank_index(rank: Rank) -> str:
    """The rank as a card's corner shows it."""
    return "10" if RANKS[rank] == "T" else RANKS[rank]


def rank_name(rank: Rank) -> str:
    return _NAMES[rank]


def plural(rank: Rank) -> str:
    return _PLURALS[rank]


def a_rank(rank: Rank) -> str:
    return f"{_ARTICLES[rank]} {_NAMES[rank]}"


def ranks_wild(ranks: Sequence[Rank]) -> str:
    return f"{capital(listed(map(plural, ranks)))} are wild"


def suit_name(suit: int) -> str:
    return _SUITS[suit]


def card_name(card: Card) -> str:
    if is_joker(card):
        return "bug" if card == BUG else "joker"
    return f"{_NAMES[rank_of(card)]} of {_SUITS[suit_of(card)]}"


def a_card(card: Card) -> str:
    """By its rank alone, as in "an ace", "a joker" or "the bug"."""
    return "the bug" if card == BUG else "a joker" if is_joker(card) else a_rank(rank_of(card))


def labelled(labels: Sequence[str]) -> str:
    """Table cards by the labels on their backs: "card 3", "cards 1 and 2" or "the Home card"."""
    if all(map(str.isdigit, labels)):
        return f"cards {listed(labels)}" if labels[1:] else f"card {labels[0]}"
    return f"the {listed(labels)} cards" if labels[1:] else f"the {labels[0]} card"


def run_of(ranks: Sequence[Rank]) -> str:
    return "-".join(map(rank_index, ranks))


def a_run(ranks: Sequence[Rank]) -> str:
    return f"{_ARTICLES[ranks[0]]} {run_of(ranks)}"
