"""What each rival may hold, given how they have played, and the seat's pot share against that.

A rival who raises a fifth of the time in some spot is taken to do so with the best fifth of their range, softly.
"""

import numpy as np

from game.ai import habits
from game.ai.grid import Grid, grid
from game.ai.habits import STRANGER, Habits, Move
from game.ai.mind import Mind, digest
from game.ai.story import Draw, Story
from game.ai.temper import Skill
from game.cards.batch import Array
from game.cards.card import Card
from game.play.view import View

TINY = 1e-9
_SOFTNESS = 0.6  # how far a cut through a range is blurred, as a part of its smaller side
_STANDS_PAT = 0.6  # the best part of a range, that keeps its cards when it could draw

# A tie among k + 1 players pays the integral of t ** k from 0 to 1: these are Gauss's points and weights for it.
_POINTS = np.array([0.0694318, 0.3300095, 0.6699905, 0.9305682], np.float32)[:, None, None, None]
_WEIGHTS = np.array([0.1739274, 0.3260726, 0.3260726, 0.1739274], np.float32)[:, None, None]


def best_part(places: Array, part: float | Array) -> Array:
    """How far each place in a range, from 0 to 1, lies within its best `part`."""
    blur = 2 * _SOFTNESS * np.minimum(part, 1 - part) + TINY
    return np.asarray(np.minimum(np.maximum((places - 1 + part) / blur + 0.5, 0), 1))


def responses(places: Array, folds: float | Array, raises: float | Array, doubt: float) -> tuple[Array, Array]:
    """The chance that each place in a range calls, and that it raises."""
    stays = (1 - doubt / 2) * best_part(places, 1 - folds) + doubt / 2 * (1 - folds)
    raising = np.minimum((1 - doubt) * best_part(places, raises) + doubt * raises, stays)
    return stays - raising, raising


def places_of(weights: Array, order: Array) -> Array:
    """Each holding's place in a range, from 0 for the weakest to 1."""
    ranked = weights[order]
    running = ranked.cumsum()
    places = np.empty_like(weights)
    places[order] = (running - ranked / 2) / running[-1]
    return places


def pot_share(wins: Array, ties: Array) -> Array:
    """By future, from the chances of beating and tying each rival, which are by half, rival and future."""
    return np.asarray(((wins + _POINTS * ties).prod(axis=2) * _WEIGHTS).sum(axis=0).mean(axis=0))


class Reading:
    """One seat's view, with a range for each rival still in."""

    def __init__(self, mind: Mind, view: View, skill: Skill, wild: tuple[Card, ...] | None = None) -> None:
        sight = view.sight
        self.view, self.skill = view, skill
        self.story = Story(sight, view.seat)
        self.rivals = [seat for seat in sight.live if seat != view.seat]
        known = mind.rivals if skill.adapts else {}
        self.habits: list[Habits] = [known.get(sight.names[seat], STRANGER) for seat in self.rivals]
        chapters = self.story.chapters
        self.scene = chapters[-1].scene
        self.shapes = [chapters[-1].shape_of[seat] for seat in self.rivals]
        self.seed = digest(mind.seed, mind.hands, chapters[0].scene.hole)

        # A seat that reads nothing into the betting has no use for the earlier rounds.
        chapters = chapters if skill.doubt < 1 else chapters[-1:]
        scenes = tuple(chapter.scene for chapter in chapters)
        grids = [grid(sight.rules, scenes[: i + 1], skill, self.seed, wild) for i in range(len(scenes))]
        self.grid: Grid = grids[-1]
        self.weights = np.ones((len(self.rivals), len(self.grid.holdings)), np.float32)
        rows = {seat: row for row, seat in enumerate(self.rivals)} if skill.doubt < 1 else {}
        for chapter, each in zip(chapters, grids, strict=True):
            self.weights *= each.kept
            for act in chapter.acts:
                if act.seat in rows:
                    self._reweigh(rows[act.seat], act, each.order[chapter.shape_of[act.seat]])
            self.weights /= self.weights.sum(axis=1, keepdims=True)

        self._cells = _cells(self.grid.possible, self.grid.points)
        self._mass = np.ones((len(self.rivals), 1), np.float32)
        whole = self.tally(self.weights)
        self._mass = whole[0] + TINY
        self.chances = self._mass.mean(axis=0) / self._mass.mean(axis=0).sum()  # of each future
        self.share = float((share_of(whole / self._mass) * self.chances).sum())

    def _reweigh(self, row: int, act: Move | Draw, order: Array) -> None:
        weights, rival, skill = self.weights[row], self.habits[row], self.skill
        places = places_of(weights, order)
        if isinstance(act, Draw):
            if act.part:
                weights += act.part * (weights.mean() - weights)
            elif not any(getattr(step, "fee", 0) for step in self.view.sight.rules.steps):
                weights *= 0.2 + best_part(places, _STANDS_PAT)
            return
        folds = habits.fold_chance(rival, act.spot, skill.adapts)
        raises = (1 - folds) * habits.raise_chance(rival, act.spot, skill.adapts) * act.could_raise
        calling, raising = responses(places, folds, raises * habits.as_large(rival, act.size), skill.doubt)
        likely = raising if act.verb == "raise" else calling
        weights *= likely / (likely.max() + TINY) + 1e-3

    def places(self) -> Array:
        """By rival and holding."""
        orders = (self.grid.order[shape] for shape in self.shapes)
        return np.stack([places_of(weights, order) for weights, order in zip(self.weights, orders, strict=True)])

    def tally(self, weights: Array) -> Array:
        """For a part of each rival's range, by rival and future: its chance, then the seat's wins, then its ties."""
        return self._tally(self._cells, weights) / self._mass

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


def share_of(tally: Array, folded: Array | float = 0.0) -> Array:
    """The seat's share by future, where each rival holds the tallied part of their range or has folded."""
    halves = len(tally) // 2
    return pot_share(tally[1 : 1 + halves] + folded, tally[1 + halves :])


def _cells(possible: Array, points: Array) -> Array:
    return np.concatenate([possible[None], points == 2, points == 1], dtype=np.float32)
