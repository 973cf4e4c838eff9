"""The cards that would help: coming next, they improve the player's hand and their share of the pot with it."""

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
from game.rules.model import Effect, Rules
from game.rules.steps import Deal, Position, Turn, cards_gained
from game.rules.wilds import UpCards, wilds_now

_SAMPLES = 12_000
_MOST_COMING = 3
_LEAST_GAIN = 0.04  # of the pot: a card that improves everybody as much is no help

_Standing = tuple[int, ...]  # by part: greater is better


@dataclass(frozen=True, slots=True)
class Outs:
    cards: tuple[Card, ...]  # the most helpful first
    chance: float  # that at least one of them is among the next cards


class _Question(NamedTuple):
    rules: Rules
    holes: tuple[Cards, ...]  # the player's first
    table: Cards
    gone: tuple[Card, ...]
    steps: tuple[int, ...]
    up: UpCards
    coming: Turn | Deal


def outs(state: HandState, seat: int) -> Outs | None:
    """None when no card is to come before a draw, or so many at once that no one of them tells."""
    later = state.rules.steps[state.next_step(seat) :]
    coming = next((each for each in later if isinstance(each, Turn | Deal)), None)
    if coming is None or _count(coming) > _MOST_COMING:
        return None
    if isinstance(coming, Deal) and any(cards_gained(each) for each in later[: later.index(coming)]):
        return None
    seats = sorted(state.live, key=lambda each: each != seat)
    holes, steps = tuple(tuple(state.holes[each]) for each in seats), tuple(map(state.next_step, seats))
    asked = _Question(state.rules, holes, tuple(state.table), tuple(state.gone), steps, state.up, coming)
    return _outs(asked, tuple(unseen(state)))


def _count(step: Turn | Deal) -> int:
    return len(step.positions) if isinstance(step, Turn) else step.cards


@lru_cache(maxsize=4)  # the cards stay as they are for a whole betting round
def _outs(asked: _Question, pool: tuple[Card, ...]) -> Outs:
    now = _standing(asked.rules, known(asked.holes[0]), asked.table, asked.up)
    groups: dict[tuple[int, _Standing], list[Card]] = defaultdict(list)
    for card in pool:
        then = max(_standings(asked, card), default=now)
        if any(after > before for after, before in zip(then, now, strict=True)):
            groups[rank_of(card), then].append(card)
    # Cards that do the same work are measured together, so that chance can't part them.
    gains = _gains(asked, list(groups.values())) if groups else []
    ranked = sorted(zip(gains, groups.values(), strict=True), key=lambda each: -each[0])
    cards = tuple(card for gain, group in ranked if gain >= _LEAST_GAIN for card in group)
    count = min(_count(asked.coming), len(pool))
    return Outs(cards, 1 - comb(len(pool) - len(cards), count) / comb(len(pool), count))


def _standings(asked: _Question, card: Card) -> list[_Standing]:
    """With this card in each place that it may come to. Empty if it would bring a redeal."""
    rules, hole, up, coming = asked.rules, known(asked.holes[0]), asked.up, asked.coming
    places: Sequence[Position | None] = coming.positions if isinstance(coming, Turn) else [None] * bool(coming.up)
    if any(each.effect is Effect.REDEAL and each.fires(at, card, ()) for each in rules.triggers for at in places):
        return []
    if isinstance(coming, Deal):
        return [_standing(rules, [*hole, card], asked.table, up._replace(now=up.now | {card}) if places else up)]
    # Where no line or wild depends on it, one position is as good as another.
    positions = coming.positions[: None if rules.lines or rules.wilds else 1]
    tables = ([card if i == at else each for i, each in enumerate(asked.table)] for at in positions)
    return [_standing(rules, hole, table, up) for table in tables]


def _standing(rules: Rules, hole: Sequence[Card], table: Sequence[Card | None], up: UpCards) -> _Standing:
    """A high hand counts by its category, and any other by its cards."""
    wild = wilds_now(rules, table, hole, up=up).cards
    hands = (judge.best_hand(rules, hole, table, wild, part=part, up=up) for part in rules.parts)
    return tuple(
        -(2**40) if i and not made.qualifies else made.key if made.is_low or not made.ranking else made.key >> 20
        for i, made in enumerate(hands)
    )


def _gains(asked: _Question, groups: list[list[Card]]) -> list[float]:
    """How far each group, when one of it comes, lifts the share against any cards that the others may hold."""
    situation, coming = (
        Situation(asked.rules, asked.holes, asked.table, asked.gone, asked.steps, asked.up),
        asked.coming,
    )
    parts = [
        (
            pot_shares(each.scores)[0],
            each.tables[:, list(coming.positions)] if isinstance(coming, Turn) else each.holes[0],
        )
        for each in deals(situation, _SAMPLES, np.random.default_rng(0))
    ]
    if not parts:  # every deal is void
        return [0.0] * len(groups)
    mine = np.concatenate([shares for shares, _ in parts])
    comes = (np.concatenate([np.isin(came, group).any(axis=1) for _, came in parts]) for group in groups)
    return [float(mine[rows].mean() - mine.mean()) if rows.any() else 0.0 for rows in comes]
