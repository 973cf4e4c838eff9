"""How often a rival folds and raises, by the spot they are in, learned one action at a time.

Each chance is a logistic model: a stranger's habits, plus the rival's own weights for a few traits of the spot.
A weight's uncertainty sets how far one action moves it, and never reaches zero, so a rival who changes is followed.
"""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from math import exp, log
from typing import NamedTuple

from msgspec import Struct


class Stance(IntEnum):
    """What a seat did last in a round."""

    FRESH = 0  # nothing yet
    CHECKED = 1
    CALLED = 2
    LED = 3
    FACING_BLIND = 4  # nothing yet, and nobody has raised the blind


class Spot(NamedTuple):
    """What everyone can see of a turn in a betting round."""

    stance: Stance  # in this round
    before: Stance  # in the last one
    round: int  # of this deal, from 0
    rivals: float  # still in
    owed: float
    pot: float
    heat: int  # the seat's earlier bets and raises in this deal
    against: int  # those of the other seats
    wagers: int  # in this round
    narrow: float = 0.0  # minus the logarithm of how seldom this rival gets so far; see `chances`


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
    candor: tuple[float, ...] = ()  # the evidence of their shown hands, as `candor.py` keeps it


STRANGER = Habits()

# A stranger's log-odds, by the stance in this round and in the one before.
_FOLDS, _FOLDS_AFTER = (0.4, 0.5, -0.1, -0.2, 0.2), (0.0, 0.1, -0.6, -0.3)
_RAISES, _RAISES_AFTER = (-1.3, -1.8, -2.0, -1.1, -0.7), (0.0, -0.1, -0.3, 0.3)
_BETS_AFTER = (-0.7, -0.8, -1.2, 0.7)
# How far rivals differ, by a trait's first letter.
_VARIANCE = {
    "a": 0.9,  # all spots
    "f": 0.5,  # facing a wager, or not
    "s": 0.5,  # stance
    "b": 0.7,  # stance in the round before
    "r": 0.3,  # round
    "c": 0.12,  # crowd
    "h": 0.1,  # heat
    "n": 0.2,  # how narrow the range is
    "t": 0.1,  # the threat shown by others
    "w": 0.1,  # a war of raises
    "p": 0.2,  # price
    "o": 0.4,  # overbet
}
_STEADIEST = 0.03  # of a weight's first variance
_SIZES_KEPT = 25
_NARROWEST = 5.0


def _traits(spot: Spot) -> _Traits:
    side = "f" if spot.owed else "u"
    return (
        ("a", 1.0),
        ("f" + side, 1.0),
        (f"s{side}{spot.stance:d}", 1.0),
        (f"b{side}{spot.before:d}", 1.0),
        (f"r{side}{min(spot.round, 6)}", 1.0),
        ("c", log(spot.rivals)),
        ("h", min(spot.heat, 3)),
        ("n", spot.narrow / 2),
        ("t", log(1 + spot.against)),
        ("w", min(max(spot.wagers - 1, 0), 3)),
    )


def _folding(spot: Spot) -> tuple[float, _Traits]:
    # The pot share that a call needs, against an even share.
    price = min(max(log(spot.owed / (spot.pot + spot.owed) * (spot.rivals + 1)), -3.0), 0.7)
    overbet = min(log(max(spot.owed / max(spot.pot - spot.owed, 1.0), 1.0)), 2.0)
    usual = _FOLDS[spot.stance] + _FOLDS_AFTER[spot.before] + 1.2 * price + 0.7 * overbet
    usual -= 0.55 * spot.narrow
    return usual, (*_traits(spot), ("p", price + 0.7), ("o", overbet))


def _raising(spot: Spot) -> tuple[float, _Traits]:
    if spot.owed:
        usual = _RAISES[spot.stance] + _RAISES_AFTER[spot.before] - 0.15 * log(spot.rivals)
    else:
        usual = _BETS_AFTER[spot.before] - 0.55 * log(spot.rivals)
    return usual + 0.1 * spot.narrow - 0.25 * log(1 + spot.against), _traits(spot)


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


def narrowed(narrow: float, chance: float) -> float:
    """After an action that only the best `chance` of a range takes."""
    return min(narrow - log(max(chance, 1e-3)), _NARROWEST)


class Chances(NamedTuple):
    spot: Spot  # with `narrow` filled in
    folds: float
    raises: float  # by as much as they did, if they did
    narrow: float  # after the move


def chances(habits: Habits, moves: Iterable[Move], trust: float) -> Iterator[Chances]:
    """What was to be expected of one rival at each of their moves in a hand."""
    narrow = 0.0
    for move in moves:
        dealt_anew = move.spot.before == Stance.FRESH and move.spot.stance in (Stance.FRESH, Stance.FACING_BLIND)
        spot = move.spot._replace(narrow=0.0 if dealt_anew else narrow)
        folds = fold_chance(habits, spot, trust)
        raises = (1 - folds) * raise_chance(habits, spot, trust) * move.could_raise * as_large(habits, move.size)
        if move.verb == "raise":
            narrow = narrowed(spot.narrow, raises)
        else:
            narrow = narrowed(spot.narrow * (1 - raises / 2), 1 - folds)
        yield Chances(spot, folds, raises, narrow)


def _update(weights: Weights, usual: float, traits: _Traits, happened: bool) -> None:
    chance = _chance(weights, usual, traits)
    curve = chance * (1 - chance)
    before = [(name, amount, *weights.get(name, (0.0, _VARIANCE[name[0]]))) for name, amount in traits if amount]
    damping = 1 + curve * sum(variance * amount**2 for _, amount, _, variance in before)
    for name, amount, weight, variance in before:
        weight += variance * amount * (happened - chance) / damping
        variance *= 1 - variance * amount**2 * curve / damping
        weights[name] = round(weight, 3), round(max(variance, _STEADIEST * _VARIANCE[name[0]]), 4)


def after(habits: Habits, moves: Sequence[Move]) -> Habits:
    """What is known of a rival once they have made these moves."""
    folds, raises = dict(habits.folds), dict(habits.raises)
    big, huge, size, sized = habits.big, habits.huge, habits.size, habits.sized
    for move, (spot, *_) in zip(moves, chances(habits, moves, 1.0), strict=True):
        if spot.owed:
            _update(folds, *_folding(spot), move.verb == "fold")
        if move.could_raise and move.verb != "fold":
            _update(raises, *_raising(spot), move.verb == "raise")
        if move.size:
            sized = min(sized + 1, _SIZES_KEPT)
            step = 1 / (sized + 2)
            big += step * (max(move.size >= BIG, 0.05) - big)
            huge += step * (max(move.size >= HUGE, 0.03) - huge)
            size += step * (log(move.size) - size)
    return Habits(folds, raises, round(big, 3), round(huge, 3), round(size, 3), sized, habits.candor)
