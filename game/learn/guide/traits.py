"""What a player might notice about a starting hand: each trait has a name, and says which hands have it."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from game.cards.batch.pools import Array
from game.cards.card import ACE, RANKS, Rank, make
from game.cards.ranking import Ranking
from game.learn.guide.sample import Sample
from game.rules.model import HiddenCard, HiddenSuit
from game.rules.wild_rules import LowestInHole, LowestOnTable
from game.text.cards import a_rank, card_name, plural, rank_name, suit_name
from game.text.words import capital, number

Trait = tuple[str, Array]

SEVEN, NINE, TEN, JACK, QUEEN, KING = map(RANKS.index, "79TJQK")


class Hands:
    """A sample's starting hands. Wild cards are counted apart: they have no rank and no suit."""

    def __init__(self, sample: Sample) -> None:
        self.rules, self.cards, self.size = sample.rules, sample.starts, len(sample.starts)
        self.wilds = sample.wild.sum(axis=0, dtype=np.int8)
        self.ranks = np.where(sample.wild, len(RANKS), sample.starts >> 2)
        self.suits = np.where(sample.wild, 4, sample.starts & 3)
        self.of_rank = np.array([(self.ranks == rank).sum(axis=0, dtype=np.int8) for rank in range(len(RANKS))])
        self.of_suit = np.array([(self.suits == suit).sum(axis=0, dtype=np.int8) for suit in range(4)])
        self.alike, self.suited = self.of_rank.max(axis=0), self.of_suit.max(axis=0)

    def pair(self, least: Rank = 0) -> Array:
        return np.asarray((self.of_rank[least:] >= 2).any(axis=0))

    def has(self, rank: Rank) -> Array:
        return np.asarray(self.of_rank[rank] > 0)

    def hidden(self, cards: list[int]) -> Array:
        return np.asarray(np.isin(self.cards[: self.rules.first_deal.down], cards).any(axis=0))

    @cached_property
    def of_lowest(self) -> Array:
        """How many cards are of the hand's lowest rank, in a game where that makes them wild. Else 0."""
        if (rule := self.rules.wild_rule(LowestInHole)) is None:
            return np.zeros(len(self.wilds), np.int8)
        ranks = self.ranks[: self.rules.first_deal.down if rule.hidden else None]
        heights = np.where(ranks == ACE, -1, ranks.astype(np.int8)) if rule.ace_low else ranks
        return np.asarray((heights == heights.min(axis=0, initial=len(RANKS))).sum(axis=0))

    @cached_property
    def run(self) -> Array:
        """The most ranks in a row."""
        longest = now = np.zeros_like(self.wilds)
        for rank in (ACE, *range(self.rules.ranking.lowest, len(RANKS))):
            now = (now + 1) * self.has(rank)
            longest = np.maximum(longest, now)
        return np.asarray(longest)

    def lows(self, ranking: Ranking, top: Rank) -> Array:
        """How many cards no higher than this could play together in a low."""
        ranks = [rank for rank in range(len(RANKS)) if ranking.place(rank) <= ranking.place(top)]
        if ranking.id != "badugi":
            return np.asarray((self.of_rank[ranks] > 0).sum(axis=0, dtype=np.int8) + self.wilds)
        # By Hall's theorem: the suits, less the most by which any set of them outnumbers its ranks.
        low = np.isin(self.ranks, ranks)
        held = [np.bitwise_or.reduce((low & (self.suits == s)) << self.ranks.astype(np.int16)) for s in range(4)]
        sets = ([held[suit] for suit in range(4) if chosen >> suit & 1] for chosen in range(1, 16))
        short = [len(each) - np.bitwise_count(np.bitwise_or.reduce(each)).astype(np.int8) for each in sets]
        return np.asarray(4 - np.maximum(np.max(short, axis=0), 0))


def traits(hands: Hands) -> list[Trait]:
    """The simplest first. Each name says what a hand has at least."""
    rules, found = hands.rules, list(_wild(hands))
    for part in rules.parts:
        match ranking := part.ranking:
            case Ranking():
                found += _low(hands, ranking) if ranking.is_low else _high(hands)
            case HiddenCard(card):
                found.append((f"The {card_name(card)} face down", hands.hidden([card])))
            case HiddenSuit():
                found += _hidden_suit(hands, ranking)
    return [(capital(name), has) for name, has in dict(found).items() if has.any() and not has.all()]


