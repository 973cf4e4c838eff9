"""A moment in a hand: which cards are unknown, and how cards drawn at random or in turn fill them in."""

from collections.abc import Collection, Hashable, Sequence
from functools import lru_cache

import numpy as np

from game.cards.batch.pools import NO_CARD, Array
from game.cards.card import Card, known
from game.errors import WidowError
from game.odds import listed
from game.odds.playout import Effects, Playout, effects, most_drawn, progress_at
from game.odds.score import Partial
from game.rules.model import Effect, LowestOnTable, Position, Rules, Turn, WildRanks, WildTableCard, cards_gained
from game.rules.plan import turned_before


class Situation:
    """Each hole is as it is held now, with None for an unknown card.

    `steps` gives each seat's next step, as `HandState.next_step` does. Without it they are judged from the cards.
    Cards are drawn in one order: the table's unknowns, each hole's, then the stub.
    """

    def __init__(
        self,
        rules: Rules,
        holes: Sequence[Partial],
        table: Partial,
        gone: Collection[Card] = (),
        steps: Sequence[int] | None = None,
    ) -> None:
        self.rules, self.holes, self.table = rules, holes, table
        seen = {*gone, *table, *(card for hole in holes for card in hole)}
        self.deck = np.array([card for card in rules.deck if card not in seen], np.uint8)
        self._seats = [progress_at(rules, step) for step in steps] if steps else listed.progress(rules, holes, table)
        self._drawn = sum(most_drawn(rules, at.step) for at in self._seats)
        # Whether it matters at which step a card comes.
        self._ordered = bool(self._drawn) or any(at.discards for at in self._seats)
        groups = _alike(rules, tuple(position for position, card in enumerate(table) if card is None), self._ordered)
        self.table_groups = [len(group) for group in groups]
        self.hole_groups = [len(hole) - len(known(hole)) for hole in holes]
        self._face_down = [position for group in groups for position in group]
        self.unknown = len(self._face_down) + sum(self.hole_groups)
        if self.unknown > len(self.deck):
            raise WidowError(f"{self.unknown} cards are unknown, and the deck has only {len(self.deck)} left.")
        bringing = [trigger for trigger in rules.triggers if trigger.effect is Effect.EXTRA_CARD]
        chances = sum(trigger.watches(position) for position in self._face_down for trigger in bringing)
        self.most_extra = min(chances, rules.most_extra, (len(self.deck) - self.unknown) // len(holes))

    def stub_groups(self, extras: int) -> list[int]:
        """The stub that so many rounds of extra cards call for, in groups within which the order doesn't matter."""
        if self._ordered:
            return [1] * min(extras * len(self.holes) + self._drawn, len(self.deck) - self.unknown)
        return [extras] * len(self.holes)

    def lay(self, drawn: Array) -> tuple[Array, Effects]:
        """The tables, as (position, deal), and what they set off."""
        table = np.empty((len(self.table), drawn.shape[1]), np.uint8)
        table[:] = np.array([card or 0 for card in self.table], np.uint8)[:, None]
        table[self._face_down] = drawn[: len(self._face_down)]
        return table, effects(self.rules, table, self._face_down)

    def play_out(
        self, drawn: Array, *, most: int | None = None, grouped: bool = False, keep_void: bool = False
    ) -> tuple[Playout, Effects]:
        """At `most` so many deals. With `grouped`, the stub was drawn as `stub_groups` says."""
        table, found = self.lay(drawn)
        if (not keep_void and found.void.any()) or (most and most < len(found.void)):
            stand = np.flatnonzero(~found.void)[:most]
            drawn, table = drawn.take(stand, axis=1), table.take(stand, axis=1)
            extras = {step: rounds.take(stand) for step, rounds in found.extras.items()}
            found = Effects(extras, found.levies.take(stand), found.void.take(stand))
        seats, held = len(self.holes), max(map(len, self.holes))
        hole = np.empty((held, seats, table.shape[1]), np.uint8)
        unknown, stub = iter(drawn[len(self._face_down) : self.unknown]), drawn[self.unknown :]
        for seat, cards in enumerate(self.holes):
            for i, card in enumerate([*cards, *[NO_CARD] * (held - len(cards))]):
                hole[i, seat] = next(unknown) if card is None else card
        if grouped and not self._ordered:
            stub = stub[np.arange(len(stub)).reshape(seats, -1).T.ravel()]
        return Playout(self.rules, hole, table, stub, found.extras, self._seats), found


@lru_cache(maxsize=256)
def _alike(rules: Rules, face_down: tuple[Position, ...], ordered: bool) -> list[list[Position]]:
    """The face-down positions, in groups within which it doesn't matter which card lies where."""
    steps = list(enumerate(rules.steps))
    sets = [*rules.lines, *(turned_before(rules, i) for i, step in steps if ordered and cards_gained(step))]
    if any(not t.ranks for t in rules.triggers) and not all(isinstance(rule, WildRanks) for rule in rules.wilds):
        sets += [step.positions for _, step in steps if isinstance(step, Turn)]  # wild when turned, and not later
    alone = {each.position for each in rules.wilds if isinstance(each, WildTableCard)}
    alone.update(position for trigger in rules.triggers for position in trigger.positions)
    if any(isinstance(rule, LowestOnTable) and rule.only_one for rule in rules.wilds):
        alone.update(range(rules.table))
    groups: dict[Hashable, list[Position]] = {}
    for position in face_down:
        role = position if position in alone else tuple(position in each for each in sets)
        groups.setdefault(role, []).append(position)
    return list(groups.values())
