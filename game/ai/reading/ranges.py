"""What each rival may hold, given how they have played, and the seat's pot share against that.

A rival who raises a fifth of the time in some spot is taken to do so with the best fifth of their range, softly.
"""

from dataclasses import replace

import numpy as np

from game.ai.mind import Mind, digest
from game.ai.reading import habits, honesty
from game.ai.reading.grid import Grid, grid
from game.ai.reading.habits import STRANGER, Chances, Habits, Move
from game.ai.reading.history import BettingHistory, Draw, Scene
from game.ai.reading.honesty import Doubt
from game.ai.styles import Skill
from game.cards.batch.pools import Array
from game.cards.card import Card
from game.hand.view import View

TINY = 1e-9
_FRANK = 0.6  # the part of their bluffs and traps that players leave off when they face a bet
_USUAL_TRAPS = 0.2
_STANDS_PAT = 0.6  # the best part of a range, that keeps its cards when a draw is free

# A tie among k + 1 players pays the integral of t ** k from 0 to 1: these are Gauss's points and weights for it.
_POINTS = np.array([0.0694318, 0.3300095, 0.6699905, 0.9305682], np.float32)[:, None, None, None]
_WEIGHTS = np.array([0.1739274, 0.3260726, 0.3260726, 0.1739274], np.float32)[:, None, None]


def best_part(places: Array, part: float | Array, softness: float) -> Array:
    """How far each place in a range, from 0 to 1, lies within its best `part`.

    The cut is blurred each way by `softness` times its smaller side.
    """
    blur = 2 * softness * np.minimum(part, 1 - part) + TINY
    return np.asarray(np.minimum(np.maximum((places - 1 + part) / blur + 0.5, 0), 1))


def responses(
    places: Array, folds: float | Array, raises: float | Array, bluffs: float | Array, scene: Scene
) -> tuple[Array, Array]:
    """The chance that each place in a range stays in, and that it raises."""
    # While cards are to come, some of what looks like bluffing is only another opinion of a hand.
    softness, bluffs = (0.6, bluffs) if None in scene.table else (0.35, 0.45 * bluffs)
    stays = (1 - bluffs / 2) * best_part(places, 1 - folds, softness) + bluffs / 2 * (1 - folds)
    bluffs = bluffs * (1 - _FRANK * (folds > 0))
    return stays, np.minimum((1 - bluffs) * best_part(places, raises, softness) + bluffs * raises, stays)


def places_of(weights: Array, order: Array) -> Array:
    """Each holding's place in a range, from 0 for the weakest to 1."""
    ranked = weights[..., order]
    running = ranked.cumsum(axis=-1)
    places = np.empty_like(weights)
    places[..., order] = (running - ranked / 2) / running[..., -1:]
    return places


def pot_share(wins: Array, ties: Array) -> Array:
    """By future, from the chances of beating and tying each rival, which are by half, rival and future."""
    return np.asarray(((wins + _POINTS * ties).prod(axis=2) * _WEIGHTS).sum(axis=0).mean(axis=0))


