import sqlite3
import threading
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from game.store import database as module
from game.store import history, learning, schema, stats
from game.store.database import Database
from tests.support.dealing import keep, played


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "widow.db"


def filled(hands=1):
    with closing(Database()) as database:
        for seed in range(hands):
            keep(database, played("texas-holdem", seed))


def outside(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def pragma(database, text):
    database.read(lambda connection: connection.execute(f"PRAGMA {text}").fetchall(), None)


def test_looking_creates_nothing(home):
    database = Database()
    assert (stats.lifetime(database).hands, database.saving, database.notices, home.exists()) == (0, True, [], False)


@pytest.mark.parametrize("damage", ["garbage", "cut short", "table dropped", "another program's"])
def test_a_damaged_database_is_set_aside_and_named(path, damage):
    filled(3)
    if damage == "garbage":
        path.write_bytes(b"not a database" * 100)
    elif damage == "cut short":
        path.write_bytes(path.read_bytes()[:5000])
    elif damage == "table dropped":
        outside(path, "DROP TABLE hands")
    else:
        path.unlink()
        outside(path, "CREATE TABLE recipes (name)")
    before, earlier = path.read_bytes(), path.with_name("widow-damaged-1.db")
    earlier.write_text("from last time")
    database = Database()
    kept = path.with_name("widow-damaged-2.db")
    assert database.notices[0].startswith(f"The database was damaged, and is kept as {kept}. A new one is begun with")
    saved = history.count(database)
    assert keep(database, played("omaha", 1)) and history.count(database) == saved + 1
    assert (kept.read_bytes(), earlier.read_text()) == (before, "from last time")


def test_damage_found_in_mid_evening_loses_no_later_hand_in_either_window(path):
    filled(3)
    with closing(sqlite3.connect(path)) as connection:
        [(page,)] = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'hands'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    first, second = Database(), Database()
    assert not first.notices
    assert keep(first, played("omaha", 1)) and keep(second, played("omaha", 2))
    first.close()
    second.close()
    assert "widow-damaged-1.db" in first.notices[0]
    assert history.count(Database()) == 2


def test_a_newer_database_is_left_alone(path):
    filled()
    outside(path, f"PRAGMA user_version = {schema.VERSION + 1}")
    before = path.read_bytes()
    with closing(Database()) as database:
        assert not database.saving and not keep(database, played("omaha", 1))
        assert database.notices == [f"Widow is not saving: {path} comes from a newer version, and is left as it is."]
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_an_open_window_stops_saving_when_a_newer_version_takes_the_database_over(path):
    filled()
    database = Database()
    outside(path, f"PRAGMA user_version = {schema.VERSION + 1}")
    assert not keep(database, played("omaha", 1))
    assert "newer version" in database.notices[0]


def test_an_older_database_is_brought_up_to_date(monkeypatch):
    filled(2)
    monkeypatch.setattr(schema, "STEPS", (*schema.STEPS, "CREATE TABLE later (what)"))
    monkeypatch.setattr(schema, "VERSION", schema.VERSION + 1)
    database = Database()
    assert database.write(lambda connection: connection.execute("INSERT INTO later VALUES (1)"))
    assert (history.count(database), database.notices) == (2, [])


def test_hands_played_on_a_full_disk_are_saved_once_there_is_room():
    database = Database()
    keep(database, played("omaha", 0))
    pragma(database, "max_page_count = 1")
    saved = [keep(database, played("omaha", seed)) for seed in range(1, 20)]
    [notice] = database.notices
    assert not saved[-1] and not database.saving and "not saving" in notice and "full" in notice
    pragma(database, "max_page_count = 1000000")
    learning.record_lesson(database, "omaha")
    assert database.saving and history.count(Database()) == 20


def test_a_read_only_database_is_still_read():
    filled(2)
    database = Database()
    pragma(database, "query_only = ON")
    assert not keep(database, played("omaha", 1))
    assert (history.count(database), database.saving) == (2, False)


def test_a_write_protected_file_is_read_without_a_trace_and_saved_to_once_it_is_freed(path, monkeypatch):
    filled(2)
    with monkeypatch.context() as patch:
        patch.setattr(module.os, "access", lambda *_: False)  # permissions mean nothing to a test run as root
        database = Database()
        assert not keep(database, played("omaha", 1))
        assert (history.count(database), list(path.parent.iterdir())) == (2, [path])
    database.close()
    assert history.count(Database()) == 3


def test_a_window_that_could_only_read_follows_another_that_writes(path, monkeypatch):
    filled(2)
    with monkeypatch.context() as patch:
        patch.setattr(module.os, "access", lambda *_: False)
        reader = Database()
        assert history.count(reader) == 2
    with closing(Database()) as writer:
        for seed in range(20):
            keep(writer, played("omaha", seed))
    assert (len(list(history.every(reader))), history.count(reader), reader.notices) == (22, 22, [])


def test_a_database_that_can_only_be_read_is_never_set_aside(path, monkeypatch):
    filled(3)
    path.write_bytes(path.read_bytes()[:5000])
    monkeypatch.setattr(module.os, "access", lambda *_: False)
    database = Database()
    assert "can't be read" in database.notices[0]
    assert list(path.parent.iterdir()) == [path]


def test_a_folder_that_cant_be_made_only_stops_the_saving(home):
    home.write_text("a file in the way")
    database = Database()
    assert not keep(database, played("omaha", 1))
    assert history.page(database) == [] and "not saving" in database.notices[0]


def test_a_lock_that_is_never_freed_delays_the_save_and_loses_nothing(path, monkeypatch):
    monkeypatch.setattr(module, "_WAIT", 0.01)
    filled()
    database = Database()
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert not keep(database, played("omaha", 1))
    database.close()
    assert history.count(Database()) == 2


def test_windows_that_start_together_lose_nothing():
    notices = []

    def window(game):
        with closing(Database()) as database:
            for seed in range(15):
                keep(database, played(game, seed))
        notices.extend(database.notices)

    threads = [threading.Thread(target=window, args=[game]) for game in ("texas-holdem", "tahoe", "pineapple")]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert notices == []
    assert [row.number for row in history.page(Database(), size=100)] == list(range(45, 0, -1))


def modes(database):
    def query(connection):
        return [connection.execute(f"PRAGMA {name}").fetchone()[0] for name in ("journal_mode", "synchronous")]

    return database.read(query, None)


def test_a_database_restored_by_vacuum_goes_back_to_its_log(path):
    filled()
    outside(path, f"VACUUM INTO '{path}.backup'")
    path.with_name("widow.db.backup").replace(path)
    database = Database()
    assert modes(database) == ["delete", 2]
    assert keep(database, played("omaha", 1)) and modes(database) == ["wal", 1]


def test_a_network_folder_saves_without_a_log_and_waits_for_the_disk(path, monkeypatch):
    filled()
    monkeypatch.setattr(module, "on_network", lambda _: True)
    database = Database()
    assert keep(database, played("omaha", 1)) and modes(database) == ["delete", 2]
    assert history.count(Database()) == 2


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        (PureWindowsPath(r"\\server\share\a b\widow.db"), "file:////server/share/a%20b/widow.db"),
        (PureWindowsPath(r"C:\100%\widow.db"), "file:///C:/100%25/widow.db"),
        (PurePosixPath("/what?/#1/widow.db"), "file:///what%3F/%231/widow.db"),
    ],
)
def test_a_uri_never_names_a_host(file, expected):
    assert module.uri(file) == expected
