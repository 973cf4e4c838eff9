"""How a seat's own cards fare at a showdown against the ranges that it believes in, counted card by card."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import numpy as np

from game.ai.rating.budget import budget, scoring_rules
from game.ai.rating.sampling import free_of, thinned, unseen_cards
from game.ai.rating.street import Scoring, grids_of, sampled_cards
from game.ai.rating.strength import TINY
from game.ai.reading.beliefs import Beliefs
from game.cards.batch.tables import Array
from game.cards.card import Card, known
from game.hand.setup import Seat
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

    def __init__(
        self, beliefs: Beliefs, seed: int, effort: float = 1.0, staying: Mapping[Seat, Array] | None = None
    ) -> None:
        """`staying` has the chance that each holding of a rival's whole sample contests the pot, where it may not."""
        state, seat, cards = beliefs.view.state, beliefs.view.seat, beliefs.history.cards
        rules, rng = state.rules, np.random.default_rng(seed)
        private = {*known(state.holes[seat]), *state.gone}
        unseen = unseen_cards(rules, cards.seen | private | set(beliefs.history.passed_by(seat)))
        if len(unseen) < rules.table + rules.most_hole:  # the cards that are gone will be shuffled back
            unseen = unseen_cards(rules, {*state.face_up, *known([*state.table, *state.holes[seat]])})
        rivals = [each for each in state.live if each != seat]
        cells = int(budget(rules).cells * effort)
        count = max(cells // _HOLDINGS // min(len(rivals), 3), 48)
        self.ahead = futures(
            scoring_rules(rules, state.table),
            state.step,
            state.table,
            unseen,
            count,
            rng,
            up=state.up,
            seats=len(state.live),
        )
        most = max(cells // len(self.ahead.tables) // len(rivals), _HOLDINGS // 3)
        wanted, ranges, self._absent = [], [], []
        for rival in rivals:
            hole = cards.holes[rival]
            assert hole
            rows, whole, fit = sampled_cards(cards, hole)
            weights = (fit * beliefs.weights_of(rival))[rows]
            weights = (weights + TINY) * (free_of(whole, private) + TINY)
            stays = weights * staying[rival][rows] + TINY**2 if staying else weights
            self._absent.append(np.float32(1 - stays.sum() / weights.sum()))
            weights = stays
            kept, weights = thinned(weights / weights.sum(), most, rng)
            wanted.append(Scoring(whole[kept], state.next_step(rival), hole.line))
            ranges.append(weights.astype(np.float32))
        scored = grids_of(self.ahead, wanted, len(rivals))
        self._rivals = [(each.scores, each.possible * weights) for each, weights in zip(scored, ranges, strict=True)]
        mass = np.mean([weights.sum(axis=1) for _, weights in self._rivals], axis=0) + TINY
        self.chances = mass / mass.sum()  # of each future
        self.nobody = float(np.prod(self._absent))  # the chance that no rival contests the pot

    def of(self, holes: Array, step: int, line: int | None = None, wild: Collection[Card] | None = None) -> Chances:
        """`holes` is by hole and card, as they stand before `step`."""
        return self.against(
            grid(self.ahead, holes, step=step, own=True, rivals=len(self._rivals), line=line, wild=wild).scores
        )

    def against(self, scores: Array) -> Chances:
        """For scores by part, future and hole."""
        own = scores[..., None]
        beaten, tied, held, scoop = [], [], np.float32(1), np.float32(1)
        for (theirs, weights), absent in zip(self._rivals, self._absent, strict=True):
            given = (weights * (1 - absent) / (weights.sum(axis=1, keepdims=True) + TINY**2))[..., None]
            level = own >= theirs[:, :, None]
            beaten.append(((own > theirs[:, :, None]) @ given)[..., 0] + absent)
            tied.append((level @ given)[..., 0] + absent - beaten[-1])
            held = held * (beaten[-1] + tied[-1])
            scoop = scoop * (
                (level.all(axis=0) @ given)[..., 0] + absent if len(level) > 1 else beaten[-1][0] + tied[-1][0]
            )
        shares = sum(
            weight * (np.array(beaten) + point * np.array(tied)).prod(axis=0) for point, weight in _TIES.items()
        )
        shares = np.where(self.ahead.void[:, None], 1 / (len(beaten) + 1), np.mean(shares, axis=0))
        standing = self.chances * ~self.ahead.void
        return Chances(shares.T, standing @ held, standing @ scoop, scores.mean(axis=(0, 1)) / 2**16)
