"""The deal plan: who gets each card, which way up and at which step, and what a turned card sets off."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from game.cards.card import Card, known
from game.rules.model import Effect, Rules, Trigger
from game.rules.steps import Buy, Deal, Discard, Position, Show, Turn
from game.rules.wilds import NONE_UP, UpCards, wilds_now


class Packet(NamedTuple):
    """Cards that come off the deck together."""

    step: int
    seat: int | None  # None: the table, face down and by position
    cards: int
    up: int = 0  # the last of them


class DealPlan(Struct, frozen=True):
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


def shares_last_card(rules: Rules, seats: int) -> bool:
    """Whether the deck may not have a last card for each of so many players, so that one is turned for all."""
    return cards_needed(rules, seats) > len(rules.deck) and any(isinstance(step, Deal) for step in rules.steps[1:])


def cards_needed(rules: Rules, seats: int) -> int:
    """The most cards that can be out once the last one of the plan is dealt, if nobody folds or discards."""
    last = max(i for i, step in enumerate(rules.steps) if isinstance(step, Deal))
    if not last:
        return seats * rules.dealt + rules.table
    bought = sum(isinstance(step, Buy) for step in rules.steps[:last])
    extras = [trigger for trigger in rules.triggers if trigger.effect is Effect.EXTRA_CARD]
    brought = sum(
        min(rules.reach(each), seats * rules.up_cards)
        if each.on_up
        else seats * min(rules.reach(each), len(each.positions) or rules.table)
        for each in extras
    )
    return seats * (rules.dealt + bought) + brought + rules.table


def faces(rules: Rules, cards: int, *, sharing: bool = False, before: int | None = None) -> list[bool]:
    """Which cards are face up in a hand of so many, listed as dealt with extra cards last.

    Where players choose what to show, the hidden cards come first. With `sharing`, the last card went to the table.
    The hand is as it stands `before` a step, or else at the showdown.
    """
    up: list[bool] = []
    for step in rules.steps[:before]:
        if isinstance(step, Deal):
            up += [False] * step.down + [True] * step.up
        elif isinstance(step, Discard):
            up = sorted(up)[step.count :]
        elif isinstance(step, Show):
            up = sorted([*sorted(up)[step.count :], *[True] * step.count])
    up = sorted(up) if any(isinstance(step, Show) for step in rules.steps) else up
    if sharing:
        last = next(step for step in reversed(rules.steps) if isinstance(step, Deal))
        del up[len(up) - 1 - up[::-1].index(bool(last.up)) if bool(last.up) in up else -1]
    return [*up, *[False] * cards][:cards]


def up_as_listed(rules: Rules, holes: Sequence[Sequence[Card | None]], *, sharing: bool = False) -> UpCards:
    """The up cards of hands that are listed as `faces` says. They came a round at a time, in the order of the hands."""
    up = faces(rules, max(map(len, holes), default=0), sharing=sharing)
    order = known(hole[i] for i, is_up in enumerate(up) if is_up for hole in holes if i < len(hole))
    return UpCards(tuple(order), frozenset(order))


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


def set_off(rules: Rules, table: Sequence[Card | None], up: UpCards = NONE_UP) -> Iterator[Firing]:
    """What the cards of this table set off, in order, as if no redeal cut it short."""
    for i, step in enumerate(rules.steps if rules.triggers else ()):
        if isinstance(step, Turn) and any(table[position] is not None for position in step.positions):
            wild = wilds_now(rules, shown_after(rules, i, table), up=up).cards
            for position in step.positions:
                if (card := table[position]) is not None:
                    yield from (Firing(i, t, position, card) for t in rules.triggers if t.fires(position, card, wild))


def shown_after(rules: Rules, step: int, table: Sequence[Card | None]) -> tuple[Card | None, ...]:
    """This table as it lies after a step, with None for a card face down."""
    turned = turned_before(rules, step + 1)
    return tuple(card if position in turned else None for position, card in enumerate(table))
