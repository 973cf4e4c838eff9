"""High, low or both. All choose at once, so the rivals' choices are found by fictitious play between the ranges."""

import numpy as np

from game.ai.policies.draws import CardChoice
from game.ai.rating.sampling import free_of, thinned, unseen_cards
from game.ai.rating.street import Scoring, grids_of, sampled_cards
from game.ai.rating.strength import TINY
from game.ai.reading.beliefs import Beliefs
from game.cards.batch.tables import Array
from game.cards.card import known
from game.hand.actions import WAYS, Action
from game.hand.pots import winnable
from game.odds.grid import futures, grid
from game.odds.score import qualifies

_HOLDINGS = 600  # among all the seats
_ITERATIONS = 40
_SHARP = 0.015  # of the pot: a way that gives up this much is taken e times less often


def weigh(beliefs: Beliefs, seed: int) -> dict[Action, CardChoice]:
    state, seat, cards = beliefs.view.state, beliefs.view.seat, beliefs.history.cards
    rules, rng, hole = state.rules, np.random.default_rng(seed), known(state.holes[seat])
    ahead = futures(rules, state.step, state.table, unseen_cards(rules, cards.seen), 1, rng, up=state.up)
    wanted, ranges = [], []
    for each in state.live:
        public = cards.holes[each]
        assert public
        rows, whole, fit = sampled_cards(cards, public)
        weights = (fit * beliefs.weights_of(each))[rows] + TINY
        kept, weights = thinned(weights / weights.sum(), _HOLDINGS // max(len(state.live), 3), rng)
        wanted.append(Scoring(whole[kept], state.step, public.line))
        ranges.append(weights)
    wild = state.wild_cards(seat) if seat in state.named else None
    own = grid(ahead, np.array([hole], np.int8), own=True, line=state.picks.get(seat), wild=wild)

    # The seat's real hole is one more holding of its range, which no rival expects.
    sides = [0, 1] if rules.parts[0].id == "high" else [1, 0]
    scores = np.concatenate([each.scores[sides, 0] for each in (*grids_of(ahead, wanted), own)], axis=1)
    owner = np.append(np.repeat(np.arange(len(ranges)), [len(each) for each in ranges]), state.live.index(seat))
    weights = np.append(np.concatenate(ranges), 0).astype(np.float32)
    contest = _Contest(scores, owner)
    policy = contest.allowed / contest.allowed.sum(axis=0, dtype=np.float32)
    for done in range(_ITERATIONS):
        policy += (_choice(contest.shares(policy * weights)) - policy) / (done / 2 + 1.2)

    weights *= np.append(np.concatenate([free_of(each.cards, hole) for each in wanted]), 0) + np.float32(TINY)
    shares = contest.shares(policy * weights / np.bincount(owner, weights)[owner].astype(np.float32))[:, -1]
    pot = winnable(state.put_in, state.dead, seat)
    return {
        Action("declare", way=way): CardChoice(pot * max(share, 0), max(share, 0), often)
        for way, share, often in zip(WAYS, shares.tolist(), _choice(shares).tolist(), strict=True)
    }


def _choice(shares: Array) -> Array:
    chances = np.exp(np.maximum(shares - shares.max(axis=0), -0.5) / _SHARP)
    return np.asarray(chances / chances.sum(axis=0), np.float32)


class _Contest:
    """Between holdings, given their scores for high and for low, and whose each is."""

    def __init__(self, scores: Array, owner: Array) -> None:
        self._high, self._low = ((np.sign(each[:, None] - each) + 1).astype(np.float32) / 2 for each in scores)
        self._both = self._high * self._low
        self._seats = (owner[:, None] == np.arange(owner.max() + 1)).astype(np.float32)
        fits = qualifies(scores)
        self.allowed = np.array([fits[0] | ~fits[1], fits[1], fits.all(axis=0)])

    def shares(self, going: Array) -> Array:
        """Each way's share of the pot, by holding, against rivals whose ranges go each way with these weights."""
        high, low, both = going[:, :, None] * self._seats

        def against_all(by_rival: Array) -> Array:
            return np.asarray(np.where(self._seats > 0, 1, by_rival).prod(axis=1))

        def one_way(beats: Array, same: Array, other: Array) -> Array:
            """It takes the other half too if all go its way, since one who goes both ways and loses is out."""
            beaten = beats @ (same + both)
            return np.asarray((against_all(beaten + other.sum(axis=0)) + against_all(beaten)) / 2)

        scoop = against_all(self._high @ high + self._low @ low + self._both @ both)
        if self._seats.shape[1] == 2:  # two who both go both ways and both fail let the cards speak
            scoop += against_all((self._high + self._low - 2 * self._both) @ both) / 2
        return np.where(self.allowed, [one_way(self._high, high, low), one_way(self._low, low, high), scoop], -1)
