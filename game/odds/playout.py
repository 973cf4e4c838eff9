"""The rest of a hand for many deals at once, with every seat staying in. Cards come as the dealer would deal them.

Arrays of cards are uint8. Holes are (card, seat, deal), tables (position, deal) and stubs (place, deal).
"""

from collections.abc import Collection, Sequence
from functools import lru_cache, reduce
from typing import NamedTuple, assert_never

import numpy as np

from game.cards.batch.pools import NO_CARD, Array
from game.odds.choices import Holes
from game.odds.wilds import wild_in
from game.rules import model
from game.rules.model import Effect, Position, Rules, Trigger, cards_gained
from game.rules.plan import turned_before


class SeatProgress(NamedTuple):
    """How far a seat has come."""

    step: int  # the first that has yet to move its cards
    discards: int  # cards that it has still to discard


@lru_cache(maxsize=256)
def progress_at(rules: Rules, step: int) -> SeatProgress:
    return SeatProgress(
        max(step, 1), sum(each.count for each in rules.steps[max(step, 0) :] if isinstance(each, model.Discard))
    )


class Effects(NamedTuple):
    """What the face-down cards of each table set off. A redeal cuts short its own step and all after it."""

    extras: dict[int, Array]  # by step: rounds of extra cards
    levies: Array
    void: Array


@lru_cache(maxsize=128)
def _watched(rules: Rules) -> list[tuple[int, Position, Trigger]]:
    """Each step and position at which a trigger may fire, with a step's redeal first."""
    triggers = sorted(rules.triggers, key=lambda each: each.effect is not Effect.REDEAL)
    turns = [(i, step.positions) for i, step in enumerate(rules.steps) if isinstance(step, model.Turn)]
    return [(i, at, each) for i, turned in turns for each in triggers for at in turned if each.watches(at)]


def effects(rules: Rules, table: Array, face_down: Collection[Position]) -> Effects:
    found = Effects({}, np.zeros(table.shape[1], np.uint8), np.zeros(table.shape[1], np.bool_))
    extras, levies, void = found
    for i, position, trigger in _watched(rules):
        if position not in face_down:
            continue
        if trigger.ranks:
            ranks = table[position] >> 2
            fires = reduce(np.bitwise_or, (ranks == rank for rank in trigger.ranks))
        elif wild := wild_in(rules, table[:0], table, turned_before(rules, i + 1)):
            fires = wild.has(table[position])
        else:
            continue
        times = (fires & ~void).view(np.uint8)
        match trigger.effect:
            case Effect.REDEAL:
                void |= fires
            case Effect.LEVY:
                levies += times
            case Effect.EXTRA_CARD:
                extras[i] = extras[i] + times if i in extras else times
            case _:
                assert_never(trigger.effect)
    return found


@lru_cache(maxsize=256)
def most_drawn(rules: Rules, step: int) -> int:
    """The most cards that a seat takes off the stub from this step on, extra cards aside."""
    ahead = rules.steps[max(step, 1) :]
    return sum(each.most if isinstance(each, model.Exchange) else max(0, *cards_gained(each) or (0,)) for each in ahead)


