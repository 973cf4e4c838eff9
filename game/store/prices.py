"""The price of each decision that the person has made, and the hands that still wait for theirs.

Totals are added up as each hand is priced, so that `leaks` never has to go through the hands.
"""

import sqlite3
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from game.learn.leaks.kinds import Price
from game.store import schema
from game.store.database import Database, Write
from game.store.luck import Luck

T = TypeVar("T")

NEWEST = 2**62  # a number after that of any hand
SPANS = tuple(4**power for power in range(1, 10))  # hands to a period, at each scale that the history is summed at

_DECISIONS = "SELECT hand, turn, asked, round, last, leak, cost, played, advised FROM decisions"
_ADD_LEAKS = """
INSERT INTO leaks SELECT game, decisions.rules, round, last, asked, leak, count(*), sum(cost)
FROM hands JOIN decisions ON hand = id WHERE {hands} GROUP BY 1, 2, 3, 4, 5, 6
ON CONFLICT (game, rules, round, last, asked, leak)
DO UPDATE SET count = count + excluded.count, cost = cost + excluded.cost
"""
_SUMS = ("hands", "decisions", "cost", "cost_squares", "net", "luck", "luck_variance")
_ADD_PERIODS = f"""
WITH spans (span) AS (VALUES {", ".join(f"({span})" for span in SPANS)}), each AS (
    SELECT {{game}} AS game, {{place}} AS place, count(turn) AS decisions, total(cost) AS cost, net, luck, luck_variance
    FROM hands JOIN priced ON priced.hand = id LEFT JOIN decisions ON decisions.hand = id WHERE {{hands}} GROUP BY id
)
INSERT INTO periods SELECT
    game, span, (place - 1) / span, count(*), sum(decisions), sum(cost), sum(cost * cost),
    sum(net), sum(luck), sum(luck_variance)
FROM each, spans WHERE 1 GROUP BY 1, 2, 3
ON CONFLICT (game, span, period) DO UPDATE SET {", ".join(f"{each} = {each} + excluded.{each}" for each in _SUMS)}
"""
_ADD_COUNTS = (
    "ON CONFLICT (game) DO UPDATE SET priced = priced + excluded.priced, unreadable = unreadable + excluded.unreadable"
)


class HandPrices(NamedTuple):
    decisions: tuple[Price, ...]
    net: float  # big bets
    luck: Luck


class Mistake(NamedTuple):
    hand: int  # its number in the history
    price: Price


class Backlog(NamedTuple):
    hands: int = 0
    priced: int = 0
    unreadable: int = 0  # and so passed over

    @property
    def waiting(self) -> int:
        return max(self.hands - self.priced - self.unreadable, 0)


class TablePrices(NamedTuple):
    """Of the hands played at one table, as far as they are priced."""

    waiting: int = 0  # hands
    decisions: int = 0
    big_bets: float = 0.0  # that they gave up
    luck: Luck = Luck()
    costliest: Mistake | None = None


def read(database: Database, query: Callable[[sqlite3.Connection], T], otherwise: T) -> T:
    """A database from before there were prices has none until its first write."""

    def guarded(connection: sqlite3.Connection) -> T:
        return query(connection) if _has_prices(connection) else otherwise

    return database.read(guarded, otherwise)


def _has_prices(connection: sqlite3.Connection) -> bool:
    return schema.reached(connection, schema.PRICED)


def backlog(database: Database, game: str | None = None) -> Backlog:
    def query(connection: sqlite3.Connection) -> Backlog:
        among = "? IS NULL" if game is None else "game = ?"
        [hands] = connection.execute(f"SELECT total(hands) FROM totals WHERE {among}", [game]).fetchone()
        counts = f"SELECT total(priced), total(unreadable) FROM pricing WHERE {among}"
        done = connection.execute(counts, [game]).fetchone() if _has_prices(connection) else ()
        return Backlog(int(hands), *map(int, done))

    return database.read(query, Backlog())


def next_unpriced(database: Database, *, old: bool = True, game: str | None = None, before: int = NEWEST) -> int | None:
    """The newest hand that waits. Without `old`, only among those that were stored since there have been prices."""

    def query(connection: sqlite3.Connection) -> int | None:
        if not (old or _has_prices(connection)):
            return None
        waiting = "unpriced CROSS JOIN hands ON id = hand"
        if not _has_prices(connection):
            waiting = "(SELECT id AS hand, game FROM hands)"
        among = "hand < :before" + " AND recent = 1" * (not old) + " AND game = :game" * bool(game)
        sql = f"SELECT hand FROM {waiting} WHERE {among} ORDER BY hand DESC LIMIT 1"
        row = connection.execute(sql, {"before": before, "game": game}).fetchone()
        return row[0] if row else None

    return database.read(query, None)


