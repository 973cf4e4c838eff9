"""Where the person finished in each freeze-out."""

import time
from collections.abc import Sequence

from msgspec import Struct

from game.evening.state import EveningState
from game.store import results
from game.store.database import Database, Write
from game.text.figures import ordinal, tallied

_KIND = "placing"


class Placing(Struct, frozen=True):
    """Stored under its table's token, so a new field needs a default."""

    place: int
    players: int
    hands: int
    ended: int  # Unix time


def recording(token: str, state: EveningState) -> Write:
    """Someone who gives up is placed behind all who are still in."""
    place = state.players[0].place or sum(not player.place for player in state.players)
    return results.Put(_KIND, token, Placing(place, len(state.players), state.hands, int(time.time())))


def every(database: Database) -> list[Placing]:
    """The earliest first."""
    return sorted(results.of_kind(database, _KIND, Placing).values(), key=lambda each: each.ended)


def record(placings: Sequence[Placing]) -> str:
    if not placings:
        return ""
    won = sum(each.place == 1 for each in placings)
    latest = ", ".join(f"{ordinal(each.place)} of {each.players}" for each in placings[:-4:-1])
    return f"{tallied(len(placings), 'freeze-out', 'freeze-outs')}, {won or 'none'} won. Latest: {latest}"
