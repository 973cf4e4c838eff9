"""Which cards are wild and which ranks are dead, given the cards that can be seen."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple, assert_never

from msgspec import Struct, structs

from game.cards.card import Card, Rank, is_joker, known, make, rank_of
from game.rules import wild_rules
from game.rules.model import Effect, Rules
from game.rules.steps import Position

_Cards = Sequence[Card | None]


class UpCards(NamedTuple):
    """The players' face-up cards in one deal."""

    order: tuple[Card, ...] = ()  # as they came up, whatever has become of them
    now: frozenset[Card] = frozenset()  # those still held face up


NONE_UP = UpCards()


class Wilds(Struct, frozen=True):
    cards: frozenset[Card] = frozenset()  # out of the whole deck, jokers included; never a dead one
    ranks: tuple[Rank, ...] = ()  # those that a rank or a table card makes wild, if only in part
    source: Position | None = None  # the table card that makes them wild
    settled: bool = True  # False while they are only a candidate, or not yet known
    dead: tuple[Rank, ...] = ()

    @property
    def only_one(self) -> bool:
        return len(self.cards) == 1

    def __or__(self, other: "Wilds") -> "Wilds":
        ranks, source = tuple(sorted({*self.ranks, *other.ranks})), other.source if self.source is None else self.source
        return Wilds(self.cards | other.cards, ranks, source, self.settled and other.settled)


def wilds_now(rules: Rules, table: _Cards, hole: _Cards = (), step: int | None = None, up: UpCards = NONE_UP) -> Wilds:
    """What is wild for the player with this hole. `table` has None for each card still face down.

    `step` is the next step that this hole takes part in; without it the hole and the up cards are taken as final.
    """
    wilds = reduce(Wilds.__or__, [wilds_by(rule, rules, table, hole, step, up) for rule in rules.wilds] or [Wilds()])
    if not (dead := dead_ranks(rules, table, up)):
        return wilds
    cards = frozenset(card for card in wilds.cards if rank_of(card) not in dead)
    return structs.replace(wilds, cards=cards, ranks=tuple(rank for rank in wilds.ranks if rank not in dead), dead=dead)


def dead_ranks(rules: Rules, table: _Cards, up: UpCards = NONE_UP) -> tuple[Rank, ...]:
    if not (killers := [trigger for trigger in rules.triggers if trigger.effect is Effect.DEAD_RANK]):
        return ()
    seen = [*enumerate(table[: rules.table]), *((None, card) for card in up.order)]
    fired = (card for at, card in seen if card is not None and any(each.fires(at, card, ()) for each in killers))
    return tuple(sorted(set(map(rank_of, fired))))


def wilds_by(
    rule: wild_rules.WildRule, rules: Rules, table: _Cards, hole: _Cards, step: int | None, up: UpCards
) -> Wilds:
    """What one rule makes wild, dead or not."""
    match rule:
        case wild_rules.WildRanks(ranks):
            return Wilds(frozenset(make(rank, suit) for rank in ranks for suit in range(4)), ranks)
        case wild_rules.WildCards(cards) | wild_rules.WildJokers(cards):
            return Wilds(frozenset(cards))
        case wild_rules.WildTableCard(position, only_one, mates):
            wilds = _set_by(table[position], position, only_one=only_one)
            return structs.replace(wilds, cards=wilds.cards - {table[position]}) if mates else wilds
        case wild_rules.WildFollowing(rank):
            latest = max((i for i, card in enumerate(up.order) if rank_of(card) == rank), default=len(up.order))
            settled = step is None or not rules.ups_in(slice(step, None))
            follower = up.order[latest + 1 : latest + 2]
            return _set_by(follower[0], None, settled=settled) if follower else Wilds(settled=settled)
        case wild_rules.LowestOnTable():
            turned = {position: card for position in rules.turn_order if (card := table[position]) is not None}
            ranked = {position: card for position, card in turned.items() if not is_joker(card)}
            if not ranked:
                return Wilds(settled=len(turned) == rules.table)
            source = min(ranked, key=lambda position: rule.height(ranked[position]))
            settled = len(turned) == rules.table or rule.height(ranked[source]) == _bottom(rule, rules)
            return _set_by(ranked[source], source, only_one=rule.only_one, settled=settled)
        case wild_rules.LowestInHole():
            final = None not in hole and (step is None or not rules.holes_change(step))
            counted = [card for card in known(hole) if not is_joker(card) and not (rule.hidden and card in up.now)]
            return _set_by(min(counted, key=rule.height, default=None), None, settled=final)
        case _:
            assert_never(rule)


def _bottom(rule: wild_rules.Lowest, rules: Rules) -> int:
    return 0 if rule.ace_low else rank_of(rules.deck[0])


def _set_by(card: Card | None, source: Position | None, *, only_one: bool = False, settled: bool = True) -> Wilds:
    if card is None or is_joker(card):
        return Wilds(settled=settled and card is not None)
    cards = [card] if only_one else [make(rank_of(card), suit) for suit in range(4)]
    return Wilds(frozenset(cards), (rank_of(card),), source, settled)
