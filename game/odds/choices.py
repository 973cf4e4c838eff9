"""The discards, exchanges and purchases that the sampler assumes: rules of thumb, from what a player can see then.

`given_up`, `worst` and `buys` take holdings as (holding, card), with -1 for no card, and the table as it lies.
"""

from collections.abc import Sequence
from functools import cache, cached_property, reduce

import numpy as np

from game.cards.batch.pools import NO_CARD, Array
from game.cards.batch.tables import ALL_RANKS, RANK_BITS
from game.cards.card import ACE, RANKS, Card
from game.cards.ranking import HIGH, low_order
from game.odds.score import by_card
from game.odds.wilds import wild_in
from game.rules.model import Buy, Discard, Exchange, Position, Rules

# What a card is worth keeping for, beside its rank, which counts from 0 to 12.
_WILD = 200
_MATCH = 16  # for each other card of its rank
_SUITED = np.array([0, 0, 3, 4, 20, *[44] * 18], np.uint16)  # by the cards of its suit
_RUNNING = np.array([0, 0, 1, 3, 12, 36], np.uint16)  # by the ranks held of its best straight

_LOW_RANKS = np.uint16(sum(1 << rank for rank in range(13) if low_order(rank) < 8))
_JACK = RANKS.index("J")
_DEAREST = 4  # small bets for a card; nobody pays more


def given_up(rules: Rules, step: Discard | Exchange, holdings: Array, table: Sequence[Card | None]) -> Array:
    """Which cards each holding gives up, as (holding, card)."""
    if isinstance(step, Discard):
        return worst(rules, holdings, table, step.count)
    return _seeing(rules, by_card(holdings, 1), table).exchanged(step).T


def worst(rules: Rules, holdings: Array, table: Sequence[Card | None], count: int) -> Array:
    """The `count` cards that each holding would miss least, as (holding, card)."""
    hole = by_card(holdings, 1)
    for _ in range(count):
        hole |= _seeing(rules, hole, table).worst_card().view(np.uint8) * NO_CARD
    return np.asarray((hole.T == NO_CARD) & (holdings >= 0))


def buys(rules: Rules, step: Buy, holdings: Array, table: Sequence[Card | None]) -> Array:
    """Whether each holding takes the card on sale."""
    return _seeing(rules, by_card(holdings, 1), table).buys(step)


def _seeing(rules: Rules, hole: Array, table: Sequence[Card | None]) -> "Holes":
    turned = [position for position in rules.turn_order if table[position] is not None]
    return Holes(rules, hole, np.array([card or 0 for card in table], np.uint8)[:, None], turned)


@cache
def _by_rank(*, low: bool) -> Array:
    """What a card's rank is worth, by that rank and then the set of all ranks in sight."""
    sets = np.arange(ALL_RANKS + 1)
    worth = np.zeros((16, len(sets)), np.uint16)
    for run in map(list, HIGH.straights):
        worth[run] = np.maximum(worth[run], _RUNNING[np.bitwise_count(sets & sum(1 << rank for rank in run))])
    for rank in range(13):
        worth[rank] += max(rank, ACE - low_order(rank)) if low else rank
    return worth.ravel()


@cache
def _towards_straight() -> Array:
    """By a set of ranks, those of them that come nearest a straight: the most, then four in a row, then the highest."""
    held = np.arange(ALL_RANKS + 1, dtype=np.uint16) & np.array([[sum(1 << r for r in run)] for run in HIGH.straights])
    merit = 2 * np.bitwise_count(held) + (held & held >> 1 & held >> 2 & held >> 3 > 0)
    return np.asarray(np.take_along_axis(held, merit.argmax(axis=0)[None], axis=0)[0], np.uint16)


