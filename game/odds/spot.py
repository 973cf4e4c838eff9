"""A moment in a hand: which cards are unknown, and what is still to happen to them."""

from collections.abc import Collection, Hashable, Iterator, Sequence
from functools import cached_property, lru_cache, reduce
from typing import NamedTuple

import numpy as np

from game.cards.batch.pools import NO_CARD, Array
from game.cards.card import DECK, Card, known, rank_of
from game.errors import WidowError
from game.odds.discards import discard_one
from game.odds.wilds import wild_in
from game.rules.model import Buy, Discard, Effect, LowestOnTable, Position, Rules, Trigger, Turn, WildTableCard
from game.rules.wilds import wilds_now

Partial = Sequence[Card | None]
_Turned = tuple[Position, ...]


class _Course(NamedTuple):
    """The table cards that are face up at each point of a hand."""

    turns: dict[Position, _Turned]  # once this card has been turned
    discards: list[_Turned]  # at each card discarded
    buys: list[_Turned]


@lru_cache(maxsize=128)
def _course(rules: Rules) -> _Course:
    course = _Course({}, [], [])
    turned: _Turned = ()
    for step in rules.steps:
        if isinstance(step, Turn):
            turned += step.positions
            course.turns.update(dict.fromkeys(step.positions, turned))
        elif isinstance(step, Discard):
            course.discards.extend([turned] * step.count)
        elif isinstance(step, Buy):
            course.buys.append(turned)
    return course


def _watching(rules: Rules, effect: str, position: Position) -> Iterator[Trigger]:
    return (t for t in rules.triggers if t.effect == effect and t.position in (None, position))


def _extras_turned(rules: Rules, table: Partial) -> int:
    """How many extra cards the face-up table cards call for."""
    count = 0
    for position, card in enumerate(table):
        for trigger in _watching(rules, "extra card", position):
            if card is not None and trigger.ranks:
                count += rank_of(card) in trigger.ranks
            elif card is not None:
                then = _course(rules).turns[position]
                count += card in wilds_now(rules, [c if p in then else None for p, c in enumerate(table)]).cards
    return count


def _discards_past(rules: Rules, table: Partial) -> int:
    """How many cards everyone must have discarded, since a later table card is face up."""
    face_up = {position for position, card in enumerate(table) if card is not None}
    return sum(not face_up.issubset(then) for then in _course(rules).discards)


