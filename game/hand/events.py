"""What happens in a hand, and how much of it one seat may see. A hidden card is None.

Every event is `_Public` or has a `seen_by` of its own. One with neither fails the type check.
"""

from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from game.cards.card import Card
from game.cards.plain import HandValue
from game.hand.actions import Action, Declaration
from game.hand.betting import BettingState
from game.hand.setup import Seat
from game.rules.model import PartId, Trigger
from game.rules.steps import Position

Cards = tuple[Card | None, ...]
Payment = Literal["ante", "dead ante", "levy", "fee", "match"]


class Viewer(NamedTuple):
    seat: Seat | None  # None sees every card
    unknown: Collection[Card] = ()  # but nobody sees these

    def sees(self, cards: Cards, owner: Seat | None, face_up: Collection[Card | None] = ()) -> Cards:
        if self.seat in (None, owner):
            return tuple(None if card in self.unknown else card for card in cards) if self.unknown else cards
        return tuple(card if card in face_up and card not in self.unknown else None for card in cards)


class _Public(Struct, frozen=True):
    def seen_by(self, viewer: Viewer) -> Self:
        return self


class Paid(_Public, frozen=True):
    """Chips that go straight to the pot. A fee, a dead ante and a guts loser's match never come back."""

    seat: Seat
    chips: int
    kind: Payment


class Wagered(_Public, frozen=True):
    """A blind, or a turn in a betting round."""

    seat: Seat
    verb: Literal["blind", "bring-in", "fold", "check", "call", "bet", "raise"]
    chips: int = 0  # added now
    to: int = 0  # the seat's whole bet this round
    all_in: bool = False
    completes: bool = False  # a raise of the bring-in

    @classmethod
    def of(cls, betting: BettingState, seat: Seat, action: Action) -> Self:
        chips, bet = betting.cost(action), betting.bets[seat]
        if not chips:
            return cls(seat, "fold" if action.verb == "fold" else "check", 0, bet)
        all_in = chips == betting.stacks[seat]
        if action.verb != "raise":
            return cls(seat, "bring-in" if betting.must_bring_in else "call", chips, bet + chips, all_in)
        completes = 0 < betting.wager <= betting.bring_in
        return cls(seat, "raise" if betting.wager else "bet", chips, bet + chips, all_in, completes)

    @property
    def action(self) -> Action:
        """Of a turn, not of a blind."""
        if self.verb == "fold" or self.verb == "check" or self.verb == "call" or self.verb == "bring-in":
            return Action(self.verb)
        return Action("raise", self.to)


class Returned(_Public, frozen=True):
    """Chips that nobody matched."""

    seat: Seat
    chips: int
    from_bet: bool  # else from an ante or a levy, already in the pot


class Gathered(_Public, frozen=True):
    """A betting round is over, and its bets go to the pot."""


class Dealt(Struct, frozen=True):
    seat: Seat
    cards: Cards
    why: Literal["hole", "later", "extra", "exchange", "bought"]
    face_up: int = 0  # the last of `cards`

    def seen_by(self, viewer: Viewer) -> Self:
        return replace(self, cards=viewer.sees(self.cards, self.seat, self.cards[len(self.cards) - self.face_up :]))


class Laid(Struct, frozen=True):
    """The table cards go face down."""

    cards: Cards

    def seen_by(self, viewer: Viewer) -> Self:
        return replace(self, cards=viewer.sees(self.cards, None))


class StepBegan(_Public, frozen=True):
    step: int  # an index into the rules' steps; one past the last is the showdown


class Turned(Struct, frozen=True):
    positions: tuple[Position, ...]
    cards: Cards  # None only where a record does not say what was turned

    def seen_by(self, viewer: Viewer) -> "Turned":
        return Turned(self.positions, viewer.sees(self.cards, viewer.seat)) if viewer.unknown else self


class Triggered(_Public, frozen=True):
    """A card that came up sets something off. Its payments or cards follow."""

    trigger: Trigger
    position: Position | None  # None: it is a player's card
    card: Card
    short: bool = False  # too few cards for everyone, so nobody gets one
    seat: Seat | None = None  # whose card it is


class Shared(Struct, frozen=True):
    """The deck can't give everyone a card, so one is turned on the table for all."""

    card: Card | None  # None only where a record does not say

    def seen_by(self, viewer: Viewer) -> "Shared":
        return Shared(None) if self.card in viewer.unknown else self


