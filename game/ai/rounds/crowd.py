"""A turn among three or more players with chips, played by the blueprint."""

from collections.abc import Mapping

import numpy as np

from game.ai.rating import buckets, strength
from game.ai.rating.street import Rated, as_one
from game.ai.rating.strength import TINY
from game.ai.rounds.shared import Circumstances, Expected, Prospect, Round, kind_of
from game.ai.rounds.tendency import Tendency
from game.ai.solver import policy, solutions, tree
from game.ai.solver.lines import CALL, FOLD, RAISE, Lines, Turns
from game.ai.solver.playout import BettingPlayout, with_slips
from game.cards.batch.tables import Array
from game.hand import actions
from game.hand.actions import Action
from game.hand.setup import Seat

_BANDS = {1: 20, 2: 5}  # of strength, by the parts of the pot
_LINES = 160  # played out after each action


class _Field:
    """The holdings of all who are still in, in buckets. The known hole is one more, which no range holds."""

    def __init__(self, round_: Round, known: Rated) -> None:
        live = round_.state.live
        held, ranges = [round_.sampled(seat) for seat in live], [round_.ranges[seat] for seat in live]
        groups = buckets.Buckets([each.rated for each in held], ranges, _BANDS[len(known.profile)])
        self.known, self._buckets = groups.count, dict(zip(live, groups.of, strict=True))
        bucket, weights = np.concatenate(groups.of), np.concatenate(ranges)

        def means(values: list[Array], own: Array) -> Array:
            theirs = buckets.mean_by_bucket(np.concatenate(values, axis=-2), bucket, weights, groups.count)
            return np.concatenate([theirs, own], axis=-2)

        self.profile = means([each.rated.profile for each in held], known.profile)
        self.plain = means([each.plain[:, None] for each in held], round_.street.plain(known)[:, None])[:, 0]
        self.fees = round_.fee_chips(means([each.rated.fees[:, None] for each in held], known.fees[:, None])[:, 0])
        self.ranges = np.full((len(round_.put_in), self.known + 1), 1 / self.known, np.float32)
        self.ranges[list(live)] = [self.gathered(seat, round_.ranges[seat]) for seat in live]
        self._blind = np.zeros_like(self.ranges)
        for seat, chances in round_.blind.items():
            self._blind[seat] = self.gathered(seat, round_.ranges[seat] * chances) / (self.ranges[seat] + TINY)

    def stubborn(self, turns: Turns, played: Array) -> Array:
        """The policy, given that one who bets any cards does not fold."""
        stays = played[FOLD] * self._blind[turns.seat]
        return np.array([played[FOLD] - stays, played[CALL] + stays, played[RAISE]])

    def gathered(self, seat: Seat, weights: Array) -> Array:
        return np.bincount(self._buckets[seat], weights, self.known + 1)


