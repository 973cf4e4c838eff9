"""What each action is worth, by what can be seen of a turn and by the holding's edge, and the policy that follows.

A worth is a rule of thumb from the pot odds, plus a learned correction from each of a few tables. Each table tells
turns apart by different traits, so a rare turn borrows from the common ones that it resembles.
"""

from typing import NamedTuple

import numpy as np

from game.ai.rating.strength import edge_of
from game.ai.solver.lines import CALL, FOLD, RAISE, Turns
from game.cards.batch.tables import Array

KNOTS = 24  # edges at which a table holds a correction

_STAGES = 6  # unbet; facing a first, second, third or later wager; the big blind's option
_CROWDS = np.array([0, 1, 2, 3, 4, 5, 5, 6, 6, 6, 7, 7, 7, 7, 7])
_PRICES = np.array([0.03, 0.05, 0.075, 0.11, 0.15, 0.21, 0.27, 0.34, 0.43], np.float32)
_ADVANTAGES = np.array([0.41, 0.47, 0.53, 0.59], np.float32)
_DEPTHS = np.array([0.01, 1.2, 4.0], np.float32)
_TABLE_ROWS = (2, 10 * 3, 8 * 8 * 2, 5 * 2 * 4 * 2)
_STARTS = np.cumsum((0, *_TABLE_ROWS))
TABLES = len(_TABLE_ROWS)

_TEMPERATURE = {"fixed": 0.04, "pot-limit": 0.025, "no-limit": 0.025}  # in units
# A round is solved alone, which overlooks that what a raise shows is used against it in the later ones. Without
# this charge, players who are nearly even raise each other to the cap.
_RERAISE_COST = 0.17  # of the raise
_LIMP_COST = 0.3  # of a call of the blind, which shows a weak hand
# All weak hands gain alike from a bluff, so without this the policy swings between bluffing with all and with none.
_JUNK_COST = 0.6  # of a raise, times how far the holding is short of an even chance
# The best hands are too few to learn from, and win too much, for their worths to say whether to raise.
_SLOW_COST = 2.0  # of a raise, times how far a holding that only calls is beyond a strong chance

# In a split pot the shares lie close together and few fold, so players who are barely ahead would raise to the cap.
_THIN_COST, _AHEAD = 12.0, np.float32(0.63)  # of a raise over another, times how far a holding is short of this chance


class Appraisal(NamedTuple):
    """For each of some lines, and each holding on it."""

    worth: Array  # by action, line and holding: chips more than a fold, in units
    policy: Array  # likewise
    unit: Array  # by line
    rows: Array  # by table and line
    knot: Array  # by line and holding, with a fraction


def blank() -> Array:
    """Corrections by action (the fold left out), row and knot."""
    return np.zeros((2, _STAGES * _STARTS[-1], KNOTS), np.float32)


def appraise(
    corrections: Array, limit: str, turns: Turns, share: Array, own: Array, sharpness: float = 1, *, split: bool
) -> Appraisal:
    """`share` is each holding's rough share against the rivals' ranges, and `own` is the range of the seat to act."""
    edge = edge_of(share, turns.rivals[:, None].astype(np.float32))
    heads_up = 1 / (1 + np.exp(-edge))
    owed = turns.costs[CALL]
    unit = turns.pot + owed + turns.least
    rows = _rows(limit, turns, np.einsum("lh,lh->l", heads_up, own))

    knot = np.arcsinh(2 * edge) * np.float32(KNOTS / 6.2) + np.float32((KNOTS - 1) / 2)
    knot = np.minimum(np.maximum(knot, 0), np.float32(KNOTS - 1.001))
    whole = np.floor(knot)
    cells = whole.astype(np.intp) + np.arange(0, len(unit) * KNOTS, KNOTS)[:, None]
    summed = np.einsum("atlk->alk", corrections.take(rows, axis=1)).reshape(2, -1)
    below = summed.take(cells, axis=1)

    worth, more = np.zeros((3, *share.shape), np.float32), ((turns.costs[RAISE] - owed) / unit)[:, None]
    worth[CALL:] = below + (knot - whole) * (summed.take(cells + 1, axis=1) - below)
    worth[CALL:] += share * ((turns.pot + owed) / unit)[:, None] - (owed / unit)[:, None]
    worth[RAISE] += more * (heads_up - np.float32(0.66))

    appeal = worth - (np.float32(1e6) * ~turns.legal)[..., None]
    again = turns.raised[:, None] * np.float32(_RERAISE_COST)
    appeal[RAISE] -= more * (again + np.float32(_JUNK_COST) * np.maximum(np.float32(0.45) - heads_up, 0))
    limp = np.where(turns.legal[FOLD] & (turns.wagers == 0), turns.least, owed)  # a bring-in shows as much as a blind
    appeal[CALL] -= (np.float32(_LIMP_COST) * limp / unit * ~turns.raised)[:, None]
    appeal[CALL] -= (
        more * np.float32(_SLOW_COST) * turns.legal[FOLD][:, None] * np.maximum(heads_up - np.float32(0.72), 0)
    )
    if split:
        appeal[RAISE] -= more * np.float32(_THIN_COST) * turns.raised[:, None] * np.maximum(_AHEAD - heads_up, 0)
    appeal -= appeal.max(axis=0)
    # A fixed bet is small beside a large pot, and so is all that can be gained or lost by it.
    sharp = np.sqrt(unit / turns.least)[:, None] if limit == "fixed" else np.float32(1)
    policy = np.exp(np.maximum(appeal * (sharp * np.float32(sharpness / _TEMPERATURE[limit])), -30))
    policy *= turns.legal[..., None]
    return Appraisal(worth, policy / policy.sum(axis=0), unit, rows, knot)


def _rows(limit: str, turns: Turns, advantage: Array) -> Array:
    owed, pot = turns.costs[CALL], turns.pot
    facing = turns.legal[FOLD]
    stage = np.where(facing, np.minimum(turns.wagers, 4), (turns.wagers > 0) * 5)
    at_stake = np.where(facing, owed, turns.least)
    price = _PRICES.searchsorted(at_stake / (pot + at_stake))
    depth = 0 if limit == "fixed" else _DEPTHS.searchsorted(turns.behind / (pot + owed + turns.least))
    multiway = turns.rivals > 1
    rows = np.stack(
        [
            multiway,
            price * 3 + np.minimum(turns.rivals, 3) - 1,
            (_CROWDS[turns.rivals] * 8 + _CROWDS[turns.waiting]) * 2 + turns.last,
            ((_ADVANTAGES.searchsorted(advantage) * 2 + turns.last) * 4 + depth) * 2 + multiway,
        ]
    )
    return np.asarray(rows + _STARTS[:-1, None] + stage * _STARTS[-1])
