"""The hands of each ranking, best first, as examples."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from msgspec import Struct

from game.cards import kinds, plain
from game.cards.card import ACE, BUG, DECK, Card, is_joker, make, rank_of, read, suit_of
from game.cards.ranking import Ranking
from game.rules.model import HiddenCard, HiddenSuit, PotPart, Rules
from game.rules.wild_rules import WildCards
from game.text.cards import card_name, rank_name, run_of
from game.text.words import capital, number

# Each kind's meaning, an example, and another for a short deck.
_FIVE = (
    ("In a row, one suit", "Jh Th 9h 8h 7h", "Kh Qh Jh Th 9h"),
    ("Four of one rank", "Qs Qh Qc Qd 6c", "Qs Qh Qc Qd Tc"),
    ("Three and a pair", "Ks Kh Kc 8d 8s", "Ks Kh Kc Td Ts"),
    ("Five of one suit", "Ad Jd 8d 6d 2d", "Ad Kd Jd Td 9d"),
    ("Five in a row", "Tc 9d 8s 7h 6c", "Ac Kd Qs Jh Tc"),
    ("Three of one rank", "7s 7h 7c Kd 5s", "Js Jh Jc Kd Ts"),
    ("Two different pairs", "Js Jd 5c 5h As", "Js Jd Tc Th As"),
    ("Two of one rank", "Th Ts Ac 7d 4s", "Th Ts Ac Qd Js"),
    ("None of these", "Ah Qc 8s 6d 4c", "Ah Kc Qs Td 9c"),
)
_HIGHS = {
    5: _FIVE,
    3: (
        ("In a row, one suit", "Ah Kh Qh"),
        ("Three of one rank", "7s 7h 7c", "Js Jh Jc"),
        ("Three in a row", "Tc 9d 8s", "Qc Jd Ts"),
        ("Three of one suit", "Kd 8d 4d", "Ad Qd Td"),
        ("Two of one rank", "Th Ts 6c", "Th Ts Kc"),
        ("None of these", "Ah Qc 5s", "Ah Qc Ts"),
    ),
    2: (
        ("The best hand", "As Ah"),
        ("Any pair beats no pair", "4d 4c", "Td Tc"),
        ("No flush, no straight", "Ad Kd"),
        ("Then the second card", "As 8h", "As Th"),
        ("The top card decides", "Kc Qd"),
    ),
}
# For a low: each card's place among the deck's ranks, from 0 for the lowest, and its suit.
_MIXED = (1, 0, 3, 2, 1)
_LOWS = (
    ("The top card decides", (7, 4, 2, 1, 0), _MIXED),
    ("Then the next one", (7, 6, 2, 1, 0), _MIXED),
    ("Still beats any pair", (12, 11, 9, 6, 3), _MIXED),
    ("A pair hurts", (0, 0, 3, 2, 1), _MIXED),
)
_SPOILED = (
    ("Straights hurt more", (5, 4, 3, 2, 1), _MIXED),
    ("Flushes hurt too", (5, 3, 2, 1, 0), (2,) * 5),
)
_BADUGIS = (
    ("The best", (3, 2, 1, 0), (3, 2, 1, 0)),
    ("The top card decides", (7, 5, 2, 1), (0, 3, 2, 1)),
    ("Any four beat any three", (12, 11, 9, 6), (1, 0, 3, 2)),
    ("Same suit: one counts", (3, 2, 1, 0), (2, 2, 3, 1)),
    ("Same rank: one counts", (4, 4, 1, 0), (0, 1, 2, 3)),
    ("Any three beat any two", (6, 4, 2, 0), (3, 1, 3, 1)),
    ("All of one suit", (8, 5, 3, 0), (0, 0, 0, 0)),
)


class Example(Struct, frozen=True):
    """One rung of the hand ranking."""

    name: str
    cards: tuple[Card, ...]
    body: int  # the first so many cards make the hand, and the rest are kickers
    meaning: str
    wild: Card | None = None


class Ladder(Struct, frozen=True):
    name: str  # of the part of the pot
    title: str
    ranking: Ranking | HiddenSuit | HiddenCard
    rungs: tuple[Example, ...]


@lru_cache(maxsize=8)
def ladders(rules: Rules) -> tuple[Ladder, ...]:
    """One for each way of ranking in the game."""
    parts = {part.ranking: part for part in reversed(rules.parts)}
    titles = {"low": "Lows, best first", "card": "Hidden cards, best first"}
    return tuple(
        Ladder(part.name, titles.get(part.id, "Hands, best first"), part.ranking, ladder(rules, part))
        for part in rules.parts
        if part in parts.values()
    )


def ladder(rules: Rules, part: PotPart) -> tuple[Example, ...]:
    """The hands that contest a part of the pot, best first."""
    ranking = part.ranking
    if not isinstance(ranking, Ranking):
        return tuple(_hidden(rules, ranking))
    rungs: dict[int, Example] = {}
    for meaning, cards, wild in _lows(rules, ranking) if ranking.is_low else _highs(rules, ranking):
        hand = plain.best([cards], [] if wild is None else [wild], ranking)
        if part.qualifier and not hand.reaches(part.qualifier) and (ranking.is_low or hand.kind < part.qualifier.kind):
            meaning = "Doesn’t qualify"
        body = len(hand.cards) if ranking.is_low else min(ranking.size, plain.body_size(hand.kind))
        ordered = (*hand.cards, *(card for card in cards if card not in hand.cards))
        rungs.setdefault(hand.key, Example(_name(hand, ranking), ordered, body, meaning, wild))
    return tuple(rungs[key] for key in sorted(rungs, reverse=True))


def _name(hand: plain.HandValue, ranking: Ranking) -> str:
    if ranking.id == "badugi":
        return capital(
            f"{rank_name(hand.plays_as[0])} badugi" if hand.cards[3:] else f"{number(len(hand.cards))}-card hand"
        )
    if ranking.is_low and hand.kind == kinds.HIGH_CARD:
        return capital(f"{rank_name(hand.plays_as[0])}-{rank_name(hand.plays_as[1])} low")
    if ranking.size == 2:
        return run_of(hand.plays_as)
    royal = ranking.royal_on_top and hand.kind == kinds.STRAIGHT_FLUSH and hand.plays_as[0] == ACE
    return "Royal flush" if royal else capital(hand.category)


_Made = tuple[str, list[Card], Card | None]  # a meaning, the cards, and the wild among them


def _highs(rules: Rules, ranking: Ranking) -> Iterator[_Made]:
    for meaning, *examples in _HIGHS[ranking.size]:
        if dealt := [cards for cards in map(read, examples) if set(cards) <= set(rules.deck)]:
            yield meaning, dealt[0], None
    if rules.wilds and ranking.size == 5:
        yield _five_of_a_kind(rules)
        if ranking.royal_on_top:
            yield "Ace high, one suit", read("As Ks Qs Js Ts"), None


def _five_of_a_kind(rules: Rules) -> _Made:
    named = rules.wild_rule(WildCards)
    wilds = [*(make(rank, 3) for rank in rules.wild_ranks), *(named.cards if named else ()), *rules.jokers]
    wild = next(iter(wilds), make(rank_of(min(rules.deck)), 3))
    rank = max({*map(rank_of, DECK)} - {*rules.wild_ranks, rank_of(wild)}, default=ACE)
    rank = ACE if wild == BUG else rank
    return "It takes a wild", [*(make(rank, suit) for suit in (3, 2, 0, 1)), wild], wild


def _lows(rules: Rules, ranking: Ranking) -> Iterator[_Made]:
    ranks = sorted({rank_of(card) for card in rules.deck if not is_joker(card)}, key=ranking.place)
    examples: tuple[tuple[str, tuple[int, ...], tuple[int, ...]], ...] = _BADUGIS
    if ranking.id != "badugi":

        def value(places: tuple[int, ...]) -> int:
            return plain.classify([ranks[place] for place in places], False, ranking)[0]

        best = sorted(combinations(range(min(6, len(ranks)))[::-1], 5), key=value, reverse=True)
        top = "The best" if ranking.straights else "Best, though a straight"
        firsts = [(meaning, places, _MIXED) for meaning, places in zip((top, "The second best"), best, strict=False)]
        examples = (*firsts, *_LOWS, *_SPOILED * bool(ranking.straights))
    for meaning, places, suits in examples:
        if max(places) < len(ranks):
            yield meaning, [make(ranks[place], suit) for place, suit in zip(places, suits, strict=True)], None


def _hidden(rules: Rules, ranking: HiddenSuit | HiddenCard) -> Iterator[Example]:
    if isinstance(ranking, HiddenCard):
        yield Example(capital(card_name(ranking.card)), (ranking.card,), 1, "Held face down")
        return
    suit = sorted((c for c in rules.deck if not is_joker(c) and suit_of(c) == ranking.suit), reverse=not ranking.lowest)
    meanings = ("The best, if face down", "The second best", "And so on", "The worst, yet it may win")
    for card, meaning in zip((*suit[:3], suit[-1]), meanings, strict=True):
        yield Example(capital(card_name(card)), (card,), 1, meaning)
