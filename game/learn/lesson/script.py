"""A lesson being written: the dealer plays, and beats are pinned to its events as the learner would see them."""

from collections.abc import Iterator
from dataclasses import replace

from game.hand import events as ev
from game.hand.dealer import Dealer
from game.hand.setup import Setup
from game.hand.state import HandState
from game.learn.lesson.hands import LessonHand
from game.learn.lesson.model import Answer, Answers, Ask, Beat, Lesson
from game.rules.model import Rules


class Script:
    def __init__(self, rules: Rules, setup: Setup, answers: Answers) -> None:
        self.rules = rules
        self.dealer = Dealer(rules, setup)
        self.seat = len(setup.stacks) - 1
        self.state = HandState.opening(rules, setup, self.seat)  # as far as the telling has come
        self.beats: list[Beat] = []
        self.posts: tuple[int, ...] = ()
        self._answers = answers

    @property
    def hand(self) -> LessonHand:
        return LessonHand.of(self.state, self.seat)

    @property
    def rivals(self) -> tuple[str, ...]:
        return self.state.names[: self.seat]

    def news(self) -> Iterator[ev.Event]:
        """The events not yet told. Each has happened by the time it is given."""
        for event in self.dealer.seen_by(self.seat).events[len(self.state.events) :]:
            self.state.apply(event)
            yield event

    def say(self, beat: Beat) -> None:
        self.beats.append(replace(beat, upto=len(self.state.events), posts=self.posts))

    def ask(self, beat: Beat, ask: Ask) -> Answer:
        """The learner's answer, or the right one until they give theirs."""
        self.say(replace(beat, ask=ask))
        return self._answers.get(len(self.beats) - 1, ask.answer)

    def lesson(self, ident: str, title: str) -> Lesson:
        return Lesson(
            id=ident,
            title=title,
            rules=self.rules,
            setup=self.dealer.setup,
            seat=self.seat,
            actions=tuple(self.dealer.actions),
            events=tuple(self.state.events),
            beats=tuple(self.beats),
        )
