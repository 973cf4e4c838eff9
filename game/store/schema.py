"""The database's tables. A released step is never changed: a new version adds one."""

import re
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

_PRICES = """
CREATE TABLE unpriced (
    hand INTEGER PRIMARY KEY,
    recent INTEGER NOT NULL  -- it is priced without being asked for
) WITHOUT ROWID;
CREATE INDEX unpriced_by_recency ON unpriced (recent, hand);
INSERT INTO unpriced SELECT id, 0 FROM hands;

CREATE TABLE priced (
    hand INTEGER PRIMARY KEY, net REAL NOT NULL, luck REAL NOT NULL, luck_variance REAL NOT NULL
) WITHOUT ROWID;
CREATE TABLE decisions (
    hand INTEGER,
    turn INTEGER,
    asked TEXT NOT NULL,
    round INTEGER NOT NULL,
    last INTEGER NOT NULL,
    leak TEXT NOT NULL,  -- empty if it cost nothing
    cost REAL NOT NULL,
    played TEXT NOT NULL,
    advised TEXT NOT NULL,
    rules INTEGER NOT NULL,
    PRIMARY KEY (hand, turn)
) WITHOUT ROWID;
CREATE INDEX decisions_by_cost ON decisions (rules, round, leak, cost) WHERE leak != '';

CREATE TABLE leaks (
    game TEXT, rules INTEGER, round INTEGER, last INTEGER, asked TEXT, leak TEXT,
    count INTEGER NOT NULL, cost REAL NOT NULL,
    PRIMARY KEY (game, rules, round, last, asked, leak)
) WITHOUT ROWID;
CREATE TABLE periods (
    game TEXT,  -- empty for every game together
    span INTEGER, period INTEGER,
    hands INTEGER NOT NULL, decisions INTEGER NOT NULL, cost REAL NOT NULL, cost_squares REAL NOT NULL,
    net REAL NOT NULL, luck REAL NOT NULL, luck_variance REAL NOT NULL,
    PRIMARY KEY (game, span, period)
) WITHOUT ROWID;
CREATE TABLE pricing (
    game TEXT PRIMARY KEY, priced INTEGER NOT NULL, unreadable INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE spots (
    key TEXT PRIMARY KEY, game TEXT NOT NULL, kind TEXT NOT NULL, streak INTEGER NOT NULL, due REAL NOT NULL,
    spot TEXT NOT NULL
)
"""

_RESULTS = """
CREATE TABLE results (kind TEXT NOT NULL, key TEXT NOT NULL, result TEXT NOT NULL, UNIQUE (kind, key));
CREATE TABLE apart (
    game TEXT, occasion TEXT, hands INTEGER NOT NULL, net INTEGER NOT NULL, PRIMARY KEY (game, occasion)
) WITHOUT ROWID
"""

# Step n brings a database from version n to n + 1.
# Version 2 has the same tables. Its briefs and saved tables hold data where version 1 needs sentences.
# Version 3 adds the prices of decisions, in big bets, and the spots that are drilled.
# Version 4 adds the results that are kept apart from open-ended play.
# Version 5 has the same tables. What it stores as JSON has a checksum.
STEPS = (_FIRST, "", _PRICES, _RESULTS, "")
VERSION = len(STEPS)
PRICED = 3  # the first version with prices
RESULTS = 4  # the first with results apart
READABLE = 1  # from this version on a database is read as it is, and brought up to date only by a write
TABLES = frozenset({"lessons", "drills", "runs", "tables", "damaged_tables", "rules", "hands", "counts", "totals"})
# What a column may give, by its name, which means text in every table or a number in every table.
COLUMN_TYPES = {
    name: (str, type(None)) if declared == "TEXT" else (int, float, type(None))
    for name, declared in re.findall(r"(\w+) (TEXT|INTEGER|REAL)\b", "".join(STEPS))
}

# One more hand. It takes every column but `hands`.
ADD_TO_TOTALS = """
INSERT INTO totals VALUES (?, ?, ?, 1, ?, ?, ?, ?, ?, ?) ON CONFLICT (game, outcome) DO UPDATE SET
    name = excluded.name, hands = hands + 1, net = net + excluded.net, showdowns = showdowns + excluded.showdowns,
    showdowns_won = showdowns_won + excluded.showdowns_won, luck = luck + excluded.luck,
    luck_expected = luck_expected + excluded.luck_expected, luck_variance = luck_variance + excluded.luck_variance
"""
ADD_APART = """
INSERT INTO apart SELECT :game, :occasion, 1, :net WHERE :occasion != 'open'
ON CONFLICT (game, occasion) DO UPDATE SET hands = hands + 1, net = net + excluded.net
"""


def reached(connection: sqlite3.Connection, version: int) -> bool:
    """An older database is read as it is, so it may lack a later version's tables."""
    return bool(connection.execute("PRAGMA user_version").fetchone()[0] >= version)


def migrate(connection: sqlite3.Connection, version: int) -> None:
    """Brings a database of this version up to date, inside the caller's transaction."""
    for step in STEPS[version:]:
        for statement in step.split(";"):
            connection.execute(statement)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {VERSION}")
