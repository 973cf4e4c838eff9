"""The rest of a hand for many deals at once, with every seat staying in. Cards come as the dealer would deal them.

Arrays of cards are uint8. Holes are (card, seat, deal), tables (position, deal) and stubs (place, deal).
"""

from collections.abc import Sequence
from functools import lru_cache, reduce
from typing import NamedTuple, assert_never

import numpy as np

from game.cards.batch import pools
from game.cards.batch.pools import NO_CARD, Array
from game.cards.card import DECK
from game.cards.ranking import Ranking
from game.odds import choices, triggers
from game.odds.choices.holes import Holes, InSight
from game.odds.stub import Stub, blanked
from game.odds.wilds import NONE_UP, UpArrays, dead_in, face_down, live, up_arrays, wild_in
from game.rules import wild_rules
from game.rules.model import Effect, Rules
from game.rules.plan import turned_before
from game.rules.steps import (
    Betting,
    Buy,
    BuyWilds,
    Deal,
    Declare,
    Discard,
    Exchange,
    Give,
    InOrOut,
    Pick,
    Show,
    Turn,
    cards_gained,
)
from game.rules.wilds import UpCards

_CHOICES = Discard, Exchange, Give, Show, Buy


class SeatProgress(NamedTuple):
    """How far a seat has come."""

    step: int  # the first that has yet to move its cards
    discards: int  # cards that it has still to discard


class UpCard(NamedTuple):
    """One that came up before the playout, in each deal."""

    cards: Array
    seat: int | None = None  # given if it has yet to set anything off


@lru_cache(maxsize=256)
def progress_at(rules: Rules, step: int) -> SeatProgress:
    return SeatProgress(
        max(step, 1), sum(each.count for each in rules.steps[max(step, 0) :] if isinstance(each, Discard))
    )


@lru_cache(maxsize=256)
def faces_matter(rules: Rules) -> bool:
    """Whether it can change a showdown which hole cards are face up."""
    return bool(rules.up_cards) and (
        any(not isinstance(part.ranking, Ranking) for part in rules.parts)
        or any(isinstance(rule, wild_rules.WildFollowing) or getattr(rule, "hidden", False) for rule in rules.wilds)
        or any(trigger.on_up for trigger in rules.triggers)
        or any(isinstance(step, Give) and rules.ups_in(slice(i)) for i, step in enumerate(rules.steps))
    )


@lru_cache(maxsize=256)
def _moving_steps(rules: Rules) -> list[int]:
    """Those after the first deal in which cards or fees can move."""
    others = BuyWilds | Turn if rules.triggers else BuyWilds
    return [i for i, step in enumerate(rules.steps) if i and (cards_gained(step) or isinstance(step, others))]


@lru_cache(maxsize=1024)
def stub_needed(rules: Rules, steps: tuple[int, ...], unjudged: int = 0) -> int:
    """The most cards that seats at these steps take off the stub, but for the extras that `effects` foresees.

    So many up cards that they hold are `unjudged`, and may yet bring an extra card.
    """
    needed, ups = 0, unjudged + sum(rules.ups_in(slice(max(step, 1), None)) for step in steps)
    for i, step in enumerate(rules.steps[1:], 1):
        due = sum(at <= i for at in steps)
        if isinstance(step, Give):
            needed += step.count * (due == 1)
        else:
            needed += due * (step.most if isinstance(step, Exchange) else max(0, *cards_gained(step) or (0,)))
    for trigger in (each for each in rules.triggers if each.effect is Effect.EXTRA_CARD):
        if trigger.on_up:
            needed += min(rules.reach(trigger), ups)
        elif triggers.waits_on_up_cards(rules):
            needed += len(steps) * min(rules.reach(trigger), len(trigger.positions) or rules.table)
    return needed


def most_drawn(rules: Rules, step: int) -> int:
    """`stub_needed` for a seat alone."""
    return stub_needed(rules, (step,))


