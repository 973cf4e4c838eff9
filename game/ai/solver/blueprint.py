"""The blueprint, for three or more players, by smooth fictitious play.

All seats follow it on many lines, and its worths move toward what they then gain. The lines that come out of one
round are the starting points of the next.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.ai.solver import policy
from game.ai.solver.cards import CALM, CardModel
from game.ai.solver.future import Future
from game.ai.solver.lines import CALL, FOLD, Lines, Turns
from game.ai.solver.playout import BettingPlayout
from game.ai.solver.policy import KNOTS, TABLES
from game.cards.batch.tables import Array
from game.hand.actions import BRING_IN
from game.hand.betting import BettingState

_BLUR = (0.3 ** np.abs(np.arange(KNOTS)[:, None] - np.arange(KNOTS))).astype(np.float32)  # of an error, over knots
_DOUBT = 3.0  # samples' worth of belief that a correction is right as it is
_MEMORY = 3.0  # the later an iteration, the more it counts: by this power
_STEP = 1.5
_STARTS = 400  # lines from which a round's starting points are drawn
_BET = 160  # chips, so that every forced bet is a whole number of them
_DEEP = 10_000  # small bets, which no fixed-limit hand uses up


class Seating(NamedTuple):
    seats: int
    limit: str
    cap: int
    ante: float  # in small bets
    blinds: tuple[float, float]
    bring_in: float = 0.0


class Effort(NamedTuple):
    iterations: int
    lines: int  # in each


def opening(seating: Seating, least: float, stacks: Array) -> Lines:
    """A line for each of these stacks, which every seat has behind the largest forced bet."""
    small, big = (round(each * _BET) for each in seating.blinds)
    ante, bets = round(seating.ante * _BET), [small, big, *[0] * (seating.seats - 2)]
    bring_in = round(seating.bring_in * _BET)
    state = BettingState.opening(
        seating.limit,
        round(least * _BET),
        [big + bring_in + 1 - bet for bet in bets],
        sum(bets) + ante * seating.seats,
        bets=bets,
        first=2 if big else 0,
        blind=big,
        cap=seating.cap,
        bring_in=bring_in,
    )
    state = state.after(BRING_IN) if bring_in else state
    lines = Lines.of(state, [ante] * seating.seats, _BET, least).picked(np.zeros(len(stacks), np.intp))
    lines.stacks += stacks[:, None]
    return lines


def solve(
    seating: Seating, bets: Sequence[float], model: CardModel, earlier: Sequence[Array], future: Future, effort: Effort
) -> Array:
    """The corrections for the round that follows the `earlier` ones, which have the least `bets` with it."""
    k, count, rng = len(earlier), effort.lines, np.random.default_rng(len(earlier))
    starts, ranges = _starts(seating, bets, model, earlier, rng)
    # The first round is unlike the others, but each of those is much like the one before.
    corrections = earlier[-1].copy() if k > 1 else policy.blank()
    seen = np.zeros_like(corrections)
    for done in range(effort.iterations):
        early = max(0.0, 1 - 1.5 * done / effort.iterations)
        some, draws = rng.integers(len(ranges), size=count), (np.arange(count) + rng.random(count)) / count
        playout = BettingPlayout(corrections, model.profiles[k], starts.picked(some), ranges[some], draws)
        playout.sharpness, playout.stray = 1 / (1 + 2 * early), 0.02 + 0.1 * early**2
        playout.sizing = (5 ** (rng.uniform(-1, 1, count) * (rng.random(count) < 0.2))).astype(np.float32)
        playout.play()
        seen *= 1 - _MEMORY / (done + _MEMORY + 1)
        _learn(corrections, seen, playout, playout.values(future, model.fees[k])[1])
    return corrections


def _starts(
    seating: Seating, bets: Sequence[float], model: CardModel, earlier: Sequence[Array], rng: np.random.Generator
) -> tuple[Lines, Array]:
    """Lines that have played the earlier rounds and still have a crowd, with their ranges."""
    # Most hands are played at the usual depth and sizes, and enough are not that those are learned too.
    stacks = np.where(rng.random(_STARTS) < 0.7, 100, 8 * 40 ** rng.random(_STARTS))
    lines = opening(seating, bets[0], stacks + _DEEP * (seating.limit == "fixed"))
    ranges = np.tile(model.usual[0], (_STARTS, seating.seats, 1))
    for k, corrections in enumerate(earlier):
        some = rng.integers(len(ranges), size=_STARTS)
        playout = BettingPlayout(corrections, model.profiles[k], lines.picked(some), ranges[some], rng.random(_STARTS))
        playout.departure = _looser
        playout.play()
        crowd = playout.lines.seated(playout.lines.able).sum(axis=1)
        kept = np.flatnonzero(crowd >= min(3, crowd.max()))
        lines, ranges = playout.lines.picked(kept), playout.ranges.reshape(_STARTS, seating.seats, -1)[kept]
        lines.levy(model.levies[k] + ranges @ model.fees[k])
        lines.open_round(bets[k + 1])
        ranges = ranges @ model.moves[k, (rng.random(len(kept)) > CALM).astype(np.intp)]
    return lines, ranges


def _looser(turns: Turns, played: Array) -> Array:
    """People stay in more than the blueprint does, and it must know what to do at their tables too."""
    stay = played[FOLD] * np.float32(0.3)
    played = played.copy()
    played[FOLD] -= stay
    played[CALL] += stay
    return played


def _learn(corrections: Array, seen: Array, playout: BettingPlayout, errors: Sequence[Array]) -> None:
    if not (drawn := playout.history):
        return
    action, chance, own = (np.concatenate([getattr(d, name) for d in drawn]) for name in ("action", "chance", "own"))
    paid = np.flatnonzero(action != FOLD)
    knots = (np.concatenate([each.appraisal.knot for each in drawn])[paid] + 0.5).astype(np.intp)
    rows = np.concatenate([each.appraisal.rows for each in drawn], axis=1)[:, paid]
    # Actions that are seldom drawn count for more, or each would be judged mainly by the turns that favour it.
    weights = (own[paid] * own.shape[1] + 0.3) / (1 + 4 * chance[paid, None])

    met = np.flatnonzero(np.bincount(rows.ravel()))
    place = np.zeros(corrections.shape[1], np.intp)
    place[met] = np.arange(len(met))
    cells = ((place[rows] + (action[paid] - CALL) * len(met))[..., None] * KNOTS + knots).ravel()
    shape = len(corrections), len(met), KNOTS

    def totals(values: Array) -> Array:
        summed = np.bincount(cells, np.tile(values.ravel(), TABLES), int(np.prod(shape)))
        return np.asarray(summed.astype(np.float32).reshape(-1, KNOTS) @ _BLUR).reshape(shape)

    error = totals(np.concatenate(errors)[paid] * weights)
    seen[:, met] = weight = seen[:, met] + totals(weights)
    # An action with few samples here moves with the others, so that its lag does not pass for a difference in worth.
    together = error.sum(axis=0) / (weight.sum(axis=0) + _DOUBT)
    corrections[:, met] += (error + _DOUBT * together) / (weight + _DOUBT) * np.float32(_STEP / TABLES)
