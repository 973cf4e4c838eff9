"""What the rules make wild or dead in each of many deals: `game.rules.wilds`, for arrays."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache, reduce
from typing import NamedTuple, assert_never

import numpy as np

from game.cards.batch import pools
from game.cards.batch.pools import NO_CARD, Array, WildArrays
from game.cards.batch.tables import ALL_RANKS
from game.cards.card import ACE, BUG, Card, Rank, rank_of
from game.rules import wild_rules
from game.rules.model import Effect, Rules, Trigger
from game.rules.steps import Position
from game.rules.wilds import UpCards

_JOKER_RANK = rank_of(BUG)


class UpArrays(NamedTuple):
    """What the players' up cards mean in each deal. The arrays broadcast like holes without their axis of cards."""

    cards: Array = np.zeros((), np.uint64)  # the set of hole cards that are face up, whoever holds them
    followed: Array = np.zeros((), np.uint16)  # the set of ranks that are wild by following another
    dead: Array = np.zeros((), np.uint16)  # the set of ranks that up cards have killed


NONE_UP = UpArrays()


def up_arrays(rules: Rules, up: UpCards, coming: Array | None = None) -> UpArrays:
    """`coming` has further up cards, as (card, deal). They are followed and kill, but are in nobody's hole."""
    coming = np.zeros(0, np.uint8) if coming is None else coming
    known = np.array(up.order, np.uint8).reshape(len(up.order), *[1] * (coming.ndim - 1))
    order = [*known, *coming]
    followed, dead = NONE_UP.followed, NONE_UP.dead
    for rule in rules.wilds:
        if isinstance(rule, wild_rules.WildFollowing):
            followed = followed | _follower(rule.rank, order)
    for trigger in rules.triggers:
        if trigger.effect is Effect.DEAD_RANK and trigger.on_up:
            dead = reduce(np.bitwise_or, map(_kills(trigger).take, order), dead)
    return UpArrays(pools.card_set(np.array([*up.now], np.uint8)), np.asarray(followed), np.asarray(dead))


def _follower(leader: Rank, order: Sequence[Array]) -> Array:
    """As a set of ranks."""
    found, next_up = NONE_UP.followed, np.zeros((), np.bool_)
    for card in order:
        leads = card >> 2 == leader
        found = np.where(next_up, np.uint16(1) << (card >> 2) & ALL_RANKS, found) * ~leads
        next_up = leads
    return found


def _each(values: Iterable[int]) -> list[Array]:
    return [np.array([value], np.uint8) for value in values]


def named(rules: Rules, cards: Collection[Card]) -> WildArrays | None:
    """These cards and the deck's jokers."""
    return WildArrays(singles=_each({*cards, *rules.jokers})) or None


def wild_in(
    rules: Rules, hole: Array, table: Array, turned: Sequence[Position], up: UpArrays = NONE_UP
) -> WildArrays | None:
    """`turned` lists the table cards that are face up, in the order they were turned. Dead cards are not left out."""
    wild = WildArrays()
    for rule in rules.wilds:
        match rule:
            case wild_rules.WildRanks(ranks):
                wild.ranks.extend(_each(ranks))
            case wild_rules.WildCards(cards) | wild_rules.WildJokers(cards):
                wild.singles.extend(_each(cards))
            case wild_rules.WildTableCard(position, only_one, mates):
                if position in turned and (only_one or mates):
                    (wild.singles if only_one else wild.mates).append(table[position])
                elif position in turned:
                    wild.ranks.append(table[position] >> 2)
            case wild_rules.WildFollowing():
                wild.rank_sets[:] = [np.atleast_1d(up.followed)]
            case wild_rules.LowestOnTable(only_one=only_one):
                if watched := [table[position] for position in turned]:
                    lowest = _lowest(rule, watched)
                    wild.singles.append(_first(watched, lowest)) if only_one else wild.ranks.append(lowest)
            case wild_rules.LowestInHole(hidden=hidden):
                if len(hole):
                    wild.ranks.append(_lowest(rule, [face_down(card, up) for card in hole] if hidden else list(hole)))
            case _:
                assert_never(rule)
    return wild or None


def face_down(cards: Array, up: UpArrays) -> Array:
    """The cards, with `NO_CARD` for each that is face up."""
    return np.asarray(cards | (pools.bits(cards) & up.cards > 0).view(np.uint8) * NO_CARD) if up.cards.any() else cards


def _lowest(rule: wild_rules.Lowest, cards: Sequence[Array]) -> Array:
    """Where no card has a rank, that of the jokers, which are wild anyway."""
    ranks = [card >> 2 for card in cards]
    lowest: Array = reduce(np.minimum, ranks)
    lowest = np.asarray(lowest - (lowest - _JOKER_RANK) * (lowest > _JOKER_RANK), np.uint8)
    return lowest + (ACE - lowest) * reduce(np.bitwise_or, (rank == ACE for rank in ranks)) if rule.ace_low else lowest


def _first(cards: Sequence[Array], rank: Array) -> Array:
    return reduce(lambda first, card: first + (card - first) * (card >> 2 == rank), reversed(cards))


@cache
def _kills(trigger: Trigger) -> Array:
    """By card: the set of ranks that it kills."""
    return np.array([1 << rank_of(card) if card in trigger.named else 0 for card in range(NO_CARD + 1)], np.uint16)


def dead_in(rules: Rules, table: Array, turned: Sequence[Position], up: UpArrays = NONE_UP) -> Array | None:
    """The set of dead ranks, or None in a game that kills none."""
    if not (killers := [trigger for trigger in rules.triggers if trigger.effect is Effect.DEAD_RANK]):
        return None
    killed = (_kills(trigger).take(table[at]) for trigger in killers for at in turned if trigger.watches(at))
    return reduce(np.bitwise_or, killed, up.dead)


def live(cards: Array, dead: Array | None) -> Array:
    """The cards, with `NO_CARD` for each that is dead."""
    return cards if dead is None else np.asarray(cards | (dead >> (cards >> 2) & 1).astype(np.uint8) * NO_CARD)
