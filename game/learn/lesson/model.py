"""What a lesson is made of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

from game.cards.card import Card
from game.cards.plain import HandValue
from game.hand.events import Event
from game.hand.setup import Seat, Setup
from game.learn.rulebook.ladders import Example
from game.rules.model import PartId, Rules
from game.rules.steps import Position

Answer = tuple[int, ...]  # the cards chosen, or the index of one option
Answers = Mapping[int, Answer]  # by beat

_WildTwist = Literal[
    "wild", "moving wild", "one wild", "mates", "ace low", "hole wild", "following", "joker", "wild fee", "bought wilds"
]
_EffectTwist = Literal["extra card", "levy", "fee", "redeal", "dead rank"]
_StepTwist = Literal["face up", "discard", "exchange", "buy", "pick", "show", "give", "declare"]
_OrderTwist = Literal["showing opens", "bring-in", "least to open", "match", "nobody in", "alone in"]
_HandTwist = Literal["hole count", "lines", "slide", "split", "hidden card", "posts", "running deck", "side pot"]
Twist = _WildTwist | _EffectTwist | _StepTwist | _OrderTwist | _HandTwist
"""A way in which a game differs from plain poker, and which its lesson must show."""


@dataclass(frozen=True, slots=True)
class Sign:
    """One small thing in the picture of a rule."""

    kind: Literal["card", "rank", "back", "face", "star", "chips", "post", "table", "places", "arrow", "word"]
    value: int | None = None  # the card, the rank, the chips, or the table's lit line
    word: str = ""
    mark: Literal["wild", "dead"] | None = None


@dataclass(frozen=True, slots=True)
class PicturedRule:
    picture: tuple[Sign, ...]
    text: str


@dataclass(frozen=True, slots=True)
class Sheet:
    """A page of pictured rules, and perhaps under them the order of play."""

    rules: tuple[PicturedRule, ...]
    play: tuple[PicturedRule, ...] = ()


@dataclass(frozen=True, slots=True)
class Ladder:
    examples: tuple[Example, ...]


@dataclass(frozen=True, slots=True)
class SpentCards:
    """A running deck, with the cards that the learner has seen leave it."""

    cards: frozenset[Card]


@dataclass(frozen=True, slots=True)
class HandRow:
    """One of the hands stacked beside the table."""

    label: str
    made: HandValue | None
    won: bool | None = None  # None: it is not being compared


@dataclass(frozen=True, slots=True, kw_only=True)
class Ask:
    """A question: choose some of `cards` and confirm, or else choose one of `options`."""

    prompt: str
    answer: Answer  # a right one
    why_not: Callable[[Answer], str]  # empty for any right answer
    options: tuple[str, ...] = ()
    keys: str = "123456789"  # one for each option
    turn: bool = False  # it is a decision in the hand, and not a test
    cards: tuple[Card, ...] = ()
    confirm: str = "Done"
    confirm_none: str = ""  # the button's words while no card is chosen, where that is an answer
    hides_wilds: bool = False  # their badges would give the answer away


@dataclass(frozen=True, slots=True)
class Posts:
    held: tuple[int, ...]  # by seat
    price: int
    lost: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Beat:
    """One caption, and what it points at."""

    title: str
    text: str
    play: int = 0  # which of the lesson's hands is on the table
    upto: int = 0  # how many of its events have happened
    cards: tuple[Card, ...] = ()
    places: tuple[Position, ...] = ()  # table cards, face down or not
    pot: bool = False
    line: int | None = None
    hand: HandValue | None = None  # the hand that the text names
    seat: Seat | None = None  # whose hand
    part: PartId | None = None  # of the pot, that it is for
    plays: tuple[Card, ...] = ()  # lifted, where they are not yet a hand
    players: tuple[Seat, ...] = ()  # spoken of
    rows: tuple[HandRow, ...] = ()
    barred: bool = False  # `cards` make a hand that the rules forbid
    exhibit: Sheet | Ladder | SpentCards | None = None  # laid over the table
    posts: Posts | None = None
    twists: tuple[Twist, ...] = ()
    ask: Ask | None = None

    @property
    def length(self) -> int:
        """How many characters there are to read."""
        pictured = (*self.exhibit.rules, *self.exhibit.play) if isinstance(self.exhibit, Sheet) else ()
        return len(self.text) + sum(len(rule.text) for rule in pictured)


@dataclass(frozen=True, slots=True)
class Play:
    """One hand of a lesson."""

    setup: Setup
    actions: tuple[str, ...]
    events: tuple[Event, ...]  # as the learner sees them


@dataclass(frozen=True, slots=True, kw_only=True)
class Lesson:
    """Told to its end, with the right answer standing in for each that the learner has yet to give."""

    id: str
    title: str
    rules: Rules
    seat: Seat
    plays: tuple[Play, ...]
    beats: tuple[Beat, ...]

    @property
    def twists(self) -> set[Twist]:
        return {twist for beat in self.beats for twist in beat.twists}
