"""Carrying a game's history and lessons from its former id over to its present one."""

import sqlite3

from game.rules.format.ids import former
from game.rules.format.loader import Catalog
from game.store import prices
from game.store.database import Database

_SUMS = ("hands", "net", "showdowns", "showdowns_won", "luck", "luck_expected", "luck_variance")
_ADD_TOTALS = f"""
INSERT INTO totals SELECT :present, outcome, name, {", ".join(_SUMS)} FROM totals WHERE game = :old
ON CONFLICT (game, outcome) DO UPDATE SET {", ".join(f"{each} = {each} + excluded.{each}" for each in _SUMS)}
"""
_ADD_APART = """
INSERT INTO apart SELECT :present, occasion, hands, net FROM apart WHERE game = :old
ON CONFLICT (game, occasion) DO UPDATE SET hands = hands + excluded.hands, net = net + excluded.net
"""
# A hand's own result is the step that it made in its game's running result.
_RENUMBERED = """
SELECT row_number() OVER (ORDER BY id), sum(net) OVER (ORDER BY id), id FROM (
    SELECT id, game_net - lag(game_net, 1, 0) OVER (PARTITION BY game ORDER BY id) AS net
    FROM hands WHERE game IN (:old, :present)
)
"""


def rename(database: Database, catalog: Catalog) -> None:
    """A table saved under a former id goes on storing hands under it, so both ids may have some."""

    def write(connection: sqlite3.Connection) -> None:
        for old, first in catalog.renamed.items():
            # Of several games with one former id, it is the one whose name the hands were played under.
            names = {name for (name,) in connection.execute("SELECT name FROM totals WHERE game = ?", [old])}
            present = next(
                (rules.id for rules in catalog.own if former(rules.id) == old and rules.name in names), first
            )
            ids = {"old": old, "present": present}
            for table in ("lessons", "drills", "runs", "spots"):
                connection.execute(f"UPDATE OR IGNORE {table} SET game = :present WHERE game = :old", ids)
            if names:
                _join_hands(connection, ids)

    if catalog.renamed:
        database.write(write)


def _join_hands(connection: sqlite3.Connection, ids: dict[str, str]) -> None:
    rows = [(ids["present"], *row) for row in connection.execute(_RENUMBERED, ids)]
    connection.executemany("UPDATE hands SET game = ?, nth = ?, game_net = ? WHERE id = ?", rows)
    connection.execute(_ADD_TOTALS, ids)
    connection.execute(_ADD_APART, ids)
    for table in ("totals", "apart"):
        connection.execute(f"DELETE FROM {table} WHERE game = :old", ids)
    prices.join(connection, ids["old"], ids["present"])
