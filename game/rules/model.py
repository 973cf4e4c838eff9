"""A game as the rest of Widow knows it: checked, with its variations applied. Fees are in small bets."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Literal, TypeVar

from msgspec import Struct

from game.cards.card import DECK, Card, Rank, is_joker, make, rank_of
from game.cards.ranking import LeastHand, Ranking
from game.rules.steps import (
    Betting,
    BuyWilds,
    Deal,
    Declare,
    InOrOut,
    Pick,
    Position,
    Show,
    Step,
    Turn,
    cards_gained,
)
from game.rules.wild_rules import (
    Lowest,
    WildCards,
    WildJokers,
    WildRanks,
    WildRule,
)

Line = tuple[Position, ...]
_Kind = TypeVar("_Kind", bound=WildRule | Lowest)


class HiddenSuit(Struct, frozen=True):
    """The highest card of a suit held face down, as printed. The ace is high."""

    suit: int
    lowest: bool = False


class HiddenCard(Struct, frozen=True):
    card: Card


# "second" is a second high, or a second low.
PartId = Literal["high", "low", "card", "second"]


class PotPart(Struct, frozen=True):
    """One contest for an equal share of each pot. If nobody qualifies for it, it goes to the other.

    The first part has a `Ranking`. Where nobody qualifies for any part, its best hand wins.
    """

    id: PartId
    name: str  # to stand before "half", as in "top row"
    ranking: Ranking | HiddenSuit | HiddenCard
    qualifier: LeastHand | None = None
    line: int | None = None  # only this line plays for it
    held: bool = False  # only the hole plays for it


class Effect(StrEnum):
    EXTRA_CARD = "extra card"  # for everyone, or for the player whose up card it is
    LEVY = "levy"
    FEE = "fee"  # from the player whose up card it is
    REDEAL = "redeal"
    DEAD_RANK = "dead rank"


class Trigger(Struct, frozen=True):
    """What a card sets off as it comes face up."""

    effect: Effect
    ranks: tuple[Rank, ...]
    positions: tuple[Position, ...] = ()  # empty: anywhere on the table
    say: str = ""
    cards: tuple[Card, ...] = ()  # besides the ranks
    on_up: bool = False  # set off by a player's up card, and not by a table card
    bets: int = 1  # of a levy or a fee

    @property
    def on_wild(self) -> bool:
        """Whether it is any wild card that sets it off."""
        return not self.ranks and not self.cards

    @property
    def named(self) -> frozenset[Card]:
        """The cards that set it off, by rank or by name."""
        return frozenset([*self.cards, *(make(rank, suit) for rank in self.ranks for suit in range(4))])

    def watches(self, position: Position | None) -> bool:
        """None stands for a player's up card."""
        return self.on_up if position is None else not self.on_up and position in (self.positions or (position,))

    def fires(self, position: Position | None, card: Card, wild: Collection[Card]) -> bool:
        """`wild` is what is wild for everyone once the cards that came with this one are up."""
        if is_joker(card) or not self.watches(position):
            return False
        return card in wild if self.on_wild else rank_of(card) in self.ranks or card in self.cards


class Picture(Struct, frozen=True):
    """How the table cards lie. A game with no table has no cells."""

    cells: tuple[tuple[int, int], ...] = ()  # column and row, by position
    strokes: tuple[Line, ...] = ()  # painted on the felt through these cards
    grid: bool = False  # bars painted between the cards
    ring: bool = False  # a ring painted through the cards
    slides: Position | None = None  # this card moves to the line in use
    labels: tuple[str, ...] = ()  # on the backs, by position

    @property
    def columns(self) -> int:
        return 1 + max((column for column, _ in self.cells), default=-1)

    @property
    def rows(self) -> int:
        return 1 + max((row for _, row in self.cells), default=-1)


class Variation(Struct, frozen=True):
    id: str
    name: str
    about: str
    needs: tuple[str, ...]
    excludes: tuple[str, ...]
    aliases: tuple[str, ...] = ()  # names of the game with this variation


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
    variations: tuple[Variation, ...]  # the game's own
    chosen: tuple[Variation, ...]  # house rules included
    seats: int
    forced: Literal["ante", "blinds", "bring-in"]  # a bring-in comes with antes
    showing_opens: bool = False  # the best hand showing opens each round
    open_with: LeastHand | None = None  # the first bet of the first round needs this high hand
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
    def family(self) -> Literal["shared", "stud", "draw", "guts"]:
        if self.guts:
            return "guts"
        return "shared" if self.table else "stud" if self.up_cards else "draw"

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

    @property
    def ranking(self) -> Ranking:
        """The first part's."""
        assert isinstance(self.parts[0].ranking, Ranking)
        return self.parts[0].ranking

    def part(self, ident: PartId) -> PotPart | None:
        return next((part for part in self.parts if part.id == ident), None)

    @property
    def high_low(self) -> bool:
        return {part.id for part in self.parts} == {"high", "low"}

    @property
    def low_only(self) -> bool:
        return all(isinstance(part.ranking, Ranking) and part.ranking.is_low for part in self.parts)

    @cached_property
    def jokers(self) -> tuple[Card, ...]:
        return tuple(filter(is_joker, self.deck))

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
    def declares(self) -> bool:
        return any(isinstance(step, Declare) for step in self.steps)

    @cached_property
    def guts(self) -> bool:
        return any(isinstance(step, InOrOut) for step in self.steps)

    def ups_in(self, steps: slice) -> int:
        """How many cards these steps deal face up to each player, or have each show."""
        some = self.steps[steps]
        return sum(s.up for s in some if isinstance(s, Deal)) + sum(s.count for s in some if isinstance(s, Show))

    @cached_property
    def up_cards(self) -> int:
        return self.ups_in(slice(None))

    @cached_property
    def first_betting(self) -> int | None:
        """The step of the first betting round."""
        return next((i for i, step in enumerate(self.steps) if isinstance(step, Betting)), None)

    @cached_property
    def dealt(self) -> int:
        """The cards dealt to a player who stays to the end, draws and extra cards aside."""
        return sum(step.cards for step in self.steps if isinstance(step, Deal))

    def reach(self, trigger: Trigger) -> int:
        """How many cards of the deck might set a trigger off."""
        if not trigger.on_wild:
            return len(trigger.named)
        named = [card for rule in self.wilds if isinstance(rule, WildCards) for card in rule.cards]
        fixed = all(isinstance(rule, WildRanks | WildCards | WildJokers) for rule in self.wilds)
        return 4 * len(self.wild_ranks) + len(named) if fixed else len(DECK)

    @cached_property
    def most_extra(self) -> int:
        """The most hole cards that triggers can bring one player."""
        extras = [trigger for trigger in self.triggers if trigger.effect is Effect.EXTRA_CARD]
        return sum(min(self.reach(t), self.up_cards if t.on_up else len(t.positions) or self.table) for t in extras)

    def holes_change(self, step: int) -> bool:
        """Whether a hole can change in this step or after it, if only in which cards are up."""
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
