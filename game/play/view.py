"""What an opponent, the coach or a program is given: one seat's knowledge at one moment."""

from dataclasses import dataclass, field

from game.cards.card import write
from game.play.actions import Legal
from game.play.setup import Seat
from game.play.sight import Sight


@dataclass(frozen=True, slots=True)
class View:
    """A snapshot: it stays as it is while the hand goes on. Everything but `sight` is public."""

    seat: Seat
    hole: str  # empty once folded
    table: str  # by position, with "??" for a card still face down
    gone: str  # cards known to be out of play
    pot: int
    legal: Legal  # allows nothing unless it is this seat's turn
    live: tuple[Seat, ...]
    sight: Sight = field(repr=False, hash=False)

    @classmethod
    def of(cls, sight: Sight, seat: Seat, legal: Legal) -> "View":
        hole, table, gone = write(sight.holes[seat]), write(sight.table), write(sight.gone)
        return cls(seat, hole, table, gone, sight.pot, legal, tuple(sight.live), sight.copy())
