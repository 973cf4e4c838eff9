"""The rest of a round in which at most two players have chips, solved from their ranges."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.ai.rating import buckets, strength
from game.ai.rating.buckets import Buckets, Summary
from game.ai.rating.street import Rated
from game.ai.rating.strength import TINY
from game.ai.rounds.shared import Circumstances, Expected, Prospect, Round, kind_of
from game.ai.rounds.tendency import Tendency
from game.ai.solver import duel, side_pots, tree
from game.ai.solver.duel import Duelist
from game.ai.solver.lines import KINDS
from game.ai.solver.playout import SLIPS
from game.cards.batch.tables import Array
from game.hand.actions import Action
from game.hand.setup import Seat
from game.spans import for_a_hand

# Bands of strength by the parts of the pot, and iterations. The last round has no estimate in it, so it repays care.
_BANDS = {False: {1: 40, 2: 7}, True: {1: 120, 2: 12}}
_ITERATIONS = {False: 64, True: 160}
_SELDOM = 0.02  # an action that the solution takes less often than this says nothing of the holdings behind it


class _Solved:
    def __init__(self, round_: Round, taken: Action | None) -> None:
        """`taken` is an action at the root that must be played often enough to have a range, and so an answer."""
        state = round_.state
        others = (seat for seat in state.live if seat != round_.actor)
        rival = max(others, key=lambda seat: (state.stacks[seat], round_.put_in[seat] + state.bets[seat]))
        self.round, self.seats = round_, sorted([round_.actor, rival])
        self.all_in = side_pots.others(state, round_.put_in, self.seats)
        self.rated = [round_.sampled(seat).rated for seat in self.seats]
        ranges = [round_.ranges[seat] for seat in self.seats]
        self.buckets = Buckets(self.rated, ranges, _BANDS[round_.last][len(round_.cards.rules.parts)])
        self.ladder, count = buckets.ladder_of(self.rated), self.buckets.count
        sides = list(zip(self.rated, self.buckets.of, ranges, strict=True))
        self.summaries = [buckets.summary(*side, count, self.ladder) for side in sides]
        meets, share = buckets.versus(*self.summaries)
        weights = [np.bincount(bucket, each, count).astype(np.float32) for _, bucket, each in sides]
        self.pair = [
            self.duelist(round_, 0, self.summaries[0], weights[0], meets, share),
            self.duelist(round_, 1, self.summaries[1], weights[1], meets.T, 1 - share.T),
        ]
        self.tree = tree.build(state, round_.chip_unit, last=round_.last, also=taken)
        self.future = round_.future()
        ends = duel.Ends(self.tree, self.pair, round_.put_in, self.future, round_.stakes.bet)
        forced = None if taken is None else self.tree[0].actions.index(taken)
        # A bet of many pots magnifies what is left unsolved.
        iterations = _ITERATIONS[round_.last] * (2 if round_.last and state.limit != "fixed" else 1)
        self.policies = duel.solve(self.tree, self.pair, ends, iterations, forced)

    def duelist(self, round_: Round, side: int, own: Summary, weights: Array, meets: Array, share: Array) -> Duelist:
        """`round_` gives the ranges that it must beat."""
        beats = _beats(round_, own.profile, self.all_in)
        both = _beats(round_, own.profile, [self.seats[1 - side], *self.all_in])[1:] + TINY
        fees = round_.fee_chips(own.fees)
        return Duelist(self.seats[side], weights, own.profile, meets, meets * share, beats, both / both[0], fees)


def _beats(round_: Round, profile: Array, seats: Sequence[Seat]) -> Array:
    """By how many of the seats, from none, and by bucket: the chance of beating them all."""
    found = [np.ones(profile.shape[1])]
    for seat in seats:
        profile = profile * strength.beating(round_.ranges[seat] @ round_.sampled(seat).rated.profile)[:, None]
        found.append(profile.sum(axis=2).mean(axis=0))
    return np.array(found)


class _Key:
    """A round, compared by what decides its solution."""

    def __init__(self, round_: Round) -> None:
        self.round = round_
        ranges = tuple(each.tobytes() for each in round_.ranges.values())
        self._facts = round_.cards, round_.stakes, round_.state, round_.put_in, round_.quick, ranges

    def __hash__(self) -> int:
        return hash(self._facts)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Key) and self._facts == other._facts


@for_a_hand
@lru_cache(maxsize=4)
def _solved(key: _Key, taken: Action | None) -> _Solved:
    return _Solved(key.round, taken)


class HeadsUp(NamedTuple):
    solution: _Solved
    node: int = 0

    @classmethod
    def solved(cls, round_: Round, taken: Action | None = None) -> "HeadsUp":
        return cls(_solved(_Key(round_), taken))

    def _by_holding(self, seat: Seat) -> Array:
        solution = self.solution
        return np.asarray(solution.policies[self.node][:, solution.buckets.of[solution.seats.index(seat)]])

    def after(self, round_: Round, action: Action) -> tuple[Expected, "HeadsUp"]:
        own, actions, policy = (
            round_.ranges[round_.actor],
            self.solution.tree[self.node].actions,
            self._by_holding(round_.actor),
        )
        by_kind, answer = _by_kind(actions, policy), self
        if action.verb == "fold" and action not in actions:  # when a check was free
            return Expected(Circumstances.of(round_, round_.state), by_kind, np.ones_like(own), 0.0), self
        if action.verb != "fold" and (action not in actions or policy[actions.index(action)] @ own < _SELDOM):
            answer = HeadsUp.solved(round_, action)
        node = answer.solution.tree[answer.node]
        index = node.actions.index(action)
        played = answer._by_holding(round_.actor)[index]
        likelihood = (1 - SLIPS) * played + SLIPS * (played @ own) + TINY
        expected = Expected(
            Circumstances.of(round_, round_.state), by_kind, likelihood, float(by_kind[kind_of(action)] @ own)
        )
        return expected, HeadsUp(answer.solution, node.children[index])

    def prospects(self, round_: Round, known: Rated, tendencies: Mapping[Seat, Tendency]) -> dict[Action, Prospect]:
        """For the seat to act, against `round_.ranges`, which may differ from those that were solved."""
        solution, node = self.solution, self.solution.tree[self.node]
        side, count = solution.seats.index(round_.actor), solution.buckets.count
        rival = solution.seats[1 - side]
        weights = [
            np.bincount(bucket, round_.ranges[seat], count).astype(np.float32)
            for seat, bucket in zip(solution.seats, solution.buckets.of, strict=True)
        ]
        policies = dict(solution.policies)
        if rival in tendencies:
            plain = round_.sampled(rival).plain[:, None]
            plain = buckets.mean_by_bucket(plain, solution.buckets.of[1 - side], round_.ranges[rival], count)[:, 0]
            for index in tree.below(solution.tree, self.node):
                if (each := solution.tree[index]).actions and each.state.actor == rival:
                    around = Circumstances.of(round_, each.state)
                    kinds, usual = [kind_of(action) for action in each.actions], policies[index] + np.float32(0.003)
                    by_kind = _by_kind(each.actions, usual / usual.sum(axis=0))
                    theirs = tendencies[rival].expected_policy(around, plain, by_kind[:, None])[:, 0]
                    policies[index] = usual / usual.sum(axis=0) * theirs[kinds] / by_kind[kinds]  # sizes keep their mix
        if rival in round_.blind:
            blind = np.bincount(solution.buckets.of[1 - side], round_.ranges[rival] * round_.blind[rival], count)
            blind = (blind / (weights[1 - side] + TINY)).astype(np.float32)
            for index in tree.below(solution.tree, self.node):
                if (each := solution.tree[index]).actions and each.state.actor == rival and each.state.call:
                    folds, calls, *raises = policies[index]
                    policies[index] = np.array([folds * (1 - blind), calls + folds * blind, *raises])

        one = buckets.summary(known, np.zeros(len(known.cards), np.intp), np.ones(len(known.cards)), 1, solution.ladder)
        meets, share = buckets.versus(one, solution.summaries[1 - side])
        pair = [each._replace(weights=weight) for each, weight in zip(solution.pair, weights, strict=True)]
        holder = solution.duelist(round_, side, one, np.ones(1, np.float32), meets, share)
        ends = duel.Ends(solution.tree, pair, round_.put_in, solution.future, round_.stakes.bet)
        values = duel.worths(solution.tree, ends, policies, self.node, holder)
        met = meets[0] * weights[1 - side]
        paid = node.state.bets[round_.actor] - solution.tree[0].state.bets[round_.actor]
        often, found = solution.policies[self.node][:, solution.buckets.nearest(known)], {}
        for action, child, chance in zip(node.actions, node.children, often, strict=True):
            answers = solution.tree[child].actions
            stays = met * (1 - policies[child][0]) if answers and answers[0].verb == "fold" else met
            worth = 0.0 if action.verb == "fold" else float(values[child][0] / met.sum() + paid)
            called, folds = float(stays @ share[0] / (stays.sum() + TINY)), float(1 - stays.sum() / met.sum())
            if solution.all_in:  # there is a showdown whatever the rival does
                called = float(folds * holder.beats[-1, 0] + (1 - folds) * called * holder.beats_too[-1, 0])
                found[action] = Prospect(worth, float(chance), 0.0, called, len(solution.all_in) + 1 - folds)
            else:
                found[action] = Prospect(worth, float(chance), folds, called)
        return found


def _by_kind(actions: Sequence[Action], policy: Array) -> Array:
    return np.asarray(np.equal.outer(KINDS, [kind_of(action) for action in actions]) @ policy, np.float32)
