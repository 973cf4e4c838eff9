"""The undealt cards of many deals at once."""

from functools import cached_property

import numpy as np

from game.cards.batch.pools import NO_CARD, Array


def blanked(cards: Array, where: Array) -> Array:
    return np.asarray(cards | -where.view(np.uint8))  # -1 is `NO_CARD`


class Stub:
    """Cards as (place, deal). It is a ring: if it may run `short`, cards given up go under it for later seats."""

    def __init__(self, cards: Array, *, short: bool) -> None:
        self._cards, self._short = cards.copy() if short else np.ascontiguousarray(cards), short
        self._top: Array = np.zeros(1, np.int16)  # one for all deals, until they differ
        self._end: Array = np.full(1, len(cards), np.int16)

    @property
    def left(self) -> Array:
        return np.asarray(self._end - self._top)

    def peek(self, place: int) -> Array:
        if not len(self._cards):
            return np.full(self._cards.shape[1], NO_CARD, np.uint8)
        if len(self._top) == 1:
            return np.asarray(self._cards[(int(self._top[0]) + place) % len(self._cards)])
        return np.asarray(self._cards.take(self._cells(self._top + place), mode="wrap"))

    def skip(self, count: Array) -> None:
        self._top = self._top + count

    def take(self, wanted: Array) -> Array:
        """The top card in the deals that want one and have one, and elsewhere `NO_CARD`."""
        taking = wanted & (self._top < self._end)
        cards = blanked(self.peek(0), ~taking)
        self.skip(taking)
        return cards

    def swap(self, hole: Array, leaving: Array) -> Array:
        """Replaces cards of one seat's hole, never with its own, while the stub lasts. Flags those replaced."""
        if not self._short:
            return self._swap_freely(hole, leaving)
        end = self._end
        for cards, leave in zip(hole, leaving, strict=True):
            leave &= self._top < end
            if leave.any():
                change = (self.peek(0) - cards) * leave
                self._cards.put(self._cells(self._end)[leave], cards[leave], mode="wrap")
                self._end = self._end + leave
                cards += change
                self.skip(leave)
        return leaving

    def _swap_freely(self, hole: Array, leaving: Array) -> Array:
        turns, taken = np.empty(hole.shape, np.uint8), np.zeros(hole.shape[1], np.uint8)
        for turn, leave in zip(turns, leaving.view(np.uint8), strict=True):
            taken += leave
            turn[:] = taken * leave
        hole *= (~leaving).view(np.uint8)
        for place in range(taken.max(initial=0)):
            hole[place:] += (turns[place:] == place + 1).view(np.uint8) * self.peek(place)
        self.skip(taken[:1] if (taken == taken[:1]).all() else taken)
        return leaving

    @cached_property
    def _deals(self) -> Array:
        return np.arange(self._cards.shape[1], dtype=np.int32)

    def _cells(self, places: Array) -> Array:
        return np.asarray(places * np.int32(len(self._deals)) + self._deals)
