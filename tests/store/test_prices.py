"""Storing the prices of decisions."""

import shutil

import pytest

from game.learn.leaks.kinds import Price
from game.store import history, prices
from game.store.database import Database
from game.store.luck import Luck
from game.store.prices import Backlog, HandPrices
from tests.samples.make import HERE
from tests.support.dealing import keep, played

SOUND = Price(0, "open", 1, False, None, 0.0, "check", "check")


def loose_call(cost, round_=4):
    return Price(5, "facing", round_, round_ == 4, "loose-call", cost, "call", "fold")


def store(database, hand, *decisions, net=0.0):
    assert database.write(prices.storing(hand, HandPrices(decisions, net, Luck(1, 0.25, 0.2))))


@pytest.mark.parametrize("version", [1, 2])
def test_the_hands_of_an_older_database_wait_until_they_are_asked_for(version, tmp_path):
    database = Database(shutil.copy(HERE / f"widow-{version}.db", tmp_path / "widow.db"))
    old = history.count(database)
    assert (prices.backlog(database), prices.mistakes(database)) == (Backlog(old), [])
    assert (prices.next_unpriced(database), prices.next_unpriced(database, old=False)) == (old, None)
    keep(database, played("razz", 1))
    assert prices.next_unpriced(database, old=False) == old + 1
    store(database, old + 1, SOUND)
    assert (prices.next_unpriced(database), prices.next_unpriced(database, old=False)) == (old, None)
    assert prices.next_unpriced(database, game="omaha") == 1
    assert (prices.backlog(database).waiting, database.notices) == (old, [])


def test_the_sample_keeps_its_prices(tmp_path):
    database = Database(shutil.copy(HERE / "widow-3.db", tmp_path / "widow.db"))
    assert prices.backlog(database).priced == 2
    assert {each.hand for each in prices.mistakes(database)} <= {1, 2} and prices.mistakes(database)


def test_a_hand_that_two_windows_price_counts_once():
    database = Database()
    keep(database, played("omaha", 1))
    store(database, 1, loose_call(2))
    store(Database(), 1, loose_call(3))
    assert prices.mistakes(database) == [(1, loose_call(2))]
    assert prices.backlog(database) == Backlog(1, 1, 0)


def test_a_table_has_the_prices_of_its_own_hands():
    database = Database()
    for seed, token in enumerate(["abc 1", "abc 2", "abc 10", "abcd 1"]):
        keep(database, played("omaha", seed), token=token)
    store(database, 1, SOUND, loose_call(1))
    store(database, 2, loose_call(2))
    store(database, 4, loose_call(9))
    assert prices.of_table(database, "abc") == (1, 3, 3.0, Luck(1.5, 0, 0.4), (2, loose_call(2)))
