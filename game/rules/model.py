"""A game as the dealer, the opponents and the screen know it: checked, with its variations applied.

Table positions count from 0 here, and from 1 in game files and on the screen.
Fees and levies are in small bets.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Literal, TypeVar, assert_never

from game.cards.card import DECK, Card, Rank, rank_of
from game.cards.plain import low_order

Position = int
Line = tuple[Position, ...]


@dataclass(frozen=True, slots=True)
class Deal:
    """Cards for everyone still in. Every game begins with one, which also lays the table."""

    down: int
    up: int = 0  # after those face down

    @property
    def cards(self) -> int:
        return self.down + self.up


@dataclass(frozen=True, slots=True)
class Betting:
    big: bool = False
    if_exchanged: bool = False  # played only if somebody took a card in the exchange before it


@dataclass(frozen=True, slots=True)
class Turn:
    positions: tuple[Position, ...]


@dataclass(frozen=True, slots=True)
class Discard:
    count: int


@dataclass(frozen=True, slots=True)
class Exchange:
    most: int
    fee: int  # a card


@dataclass(frozen=True, slots=True)
class Buy:
    fee: int


@dataclass(frozen=True, slots=True)
class BuyWilds:
    fee: int  # a wild


@dataclass(frozen=True, slots=True)
class Pick:
    pass


Step = Deal | Betting | Turn | Discard | Exchange | Buy | BuyWilds | Pick


def cards_gained(step: Step) -> tuple[int, int] | None:
    """The least and the most that a step adds to a hole, triggers aside. None if it leaves the cards as they are."""
    match step:
        case Deal():
            return step.cards, step.cards
        case Discard(count):
            return -count, -count
        case Exchange():
            return 0, 0
        case Buy():
            return 0, 1
        case Betting() | Turn() | BuyWilds() | Pick():
            return None
        case _:
            assert_never(step)


@dataclass(frozen=True, slots=True)
class WildRanks:
    ranks: tuple[Rank, ...]


@dataclass(frozen=True, slots=True)
class WildTableCard:
    position: Position
    only_one: bool = False  # that card, not its rank


@dataclass(frozen=True, slots=True)
class Lowest:
    ace_low: bool = False

    def height(self, card: Card) -> int:
        """Where a card stands, from 0."""
        return low_order(rank_of(card)) if self.ace_low else rank_of(card)


@dataclass(frozen=True, slots=True)
class LowestOnTable(Lowest):
    only_one: bool = False  # the first such card turned, not its rank


@dataclass(frozen=True, slots=True)
class LowestInHole(Lowest):
    """Each player's lowest rank, for that player alone."""


WildRule = WildRanks | WildTableCard | LowestOnTable | LowestInHole
_Kind = TypeVar("_Kind", bound=WildRule | Lowest)

PartId = Literal["high", "low"]


@dataclass(frozen=True, slots=True)
class PotPart:
    """One contest for an equal share of each pot. If nobody qualifies it goes to the first, which has no qualifier."""

    id: PartId
    ranking: Literal["high", "ace-to-five"]
    qualifier: Literal["eight"] | None = None


class Effect(StrEnum):
    EXTRA_CARD = "extra card"
    LEVY = "levy"
    REDEAL = "redeal"


@dataclass(frozen=True, slots=True)
class Trigger:
    """What turning a table card sets off."""

    effect: Effect
    ranks: tuple[Rank, ...]  # empty: any wild card
    position: Position | None = None  # None: anywhere on the table
    say: str = ""

    def fires(self, position: Position, card: Card, wild: Collection[Card]) -> bool:
        """`wild` is what is wild for everyone once this card's step has turned its cards."""
        return self.position in (None, position) and (rank_of(card) in self.ranks if self.ranks else card in wild)


@dataclass(frozen=True, slots=True)
class Picture:
    """How the table cards lie. A game with no table has no cells."""

    cells: tuple[tuple[int, int], ...] = ()  # column and row, by position
    strokes: tuple[Line, ...] = ()  # painted on the felt through these cards
    grid: bool = False  # bars painted between the cards
    slides: Position | None = None  # this card moves to the line in use
    labels: tuple[str, ...] = ()  # on the backs, by position

    @property
    def columns(self) -> int:
        return 1 + max((column for column, _ in self.cells), default=-1)

    @property
    def rows(self) -> int:
        return 1 + max((row for _, row in self.cells), default=-1)