class Playout:
    """`hole` is as it stands at the showdown, with `NO_CARD` for an empty place. It uses up the `hole` given."""

    def __init__(
        self,
        rules: Rules,
        hole: Array,
        table: Array,
        stub: Array,
        extras: dict[int, Array],
        seats: Sequence[SeatProgress],
    ) -> None:
        self.rules, self.hole, self.table = rules, hole, table
        self._stub = stub
        self._top: Array = np.zeros(1, np.int16)  # one for all deals, until they differ
        self._end: Array = np.full(1, len(stub), np.int16)
        self._fees = np.zeros(hole.shape[1:], np.int16)
        self._everyone = range(len(seats))
        self._extras: list[Array] = []
        discards = progress_at(rules, 0).discards
        for i, step in enumerate(rules.steps):
            due = [seat for seat, at in enumerate(seats) if at.step <= i]
            match step:
                case model.Turn():
                    self._extras += [extras[i]] if i in extras else []
                case model.Deal():
                    if due:
                        self._catch_up()
                        self._deal_rounds(np.full(1, step.cards, np.uint8), due)
                case model.Discard(count):
                    for _ in range(count):
                        self._discard(i, [seat for seat, at in enumerate(seats) if at.discards >= discards])
                        discards -= 1
                case model.Exchange():
                    if due:
                        self._exchange(step, due, self._seeing(i, due).exchanged(step))
                case model.Buy():
                    if due:
                        self._sell(step, due, self._seeing(i, due).buys(step))
                case model.BuyWilds(fee):
                    self._catch_up()
                    self._fees[due] += fee * self._wilds([*self.hole, *table])[due]
                case model.Betting() | model.Pick():
                    pass
                case _:
                    assert_never(step)
        self._catch_up()
        if len(self.hole) > rules.most_hole:
            self.hole = np.sort(self.hole, axis=0)[: rules.most_hole]

    def fees(self) -> Array:
        """In small bets, as (seat, deal), those of the showdown included."""
        return self._fees + self.rules.wild_fee * self._wilds(list(self.hole)) if self.rules.wild_fee else self._fees

    def _wilds(self, cards: Sequence[Array]) -> Array:
        count = np.zeros_like(self._fees)
        wild = wild_in(self.rules, self.hole, self.table, self.rules.turn_order)
        return sum((wild.has(card) for card in cards), count) if wild else count

    def _catch_up(self) -> None:
        """Extra cards wait until something depends on them, so that many steps' worth are dealt together."""
        if self._extras:
            self._deal_rounds(reduce(np.add, self._extras), self._everyone)
            self._extras = []

    def _deal_rounds(self, rounds: Array, seats: Sequence[int]) -> None:
        """When there is not a card for everyone, nobody gets one."""
        room = (self._end - self._top) // len(seats)
        rounds = rounds if rounds.max(initial=0) <= room.min() else np.minimum(rounds, room)
        new = np.full((rounds.max(initial=0), *self.hole.shape[1:]), NO_CARD, np.uint8)
        for number, cards in enumerate(new):
            blank = (rounds <= number).view(np.uint8) * NO_CARD
            for place, seat in enumerate(seats, number * len(seats)):
                cards[seat] = self._peek(place) | blank
        self.hole, self._top = np.concatenate([self.hole, new]), self._top + rounds.astype(np.int16) * len(seats)

    def _peek(self, place: int) -> Array:
        top, size = self._top, len(self._stub)
        places = (int(top[0]) + place) % size if len(top) == 1 else ((top + place) % size, np.arange(len(top)))
        return np.asarray(self._stub[places])

    def _seeing(self, step: int, seats: list[int]) -> Holes:
        self._catch_up()
        return Holes(self.rules, self.hole.take(seats, axis=1), self.table, turned_before(self.rules, step))

    def _discard(self, step: int, seats: list[int]) -> None:
        if seats:
            worst = self._seeing(step, seats).worst_card()
            self.hole[:, seats] |= worst.view(np.uint8) * NO_CARD

    def _exchange(self, step: model.Exchange, seats: list[int], leaving: Array) -> None:
        """The stub is a ring, and the cards given up go under it for the seats that draw later."""
        self._stub = self._stub.copy()
        for seat, leaves in zip(seats, leaving.swapaxes(0, 1), strict=True):
            end = self._end
            for cards, leave in zip(self.hole[:, seat], leaves, strict=True):
                taking = leave & (self._top < end)
                if len(deals := np.flatnonzero(taking)):
                    old, self._end = cards.take(deals), self._end + taking
                    cards[deals] = self._take(taking, deals)
                    self._stub[(self._end.take(deals) - 1) % len(self._stub), deals] = old
                    self._fees[seat] += taking * np.int16(step.fee)

    def _sell(self, step: model.Buy, seats: list[int], wanted: Array) -> None:
        new = np.full((1, *self.hole.shape[1:]), NO_CARD, np.uint8)
        for seat, wants in zip(seats, wanted, strict=True):
            taking = wants & (self._top < self._end)
            if len(deals := np.flatnonzero(taking)):
                new[0, seat, deals] = self._take(taking, deals)
                self._fees[seat] += taking * np.int16(step.fee)
        self.hole = np.concatenate([self.hole, new])

    def _take(self, taking: Array, deals: Array) -> Array:
        """The top card in these deals, which are given both ways: as a mask and by number."""
        self._top = self._top + taking
        return np.asarray(self._stub[(self._top.take(deals) - 1) % len(self._stub), deals])
