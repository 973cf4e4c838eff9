"""What a lesson is made of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

from game.cards.card import Card
from game.cards.plain import HandValue
from game.hand.events import Event
from game.hand.setup import Seat, Setup
from game.learn.rulebook.page import Example
from game.rules.model import Position, Rules

Answer = tuple[int, ...]  # the cards chosen, or the index of one option
Answers = Mapping[int, Answer]  # by beat

_WildTwist = Literal["wild", "moving wild", "one wild", "ace low", "hole wild", "wild fee", "bought wilds"]
_PlayTwist = Literal["face up", "extra card", "levy", "redeal", "discard", "exchange", "buy", "pick"]
Twist = _WildTwist | _PlayTwist | Literal["hole count", "lines", "slide", "split", "posts", "side pot"]
"""A way in which a game differs from plain poker, and which its lesson must show."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Ask:
    """A question: choose some of `cards` and confirm, or else choose one of `options`."""

    prompt: str
    answer: Answer  # a right one
    why_not: Callable[[Answer], str]  # empty for any right answer
    options: tuple[str, ...] = ()
    betting: bool = False  # the options are to fold, to check or call, and to bet or raise
    cards: tuple[Card, ...] = ()
    confirm: str = "Done"
    confirm_none: str = ""  # the button's words while no card is chosen, where that is an answer
    hides_wilds: bool = False  # their badges would give the answer away


@dataclass(frozen=True, slots=True, kw_only=True)
class Beat:
    """One caption, and what it points at."""

    title: str
    text: str
    upto: int = 0  # how many of the lesson's events have happened
    cards: tuple[Card, ...] = ()
    places: tuple[Position, ...] = ()  # table cards, face down or not
    pot: bool = False
    line: int | None = None
    hand: HandValue | None = None  # the hand that the text names
    seat: Seat | None = None  # whose hand, or who is spoken of
    barred: bool = False  # `cards` make a hand that the rules forbid
    exhibit: tuple[Example, ...] = ()  # hands laid out over the table
    posts: tuple[int, ...] = ()  # by seat
    twists: tuple[Twist, ...] = ()
    ask: Ask | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Lesson:
    """Told to its end, with the right answer standing in for each that the learner has yet to give."""

    id: str
    title: str
    rules: Rules
    setup: Setup
    seat: Seat
    actions: tuple[str, ...]
    events: tuple[Event, ...]  # as the learner sees them
    beats: tuple[Beat, ...]

    @property
    def twists(self) -> set[Twist]:
        return {twist for beat in self.beats for twist in beat.twists}
