"""How a seat's own cards fare at a showdown against the ranges that it believes in, counted card by card."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from game.ai.rating.budget import budget, scoring_rules
from game.ai.rating.holdings import free_of, unseen_cards
from game.ai.rating.street import Scoring, grids_of, sampled_cards
from game.ai.rating.strength import TINY
from game.ai.reading.beliefs import Beliefs
from game.cards.batch.tables import Array
from game.cards.card import Card, known
from game.odds.grid import futures, grid

_HOLDINGS = 250  # for each rival, while there is more than one future
# A tie among k + 1 players pays the integral of t ** k from 0 to 1: these are Gauss's points and weights for it.
_TIES = {0.0694318: 0.1739274, 0.3300095: 0.3260726, 0.6699905: 0.3260726, 0.9305682: 0.1739274}


class Chances(NamedTuple):
    """For each of some holes."""

    shares: Array  # of the pot, by hole and future; a redeal counts as an even share
    parts: Array  # by part and hole: the chance of winning or tying it
    scoop: Array  # of winning or tying every part
    rank: Array  # a hair more for the better hand, to part holes that win equally often


class Outlook:
    """Every card to come is counted where one is left, and more are sampled."""

    def __init__(self, beliefs: Beliefs, seed: int, effort: float = 1.0) -> None:
        state, seat, cards = beliefs.view.state, beliefs.view.seat, beliefs.history.cards
        rules, rng = state.rules, np.random.default_rng(seed)
        private = {*known(state.holes[seat]), *state.gone}
        unseen = unseen_cards(rules, cards.seen | private)
        if len(unseen) < rules.table + rules.most_hole:  # the cards that are gone will be shuffled back
            unseen = unseen_cards(rules, {*state.face_up, *known([*state.table, *state.holes[seat]])})
        rivals = [each for each in state.live if each != seat]
        cells = int(budget(rules).cells * effort)
        count = max(cells // _HOLDINGS // min(len(rivals), 3), 48)
        self.ahead = futures(scoring_rules(rules, state.table), state.step, state.table, unseen, count, rng)
        most = max(cells // len(self.ahead.tables) // len(rivals), _HOLDINGS // 3)
        wanted, ranges = [], []
        for rival in rivals:
            hole = cards.holes[rival]
            assert hole
            rows, whole, fit = sampled_cards(cards, hole)
            weights = fit[rows] * (beliefs.weights[rival][rows] if beliefs.weights else 1)
            weights = (weights + TINY) * (free_of(whole, private) + TINY)
            kept, weights = _thinned(weights / weights.sum(), most, rng)
            wanted.append(Scoring(whole[kept], state.next_step(rival), hole.line))
            ranges.append(weights.astype(np.float32))
        scored = grids_of(self.ahead, wanted, len(rivals))
        self._rivals = [(each.scores, each.possible * weights) for each, weights in zip(scored, ranges, strict=True)]
        mass = np.mean([weights.sum(axis=1) for _, weights in self._rivals], axis=0) + TINY
        self.chances = mass / mass.sum()  # of each future

    def of(self, holes: Array, step: int, line: int | None = None, wild: Collection[Card] | None = None) -> Chances:
        """`holes` is by hole and card, as they stand before `step`."""
        return self.against(
            grid(self.ahead, holes, step=step, own=True, rivals=len(self._rivals), line=line, wild=wild).scores
        )

    def against(self, scores: Array) -> Chances:
        """For scores by part, future and hole."""
        own = scores[..., None]
        beaten, tied, held, scoop = [], [], np.float32(1), np.float32(1)
        for theirs, weights in self._rivals:
            given = (weights / (weights.sum(axis=1, keepdims=True) + TINY**2))[..., None]
            level = own >= theirs[:, :, None]
            beaten.append(((own > theirs[:, :, None]) @ given)[..., 0])
            tied.append((level @ given)[..., 0] - beaten[-1])
            held = held * (beaten[-1] + tied[-1])
            scoop = scoop * ((level.all(axis=0) @ given)[..., 0] if len(level) > 1 else beaten[-1][0] + tied[-1][0])
        shares = sum(
            weight * (np.array(beaten) + point * np.array(tied)).prod(axis=0) for point, weight in _TIES.items()
        )
        shares = np.where(self.ahead.void[:, None], 1 / (len(beaten) + 1), np.mean(shares, axis=0))
        standing = self.chances * ~self.ahead.void
        return Chances(shares.T, standing @ held, standing @ scoop, scores.mean(axis=(0, 1)) / 2**16)


def _thinned(weights: Array, most: int, rng: np.random.Generator) -> tuple[Array, Array]:
    """At most so many holdings, with weights that stand for them all."""
    if len(weights) <= most:
        return np.arange(len(weights)), weights
    marks = (np.arange(most) + rng.random()) / most
    kept, times = np.unique(weights.cumsum().searchsorted(marks).clip(max=len(weights) - 1), return_counts=True)
    return kept, times / most
