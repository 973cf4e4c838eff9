"""Large caches that are of use for one hand or one game, and that a table empties when it moves on."""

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