def _extras_held(rules: Rules, holes: Sequence[Partial], table: Partial) -> int:
    """The extra cards that everyone has had. Where the deck could have run short, the holes tell whether it did."""
    turned = _extras_turned(rules, table)
    if not turned or not holes:
        return turned
    spare = (
        0
        if rules.running_deck
        else 52 - rules.table - rules.seats * (rules.first_deal.cards + len(_course(rules).buys))
    )
    shown = max(map(len, holes)) - rules.first_deal.cards + _discards_past(rules, table)
    return min(turned, max(0, shown, spare // rules.seats))


def _discards_made(rules: Rules, holes: Sequence[Partial], table: Partial) -> list[int]:
    course = _course(rules)
    if not course.discards:
        return [0] * len(holes)
    dealt = rules.first_deal.cards + _extras_held(rules, holes, table)
    # A card bought since can hide a discard.
    least = _discards_past(rules, table) if course.buys else 0
    return [min(max(dealt - len(hole), least), len(course.discards)) for hole in holes]


def unknown_size(rules: Rules, listed: Sequence[Partial], table: Partial, room: int) -> int:
    """How many cards a hand holds that isn't listed. The deck has `room` for that many in each such hand."""
    size = rules.first_deal.cards - max(_discards_made(rules, listed, table), default=_discards_past(rules, table))
    return max(rules.final_hole[0], min(size + _extras_held(rules, listed, table), room))


class Spot:
    """Cards are drawn for it in one order: the table's unknowns, each hole's, then each seat's extra cards."""

    def __init__(self, rules: Rules, holes: Sequence[Partial], table: Partial, gone: Collection[Card]) -> None:
        self.rules, self.holes, self.table = rules, holes, table
        seen = {*gone, *table, *(card for hole in holes for card in hole)}
        self.deck = np.array([card for card in DECK if card not in seen], np.uint8)
        self.hole_groups = [len(hole) - len(known(hole)) for hole in holes]
        self._owed = [len(_course(rules).discards) - made for made in _discards_made(rules, holes, table)]
        self._groups = self._alike()
        self.table_groups = [len(group) for group in self._groups]
        self._face_down = [position for group in self._groups for position in group]
        self.unknown = len(self._face_down) + sum(self.hole_groups)
        if self.unknown > len(self.deck):
            raise WidowError(f"{self.unknown} cards are unknown, and the deck has only {len(self.deck)} left.")

    def _alike(self) -> list[list[Position]]:
        """The face-down positions, in groups within which it doesn't matter which card lies where."""
        rules, course = self.rules, _course(self.rules)
        sets = [*rules.lines, *(course.discards if any(self._owed) else ())]
        if not rules.wild_ranks and any(not trigger.ranks for trigger in rules.triggers):
            sets += course.turns.values()  # a card can be wild when it is turned, and not later
        alone = {
            *(rule.position for rule in rules.wilds if isinstance(rule, WildTableCard)),
            *(trigger.position for trigger in rules.triggers),
        }
        if (lowest := rules.wild_rule(LowestOnTable)) and lowest.only_one:
            alone.update(range(rules.table))
        groups: dict[Hashable, list[Position]] = {}
        for position, card in enumerate(self.table):
            if card is None:
                role = position if position in alone else tuple(position in each for each in sets)
                groups.setdefault(role, []).append(position)
        return list(groups.values())

    @cached_property
    def most_extra(self) -> int:
        """The most extra cards that can still come to each seat. When there is not one for everyone, none is dealt."""
        if not self.rules.most_extra:
            return 0
        chances = sum(1 for position in self._face_down for _ in _watching(self.rules, "extra card", position))
        return min(chances, self.rules.most_extra, (len(self.deck) - self.unknown) // len(self.holes))

    def extra_groups(self, extras: int) -> list[int]:
        """A discard can fall between two extra cards, and then their order matters."""
        return [1] * (extras * len(self.holes)) if any(self._owed) else [extras] * len(self.holes)

    def lay(self, drawn: Array) -> Array:
        """The tables, as (position, deal)."""
        table = np.empty((len(self.table), drawn.shape[1]), np.uint8)
        table[:] = np.array([card or 0 for card in self.table], np.uint8)[:, None]
        table[self._face_down] = drawn[: len(self._face_down)]
        return table

    def _set_off(self, effect: str, table: Array, positions: Sequence[Position]) -> Array:
        """How often the cards still face down at these positions have this effect."""
        count = np.zeros(table.shape[1], np.uint8)
        for position in positions:
            for trigger in _watching(self.rules, effect, position) if self.table[position] is None else ():
                if trigger.ranks:
                    count += reduce(np.bitwise_or, (table[position] >> 2 == rank for rank in trigger.ranks))
                elif wild := wild_in(self.rules, table[:0], table, _course(self.rules).turns[position]):
                    count += wild.has(table[position])
        return count

    def extras(self, table: Array, positions: Sequence[Position] | None = None) -> Array:
        """How many extra cards each table still brings to each seat."""
        count = self._set_off("extra card", table, self._face_down if positions is None else positions)
        return np.asarray(np.minimum(count, self.most_extra))

    def play_out(self, drawn: Array) -> tuple[Array, Array]:
        """The holes at the showdown, as (card, seat, deal), and the tables. Deals that are void are left out."""
        table = self.lay(drawn)
        if any(trigger.effect is Effect.REDEAL for trigger in self.rules.triggers):
            stand = np.flatnonzero(self._set_off("redeal", table, self._face_down) == 0)
            drawn, table = drawn.take(stand, axis=1), table.take(stand, axis=1)
        seats, deals, held = len(self.holes), table.shape[1], max(map(len, self.holes))
        extras = self.extras(table) if self.most_extra else np.zeros(1, np.uint8)
        most = int(extras.max(initial=0))
        hole = np.empty((held + most, seats, deals), np.uint8)
        stub = iter(drawn[len(self._face_down) : self.unknown])
        for seat, cards in enumerate(self.holes):
            for i, card in enumerate([*cards, *[NO_CARD] * (held - len(cards))]):
                hole[i, seat] = next(stub) if card is None else card
        if most:
            hole[held:] = drawn[self.unknown :].reshape(seats, -1, deals)[:, :most].transpose(1, 0, 2)
        self._discard(hole, table, held)
        hole[held:] |= _blanks(extras, most)
        return hole, table

    def _discard(self, hole: Array, table: Array, held: int) -> None:
        discards = _course(self.rules).discards
        for i, turned in enumerate(discards):
            if seats := [seat for seat, owed in enumerate(self._owed) if owed >= len(discards) - i]:
                in_hand = hole[:, seats]
                if len(hole) > held:
                    in_hand[held:] |= _blanks(self.extras(table, turned), len(hole) - held)
                kept = discard_one(self.rules, in_hand, table, turned)
                hole[:, seats] |= (kept != in_hand).view(np.uint8) * NO_CARD


def _blanks(extras: Array, most: int) -> Array:
    """`NO_CARD` for each place of an extra card that hasn't come, as (card, 1, deal)."""
    return np.asarray((extras <= np.arange(most, dtype=np.uint8)[:, None, None]).view(np.uint8) * NO_CARD)
