"""The hands that the person has played: adding one, and finding them again."""

import sqlite3
import time
from collections.abc import Iterator
from typing import Any

from msgspec import Struct, structs

from game.errors import WidowError
from game.hand.dealer import Dealer
from game.hand.setup import Seat, Setup
from game.rules.format import loader
from game.store import schema, seal
from game.store.database import Database, Write
from game.store.luck import luck_of
from game.store.record import Brief, HandOutcome, HandPosts, Occasion, Record, awards_to, brief_of

_BATCH = 200
_WHOLE = "SELECT hands.id, brief, rules.game, source, setup, actions FROM hands LEFT JOIN rules ON rules.id = rules"


class Filter(Struct, frozen=True):
    game: str | None = None  # as `loader.lasting_id` gives it
    outcome: HandOutcome | None = None
    newest: int = 2**62  # a page leaves out any hand after this one

    @property
    def sql(self) -> str:
        return " AND ".join(["1", *(f"{column} = :{column}" for column, value in self.values.items() if value)])

    @property
    def values(self) -> dict[str, object]:
        return {"game": self.game, "outcome": self.outcome}


EVERY = Filter()


class Row(Struct, frozen=True):
    number: int  # hands count from 1, in the order they ended
    brief: Brief | None  # None if it is damaged
    title: str = ""  # of its game, with the variations
    guts: bool = False


class Stored(Struct, frozen=True):
    number: int
    brief: Brief
    record: Record
    game: str  # the id, with variations, as it was when the hand was played


def recording(
    token: str,
    dealer: Dealer,
    seat: Seat,
    net: int,
    played: int | None = None,
    *,
    posts: HandPosts | None = None,
    occasion: Occasion = "open",
) -> Write:
    """A write that adds a finished hand, unless one with this token is there already."""
    rules, brief = dealer.rules, brief_of(dealer, seat, net, int(time.time()) if played is None else played, posts)
    brief = structs.replace(brief, occasion=occasion)
    luck, showdown, game = luck_of(rules, dealer.setup, seat), bool(brief.made), loader.lasting_id(rules)
    contested = any(len(award.seats) > 1 for award in awards_to(dealer.state, seat))
    values = {
        "token": token,
        "id": rules.id,
        "source": rules.source,
        "game": game,
        "outcome": brief.outcome,
        "occasion": occasion,
        "net": net,
        "brief": seal.encode(brief).decode(),
        "setup": seal.encode(dealer.setup).decode(),
        "actions": seal.encode(dealer.actions).decode(),
    }
    total = (game, brief.outcome, rules.name, brief.open_net, showdown, showdown and contested, *structs.astuple(luck))
    return lambda connection: _add(connection, values, total)


def _add(connection: sqlite3.Connection, values: dict[str, Any], total: tuple[object, ...]) -> None:
    if connection.execute("SELECT 1 FROM hands WHERE token = :token", values).fetchone():
        return
    connection.execute("INSERT OR IGNORE INTO rules (game, source) VALUES (:id, :source)", values)
    connection.execute(schema.ADD_TO_TOTALS, total)
    connection.execute(schema.ADD_APART, values)
    connection.execute(
        """INSERT INTO hands (token, game, outcome, nth, game_net, all_net, rules, brief, setup, actions)
        SELECT :token, :game, :outcome, sum(hands), sum(net), (SELECT sum(net) FROM totals),
            (SELECT id FROM rules WHERE game = :id AND source = :source), :brief, :setup, :actions
        FROM totals WHERE game = :game""",
        values,
    )
    connection.execute("INSERT OR IGNORE INTO unpriced VALUES (last_insert_rowid(), 1)")


def count(database: Database, only: Filter = EVERY) -> int:
    return pinned(database, only)[1]


def pinned(database: Database, only: Filter) -> tuple[Filter, int]:
    """The filter held to the hands that there are now, and how many it lets through."""
    query = f"SELECT (SELECT max(id) FROM hands), sum(hands) FROM totals WHERE {only.sql}"
    newest, hands = database.read(lambda connection: connection.execute(query, only.values).fetchone(), (0, 0))
    return structs.replace(only, newest=newest or 0), hands or 0


def page(database: Database, only: Filter = EVERY, start: int = 0, size: int = 20) -> list[Row]:
    """Newest first, leaving out the newest `start`."""
    numbers = f"SELECT id FROM hands WHERE {only.sql} AND id <= :newest ORDER BY id DESC LIMIT :size OFFSET :start"
    query = f"{_WHOLE} WHERE hands.id IN ({numbers}) ORDER BY hands.id DESC"
    values = only.values | {"size": size, "start": start, "newest": only.newest}
    rows: list[Any] = database.read(lambda connection: connection.execute(query, values).fetchall(), [])
    return [_row(*row[:4]) for row in rows]


def _row(number: int, brief: str, game: str | None, source: str) -> Row:
    try:
        rules = loader.restore(game or "", source)
        return Row(number, seal.decode(brief, Brief), rules.title, rules.guts)
    except (ValueError, TypeError):
        return Row(number, None)


def load(database: Database, number: int) -> Stored:
    row = database.read(lambda connection: connection.execute(f"{_WHOLE} WHERE hands.id = ?", [number]).fetchone(), ())
    if not row:
        raise WidowError(f"Hand {number:,} is not in the history.")
    stored = _stored(*row)
    _replay(stored)
    return stored


def of_token(database: Database, token: str) -> Stored:
    query = "SELECT id FROM hands WHERE token = ?"
    row = database.read(lambda connection: connection.execute(query, [token]).fetchone(), ())
    if not row:
        raise WidowError("That hand is not in the history.")
    return load(database, row[0])


def every(database: Database) -> Iterator[Stored]:
    """Oldest first. A damaged hand is passed over, with a notice."""
    last = 0
    query = f"{_WHOLE} WHERE hands.id > ? ORDER BY hands.id LIMIT {_BATCH}"

    def batch(connection: sqlite3.Connection) -> list[Any]:
        return connection.execute(query, [last]).fetchall()

    rows: list[Any]
    while rows := database.read(batch, []):
        last = rows[-1][0]
        for row in rows:
            try:
                yield _stored(*row)
            except WidowError as error:
                database.missed(str(error))


def replayed(database: Database) -> Iterator[tuple[Stored, Dealer]]:
    """Like `every`, with each hand played to its end, which takes far longer."""
    for stored in every(database):
        try:
            yield stored, _replay(stored)
        except WidowError as error:
            database.missed(str(error))


def damaged(number: int) -> WidowError:
    return WidowError(f"Hand {number:,} is damaged, and can't be replayed.")


def _stored(number: int, brief: str, game: str | None, source: str, setup: str, actions: str) -> Stored:
    try:
        about = seal.decode(brief, Brief)
        record = Record(
            loader.restore(game or "", source or ""),
            seal.decode(setup, Setup),
            seal.decode(actions, tuple[str, ...]),
            about.seat,
            f"Hand {number:,}, {when(about.played)}",
            about.posts,
        )
    except (ValueError, TypeError):
        raise damaged(number) from None
    return Stored(number, about, record, game or "")


def _replay(stored: Stored) -> Dealer:
    try:
        dealer = stored.record.dealer()
    except Exception:  # whatever a changed byte makes of it, the other hands are still good
        raise damaged(stored.number) from None
    if not dealer.state.over or tuple(dealer.state.stacks) != stored.brief.stacks:
        raise damaged(stored.number)
    return dealer


def when(played: int) -> str:
    """Local time, such as "3 May 2026, 21:07"."""
    return time.strftime("%d %b %Y, %H:%M", time.localtime(played)).lstrip("0")