class SetAside(Struct, frozen=True):
    """A seat has chosen what to show or give. The cards stay in its hole until all have chosen."""

    seat: Seat
    cards: Cards
    verb: Literal["show", "give"]

    def seen_by(self, viewer: Viewer) -> Self:
        return replace(self, cards=viewer.sees(self.cards, self.seat))


class Revealed(_Public, frozen=True):
    """Hidden cards are turned up, for every seat at once. They move to the end of the hole."""

    cards: tuple[tuple[Seat, tuple[Card, ...]], ...]


class Pass(NamedTuple):
    giver: Seat
    receiver: Seat
    cards: Cards


class Given(Struct, frozen=True):
    """Every seat's cards are passed at once. Only the giver and the receiver see them."""

    passes: tuple[Pass, ...]

    def seen_by(self, viewer: Viewer) -> "Given":
        def seen(each: Pass) -> Pass:
            return each._replace(cards=viewer.sees(each.cards, viewer.seat if viewer.seat in each[:2] else each.giver))

        return Given(tuple(map(seen, self.passes)))


class Declared(Struct, frozen=True):
    """A seat has said high, low or both, or in or out, in secret."""

    seat: Seat
    way: Declaration | None

    def seen_by(self, viewer: Viewer) -> Self:
        return self if viewer.seat in (None, self.seat) else replace(self, way=None)


class DeclarationsShown(_Public, frozen=True):
    """Those who said out leave this deal, and their cards with them."""

    ways: tuple[tuple[Seat, Declaration], ...]


class Cleared(_Public, frozen=True):
    """Every card goes back into the deck for another deal."""

    seats: tuple[Seat, ...]  # who is dealt into it


class Reshuffled(_Public, frozen=True):
    """Folded hands and discards go under the deck."""


class Discarded(Struct, frozen=True):
    seat: Seat
    cards: Cards  # none: the seat keeps its cards
    exchange: bool
    exposed: tuple[Card, ...] = ()  # those of them that were face up

    def seen_by(self, viewer: Viewer) -> Self:
        return replace(self, cards=viewer.sees(self.cards, self.seat, self.exposed))


class Passed(_Public, frozen=True):
    seat: Seat


class WildsNamed(Struct, frozen=True):
    """Also sent for a seat that had no wild to name, which must not show."""

    seat: Seat
    cards: Cards

    def seen_by(self, viewer: Viewer) -> Self:
        return replace(self, cards=viewer.sees(self.cards, self.seat))


class Picked(Struct, frozen=True):
    seat: Seat
    line: int | None

    def seen_by(self, viewer: Viewer) -> Self:
        return self if viewer.seat in (None, self.seat) else replace(self, line=None)


class PicksShown(_Public, frozen=True):
    lines: tuple[tuple[Seat, int], ...]


class Shown(_Public, frozen=True):
    seat: Seat
    cards: Cards  # None for one that is kept face down
    wild: frozenset[Card]  # in this hand and on the table, for this seat
    hands: Mapping[PartId, HandValue]  # for the first part, and the second if it qualifies

    def __hash__(self) -> int:
        return hash((self.seat, self.cards, self.wild))

    def hand_for(self, part: PartId | None = None) -> HandValue | None:
        """The hand that contests an award's part."""
        return self.hands.get(part) if part else next(iter(self.hands.values()))


class Mucked(_Public, frozen=True):
    seat: Seat


class Awarded(_Public, frozen=True):
    pot: int  # 0 is the main pot
    part: PartId | None  # None: the whole pot
    shares: tuple[tuple[Seat, int], ...]
    seats: tuple[Seat, ...]  # who contested it
    taken_by: PartId | None = None  # the second part, where it takes the whole pot

    @property
    def contest(self) -> PartId | None:
        """The part whose hands decided it, or None for the first."""
        return self.part or self.taken_by

    @property
    def chips(self) -> int:
        return sum(chips for _, chips in self.shares)

    @property
    def winners(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, _ in self.shares)


class Ended(_Public, frozen=True):
    pass


ChipEvent = Paid | Wagered | Returned | Gathered | Awarded
CardEvent = (
    Dealt
    | Laid
    | StepBegan
    | Turned
    | Triggered
    | Shared
    | SetAside
    | Revealed
    | Given
    | Declared
    | DeclarationsShown
    | Cleared
    | Reshuffled
    | Discarded
    | Passed
    | WildsNamed
    | Picked
    | PicksShown
    | Shown
    | Mucked
    | Ended
)
Event = ChipEvent | CardEvent
