"""A moment in a hand: which cards are unknown, and how cards drawn at random or in turn fill them in."""

from collections.abc import Collection, Hashable, Sequence
from functools import lru_cache
from typing import Self

import numpy as np

from game.cards.batch import pools
from game.cards.batch.pools import NO_CARD, Array
from game.cards.card import Card, known
from game.errors import WidowError
from game.hand.state import HandState
from game.odds import listed
from game.odds.playout import Playout, UpCard, faces_matter, progress_at, stub_needed
from game.odds.score import Partial
from game.odds.triggers import Effects, effects, waits_on_up_cards, watching
from game.odds.wilds import UpArrays
from game.rules.model import Effect, Rules
from game.rules.plan import faces, turned_before
from game.rules.steps import Deal, Position, Turn, cards_gained
from game.rules.wild_rules import LowestOnTable, WildRanks, WildTableCard
from game.rules.wilds import UpCards


class Situation:
    """Each hole is as it is held now, with None for an unknown card.

    `steps` gives each seat's next step, as `HandState.next_step` does, and `up` the up cards. Without them the holes
    are read as `game.odds` lists them. Of the cards `gone`, those of the `muck` go under a stub that runs short.
    Cards are drawn in one order: the table's unknowns, each hole's, then the stub.
    """

    def __init__(
        self,
        rules: Rules,
        holes: Sequence[Partial],
        table: Partial,
        gone: Collection[Card] = (),
        steps: Sequence[int] | None = None,
        up: UpCards | None = None,
        muck: Sequence[Card] = (),
    ) -> None:
        if steps:
            self._seats = [progress_at(rules, step) for step in steps]
        else:
            holes, self._seats = listed.standing(rules, holes, table)
        self.rules, self.holes, self.table = rules, holes, table
        seen = {*gone, *table, *(card for hole in holes for card in hole)}
        self.deck = np.array([card for card in rules.deck if card not in seen], np.uint8)
        self.hole_groups = [len(hole) - len(known(hole)) for hole in holes]
        self.unknown = sum(self.hole_groups) + len(table) - len(known(table))
        if self.unknown > len(self.deck):
            raise WidowError(f"{self.unknown} cards are unknown, and the deck has only {len(self.deck)} left.")
        self._up, self._up_places = up or UpCards(), self._listed_up() if up is None and faces_matter(rules) else []
        unjudged = sum(holes[seat][place] is None for place, seat in self._up_places)
        self._drawn = stub_needed(rules, tuple(at.step for at in self._seats), unjudged)
        spare = len(self.deck) - self.unknown
        self._muck = np.array(muck if self._drawn > spare else (), np.uint8)
        if self._drawn > spare:
            self._check_deals(spare + len(self._muck))
        self._ordered = self._order_matters(spare)
        groups = _alike(rules, tuple(position for position, card in enumerate(table) if card is None), self._ordered)
        self.table_groups = [len(group) for group in groups]
        self._face_down = [position for group in groups for position in group]
        # The table cards whose effects can be told before the playout.
        self._foreseen = [] if waits_on_up_cards(rules) else self._face_down
        bringing = [trigger for trigger in rules.triggers if trigger.effect is Effect.EXTRA_CARD]
        chances = sum(trigger.watches(position) for position in self._foreseen for trigger in bringing)
        self.most_extra = min(chances, rules.most_extra, spare // len(holes))

    @classmethod
    def of(cls, state: HandState, gone: Collection[Card] = ()) -> Self:
        """The seats still in, in order, as this state knows them. `gone` has further cards that are out of play."""
        holes, steps = [state.holes[seat] for seat in state.live], list(map(state.next_step, state.live))
        return cls(state.rules, holes, state.table, [*state.gone, *gone], steps, state.up, state.mucked)

    @classmethod
    def opening(cls, rules: Rules, players: int) -> Self:
        """A fresh deal, of which nothing is known."""
        return cls(rules, [[None] * rules.first_deal.cards] * players, [None] * rules.table, steps=[1] * players)

    def _listed_up(self) -> list[tuple[int, int]]:
        """The place in a hole and the seat of each up card, as they came: a round at a time."""
        sharing = len(self.table) > self.rules.table
        each = (
            faces(self.rules, len(hole), sharing=sharing, before=at.step)
            for hole, at in zip(self.holes, self._seats, strict=True)
        )
        return sorted((place, seat) for seat, flags in enumerate(each) for place, is_up in enumerate(flags) if is_up)

    def _check_deals(self, spare: int) -> None:
        steps = self.rules.steps
        coming = [sum(each.cards for each in steps[at.step :] if isinstance(each, Deal)) for at in self._seats]
        shared = len(coming) - 1 if all(coming) and not self.rules.table else 0
        if sum(coming) - shared > spare:
            raise WidowError(f"{sum(coming)} cards are still to be dealt, and the deck has only {spare} left.")

    def _order_matters(self, spare: int) -> bool:
        """Whether it matters at which step a card comes. It doesn't where every seat is only dealt as many more."""
        if any(at.discards for at in self._seats):
            return True
        if not self._drawn:
            return False
        ahead = [step for step in self.rules.steps[self._seats[0].step :] if cards_gained(step)]
        only_dealt = len(set(self._seats)) == 1 and all(isinstance(step, Deal) for step in ahead)
        plain = only_dealt and not faces_matter(self.rules) and not self.rules.most_extra and self._drawn <= spare
        return not plain

    def stub_groups(self, extras: int) -> list[int]:
        """The stub that so many rounds of extra cards call for, in groups within which the order doesn't matter."""
        if self._ordered:
            return [1] * min(extras * len(self.holes) + self._drawn, len(self.deck) - self.unknown)
        return [extras + self._drawn // len(self.holes)] * len(self.holes)

    def lay(self, drawn: Array) -> tuple[Array, Effects]:
        """The tables, as (position, deal), and what they set off."""
        table = np.empty((len(self.table), drawn.shape[1]), np.uint8)
        table[:] = np.array([card or 0 for card in self.table], np.uint8)[:, None]
        table[self._face_down] = drawn[: len(self._face_down)]
        return table, effects(self.rules, table, self._foreseen)

    def play_out(
        self, drawn: Array, *, most: int | None = None, grouped: bool = False, keep_void: bool = False
    ) -> tuple[Playout, Effects]:
        """At `most` so many deals. With `grouped`, the stub was drawn as `stub_groups` says."""
        table, found = self.lay(drawn)
        late = bool(watching(self.rules, on_up=True)) or waits_on_up_cards(self.rules)
        if (stand := _standing(found, None if late else most, keep_void=keep_void)) is not None:
            drawn, table, found = drawn.take(stand, axis=1), table.take(stand, axis=1), found.of(stand)
        hole, stub = self._fill(drawn[len(self._face_down) : self.unknown]), drawn[self.unknown :]
        if grouped and not self._ordered:
            stub = stub[np.arange(len(stub)).reshape(len(self.holes), -1).T.ravel()]
        if len(self._muck):  # cut at a place that the other cards decide, which stands in for a shuffle
            cuts = np.arange(len(self._muck))[:, None] + drawn.sum(axis=0, dtype=np.int64)
            stub = np.concatenate([stub, self._muck.take(cuts % len(self._muck))])
        played = Playout(self.rules, hole, table, stub, found.extras, self._seats, *self._up_cards(hole))
        if late:
            found = played.effects
            if (stand := _standing(found, most, keep_void=keep_void)) is not None:
                played.keep(stand)
        return played, played.effects if late else found

    def _fill(self, unknown: Array) -> Array:
        held, cards = max(map(len, self.holes)), iter(unknown)
        hole = np.empty((held, len(self.holes), unknown.shape[1]), np.uint8)
        for seat, listing in enumerate(self.holes):
            for i, card in enumerate([*listing, *[NO_CARD] * (held - len(listing))]):
                hole[i, seat] = next(cards) if card is None else card
        return hole

    def _up_cards(self, hole: Array) -> tuple[UpArrays, list[UpCard]]:
        if not faces_matter(self.rules):
            return UpArrays(), []
        came = [UpCard(np.array([card], np.uint8)) for card in self._up.order]
        now = pools.card_set(np.array([*self._up.now], np.uint8))
        for place, seat in self._up_places:
            card = self.holes[seat][place]
            came.append(UpCard(hole[place, seat].copy(), seat) if card is None else UpCard(np.array([card], np.uint8)))
            now = now | pools.bits(came[-1].cards)
        return UpArrays(now), came


def _standing(found: Effects, most: int | None, *, keep_void: bool) -> Array | None:
    """The deals to go on with, unless that is all of them."""
    if (not keep_void and found.void.any()) or (most and most < len(found.void)):
        return np.flatnonzero(~found.void | keep_void)[:most]
    return None


@lru_cache(maxsize=256)
def _alike(rules: Rules, face_down: tuple[Position, ...], ordered: bool) -> list[list[Position]]:
    """The face-down positions, in groups within which it doesn't matter which card lies where."""
    steps = list(enumerate(rules.steps))
    sets = [*rules.lines, *(trigger.positions for trigger in rules.triggers)]
    sets += [turned_before(rules, i) for i, step in steps if ordered and cards_gained(step)]
    dying = any(trigger.effect is Effect.DEAD_RANK for trigger in rules.triggers)
    if any(t.on_wild for t in rules.triggers) and (dying or not all(isinstance(r, WildRanks) for r in rules.wilds)):
        sets += [step.positions for _, step in steps if isinstance(step, Turn)]  # wild when turned, and not later
    alone = {each.position for each in rules.wilds if isinstance(each, WildTableCard)}
    if any(isinstance(rule, LowestOnTable) and rule.only_one for rule in rules.wilds):
        alone.update(range(rules.table))
    groups: dict[Hashable, list[Position]] = {}
    for position in face_down:
        role = position if position in alone else tuple(position in each for each in sets)
        groups.setdefault(role, []).append(position)
    return list(groups.values())
