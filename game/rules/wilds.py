"""Which cards are wild, given the cards that can be seen."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.cards.card import Card, Rank, known, make, rank_of
from game.rules.model import Buy, Discard, Exchange, Position, Rules, Turn


@dataclass(frozen=True, slots=True)
class Wilds:
    cards: frozenset[Card] = frozenset()  # out of the whole deck
    ranks: tuple[Rank, ...] = ()
    source: Position | None = None  # the table card that makes them wild
    settled: bool = True  # False while they are only a candidate, or not yet known


def _of_ranks(ranks: Sequence[Rank]) -> frozenset[Card]:
    return frozenset(make(rank, suit) for rank in ranks for suit in range(4))


def wilds_now(
    rules: Rules, table: Sequence[Card | None], hole: Sequence[Card | None] = (), step: int | None = None
) -> Wilds:
    """What is wild for the player with this hole. `table` has None for each card still face down.

    `step` is the step in play; without it the hole is taken as final.
    """
    rule = rules.wild
    if rule.lowest == "hole":
        if not known(hole):
            return Wilds(settled=False)
        ranks = (rank_of(min(known(hole), key=rule.height)),)
        return Wilds(_of_ranks(ranks), ranks, settled=None not in hole and not _hole_may_change(rules, step))
    if rule.card is None and rule.lowest is None:
        return Wilds(_of_ranks(rule.ranks), rule.ranks)

    watched = rules.turn_order if rule.card is None else (rule.card,)
    turned = [(position, card) for position in watched if (card := table[position]) is not None]
    if not turned:
        return Wilds(settled=False)
    source, card = min(turned, key=lambda each: rule.height(each[1]))
    ranks = (rank_of(card),)
    settled = len(turned) == len(watched) or rule.height(card) == 0
    return Wilds(frozenset([card]) if rule.only_one else _of_ranks(ranks), ranks, source, settled)


def _hole_may_change(rules: Rules, step: int | None) -> bool:
    ahead = () if step is None else rules.steps[max(step, 0) :]
    return any(isinstance(s, Discard | Exchange | Buy) or (isinstance(s, Turn) and rules.most_extra) for s in ahead)
