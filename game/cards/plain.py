"""The plain evaluator: it tries every choice of cards, and says which played and what each wild became."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from game.cards.card import ACE, BUG, RANKS, Card, Rank
from game.cards.kinds import (
    CATEGORIES,
    FIVES,
    FLUSH,
    FULL_HOUSE,
    HIGH_CARD,
    PAIR,
    QUADS,
    STRAIGHT,
    STRAIGHT_FLUSH,
    TRIPS,
    TWO_PAIR,
)
from game.cards.ranking import HIGH, LeastHand, Ranking
from game.spans import for_a_game

_BODY = {HIGH_CARD: 1, PAIR: 2, TWO_PAIR: 4, TRIPS: 3, QUADS: 4}
_BY_GROUPS = {(5,): FIVES, (4,): QUADS, (3, 2): FULL_HOUSE, (3,): TRIPS, (2, 2): TWO_PAIR, (2,): PAIR, (): HIGH_CARD}

_Value = tuple[int, int, tuple[Rank, ...]]  # key, kind, ranks from the most telling


@dataclass(frozen=True, slots=True)
class HandValue:
    """A hand under one ranking. It is short until enough cards are out, where cards are dead, and often in badugi."""

    key: int  # greater is better, for lows too
    kind: int  # an index into CATEGORIES
    plays_as: tuple[Rank, ...]  # the most telling first
    cards: tuple[Card, ...]  # in the same order
    wild: frozenset[Card]  # those of `cards` that are wild
    ranking: Ranking | None = HIGH  # None: one card, which contests a part by itself
    line: int | None = None  # an index into the game's lines
    qualifies: bool = True  # for its part of the pot

    @property
    def is_low(self) -> bool:
        return self.ranking is not None and self.ranking.is_low

    @property
    def category(self) -> str:
        return CATEGORIES[self.kind]

    @property
    def ranks(self) -> str:
        return "".join(RANKS[rank] for rank in self.plays_as)

    def stands_for(self) -> dict[Card, Rank]:
        return {card: rank for card, rank in zip(self.cards, self.plays_as, strict=True) if card in self.wild}

    def reaches(self, least: LeastHand) -> bool:
        """Whether it is at least that good. A low must also be whole."""
        ranking = self.ranking
        if ranking is None or not self.plays_as or (ranking.is_low and len(self.cards) < ranking.size):
            return False
        top = self.plays_as[0]
        ours = ranking.kinds.index(self.kind), ranking.place(top)
        asked = ranking.kinds.index(least.kind), ranking.place(top if least.rank is None else least.rank)
        return ours <= asked if ranking.is_low else ours >= asked


def body_size(kind: int) -> int:
    """How many cards make a hand of this kind. The rest are kickers."""
    return _BODY.get(kind, 5)


def classify(ranks: Sequence[Rank], suited: bool, ranking: Ranking = HIGH, *, sets_only: bool = False) -> _Value:
    """The value of ranks with no wilds. A flush needs a whole hand of different ranks."""
    counts = Counter(ranks)
    kind = _BY_GROUPS[tuple(sorted((count for count in counts.values() if count > 1), reverse=True))]
    order = tuple(sorted(ranks, key=lambda rank: (counts[rank], ranking.place(rank)), reverse=True))
    if kind == HIGH_CARD and len(ranks) == ranking.size and ranking.straights and not sets_only:
        if run := next((run for run in ranking.straights if counts.keys() == set(run)), None):
            kind, order = STRAIGHT_FLUSH if suited else STRAIGHT, run
        elif suited:
            kind = FLUSH
    royal = ranking.royal_on_top and kind == STRAIGHT_FLUSH and order[0] == ACE
    height = len(CATEGORIES) if royal else ranking.kinds.index(kind)
    key = height << 20 | sum(ranking.place(rank) + 1 << 16 - 4 * i for i, rank in enumerate(order))
    return (len(ranks) - 5 << 24) - key if ranking.is_low else key, kind, order


@for_a_game
@lru_cache(maxsize=8192)
def _high(naturals: tuple[Rank, ...], wilds: int, suited: bool, ranking: Ranking, bug: bool, sets_only: bool) -> _Value:
    """Wilds do best all as one rank, as the gaps in a straight, or as the top of a flush. `wilds` counts the bug."""
    if not wilds:
        return classify(naturals, suited, ranking, sets_only=sets_only)
    fills = [[rank] * wilds for rank in {*naturals, ACE}]
    fills += [[rank for rank in run if rank not in naturals] for run in ranking.straights]
    fills.append([rank for rank in range(ACE, -1, -1) if rank not in naturals][:wilds])
    made = [classify([*naturals, *fill], suited, ranking, sets_only=sets_only) for fill in fills if len(fill) == wilds]
    if bug:
        made = [each for each in made if each[1] in (STRAIGHT, FLUSH, STRAIGHT_FLUSH)]
        made.append(_high((*naturals, ACE), wilds - 1, suited, ranking, False, sets_only))
    return max(made)


@for_a_game
@lru_cache(maxsize=8192)
def _low(naturals: tuple[Rank, ...], wilds: int, suited: bool, ranking: Ranking, sets_only: bool) -> _Value:
    """Wilds do best as the lowest missing ranks, or the next ones where those make a straight. They break a flush."""
    missing = [rank for rank in sorted(range(len(RANKS)), key=ranking.place) if rank not in naturals]
    fills = combinations(missing[: wilds + 2], wilds)
    return max(classify([*naturals, *fill], suited and not wilds, ranking, sets_only=sets_only) for fill in fills)


def _badugis(cards: Sequence[Card]) -> Iterable[Sequence[Card]]:
    """The longest choices with no two alike in rank or suit."""
    for size in range(len(cards), 0, -1):
        choices = combinations(cards, size)
        if found := [some for some in choices if len({c >> 2 for c in some}) == size == len({c & 3 for c in some})]:
            return found
    return [()]


def best(
    hands: Iterable[Sequence[Card]], wild: Collection[Card] = (), ranking: Ranking = HIGH, *, sets_only: bool = False
) -> HandValue:
    """The best of some hands of up to the ranking's size. Of equal hands, the first with the fewest wilds.

    `wild` includes any joker. With `sets_only`, straights and flushes don't count.
    """
    low = ranking.is_low

    def value(cards: Sequence[Card]) -> tuple[_Value, int]:
        naturals = [card for card in cards if card not in wild]
        ranks = tuple(sorted([card >> 2 for card in naturals]))
        wilds, suited = len(cards) - len(naturals), len({card & 3 for card in naturals}) <= 1
        if low:
            return _low(ranks, wilds, suited, ranking, sets_only), -wilds
        return _high(ranks, wilds, suited, ranking, BUG in cards, sets_only), -wilds

    if ranking.id == "badugi":
        hands = (some for cards in hands for some in _badugis(cards))
    cards = max(hands, key=value)
    (key, kind, ranks), _ = value(cards)
    return HandValue(key, kind, ranks, _in_order(cards, ranks, wild), frozenset(c for c in cards if c in wild), ranking)


def _in_order(cards: Sequence[Card], ranks: Sequence[Rank], wild: Collection[Card]) -> tuple[Card, ...]:
    """The cards against the ranks they play as. A wild plays as itself where it can, and the bug as an ace."""
    left = sorted(cards, key=lambda card: (card in wild, card != BUG))
    placed: list[Card | None] = []
    for rank in ranks:
        card = next((card for card in left if (ACE if card == BUG else card >> 2) == rank), None)
        placed.append(card)
        if card is not None:
            left.remove(card)
    return tuple(left.pop(0) if card is None else card for card in placed)
