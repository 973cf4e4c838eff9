"""Finished lessons and drill results. A game's variations count toward the game."""

import sqlite3

from msgspec import Struct

from game.store.database import Database

BASICS = "(poker)"  # stands for the lesson that comes before any game; no game can have this id
GOOD_RUN = 8  # right answers in a row that mark a game as learned


class Tally(Struct, frozen=True):
    answered: int = 0
    right: int = 0


class Progress(Struct, frozen=True):
    lesson: bool = False
    kinds: dict[str, Tally] = {}
    run: int = 0  # right answers since the last wrong one
    best_run: int = 0

    @property
    def total(self) -> Tally:
        tallies = self.kinds.values()
        return Tally(sum(tally.answered for tally in tallies), sum(tally.right for tally in tallies))

    @property
    def learned(self) -> bool:
        return self.lesson or self.best_run >= GOOD_RUN


def _base(game: str) -> str:
    return game.partition("+")[0]


def record_answer(database: Database, game: str, kind: str, right: bool) -> None:
    values = {"game": _base(game), "kind": kind, "right": int(right)}

    def write(connection: sqlite3.Connection) -> None:
        connection.execute(
            """INSERT INTO drills VALUES (:game, :kind, 1, :right)
            ON CONFLICT (game, kind) DO UPDATE SET answered = answered + 1, correct = correct + :right""",
            values,
        )
        connection.execute(
            """INSERT INTO runs VALUES (:game, :right, :right)
            ON CONFLICT (game) DO UPDATE SET run = (run + 1) * :right, best = max(best, (run + 1) * :right)""",
            values,
        )

    database.write(write)


def record_lesson(database: Database, game: str) -> None:
    database.write(lambda connection: connection.execute("INSERT OR IGNORE INTO lessons VALUES (?)", [_base(game)]))


def progress(database: Database, game: str) -> Progress:
    key = [_base(game)]

    def query(connection: sqlite3.Connection) -> Progress:
        lesson = connection.execute("SELECT 1 FROM lessons WHERE game = ?", key).fetchone() is not None
        drills = connection.execute("SELECT kind, answered, correct FROM drills WHERE game = ?", key)
        kinds = {kind: Tally(answered, right) for kind, answered, right in drills}
        run, best = connection.execute("SELECT run, best FROM runs WHERE game = ?", key).fetchone() or (0, 0)
        return Progress(lesson, kinds, run, best)

    return database.read(query, Progress())


def learned(database: Database) -> set[str]:
    """The ids of the games with a finished lesson or a good run of drills, and BASICS once that lesson is done."""
    query = "SELECT game FROM lessons UNION SELECT game FROM runs WHERE best >= ?"
    return database.read(lambda connection: {game for (game,) in connection.execute(query, [GOOD_RUN])}, set())
