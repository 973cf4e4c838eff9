"""A sound player's choice at one step, for many holes at once: what the parts of the pot ask for, put together."""

from functools import cached_property, reduce

import numpy as np

from game.cards.batch import pools
from game.cards.batch.pools import NO_CARD, Array
from game.cards.card import ACE, DECK, make, rank_of
from game.cards.kinds import HIGH_CARD
from game.cards.ranking import Ranking
from game.odds.choices import badugi, low
from game.odds.choices.high import High
from game.odds.choices.seen import Seen, count, least
from game.odds.wilds import UpArrays, dead_in, wild_in
from game.rules import model
from game.rules.model import Buy, Exchange, Give, HiddenCard, HiddenSuit, Position, PotPart, Rules

# A card's worth for keeping is below 256 by itself, and these come on top.
_KEPT, _WILD = np.uint16(256), np.uint16(512)
_NEVER = np.uint16(0xFFFF)
_DEAREST = 4  # small bets for a card; nobody pays more
_PRIZED = 3  # how many of a suit's best cards are kept for a part that goes by that suit


class Holes:
    """Holes, by card along the first axis, as a `step` begins. Of the table, only the cards `turned` are seen."""

    def __init__(
        self, rules: Rules, step: int, hole: Array, table: Array, turned: tuple[Position, ...], up: UpArrays
    ) -> None:
        self._rules, self._ahead, self._hole, self._up = rules, rules.steps[step:], hole, up
        self._table_to_come = len(turned) < rules.table
        self._shared = [table[position] for position in turned if any(position in pool for pool in rules.pools)]
        self._wild, self._dead = wild_in(rules, hole, table, turned, up), dead_in(rules, table, turned, up)
        self._seen = Seen(hole, self._shared, self._wild, self._dead)
        ranked = [(part, part.ranking) for part in rules.parts if isinstance(part.ranking, Ranking)]
        self._highs = [(part, High(self._seen_for(part), each)) for part, each in ranked if not each.is_low]
        self._lows = [(part, each) for part, each in ranked if each.is_low]

    def _seen_for(self, part: PotPart) -> Seen:
        return Seen(self._hole, [], self._wild, self._dead) if part.held and self._shared else self._seen

    @cached_property
    def _draws(self) -> int:
        """The chances still to come to better a hand. All that is yet to be dealt, turned or sold counts as one."""
        more = self._table_to_come or any(isinstance(step, model.Deal | Buy) for step in self._ahead)
        return sum(isinstance(step, Exchange | Give) for step in self._ahead) + more

    def _goal(self, part: PotPart, ranking: Ranking) -> low.Goal:
        rules, qualifier = self._rules, part.qualifier
        top = qualifier.rank if qualifier and qualifier.kind == HIGH_CARD else None
        draws = sum(isinstance(step, Exchange | Give) for step in rules.steps)
        return low.Goal(ranking, rank_of(rules.deck[0]), top, draws, bool(rules.wilds))

    @cached_property
    def _for_low(self) -> Array:
        return reduce(
            np.bitwise_or,
            (
                badugi.kept(self._seen_for(part), self._draws)
                if ranking.id == "badugi"
                else low.kept(self._seen_for(part), self._goal(part, ranking), self._draws)
                for part, ranking in self._lows
            ),
        )

    @cached_property
    def _for_high(self) -> Array:
        most, kept = self._rules.use_hole[1], None
        for part, high in sorted(self._highs, key=lambda each: each[0].held):
            limited = self._rules.table and not part.held and most < min(len(self._hole), 5)
            cards = high.kept_for_table(most, to_come=self._table_to_come) if limited else high.kept(kept)
            kept = cards if kept is None else kept | cards
        assert kept is not None
        return kept

    @cached_property
    def _ways(self) -> tuple[Array, Array]:
        """Whether each hole plays for high, and for low. Where the same cards serve both, it takes the likelier."""
        if self._highs and self._lows:
            (first, high), (second, ranking) = self._highs[0], self._lows[0]
            if first.held == second.held and ranking.id != "badugi":
                to_come = self._draws > 0
                for_low = low.standing(self._seen_for(second), self._goal(second, ranking), to_come=to_come)
                goes_low = for_low > high.standing(to_come=to_come)
                return ~goes_low, goes_low
        return np.array(bool(self._highs)), np.array(bool(self._lows))

    @cached_property
    def _prized(self) -> Array:
        """The cards that may win a part by themselves, if they stay hidden."""
        cards = []
        for part in self._rules.parts:
            if isinstance(part.ranking, HiddenCard):
                cards.append(part.ranking.card)
            elif isinstance(part.ranking, HiddenSuit):
                first = rank_of(self._rules.deck[0]) if part.ranking.lowest else ACE + 1 - _PRIZED
                cards += [make(rank, part.ranking.suit) for rank in range(first, first + _PRIZED)]
        if not cards:
            return np.array(False)
        return np.asarray(reduce(np.bitwise_or, (self._hole == card for card in cards)) & self._hidden)

    @cached_property
    def _hidden(self) -> Array:
        held = self._hole != NO_CARD
        return np.asarray(held & (pools.bits(self._hole) & self._up.cards == 0) if self._up.cards.any() else held)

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
            worth = high.worth_with_table(low=bool(self._lows)) + self._prized * _KEPT
        else:
            worth = self._kept * _KEPT
            if self._highs:
                worth += self._highs[0][1].worth_in_hand(self._kept) * self._ways[0]
            if self._lows:
                worth += low.worth(self._seen, self._lows[0][1]) * ~self._ways[0]
        worth += self._seen.wild * _WILD
        return np.asarray(worth << 6 | self._hole & 63 | (self._hole == NO_CARD) * _NEVER)

    def worst(self, number: int) -> Array:
        return np.asarray(least(self._order, number) & (self._hole != NO_CARD))

    def given(self, number: int) -> Array:
        return np.asarray(least(self._order | ~self._hidden * _NEVER, number) & self._hidden)

    def exchanged(self, step: Exchange) -> Array:
        """All but the wilds and the cards kept. For high, a fee is paid only by a hand with nothing working."""
        idle = (self._hole != NO_CARD) & ~self._seen.wild & ~self._kept & (step.fee <= _DEAREST)
        if step.fee and self._highs:
            high = self._highs[0][1]
            working = high.pairs | high.made | self._seen.wild | high.drawing & self._table_to_come
            idle &= ~(working.any(axis=0) & self._ways[0])
        return np.asarray(idle if step.most >= len(idle) else idle & least(self._order | ~idle * _NEVER, step.most))

    def buys(self, step: Buy) -> Array:
        """It pays for a card that may fill a draw, two pair or three of a kind, unless its hand is already made."""
        wanted = np.zeros(self._hole.shape[1:], np.bool_)
        if self._highs:
            high = self._highs[0][1]
            wanted |= (high.drawing.any(axis=0) | high.strong) & ~high.made.any(axis=0) & self._ways[0]
        if self._lows:
            wanted |= (count(self._for_low) + self._seen.wilds < self._lows[0][1].size) & self._ways[1]
        return np.asarray(wanted & (step.fee <= _DEAREST) | (not step.fee))

    def shown(self) -> Array:
        """One hidden card: the one that tells least, which for a low is the lowest. A prized card stays down."""
        rule = self._rules.wild_rule(model.LowestInHole)
        if rule and rule.hidden:
            worth: Array = self._hiding_for_wild(rule) + self._prized * _KEPT
        else:
            worth = np.asarray(self._order >> 6, np.uint16)
            if self._lows:
                by_height = (low.heights(self._seen, self._lows[0][1]) & 15) + (self._seen.wild | self._prized) * _WILD
                worth += (by_height - worth) * ~self._ways[0]
        return np.asarray(least(worth << 6 | self._hole & 63 | ~self._hidden * _NEVER, 1) & self._hidden)

    def _hiding_for_wild(self, rule: model.LowestInHole) -> Array:
        """The lowest hidden card is shown only if the next makes more wilds. Else pairs and low cards stay down."""
        hole = self._hole
        jokers = hole >= len(DECK)
        ranks = Seen(hole | jokers.view(np.uint8) * NO_CARD, self._shared, None, self._dead)
        height = (ranks.ranks + 1) * (ranks.ranks != ACE) if rule.ace_low else ranks.ranks
        order = height << 2 | hole & 3 | ~(self._hidden & ranks.natural) * np.uint8(NO_CARD)
        lowest = order == order.min(axis=0)
        rest = order | lowest * np.uint8(NO_CARD)
        following = (rest == rest.min(axis=0)) & (rest != NO_CARD)
        moves = (ranks.matches * following).max(axis=0) > (ranks.matches * lowest).max(axis=0)
        worth = (ranks.matches * 16 + 13 - height) * ranks.natural + (lowest | jokers) * _WILD
        return np.asarray(worth * ~(lowest & moves))
