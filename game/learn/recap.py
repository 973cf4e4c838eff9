"""The review's verdicts in brief, for the coach's panel once a hand has ended."""

from dataclasses import replace
from functools import cached_property

from game.ai.mind import Mind
from game.hand.dealer import Dealer
from game.hand.view import View
from game.learn.coach.counsel import Counsel, Graded, counsel
from game.learn.review import Review, whole_chips


class Recap:
    """It is worked out a decision at a time, so that dealing the next hand ends the work."""

    def __init__(self, dealer: Dealer, view: View, mind: Mind) -> None:
        self._dealer, self._view, self._mind = dealer, view, mind
        self.steps = 0  # it stands still once nothing is left to judge

    @cached_property
    def _review(self) -> Review:
        return Review(self._dealer.rules, self._dealer.setup, self._dealer.actions, self._view.seat, self._mind)

    @cached_property
    def _ending(self) -> Counsel:
        return counsel(self._view)

    def step(self) -> Counsel:
        review = self._review
        review.judge_next()
        graded = []
        for each in review.decisions:
            mistake = (each.advised, whole_chips(each.cost)) if each.grade == "worse" else ("", 0)
            graded.append(Graded(each.when, each.played, *mistake))
        left = len(graded) < len(review.stop_of)
        self.steps += left
        text = "Weighing your decisions…" if left else review.summary
        return replace(self._ending, heading="The hand is over", text=text, graded=tuple(graded))
