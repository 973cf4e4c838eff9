"""The showdown tool's model: the cards of a hand at a real table, entered one by one to settle an argument."""

import re
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple, Self

from game.cards.card import Card, known, read_partial
from game.errors import WidowError
from game.learn.rulebook import wording
from game.rules.model import Buy, Effect, Rules, Trigger
from game.rules.plan import set_off
from game.rules.wilds import wilds_now
from game.text.cards import card_name
from game.text.words import counted

_PART_OF_A_CARD = re.compile(r"[\s,;]*(10?|[2-9tjqka?])", re.IGNORECASE)


def unfinished(text: str) -> bool:
    """Whether typed text is the start of a card, and waits for the rest."""
    return bool(_PART_OF_A_CARD.fullmatch(text))


class Slot(NamedTuple):
    hand: int | None  # None is the table
    place: int


@dataclass(slots=True)
class EnteredHand:
    """One player's cards, as they stand at the showdown."""

    cards: list[Card | None]  # as many as the game can ever give, of which `EnteredCards.size` are in use
    pick: int | None = None  # None plays the best line, unless the game `needs_picks`
    unpaid: set[Card] = field(default_factory=set)  # wilds that were not paid for


@dataclass(slots=True)
class EnteredCards:
    """No card is ever in two slots, and a change that is refused changes nothing."""

    rules: Rules
    table: list[Card | None]
    hands: list[EnteredHand]

    @classmethod
    def blank(cls, rules: Rules, players: int = 2) -> Self:
        hands = [EnteredHand([None] * rules.final_hole[1]) for _ in range(min(players, rules.seats))]
        return cls(rules, [None] * rules.table, hands)

    def copy(self) -> Self:
        hands = [EnteredHand(hand.cards.copy(), hand.pick, hand.unpaid.copy()) for hand in self.hands]
        return type(self)(self.rules, self.table.copy(), hands)

    def under(self, rules: Rules) -> Self:
        """The same cards under other rules, as far as they fit."""
        other = self.blank(rules, len(self.hands))
        for slot in self.slots():
            if slot in other.slots():
                other.put(slot, self[slot])
        return other

    @property
    def names(self) -> list[str]:
        return [f"Hand {i + 1}" for i in range(len(self.hands))]

    def set_off(self, effect: Effect) -> list[tuple[Trigger, Card]]:
        """The table cards that have this effect, in the order they were turned."""
        return [(trigger, card) for _, trigger, _, card in set_off(self.rules, self.table) if trigger.effect is effect]

    @property
    def extras(self) -> int:
        """The cards that the table has brought each player, as far as the deck could give them."""
        spare = len(self.rules.deck) - self.rules.table - len(self.hands) * self.rules.final_hole[0]
        return min(len(self.set_off(Effect.EXTRA_CARD)), spare // len(self.hands), self.rules.most_extra)

    @property
    def dealt(self) -> int:
        """The cards in each hand that nobody had to buy."""
        return self.rules.final_hole[0] + self.extras

    @property
    def size(self) -> int:
        """The slots in each hand: the hole, the extra cards, and last any that a player may have bought."""
        return self.dealt + sum(isinstance(step, Buy) for step in self.rules.steps)

    @property
    def needed(self) -> int:
        """How many of a hand's slots hold a card for certain."""
        rules, least = self.rules, self.rules.final_hole[0]
        # At a fuller table than the hands entered, the deck may have been too short for the extra cards.
        sure = min(self.extras, (len(rules.deck) - rules.table - rules.seats * rules.first_deal.cards) // rules.seats)
        entered = [i for i in range(self.extras) if any(hand.cards[least + i] is not None for hand in self.hands)]
        return least + max([sure, *(i + 1 for i in entered)])

    def hole(self, hand: int) -> list[Card | None]:
        """With None for each card still missing."""
        cards, needed = self.hands[hand].cards, self.needed
        return [*cards[:needed], *known(cards[needed:])]

    def slots(self) -> list[Slot]:
        """In the order they are filled: the table, then each hand."""
        held = [Slot(hand, place) for hand in range(len(self.hands)) for place in range(self.size)]
        return [*(Slot(None, place) for place in range(self.rules.table)), *held]

    def __getitem__(self, slot: Slot) -> Card | None:
        return self._row(slot)[slot.place]

    def _row(self, slot: Slot) -> list[Card | None]:
        return self.table if slot.hand is None else self.hands[slot.hand].cards

    def used(self) -> dict[Card, Slot]:
        return {card: slot for slot in self.slots() if (card := self[slot]) is not None}

    @property
    def missing(self) -> int:
        return self.table.count(None) + sum(self.hole(hand).count(None) for hand in range(len(self.hands)))

    def next_empty(self, after: Slot | None = None) -> Slot | None:
        """Cards that may have been bought are passed over: most players buy none."""
        return next((slot for slot in self._after(after) + self._after(None) if self[slot] is None), None)

    def _after(self, slot: Slot | None) -> list[Slot]:
        slots, dealt = self.slots(), self.dealt
        start = slots.index(slot) + 1 if slot in slots else 0
        return [each for each in slots[start:] if each.hand is None or each.place < dealt]

    def put(self, slot: Slot, card: Card | None) -> None:
        """None empties the slot."""
        if card is not None and (there := self.used().get(card, slot)) != slot:
            if there.hand is not None:
                raise WidowError(f"The {card_name(card)} is already in hand {there.hand + 1}.")
            place = f", as {wording.place(self.rules, there.place)}" * (self.rules.table > 1)
            raise WidowError(f"The {card_name(card)} is already on the table{place}.")
        self._row(slot)[slot.place] = card
        self._tidy()

    def write(self, slot: Slot, text: str) -> Slot:
        """Fills the slots from this one on with typed cards, "??" leaving one empty. Returns the last filled."""
        trial, cards = self.copy(), read_partial(text)
        for i, card in enumerate(cards):
            if i and not trial._after(slot):
                room = counted(i, "card", "cards")
                raise WidowError(f"There is room for {room} from here, and that is {len(cards)}.")
            slot = trial._after(slot)[0] if i else slot
            trial.put(slot, card)
        self.table, self.hands = trial.table, trial.hands
        return slot

    def add_hand(self) -> None:
        if len(self.hands) >= self.rules.seats:
            raise WidowError(f"{self.rules.name} seats at most {self.rules.seats} players.")
        self.hands.append(EnteredHand([None] * self.rules.final_hole[1]))
        self._tidy()

    def remove_hand(self, hand: int) -> None:
        if len(self.hands) <= 2:
            raise WidowError("A showdown takes at least two hands.")
        del self.hands[hand]

    def deal_rest(self, rng: Random) -> None:
        """Fills every empty slot at random, with no card that would end the deal."""
        deck = [card for card in self.rules.deck if card not in self.used()]
        rng.shuffle(deck)
        while deck and (slot := self.next_empty()):
            before = self.set_off(Effect.REDEAL)
            for card in deck:
                self.put(slot, card)
                if self.set_off(Effect.REDEAL) == before:
                    break
            deck.remove(card)

    def can_choose(self, hand: int) -> bool:
        """Whether this hand's pick and paid wilds can be told: both come after the last card."""
        return None not in self.table and None not in self.hole(hand)

    @property
    def needs_picks(self) -> bool:
        """Where one line must serve for both high and low, no line is simply the best."""
        return self.rules.picks and self.rules.split

    def lacks_pick(self, hand: int) -> bool:
        return self.needs_picks and self.can_choose(hand) and self.hands[hand].pick is None

    @property
    def asked(self) -> int | None:
        """The first hand whose pick the ruling waits for, once every card is in."""
        return None if self.missing else next(filter(self.lacks_pick, range(len(self.hands))), None)

    def offered(self, hand: int) -> list[Card]:
        """The cards in this hand and on the table that the rules make wild for it, paid for or not."""
        wild = wilds_now(self.rules, self.table, self.hole(hand)).cards
        return [card for card in known([*self.hole(hand), *self.table]) if card in wild]

    def wild(self, hand: int) -> frozenset[Card]:
        return frozenset(self.offered(hand)) - self.hands[hand].unpaid

    def _tidy(self) -> None:
        """Drops what the last change made impossible, such as the extra cards of a four that was taken away."""
        size = self.size
        for i, hand in enumerate(self.hands):
            hand.cards[size:] = [None] * len(hand.cards[size:])
            if not self.can_choose(i):
                hand.pick = None
            hand.unpaid &= set(self.offered(i) if self.can_choose(i) else ())
