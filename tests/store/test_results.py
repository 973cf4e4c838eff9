import shutil
from contextlib import closing

import pytest

from game.store import history, results, stats
from game.store.database import Database
from tests.samples.make import HERE
from tests.support.dealing import played


def keep_hand(database, token, net, occasion):
    database.write(history.recording(token, played("texas-holdem", 1), 0, net, occasion=occasion))


@pytest.mark.parametrize("version", [1, 2, 3])
def test_an_older_database_has_no_results_until_the_first_is_put(version, tmp_path):
    database = Database(shutil.copy(HERE / f"widow-{version}.db", tmp_path / "widow.db"))
    before = stats.lifetime(database)
    assert (results.of_kind(database, "circuit", int), stats.apart(database)) == ({}, {})
    database.write(results.Put("circuit", "a", 1), results.Put("daily", "a", 2))
    database.write(results.Put("circuit", "a", 3), results.Put("circuit", "b", "not a number"))
    assert results.of_kind(database, "circuit", int) == {"a": 3}
    assert (stats.lifetime(database), database.notices) == (before, [])


def test_other_occasions_are_in_the_history_but_not_in_the_lifetime_result():
    database = Database()
    for token, net, occasion in [("a", 5, "open"), ("b", 70, "circuit"), ("c", -9, "daily"), ("c", -9, "daily")]:
        keep_hand(database, token, net, occasion)
    assert (history.count(database), stats.lifetime(database)) == (3, stats.Lifetime(hands=1, net=5))
    assert stats.apart(database) == {"circuit": (1, 70), "daily": (1, -9)}
    assert stats.curve(database)[-1] == (3, 5)


def test_results_outlive_the_loss_of_the_first_page():
    with closing(Database()) as database:
        keep_hand(database, "a", 70, "circuit")
        for result in (1, 2):
            database.write(results.Put("circuit", "kitchen", result))
    with database.path.open("r+b") as file:
        file.write(bytes(4096))
    database = Database()
    assert results.one(database, "circuit", "kitchen", int) == 2
    assert (stats.apart(database), stats.lifetime(database).net) == ({"circuit": (1, 70)}, 0)
