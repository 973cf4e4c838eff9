"""The plain evaluator: it tries every five cards, and says which played and what each wild became."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from game.cards.card import ACE, RANKS, Card, Rank

CATEGORIES = (
    "high card",
    "one pair",
    "two pair",
    "three of a kind",
    "straight",
    "flush",
    "full house",
    "four of a kind",
    "straight flush",
    "five of a kind",
)
HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH, FIVES = range(10)

_EIGHT = RANKS.index("8")
_LOWEST_FIRST = (ACE, *range(ACE))
STRAIGHTS = tuple(tuple((top - step) % 13 for step in range(5)) for top in range(ACE, 2, -1))  # best first
_STRAIGHT_OF = {frozenset(run): run for run in STRAIGHTS}
_BODY = {HIGH_CARD: 1, PAIR: 2, TWO_PAIR: 4, TRIPS: 3, QUADS: 4}
_BY_GROUPS = {(5,): FIVES, (4,): QUADS, (3, 2): FULL_HOUSE, (3,): TRIPS, (2, 2): TWO_PAIR, (2,): PAIR, (): HIGH_CARD}

_Value = tuple[int, int, tuple[Rank, ...]]  # key, kind, ranks from the most telling


@dataclass(frozen=True, slots=True)
class HandValue:
    """A hand for high or for low. Until enough cards are out it has fewer than five."""

    key: int  # greater is better, for lows too
    kind: int  # an index into CATEGORIES
    plays_as: tuple[Rank, ...]  # the most telling first
    cards: tuple[Card, ...]  # in the same order
    wild: frozenset[Card]  # those of `cards` that are wild
    is_low: bool = False
    line: int | None = None  # an index into the game's lines

    @property
    def category(self) -> str:
        return CATEGORIES[self.kind]

    @property
    def ranks(self) -> str:
        return "".join(RANKS[rank] for rank in self.plays_as)

    def stands_for(self) -> dict[Card, Rank]:
        return {card: rank for card, rank in zip(self.cards, self.plays_as, strict=True) if card in self.wild}


def body_size(kind: int) -> int:
    """How many cards make a hand of this kind. The rest are kickers."""
    return _BODY.get(kind, 5)


def low_order(rank: Rank) -> int:
    """A rank's place when the ace is lowest."""
    return (rank + 1) % 13


def _key(kind: int, places: Sequence[int]) -> int:
    return kind << 20 | sum(place + 1 << 16 - 4 * i for i, place in enumerate(places))


def _grouped(places: Sequence[int]) -> tuple[int, tuple[int, ...]]:
    counts = Counter(places)
    kind = _BY_GROUPS[tuple(sorted((count for count in counts.values() if count > 1), reverse=True))]
    return kind, tuple(sorted(places, key=lambda place: (counts[place], place), reverse=True))


def classify(ranks: Sequence[Rank], suited: bool) -> _Value:
    """The high value of ranks with no wilds. A flush needs five different ranks."""
    kind, order = _grouped(ranks)
    if kind == HIGH_CARD and len(ranks) == 5:
        if run := _STRAIGHT_OF.get(frozenset(ranks)):
            kind, order = STRAIGHT_FLUSH if suited else STRAIGHT, run
        elif suited:
            kind = FLUSH
    return _key(kind, order), kind, order


@lru_cache(maxsize=4096)
def _high(naturals: tuple[Rank, ...], wilds: int, suited: bool) -> _Value:
    """Wilds do best all as one rank, as the gaps in a straight, or as the top of a flush."""
    if not wilds:
        return classify(naturals, suited)
    fills = [[rank] * wilds for rank in {*naturals, ACE}]
    fills += [[rank for rank in run if rank not in naturals] for run in STRAIGHTS]
    fills.append([rank for rank in range(ACE, -1, -1) if rank not in naturals][:wilds])
    return max(classify([*naturals, *fill], suited) for fill in fills if len(fill) == wilds)


@lru_cache(maxsize=4096)
def _low(naturals: tuple[Rank, ...], wilds: int) -> _Value:
    ranks = [*naturals, *[rank for rank in _LOWEST_FIRST if rank not in naturals][:wilds]]
    kind, places = _grouped([low_order(rank) for rank in ranks])
    return -_key(kind, places), kind, tuple(_LOWEST_FIRST[place] for place in places)


def best(hands: Iterable[Sequence[Card]], wild: Collection[Card] = (), *, low: bool = False) -> HandValue:
    """The best of some hands of up to five cards. Of equal hands, the first with the fewest wilds."""

    def value(cards: Sequence[Card]) -> tuple[_Value, int]:
        naturals = [card for card in cards if card not in wild]
        ranks = tuple(sorted([card >> 2 for card in naturals]))
        wilds = len(cards) - len(naturals)
        if low:
            return _low(ranks, wilds), -wilds
        return _high(ranks, wilds, len({card & 3 for card in naturals}) <= 1), -wilds

    cards = max(hands, key=value)
    (key, kind, ranks), _ = value(cards)
    return HandValue(key, kind, ranks, _in_order(cards, ranks, wild), frozenset(c for c in cards if c in wild), low)


def _in_order(cards: Sequence[Card], ranks: Sequence[Rank], wild: Collection[Card]) -> tuple[Card, ...]:
    """The cards against the ranks they play as. A wild plays as itself where it can."""
    left = sorted(cards, key=lambda card: card in wild)
    placed: list[Card | None] = []
    for rank in ranks:
        card = next((card for card in left if card >> 2 == rank), None)
        placed.append(card)
        if card is not None:
            left.remove(card)
    return tuple(left.pop(0) if card is None else card for card in placed)


def eight_or_better(low: HandValue) -> bool:
    return len(low.cards) == 5 and low.kind == HIGH_CARD and low_order(low.plays_as[0]) <= low_order(_EIGHT)
