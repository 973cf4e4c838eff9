"""Main and side pots, and how one is shared."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from game.hand.setup import Seat


class Pot(Struct, frozen=True):
    chips: int
    seats: tuple[Seat, ...]  # who can win it


def make_pots(put_in: Sequence[int], dead: int, live: Collection[Seat]) -> list[Pot]:
    """The main pot, which may be empty, then each side pot. Fees go to the main pot."""
    levels = sorted({put_in[seat] for seat in live})
    pots: list[Pot] = []
    floor = 0
    for level in levels:
        ceiling = max(put_in) if level == levels[-1] else level
        chips = sum(min(each, ceiling) - min(each, floor) for each in put_in)
        pots.append(Pot(chips + (0 if pots else dead), tuple(seat for seat in live if put_in[seat] >= level)))
        floor = level
    return pots


def share(chips: int, winners: Collection[Seat]) -> tuple[tuple[Seat, int], ...]:
    """Odd chips go one each to the winners nearest the button's left."""
    each, odd = divmod(chips, len(winners))
    return tuple((seat, each + (i < odd)) for i, seat in enumerate(sorted(winners)))


def unmatched(amounts: Sequence[int]) -> tuple[Seat, int]:
    """Who put in the most, and by how much more than anyone else."""
    second, top = sorted(amounts)[-2:]
    return amounts.index(top), top - second


def winnable(put_in: Sequence[int], dead: int, seat: Seat) -> int:
    """The chips that a seat contests, its own included."""
    return sum(min(each, put_in[seat]) for each in put_in) + dead
