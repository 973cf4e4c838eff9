"""What the rounds to come do to a share of the pot: strong hands are paid, and middling ones are bet out.

The gain, as a part of the pot, is a curve over the chance of winning that a holding will end with. A draw ends near 0
or 1, so it keeps more of its share than a weak pair does. `induction` fits the curve from the rules.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.ai.rating.strength import TINY
from game.cards.batch.tables import Array

DEPTHS = {  # at which the curve is fitted: the chips that can still go in from each player, in pots
    "fixed": (0.0, 0.5, 1.5, 4.0, 12.0),
    "pot-limit": (0.0, 0.8, 3.0, 12.0, 45.0),
    "no-limit": (0.0, 0.8, 3.0, 12.0, 45.0),
}


class Future(NamedTuple):
    """For the end of one round."""

    limit: str
    most: float  # that the later rounds are likely to take from one player, in small bets
    foresight: float  # how much the chance that a holding ends with counts, against the one that it has now
    terms: Array  # by depth, then for the player who acts first or last, then by term

    @classmethod
    def after(cls, limit: str, bets: Sequence[float], round_: int, terms: Array) -> "Future":
        """`bets` has the least bet of every round."""
        later = bets[round_ + 1 :]
        return cls(limit, 1.5 * sum(later) if limit == "fixed" else np.inf, 1 / max(len(later), 1), terms)

    def at(self, pot: Array, behind: Array) -> Array:
        """The terms for each of these pots, given in small bets."""
        depths = np.log1p(DEPTHS[self.limit])
        depth = np.log1p(np.minimum(behind, self.most) / (pot + TINY))
        place = np.interp(depth, depths, np.arange(len(depths))).clip(0, len(depths) - 1.0001)
        below, part = place.astype(np.intp), (place % 1).astype(np.float32)[:, None, None]
        return np.asarray(self.terms[below] * (1 - part) + self.terms[below + 1] * part)

    def gain(self, terms: Array, chance: Array, profile: Array) -> Array:
        """For each holding of a profile, given each level's chance of winning. Both have the parts as first axis.

        `terms` has the four terms along its first axis, and the rest of it broadcasts with one part of `chance`.
        """
        ending = _curve(terms, chance) @ profile.swapaxes(-1, -2)
        now = _curve(terms, chance @ profile.swapaxes(-1, -2))
        return np.asarray((now + np.float32(self.foresight) * (ending - now)).mean(axis=0))


def _curve(terms: Array, chance: Array) -> Array:
    square = chance * chance
    return np.asarray(terms[0] + terms[1] * chance + terms[2] * (chance - square) + terms[3] * square * square)


def least_worth(share: Array) -> Array:
    """No hand is bet out of all of its share, and one that can't lose is bet out of none."""
    return np.asarray(np.maximum(0.3 * share, 1.7 * share - 0.7))
