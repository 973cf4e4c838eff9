"""The person's results. They are added up as each hand is saved, so reading them takes no longer as hands pile up."""

import sqlite3
from collections import Counter
from typing import Any, NamedTuple

from msgspec import Struct

from game.rules.format.loader import plain_id
from game.store import schema
from game.store.database import Database, Write
from game.store.luck import Luck
from game.store.record import Occasion

_SUMS = ", ".join(
    f"coalesce(sum({column}), 0)"
    for column in ("hands", "net", "showdowns", "showdowns_won", "luck", "luck_expected", "luck_variance")
)


class Lifetime(Struct, frozen=True):
    """Of open-ended play."""

    hands: int = 0
    net: int = 0  # chips won less chips lost, so a rebuy is never a gain
    rebuys: int = 0


class Stats(Struct, frozen=True):
    game: str | None  # None is every game together
    name: str | None
    hands: int
    net: int
    showdowns: int
    showdowns_won: int  # some part of a pot that another player contested
    luck: Luck


class Apart(NamedTuple):
    """Hands whose result is kept out of `Stats.net` and the curve."""

    hands: int
    net: int


def adding_rebuys(count: int) -> Write:
    query = "INSERT INTO counts VALUES ('rebuys', :count) ON CONFLICT (what) DO UPDATE SET count = count + :count"
    return lambda connection: connection.execute(query, {"count": count})


def adding_feat(feat: str) -> Write:
    query = "INSERT INTO counts VALUES (?, 1) ON CONFLICT (what) DO UPDATE SET count = count + 1"
    return lambda connection: connection.execute(query, [f"feat {feat}"])


def feats(database: Database) -> dict[str, int]:
    """How many hands had each."""
    query = "SELECT substr(what, 6), CAST(count AS INTEGER) FROM counts WHERE what LIKE 'feat %'"
    return database.read(lambda connection: dict(connection.execute(query).fetchall()), {})


def apart(database: Database, game: str | None = None) -> dict[Occasion, Apart]:
    return database.read(lambda connection: _apart(connection, game), {})


def _apart(connection: sqlite3.Connection, game: str | None) -> dict[Occasion, Apart]:
    query = "SELECT occasion, sum(hands), sum(net) FROM apart WHERE game = coalesce(?, game) GROUP BY occasion"
    rows: list[Any] = connection.execute(query, [game]).fetchall() if schema.reached(connection, schema.RESULTS) else []
    return {occasion: Apart(hands, net) for occasion, hands, net in rows}


def lifetime(database: Database) -> Lifetime:
    query = """SELECT coalesce(sum(hands), 0), coalesce(sum(net), 0),
        coalesce((SELECT count FROM counts WHERE what = 'rebuys'), 0) FROM totals"""

    def read(connection: sqlite3.Connection) -> Lifetime:
        hands, net, rebuys = connection.execute(query).fetchone()
        return Lifetime(hands - sum(each.hands for each in _apart(connection, None).values()), net, rebuys)

    return database.read(read, Lifetime())


def by_game(database: Database) -> list[Stats]:
    """Every game together, then each game, the most played first. Empty until a hand is played."""

    def query(connection: sqlite3.Connection) -> list[Stats]:
        rows = connection.execute(
            f"SELECT game, max(name) AS name, {_SUMS} FROM totals GROUP BY game ORDER BY 3 DESC, 2"
        )
        games = rows.fetchall()
        every = connection.execute(f"SELECT NULL, NULL, {_SUMS} FROM totals").fetchall() if games else []
        names = Counter(row[1] for row in games)
        return [
            Stats(row[0], _name(row[0], row[1], names), row[2], row[3], row[4], row[5], Luck(*row[6:]))
            for row in every + games
        ]

    return database.read(query, [])


def _name(game: str | None, name: str | None, names: Counter[str | None]) -> str | None:
    return f"{name} (built in)" if game and game != plain_id(game) and names[name] > 1 else name


def curve(database: Database, game: str | None = None, most: int = 400) -> list[tuple[int, int]]:
    """Hands played and the result by then, from (0, 0) to now, at no more than `most` even steps."""

    def query(connection: sqlite3.Connection) -> list[tuple[int, int]]:
        place, net, among = ("id", "all_net", "? IS NULL") if game is None else ("nth", "game_net", "game = ?")
        hands = connection.execute(f"SELECT sum(hands) FROM totals WHERE {among}", [game]).fetchone()[0] or 0
        steps = sorted({hands * step // most for step in range(1, most + 1)})
        places = steps
        if game is None and connection.execute("SELECT max(id) FROM hands").fetchone()[0] != hands:
            # Hands lost to damage have left gaps in the numbers.
            numbers = [0, *sorted(number for (number,) in connection.execute("SELECT id FROM hands"))]
            places = [numbers[step] for step in steps if step < len(numbers)]
        marks, counts = ", ".join("?" * len(places)), dict(zip(places, steps, strict=False))
        rows = connection.execute(
            f"SELECT {place}, {net} FROM hands WHERE {among} AND {place} IN ({marks}) ORDER BY {place}", [game, *places]
        )
        return [(0, 0), *((counts[at], result) for at, result in rows)]

    return database.read(query, [(0, 0)])
