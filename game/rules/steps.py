"""The steps of a game's play. Fees are in small bets."""

from typing import assert_never

from msgspec import Struct

Position = int  # of a table card: from 0 here, and from 1 in game files and on the screen


class Deal(Struct, frozen=True):
    """Cards for everyone still in. Every game begins with one, which also lays the table."""

    down: int
    up: int = 0  # after those face down

    @property
    def cards(self) -> int:
        return self.down + self.up


class Betting(Struct, frozen=True):
    big: bool = False
    if_exchanged: bool = False  # played only if somebody took a card in the exchange before it


class Turn(Struct, frozen=True):
    positions: tuple[Position, ...]


class Discard(Struct, frozen=True):
    count: int


class Exchange(Struct, frozen=True):
    most: int
    fee: int  # a card


class Buy(Struct, frozen=True):
    fee: int


class BuyWilds(Struct, frozen=True):
    fee: int  # a wild


class Pick(Struct, frozen=True):
    pass


class Show(Struct, frozen=True):
    """Each player chooses hidden cards, and all are turned up together."""

    count: int


class Give(Struct, frozen=True):
    """Each player passes hidden cards to the next one still in, all at once."""

    count: int


class Declare(Struct, frozen=True):
    pass


class InOrOut(Struct, frozen=True):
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