@dataclass(frozen=True, slots=True)
class Variation:
    id: str
    name: str
    about: str
    needs: tuple[str, ...]
    excludes: tuple[str, ...]


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules:
    """A game with its chosen variations. Only `seats` is public."""

    id: str  # with the variations, as in "church+center-wild"
    name: str
    aliases: tuple[str, ...]
    pitch: str
    about: str
    rulings: tuple[str, ...]
    tip: str
    like: str  # the id of the game this one starts from, or ""
    variations: tuple[Variation, ...]  # all that the game offers
    chosen: tuple[Variation, ...]
    seats: int
    forced: Literal["ante", "blinds"]
    deck: tuple[Card, ...] = DECK
    picture: Picture
    lines: tuple[Line, ...]  # empty: any table cards may play together
    line_names: tuple[str, ...]
    lines_named: bool  # by the file; else each is called by its cards, as in "line 1+5+3"
    use_hole: tuple[int, int]  # the least and the most hole cards in a hand
    wilds: tuple[WildRule, ...]  # a card is wild if any of them makes it so
    wild_fee: int  # at a showdown, for each wild hole card
    parts: tuple[PotPart, ...]  # the first gets an odd chip
    steps: tuple[Step, ...]
    triggers: tuple[Trigger, ...]
    posts: int
    running_deck: bool
    source: str  # the game file as JSON, which `loader.restore` reads back

    def __hash__(self) -> int:
        return hash((self.id, self.source))

    def __repr__(self) -> str:
        return f"Rules({self.id!r})"

    @property
    def game(self) -> str:
        """The id without variations."""
        return self.id.partition("+")[0]

    @property
    def title(self) -> str:
        """The name, with the chosen variations."""
        return f"{self.name} ({', '.join(v.name.lower() for v in self.chosen)})" if self.chosen else self.name

    @cached_property
    def table(self) -> int:
        return len(self.picture.cells)

    @cached_property
    def pools(self) -> tuple[Line, ...]:
        """The sets of table cards that one hand may draw on."""
        return self.lines or (tuple(range(self.table)),)

    @cached_property
    def turn_order(self) -> tuple[Position, ...]:
        return tuple(position for step in self.steps if isinstance(step, Turn) for position in step.positions)

    @cached_property
    def first_deal(self) -> Deal:
        assert isinstance(self.steps[0], Deal)
        return self.steps[0]

    @property
    def split(self) -> bool:
        return len(self.parts) > 1

    def wild_rule(self, kind: type[_Kind]) -> _Kind | None:
        """The game's first wild rule of this kind."""
        return next((rule for rule in self.wilds if isinstance(rule, kind)), None)

    @property
    def wild_ranks(self) -> tuple[Rank, ...]:
        """Those that are wild in every deal."""
        return tuple(rank for rule in self.wilds if isinstance(rule, WildRanks) for rank in rule.ranks)

    @cached_property
    def picks(self) -> bool:
        return any(isinstance(step, Pick) for step in self.steps)

    @cached_property
    def sells_wilds(self) -> bool:
        return any(isinstance(step, BuyWilds) for step in self.steps)

    @cached_property
    def most_extra(self) -> int:
        """The most hole cards that turned cards can bring one player."""
        extras = [trigger for trigger in self.triggers if trigger.effect is Effect.EXTRA_CARD]
        fixed = self.wild_ranks if all(isinstance(rule, WildRanks) for rule in self.wilds) else ()
        reach = [4 * len(t.ranks or fixed) or self.table if t.position is None else 1 for t in extras]
        return sum(min(cards, self.table) for cards in reach)

    def holes_change(self, step: int) -> bool:
        """Whether a hole can change in this step or after it."""
        return any(cards_gained(each) or (isinstance(each, Turn) and self.most_extra) for each in self.steps[step:])

    def hole_counts(self) -> Iterator[tuple[int, int]]:
        """The least and the most hole cards that a player can hold after each step."""
        least, most = 0, self.most_extra
        for step in self.steps:
            gained = cards_gained(step) or (0, 0)
            least, most = least + gained[0], most + gained[1]
            yield least, most

    @cached_property
    def final_hole(self) -> tuple[int, int]:
        """The least and the most hole cards at a showdown."""
        return list(self.hole_counts())[-1]

    @cached_property
    def most_hole(self) -> int:
        return max(most for _, most in self.hole_counts())
