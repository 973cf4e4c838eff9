"""A finished hand, as it is kept and as it is replayed."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.cards.card import ACE, Card, Rank, known
from game.cards.kinds import CATEGORIES
from game.cards.plain import HandValue
from game.cards.ranking import ACE_TO_FIVE, HIGH
from game.errors import WidowError
from game.hand import events as ev
from game.hand.dealer import Dealer
from game.hand.setup import Seat, Setup
from game.rules.model import Rules
from game.rules.wilds import wilds_now
from game.text.hands import hand_name

HandOutcome = Literal["won", "split", "lost", "folded"]  # a split takes chips from the pot, but no profit


class HandPosts(Struct, frozen=True, omit_defaults=True):
    """The posts as a hand began and, once it has ended, how they moved."""

    held: tuple[Annotated[int, Meta(ge=0, le=99)], ...]  # by seat
    pot: int  # in posts
    price: int
    lost: tuple[Annotated[int, Meta(ge=0, le=99)], ...] = ()  # by seat
    winner: Seat | None = None  # of the post pot, which ends the game


@dataclass(frozen=True, slots=True)
class Record:
    """All that it takes to play a hand again."""

    rules: Rules
    setup: Setup
    actions: tuple[str, ...]
    seat: Seat | None = None  # the person's
    title: str = ""  # where the hand comes from
    posts: HandPosts | None = None

    def dealer(self) -> Dealer:
        return Dealer(self.rules, self.setup, self.actions)


class ShownHand(Struct, frozen=True, omit_defaults=True):
    category: str
    ranks: tuple[Annotated[Rank, Meta(ge=0, le=ACE)], ...]
    low: bool = False

    def __post_init__(self) -> None:
        if self.category not in CATEGORIES or len(self.ranks) != 5:
            raise ValueError("not a hand")

    @property
    def value(self) -> HandValue:
        """Enough of it to be named."""
        return HandValue(
            0, CATEGORIES.index(self.category), self.ranks, (), frozenset(), ACE_TO_FIVE if self.low else HIGH
        )


class Brief(Struct, frozen=True, kw_only=True):
    """What a list of hands shows, kept so that no hand is replayed for it. A new field needs a default."""

    played: int  # Unix time
    stacks: tuple[int, ...]  # at the end
    seat: Seat
    net: int  # posts counted at their price
    outcome: HandOutcome
    hole: tuple[Card, ...]  # as last held
    table: tuple[Card | None, ...]
    wild: tuple[Card, ...]  # among those cards, as the hand ended
    made: ShownHand | str | None  # the person's hand, if it was shown; version 1 stored its name
    posts: HandPosts | None = None  # version 1 did not store them

    def __post_init__(self) -> None:
        seats, posts = range(len(self.stacks)), self.posts
        if posts and not (len(posts.held) == len(posts.lost) == len(seats) and posts.winner in (None, *seats)):
            raise ValueError("posts of another table")

    @property
    def hand_name(self) -> str:
        return hand_name(self.made.value) if isinstance(self.made, ShownHand) else self.made or ""


def brief_of(dealer: Dealer, seat: Seat, net: int, played: int, posts: HandPosts | None = None) -> Brief:
    state = dealer.state
    if not state.over:
        raise WidowError("Only a finished hand is recorded.")
    hole: list[Card | None] = []
    for event in state.events:
        if isinstance(event, ev.Dealt) and event.seat == seat:
            hole = [*(() if event.why == "hole" else hole), *event.cards]
        elif isinstance(event, ev.Discarded) and event.seat == seat:
            hole = [card for card in hole if card not in event.cards]
    halves = {award.part for award in state.awards if seat in award.winners}
    if seat not in state.live:
        outcome: HandOutcome = "folded"
    else:
        outcome = "lost" if not halves else "won" if state.stacks[seat] > dealer.setup.stacks[seat] else "split"
    shown = state.shown.get(seat)
    made = shown and shown.hand_for("low" if halves == {"low"} else None)
    wild = shown.wild if shown else wilds_now(dealer.rules, state.table, hole, state.next_step(seat)).cards
    return Brief(
        played=played,
        stacks=tuple(state.stacks),
        seat=seat,
        net=net,
        outcome=outcome,
        hole=tuple(known(hole)),
        table=tuple(state.table),
        wild=tuple(card for card in known([*hole, *state.table]) if card in wild),
        made=ShownHand(made.category, made.plays_as, made.is_low) if made else None,
        posts=posts,
    )