class Crowd:
    def __init__(self, round_: Round, size: int | None = None) -> None:
        """`size` is what the seat to act would raise to, in place of the blueprint's size."""
        rules, seats = round_.cards.rules, len(round_.put_in)
        self._corrections = solutions.blueprint(rules, round_.stakes, seats, round_.number, quick=round_.quick)
        least = solutions.least_bets(rules, round_.stakes.limit)[round_.number]
        self._lines = Lines.of(round_.state, round_.put_in, round_.stakes.bet, least)
        self._turns, self._size = self._lines.turns(np.zeros(1, np.intp)), size
        # Lines know nothing of a short all-in that does not reopen the betting, or of a chip too small to count.
        self._turns.legal[[FOLD, RAISE], 0] = round_.state.call > 0, round_.state.raise_to is not None

    def _policy(self, round_: Round, known: Rated | None = None) -> Array:
        """By action and holding of the seat to act. A known hole comes last."""
        seat = round_.actor
        profile, own = round_.sampled(seat).rated.profile, round_.ranges[seat]
        if known:
            profile, own = np.concatenate([profile, known.profile], axis=1), np.append(own, np.float32(0))
        rivals = [each @ round_.sampled(other).rated.profile for other, each in round_.ranges.items() if other != seat]
        odds = strength.odds_against(profile @ strength.beating(np.stack(rivals, axis=1)).swapaxes(1, 2))
        share = strength.share_at(odds.sum(axis=2))
        appraisal = policy.appraise(
            self._corrections, self._lines.limit, self._turns, share[None], own[None], split=len(odds) > 1
        )
        return np.asarray(appraisal.policy[:, 0])

    def _as_seen(self, played: Array, own: Array) -> Array:
        return np.asarray(with_slips(played[:, None], own[None], self._turns.legal)[:, 0])

    def after(self, round_: Round, action: Action) -> tuple[Expected, None]:
        own, played, kind = round_.ranges[round_.actor], self._policy(round_), kind_of(action)
        seen = self._as_seen(played, own) + TINY
        likelihood = seen[kind]
        if kind == RAISE:
            usual, wager = self._action(round_, RAISE).to, round_.state.wager
            times = (min(action.to, max(round_.state.covered, usual)) - wager) / (usual - wager)
            if times > 2:  # a raise far beyond the blueprint's is made with the best of that range
                places = _places(round_.sampled(round_.actor).plain, own * likelihood)
                likelihood = likelihood * places ** np.log2(times / 2)
            elif times < 0.4:  # and a token one says little more than a call
                likelihood = likelihood + seen[CALL] * (0.4 - times)
        around, often = Circumstances.of(round_, round_.state), float(played[kind] @ own)
        return Expected(around, played, (likelihood + TINY).astype(np.float32), often), None

    def prospects(self, round_: Round, known: Rated, tendencies: Mapping[Seat, Tendency]) -> dict[Action, Prospect]:
        """For the seat to act: each action, and then the rest of the round, is played out on many lines."""
        known = as_one(known)
        seat, bet, field = round_.actor, round_.stakes.bet, _Field(round_, known)
        played, own = self._policy(round_, known), round_.ranges[seat]
        kinds = [kind for kind in (CALL, RAISE) if self._turns.legal[kind, 0]]
        first = np.repeat(kinds, _LINES)
        each_line, costs = np.arange(len(first)), self._turns.costs[first, 0]
        if self._size:
            costs[first == RAISE] = (self._size - round_.state.bets[seat]) / bet
        lines = self._lines.picked(np.zeros_like(each_line))
        lines.act(each_line, first, costs)
        ranges = np.tile(field.ranges, (len(first), 1, 1))
        after = np.array([field.gathered(seat, each * own + 1e-20) for each in self._as_seen(played[:, :-1], own)])
        ranges[:, seat] = (after / after.sum(axis=1, keepdims=True))[first]

        playout = BettingPlayout(self._corrections, field.profile, lines, ranges, (each_line % _LINES + 0.5) / _LINES)
        playout.follow(seat, field.known)
        playout.departure = lambda turns, usual: field.stubborn(
            turns, _habitual(round_, tendencies, field.plain, turns, usual) if tendencies else usual
        )
        playout.play()
        values = playout.values(round_.future(), field.fees / bet)[0][:, seat, field.known] - costs
        shares, live = playout.shares[:, seat, field.known], lines.seated(lines.live)
        rivals = live.sum(axis=1) - 1

        found = {actions.FOLD: Prospect(0.0, float(played[FOLD, -1]), 0.0, 0.0)} if round_.state.call else {}
        for kind in kinds:
            its = first == kind
            contested = its & live[:, seat] & (rivals > 0)
            found[self._action(round_, kind)] = Prospect(
                worth=float(max(values[its].mean(), -costs[its][0])) * bet,  # it can fold at its next turn
                often=float(played[kind, -1]),
                folds=float((lines.live == 1 << seat)[its].mean()),
                called_share=float((shares * contested)[its].sum() / (contested.sum() + TINY)),
                callers=max(float(rivals[contested].sum() / (contested.sum() + TINY)), 1),
            )
        return found

    def _action(self, round_: Round, kind: int) -> Action:
        if kind == CALL:
            return actions.CALL if round_.state.call else actions.CHECK
        if self._size:
            return Action("raise", self._size)
        more = float(self._turns.costs[kind, 0] - self._turns.costs[CALL, 0]) * round_.stakes.bet
        return Action("raise", tree.raise_to(round_.state, more, round_.chip_unit))


def _places(edges: Array, weights: Array) -> Array:
    """Each holding's place in a range, from 0 for the weakest to 1."""
    order, places = edges.argsort(), np.empty_like(weights)
    places[order] = weights[order].cumsum() / weights.sum()
    return places


def _habitual(round_: Round, tendencies: Mapping[Seat, Tendency], plain: Array, turns: Turns, usual: Array) -> Array:
    played, owed = usual.copy(), turns.costs[CALL] * turns.legal[FOLD]
    facts = turns.rivals, owed / (turns.pot + owed + TINY), turns.wagers, turns.waiting == 0, turns.legal[RAISE]
    for seat, tendency in tendencies.items():
        if len(theirs := np.flatnonzero(turns.seat == seat)):
            around = Circumstances(
                round_.number == 0, round_.last, *(each[theirs].astype(np.float32) for each in facts)
            )
            played[:, theirs] = tendency.expected_policy(around, plain, usual[:, theirs])
    return played
