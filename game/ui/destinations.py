"""Where a scene can ask to go, with `App.go`. No scene imports another: `navigation` opens each."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.ai.mind import Mind
from game.evening.saving import SavedTable
from game.rules.model import Rules
from game.store.record import Record


class StoredHands(NamedTuple):
    """Hands in order, each fetched only when it is opened. `fetch` may raise WidowError."""

    size: int
    fetch: Callable[[int], Record]


@dataclass(frozen=True)
class ToTable:
    table: SavedTable


@dataclass(frozen=True)
class ToRules:
    rules: Rules
    step: int | None = None  # the one in play, over a hand


@dataclass(frozen=True)
class ToLesson:
    rules: Rules | None  # None for poker itself


@dataclass(frozen=True)
class ToDrills:
    rules: Rules


@dataclass(frozen=True)
class ToShowdownTool:
    rules: Rules


@dataclass(frozen=True)
class ToReview:
    record: Record
    mind: Mind | None = None  # what the coach knew of the opponents during the hand


@dataclass(frozen=True)
class ToReplay:
    hands: StoredHands
    first: int


Page = Literal["lobby", "history", "settings"]
Destination = Page | ToTable | ToRules | ToLesson | ToDrills | ToShowdownTool | ToReview | ToReplay
