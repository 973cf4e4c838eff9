"""What happens in a hand, and how much of it one seat may see. A hidden card is None."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Literal

from game.cards.card import Card
from game.cards.plain import HandValue
from game.hand.setup import Seat
from game.rules.model import Position, Trigger

Cards = tuple[Card | None, ...]


@dataclass(frozen=True, slots=True)
class Paid:
    """Chips that go straight to the pot. A fee and a dead ante never come back."""

    seat: Seat
    chips: int
    kind: Literal["ante", "dead ante", "levy", "fee"]


@dataclass(frozen=True, slots=True)
class Wagered:
    """A blind, or a turn in a betting round."""

    seat: Seat
    verb: Literal["blind", "fold", "check", "call", "bet", "raise"]
    chips: int = 0  # added now
    to: int = 0  # the seat's whole bet this round
    all_in: bool = False


@dataclass(frozen=True, slots=True)
class Returned:
    """Chips that nobody matched."""

    seat: Seat
    chips: int
    from_bet: bool  # else from an ante or a levy, already in the pot


@dataclass(frozen=True, slots=True)
class Gathered:
    """A betting round is over, and its bets go to the pot."""


@dataclass(frozen=True, slots=True)
class Dealt:
    seat: Seat
    cards: Cards
    why: Literal["hole", "extra", "exchange", "bought"]
    face_up: int = 0  # the last of `cards`


@dataclass(frozen=True, slots=True)
class Laid:
    """The table cards go face down."""

    cards: Cards


@dataclass(frozen=True, slots=True)
class StepBegan:
    step: int  # an index into the rules' steps; one past the last is the showdown


@dataclass(frozen=True, slots=True)
class Turned:
    positions: tuple[Position, ...]
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Triggered:
    """A turned card sets something off. Its payments or cards follow."""

    trigger: Trigger
    position: Position
    card: Card
    short: bool = False  # too few cards for everyone, so nobody gets one


@dataclass(frozen=True, slots=True)
class Cleared:
    """Every card goes back into the deck for a redeal."""


@dataclass(frozen=True, slots=True)
class Reshuffled:
    """Folded hands and discards go under the deck."""


@dataclass(frozen=True, slots=True)
class Discarded:
    seat: Seat
    cards: Cards  # none: the seat keeps its cards
    exchange: bool
    exposed: tuple[Card, ...] = ()  # those of them that were face up


@dataclass(frozen=True, slots=True)
class Passed:
    seat: Seat


@dataclass(frozen=True, slots=True)
class WildsNamed:
    """Also sent for a seat that had no wild to name, which must not show."""

    seat: Seat
    cards: Cards


@dataclass(frozen=True, slots=True)
class Picked:
    seat: Seat
    line: int | None


@dataclass(frozen=True, slots=True)
class PicksShown:
    lines: tuple[tuple[Seat, int], ...]


@dataclass(frozen=True, slots=True)
class Shown:
    seat: Seat
    cards: tuple[Card, ...]
    wild: frozenset[Card]  # in this hand and on the table, for this seat
    high: HandValue
    low: HandValue | None

    def for_half(self, half: str) -> HandValue | None:
        """The hand that contests an award's `half`."""
        return self.low if half == "low" else self.high


@dataclass(frozen=True, slots=True)
class Mucked:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Awarded:
    pot: int  # 0 is the main pot
    half: Literal["whole", "high", "low"]
    shares: tuple[tuple[Seat, int], ...]
    seats: tuple[Seat, ...]  # who contested it

    @property
    def chips(self) -> int:
        return sum(chips for _, chips in self.shares)

    @property
    def winners(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, _ in self.shares)


@dataclass(frozen=True, slots=True)
class Ended:
    pass


Event = (
    Paid
    | Wagered
    | Returned
    | Gathered
    | Dealt
    | Laid
    | StepBegan
    | Turned
    | Triggered
    | Cleared
    | Reshuffled
    | Discarded
    | Passed
    | WildsNamed
    | Picked
    | PicksShown
    | Shown
    | Mucked
    | Awarded
    | Ended
)


def _only(cards: Cards, visible: Collection[Card | None]) -> Cards:
    return tuple(card if card in visible else None for card in cards)


def seen_by(event: Event, seat: Seat | None, unknown: Collection[Card] = ()) -> Event:
    """The event as `seat` sees it. With no seat every card is open, except the `unknown` ones."""
    if isinstance(event, Picked):
        return event if seat in (None, event.seat) else replace(event, line=None)
    if not isinstance(event, Dealt | Laid | Discarded | WildsNamed):
        return event
    if seat is None or (not isinstance(event, Laid) and event.seat == seat):
        return replace(event, cards=_only(event.cards, set(event.cards) - set(unknown))) if unknown else event
    if isinstance(event, Dealt):
        return replace(event, cards=_only(event.cards, event.cards[len(event.cards) - event.face_up :]))
    return replace(event, cards=_only(event.cards, event.exposed if isinstance(event, Discarded) else ()))
