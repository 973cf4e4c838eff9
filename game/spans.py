"""Large caches that are of use for one hand or one game, and are emptied when a table or the pricer moves on."""

from collections.abc import Callable
from typing import Protocol, TypeVar


class _Cached(Protocol):
    def cache_clear(self) -> None: ...


_C = TypeVar("_C", bound=_Cached)


class Span:
    def __init__(self) -> None:
        self.clearings: list[Callable[[], None]] = []

    def __call__(self, cached: _C) -> _C:
        """Decorates a cached function."""
        self.clearings.append(cached.cache_clear)
        return cached

    def end(self) -> None:
        for clear in self.clearings:
            clear()


for_a_hand, for_a_game = Span(), Span()


def move_on(*, new_game: bool) -> None:
    for_a_hand.end()
    if new_game:
        for_a_game.end()
