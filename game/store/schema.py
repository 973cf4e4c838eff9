"""The database's tables. A released step is never changed: a new version adds one."""

import sqlite3

APPLICATION_ID = 0x57646F77  # "Wdow"

_FIRST = """
CREATE TABLE lessons (game TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE drills (
    game TEXT, kind TEXT, answered INTEGER NOT NULL, correct INTEGER NOT NULL, PRIMARY KEY (game, kind)
) WITHOUT ROWID;
CREATE TABLE runs (game TEXT PRIMARY KEY, run INTEGER NOT NULL, best INTEGER NOT NULL) WITHOUT ROWID;

CREATE TABLE tables (token TEXT PRIMARY KEY, saved REAL NOT NULL, state BLOB NOT NULL);
CREATE TABLE damaged_tables (token TEXT NOT NULL, saved REAL NOT NULL, state BLOB NOT NULL);

CREATE TABLE rules (id INTEGER PRIMARY KEY, game TEXT NOT NULL, source TEXT NOT NULL, UNIQUE (game, source));
CREATE TABLE hands (
    id INTEGER PRIMARY KEY,
    token TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL,
    outcome TEXT NOT NULL,
    nth INTEGER NOT NULL,       -- among the hands of this game
    game_net INTEGER NOT NULL,  -- this game's result so far
    all_net INTEGER NOT NULL,   -- the lifetime result so far
    rules INTEGER NOT NULL REFERENCES rules,
    brief TEXT NOT NULL,
    setup TEXT NOT NULL,
    actions TEXT NOT NULL
);
CREATE INDEX hands_by_game ON hands (game);
CREATE INDEX hands_by_outcome ON hands (outcome);
CREATE INDEX hands_by_both ON hands (game, outcome);
CREATE INDEX hands_by_nth ON hands (game, nth);

CREATE TABLE counts (what TEXT PRIMARY KEY, count INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE totals (
    game TEXT,
    outcome TEXT,
    name TEXT NOT NULL,
    hands INTEGER NOT NULL,
    net INTEGER NOT NULL,
    showdowns INTEGER NOT NULL,
    showdowns_won INTEGER NOT NULL,
    luck REAL NOT NULL,
    luck_expected REAL NOT NULL,
    luck_variance REAL NOT NULL,
    PRIMARY KEY (game, outcome)
) WITHOUT ROWID
"""

# Step n brings a database from version n to n + 1.
# Version 2 has the same tables. Its briefs and saved tables hold data where version 1 needs sentences.
STEPS = (_FIRST, "")
VERSION = len(STEPS)
READABLE = 1  # from this version on a database is read as it is, and brought up to date only by a write
TABLES = frozenset({"lessons", "drills", "runs", "tables", "damaged_tables", "rules", "hands", "counts", "totals"})

# One more hand. It takes every column but `hands`.
ADD_TO_TOTALS = """
INSERT INTO totals VALUES (?, ?, ?, 1, ?, ?, ?, ?, ?, ?) ON CONFLICT (game, outcome) DO UPDATE SET
    name = excluded.name, hands = hands + 1, net = net + excluded.net, showdowns = showdowns + excluded.showdowns,
    showdowns_won = showdowns_won + excluded.showdowns_won, luck = luck + excluded.luck,
    luck_expected = luck_expected + excluded.luck_expected, luck_variance = luck_variance + excluded.luck_variance
"""


def migrate(connection: sqlite3.Connection, version: int) -> None:
    """Brings a database of this version up to date, inside the caller's transaction."""
    for step in STEPS[version:]:
        for statement in step.split(";"):
            connection.execute(statement)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {VERSION}")
