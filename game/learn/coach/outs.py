"""The cards that would help: turned next, they improve the player's hand and their share of the pot with it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import comb
from typing import NamedTuple

import numpy as np

from game.cards.card import Card, known, rank_of
from game.hand import judge
from game.hand.events import Cards
from game.hand.state import HandState
from game.learn.coach.wild import unseen
from game.odds.sampler import deals
from game.odds.score import pot_shares
from game.odds.situation import Situation
from game.rules.model import Effect, Position, Rules, Turn
from game.rules.wilds import wilds_now

_SAMPLES = 12_000
_MOST_TURNED = 3
_LEAST_GAIN = 0.04  # of the pot: a card that improves everybody as much is no help

_Standing = tuple[int, int]  # the kind of the high hand, and the key of a low that qualifies
_NO_LOW = -(2**40)


@dataclass(frozen=True, slots=True)
class Outs:
    cards: tuple[Card, ...]  # the most helpful first
    chance: float  # that at least one of them is among the cards turned next


class _Question(NamedTuple):
    rules: Rules
    holes: tuple[Cards, ...]  # the player's first
    table: Cards
    gone: tuple[Card, ...]
    steps: tuple[int, ...]
    positions: tuple[Position, ...]  # turned next


def outs(state: HandState, seat: int) -> Outs | None:
    """None when no table card is to come, or so many at once that no one of them tells."""
    turns = (step.positions for step in state.rules.steps if isinstance(step, Turn))
    positions = next((each for each in turns if state.table[each[0]] is None), None)
    if positions is None or len(positions) > _MOST_TURNED:
        return None
    seats = sorted(state.live, key=lambda each: each != seat)
    holes, steps = tuple(tuple(state.holes[each]) for each in seats), tuple(map(state.next_step, seats))
    return _outs(
        _Question(state.rules, holes, tuple(state.table), tuple(state.gone), steps, positions), tuple(unseen(state))
    )


@lru_cache(maxsize=4)  # the cards stay as they are for a whole betting round
def _outs(asked: _Question, pool: tuple[Card, ...]) -> Outs:
    rules, hole, positions = asked.rules, known(asked.holes[0]), asked.positions
    now = _standing(rules, hole, asked.table)
    groups: dict[tuple[int, _Standing], list[Card]] = defaultdict(list)
    for card in pool:
        # Where no line or wild depends on it, one position is as good as another.
        tables = [_with(asked.table, at, card) for at in positions[: None if rules.lines or rules.wilds else 1]]
        then = max(_standing(rules, hole, table) for table in tables)
        if (then[0] > now[0] or then[1] > now[1]) and not _redeals(rules, positions, card):
            groups[rank_of(card), then].append(card)
    # Cards that do the same work are measured together, so that chance can't part them.
    gains = _gains(asked, list(groups.values())) if groups else []
    ranked = sorted(zip(gains, groups.values(), strict=True), key=lambda each: -each[0])
    cards = tuple(card for gain, group in ranked if gain >= _LEAST_GAIN for card in group)
    miss = comb(len(pool) - len(cards), len(positions)) / comb(len(pool), len(positions))
    return Outs(cards, 1 - miss)


def _with(table: Sequence[Card | None], position: Position, card: Card) -> list[Card | None]:
    return [card if i == position else each for i, each in enumerate(table)]


def _redeals(rules: Rules, positions: Sequence[Position], card: Card) -> bool:
    return any(each.effect is Effect.REDEAL and each.fires(at, card, ()) for each in rules.triggers for at in positions)


def _standing(rules: Rules, hole: Sequence[Card], table: Sequence[Card | None]) -> _Standing:
    wild = wilds_now(rules, table, hole).cards
    low = judge.best_hands(rules, hole, table, wild).get("low")
    return judge.best_hand(rules, hole, table, wild).kind, low.key if low else _NO_LOW


def _gains(asked: _Question, groups: list[list[Card]]) -> list[float]:
    """How far each group, when one of it comes, lifts the share against any cards that the others may hold."""
    situation = Situation(asked.rules, asked.holes, asked.table, asked.gone, asked.steps)
    batches = deals(situation, _SAMPLES, np.random.default_rng(0))
    parts = [(pot_shares(each.scores)[0], each.tables[:, list(asked.positions)]) for each in batches]
    if not parts:  # every deal is void
        return [0.0] * len(groups)
    mine, turned = (np.concatenate(part) for part in zip(*parts, strict=True))
    comes = (np.isin(turned, group).any(axis=1) for group in groups)
    return [float(mine[rows].mean() - mine.mean()) if rows.any() else 0.0 for rows in comes]
