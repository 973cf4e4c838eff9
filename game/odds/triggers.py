"""What cards set off as they come face up, in many deals at once."""

from collections.abc import Collection, Sequence
from functools import lru_cache, reduce
from typing import NamedTuple, assert_never

import numpy as np

from game.cards.batch.pools import Array
from game.cards.card import DECK
from game.odds.wilds import NONE_UP, UpArrays, dead_in, live, wild_in
from game.rules.model import Effect, Rules, Trigger
from game.rules.plan import turned_before
from game.rules.steps import Position, Turn
from game.rules.wild_rules import WildFollowing


class Effects(NamedTuple):
    """A redeal cuts short its own step and all after it."""

    extras: dict[int, Array]  # by the step that turned a table card: rounds of extra cards
    levies: Array
    void: Array

    @classmethod
    def none(cls, deals: int) -> "Effects":
        return cls({}, np.zeros(deals, np.uint8), np.zeros(deals, np.bool_))

    def of(self, deals: Array) -> "Effects":
        extras = {step: rounds.take(deals) for step, rounds in self.extras.items()}
        return Effects(extras, self.levies.take(deals), self.void.take(deals))

    def add(self, step: int, trigger: Trigger, fired: Array) -> None:
        """What a trigger brings on the whole table."""
        extras, levies, void = self
        times = (fired & ~void).view(np.uint8)
        match trigger.effect:
            case Effect.REDEAL:
                void |= fired
            case Effect.LEVY:
                levies += times * trigger.bets
            case Effect.EXTRA_CARD:
                if not trigger.on_up:
                    extras[step] = extras[step] + times if step in extras else times
            case Effect.FEE | Effect.DEAD_RANK:
                pass
            case _:
                assert_never(trigger.effect)


@lru_cache(maxsize=256)
def watching(rules: Rules, *, on_up: bool) -> list[Trigger]:
    """With a redeal first. Dead ranks are left to the scoring."""
    triggers = [each for each in rules.triggers if each.on_up == on_up and each.effect is not Effect.DEAD_RANK]
    return sorted(triggers, key=lambda each: each.effect is not Effect.REDEAL)


@lru_cache(maxsize=256)
def waits_on_up_cards(rules: Rules) -> bool:
    """Whether what a table card sets off can depend on the players' up cards, so that only a playout can tell."""
    mattering = any(each.on_up for each in rules.triggers) or rules.wild_rule(WildFollowing)
    return bool(mattering and watching(rules, on_up=False))


def fires(rules: Rules, trigger: Trigger, cards: Array, step: int, table: Array, up: UpArrays) -> Array:
    """Which of these cards set it off, having come up in this step."""
    if not trigger.on_wild:
        named = [*(cards >> 2 == rank for rank in trigger.ranks), *(cards == card for card in trigger.cards)]
        return np.asarray(reduce(np.bitwise_or, named))
    turned = turned_before(rules, step + 1)
    cards, wild = live(cards, dead_in(rules, table, turned, up)), wild_in(rules, table[:0], table, turned, up)
    return np.asarray(wild.has(cards) & (cards < len(DECK))) if wild else np.zeros(cards.shape, np.bool_)


def turn(rules: Rules, step: int, positions: Sequence[Position], table: Array, up: UpArrays, found: Effects) -> None:
    """Adds what these table cards set off."""
    for trigger in watching(rules, on_up=False):
        for position in filter(trigger.watches, positions):
            found.add(step, trigger, fires(rules, trigger, table[position], step, table, up))


def effects(rules: Rules, table: Array, face_down: Collection[Position]) -> Effects:
    """What the face-down cards of each table set off, the players' up cards aside."""
    found = Effects.none(table.shape[1])
    for i, step in enumerate(rules.steps if rules.triggers else ()):
        if isinstance(step, Turn):
            turn(rules, i, [position for position in step.positions if position in face_down], table, NONE_UP, found)
    return found
