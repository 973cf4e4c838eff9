"""The cards of a PHH hand: who was dealt each, and when. One that nobody saw gets a stand-in from the deck."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.cards.card import Card, known, spell, write
from game.errors import WidowError, quoted
from game.hand.setup import Seat, shuffled
from game.rules.model import Rules
from game.rules.steps import Deal, Exchange
from game.store.phh.fields import MAX_ACTIONS, Notation

KEY = "phh"
_MOST_BURNT = 5  # other dealers burn a card before each street, and so reach the muck sooner


@dataclass(slots=True, eq=False)
class _Slot:
    """One dealing of one card. Times count notations."""

    step: int
    seat: Seat | None  # None is the table
    came: int = 0
    left: int = MAX_ACTIONS
    up: bool = False
    named: Card | None = None  # by the file, at any time
    seen: bool = False  # named as it was dealt
    card: Card = -1  # the named one, or its stand-in

    def clashes(self, other: "_Slot") -> bool:
        """Whether it would show if the two were one card."""
        together = self.came < other.left and other.came < self.left
        return together and (other.named is not None or other.seat == self.seat)


class Cards:
    def __init__(self, rules: Rules, players: int, notations: Sequence[Notation]) -> None:
        self._rules = rules
        deals = [(i, step) for i, step in enumerate(rules.steps) if isinstance(step, Deal)]
        faces = [(i, n >= step.down) for i, step in deals for n in range(step.cards)]
        draws = [i for i, step in enumerate(rules.steps) if isinstance(step, Exchange)]
        first = rules.first_deal.cards
        self._holes = [[_Slot(0, seat, up=up) for _, up in faces[:first]] for seat in range(players)]
        self._table = [_Slot(0, None) for _ in range(rules.table)]
        self._slots = [slot for slots in (*self._holes, self._table) for slot in slots]
        self._owed = [list(hole) for hole in self._holes]  # due to a seat, and not yet dealt by the file
        self._streets = [faces[first:] for _ in range(players)]
        self._draws = [list(draws) for _ in range(players)]
        self._uses: dict[Card, list[_Slot]] = {card: [] for card in rules.deck}
        self._turned = 0
        self._out: list[Seat] = []
        self._mucked: list[Seat] = []
        self._shows: dict[Seat, set[_Slot]] = {}  # what each seat that showed has kept back
        self._discards: dict[str, list[_Slot]] = {}
        self.openers: list[Seat | None] = []  # by round: the file's word, where the up cards don't settle it
        for now, notation in enumerate(notations):
            try:
                self._note(now, notation)
            except WidowError as error:
                raise WidowError(f"{notation.where}: {error}") from None
        for seat in range(players):
            self._check_first_deal(seat)
        self._deal_to_muckers()
        self._slots.sort(key=lambda slot: (slot.step, players if slot.seat is None else slot.seat))
        self._check_named()
        self._choose_stand_ins()

    @property
    def deck(self) -> tuple[Card, ...]:
        top = dict.fromkeys(self.dealt)
        return (*top, *(card for card in self._rules.deck if card not in top))

    @property
    def dealt(self) -> tuple[Card, ...]:
        return tuple(slot.card for slot in self._slots)

    @property
    def unknown(self) -> tuple[Card, ...]:
        named = {slot.named for slot in self._slots}
        return tuple(dict.fromkeys(slot.card for slot in self._slots if slot.card not in named))

    @property
    def unshown(self) -> tuple[Card, ...]:
        seats = [seat for seat in range(len(self._holes)) if seat not in self._out]
        return tuple(slot.card for seat in seats for slot in self._holes[seat] if slot not in (self._shown(seat) or ()))

    @property
    def mucks(self) -> tuple[Seat, ...]:
        """Those who muck, then those who show nothing, then those who show too few cards to make a hand."""
        rules, shown = self._rules, [self._shown(seat) for seat in range(len(self._holes))]
        ranking, shared = rules.ranking, len(self._table)
        least = 1 if ranking.id == "badugi" else max(rules.use_hole[0] * bool(rules.table), ranking.size - shared)
        silent = [seat for seat, slots in enumerate(shown) if slots is None]
        short = [seat for seat, slots in enumerate(shown) if slots is not None and len(slots) < least]
        return tuple(dict.fromkeys([*self._mucked, *silent, *short]))

    def discarded(self, notation: Notation) -> list[Card]:
        return [slot.card for slot in self._discards[notation.where]]

    def _shown(self, seat: Seat) -> list[_Slot] | None:
        """The cards that play at a showdown. None if the file neither has them shown nor knows them all."""
        hole = self._holes[seat]
        if seat not in self._shows and any(slot.named is None for slot in hole):
            return None
        return [slot for slot in hole if slot.named is not None and (slot.up or slot not in self._shows.get(seat, ()))]

    def _note(self, now: int, notation: Notation) -> None:
        seat = notation.seat
        if notation.verb in ("dh", "sd") and seat in self._out:
            raise WidowError(f"p{seat + 1} has folded.")
        if notation.verb == "dh":
            for card in notation.cards:
                slot = self._owed[seat].pop(0) if self._owed[seat] else self._next_street(seat, now)
                slot.named, slot.seen, slot.came = card, card is not None, now if slot.step else 0
        elif notation.verb == "db":
            for card in notation.cards:
                self._turn(card, now)
        elif notation.verb == "sd":
            self._draw(notation, now)
        elif notation.verb == "show":
            self._show(seat, notation.cards)
        elif notation.verb == "muck":
            self._mucked.append(seat)
        else:
            self._bet(notation, now)

    def _next_street(self, seat: Seat, now: int) -> _Slot:
        if not self._streets[seat]:
            raise WidowError(f"p{seat + 1} is dealt more cards than {self._rules.name} gives here.")
        step, up = self._streets[seat].pop(0)
        return self._add(_Slot(step, seat, now, up=up))

    def _add(self, slot: _Slot) -> _Slot:
        (self._table if slot.seat is None else self._holes[slot.seat]).append(slot)
        self._slots.append(slot)
        return slot

    def _turn(self, card: Card | None, now: int) -> None:
        rules = self._rules
        if not self._table and rules.showing_opens:
            last = max(i for i, step in enumerate(rules.steps) if isinstance(step, Deal))
            self._add(_Slot(last, None, now))
        if not self._table:
            raise WidowError(f"{rules.name} has no table cards.")
        if self._turned == len(self._table):
            raise WidowError(f"That is a table card too many. Widow deals {len(self._table)}, and runs them only once.")
        self._table[self._turned].named = card
        self._turned += 1

    def _bet(self, notation: Notation, now: int) -> None:
        hole = self._holes[notation.seat]
        if self._rules.showing_opens and len(self.openers) <= (street := self._street(notation.seat)):
            live = [each for seat, each in enumerate(self._holes) if seat not in self._out]
            # Card rooms differ on whether a shared last card counts.
            blind = bool(self._table) or any(slot.up and not slot.seen for each in live for slot in each)
            self.openers += [*[None] * (street - len(self.openers)), notation.seat if blind else None]
        if notation.verb == "f":
            self._out.append(notation.seat)
            for slot in hole:
                slot.left = now

    def _street(self, seat: Seat) -> int:
        return len(self._holes[seat]) - self._rules.first_deal.cards + len(self._table)

    def _draw(self, notation: Notation, now: int) -> None:
        seat = notation.seat
        if not self._draws[seat]:
            drawn = any(isinstance(step, Exchange) for step in self._rules.steps)
            raise WidowError(f"That is a draw, and {self._rules.name} has {'no more' if drawn else 'none'}.")
        self._check_first_deal(seat)
        if any(slot.step for slot in self._owed[seat]):
            raise WidowError(f"p{seat + 1} has not been dealt the cards of the last draw.")
        step, gone = self._draws[seat].pop(0), self._find(seat, known(notation.cards))
        unseen = [slot for slot in self._holes[seat] if slot.named is None]
        if notation.cards.count(None) > len(unseen):
            raise WidowError(f"p{seat + 1} holds {self._held(seat)}, so the file must say which cards go.")
        self._discards[notation.where] = gone = gone + unseen[: notation.cards.count(None)]
        for slot in gone:
            slot.left = now
            self._holes[seat].remove(slot)
        self._owed[seat] = [self._add(_Slot(step, seat, now)) for _ in gone]

    def _show(self, seat: Seat, cards: Sequence[Card | None]) -> None:
        hole = self._holes[seat]
        if len(cards) == len(hole):  # in the order dealt, as a rule, which says which of them were face up
            for slot, card in zip(hole, cards, strict=True):
                if slot.named is None and all(card != other.named for other in hole):
                    slot.named = card
        shown = self._find(seat, known(cards)) if cards else hole
        before = self._shows.get(seat)
        self._shows[seat] = {slot for slot in hole if slot not in shown and (before is None or slot in before)}

    def _find(self, seat: Seat, cards: Sequence[Card]) -> list[_Slot]:
        """Where a seat holds these cards. One that is named for the first time takes the place of an unknown one."""
        hole, found = self._holes[seat], []
        for card in cards:
            slots = [slot for slot in hole if slot.named == card] or [slot for slot in hole if slot.named is None]
            if not slots:
                raise WidowError(f"p{seat + 1} holds {self._held(seat)}, not {write([card])}.")
            if slots[0] in found:
                raise WidowError(f"{spell([card])} is named twice.")
            slots[0].named = card
            found.append(slots[0])
        return found

    def _held(self, seat: Seat) -> str:
        return write(slot.named for slot in self._holes[seat])

    def _check_first_deal(self, seat: Seat) -> None:
        """A file may leave a seat's first cards out, but not some of them."""
        name, first = self._rules.name, self._rules.first_deal.cards
        if 0 < (missing := sum(not slot.step for slot in self._owed[seat])) < first:
            dealt = quoted(write(slot.named for slot in self._holes[seat][:-missing]))
            raise WidowError(f"p{seat + 1} is dealt {dealt}, and {name} begins with {first} cards.")

    def _deal_to_muckers(self) -> None:
        """One who mucks with cards to come is dealt no more in the file, but stays to the showdown at our table."""
        fewest = min(map(len, self._streets))
        for seat in set(self._mucked) - set(self._out):
            while len(self._streets[seat]) > fewest:
                self._next_street(seat, 0)

    def _check_named(self) -> None:
        """A card comes again only from the muck, in a hand that can have run through the deck."""
        rules, uses = self._rules, self._uses
        reshuffled = len(self._slots) + _MOST_BURNT > len(rules.deck)
        for slot in self._slots:
            if (card := slot.named) is not None:
                if card not in uses:
                    raise WidowError(f"{spell([card])} is not in the deck of {rules.name}.")
                if any(slot.clashes(other) or not reshuffled for other in uses[card]):
                    raise WidowError(f"{spell([card])} is used twice, and the deck has only one.")
                uses[card].append(slot)
                slot.card = card

    def _choose_stand_ins(self) -> None:
        """A card that the file never names, if there is one. Nobody sees it, so two seats may hold it at once."""
        uses, unnamed = self._uses, [slot for slot in self._slots if slot.named is None]
        order = sorted(shuffled(uses, KEY), key=lambda card: bool(uses[card])) if unnamed else []
        fresh = [card for card in reversed(order) if not uses[card]]
        for slot in unnamed:
            free = (card for card in order if not any(map(slot.clashes, uses[card])))
            if (card := fresh.pop() if fresh else next(free, None)) is None:
                raise WidowError("it deals more cards than the deck has.")
            uses[card].append(slot)
            slot.card = card
