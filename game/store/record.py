"""A finished hand, as it is kept and as it is replayed."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import Annotated, Literal, NamedTuple, Self

from msgspec import Meta, Struct

from game.cards.card import ACE, DECK, Card, Rank, known, rank_of
from game.cards.kinds import CATEGORIES
from game.cards.plain import HandValue
from game.cards.ranking import ACE_TO_FIVE, HIGH, Ranking, RankingId
from game.errors import WidowError
from game.hand import events as ev
from game.hand.dealer import Dealer
from game.hand.setup import Seat, Setup
from game.hand.state import HandState
from game.rules.model import Rules
from game.rules.wilds import wilds_now
from game.text.hands import hand_name

HandOutcome = Literal["won", "split", "lost", "folded"]  # a split takes chips from the pot, but no profit
Occasion = Literal["open", "freeze-out", "circuit", "daily"]  # "open" is an open-ended table


class HandPosts(Struct, frozen=True, omit_defaults=True):
    """The posts as a hand began and, once it has ended, how they moved."""

    held: tuple[Annotated[int, Meta(ge=0, le=99)], ...]  # by seat
    pot: int  # in posts
    price: int
    lost: tuple[Annotated[int, Meta(ge=0, le=99)], ...] = ()  # by seat
    winner: Seat | None = None  # of the post pot, which ends the game


class Record(Struct, frozen=True):
    """All that it takes to play a hand again."""

    rules: Rules
    setup: Setup
    actions: tuple[str, ...]
    seat: Seat | None = None  # the person's
    title: str = ""  # where the hand comes from
    posts: HandPosts | None = None
    near: Seat | None = None  # from which to show it, where the person has no seat

    def dealer(self) -> Dealer:
        return Dealer(self.rules, self.setup, self.actions)


class ShownHand(Struct, frozen=True, omit_defaults=True):
    category: str
    ranks: tuple[Annotated[Rank, Meta(ge=0, le=ACE)], ...]
    low: bool = False  # ace-to-five
    ranking: RankingId | None = None  # where it is neither that nor high
    card: Annotated[Card, Meta(ge=0, lt=len(DECK))] | None = None  # one that contests a part by itself

    def __post_init__(self) -> None:
        if self.category not in CATEGORIES or len(self.ranks) > 5:
            raise ValueError("not a hand")
        try:
            hand_name(self.value)
        except IndexError:
            raise ValueError("too few cards for its category") from None

    @classmethod
    def of(cls, made: HandValue) -> Self:
        if made.ranking is None:
            return cls(made.category, made.plays_as, card=made.cards[0])
        ranking = made.ranking.id
        usual = ranking in (HIGH.id, ACE_TO_FIVE.id)
        return cls(made.category, made.plays_as, ranking == ACE_TO_FIVE.id, None if usual else ranking)

    @property
    def value(self) -> HandValue:
        """Enough of it to be named."""
        kind = CATEGORIES.index(self.category)
        if self.card is not None:
            return HandValue(0, kind, self.ranks, (self.card,), frozenset(), None)
        ranking = Ranking(self.ranking) if self.ranking else ACE_TO_FIVE if self.low else HIGH
        return HandValue(0, kind, self.ranks, (), frozenset(), ranking)


class Brief(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What a list of hands shows, kept so that no hand is replayed for it. A new field needs a default.

    Its cards are those of the last deal that the person took part in.
    """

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
    up: tuple[Card, ...] = ()  # those of the hole that were face up
    dead: tuple[Card, ...] = ()
    deals: int = 1
    drawn: int = 0  # cards dealt after the first ones, before any redeal
    occasion: Occasion = "open"  # before version 4, a freeze-out was stored as open

    def __post_init__(self) -> None:
        seats, posts = range(len(self.stacks)), self.posts
        if posts and not (len(posts.held) == len(posts.lost) == len(seats) and posts.winner in (None, *seats)):
            raise ValueError("posts of another table")

    @property
    def open_net(self) -> int:
        """What it adds to the result of open-ended play."""
        return self.net if self.occasion == "open" else 0

    @property
    def hand_name(self) -> str:
        return hand_name(self.made.value) if isinstance(self.made, ShownHand) else self.made or ""


class _Cards(NamedTuple):
    """A seat's cards as one deal ended."""

    hole: tuple[Card, ...]
    up: tuple[Card, ...]
    table: tuple[Card | None, ...]
    wild: tuple[Card, ...]
    dead: tuple[Card, ...]
    made: ShownHand | None
    stayed: bool


def _cards(state: HandState, seat: Seat, hole: list[Card], up: list[Card]) -> _Cards:
    """With the hand that won, or else the one that was declared."""
    rules, made = state.rules, None
    if shown := state.shown.get(seat):
        won = {award.contest for award in state.awards if seat in award.winners}
        parts = won or {part.id for part in rules.parts if part.id == state.declared.get(seat)}
        made = (shown.hand_for(*parts) if len(parts) == 1 else None) or shown.hand_for()
    showing = state.up._replace(now=state.up.now.union(up))
    wilds, cards = wilds_now(rules, state.table, hole, state.next_step(seat), showing), known([*hole, *state.table])
    wild = tuple(card for card in cards if card in (shown.wild if shown else wilds.cards))
    dead = tuple(card for card in cards if rank_of(card) in wilds.dead)
    hand = ShownHand.of(made) if made else None
    return _Cards(tuple(hole), tuple(up), tuple(state.table), wild, dead, hand, seat in state.live)


def _each_deal(whole: HandState, seat: Seat) -> Iterator[_Cards]:
    """Those that the seat was dealt into."""
    hole: list[Card] = []
    up: list[Card] = []
    for state, event in whole.replay():
        if state.holes[seat]:
            hole, up = known(state.holes[seat]), state.showing(seat)
        if hole and isinstance(event, ev.Cleared | ev.Ended):
            yield _cards(state, seat, hole, up)
            hole = []


def _drawn(events: Iterable[ev.Event]) -> int:
    first = list(takewhile(lambda event: not isinstance(event, ev.Cleared), events))
    dealt = sum(len(event.cards) for event in first if isinstance(event, ev.Dealt) and event.why != "hole")
    return dealt + sum(isinstance(event, ev.Shared) for event in first)


def awards_to(state: HandState, seat: Seat) -> list[ev.Awarded]:
    """In every deal of the hand."""
    return [event for event in state.events if isinstance(event, ev.Awarded) and seat in event.winners]


def brief_of(dealer: Dealer, seat: Seat, net: int, played: int, posts: HandPosts | None = None) -> Brief:
    state = dealer.state
    if not state.over:
        raise WidowError("Only a finished hand is recorded.")
    deals = list(_each_deal(state, seat))
    # In guts, staying out of a deal is not leaving the hand.
    stayed = [each for each in deals if each.stayed and dealer.rules.guts]
    cards = ([each for each in stayed if each.made] or stayed or deals)[-1]
    if awards_to(state, seat):
        outcome: HandOutcome = "won" if state.stacks[seat] > dealer.setup.stacks[seat] else "split"
    else:
        outcome = "lost" if cards.stayed else "folded"
    return Brief(
        played=played,
        stacks=tuple(state.stacks),
        seat=seat,
        net=net,
        outcome=outcome,
        hole=cards.hole,
        table=cards.table,
        wild=cards.wild,
        made=cards.made,
        posts=posts,
        up=cards.up,
        dead=cards.dead,
        deals=state.deal + 1,
        drawn=_drawn(state.events),
    )
