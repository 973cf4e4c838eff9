"""Prices, counts and places, to stand in a sentence."""

from collections.abc import Sequence

from game.cards.card import Rank
from game.rules.model import Rules
from game.rules.steps import Position
from game.text.cards import a_rank, labelled, rank_name
from game.text.words import counted, listed, number


def price(small_bets: int, bet: int = 0) -> str:
    """In chips, where the small `bet` is known."""
    return f"{small_bets * bet:,}" if bet else counted(small_bets, "small bet", "small bets")


def cards(count: int) -> str:
    return counted(count, "card", "cards")


def up_to(most: int) -> str:
    return "one card" if most == 1 else f"up to {number(most)} cards"


def place(rules: Rules, position: Position) -> str:
    return places(rules, [position])


def places(rules: Rules, positions: Sequence[Position]) -> str:
    """Table cards by their labels, unless they are the whole table."""
    if len(positions) < rules.table:
        return labelled([rules.picture.labels[position] for position in positions])
    return {1: "the table card", 2: "both table cards"}.get(rules.table, f"all {number(rules.table)} table cards")


def any_of(ranks: Sequence[Rank]) -> str:
    """Such as "a jack, queen or king"."""
    return listed([a_rank(ranks[0]), *map(rank_name, ranks[1:])], "or")
