"""What is counted as an evening goes by, for its summary. It is stored with the table, and stays small."""

from msgspec import Struct

from game.cards import kinds
from game.cards.card import ACE, Card
from game.cards.plain import HandValue
from game.evening.seen import Seen, deal_ends, seen_in
from game.hand.dealer import Dealer
from game.hand.setup import ONLOOKER, Seat
from game.store.record import ShownHand, awards_to

MOST_POINTS = 240  # of the graph; past it, every other one goes


class Highlight(Struct, frozen=True):
    """One of the person's hands."""

    hand: int  # its number at this table
    game: str  # the title
    merit: tuple[int, ...]  # greater is better; of a pot, the chips won
    made: ShownHand | None = None
    cards: tuple[Card, ...] = ()
    wild: tuple[Card, ...] = ()


class Tally(Struct):
    stacks: list[tuple[int, int]] = []  # the person's, after so many hands
    hands: int = 0  # that the person was dealt into
    pots: int = 0  # hands in which they took chips from the pot
    net: int = 0
    best: Highlight | None = None
    biggest: Highlight | None = None
    seen: dict[str, Seen] = {}  # by each opponent's name
    latest: dict[str, Seen] = {}  # the same, for the last hand alone

    def watch(self, dealer: Dealer, you: Seat | None) -> None:
        """Counts what the opponents were seen to do in a finished hand."""
        seen = seen_in(dealer.seen_by(ONLOOKER), you)
        self.latest = {name: seen[seat] for seat, name in enumerate(dealer.setup.names) if seat != you}
        for name, each in self.latest.items():
            self.seen[name] = self.seen.get(name, Seen()) + each

    def count(self, dealer: Dealer, seat: Seat, hand: int, before: int, after: int) -> None:
        """Counts the person's part in a finished hand. `before` and `after` are their chips, with any posts."""
        if not self.stacks or self.stacks[-1][1] != before:
            self.stacks.append((hand - 1, before))
        if len(self.stacks) >= MOST_POINTS:
            self.stacks = self.stacks[::2]
        self.stacks.append((hand, after))
        whole = dealer.seen_by(seat)
        chips = sum(dict(award.shares)[seat] for award in awards_to(whole, seat))
        self.hands, self.pots, self.net = self.hands + 1, self.pots + bool(chips), self.net + after - before
        held, winning = [], []
        for state in deal_ends(whole):
            if seat in state.live and state.holes[seat]:
                hands = state.hands(seat)
                held += [made for made in hands.values() if made.ranking and made.cards]
                winning += [hands.get(each.contest or state.rules.parts[0].id) for each in awards_to(state, seat)]
        title = dealer.rules.title
        if held and (not self.best or max(map(_merit, held)) > self.best.merit):
            best = max(held, key=_merit)
            self.best = _highlight(hand, title, _merit(best), best)
        if chips and (not self.biggest or (chips,) > self.biggest.merit):
            self.biggest = _highlight(hand, title, (chips,), next(filter(None, winning), None))


def _highlight(hand: int, game: str, merit: tuple[int, ...], made: HandValue | None) -> Highlight:
    if made is None or not made.cards:
        return Highlight(hand, game, merit)
    return Highlight(hand, game, merit, ShownHand.of(made), made.cards, tuple(sorted(made.wild)))


def _merit(made: HandValue) -> tuple[int, int]:
    """Across games, a five-high low stands with four of a kind, a six with a full house, and so on."""
    if not made.is_low or made.ranking is None:
        return made.kind, made.key
    whole = made.kind == kinds.HIGH_CARD and len(made.cards) == made.ranking.size
    top = made.plays_as[0]
    return (max(0, ACE - 2 - top) if whole else -1), made.key