class Reading:
    """One seat's view, with a range for each rival still in."""

    def __init__(self, mind: Mind, view: View, skill: Skill, wild: tuple[Card, ...] | None = None) -> None:
        state = view.state
        self.view, self.skill = view, skill
        self.story = BettingHistory(state, view.seat)
        self.rivals = [seat for seat in state.live if seat != view.seat]
        self.habits: list[Habits] = [mind.rivals.get(state.names[seat], STRANGER) for seat in self.rivals]
        self.doubts = [
            honesty.doubt(rival.candor) if skill.doubt is None else Doubt(skill.doubt, _USUAL_TRAPS)
            for rival in self.habits
        ]
        chapters = self.story.chapters
        self.scene = chapters[-1].scene
        self.shapes = [chapters[-1].shape_of[seat] for seat in self.rivals]
        self.seed = digest(mind.seed, mind.hands, chapters[0].scene.hole)

        # A seat that reads nothing into the betting has no use for the earlier rounds.
        chapters = [replace(chapters[-1], acts=[])] if skill.doubt == 1 else chapters
        scenes = tuple(chapter.scene for chapter in chapters)
        grids = [grid(state.rules, scenes[: i + 1], skill, self.seed, wild) for i in range(len(scenes))]
        self._past = list(zip(chapters, grids, strict=True))
        self.grid: Grid = grids[-1]
        moves = [act for chapter in chapters for act in chapter.acts if isinstance(act, Move)]
        self._expected = [
            list(habits.chances(rival, (move for move in moves if move.seat == seat), skill.adapts))
            for seat, rival in zip(self.rivals, self.habits, strict=True)
        ]
        self.weights = np.stack([self.range_of(row, doubt) for row, doubt in enumerate(self.doubts)])
        self.narrow = [self._narrow(row) for row in range(len(self.rivals))]

        self._cells = _cells(self.grid.possible, self.grid.points)
        whole = self._tally(self._cells, self.weights)
        self._mass = whole[0] + TINY
        self.chances = self._mass.mean(axis=0) / self._mass.mean(axis=0).sum()  # of each future
        self.share = float((share_of(whole / self._mass) * self.chances).sum())

    def range_of(self, row: int, doubt: Doubt) -> Array:
        """A rival's weight for each holding. For several doubts at once, a row for each."""
        seat, count = self.rivals[row], len(self._past[0][1].holdings)
        weights = np.ones((*np.shape(doubt.bluffs)[:1], count), np.float32)
        expected = iter(self._expected[row])
        for chapter, each in self._past:
            order = each.order[chapter.shape_of[seat]]
            weights = weights * each.kept if each.kept.all() else _spread_out(weights, each.kept, order)
            for act in (act for act in chapter.acts if act.seat == seat):
                if isinstance(act, Draw):
                    weights = _after_draw(weights, order, act)
                else:
                    weights *= _likelihood(weights, order, act, next(expected), doubt, chapter.scene)
                weights /= weights.sum(axis=-1, keepdims=True)
        return np.asarray(weights / weights.sum(axis=-1, keepdims=True))

    def _narrow(self, row: int) -> float:
        """As `habits.chances` has it from the betting, corrected for what the cards since have done to the range."""
        if not self._expected[row]:
            return 0.0
        ranked = self.weights[row, self.grid.order[self.shapes[row]]]
        best = 2 * float((ranked * np.arange(len(ranked), 0, -1)).sum()) / len(ranked)  # the top part that is as strong
        return 0.3 * self._expected[row][-1].narrow + 1.1 * habits.narrowed(0.0, min(best, 1.2))

    def places(self) -> Array:
        """By rival and holding."""
        orders = (self.grid.order[shape] for shape in self.shapes)
        return np.stack([places_of(weights, order) for weights, order in zip(self.weights, orders, strict=True)])

    def tally(self, weights: Array) -> Array:
        """For a part of each rival's range, by rival and future: its chance, then the seat's wins, then its ties."""
        return np.asarray(self._tally(self._cells, weights) / self._mass)

    def _tally(self, cells: Array, weights: Array) -> Array:
        # einsum, since a matrix product would wake the threads of BLAS.
        weights = weights.astype(np.float32, copy=False)
        if cells.shape[1] == 1:
            return np.asarray(np.einsum("cfh,rh->crf", cells[:, 0], weights))
        rows = [np.einsum("cfh,h->cf", cells[:, shape], row) for shape, row in zip(self.shapes, weights, strict=True)]
        return np.stack(rows, axis=1)

    def shares_with(self, possible: Array, points: Array) -> tuple[Array, Array]:
        """The seat's share and the chance of each future, for other futures or other cards of its own."""
        whole = self._tally(_cells(possible, points), self.weights)
        mass = whole[0] + TINY
        return share_of(whole / mass), mass.mean(axis=0) / mass.mean(axis=0).sum()


def _likelihood(weights: Array, order: Array, move: Move, expected: Chances, doubt: Doubt, scene: Scene) -> Array:
    """Of a move, for each holding. It is never quite zero."""
    places = places_of(weights, order)
    if move.verb == "raise":
        # The best of a weak range is still little reason to raise.
        places = np.minimum(places, (places + places_of(np.ones(len(order), np.float32), order)) / 2)
    stays, raising = responses(places, expected.folds, expected.raises, doubt.bluffs, scene)
    traps = doubt.traps * (1 - _FRANK * (expected.folds > 0))
    likely = raising if move.verb == "raise" else stays - (1 - traps) * raising
    return np.asarray(likely / (likely.max(axis=-1, keepdims=True) + TINY) + 1e-3)


def _spread_out(weights: Array, kept: Array, order: Array) -> Array:
    """Weights for old and new holdings alike: the mean of the old ones of about the same strength."""
    count = len(kept)
    carried = np.zeros((*weights.shape[:-1], count))
    carried[..., : weights.shape[-1]] = weights
    ranks = np.arange(count)
    reach = (0.015 * count + 0.08 * (count - ranks)).astype(int) + 1
    start, end = np.maximum(ranks - reach, 0), np.minimum(ranks + reach, count - 1)
    total, old = (carried * kept)[..., order].cumsum(axis=-1), kept[order].cumsum(dtype=float)
    usual = 0.1 * total[..., -1:] / old[-1]
    carried[..., order] = (total[..., end] - total[..., start] + usual) / (old[end] - old[start] + 0.1)
    return carried.astype(np.float32)


def _after_draw(weights: Array, order: Array, draw: Draw) -> Array:
    """New cards undo what was known, in proportion."""
    if draw.free and not draw.part:
        return weights * (0.2 + best_part(places_of(weights, order), _STANDS_PAT, 0.6))
    return np.asarray(weights + draw.part * (weights.mean(axis=-1, keepdims=True) - weights))


def share_of(tally: Array, folded: Array | float = 0.0) -> Array:
    """The seat's share by future, where each rival holds the tallied part of their range or has folded."""
    halves = len(tally) // 2
    return pot_share(tally[1 : 1 + halves] + folded, tally[1 + halves :])


def _cells(possible: Array, points: Array) -> Array:
    return np.concatenate([possible[None], points == 2, points == 1], dtype=np.float32)
