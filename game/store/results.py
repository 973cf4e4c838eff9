"""Results kept apart from the hands, such as a night of the circuit. Each is a struct under a kind and a key."""

import sqlite3
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

from game.store import schema, seal
from game.store.database import Database

_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class Put:
    """A write that adds or replaces a result. It takes the place of any waiting one with that kind and key."""

    kind: str
    key: str
    result: object = field(compare=False)

    @property
    def text(self) -> str:
        return seal.encode(self.result).decode()

    def __call__(self, connection: sqlite3.Connection) -> None:
        connection.execute("INSERT OR REPLACE INTO results VALUES (?, ?, ?)", [self.kind, self.key, self.text])


def of_kind(database: Database, kind: str, shape: type[_T]) -> dict[str, _T]:
    """By key, counting what is still waiting for the disk. A damaged one is passed over."""
    return _found(database, kind, None, shape)


def one(database: Database, kind: str, key: str, shape: type[_T]) -> _T | None:
    return _found(database, kind, key, shape).get(key)


def within(connection: sqlite3.Connection, kind: str, key: str, shape: type[_T]) -> _T | None:
    """As `one`, for a write that builds on what is stored."""
    for [text] in connection.execute("SELECT result FROM results WHERE kind = ? AND key = ?", [kind, key]):
        with suppress(ValueError):
            return seal.decode(text, shape)
    return None


def _found(database: Database, kind: str, key: str | None, shape: type[_T]) -> dict[str, _T]:
    query = f"SELECT key, result FROM results WHERE kind = :kind{'' if key is None else ' AND key = :key'}"

    def read(connection: sqlite3.Connection) -> list[Any]:
        there = schema.reached(connection, schema.RESULTS)
        return connection.execute(query, {"kind": kind, "key": key}).fetchall() if there else []

    waiting = [(put.key, put.text) for put in database.waiting() if isinstance(put, Put) and put.kind == kind]
    found = {}
    for name, text in [*database.read(read, []), *waiting]:
        with suppress(ValueError):
            found[name] = seal.decode(text, shape)
    return found
