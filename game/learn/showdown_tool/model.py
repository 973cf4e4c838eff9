"""The showdown tool's model: the cards of a hand at a real table, entered one by one to settle an argument."""

import re
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field, replace
from itertools import chain
from random import Random
from typing import Literal, NamedTuple, Self

from game.cards.card import Card, from_deck, is_joker, known, read_partial
from game.errors import WidowError
from game.hand.actions import Declaration
from game.learn.rulebook import wording
from game.learn.showdown_tool.effects import CardEffects, card_effects
from game.rules.model import Rules
from game.rules.plan import faces, shares_last_card
from game.rules.steps import Buy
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


class Question(NamedTuple):
    hand: int
    about: Literal["pick", "way"]


@dataclass(slots=True)
class EnteredHand:
    """One player, with their cards as they stand at the showdown."""

    cards: list[Card | None]  # as many as the game can ever give, of which `EnteredCards.sizes` are in use
    pick: int | None = None  # None plays the best line, unless the game `needs_picks`
    unpaid: set[Card] = field(default_factory=set)  # wilds that were not paid for
    way: Declaration | None = None
    name: str = ""
    folded: bool = False  # then any cards entered only tell what was seen
    put_in: int | None = None


@dataclass(slots=True)
class EnteredCards:
    """No card is ever in two slots, and a change that is refused changes nothing. Hands are in seat order."""

    rules: Rules
    table: list[Card | None]  # in a game with none, a shared last card has a place here
    hands: list[EnteredHand]
    dead_chips: int = 0  # fees, and whatever else was in the pot already

    @classmethod
    def blank(cls, rules: Rules, players: int = 2) -> Self:
        hands = [EnteredHand([None] * rules.final_hole[1]) for _ in range(min(players, rules.seats))]
        return cls(rules, [None] * rules.table, hands)

    def copy(self) -> Self:
        return replace(self, table=self.table.copy(), hands=deepcopy(self.hands))

    def cleared(self, rules: Rules) -> Self:
        """The same players, for another hand."""
        other = self.blank(rules, len(self.hands))
        for hand, before in zip(other.hands, self.hands, strict=False):
            hand.name = before.name
        return other

    def under(self, rules: Rules) -> Self:
        """The same cards and chips under other rules, as far as they fit."""
        other = self.cleared(rules)
        other.dead_chips = self.dead_chips
        other.share_last(self.sharing and other.may_share)
        for slot in self.slots():
            if slot in other.slots() and (card := self[slot]) is not None:
                with suppress(WidowError):  # it is not in that deck
                    other.put(slot, card)
        for i, (hand, before) in enumerate(zip(other.hands, self.hands, strict=False)):
            hand.put_in, hand.way = before.put_in, before.way if rules.declares else None
            hand.folded = before.folded and other.live != [i]
            hand.pick = before.pick if rules.picks and rules.lines == self.rules.lines and other.can_choose(i) else None
        return other

    @property
    def names(self) -> list[str]:
        return [hand.name.strip() or f"Hand {i + 1}" for i, hand in enumerate(self.hands)]

    @property
    def live(self) -> list[int]:
        return [i for i, hand in enumerate(self.hands) if not hand.folded]

    @property
    def may_share(self) -> bool:
        return not self.rules.table and shares_last_card(self.rules, self.rules.seats)

    @property
    def sharing(self) -> bool:
        """Whether the deck ran out, so that the last card was turned for all."""
        return len(self.table) > self.rules.table

    def share_last(self, sharing: bool) -> None:
        """Each hand loses its last dealt place, or gets it back empty."""
        if sharing != self.sharing:
            last = self.rules.final_hole[0] - 1
            for hand in self.hands:
                before, extra = hand.cards[:last], hand.cards[last + sharing :]
                hand.cards = [*before, *extra, None] if sharing else [*before, None, *extra[:-1]]
            self.table = [None] * sharing
            self._tidy()

    @property
    def effects(self) -> CardEffects:
        return card_effects(self.rules, tuple(self.table), tuple([tuple(hand.cards) for hand in self.hands]))

    def faces(self, hand: int) -> list[bool]:
        """Which of a hand's slots are face up."""
        return faces(self.rules, self.sizes[hand], sharing=self.sharing)

    @property
    def sizes(self) -> list[int]:
        """Each hand's slots: the hole, the extra cards, and last any that the player may have bought."""
        bought = sum(isinstance(step, Buy) for step in self.rules.steps)
        return [dealt + bought for dealt in self.effects.dealt]

    def hole(self, hand: int) -> list[Card | None]:
        """With None for each card still missing."""
        cards, needed = self.hands[hand].cards, self.effects.needed[hand]
        return [*cards[:needed], *known(cards[needed:])]

    def slots(self) -> list[Slot]:
        """In the order they are filled: the table, then each hand."""
        held = [Slot(hand, place) for hand, size in enumerate(self.sizes) for place in range(size)]
        return [*(Slot(None, place) for place in range(len(self.table))), *held]

    def __getitem__(self, slot: Slot) -> Card | None:
        return self._row(slot)[slot.place]

    def _row(self, slot: Slot) -> list[Card | None]:
        return self.table if slot.hand is None else self.hands[slot.hand].cards

    def used(self) -> dict[Card, Slot]:
        rows = [(None, self.table), *((i, hand.cards) for i, hand in enumerate(self.hands))]
        return {card: Slot(row, place) for row, cards in rows for place, card in enumerate(cards) if card is not None}

    @property
    def missing(self) -> int:
        return self.table.count(None) + sum(self.hole(hand).count(None) for hand in self.live)

    def next_empty(self, after: Slot | None = None) -> Slot | None:
        """Folded hands are passed over, and so are cards that may have been bought: most players buy none."""
        return next((slot for slot in self._after(after) + self._after(None) if self[slot] is None), None)

    def _after(self, slot: Slot | None) -> list[Slot]:
        """Typing that has begun in a folded hand goes on through its up cards."""
        slots, dealt = self.slots(), {hand: self.effects.dealt[hand] for hand in self.live}
        start = slots.index(slot) + 1 if slot in slots else 0

        def wanted(each: Slot) -> bool:
            if each.hand is None or each.hand in dealt:
                return each.hand is None or each.place < dealt[each.hand]
            return slot is not None and slot.hand == each.hand and self.faces(each.hand)[each.place]

        return list(filter(wanted, slots[start:]))

    def put(self, slot: Slot, card: Card | None) -> None:
        """None empties the slot. Any joker stands for one of the deck's that is not yet out."""
        used = {each: there for each, there in self.used().items() if there != slot}
        if card is not None and (card not in self.rules.deck or (is_joker(card) and card in used)):
            from_deck(self.rules.deck, list(used), [card])  # refuses a stranger, or a joker too many
            card = next(joker for joker in self.rules.jokers if joker not in used)
        if card is not None and (there := used.get(card)):
            if there.hand is not None:
                name = self.hands[there.hand].name.strip()
                where = f"{name}’s hand" if name else f"hand {there.hand + 1}"
                raise WidowError(f"The {card_name(card)} is already in {where}.")
            place = f", as {wording.place(self.rules, there.place)}" if self.rules.table > 1 else ""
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
        if self.live == [hand]:
            raise WidowError("Somebody must still be in.")
        del self.hands[hand]
        self._tidy()

    def fold(self, hand: int, folded: bool) -> None:
        if folded and self.live == [hand]:
            raise WidowError("Somebody must still be in.")
        self.hands[hand].folded = folded

    def deal_rest(self, rng: Random) -> None:
        """Fills every empty slot at random, with no card that would end the deal."""
        deck = [card for card in self.rules.deck if card not in self.used()]
        rng.shuffle(deck)
        if self.may_share and self.missing > len(deck):
            self.share_last(True)
            deck = rng.sample(left := [card for card in self.rules.deck if card not in self.used()], len(left))
        while deck and (slot := self.next_empty()):
            before = self.effects.redeal
            for card in deck:
                self.put(slot, card)
                if self.effects.redeal == before:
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
        return self.needs_picks and hand in self.live and self.can_choose(hand) and self.hands[hand].pick is None

    @property
    def asked(self) -> Question | None:
        """The first pick or declaration that the ruling waits for, once every card is in."""
        if not (self.needs_picks or self.rules.declares) or self.missing or len(self.live) < 2 or self.effects.redeal:
            return None
        picks = (Question(hand, "pick") for hand in self.live if self.lacks_pick(hand))
        ways = (Question(hand, "way") for hand in self.live if self.rules.declares and not self.hands[hand].way)
        return next(chain(picks, ways), None)

    def offered(self, hand: int) -> list[Card]:
        """The cards in this hand and on the table that the rules make wild for it, paid for or not."""
        hole = self.hole(hand)
        wild = wilds_now(self.rules, self.table, hole, up=self.effects.up).cards
        return [card for card in known([*hole, *self.table]) if card in wild]

    def wild(self, hand: int) -> frozenset[Card]:
        return frozenset(self.offered(hand)) - self.hands[hand].unpaid

    def _tidy(self) -> None:
        """Drops what the last change made impossible, such as the extra cards of a four that was taken away."""
        for hand, size in zip(self.hands, self.sizes, strict=True):
            hand.cards[size:] = [None] * len(hand.cards[size:])
        for i, hand in enumerate(self.hands):
            if hand.pick is not None and not self.can_choose(i):
                hand.pick = None
            if hand.unpaid:
                hand.unpaid &= set(self.offered(i) if self.can_choose(i) else ())
