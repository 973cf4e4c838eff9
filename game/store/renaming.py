"""Carrying a game's history and lessons from its former id over to its present one."""

import sqlite3
from collections.abc import Mapping

from game.store.database import Database


def rename(database: Database, ids: Mapping[str, str]) -> None:
    """Hands stay where they are if the present id has some already, since each holds its game's running result."""

    def write(connection: sqlite3.Connection) -> None:
        for former, present in ids.items():
            played = connection.execute("SELECT 1 FROM totals WHERE game = ?", [present]).fetchone()
            for table in ("lessons", "drills", "runs", *(() if played else ("hands", "totals"))):
                connection.execute(f"UPDATE OR IGNORE {table} SET game = ? WHERE game = ?", [present, former])

    if ids:
        database.write(write)
