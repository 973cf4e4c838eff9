"""Discounted counterfactual regret minimisation for two players, over all nodes and buckets at once.

An *edge* is one action at one of a player's nodes. Products along the paths of the tree are sums of logarithms, and
so one matrix product.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from game.cards.batch.tables import Array

_RAREST = np.float32(1e-5)  # no action is ever ruled out, so every node has an answer

_REVALUE_EVERY = 8
_FORCED = 0.05  # of a range
_BONUS_STEP = 0.5  # pots


class Fork(NamedTuple):
    """A node of the tree. The root is node 0, a parent comes before its children, and an end has none."""

    player: int
    children: Sequence[int]


# From a player and the rival's reach, by end and bucket, to what each of the player's buckets wins at each end.
Payoffs = Callable[[int, Array], Array]
# Is told both players' mean reach now and then, for payoffs that depend on it.
Revalue = Callable[[Sequence[Array]], None]


class _Side:
    def __init__(self, player: int, tree: Sequence[Fork], weights: Array) -> None:
        self.nodes = [i for i, fork in enumerate(tree) if fork.children and fork.player == player]
        width = max((len(tree[i].children) for i in self.nodes), default=1)
        count = len(self.nodes)
        paths = np.zeros((len(tree), width * count), np.float32)
        self.legal = np.zeros((width, count, 1), np.float32)
        self._through = np.zeros((width * count + 1, width * count), np.float32)  # the last row: no edge yet
        latest, place = [width * count] * len(tree), {node: i for i, node in enumerate(self.nodes)}
        for node, fork in enumerate(tree):
            for action, child in enumerate(fork.children):
                paths[child], latest[child] = paths[node], latest[node]
                if node in place:
                    latest[child] = edge = action * count + place[node]
                    paths[child, edge] = self.legal[action, place[node]] = 1
                    self._through[edge] = paths[child]
        ends = [i for i, fork in enumerate(tree) if not fork.children]
        self._below, self._latest = np.ascontiguousarray(paths[ends].T), np.array(latest)[ends]
        self._weights = weights
        self._regrets = np.zeros((width, count, len(weights)), np.float32)
        self._total = np.zeros((len(self._through), len(weights)), np.float32)
        self._follow()

    def _follow(self) -> None:
        wanted = np.maximum(self._regrets, 0) + self.legal * np.float32(1e-20)
        self._policy = wanted / wanted.sum(axis=0)
        logs = np.log(self._policy + _RAREST).reshape(-1, len(self._weights))
        self._edges = np.exp(np.maximum(self._through @ logs, -60))
        self._ends = self._edges.take(self._latest, axis=0)
        self.reach = self._ends * self._weights

    def values(self, payoffs: Array) -> Array:
        """By action, node and bucket."""
        return np.asarray(self._below @ (payoffs * self._ends) / self._edges[:-1]).reshape(self._regrets.shape)

    def often(self, action: int) -> float:
        """At the root."""
        return float(self._policy[action, 0] @ self._weights)

    def update(self, values: Array, iteration: int) -> None:
        self._regrets += (values - (values * self._policy).sum(axis=0)) * self.legal
        kept = iteration**1.5 / (iteration**1.5 + 1)
        self._regrets = np.maximum(self._regrets * np.float32(kept), self._regrets * np.float32(0.5))
        self._follow()
        self._total += self._edges * np.float32(iteration**2)

    def mean_reach(self) -> Array:
        return np.asarray(self._total.take(self._latest, axis=0) * self._weights)

    def mean_policies(self) -> dict[int, Array]:
        total = self._total[:-1].reshape(self._regrets.shape) * self.legal
        total /= total.sum(axis=0)
        return {node: total[: int(self.legal[:, i].sum()), i] for i, node in enumerate(self.nodes)}


def solve(
    tree: Sequence[Fork],
    ranges: Sequence[Array],
    payoffs: Payoffs,
    iterations: int,
    revalue: Revalue,
    forced: int | None,
) -> dict[int, Array]:
    """The policy at each node that is not an end, by action and bucket.

    `forced` is an action at the root, which is given whatever bonus makes the range take it often enough. It is
    then taken by the holdings that lose least by it, and the answer to it is one that none of them can gain from.
    """
    sides = [_Side(player, tree, ranges[player]) for player in (0, 1)]
    opener, bonus = sides[tree[0].player], 0.0
    for iteration in range(1, iterations + 1):
        if iteration < 3 or iteration % _REVALUE_EVERY == 0:
            revalue([side.mean_reach() if iteration > 1 else side.reach for side in sides])
        for player, side in enumerate(sides):
            values = side.values(payoffs(player, sides[1 - player].reach))
            if forced is not None and side is opener:
                shortfall = _FORCED - side.often(forced)
                bonus = max(0.0, bonus + _BONUS_STEP * shortfall / iteration**0.5)
                values[forced, 0] += max(0.0, bonus + _BONUS_STEP * shortfall / 2)
            side.update(values, iteration)
    return sides[0].mean_policies() | sides[1].mean_policies()
