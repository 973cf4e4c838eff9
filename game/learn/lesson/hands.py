"""One player's cards at one moment of a lesson."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import comb

from game.cards import plain
from game.cards.card import Card, known, rank_of
from game.cards.plain import HandValue
from game.cards.ranking import Ranking
from game.hand import judge
from game.hand.setup import Seat
from game.hand.state import HandState
from game.rules.model import PotPart, Rules
from game.rules.wild_rules import WildRule
from game.rules.wilds import NONE_UP, UpCards, Wilds, wilds_by, wilds_now

_Table = tuple[Card | None, ...]


class Ranker:
    """Ranks each of a game's hands once, and counts the work, so that a search is bounded without a clock."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.spent = 0  # in choices of cards tried
        self.any_hole_count = replace(rules, use_hole=(0, 5))
        self.any_line = replace(rules, lines=())
        self._ranked: dict[object, HandValue] = {}

    def best(self, rules: Rules, hand: "LessonHand", part: PotPart) -> HandValue:
        hidden = hand.hidden if part.id == "card" else ()
        key = rules.use_hole, not rules.lines, part, hand.hole, hand.table, hand.wild, hand.line, hand.dead, hidden
        if key not in self._ranked:
            self.spent += _choices(rules, hand, part)
            self._ranked[key] = judge.best_hand(
                rules, hand.hole, hand.table, hand.wild, hand.line, part=part, up=hand.up
            )
        return self._ranked[key]


def _choices(rules: Rules, hand: "LessonHand", part: PotPart) -> int:
    if not isinstance(part.ranking, Ranking):
        return 2
    size, (least, most) = part.ranking.size, rules.use_hole
    pools = rules.pools if hand.line is None else rules.pools[:1]
    shared = [len(known(hand.table[position] for position in pool)) for pool in pools]
    ways = (
        comb(len(hand.hole), own) * comb(n, size - own) for n in shared for own in range(least, min(most, size) + 1)
    )
    return (sum(ways) + 6 * len(pools)) * (5 if part.ranking.id == "badugi" else 1)


@dataclass(frozen=True)
class LessonHand:
    ranker: Ranker = field(compare=False)
    hole: tuple[Card, ...]
    table: _Table
    up: UpCards = NONE_UP
    step: int | None = None  # the next that can change it
    line: int | None = None  # once picked
    paid: frozenset[Card] | None = None  # the wilds, once paid for
    rival: bool = False  # not the learner's

    @classmethod
    def of(cls, ranker: Ranker, state: HandState, seat: Seat) -> "LessonHand":
        paid = frozenset(known(state.named[seat])) if seat in state.named else None
        hole, table = tuple(known(state.holes[seat])), tuple(state.table)
        rival = seat < len(state.names) - 1
        return cls(ranker, hole, table, state.up, state.next_step(seat), state.picks.get(seat), paid, rival)

    @property
    def rules(self) -> Rules:
        return self.ranker.rules

    @cached_property
    def seen(self) -> tuple[Card, ...]:
        return (*self.hole, *known(self.table))

    @property
    def hidden(self) -> tuple[Card, ...]:
        return tuple(card for card in self.hole if card not in self.up.now)

    @property
    def showing(self) -> tuple[Card, ...]:
        return tuple(card for card in self.hole if card in self.up.now)

    @cached_property
    def wilds(self) -> Wilds:
        return wilds_now(self.rules, self.table, self.hole, self.step, self.up)

    def wilds_by(self, rule: WildRule) -> Wilds:
        return wilds_by(rule, self.rules, self.table, self.hole, self.step, self.up)

    @cached_property
    def wild(self) -> frozenset[Card]:
        cards = self.wilds.cards if self.paid is None else self.paid.union(self.rules.jokers)
        return cards.intersection(self.seen)

    @property
    def held_wild(self) -> tuple[Card, ...]:
        return tuple(card for card in self.hole if card in self.wild)

    @cached_property
    def dead(self) -> tuple[Card, ...]:
        return tuple(card for card in self.seen if rank_of(card) in self.wilds.dead)

    def made(self, part: PotPart) -> HandValue:
        return self.ranker.best(self.rules, self, part)

    @property
    def first(self) -> HandValue:
        return self.made(self.rules.parts[0])

    @property
    def qualifying(self) -> list[HandValue]:
        return [made for made in map(self.made, self.rules.parts) if made.qualifies]

    @property
    def goal(self) -> PotPart:
        """The part of the pot that this player builds a hand for."""
        return self.rules.parts[0] if self.rival else aim(self.rules)

    @property
    def aimed(self) -> HandValue:
        return self.made(self.goal)

    @property
    def worth(self) -> tuple[tuple[bool, int], ...]:
        """For each part of the pot. Hands that don't qualify for a second part are worth the same."""
        first, *rest = map(self.made, self.rules.parts)
        return (first.qualifies, first.key), *((made.qualifies, made.key * made.qualifies) for made in rest)

    def without(self, cards: Collection[Card]) -> "LessonHand":
        return replace(self, hole=tuple(card for card in self.hole if card not in cards))

    def after_showing(self, cards: Collection[Card]) -> "LessonHand":
        return replace(self, up=self.up._replace(now=self.up.now.union(cards)))

    def on_each_line(self) -> list["LessonHand"]:
        return [replace(self, line=line) for line in range(len(self.rules.lines))]

    def any_hole_count(self, part: PotPart) -> HandValue:
        """The hand there would be if any number of hole cards could play."""
        return self.ranker.best(self.ranker.any_hole_count, self, part)

    def any_line(self, part: PotPart) -> HandValue:
        """The hand there would be if table cards from different lines could play together."""
        return self.ranker.best(self.ranker.any_line, replace(self, line=None), part)


def aim(rules: Rules) -> PotPart:
    """The part of the pot that a lesson's learner builds a hand for."""
    return next(part for part in reversed(rules.parts) if isinstance(part.ranking, Ranking))


def table_part(rules: Rules) -> PotPart | None:
    """The first part for which a hand is made with table cards."""
    return next((p for p in rules.parts if rules.table and isinstance(p.ranking, Ranking) and not p.held), None)


def line_part(rules: Rules) -> PotPart | None:
    """The first part for which a player has a choice of lines."""
    free = (part for part in rules.parts if isinstance(part.ranking, Ranking) and not part.held and part.line is None)
    return next(free, None) if len(rules.lines) > 1 else None


def body(made: HandValue) -> tuple[Card, ...]:
    """The cards that make the hand, without its kickers."""
    return made.cards if made.is_low else made.cards[: plain.body_size(made.kind)]


def outclasses(better: HandValue, worse: HandValue) -> bool:
    """By more than a kicker: a better kind of hand, or in a low a better top card."""
    tops = better.is_low and (better.plays_as[:1], len(better.cards)) != (worse.plays_as[:1], len(worse.cards))
    return better.key > worse.key and (better.kind != worse.kind or tops)