def storing(hand: int, prices: HandPrices | None) -> Write:
    """None passes the hand over, as one that can't be read. A hand that no longer waits is left as it is."""

    def write(connection: sqlite3.Connection) -> None:
        if not connection.execute("DELETE FROM unpriced WHERE hand = ?", [hand]).rowcount:
            return
        counts = [bool(prices), not prices, hand]
        connection.execute(f"INSERT INTO pricing SELECT game, ?, ? FROM hands WHERE id = ? {_ADD_COUNTS}", counts)
        if prices:
            luck = prices.luck
            row = [hand, prices.net, luck.pots - luck.expected, luck.variance]
            connection.execute("INSERT INTO priced VALUES (?, ?, ?, ?)", row)
            connection.executemany(
                "INSERT INTO decisions SELECT id, ?, ?, ?, ?, coalesce(?, ''), ?, ?, ?, rules FROM hands WHERE id = ?",
                [(*price, hand) for price in prices.decisions],
            )
            _add_to_game(connection, "id = ?", hand)
            connection.execute(_ADD_PERIODS.format(game="''", place="id", hands="id = ?"), [hand])

    return write


def _add_to_game(connection: sqlite3.Connection, hands: str, value: object) -> None:
    connection.execute(_ADD_LEAKS.format(hands=hands), [value])
    connection.execute(_ADD_PERIODS.format(game="game", place="nth", hands=hands), [value])


def join(connection: sqlite3.Connection, old: str, present: str) -> None:
    """Works a game's totals out again, once the hands of its former id have become its own."""
    counts = f"INSERT INTO pricing SELECT ?, priced, unreadable FROM pricing WHERE game = ? {_ADD_COUNTS}"
    connection.execute(counts, [present, old])
    connection.execute("DELETE FROM pricing WHERE game = ?", [old])
    for table in ("leaks", "periods"):
        connection.execute(f"DELETE FROM {table} WHERE game IN (?, ?)", [old, present])
    _add_to_game(connection, "game = ?", present)


def _mistake(row: tuple[Any, ...]) -> Mistake:
    hand, turn, asked, round_, last, *rest = row
    return Mistake(hand, Price(turn, asked, round_, bool(last), *rest))


def costliest(connection: sqlite3.Connection, places: list[tuple[int, int, str]], most: int) -> list[Mistake]:
    """Among the mistakes in these places: each the number of some rules, a round and a kind."""
    query = f"{_DECISIONS} WHERE leak != '' AND rules = ? AND round = ? AND leak = ? ORDER BY cost DESC LIMIT {most}"
    found = [_mistake(row) for place in places for row in connection.execute(query, place)]
    return sorted(found, key=lambda each: (-each.price.big_bets, -each.hand))[:most]


def mistakes(database: Database, game: str | None = None, kind: str | None = None, most: int = 20) -> list[Mistake]:
    """The costliest first. `game` is as `loader.lasting_id` gives it."""
    among = "leak != '' AND (:game IS NULL OR game = :game) AND (:kind IS NULL OR leak = :kind)"

    def query(connection: sqlite3.Connection) -> list[Mistake]:
        places = f"SELECT DISTINCT rules, round, leak FROM leaks WHERE {among}"
        return costliest(connection, connection.execute(places, {"game": game, "kind": kind}).fetchall(), most)

    return read(database, query, [])


def of_table(database: Database, token: str) -> TablePrices:
    """`token` is the saved table's."""
    among = "hand IN (SELECT id FROM hands WHERE token > :token || ' ' AND token < :token || '!')"

    def query(connection: sqlite3.Connection) -> TablePrices:
        def first(sql: str) -> Any:
            return connection.execute(sql, {"token": token}).fetchone()

        [waiting] = first(f"SELECT count(*) FROM unpriced WHERE {among}")
        decisions, cost = first(f"SELECT count(*), total(cost) FROM decisions WHERE {among}")
        above, variance = first(f"SELECT total(luck), total(luck_variance) FROM priced WHERE {among}")
        worst = first(f"{_DECISIONS} WHERE {among} AND cost > 0 ORDER BY cost DESC LIMIT 1")
        return TablePrices(waiting, decisions, cost, Luck(above, 0, variance), _mistake(worst) if worst else None)

    return read(database, query, TablePrices())


def costs_by_hand(database: Database, token: str) -> dict[int, list[float]]:
    """Of each priced decision at a table, in big bets, by its hand's number there."""
    sql = """SELECT token, cost FROM hands JOIN decisions ON hand = id
        WHERE token > :token || ' ' AND token < :token || '!'"""

    def query(connection: sqlite3.Connection) -> dict[int, list[float]]:
        found: dict[int, list[float]] = {}
        for hand, cost in connection.execute(sql, {"token": token}):
            found.setdefault(int(hand.removeprefix(token)), []).append(cost)
        return found

    return read(database, query, {})
