"""The pick that the sampler assumes, which it never names."""

import numpy as np

from game.odds.picks import PickBasis
from game.odds.score import score


def picked_line(rules, hole, table, rivals):
    cards, basis = (np.array(hole), np.array(table)), PickBasis(tuple(table), rivals)
    lines = [score(rules, *cards, line=line).tolist() for line in range(len(rules.lines))]
    return lines.index(score(rules, *cards, basis=basis).tolist())