class Playout:
    """`hole`, `table` and `up` are as they stand at the showdown. It uses up the `hole` given.

    `extras` are those that `effects` found for the table. A seat with nobody to give to swaps with the stub.
    """

    def __init__(
        self,
        rules: Rules,
        hole: Array,
        table: Array,
        stub: Array,
        extras: dict[int, Array],
        seats: Sequence[SeatProgress],
        up: UpArrays = NONE_UP,
        came_up: Sequence[UpCard] = (),
    ) -> None:
        self.rules, self.hole, self.table = rules, hole, table
        self.effects = triggers.Effects.none(hole.shape[2])  # besides those of `extras`
        self._seats, self._extras = seats, list[Array]()
        self._fees = np.zeros(hole.shape[1:], np.int16)
        self._up, self._order, self._ups_read = up, [each.cards for each in came_up if faces_matter(rules)], 0
        self._face_up = np.zeros(hole.shape, np.bool_)  # the same as `up.cards`, and far quicker to read
        if not rules.triggers and not _moving_steps(rules):
            return
        if faces_matter(rules) and any(isinstance(step, _CHOICES) for step in rules.steps):
            self._face_up[:] = [face_down(cards, up) != cards for cards in hole]
        unjudged = [(each.seat, each.cards) for each in came_up if each.seat is not None]
        needed = stub_needed(rules, tuple(at.step for at in seats), len(unjudged))
        brought = int(reduce(np.add, extras.values()).max(initial=0)) * len(seats) if extras else 0
        self._stub = Stub(stub, short=needed + brought > len(stub))
        if unjudged:
            self._set_off(min(at.step for at in seats) - 1, unjudged)
        for i in _moving_steps(rules):
            self._play(i, extras)
        self._catch_up()
        if len(self.hole) > rules.most_hole:
            self.hole = np.sort(self.hole, axis=0)[: rules.most_hole]

    @property
    def up(self) -> UpArrays:
        if self._ups_read < len(self._order):
            known = up_arrays(self.rules, UpCards(), np.array(np.broadcast_arrays(*self._order)))
            self._up = UpArrays(self._up.cards, known.followed, known.dead | self._up.dead)
            self._ups_read = len(self._order)
        return self._up

    def fees(self) -> Array:
        """In small bets, as (seat, deal), those of the showdown included."""
        if not self.rules.wild_fee:
            return self._fees
        return np.asarray(self._fees + self.rules.wild_fee * self._wilds(list(self.hole), self.rules.jokers))

    def keep(self, deals: Array) -> None:
        """Drops every deal but these."""
        self.hole, self.table, self._fees = (each.take(deals, axis=-1) for each in (self.hole, self.table, self._fees))
        self._up = UpArrays(*(each.take(deals) if each.size > 1 else each for each in self.up))
        self.effects = self.effects.of(deals)

    def _play(self, i: int, extras: dict[int, Array]) -> None:
        due = [seat for seat, at in enumerate(self._seats) if at.step <= i]
        step = self.rules.steps[i]
        if not due and not isinstance(step, Turn | Discard):
            return
        match step:
            case Turn(positions):
                if triggers.waits_on_up_cards(self.rules):
                    triggers.turn(self.rules, i, positions if due else (), self.table, self.up, self.effects)
                    extras = self.effects.extras
                self._extras += [extras[i]] if i in extras else []
            case Deal():
                for number in range(step.cards):
                    self._deal(i, due, face_up=number >= step.down)
            case Discard(count):
                self._discard(i, count)
            case Exchange(fee=fee):
                self._exchange(due, self._named(i, due), fee)
            case Give(count):
                self._give(due, self._named(i, due), count)
            case Show(count):
                if faces_matter(self.rules):
                    self._show(i, due, self._named(i, due), count)
            case Buy(fee):
                self._hand_out(list(zip(due, Holes(self.rules, i, self._seen(i, due)).buys(step), strict=True)), fee)
            case BuyWilds(fee):
                self._catch_up()
                self._fees[due] += fee * self._wilds([*self.hole, *self.table])[due]
            case Betting() | Pick() | Declare() | InOrOut():
                pass
            case _:
                assert_never(step)

    def _wilds(self, cards: Sequence[Array], jokers: Sequence[int] = ()) -> Array:
        """How many of these cards are wild for each seat, counting only the `jokers` given."""
        count, seen = np.zeros_like(self._fees), (self.table, self.rules.turn_order, self.up)
        wild, dead = wild_in(self.rules, self.hole, *seen), dead_in(self.rules, *seen)
        for card in (live(each, dead) for each in cards):
            count += wild.has(card) & (card < (NO_CARD if jokers else len(DECK))) if wild else 0
        return count

    def _catch_up(self) -> None:
        """The table's extra cards wait until something depends on them, so that many steps' worth are dealt together.

        When there is not a card for everyone, nobody gets one.
        """
        if not self._extras:
            return
        rounds, seats, self._extras = reduce(np.add, self._extras), len(self._seats), []
        room = self._stub.left // seats
        rounds = rounds if rounds.max(initial=0) <= room.min() else np.minimum(rounds, room)
        new = self._places(rounds.max(initial=0))
        for number, cards in enumerate(new):
            blank = (rounds <= number).view(np.uint8) * NO_CARD
            for seat in range(seats):
                cards[seat] = self._stub.peek(number * seats + seat) | blank
        self._stub.skip(rounds.astype(np.int16) * seats)

    def _places(self, count: int) -> Array:
        """Adds empty places to every hole."""
        self.hole = np.concatenate([self.hole, np.full((count, *self.hole.shape[1:]), NO_CARD, np.uint8)])
        self._face_up = np.concatenate([self._face_up, np.zeros((count, *self.hole.shape[1:]), np.bool_)])
        return self.hole[len(self.hole) - count :]

    def _deal(self, step: int, seats: list[int], *, face_up: bool) -> None:
        """One round. When there is not a card for everyone, one is turned for all."""
        self._catch_up()
        (new,), short = self._places(1), self._stub.left < len(seats)
        for place, seat in enumerate(seats):
            new[seat] = self._stub.peek(place)
        if short.any():
            new[:] = blanked(new, short)
            shared = self._stub.take(short)
            self.table = self.table if len(self.table) else shared[None]
        self._stub.skip(~short * np.int16(len(seats)))
        if face_up:
            self._face_up[-1] = True
            self._turn_up(step, [(seat, new[seat].copy()) for seat in seats])

    def _turn_up(self, step: int, cards: list[tuple[int, Array]], order: Sequence[Array] = ()) -> None:
        """`order` is that in which they are followed, if it is not the one in which they set things off."""
        if faces_matter(self.rules):
            self._order += order or [each for _, each in cards]
            self._up = self._up._replace(cards=reduce(np.bitwise_or, (pools.bits(c) for _, c in cards), self._up.cards))
            self._set_off(step, cards)

    def _set_off(self, step: int, cards: Sequence[tuple[int, Array]]) -> None:
        rules, watching = self.rules, triggers.watching(self.rules, on_up=True)
        up = self.up if any(each.on_wild for each in watching) else NONE_UP
        fired = [
            (t, seat, triggers.fires(rules, t, each, step, self.table, up)) for seat, each in cards for t in watching
        ]
        for trigger, seat, deals in sorted(fired, key=lambda each: each[0].effect is not Effect.REDEAL):
            self.effects.add(step, trigger, deals)
            if trigger.effect is Effect.FEE:
                self._fees[seat] += deals * np.int16(trigger.bets)
        self._hand_out([(seat, deals) for trigger, seat, deals in fired if trigger.effect is Effect.EXTRA_CARD], 0)

    def _hand_out(self, wanting: Sequence[tuple[int, Array]], fee: int) -> None:
        """A card for each seat in turn, in the deals given with it."""
        seats = [seat for seat, _ in wanting]
        new = self._places(max(map(seats.count, seats))) if seats else self.hole
        for i, (seat, deals) in enumerate(wanting):
            cards = new[seats[:i].count(seat), seat] = self._stub.take(deals)
            if fee:
                self._fees[seat] += (cards != NO_CARD) * np.int16(fee)

    def _seen(self, step: int, seats: list[int]) -> InSight:
        self._catch_up()
        hole, face_up = (
            each if len(seats) == len(self._seats) else each.take(seats, axis=1) for each in (self.hole, self._face_up)
        )
        return InSight(hole, face_up, self.table, turned_before(self.rules, step), self.up)

    def _named(self, step: int, seats: list[int]) -> Array:
        """As (seat, card, deal)."""
        return choices.named(self.rules, step, self._seen(step, seats)).swapaxes(0, 1)

    def _discard(self, step: int, count: int) -> None:
        later = progress_at(self.rules, step + 1).discards
        owed = [min(count, at.discards - later) for at in self._seats]
        for seat, number in enumerate(owed):
            if number > 0:
                worst = choices.discarded(self.rules, step, number, _once_if_alike(self._seen(step, [seat])))
                self.hole[:, seat] |= worst[:, 0].view(np.uint8) * NO_CARD

    def _exchange(self, seats: list[int], leaving: Array, fee: int) -> None:
        for seat, leaves in zip(seats, leaving, strict=True):
            old = self.hole[:, seat].copy()
            left = self._stub.swap(self.hole[:, seat], leaves)
            if fee:
                self._fees[seat] += left.sum(axis=0, dtype=np.int16) * fee
            self._face_up[:, seat] &= ~left
            if self._up.cards.any():  # it may come round again, face down
                self._up = self._up._replace(cards=self._up.cards & ~pools.card_set(blanked(old, ~left)))

    def _give(self, seats: list[int], leaving: Array, count: int) -> None:
        if len(seats) == 1:
            self._exchange(seats, leaving, 0)
            return
        gifts = [_lowest_first(self.hole[:, seat], leaves, count) for seat, leaves in zip(seats, leaving, strict=True)]
        for i, seat in enumerate(seats):
            hole, held = self.hole[:, seat], self.hole[:, seat].copy()
            for given, received in zip(gifts[i], gifts[i - 1], strict=True):
                hole += (received - given) * (held == given)

    def _show(self, step: int, seats: list[int], chosen: Array, count: int) -> None:
        shown = [_lowest_first(self.hole[:, seat], flags, count) for seat, flags in zip(seats, chosen, strict=True)]
        for seat, flags in zip(seats, chosen, strict=True):
            self._face_up[:, seat] |= flags
        by_seat = [(seat, card) for seat, cards in zip(seats, shown, strict=True) for card in cards]
        self._turn_up(step, by_seat, [card for cards in zip(*shown, strict=True) for card in cards])


def _once_if_alike(cards: InSight) -> InSight:
    """The first deal alone, if a player sees the same in all of them, as a hand that is listed whole often does."""
    if cards.turned or any(each.size > 1 for each in cards.up) or (cards.hole != cards.hole[..., :1]).any():
        return cards
    return cards._replace(hole=cards.hole[..., :1], face_up=cards.face_up[..., :1], table=cards.table[:, :1])


def _lowest_first(hole: Array, flags: Array, count: int) -> list[Array]:
    """The `count` cards that are flagged."""
    cards, found = blanked(hole, ~flags), list[Array]()
    for _ in range(count):
        cards = blanked(cards, cards == found[-1]) if found else cards
        found.append(cards.min(axis=0))
    return found
