"""One player's cards at one moment of a lesson, and the plain choices that a teacher can give a reason for."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import combinations
from typing import assert_never

from game.cards import plain
from game.cards.card import Card, known, rank_of
from game.cards.plain import HandValue
from game.hand import judge
from game.hand.actions import Action, Legal, read_action
from game.hand.setup import Seat
from game.hand.state import HandState
from game.rules.model import Rules
from game.rules.wilds import Wilds, wilds_now

_best_hand = lru_cache(maxsize=256)(judge.best_hand)
_hand_for = lru_cache(maxsize=256)(judge.best_hands)
_NO_LOW = -(1 << 32)


@dataclass(frozen=True)
class LessonHand:
    rules: Rules
    hole: tuple[Card, ...]
    table: tuple[Card | None, ...]
    line: int | None = None  # once picked
    paid: frozenset[Card] | None = None  # the wilds, once paid for

    @classmethod
    def of(cls, state: HandState, seat: Seat) -> "LessonHand":
        paid = frozenset(known(state.named[seat])) if seat in state.named else None
        return cls(state.rules, tuple(known(state.holes[seat])), tuple(state.table), state.picks.get(seat), paid)

    @property
    def seen(self) -> tuple[Card, ...]:
        return (*self.hole, *known(self.table))

    @cached_property
    def wilds(self) -> Wilds:
        return wilds_now(self.rules, self.table, self.hole)

    @cached_property
    def wild(self) -> frozenset[Card]:
        return (self.wilds.cards if self.paid is None else self.paid).intersection(self.seen)

    @property
    def held_wild(self) -> tuple[Card, ...]:
        return tuple(card for card in self.hole if card in self.wild)

    @property
    def high(self) -> HandValue:
        return _best_hand(self.rules, self.hole, self.table, self.wild, self.line)

    @property
    def low(self) -> HandValue | None:
        rules = self.rules
        return _hand_for(rules, self.hole, self.table, self.wild, self.line).get("low") if rules.split else None

    @property
    def worth(self) -> tuple[int, int]:
        return self.high.key, self.low.key if self.low else _NO_LOW

    def without(self, cards: Collection[Card]) -> "LessonHand":
        return replace(self, hole=tuple(card for card in self.hole if card not in cards))

    def any_hole_count(self) -> HandValue:
        """The hand there would be if any number of hole cards could play."""
        return judge.best_hand(replace(self.rules, use_hole=(0, 5)), self.hole, self.table, self.wild)

    def any_line(self) -> HandValue:
        """The hand there would be if table cards from different lines could play together."""
        return judge.best_hand(replace(self.rules, lines=()), self.hole, self.table, self.wild)


def body(made: HandValue) -> tuple[Card, ...]:
    """The cards that make the hand, without its kickers."""
    return made.cards[: plain.body_size(made.kind)]


def discard(hand: LessonHand, count: int) -> tuple[Card, ...]:
    """The cards whose loss leaves the best hand so far."""
    lowest_first = sorted(hand.hole, key=lambda card: (card in hand.wild, card))
    return max(combinations(lowest_first, count), key=lambda cards: hand.without(cards).high.key)


def idle(hand: LessonHand) -> tuple[Card, ...]:
    """Hole cards that do nothing for the hand so far, lowest first."""
    working = {*body(hand.high), *hand.wild, *(hand.low.cards if hand.low else ())}
    return tuple(sorted((card for card in hand.hole if card not in working), key=rank_of))


def wilds_to_buy(hand: LessonHand) -> tuple[Card, ...]:
    """No more wilds than the best hands use."""
    used = hand.high.wild | (hand.low.wild if hand.low else frozenset())
    return tuple(card for card in hand.seen if card in used)


def on_each_line(hand: LessonHand) -> list[LessonHand]:
    return [replace(hand, line=line) for line in range(len(hand.rules.lines))]


def pick(hand: LessonHand) -> int:
    """The line with the best low where one counts, and then the best high."""
    worths = [each.worth[::-1] for each in on_each_line(hand)]
    return worths.index(max(worths))


def action(hand: LessonHand, legal: Legal, *, draws: bool = False) -> Action | None:
    """The plain choice, or None in a betting round. Only a player who `draws` exchanges or buys a card."""
    match legal.decision:
        case "discard":
            return Action("discard", cards=discard(hand, legal.most))
        case "exchange":
            return Action("exchange", cards=idle(hand)[: legal.most] if draws else ())
        case "buy":
            return Action("buy" if draws else "pass")
        case "wild":
            return Action("wild", cards=wilds_to_buy(hand))
        case "pick":
            return read_action(legal.choices[pick(hand)])
        case "bet" | "none":
            return None
    assert_never(legal.decision)
