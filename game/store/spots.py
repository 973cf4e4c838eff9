"""The spots that the person has got wrong, and when each is to be asked again."""

import sqlite3
from typing import Any, NamedTuple

import msgspec

from game.hand.setup import Setup
from game.rules.format import loader
from game.rules.model import Rules
from game.store import prices, seal
from game.store.database import Database

_MINUTE, _DAY = 60, 86_400
# Seconds until a spot comes back, by how many times running it has been played right. After the last it is done with.
WAITS = (2 * _MINUTE, 0.8 * _DAY, 3.8 * _DAY)


class _Kept(msgspec.Struct, frozen=True):
    """Stored, so a field may be added, with a default, but never changed."""

    game: str
    source: str
    setup: Setup
    actions: tuple[str, ...]


class Missed(NamedTuple):
    key: str
    kind: str
    streak: int  # right answers since the last wrong one
    rules: Rules
    setup: Setup
    actions: tuple[str, ...]  # up to the decision


def schedule(database: Database, missed: Missed, now: float) -> None:
    """One that is done with keeps only its key, so that a mistake from the history is not taken up again."""
    rules, done = missed.rules, missed.streak >= len(WAITS)
    kept = "" if done else seal.encode(_Kept(rules.id, rules.source, missed.setup, missed.actions)).decode()
    row = missed.key, loader.lasting_id(rules), missed.kind, missed.streak, now + (0 if done else WAITS[missed.streak])
    database.write(lambda connection: connection.execute("REPLACE INTO spots VALUES (?, ?, ?, ?, ?, ?)", [*row, kept]))


def _rows(database: Database, query: str, *values: object) -> list[Any]:
    def rows(connection: sqlite3.Connection) -> list[Any]:
        return connection.execute(query, values).fetchall()

    return prices.read(database, rows, [])


def keys(database: Database, game: str) -> set[str]:
    """Of every spot of a game, due or not. `game` is as `loader.lasting_id` gives it."""
    return {key for (key,) in _rows(database, "SELECT key FROM spots WHERE game = ?", game)}


def due(database: Database, game: str, now: float) -> dict[str, str]:
    """The kind of each by its key, the longest due first."""
    query = "SELECT key, kind FROM spots WHERE game = ? AND streak < ? AND due <= ? ORDER BY due"
    return dict(_rows(database, query, game, len(WAITS), now))


def load(database: Database, key: str) -> Missed | None:
    """None if it is damaged."""
    try:
        [(kind, streak, text)] = _rows(database, "SELECT kind, streak, spot FROM spots WHERE key = ?", key)
        kept = seal.decode(text, _Kept)
        return Missed(key, kind, max(int(streak), 0), loader.restore(kept.game, kept.source), kept.setup, kept.actions)
    except (ValueError, TypeError):
        return None
