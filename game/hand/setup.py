"""Everything that decides a hand before anyone acts. With the actions, it is the whole record of one."""

import hashlib
import secrets
from collections.abc import Iterable, Sequence

from msgspec import Struct

from game.cards.card import Card, from_deck, known
from game.errors import WidowError
from game.hand.stakes import Stakes
from game.rules.model import Rules
from game.rules.plan import deal_plan

Seat = int  # 0 is left of the button, and the last seat has it
ONLOOKER: Seat = -1  # is dealt nothing, and sees only what everyone does


class Setup(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Stored with every saved hand, so a field may be added, with a default, but never changed."""

    names: tuple[str, ...]
    stacks: tuple[int, ...]
    stakes: Stakes  # its forced bets are only a label here: `antes` and `blinds` are what is posted
    antes: tuple[int, ...]
    blinds: tuple[int, ...]
    first: Seat  # opens the first betting round
    deck: tuple[Card, ...]  # from the top, as the deal plan takes it
    key: str  # decides any later shuffle
    dead_antes: bool = False  # they go to the main pot as fees do
    big_bet: int | None = None  # where it is not twice the small one
    early: bool = False  # among the first hands of its game at a table, which opponents play by a quick solution
    gone: tuple[tuple[Card, ...], ...] = ()  # by seat: cards it saw leave a running deck
    unknown: tuple[Card, ...] = ()  # stand-ins for cards that nobody saw, never shown
    mucks: tuple[Seat, ...] = ()  # these give up the pot at the showdown, in this order
    unshown: tuple[Card, ...] = ()  # hole cards that stay face down at the showdown, and don't play
    cap: int | None = None  # full wagers in a fixed-limit round, where it is not the usual number
    stop: int | None = None  # a record that breaks off goes no further than this many events
    told: tuple[Card, ...] = ()  # a record's cards in the order dealt, since its reshuffles were not ours
    openers: tuple[Seat | None, ...] = ()  # by betting round, where a record's up cards are unknown
    redeals: tuple[tuple[Card, ...], ...] = ()  # the decks of the deals after the first, where they are stacked


def shuffle_key(seed: int | None) -> str:
    """Without a seed, 256 bits from the operating system: more than there are orders of a deck."""
    return secrets.token_hex(32) if seed is None else f"seed {seed}"


def shuffled(cards: Iterable[Card], key: str) -> list[Card]:
    """Sorted by a hash, so that a key gives the same order under every version of every library."""
    salt = hashlib.blake2b(key.encode(), digest_size=16)

    def place(card: Card) -> bytes:
        digest = salt.copy()
        digest.update(bytes([card]))
        return digest.digest()

    return sorted(cards, key=place)


def stacked(
    rules: Rules,
    key: str,
    holes: Sequence[Sequence[Card | None]],
    table: Sequence[Card | None] = (),
    stub: Sequence[Card | None] = (),
) -> tuple[Card, ...]:
    """A deck that deals these cards. Each None, and all that is left out, is filled at random."""
    slots: list[Card | None] = []
    for packet in deal_plan(rules, len(holes)).at(0):
        cards = table if packet.seat is None else holes[packet.seat]
        slots += [*cards, *[None] * (packet.cards - len(cards))]
    slots += stub
    from_deck(rules.deck, slots)
    if len(slots) > (size := len(rules.deck)):
        raise WidowError(f"The hands, the table and the stub come to {len(slots)} cards, and the deck has {size}.")
    rest = iter(shuffled(set(rules.deck) - set(known(slots)), key))
    return (*[next(rest) if card is None else card for card in slots], *rest)


def big_blind_seat(players: int) -> Seat:
    """The small blind is on its right, which heads-up is the button."""
    return 0 if players == 2 else 1


def standard(
    rules: Rules,
    stacks: Sequence[int],
    stakes: Stakes,
    key: str,
    names: Sequence[str] | None = None,
    deck: Sequence[Card] | None = None,
    gone: Sequence[Sequence[Card]] = (),
) -> Setup:
    """A hand with the forced bets that the stakes ask for."""
    if stakes.bring_in and (rules.guts or not rules.ups_in(slice(rules.first_betting))):
        raise WidowError(f"A bring-in needs a card face up before the first bet, and {rules.title} has none.")
    if stakes.blinds and rules.guts:
        raise WidowError(f"{rules.title} has no betting, so it is played with an ante and not with blinds.")
    count = len(stacks)
    blinds, first = [0] * count, 0
    if stakes.blinds:
        big = big_blind_seat(count)
        blinds[big - 1], blinds[big] = stakes.blinds
        first = (big + 1) % count
    return Setup(
        names=tuple(names or (f"Seat {seat}" for seat in range(count))),
        stacks=tuple(stacks),
        stakes=stakes,
        antes=(stakes.ante,) * count,
        blinds=tuple(blinds),
        first=first,
        deck=tuple(shuffled(rules.deck, key) if deck is None else deck),
        key=key,
        gone=tuple(map(tuple, gone)),
    )
