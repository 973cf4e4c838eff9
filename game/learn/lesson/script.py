"""A lesson being written: the dealer plays, and beats are pinned to its events as the learner would see them."""

from collections.abc import Hashable, Iterator
from dataclasses import replace

from game.hand import events as ev
from game.hand.dealer import Dealer
from game.hand.setup import Seat, Setup
from game.hand.state import HandState
from game.learn.lesson.hands import LessonHand, Ranker
from game.learn.lesson.model import Answer, Answers, Ask, Beat, Lesson, Play, Posts

RIVALS = ("Mabel", "Otto", "Priya")
LEARNER = "You"
STACK = 1_000


class Script:
    def __init__(self, ranker: Ranker, setup: Setup, answers: Answers) -> None:
        self.ranker, self.rules, self.stakes = ranker, ranker.rules, setup.stakes
        self.seat = len(setup.stacks) - 1
        self.beats: list[Beat] = []
        self.posts: Posts | None = None
        self.brisk = False  # the game has been played through once, so only what is new is told
        self._answers = answers
        self._plays: list[Play] = []
        self._told: set[Hashable] = set()
        self._sit(setup)

    def _sit(self, setup: Setup) -> None:
        self.dealer = Dealer(self.rules, setup)
        self.state = HandState.opening(self.rules, setup, self.seat)  # as far as the telling has come

    def next_hand(self, setup: Setup) -> None:
        self._plays.append(self._play())
        self._sit(setup)

    @property
    def hand(self) -> LessonHand:
        return LessonHand.of(self.ranker, self.state, self.seat)

    def name(self, seat: Seat) -> str:
        """For the middle of a sentence."""
        return "you" if seat == self.seat else self.state.names[seat]

    def whose(self, seat: Seat) -> str:
        return "your" if seat == self.seat else f"{self.state.names[seat]}’s"

    def told(self, topic: Hashable) -> bool:
        return topic in self._told

    def first_time(self, topic: Hashable) -> bool:
        """True once for each topic, for what needs saying only once."""
        first = not self.told(topic)
        self._told.add(topic)
        return first

    def news(self) -> Iterator[ev.Event]:
        """The events not yet told. Each has happened by the time it is given."""
        for event in self.dealer.seen_by(self.seat).events[len(self.state.events) :]:
            self.state.apply(event)
            yield event

    def say(self, beat: Beat) -> None:
        """A line that the learner has picked stays lit, unless the beat is about another.

        A betting round is not shown beginning until the learner's turn, since the table would say who opens it.
        """
        state = self.state
        line = state.picks.get(self.seat) if beat.line is None and beat.seat in (None, self.seat) else beat.line
        begun = state.betting is not None and isinstance(state.events[-1], ev.StepBegan)
        upto = len(state.events) - (begun and not (beat.ask and beat.ask.turn))
        self.beats.append(replace(beat, play=len(self._plays), upto=upto, posts=self.posts, line=line))

    def ask(self, beat: Beat, ask: Ask) -> Answer:
        """The learner's answer, or the right one until they give theirs."""
        self.say(replace(beat, ask=ask))
        return self._answers.get(len(self.beats) - 1, ask.answer)

    def _play(self) -> Play:
        return Play(self.dealer.setup, tuple(self.dealer.actions), tuple(self.state.events))

    def lesson(self, ident: str, title: str) -> Lesson:
        plays = (*self._plays, self._play())
        return Lesson(id=ident, title=title, rules=self.rules, seat=self.seat, plays=plays, beats=tuple(self.beats))
