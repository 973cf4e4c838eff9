"""A table's whole state, as plain data. It is stored, so a field may be added, with a default, but never changed.

A chair is a place at the table for the whole evening, clockwise from the person's, which is 0.
A seat is a place in one hand, from the button's left.
"""

from typing import Literal, NamedTuple, Self

from msgspec import Struct, field

from game.ai.mind import Mind
from game.cards.card import Card
from game.evening.tally import Tally
from game.hand.setup import Seat, Setup
from game.hand.stakes import RAISES
from game.rules.format import loader
from game.rules.model import Rules
from game.store.record import Occasion

Chair = int
USUAL_DEPTH = 100


class SavedRules(Struct, frozen=True):
    """Rules that outlive their file."""

    id: str
    source: str

    @classmethod
    def of(cls, rules: Rules) -> Self:
        return cls(rules.id, rules.source)

    @property
    def rules(self) -> Rules:
        return loader.restore(self.id, self.source)


class TableOptions(Struct, kw_only=True):
    """What the host decides, whatever the games. The settings and a saved table both store these fields."""

    dealers_choice: bool = False
    players: int = 6
    level: str = "mixed"
    limit: str = "fixed"
    bet: int = 10
    freeze_out: bool = False
    # In chips, or None for what is usual in the game:
    starting_stack: int | None = None
    ante: int | None = None
    bring_in: int | None = None
    raises: int = RAISES  # after the bet, in a fixed-limit round
    pace: int = 10  # hands between the rises of a freeze-out
    opponents: tuple[str, ...] = ()  # of the cast; they sit down before any other


class Leg(Struct, frozen=True):
    """A run of hands of one game."""

    game: int  # an index into the plan's games
    hands: int
    times: int = 1  # the plan's stakes are multiplied by it


class Program(Struct, frozen=True, kw_only=True):
    """What is played at a night of the circuit or a deal of the day, which ends with its last leg."""

    occasion: Literal["circuit", "daily"]
    name: str  # the night's id, or the date
    legs: tuple[Leg, ...]
    levels: tuple[str, ...]  # of the plan's opponents
    stack: int = 0  # the person's, where it is not everyone's
    rebuys: int = 0  # more such stacks, for when one is lost
    fresh: bool = False  # each hand has the starting stacks, and opponents who know nothing of the last
    on_the_day: bool = False  # it was begun on its own date


class TablePlan(TableOptions, kw_only=True):
    """What the lobby or the command line asks for."""

    games: tuple[SavedRules, ...]  # one, or the list for dealer's choice
    watch: bool = False  # an opponent takes the person's chair
    seed: int | None = None
    name: str = "You"
    depth: int = USUAL_DEPTH  # the usual stack for these games, in small bets
    program: Program | None = None

    @property
    def occasion(self) -> Occasion:
        return self.program.occasion if self.program else "freeze-out" if self.freeze_out else "open"

    @property
    def stack(self) -> int:
        return self.starting_stack or self.depth * self.bet

    @property
    def own_stack(self) -> int:
        """What the person sits down with, or rebuys."""
        return (self.program and self.program.stack) or self.stack


class Call(NamedTuple):
    """The person's call in dealer's choice."""

    game: int  # an index into the plan's games
    rules: Rules  # which take that game's place for the rest of the evening


class Player(Struct):
    name: str
    stack: int
    mind: Mind | None  # None is the person
    posts: int = 0
    gone: tuple[Card, ...] = ()  # seen to leave the running deck
    place: int = 0  # in a freeze-out, once it is known


class Posts(Struct):
    """A game of several hands, played for posts."""

    price: int
    pot: int = 0  # in posts


class PostMoves(Struct, frozen=True):
    """What the last hand did to the posts."""

    moved: tuple[int, ...]  # by chair, into the post pot
    pot: int  # in posts, after those moves
    winner: Chair | None = None  # of the post pot, which ends the game
    kept: int = 0  # the winner's own posts, cashed in
    chips: int = 0  # the pot and the kept posts together


class News(Struct, frozen=True, omit_defaults=True):
    kind: Literal["newcomer", "call", "stakes-rise", "no-posts", "posts", "sits-out", "running-deck"]
    chair: Chair = 0  # whom it is about
    left: str = ""  # the name of the player whom a newcomer replaces


class PlayedHand(Struct, frozen=True):
    game: int  # an index into the plan's games
    setup: Setup
    actions: tuple[str, ...]
    seat: Seat | None  # the person's
    net: int


class EveningState(Struct, kw_only=True):
    plan: TablePlan
    key: str  # decides every shuffle and every newcomer
    players: list[Player]  # by chair
    button: Chair
    arrivals: int  # opponents who have sat down so far
    rebuys: int = 0
    hands: int = 0  # dealt so far, counting the present one
    dealt: dict[str, int] = {}  # the same, by the id of the rules
    game: int = 0  # an index into the plan's games
    called_by: Chair | None = None  # in dealer's choice, if there was a call before the present hand
    posts: Posts | None = None
    stub: tuple[Card, ...] = ()  # the running deck
    feats: dict[str, int] = {}  # how many of the person's hands had each
    tally: Tally = field(default_factory=Tally)
    # With a program:
    leg: int = 0
    leg_hands: int = 0  # dealt so far in that leg
    played: list[PlayedHand] = []
    # The present hand, which stays here once it is over until the next is dealt:
    setup: Setup | None = None
    chairs: tuple[Chair, ...] = ()  # by seat
    actions: list[str] = []
    news: list[News | str] = []  # what happened just before it was dealt; version 1 stored sentences
    settled: bool = False  # its result is in `players`
    studied: bool = True  # the opponents have learned from it
    post_moves: PostMoves | None = None
    net: int = 0  # what the person won in it, posts counted at their price
    hand_feats: tuple[str, ...] = ()  # the person's
