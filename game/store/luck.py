"""How good a player's cards were beside chance, by a measure that no way of playing can move.

Every seat's hole cards, as first dealt, are shown down against the whole table. A fair deck favours no seat,
so the player's share of that pot is as likely to be any one seat's share. That gives its exact mean and variance.
"""

import math
from dataclasses import dataclass

from game.hand.setup import Seat, Setup
from game.rules.model import Rules


@dataclass(frozen=True, slots=True)
class Luck:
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
        return (1 + math.erf(self.score / math.sqrt(2))) / 2


def cold_shares(rules: Rules, setup: Setup) -> list[float]:
    """Each seat's share of the pot, had nobody folded, drawn or discarded."""
    # Imported here, so that the lobby and `widow history` need not wait for NumPy.
    import numpy as np

    from game.odds.score import pot_shares, score

    deck, held = np.array(setup.deck), len(setup.stacks) * rules.first_deal.cards
    scores = score(rules, deck[:held].reshape(-1, rules.first_deal.cards), deck[held : held + rules.table])
    return [float(share) for share in pot_shares(scores)]


def luck_of(rules: Rules, setup: Setup, seat: Seat) -> Luck:
    shares = cold_shares(rules, setup)
    mean = 1 / len(shares)
    return Luck(shares[seat], mean, sum((share - mean) ** 2 for share in shares) * mean)
