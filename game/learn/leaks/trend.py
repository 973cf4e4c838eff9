"""What mistakes have cost over time, and whether there are hands enough to say that it has changed."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.text.figures import tallied

ENOUGH = 100  # decisions, in each of two stretches that are compared
_SURE = 1.96  # standard errors
_SLIGHT = 1.0  # big bets in a hundred decisions, which is within the coach's own error


class Period(NamedTuple):
    """Some hands in a row. Its sums are over those that are priced, in big bets."""

    first: int
    last: int
    hands: int = 0
    decisions: int = 0
    cost: float = 0.0
    cost_squares: float = 0.0  # of each hand's cost
    net: float = 0.0
    luck: float = 0.0  # pots that the cards would have won beyond chance
    luck_variance: float = 0.0

    @property
    def per_hundred(self) -> float:
        return 100 * self.cost / self.decisions if self.decisions else 0.0

    @property
    def error(self) -> float:
        """The standard error of `per_hundred`. Hands are the samples, since one mistake leads to the next."""
        spread = self.cost_squares - self.cost**2 / max(self.hands, 1)
        return 100 * math.sqrt(max(spread, 0)) / self.decisions if self.decisions else 0.0


class Verdict(NamedTuple):
    headline: str
    detail: str


def joined(periods: Sequence[Period]) -> Period:
    sums = [sum(column) for column in zip(*periods, strict=True)][2:]
    return Period(periods[0].first, periods[-1].last, *sums)


def big_bets(amount: float) -> str:
    """A figure alone, to as many places as mean something."""
    return f"{amount:,.{0 if amount >= 9.95 or not amount else 1 if amount >= 0.095 else 2}f}"


def _halves(periods: Sequence[Period]) -> tuple[Period, Period]:
    """With as nearly the same number of decisions as can be."""
    splits = [(joined(periods[:at]), joined(periods[at:])) for at in range(1, len(periods))]
    return max(splits, key=_compared)


def _compared(halves: tuple[Period, Period]) -> int:
    return min(half.decisions for half in halves)


def verdict_on(games: Sequence[Sequence[Period]]) -> Verdict:
    """Each game's earlier hands are set against its own later ones, or a change of game would look like learning."""
    pairs = [_halves(periods) for periods in games if periods[1:]]
    if (compared := sum(map(_compared, pairs))) < ENOUGH:
        so_far = tallied(sum(each.decisions for periods in games for each in periods), "decision is", "decisions are")
        return Verdict(
            "Too few hands to tell",
            f"{so_far} priced. It takes {ENOUGH} earlier ones and {ENOUGH} later, in the same games, to show a change.",
        )
    weighed = [(_compared(pair) / compared, pair) for pair in pairs]
    early, late = (sum(weight * pair[half].per_hundred for weight, pair in weighed) for half in (0, 1))
    error = math.hypot(*(weight * half.error for weight, pair in weighed for half in pair))
    figures = (
        f"{'Game for game, a' if pairs[1:] else 'A'} hundred decisions cost you {big_bets(early)} big bets "
        f"in your earlier hands, and {big_bets(late)} in the later."
    )
    if abs(late - early) <= max(_SURE * error, _SLIGHT):
        return Verdict("No clear change", f"{figures} That could be chance.")
    return Verdict(
        "Your mistakes cost less than they did" if late < early else "Your mistakes cost more than they did", figures
    )
