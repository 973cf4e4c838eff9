"""What Widow wrote for itself is changed at random, as a failing disk might, and then opened."""

import random
import shutil
import sqlite3
import traceback
from contextlib import closing

import numpy as np
import pytest

from game.ai.solver import cache
from game.evening import tries
from game.evening.saving import SavedTable
from game.store import export, history, leaks, schema, spots
from game.store.database import Database
from game.ui.destinations import ToDayResult, ToTable
from tests.samples.make import HERE
from tests.support.dealing import played
from tests.support.driver import Driver
from tests.support.fuzz import LENGTH

SAMPLE = HERE / f"widow-{schema.VERSION}.db"
NUMBERS = [0, -1, 7, 10**6, 2**62, -(2**62), 0.5, 1e308, float("inf"), "", "x", b"\xff"]
# The keys that lead from the lobby through the screens that read each table.
SCREENS = {
    ("y", "return", "escape", "left", "down", "s"): ("hands", "rules", "totals", "apart", "counts", "results"),
    ("k", "right", "right", "return"): ("decisions", "leaks", "periods", "pricing", "priced", "rules", "totals"),
    ("n", "t", "escape", "escape", "a"): ("results", "counts"),
}


def with_a_changed_byte(data, rng):
    """A digit mostly stays a digit, so that the whole may still be read."""
    at = rng.choice([i for i, byte in enumerate(data) if byte] or [0])
    new = rng.choice(b"0123456789") if data[at : at + 1].isdigit() and rng.random() < 0.8 else rng.randrange(256)
    return data[:at] + bytes([new]) + data[at + 1 :]


def damage_a_cell(path, rng):
    """Gives the table, and what was done."""
    with closing(sqlite3.connect(path)) as sql, sql:
        names = [name for (name,) in sql.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        table = rng.choice([name for name in names if sql.execute(f"SELECT 1 FROM {name}").fetchone()])
        rows = sql.execute(f"SELECT * FROM {table}")
        row = dict(zip([each[0] for each in rows.description], rng.choice(rows.fetchall()), strict=True))
        old = row[column := rng.choice(list(row))]
        new, text = rng.choice(NUMBERS), False
        if isinstance(old, str | bytes) and rng.random() < 0.8:
            new = with_a_changed_byte(old.encode() if (text := isinstance(old, str)) else old, rng)
        same = " AND ".join(f"{name} IS ?" for name in row)
        update = f"UPDATE OR IGNORE {table} SET {column} = {'CAST(? AS TEXT)' if text else '?'} WHERE {same}"
        if column not in ("id", "hand") or isinstance(new, int):
            sql.execute(update, [new, *row.values()])
    return table, f"{table}.{column} = {new!r:.200}"


def look_at_everything(window, table):
    app = window.app
    for keys in (keys for keys, tables in SCREENS.items() if table in (*tables, None)):
        window.press(*keys)
        while app.scenes[1:]:
            app.pop()
    for summary in SavedTable.summaries(app.database) if table in ("tables", None) else ():
        app.go(ToTable(SavedTable.resume(app.database, summary.token)))
        app.draw()
        app.pop()
    for token in tries.of_occasion(app.database, "daily") if table in ("results", None) else ():
        app.go(ToDayResult(token))
        app.draw()
    for key in spots.due(app.database, "texas-holdem", 1e12):
        spots.load(app.database, key)
    for stored, dealer in history.replayed(app.database) if table in ("hands", "rules", None) else ():
        assert export.as_json(stored) and export.as_text(stored, dealer)
    assert app.database.write(history.recording("new", played("omaha", 1), 0, 0))


def test_the_window_opens_whatever_has_changed_in_the_database(tmp_path, monkeypatch):
    faults = []
    for seed in range(15 * LENGTH):
        rng = random.Random(seed)
        (home := tmp_path / str(seed)).mkdir()
        monkeypatch.setenv("WIDOW_HOME", str(home))
        path = shutil.copy(SAMPLE, home / "widow.db")
        if seed % 5:
            table, what = damage_a_cell(path, rng)
        else:
            table, what = None, "a byte of the file"
            path.write_bytes(with_a_changed_byte(path.read_bytes(), rng))
        try:
            with Driver() as window:
                look_at_everything(window, table)
        except Exception as error:
            faults.append(f"seed {seed}, {what}: {error!r} at {traceback.extract_tb(error.__traceback__)[-1]}")
        shutil.rmtree(home, ignore_errors=True)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("column", ["tables.state", "results.result", "hands.brief", "hands.setup", "spots.spot"])
def test_a_changed_digit_is_never_taken_for_the_truth(column, tmp_path):
    table, column = column.split(".")

    def readable(path):
        with closing(Database(path)) as database:
            found = [*SavedTable.summaries(database), *history.every(database), spots.load(database, "a")]
            return len([*filter(None, found), *tries.of_occasion(database, "daily")])

    whole = readable(path := shutil.copy(SAMPLE, tmp_path / "widow.db"))
    with closing(sqlite3.connect(path)) as sql, sql:
        sql.execute(f"UPDATE {table} SET {column} = replace({column}, '10', '12')")
    assert readable(path) < whole


def test_a_cell_of_the_wrong_type_is_repaired_like_any_damage(tmp_path):
    hands = history.count(Database(shutil.copy(SAMPLE, tmp_path / "sound.db")))
    with closing(sqlite3.connect(path := shutil.copy(SAMPLE, tmp_path / "widow.db"))) as sql, sql:
        sql.execute("UPDATE leaks SET round = 'x' WHERE round = 1")
    assert not leaks.report(database := Database(path)).leaks  # they are priced again
    assert history.count(database) == hands and "No hand, table or lesson was lost" in database.notices[0]


def test_a_damaged_solution_is_solved_again(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "folder", lambda: tmp_path)
    rng, arrays = random.Random(0), [np.arange(60, dtype=np.float16).reshape(3, 20), np.ones(3_000), np.array([7])]
    cache.found_or_made("game", lambda: arrays)
    [path] = tmp_path.glob("*.npz")
    sound = path.read_bytes()
    for _ in range(200 * LENGTH):
        at = rng.randrange(len(sound))
        path.write_bytes(sound[:at] + rng.choice([b"", bytes([rng.randrange(256)]) + sound[at + 1 :]]))
        found = cache.found_or_made("game", lambda: arrays)
        assert len(found) == len(arrays) and all(map(np.array_equal, found, arrays)), at
