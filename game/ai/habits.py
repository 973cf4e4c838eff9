"""How often a rival folds and raises, by the spot they are in, learned one action at a time.

Each chance is a logistic model: a stranger's habits, plus the rival's own weights for a few traits of the spot.
A weight's uncertainty sets how far one action moves it, and never reaches zero, so a rival who changes is followed.
"""

from collections.abc import Iterable
from enum import IntEnum
from math import exp, log
from typing import NamedTuple

from msgspec import Struct


class Stance(IntEnum):
    """What a seat did last in this deal."""

    FRESH = 0
    CHECKED = 1
    CALLED = 2
    LED = 3
    # The rest arise only when facing a wager.
    JUST_CHECKED = 4
    JUST_LED = 5
    FACING_BLIND = 6


class Spot(NamedTuple):
    """What everyone can see of a turn in a betting round."""

    stance: Stance
    round: int  # of this deal, from 0
    rivals: int  # still in
    owed: float
    pot: float
    heat: int  # the seat's earlier bets and raises in this deal


class Move(NamedTuple):
    seat: int
    spot: Spot
    verb: str  # fold, call (a check too) or raise (a bet too)
    could_raise: bool
    size: float  # of a raise, as a part of the pot after calling; 0 where the limit sets it


# A weight and its variance, by trait.
Weights = dict[str, tuple[float, float]]
_Traits = tuple[tuple[str, float], ...]

BIG, HUGE = 0.7, 1.5  # sizes of a raise


class Habits(Struct, frozen=True, omit_defaults=True):
    folds: Weights = {}
    raises: Weights = {}  # when not folding
    big: float = 0.4  # how many of their raises are at least BIG
    huge: float = 0.08
    size: float = -0.5  # the mean logarithm of their raises' sizes
    sized: int = 0  # the raises that those three rest on


STRANGER = Habits()

# Log-odds by stance.
_FOLDS = (0.4, 0.4, -0.1, -0.4, 0.5, -0.7, 0.2)
_BETS = (-0.6, -0.6, -1.2, 0.6)
_RAISES = (-1.3, -1.4, -1.7, -1.0, -1.7, -1.2, -0.6)
# By a trait's first letter: all spots, facing a wager or not, stance, round, price, overbet, crowd, heat.
_VARIANCE = {"a": 0.9, "f": 0.5, "s": 0.6, "r": 0.25, "p": 0.2, "o": 0.4, "c": 0.12, "h": 0.1}
_STEADIEST = 0.02  # of a weight's first variance
_SIZES_KEPT = 25


def _traits(spot: Spot) -> _Traits:
    side = "f" if spot.owed else "u"
    return (
        ("a", 1.0),
        ("f" + side, 1.0),
        (f"s{side}{spot.stance:d}", 1.0),
        (f"r{side}{min(spot.round, 6)}", 1.0),
        ("c", log(spot.rivals)),
        ("h", min(spot.heat, 3)),
    )


def _folding(spot: Spot) -> tuple[float, _Traits]:
    # The pot share that a call needs, against an even share.
    price = min(max(log(spot.owed / (spot.pot + spot.owed) * (spot.rivals + 1)), -3.0), 0.7)
    overbet = min(log(max(spot.owed / max(spot.pot - spot.owed, 1.0), 1.0)), 2.0)
    usual = _FOLDS[spot.stance] + 1.2 * price + 0.7 * overbet - 0.15 * min(spot.heat, 3)
    return usual, (*_traits(spot), ("p", price + 0.7), ("o", overbet))


def _raising(spot: Spot) -> tuple[float, _Traits]:
    if spot.owed:
        return _RAISES[spot.stance] - 0.15 * log(spot.rivals), _traits(spot)
    return _BETS[min(spot.stance, Stance.LED)] - 0.55 * log(spot.rivals), _traits(spot)


def _chance(weights: Weights, usual: float, traits: _Traits, trust: float = 1.0) -> float:
    own = sum(weights[name][0] * amount for name, amount in traits if name in weights)
    return 1 / (1 + exp(-min(max(usual + trust * own, -7.0), 7.0)))


def fold_chance(habits: Habits, spot: Spot, trust: float) -> float:
    return _chance(habits.folds, *_folding(spot), trust) if spot.owed else 0.0


def raise_chance(habits: Habits, spot: Spot, trust: float) -> float:
    """Given that they don't fold."""
    return _chance(habits.raises, *_raising(spot), trust)


def as_large(habits: Habits, size: float) -> float:
    """How many of their raises are in this size's class or above."""
    return habits.huge if size >= HUGE else habits.big if size >= BIG else 1.0


def _update(weights: Weights, usual: float, traits: _Traits, happened: bool) -> None:
    chance = _chance(weights, usual, traits)
    curve = chance * (1 - chance)
    before = [(name, amount, *weights.get(name, (0.0, _VARIANCE[name[0]]))) for name, amount in traits if amount]
    damping = 1 + curve * sum(variance * amount**2 for _, amount, _, variance in before)
    for name, amount, weight, variance in before:
        weight += variance * amount * (happened - chance) / damping
        variance *= 1 - variance * amount**2 * curve / damping
        weights[name] = round(weight, 3), round(max(variance, _STEADIEST * _VARIANCE[name[0]]), 4)


def after(habits: Habits, moves: Iterable[Move]) -> Habits:
    """What is known of a rival once they have made these moves."""
    folds, raises = dict(habits.folds), dict(habits.raises)
    big, huge, size, sized = habits.big, habits.huge, habits.size, habits.sized
    for move in moves:
        if move.spot.owed:
            _update(folds, *_folding(move.spot), move.verb == "fold")
        if move.could_raise and move.verb != "fold":
            _update(raises, *_raising(move.spot), move.verb == "raise")
        if move.size:
            sized = min(sized + 1, _SIZES_KEPT)
            step = 1 / (sized + 2)
            big += step * (max(move.size >= BIG, 0.05) - big)
            huge += step * (max(move.size >= HUGE, 0.03) - huge)
            size += step * (log(move.size) - size)
    return Habits(folds, raises, round(big, 3), round(huge, 3), round(size, 3), sized)
