"""How much a rival's betting tells of their cards, learned from the hands that they show.

Nine accounts of a rival are kept, from open to sly, each weighed by how well it foretold those hands.
"""

from math import exp
from typing import NamedTuple

import numpy as np

from game.cards.batch.pools import Array


class Doubt(NamedTuple):
    bluffs: float | Array  # the part of their bets and raises that is made with any cards
    traps: float | Array  # the part of their best hands that they check


_BLUFFS = {0.02: -0.2, 0.14: 0.0, 0.5: -2.0}  # with a stranger's log-odds of each
_TRAPS = {0.04: -0.5, 0.35: 0.0, 0.7: -0.8}
_ACCOUNTS = [(bluffs, traps) for bluffs in _BLUFFS for traps in _TRAPS]
_MEMORY = 0.98  # of the evidence, at each shown hand
_WORST = -8.0  # no account is ruled out for good

ACCOUNTS = Doubt(*np.array(_ACCOUNTS, np.float32).T[..., None])


def doubt(evidence: tuple[float, ...]) -> Doubt:
    logs = zip(_ACCOUNTS, evidence or (0.0,) * len(_ACCOUNTS), strict=True)
    odds = [(exp(log + _BLUFFS[bluffs] + _TRAPS[traps]), bluffs, traps) for (bluffs, traps), log in logs]
    total = sum(each for each, _, _ in odds)
    return Doubt(sum(o * bluffs for o, bluffs, _ in odds) / total, sum(o * traps for o, _, traps in odds) / total)


def with_shown(evidence: tuple[float, ...], strengths: Array, shown: float, ranges: Array) -> tuple[float, ...]:
    """`ranges` is each account's weights for holdings of these `strengths`, and `shown` is the real hand's strength."""
    # On this scale the best hands lie far apart, as they do in the betting.
    gaps = np.log((1.03 - np.sqrt(strengths)) / (1.03 - np.sqrt(shown)))
    foretold = (ranges * np.exp(-((gaps / 0.3) ** 2))).sum(axis=1) / ranges.sum(axis=1) + 0.01
    logs = _MEMORY * np.array(evidence or 0.0) + np.log(foretold)
    return tuple(round(max(log, _WORST), 2) for log in (logs - logs.max()).tolist())