class Holes:
    """Holes, by card along the first axis, beside the table cards that are `turned`. Lines are not looked at."""

    def __init__(self, rules: Rules, hole: Array, table: Array, turned: Sequence[Position]) -> None:
        self._split, self._hole, self._to_come = rules.split, hole, len(turned) < rules.table
        seen = [*hole, *(table[position] for position in turned)]
        self._wild, self._wilds = np.zeros(hole.shape, np.bool_), np.zeros(hole.shape[1:], np.uint8)
        if wild := wild_in(rules, hole, table, turned):
            flags = [wild.has(card).view(np.uint8) for card in seen]
            self._wild, self._wilds = wild.has(hole), sum(flags, self._wilds)
            seen = [card | flag * NO_CARD for card, flag in zip(seen, flags, strict=True)]
        # Of the cards in sight that are not wild: how many have each hole card's rank and suit, and their ranks.
        self._ranks, self._matches, self._suited = hole >> 2, np.zeros_like(hole), np.zeros_like(hole)
        for card in seen:
            self._matches += (self._ranks == card >> 2).view(np.uint8)
            self._suited += (((hole ^ card) & 3 == 0) & (card != NO_CARD)).view(np.uint8)
        self._in_sight = reduce(np.bitwise_or, (1 << (card >> 2).astype(np.uint16) for card in seen))

    def _order(self) -> Array:
        """Greater for a card more worth keeping. The card itself breaks a tie, so their order never matters."""
        worth = _by_rank(low=self._split).take((self._ranks & 15).astype(np.int32) << RANK_BITS | self._in_sight)
        worth += _SUITED.take(self._suited) + self._matches * _MATCH + self._wild * np.uint16(_WILD)
        return np.asarray(worth << 6 | self._hole & 63 | (self._hole == NO_CARD) * np.uint16(0xFFFF))

    def worst_card(self) -> Array:
        order = self._order()
        return np.asarray(order == order.min(axis=0))

    @cached_property
    def _natural(self) -> Array:
        return np.asarray((self._hole != NO_CARD) & ~self._wild)

    def _working(self) -> tuple[Array, Array, Array]:
        """The cards that pair, those in a made straight, flush or low, and those in four to one."""
        natural, wilds, run = self._natural, self._wilds, _towards_straight().take(self._in_sight)
        flush = (self._suited + wilds) * natural
        straight = (np.bitwise_count(run) + wilds) * (natural & (run >> self._ranks & 1 > 0))
        # With three wilds, four of a kind is already made.
        made = ((flush >= 5) | (straight >= 5)) & (wilds < 3) | (flush >= 5) & (straight >= 5)
        drawing = ((flush == 4) | (straight == 4) & ~(flush == 4).any(axis=0)) & (wilds < 2)
        if self._split:
            low = (np.bitwise_count(self._in_sight & _LOW_RANKS) + wilds) * (
                natural & (_LOW_RANKS >> self._ranks & 1 > 0)
            )
            made, drawing = made | (low >= 5), drawing | (low == 4)
        return natural & (self._matches > 1), made, drawing

    def exchanged(self, step: Exchange) -> Array:
        """It keeps wilds, pairs and made hands; failing those four to a flush or straight; failing that a high card.

        It pays a fee only when it holds no wild, no pair, nothing made and no draw that the table may yet fill.
        """
        pairs, made, drawing = self._working()
        kept = pairs | made
        good = (kept | self._wild | drawing & self._to_come).any(axis=0)
        kept |= drawing & ~kept.any(axis=0)
        top = self._natural & (self._ranks == (self._ranks * self._natural).max(axis=0))
        kept |= top & ~kept.any(axis=0) & ((self._ranks >= _JACK) | (self._wilds > 0))
        idle = self._natural & ~kept & (~good | (not step.fee)) & (step.fee <= _DEAREST)
        if step.most >= len(idle):
            return np.asarray(idle)
        order = self._order()
        return np.asarray(
            idle & (sum(each & (worth < order) for each, worth in zip(idle, order, strict=True)) < step.most)
        )

    def buys(self, step: Buy) -> Array:
        """It pays for a card that may fill a draw, two pair or three of a kind, unless its hand is already made."""
        pairs, made, drawing = self._working()
        ranks = np.bitwise_or.reduce(pairs.astype(np.uint16) << self._ranks, axis=0)
        strong = (np.bitwise_count(ranks) > 1) | ((self._matches * self._natural).max(axis=0) + self._wilds > 2)
        wanted = (drawing.any(axis=0) | strong) & ~made.any(axis=0) & (step.fee <= _DEAREST)
        return np.asarray(wanted | (not step.fee))
