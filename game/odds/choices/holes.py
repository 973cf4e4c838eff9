"""A sound player's choice at one step, for many holes at once: what the parts of the pot ask for, put together.

Flags are never combined with a single bool, which NumPy does twenty times slower than with another array.
"""

from functools import cached_property, reduce
from typing import NamedTuple

import numpy as np

from game.cards.batch.pools import NO_CARD, Array, WildArrays
from game.cards.card import ACE, make, rank_of
from game.cards.kinds import HIGH_CARD
from game.cards.ranking import Ranking
from game.odds.choices import badugi, hiding, low
from game.odds.choices.high import High, kept_for_table
from game.odds.choices.seen import Seen, count, least, times
from game.odds.wilds import UpArrays, dead_in, wild_in
from game.rules import steps, wild_rules
from game.rules.model import HiddenCard, HiddenSuit, PotPart, Rules
from game.rules.steps import Buy, Discard, Exchange, Give, Position

# A card's worth for keeping is below 256 by itself, and these come on top.
_KEPT, _WILD = np.uint16(256), np.uint16(512)
_NEVER = np.uint16(0xFFFF)
_DEAREST = 4  # small bets for a card; nobody pays more
_PRIZED = 3  # how many of a suit's best cards are kept for a part that goes by that suit


class InSight(NamedTuple):
    """What players see as they choose. Cards are uint8, and lie by card along the first axis."""

    hole: Array
    face_up: Array  # flags, for the hole
    table: Array
    turned: tuple[Position, ...]  # no other table card is looked at
    up: UpArrays


