"""Tables left open, each kept as one encoded state. A window holds a table's lock for as long as it plays there."""

import re
import secrets
import sqlite3
import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from game.store import disk
from game.store.database import Database


@dataclass(frozen=True, slots=True)
class Put:
    """A write that saves a table, or with no state removes it. It takes the place of any waiting one for that table."""

    token: str
    state: bytes | None = field(compare=False)
    saved: float = field(compare=False, default_factory=time.time)

    def __call__(self, connection: sqlite3.Connection) -> None:
        if self.state is None:
            connection.execute("DELETE FROM tables WHERE token = ?", [self.token])
            return
        connection.execute(
            """INSERT INTO tables VALUES (:token, :saved, :state)
            ON CONFLICT (token) DO UPDATE SET saved = :saved, state = :state""",
            {"token": self.token, "saved": self.saved, "state": self.state},
        )


def new_token() -> str:
    return secrets.token_hex(8)


def saved(database: Database) -> dict[str, float]:
    """When each table was saved, by its token, the latest first. It counts what is still waiting for the disk."""
    query = "SELECT CAST(token AS TEXT), CAST(saved AS REAL) FROM tables ORDER BY saved"
    rows: list[Any] = database.read(lambda connection: connection.execute(query).fetchall(), [])
    times: dict[str, float] = dict(rows)
    for token, put in _waiting(database).items():
        times.pop(token, None)
        if put.state is not None:
            times[token] = put.saved
    return dict(reversed(times.items()))


def state(database: Database, token: str) -> bytes | None:
    if put := _waiting(database).get(token):
        return put.state
    query = "SELECT CAST(state AS BLOB) FROM tables WHERE token = ?"
    row = database.read(lambda connection: connection.execute(query, [token]).fetchone(), None)
    return row[0] if row else None


def _waiting(database: Database) -> dict[str, Put]:
    return {write.token: write for write in database.waiting() if isinstance(write, Put)}


def set_aside(database: Database, token: str) -> None:
    copy = "INSERT INTO damaged_tables SELECT * FROM tables WHERE token = ?"
    database.write(lambda connection: connection.execute(copy, [token]), Put(token, None))
    database.notify(f"A saved table in {database.path} is damaged, and can't be continued. It is set aside there.")


def lock(database: Database, token: str) -> disk.Lock:
    return disk.Lock(database.path.with_name("locks") / re.sub(r"\W", "_", f"table_{token}"))


def discard(held: disk.Lock) -> None:
    """Frees the lock of a table that is gone."""
    held.release()
    with suppress(OSError):
        held.path.unlink()
