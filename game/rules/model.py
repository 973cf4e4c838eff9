"""A game as the dealer, the opponents and the screen know it: checked, with its variations applied.

Table positions count from 0 here, and from 1 in game files and on the screen.
Fees and levies are in small bets.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from game.cards.card import Card, Rank, rank_of
from game.cards.plain import low_order

Position = int
Line = tuple[Position, ...]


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


Step = Betting | Turn | Discard | Exchange | Buy | BuyWilds | Pick


@dataclass(frozen=True, slots=True)
class Wild:
    """At most one of `ranks`, `card` and `lowest` is set."""

    ranks: tuple[Rank, ...] = ()
    card: Position | None = None
    lowest: Literal["table", "hole"] | None = None
    only_one: bool = False  # the one table card, not its rank
    ace_low: bool = False
    fee: int = 0  # at a showdown, for each wild hole card

    def __bool__(self) -> bool:
        return bool(self.ranks) or self.card is not None or self.lowest is not None

    def height(self, card: Card) -> int:
        """Where a card stands when the lowest is wild, from 0."""
        return low_order(rank_of(card)) if self.ace_low else rank_of(card)


@dataclass(frozen=True, slots=True)
class Trigger:
    """What turning a table card sets off."""

    effect: Literal["extra card", "levy", "redeal"]
    ranks: tuple[Rank, ...]  # empty: any wild card
    position: Position | None = None  # None: anywhere on the table
    say: str = ""

    def fires(self, position: Position, card: Card, wild: Collection[Card]) -> bool:
        """`wild` is what is wild for everyone once this card's step has turned its cards."""
        return self.position in (None, position) and (rank_of(card) in self.ranks if self.ranks else card in wild)


@dataclass(frozen=True, slots=True)
class Picture:
    """How the table cards lie. It has no bearing on the play."""

    cells: tuple[tuple[int, int], ...]  # column and row, by position
    strokes: tuple[Line, ...] = ()  # painted on the felt through these cards
    grid: bool = False  # bars painted between the cards
    slides: Position | None = None  # this card moves to the line in use
    labels: tuple[str, ...] = ()  # on the backs, by position

    @property
    def columns(self) -> int:
        return 1 + max(column for column, _ in self.cells)

    @property
    def rows(self) -> int:
        return 1 + max(row for _, row in self.cells)


@dataclass(frozen=True, slots=True)
class Variation:
    id: str
    name: str
    about: str
    needs: tuple[str, ...]
    excludes: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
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
    hole: int
    face_up: int  # the last of the hole cards
    picture: Picture
    lines: tuple[Line, ...]  # empty: any table cards may play together
    line_names: tuple[str, ...]
    use_hole: tuple[int, int]  # the least and the most hole cards in a hand
    wild: Wild
    low: Literal["any", "eight"] | None  # None: high takes all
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

    @property
    def table(self) -> int:
        return len(self.picture.cells)

    @property
    def pools(self) -> tuple[Line, ...]:
        """The sets of table cards that one hand may draw on."""
        return self.lines or (tuple(range(self.table)),)

    @property
    def turn_order(self) -> tuple[Position, ...]:
        return tuple(position for step in self.steps if isinstance(step, Turn) for position in step.positions)

    def tables_shown(self, table: Sequence[Card | None]) -> Iterator[tuple[Turn, tuple[Card | None, ...]]]:
        """Each step that turns cards, and this table as it lies afterwards, with None for a card face down."""
        shown: list[Card | None] = [None] * self.table
        for step in self.steps:
            if isinstance(step, Turn):
                for position in step.positions:
                    shown[position] = table[position]
                yield step, tuple(shown)

    @property
    def picks(self) -> bool:
        return any(isinstance(step, Pick) for step in self.steps)

    @property
    def sells_wilds(self) -> bool:
        return any(isinstance(step, BuyWilds) for step in self.steps)

    @property
    def most_extra(self) -> int:
        """The most hole cards that turned cards can bring one player."""
        extras = [trigger for trigger in self.triggers if trigger.effect == "extra card"]
        reach = [4 * len(t.ranks or self.wild.ranks) or self.table if t.position is None else 1 for t in extras]
        return sum(min(cards, self.table) for cards in reach)

    def hole_counts(self) -> Iterator[tuple[int, int]]:
        """The least and the most hole cards that a player can hold: at the deal, then after each step."""
        least, most = self.hole, self.hole + self.most_extra
        yield least, most
        for step in self.steps:
            if isinstance(step, Discard):
                least, most = least - step.count, most - step.count
            most += isinstance(step, Buy)
            yield least, most

    @property
    def final_hole(self) -> tuple[int, int]:
        """The least and the most hole cards at a showdown."""
        return list(self.hole_counts())[-1]

    @property
    def most_hole(self) -> int:
        return max(most for _, most in self.hole_counts())
