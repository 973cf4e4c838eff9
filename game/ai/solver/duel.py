"""A betting round between two players who have chips, solved exactly over buckets of their holdings."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.ai.rating import strength
from game.ai.rating.strength import TINY
from game.ai.solver import cfr, side_pots
from game.ai.solver.future import Future, least_worth
from game.ai.solver.tree import Node, below
from game.cards.batch.tables import Array
from game.hand.setup import Seat


class Duelist(NamedTuple):
    """One of the two. Arrays are by its bucket, then by the rival's."""

    seat: Seat
    weights: Array
    profile: Array  # by part, bucket and level
    meets: Array  # the chance that two holdings share no card
    wins: Array  # its share of the pot, times `meets`
    beats: Array  # by how many of the players already all in, from none: the chance that it beats them all
    beats_too: Array  # the same, given that it beats the rival
    fees: Array  # the chips that it will pay before a showdown


class Ends:
    """What each bucket gains, from the root on, wherever the round can end. The first of the pair acts first later."""

    def __init__(
        self, tree: Sequence[Node], pair: Sequence[Duelist], put_in: Sequence[int], future: Future | None, bet: float
    ) -> None:
        self.pair, self._future, root = pair, future, tree[0].state
        ends = [node.state for node in tree if not node.actions]
        seats = [each.seat for each in pair]
        self._scale = max(float(root.pot), bet)  # so that no stakes are too large or small for 32 bits
        self._costs = np.array([[end.bets[seat] - root.bets[seat] for end in ends] for seat in seats]) / self._scale
        shared, alone = side_pots.chips(ends, put_in, seats)
        self._shared, self._alone = shared / self._scale, alone / self._scale
        self._showdown = np.array([[set(seats) <= set(end.live)] for end in ends])
        self._both = both = np.flatnonzero(self._showdown)
        behind = np.array([min(end.stacks[seat] for seat in seats) for end in ends], float)[both]
        self._terms = future and future.at(shared[both].sum(axis=1) / bet, behind / bet).transpose(1, 2, 0)[..., None]
        self._fixed = [self._prizes(player, each) for player, each in enumerate(pair)]
        self._now = list(self._fixed)

    def _prizes(self, player: int, me: Duelist) -> tuple[Array, Array]:
        """By end and bucket: what the better hand gains at a showdown, and what is gained whichever is better."""
        rival, fee = self.pair[1 - player], me.fees / self._scale * self._showdown
        if_best = self._shared @ me.beats_too + fee + rival.fees @ rival.weights / self._scale * self._showdown
        anyway = self._alone[player] @ me.beats - fee - self._costs[player][:, None]
        return if_best.astype(np.float32), anyway.astype(np.float32)

    def payoffs(self, player: int, reach: Array) -> Array:
        return _gains(self.pair[player], self._now[player], reach)

    def revalue(self, reaches: Sequence[Array]) -> None:
        if self._terms is not None:
            self._now = self._with_future(reaches, list(enumerate(self.pair)), self._fixed)

    def chips(self, reaches: Sequence[Array], holder: Duelist) -> Array:
        """For some holdings of one of the pair, which need not be its buckets."""
        player = int(holder.seat == self.pair[1].seat)
        prizes = self._prizes(player, holder)
        if self._terms is not None:
            prizes = self._with_future(reaches, [*enumerate(self.pair), (player, holder)], [*self._fixed, prizes])[-1]
        return np.asarray(_gains(holder, prizes, reaches[1 - player]).astype(float) * self._scale)

    def _with_future(
        self, reaches: Sequence[Array], holders: Sequence[tuple[int, Duelist]], prizes: Sequence[tuple[Array, Array]]
    ) -> list[tuple[Array, Array]]:
        """Adds the rounds to come, between the ranges that reach each end. What one gains, the other loses."""
        assert self._future and self._terms is not None
        ranges = [reach[self._both] + 1e-25 for reach in reaches]
        ranges = [each / each.sum(axis=1, keepdims=True) for each in ranges]
        shares, worths = [], []
        for player, me in holders:
            theirs = ranges[1 - player]
            chance = strength.beating(theirs @ self.pair[1 - player].profile)
            later = self._future.gain(self._terms[player], chance, me.profile)
            shares.append(theirs @ me.wins.T / (theirs @ me.meets.T + TINY))
            worths.append(np.maximum(shares[-1] + later, least_worth(shares[-1])))
        total = sum((worth * own).sum(axis=1, keepdims=True) for worth, own in zip(worths, ranges, strict=False))
        found = []
        for (_, me), (if_best, anyway), share, worth in zip(holders, prizes, shares, worths, strict=True):
            anyway = anyway.copy()
            anyway[self._both] += (worth / (total + TINY) - share) * (self._shared[self._both] @ me.beats_too)
            found.append((if_best, anyway))
        return found


def _gains(me: Duelist, prizes: tuple[Array, Array], reach: Array) -> Array:
    return np.asarray(prizes[0] * (reach @ me.wins.T) + prizes[1] * (reach @ me.meets.T))


def solve(
    tree: Sequence[Node], pair: Sequence[Duelist], ends: Ends, iterations: int, forced: int | None = None
) -> dict[int, Array]:
    forks = [cfr.Fork(int(node.state.actor == pair[1].seat), node.children) for node in tree]
    return cfr.solve(forks, [each.weights for each in pair], ends.payoffs, iterations, ends.revalue, forced)


def worths(tree: list[Node], ends: Ends, policies: dict[int, Array], start: int, holder: Duelist) -> dict[int, Array]:
    """What each node from `start` on is worth to each of some holdings, if it plays its best against the policies.

    It is in chips from the root on, times the chance that the rival's play leads there. The pair's weights are
    their ranges at `start`.
    """
    reach = np.zeros((2, len(tree), len(ends.pair[0].weights)), np.float32)
    reach[:, start] = [each.weights for each in ends.pair]
    order = below(tree, start)
    for index in order:
        actor = int(tree[index].state.actor == ends.pair[1].seat)
        for action, child in enumerate(tree[index].children):
            reach[:, child] = reach[:, index]
            reach[actor, child] *= policies[index][action] + 1e-5
    last = [index for index, node in enumerate(tree) if not node.actions]
    value = dict(zip(last, ends.chips(list(reach[:, last]), holder), strict=True))
    for index in reversed(order):
        if children := [value[child] for child in tree[index].children]:
            own = tree[index].state.actor == holder.seat
            value[index] = np.max(children, axis=0) if own else np.sum(children, axis=0)
    return value
