"""Which cards are wild, given the cards that can be seen."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from typing import assert_never

from game.cards.card import Card, Rank, known, make, rank_of
from game.rules.model import LowestInHole, LowestOnTable, Position, Rules, WildRanks, WildRule, WildTableCard

_Cards = Sequence[Card | None]


@dataclass(frozen=True, slots=True)
class Wilds:
    cards: frozenset[Card] = frozenset()  # out of the whole deck
    ranks: tuple[Rank, ...] = ()
    source: Position | None = None  # the table card that makes them wild
    settled: bool = True  # False while they are only a candidate, or not yet known

    @property
    def only_one(self) -> bool:
        return len(self.cards) == 1

    def __or__(self, other: "Wilds") -> "Wilds":
        ranks, source = tuple(sorted({*self.ranks, *other.ranks})), other.source if self.source is None else self.source
        return Wilds(self.cards | other.cards, ranks, source, self.settled and other.settled)


def wilds_now(rules: Rules, table: _Cards, hole: _Cards = (), step: int | None = None) -> Wilds:
    """What is wild for the player with this hole. `table` has None for each card still face down.

    `step` is the next step that this hole takes part in; without it the hole is taken as final.
    """
    return reduce(Wilds.__or__, [_by(rule, rules, table, hole, step) for rule in rules.wilds] or [Wilds()])


def _by(rule: WildRule, rules: Rules, table: _Cards, hole: _Cards, step: int | None) -> Wilds:
    match rule:
        case WildRanks(ranks):
            return Wilds(frozenset(make(rank, suit) for rank in ranks for suit in range(4)), ranks)
        case WildTableCard(position, only_one):
            return _set_by(table[position], position, only_one=only_one)
        case LowestOnTable():
            turned = {position: card for position in rules.turn_order if (card := table[position]) is not None}
            if not turned:
                return Wilds(settled=False)
            source = min(turned, key=lambda position: rule.height(turned[position]))
            settled = len(turned) == rules.table or rule.height(turned[source]) == 0
            return _set_by(turned[source], source, only_one=rule.only_one, settled=settled)
        case LowestInHole():
            final = None not in hole and (step is None or not rules.holes_change(step))
            return _set_by(min(known(hole), key=rule.height, default=None), None, settled=final)
        case _:
            assert_never(rule)


def _set_by(card: Card | None, source: Position | None, *, only_one: bool = False, settled: bool = True) -> Wilds:
    if card is None:
        return Wilds(settled=False)
    cards = [card] if only_one else [make(rank_of(card), suit) for suit in range(4)]
    return Wilds(frozenset(cards), (rank_of(card),), source, settled)
