"""The steps of a game's play. Fees are in small bets."""

from dataclasses import dataclass
from typing import assert_never

Position = int  # of a table card: from 0 here, and from 1 in game files and on the screen


@dataclass(frozen=True, slots=True)
class Deal:
    """Cards for everyone still in. Every game begins with one, which also lays the table."""

    down: int
    up: int = 0  # after those face down

    @property
    def cards(self) -> int:
        return self.down + self.up


@dataclass(frozen=True, slots=True)
class Betting:
    big: bool = False
    if_exchanged: bool = False  # played only if somebody took a card in the exchange before it


@dataclass(frozen=True, slots=True)
class Turn:
    positions: tuple[Position, ...]


@dataclass(frozen=True, slots=True)
class Discard:
    count: int


@dataclass(frozen=True, slots=True)
class Exchange:
    most: int
    fee: int  # a card


@dataclass(frozen=True, slots=True)
class Buy:
    fee: int


@dataclass(frozen=True, slots=True)
class BuyWilds:
    fee: int  # a wild


@dataclass(frozen=True, slots=True)
class Pick:
    pass


@dataclass(frozen=True, slots=True)
class Show:
    """Each player chooses hidden cards, and all are turned up together."""

    count: int


@dataclass(frozen=True, slots=True)
class Give:
    """Each player passes hidden cards to the next one still in, all at once."""

    count: int


@dataclass(frozen=True, slots=True)
class Declare:
    pass


@dataclass(frozen=True, slots=True)
class InOrOut:
    """Guts: those who stay in and lose match the pot for another deal."""


Step = Deal | Betting | Turn | Discard | Exchange | Buy | BuyWilds | Pick | Show | Give | Declare | InOrOut

MOST_GUTS_DEALS = 6
MOST_MATCHED = 10  # small bets
MOST_PASSED_DEALS = 3  # that nobody opens; after them anyone may


def cards_gained(step: Step) -> tuple[int, int] | None:
    """The least and the most that a step adds to a hole, triggers aside. None if it leaves the cards as they are."""
    match step:
        case Deal():
            return step.cards, step.cards
        case Discard(count):
            return -count, -count
        case Exchange() | Give() | Show():
            return 0, 0
        case Buy():
            return 0, 1
        case Betting() | Turn() | BuyWilds() | Pick() | Declare() | InOrOut():
            return None
        case _:
            assert_never(step)
