"""A quick look ahead at how a deck would play out. It only guides the search: the lesson is told from the dealer."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from game.cards.card import Card
from game.hand.setup import Seat
from game.learn.lesson import spot as choose
from game.learn.lesson.spot import Spot
from game.rules.model import Buy, BuyWilds, Discard, Exchange, Pick, Rules, Step, Trigger, Turn
from game.rules.wilds import Wilds, wilds_now


@dataclass(slots=True)
class Walk:
    """One player's way through the steps."""

    last: Spot
    slots: list[int]  # the places in the deck that the player's cards come from
    changes: list[tuple[Step, Spot, Spot]] = field(default_factory=list)  # each step, before it and after it
    rounds: list[int] = field(default_factory=list)  # where in the deck each round of extra cards starts
    extras: list[Card] = field(default_factory=list)

    def at(self, kind: type[Step]) -> list[tuple[Spot, Spot]]:
        return [(before, after) for step, before, after in self.changes if isinstance(step, kind)]


class Trial:
    """The learner has the last seat. The others never fold, exchange or buy a card."""

    def __init__(self, rules: Rules, seats: int, deck: Sequence[Card]) -> None:
        self.rules, self.seats, self.deck = rules, seats, deck
        self.table_slots = range(seats * rules.hole, seats * rules.hole + rules.table)
        self.table = tuple(deck[self.table_slots.start : self.table_slots.stop])
        self.dealt = tuple(deck[(seats - 1) * rules.hole : seats * rules.hole])

    @cached_property
    def tables(self) -> dict[int, tuple[Card | None, ...]]:
        """The table after each step that turns cards."""
        turns = (i for i, step in enumerate(self.rules.steps) if isinstance(step, Turn))
        return {i: table for i, (_, table) in zip(turns, self.rules.tables_shown(self.table), strict=True)}

    @cached_property
    def wilds(self) -> list[Wilds]:
        """After each step that turns cards."""
        return [wilds_now(self.rules, table, self.dealt) for table in self.tables.values()]

    @cached_property
    def set_off(self) -> list[tuple[int, Trigger]]:
        """Each trigger that fires, with its step."""
        fired = []
        for i, wilds in zip(self.tables, self.wilds, strict=True):
            step = self.rules.steps[i]
            for position in step.positions if isinstance(step, Turn) else ():
                card = self.table[position]
                fired += [(i, trigger) for trigger in self.rules.triggers if trigger.fires(position, card, wilds.cards)]
        return fired

    def fires(self, effect: str) -> int:
        """How often, up to any redeal."""
        stop = next((i for i, trigger in self.set_off if trigger.effect == "redeal"), len(self.rules.steps))
        return sum(trigger.effect == effect and (i < stop or effect == "redeal") for i, trigger in self.set_off)

    @cached_property
    def walk(self) -> Walk:
        return self._walk(self.seats - 1)

    @property
    def last(self) -> Spot:
        return self.walk.last

    @cached_property
    def rivals(self) -> list[Spot]:
        return [self._walk(seat).last for seat in range(self.seats - 1)]

    def _walk(self, seat: Seat) -> Walk:
        rules, learner = self.rules, seat == self.seats - 1
        slots = list(range(seat * rules.hole, (seat + 1) * rules.hole))
        walk = Walk(Spot(rules, tuple(self.deck[slot] for slot in slots), (None,) * rules.table), slots)
        top = self.table_slots.stop

        def drawn(spot: Spot, start: int, count: int) -> Spot:
            walk.slots += range(start, start + count)
            return replace(spot, hole=(*spot.hole, *self.deck[start : start + count]))

        for i, step in enumerate(rules.steps):
            before = spot = walk.last
            match step:
                case Turn():
                    spot = replace(spot, table=self.tables[i])
                    for _ in range(sum(at == i and each.effect == "extra card" for at, each in self.set_off)):
                        walk.rounds.append(top if learner else self.walk.rounds[len(walk.rounds)])
                        spot, top = drawn(spot, walk.rounds[-1] + seat, 1), top + self.seats
                        walk.extras.append(spot.hole[-1])
                case Discard(count):
                    spot = spot.without(choose.discard(spot, count))
                case Exchange(most) if learner:
                    thrown = choose.idle(spot)[: min(most, max(0, len(self.deck) - top))]
                    spot, top = drawn(spot.without(thrown), top, len(thrown)), top + len(thrown)
                case Buy() if learner:
                    spot, top = drawn(spot, top, 1), top + 1
                case BuyWilds():
                    spot = replace(spot, paid=frozenset(choose.wilds_to_buy(spot)))
                case Pick():
                    spot = replace(spot, line=choose.pick(spot))
            walk.changes.append((step, before, spot))
            walk.last = spot
        return walk