class Holes:
    def __init__(self, rules: Rules, step: int, cards: InSight) -> None:
        self._rules, self._ahead, self._cards, self._hole = rules, rules.steps[step:], cards, cards.hole
        self._table_to_come = len(cards.turned) < rules.table
        self._shared = [cards.table[at] for at in cards.turned if any(at in pool for pool in rules.pools)]
        self._dead = dead_in(rules, cards.table, cards.turned, cards.up)
        self._ranked = [(part, part.ranking) for part in rules.parts if isinstance(part.ranking, Ranking)]
        self._lows = [(part, ranking) for part, ranking in self._ranked if ranking.is_low]

    @cached_property
    def _wild(self) -> WildArrays | None:
        return wild_in(self._rules, self._hole, self._cards.table, self._cards.turned, self._cards.up)

    @cached_property
    def _seen(self) -> Seen:
        return Seen(self._hole, self._shared, self._wild, self._dead)

    @cached_property
    def _held(self) -> Seen:
        return Seen(self._hole, [], self._wild, self._dead) if self._shared else self._seen

    def _seen_for(self, part: PotPart) -> Seen:
        return self._held if part.held else self._seen

    @cached_property
    def _highs(self) -> list[tuple[PotPart, High]]:
        return [(part, High(self._seen_for(part), ranking)) for part, ranking in self._ranked if not ranking.is_low]

    @cached_property
    def _hidden(self) -> Array:
        return np.asarray((self._hole != NO_CARD) & ~self._cards.face_up)

    @cached_property
    def _draws(self) -> int:
        """The chances still to come to better a hand. All that is yet to be dealt, turned or sold counts as one."""
        more = self._table_to_come or any(isinstance(step, steps.Deal | Buy) for step in self._ahead)
        return sum(isinstance(step, Exchange | Give) for step in self._ahead) + more

    def _goal(self, part: PotPart, ranking: Ranking) -> low.Goal:
        rules, qualifier = self._rules, part.qualifier
        top = qualifier.rank if qualifier and qualifier.kind == HIGH_CARD else None
        draws = sum(isinstance(step, Exchange | Give) for step in rules.steps)
        return low.Goal(ranking, rank_of(rules.deck[0]), top, draws, bool(rules.wilds))

    @cached_property
    def _for_low(self) -> Array:
        kept = (
            badugi.kept(self._seen_for(part), self._draws)
            if ranking.id == "badugi"
            else low.kept(self._seen_for(part), self._goal(part, ranking), self._draws)
            for part, ranking in self._lows
        )
        return reduce(np.bitwise_or, kept)

    @cached_property
    def _for_high(self) -> Array:
        most, kept = self._rules.use_hole[1], list[Array]()
        for part, high in sorted(self._highs, key=lambda each: each[0].held):
            if self._shared and not part.held and most < min(len(self._hole), 5):
                table = self._seen.shared
                kept.append(kept_for_table(self._held, table, high.ranking, most, to_come=self._table_to_come))
            else:
                kept.append(high.kept(*kept))
        return reduce(np.bitwise_or, kept)

    @cached_property
    def _ways(self) -> tuple[Array, Array]:
        """Whether each hole plays for high, and for low. Where the same cards serve both, it takes the likelier."""
        if self._highs and self._lows:
            (first, high), (second, ranking) = self._highs[0], self._lows[0]
            if first.held == second.held and ranking.id != "badugi":
                step, to_come = self._ahead[0] if self._ahead else None, self._draws > 0
                room = len(self._hole) - (step.count if isinstance(step, Give | Discard) else 0) + len(self._shared)
                for_low = low.standing(self._seen_for(second), self._goal(second, ranking), to_come=to_come)
                goes_low = for_low > high.standing(room, to_come=to_come)
                return ~goes_low, goes_low
        return np.full(self._hole.shape[1:], bool(self._highs)), np.full(self._hole.shape[1:], bool(self._lows))

    @cached_property
    def _prized(self) -> Array:
        """The cards that may win a part by themselves, if they stay hidden."""
        cards, found = [], np.zeros(self._hole.shape, np.bool_)
        for part in self._rules.parts:
            if isinstance(part.ranking, HiddenCard):
                cards.append(part.ranking.card)
            elif isinstance(part.ranking, HiddenSuit):
                first = rank_of(self._rules.deck[0]) if part.ranking.lowest else ACE + 1 - _PRIZED
                cards += [make(rank, part.ranking.suit) for rank in range(first, first + _PRIZED)]
        for card in cards:
            found |= (self._hole == card) & self._hidden
        return found

    @cached_property
    def _kept(self) -> Array:
        """The natural cards that the hand is built on."""
        if not (self._highs and self._lows):
            return np.asarray((self._for_high if self._highs else self._for_low) | self._prized)
        return np.asarray(self._for_high & self._ways[0] | self._for_low & self._ways[1] | self._prized)

    @cached_property
    def by_points(self) -> bool:
        """Whether cards are weighed by what they add to a table, which changes with each one that leaves."""
        return bool(self._rules.table) and any(not part.held for part, _ in self._highs)

    @cached_property
    def _order(self) -> Array:
        """Greater for a card more worth keeping. The card itself breaks a tie, so their order never matters."""
        if self.by_points:
            high = next(high for part, high in self._highs if not part.held)
            worth = high.worth_with_table(low=bool(self._lows))
        else:
            each = [times(high.worth_in_hand(self._kept), self._ways[0]) for _, high in self._highs[:1]]
            each += [times(low.worth(self._seen, ranking), ~self._ways[0]) for _, ranking in self._lows[:1]]
            worth = self._kept * _KEPT + reduce(np.add, each)
        if self._wild or len(self._ranked) < len(self._rules.parts):
            worth += (self._seen.wild | self._prized) * _WILD
        return np.asarray(worth << 6 | self._hole & 63)

    def _first(self, order: Array, number: int, among: Array) -> Array:
        return np.asarray(least(order | ~among * _NEVER, number) & among)

    def worst(self, number: int) -> Array:
        return self._first(self._order, number, self._hole != NO_CARD)

    def given(self, number: int) -> Array:
        return self._first(self._order, number, self._hidden)

    def exchanged(self, step: Exchange) -> Array:
        """All but the wilds and the cards kept. For high, a fee is paid only by a hand with nothing working."""
        if step.fee > _DEAREST:
            return np.zeros(self._hole.shape, np.bool_)
        idle = (self._hole != NO_CARD) & ~(self._seen.wild | self._kept)
        if step.fee and self._highs:
            high = self._highs[0][1]
            working = high.pairs | high.made | self._seen.wild
            idle &= ~((working | high.drawing if self._table_to_come else working).any(axis=0) & self._ways[0])
        return np.asarray(idle) if step.most >= len(idle) else self._first(self._order, step.most, idle)

    def buys(self, step: Buy) -> Array:
        """It pays for a card that may fill a low, a draw, two pair or three of a kind, unless its hand is made."""
        wanted = np.full(self._hole.shape[1:], not step.fee)
        if self._highs and step.fee <= _DEAREST:
            high = self._highs[0][1]
            wanted |= (high.drawing.any(axis=0) | high.strong) & ~high.made.any(axis=0) & self._ways[0]
        if self._lows and step.fee <= _DEAREST:
            wanted |= (count(self._for_low) + self._seen.wilds < self._lows[0][1].size) & self._ways[1]
        return wanted

    def shown(self) -> Array:
        """One hidden card: the one that tells least, which for a low is the lowest. A prized card stays down."""
        rule = self._rules.wild_rule(wild_rules.LowestInHole)
        if rule and rule.hidden:
            seen = Seen(self._hole, self._shared, None, self._dead)
            return hiding.shown(seen, self._hidden, self._prized, ace_low=rule.ace_low)
        worth = self._order >> 6
        if self._lows:
            by_height = (low.heights(self._seen, self._lows[0][1]) & 15) + (self._seen.wild | self._prized) * _WILD
            worth += times(by_height - worth, ~self._ways[0])
        return self._first(worth << 6 | self._hole & 63, 1, self._hidden)
