"""A learner's way through one lesson: next, back, and answers right and wrong."""

from collections.abc import Callable
from functools import partial

from game.learn.lesson import poker
from game.learn.lesson.hands import Ranker
from game.learn.lesson.model import Answer, Answers, Beat, Lesson, Play
from game.learn.lesson.search.deals import find_deals
from game.learn.lesson.telling import teller
from game.rules.model import Rules


class Course:
    def __init__(self, rules: Rules | None, seed: int = 1) -> None:
        """With no rules, the lesson on poker itself. This searches for the deal, so keep it off the drawing thread."""
        self._tell: Callable[[Answers], Lesson] = poker.tell
        if rules:
            ranker = Ranker(rules)
            self._tell = partial(teller.tell, ranker, find_deals(ranker, seed))
        self._answers: dict[int, Answer] = {}
        self.lesson = self._tell({})
        self.index = 0
        self.correction = ""  # why the last try at this beat was wrong
        self._reached = 0  # the furthest beat, of those come to one by one

    @property
    def beat(self) -> Beat:
        return self.lesson.beats[self.index]

    @property
    def play(self) -> Play:
        return self.lesson.plays[self.beat.play]

    @property
    def finished(self) -> bool:
        return self.index == len(self.lesson.beats) - 1

    @property
    def completed(self) -> bool:
        """Finished with nothing skipped."""
        return self.finished and self._reached >= self.index

    def next(self) -> None:
        """Goes on, giving the right answer to any question."""
        if self.beat.ask:
            self.answer(self.beat.ask.answer)
        else:
            self._go(self.index + 1)

    def back(self) -> None:
        self._go(self.index - 1)

    def skip(self) -> None:
        """Goes to the last beat."""
        self._go(len(self.lesson.beats) - 1)

    def answer(self, answer: Answer) -> bool:
        """A right answer goes on, and the rest of the hand follows from it. A wrong one sets `correction`."""
        ask = self.beat.ask
        if ask is None:
            return False
        self.correction = ask.why_not(answer)
        if self.correction:
            return False
        if set(answer) != set(self._answers.get(self.index, ask.answer)):
            self._answers = {index: given for index, given in self._answers.items() if index < self.index}
            self._answers[self.index] = answer
            self.lesson = self._tell(self._answers)
        self._go(self.index + 1)
        return True

    def _go(self, index: int) -> None:
        self.index, self.correction = max(0, min(index, len(self.lesson.beats) - 1)), ""
        self._reached += self.index == self._reached + 1
