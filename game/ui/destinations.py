"""Where a scene can ask to go, with `App.go`. No scene imports another: `navigation` opens each."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct

from game.ai.mind import Mind
from game.evening.saving import SavedTable
from game.learn.leaks.kinds import LeakKind
from game.rules.model import Rules
from game.store.record import Record

NEIGHBOURS = ("‹ Hand", "Hand ›")  # the buttons that turn to the hand before, and to the next


class StoredHands(NamedTuple):
    """Hands in order, each fetched only when it is opened. `fetch` may raise WidowError."""

    size: int
    fetch: Callable[[int], Record]
    buttons: tuple[str, str] = NEIGHBOURS


class ToTable(Struct, frozen=True):
    table: SavedTable


class ToSummary(Struct, frozen=True):
    table: SavedTable  # closed, and with a hand that the person has finished


class ToRules(Struct, frozen=True):
    rules: Rules
    step: int | None = None  # the one in play, over a hand


class ToLesson(Struct, frozen=True):
    rules: Rules | None  # None for poker itself


class ToDrills(Struct, frozen=True):
    rules: Rules


class ToStrategy(Struct, frozen=True):
    rules: Rules
    leak: LeakKind | None = None  # drills this alone, the person's own mistakes first
    round: int | None = None  # the leak's betting round, from 1


class ToShowdownTool(Struct, frozen=True):
    rules: Rules


class ToReview(Struct, frozen=True):
    record: Record
    mind: Mind | None = None  # what the coach knew of the opponents during the hand
    turn: int | None = None  # opens at this decision, by its place among the actions


class ToLeaks(Struct, frozen=True):
    game: str | None = None  # as `loader.lasting_id` gives it; None is every game


class ToReplay(Struct, frozen=True):
    hands: StoredHands
    first: int
    turn: int | None = None  # each hand opens paused, just before this action


class ToNightResult(Struct, frozen=True):
    table: SavedTable  # at which the night has ended


class ToDayResult(Struct, frozen=True):
    token: str  # of the table at which the deal was played


class ToWorkshop(Struct, frozen=True):
    game: Rules | Path | None = None  # of a built-in game it makes a version; None is a new game
    saved: Callable[[str], object] | None = None  # is told the id of each game that is saved


Page = Literal["lobby", "history", "settings", "circuit", "daily", "trophies"]
Destination = (
    Page
    | ToTable
    | ToSummary
    | ToRules
    | ToLesson
    | ToDrills
    | ToStrategy
    | ToShowdownTool
    | ToReview
    | ToLeaks
    | ToReplay
    | ToNightResult
    | ToDayResult
    | ToWorkshop
)
