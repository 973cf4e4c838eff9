"""The deal plan: who gets each card, which way up and at which step, and what a turned card sets off."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.cards.card import Card
from game.rules.model import Deal, Position, Rules, Trigger, Turn
from game.rules.wilds import wilds_now


class Packet(NamedTuple):
    """Cards that come off the deck together."""

    step: int
    seat: int | None  # None: the table, face down and by position
    cards: int
    up: int = 0  # the last of them


@dataclass(frozen=True, slots=True)
class DealPlan:
    """The cards that are certain to come, in order. A seat that has folded is passed over.

    Only the first deal has fixed places in the deck, since extra cards and draws may come before a later one.
    """

    packets: tuple[Packet, ...]

    def at(self, step: int) -> list[Packet]:
        return [packet for packet in self.packets if packet.step == step]

    @property
    def first_cards(self) -> int:
        return sum(packet.cards for packet in self.at(0))

    def places(self, seat: int | None) -> range:
        """Where in the deck a seat's first cards lie, or with None the table's."""
        top = 0
        for packet in self.at(0):
            if packet.seat == seat:
                return range(top, top + packet.cards)
            top += packet.cards
        return range(0)

    def dealt(self, deck: Sequence[Card], seat: int | None) -> tuple[Card, ...]:
        return tuple(deck[place] for place in self.places(seat))


@lru_cache(maxsize=128)
def deal_plan(rules: Rules, seats: int) -> DealPlan:
    """In the first deal each seat gets all its cards together. Later ones go round a card at a time."""
    packets = [Packet(0, seat, rules.first_deal.cards, rules.first_deal.up) for seat in range(seats)]
    packets += [Packet(0, None, rules.table)] * bool(rules.table)
    for i, step in enumerate(rules.steps):
        if i and isinstance(step, Deal):
            packets += [Packet(i, seat, 1, int(n >= step.down)) for n in range(step.cards) for seat in range(seats)]
    return DealPlan(tuple(packets))


def turned_before(rules: Rules, step: int) -> tuple[Position, ...]:
    """The table cards that are face up as a step begins, in the order they were turned."""
    return tuple(position for each in rules.steps[:step] if isinstance(each, Turn) for position in each.positions)


def cards_to_come(rules: Rules, step: int) -> int:
    """How many cards are turned, or dealt to each seat, in this step and after it."""
    dealt = sum(each.cards for each in rules.steps[step:] if isinstance(each, Deal))
    return dealt + rules.table - len(turned_before(rules, step))


class Firing(NamedTuple):
    step: int
    trigger: Trigger
    position: Position
    card: Card


def set_off(rules: Rules, table: Sequence[Card | None]) -> Iterator[Firing]:
    """What the cards of this table set off, in order, as if no redeal cut it short."""
    for i, step in enumerate(rules.steps if rules.triggers else ()):
        if isinstance(step, Turn) and any(table[position] is not None for position in step.positions):
            wild = wilds_now(rules, shown_after(rules, i, table)).cards
            for position in step.positions:
                if (card := table[position]) is not None:
                    yield from (Firing(i, t, position, card) for t in rules.triggers if t.fires(position, card, wild))


def shown_after(rules: Rules, step: int, table: Sequence[Card | None]) -> tuple[Card | None, ...]:
    """This table as it lies after a step, with None for a card face down."""
    turned = turned_before(rules, step + 1)
    return tuple(card if position in turned else None for position, card in enumerate(table))
