"""How good a player's cards were beside chance, by a measure that no way of playing can move.

The first deal is played out with every seat staying in and choosing by the same rules of thumb. A fair deck favours
no seat, so the player's share of that pot is as likely to be any one seat's. That gives its exact mean and variance.
"""

import math

from msgspec import Struct

from game.hand.setup import Seat, Setup, shuffled
from game.rules.model import Rules


class Luck(Struct, frozen=True):
    """Each field adds up from hand to hand."""

    pots: float = 0  # that the player's cards would have won
    expected: float = 0
    variance: float = 0

    @property
    def deviation(self) -> float:
        return math.sqrt(max(self.variance, 0))

    @property
    def score(self) -> float:
        """How many standard deviations above chance."""
        return (self.pots - self.expected) / self.deviation if self.deviation > 1e-6 else 0

    @property
    def percentile(self) -> float:
        """The share of fair decks that would have dealt worse, by the normal approximation."""
        return math.erfc(-self.score / math.sqrt(2)) / 2


def cold_shares(rules: Rules, setup: Setup) -> list[float]:
    """Each seat's share of the pot, had nobody folded and no card brought a redeal."""
    # Imported here, so that the lobby and `widow history` need not wait for NumPy.
    from game.odds.shares import shares_as_dealt

    # In an order of its own, since the seat that draws last can get worse cards from a short deck.
    seats = shuffled(range(len(setup.stacks)), setup.key)
    shares = shares_as_dealt(rules, setup.deck, seats)
    return [float(shares[seats.index(seat)]) for seat in sorted(seats)]


def luck_of(rules: Rules, setup: Setup, seat: Seat) -> Luck:
    shares = cold_shares(rules, setup)
    mean = 1 / len(shares)
    return Luck(shares[seat], mean, sum((share - mean) ** 2 for share in shares) * mean)
