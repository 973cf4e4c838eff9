"""A table's whole state, as plain data. It is stored, so a field may be added, with a default, but never changed.

A chair is a place at the table for the whole evening, clockwise from the person's, which is 0.
A seat is a place in one hand, from the button's left.
"""

from collections.abc import Sequence
from typing import Literal, Self

from msgspec import Struct

from game.ai.mind import Mind
from game.cards.card import Card
from game.hand.setup import Setup
from game.rules.format import loader
from game.rules.model import Betting, Rules

Chair = int
USUAL_DEPTH = 100
_DEPTH_PER_COST = 4.5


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


def depth_for(games: Sequence[Rules], limit: str, *, freeze_out: bool) -> int:
    """A starting stack in small bets. In fixed limit it grows with what a hand can cost, so that few go broke."""
    if limit != "fixed" or freeze_out or not games:
        return USUAL_DEPTH
    costs = [sum(1 + step.big for step in rules.steps if isinstance(step, Betting)) for rules in games]
    return max(USUAL_DEPTH, 50 * round(_DEPTH_PER_COST * sum(cost**2 for cost in costs) / len(costs) / 50))


class TablePlan(Struct, frozen=True, kw_only=True):
    """What the lobby or the command line asks for."""

    games: tuple[SavedRules, ...]  # one, or the list for dealer's choice
    dealers_choice: bool = False
    players: int = 6
    level: str = "mixed"
    limit: str = "fixed"
    bet: int = 10
    freeze_out: bool = False
    watch: bool = False  # an opponent takes the person's chair
    seed: int | None = None
    name: str = "You"
    depth: int = USUAL_DEPTH  # the starting stack, in small bets

    @property
    def stack(self) -> int:
        return self.depth * self.bet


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


class EveningState(Struct, kw_only=True):
    plan: TablePlan
    key: str  # decides every shuffle and every newcomer
    players: list[Player]  # by chair
    button: Chair
    arrivals: int  # opponents who have sat down so far
    rebuys: int = 0
    hands: int = 0  # dealt so far, counting the present one
    game: int = 0  # an index into the plan's games
    called_by: Chair | None = None  # in dealer's choice, if there was a call before the present hand
    posts: Posts | None = None
    stub: tuple[Card, ...] = ()  # the running deck
    # The present hand, which stays here once it is over until the next is dealt:
    setup: Setup | None = None
    chairs: tuple[Chair, ...] = ()  # by seat
    actions: list[str] = []
    news: list[News | str] = []  # what happened just before it was dealt; version 1 stored sentences
    settled: bool = False  # its result is in `players`
    studied: bool = True  # the opponents have learned from it
    post_moves: PostMoves | None = None
    net: int = 0  # what the person won in it, posts counted at their price
