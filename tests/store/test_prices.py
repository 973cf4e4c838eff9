"""Storing the prices of decisions."""

import shutil
from types import SimpleNamespace

import pytest

from game.learn.leaks.kinds import Price
from game.store import history, leaks, prices, renaming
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


def test_the_report_adds_up_by_kind_game_variation_and_round():
    database = Database()
    for seed, game in enumerate(["omaha", "omaha", "omaha+high-low", "razz"]):
        keep(database, played(game, seed))
    store(database, 1, SOUND, loose_call(1))
    store(database, 2, SOUND._replace(asked="facing", round=4, last=True), loose_call(2))
    store(database, 3, loose_call(0.5, 2))
    store(database, 4, loose_call(4))

    def listed(*only):
        return [(each.game, each.round, each.count, each.chances, each.big_bets) for each in report(*only).leaks]

    def report(*only):
        return leaks.report(database, *only)

    assert listed() == [("razz", 4, 1, 1, 4), ("omaha", 4, 2, 3, 3), ("omaha+high-low", 2, 1, 1, 0.5)]
    assert (listed("omaha"), listed("omaha", ["high-low"])) == (listed()[1:], listed()[2:])
    assert report("omaha").stages == {1: (1, 0), 2: (1, 0.5), 4: (3, 3)}
    assert report().stages == {leaks.FIRST: (1, 0), leaks.MIDDLE: (1, 0.5), leaks.LAST: (4, 7)}
    assert leaks.by_game(database) == {None: (6, 7.5), "omaha": (5, 3.5), "builtin:razz": (1, 4)}
    assert [each.hand for each in leaks.worst(database, report().leaks[1])] == [2, 1]


def test_the_trend_has_each_hand_once_in_whatever_order_they_are_priced():
    database, dealer = Database(), played("texas-holdem", 1)
    database.write(*(history.recording(f"{number}", dealer, 0, 0) for number in range(301)))
    for hand in (301, 300):
        store(database, hand, loose_call(hand))
    assert [(each.first, each.last, each.cost) for each in leaks.trend(database)] == [(297, 300, 300), (301, 301, 301)]
    for hand in (*range(1, 100), *range(200, 300)):
        store(database, hand, SOUND, loose_call(hand), net=-1)
    periods = leaks.trend(database)
    assert periods == leaks.trend(database, "texas-holdem") and 8 <= len(periods) <= leaks.MOST_PERIODS
    assert [each.first for each in periods] == [1, *(each.last + 1 for each in periods[:-1])]
    for each in periods:
        hands = [hand for hand in range(each.first, each.last + 1) if not 100 <= hand < 200]
        assert (each.hands, each.cost, each.luck) == (len(hands), sum(hands), 0.75 * len(hands))
    assert sum(each.net for each in periods) == -199


def test_prices_follow_a_game_to_its_new_id():
    database = Database()
    for seed, game in enumerate(["omaha", "church", "omaha"]):
        keep(database, played(game, seed))
        store(database, seed + 1, loose_call(1))
    renaming.rename(database, SimpleNamespace(renamed={"church": "omaha"}, own=[]))
    assert leaks.by_game(database) == {None: (3, 3), "omaha": (3, 3)}
    assert [(each.count, each.big_bets) for each in leaks.report(database).leaks] == [(3, 3)]
    assert prices.backlog(database, "omaha") == Backlog(3, 3, 0)


def test_the_hands_saved_from_a_damaged_database_are_priced_again(tmp_path):
    path = tmp_path / "widow.db"
    path.write_bytes(bytes(100) + (HERE / "widow-3.db").read_bytes()[100:])
    database = Database(path)
    hands = history.count(database)
    assert hands and (prices.backlog(database), prices.next_unpriced(database)) == (Backlog(hands), hands)
