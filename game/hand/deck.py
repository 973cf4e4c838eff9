"""The undealt cards and the muck."""

from collections.abc import Iterable

from game.cards.card import Card
from game.hand.setup import shuffled


class Deck:
    def __init__(self, order: Iterable[Card], key: str, told: tuple[Card, ...] = ()) -> None:
        """While `told` lasts, its cards are dealt in place of those on top."""
        self.stub = list(order)
        self.muck: list[Card] = []
        self._key, self._told = key, told
        self._shuffles = 0

    def __len__(self) -> int:
        """How many cards can still be dealt, counting the muck."""
        return len(self.stub) + len(self.muck)

    def take(self, count: int) -> tuple[Card, ...]:
        cards, self.stub = self.stub[:count], self.stub[count:]
        told, self._told = self._told[:count], self._told[count:]
        return (*told, *cards[len(told) :])

    def refill(self, needed: int) -> bool:
        """Puts the muck, shuffled, under a stub that is too short. Says whether it did."""
        if len(self.stub) >= needed or not self.muck:
            return False
        self.stub += self._shuffled(self.muck)
        self.muck = []
        return True

    def renew(self, cards: Iterable[Card], order: Iterable[Card] = ()) -> None:
        """A whole deck again: in the `order` given, or else shuffled."""
        self.stub, self.muck = list(order) or self._shuffled(cards), []

    def _shuffled(self, cards: Iterable[Card]) -> list[Card]:
        self._shuffles += 1
        return shuffled(cards, f"{self._key} shuffle {self._shuffles}")
