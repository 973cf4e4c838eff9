"""Files as each released format wrote them, which every later version must open."""

import json
import shutil
import sqlite3
from contextlib import closing

import msgspec
import pytest

import game
from game.evening import news
from game.evening.choices import TableChoices
from game.evening.lists import GameLists, entries
from game.evening.saving import SavedTable
from game.rules.format.loader import catalog
from game.store import history, schema, stats
from game.store.database import Database
from game.store.settings import SettingsFile
from tests.evening.test_saving import step
from tests.samples.make import HERE, contents


@pytest.mark.parametrize("name", ["settings-1.json", "settings-1-lists.json"])
def test_settings_of_format_1(name):
    settings = SettingsFile(HERE / name)
    written = json.loads(settings.path.read_bytes())
    del written["format"]
    assert settings.problems == []
    assert json.loads(msgspec.json.encode(settings.current)).items() >= written.items()


def test_settings_give_their_lists_and_their_table():
    settings = SettingsFile(HERE / "settings-1-lists.json")
    choices = TableChoices.read(settings.current.table)
    listed = entries(GameLists(settings, choices).chosen.games, catalog())
    assert json.loads(msgspec.json.encode(choices)) == settings.current.table
    assert [entry.rules.id for entry in listed] == ["razz", "omaha+high-low", "omaha"]


def test_a_game_file_of_format_2():
    rules = game.load(f"{HERE / 'game-2.toml'}+six-four")
    result = game.showdown(rules, table="", hands=["Kh Kd Jk 9c 9d 2s", "As 2d 3c 4h 6c Jd 8d"])
    assert (rules.forced, result.high[0].ranks, result.low[1].ranks) == ("bring-in", "KKK99", "6432A")


def test_a_game_file_of_format_1():
    rules = game.load(f"{HERE / 'game-1.toml'}+high-low")
    result = game.showdown(rules, table="Kc 2d Kd 3h 9s", hands=["Kh 9d Qc Jc", "As 4c 7d Qh"])
    assert (rules.seats, result.high[0].ranks, result.low[1].ranks) == (6, "KKKKK", "5432A")


@pytest.mark.parametrize("version", range(1, schema.VERSION + 1))
def test_a_database_gives_its_history_and_its_table_in_mid_hand(version, tmp_path):
    sample = HERE / f"widow-{version}.db"
    database = Database(shutil.copy(sample, tmp_path / "widow.db"))
    expected, found = json.loads(sample.with_suffix(".json").read_bytes()), contents(database)
    hands = expected.pop("history")
    assert all(now.items() >= then.items() for now, then in zip(found.pop("history"), hands, strict=True))
    assert {key: found[key] for key in expected} == expected
    nets = [each.net for each in (stats.lifetime(database), *stats.apart(database).values())]
    assert sum(nets) == sum(hand["net"] for hand in hands)
    for token in found["tables"]:
        table = SavedTable.resume(database, token)
        while not table.evening.between_hands:
            step(table)
    assert (history.count(database), database.notices) == (len(hands) + len(found["tables"]), [])


def test_data_is_worded_as_the_sentences_of_version_1_were(tmp_path):
    def words(version):
        database = Database(shutil.copy(HERE / f"widow-{version}.db", tmp_path / f"{version}.db"))
        rows = [(row.title, row.brief.hand_name) for row in history.page(database)[-4:]]
        return rows, news.lines(SavedTable.resume(database).evening.state)

    rows, said = words(2)
    assert (rows, said) == words(1)
    assert said[0].startswith("The deal goes on")
    assert b"The deal goes on" not in (HERE / "widow-2.db").read_bytes()


def test_version_1_is_untouched_by_reading_and_raised_by_the_first_write(tmp_path):
    path = shutil.copy(HERE / "widow-1.db", tmp_path / "widow.db")
    with closing(Database(path)) as database:
        assert history.page(database) and SavedTable.summaries(database)
    assert path.read_bytes() == (HERE / "widow-1.db").read_bytes()
    with closing(Database(path)) as database:
        SavedTable.resume(database).close()
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (schema.VERSION,)