def _wild(hands: Hands) -> Iterator[Trait]:
    rules = hands.rules
    for count in range(1, 4):
        yield "a wild card" if count == 1 else f"{number(count)} wild cards", hands.wilds >= count
    if not rules.low_only:
        yield "a wild card and a pair", (hands.wilds > 0) & hands.pair()
        yield "a wild card and a pair, tens or higher", (hands.wilds > 0) & hands.pair(TEN)
        yield "a wild card and an ace", (hands.wilds > 0) & hands.has(ACE)
    yield "your lowest card paired", hands.of_lowest >= 2
    yield "three of your lowest rank", hands.of_lowest >= 3
    if rule := rules.wild_rule(LowestOnTable):
        order = sorted({card >> 2 for card in rules.deck} - {len(RANKS)}, key=lambda rank: rule.height(make(rank, 0)))
        for rank in order[:2]:
            yield a_rank(rank), hands.has(rank)
            yield f"a pair of {plural(rank)}", hands.of_rank[rank] >= 2
        yield f"{a_rank(order[0])} and {a_rank(order[1])}", hands.has(order[0]) & hands.has(order[1])
        yield f"{a_rank(order[0])} and a pair", hands.has(order[0]) & hands.pair()
        yield f"a pair, {plural(order[2])} or lower", np.asarray(hands.of_rank[order[:3]].max(axis=0) >= 2)


def _high(hands: Hands) -> Iterator[Trait]:
    size, pairs, big = hands.size, (hands.of_rank >= 2).sum(axis=0), (hands.of_rank[TEN:] > 0).sum(axis=0)
    yield "a pair", hands.pair()
    yield "a pair of aces", hands.pair(ACE)
    for rank in (SEVEN, NINE, JACK, QUEEN, KING):
        yield f"a pair, {plural(rank)} or higher", hands.pair(rank)
    yield "two pair", pairs >= 2
    yield "two pair, with jacks or higher", (pairs >= 2) & hands.pair(JACK)
    yield "three of a kind", hands.alike >= 3
    yield "three of a kind, nines or higher", hands.of_rank[NINE:].max(axis=0) >= 3
    yield "a full house", (hands.alike >= 3) & (pairs >= 2)
    yield "four of a kind", hands.alike >= 4
    yield "an ace", hands.has(ACE)
    yield "a king", hands.has(KING)
    yield "an ace with a queen or a king", hands.has(ACE) & (hands.has(KING) | hands.has(QUEEN))
    for count in range(max(2, min(size, 5) - 2), min(size, 5) + 1):
        cards = f"{number(count)} cards"
        yield f"{cards} of one suit", hands.suited >= count
        yield f"{cards} in a row", hands.run >= count
        yield f"{number(count)} different cards, ten or higher", big >= count
    if hands.rules.table:
        aces = np.array([(hands.cards == make(ACE, suit)).any(axis=0) for suit in range(4)]) & hands.has(ACE)
        high = np.array([((hands.suits == suit) & (hands.ranks >= TEN)).sum(axis=0) for suit in range(4)])
        yield "an ace with another of its suit", (aces & (hands.of_suit >= 2)).any(axis=0)
        yield "two of one suit, ten or higher", high.max(axis=0) >= 2
        yield "two cards each of two suits", (hands.of_suit >= 2).sum(axis=0) >= 2


def _low(hands: Hands, ranking: Ranking) -> Iterator[Trait]:
    order = sorted(range(len(RANKS)), key=ranking.place)
    most = min(hands.size, ranking.size, hands.rules.use_hole[1] + 1)
    yield a_rank(order[0]), hands.has(order[0])
    yield f"{a_rank(order[0])} and {a_rank(order[1])}", hands.has(order[0]) & hands.has(order[1])
    for count in range(2, most + 1):
        for top in order[count : count + 7]:
            cards = f"{number(count)} different cards"
            if ranking.id == "badugi":
                cards = "a badugi" if count == ranking.size else f"{number(count)} cards to a badugi"
            yield f"{cards}, {rank_name(top)} or lower", hands.lows(ranking, top) >= count
    if ranking.id == "badugi":
        yield "a badugi", hands.lows(ranking, order[-1]) >= ranking.size


def _hidden_suit(hands: Hands, ranking: HiddenSuit) -> Iterator[Trait]:
    order = [make(rank, ranking.suit) for rank in range(len(RANKS))][:: 1 if ranking.lowest else -1]
    yield f"the {card_name(order[0])} face down", hands.hidden(order[:1])
    for count in (2, 3, 5):
        reach = f"{rank_name(order[count - 1] >> 2)} or {'lower' if ranking.lowest else 'higher'}"
        yield f"a hidden {suit_name(ranking.suit)[:-1]}, {reach}", hands.hidden(order[:count])
