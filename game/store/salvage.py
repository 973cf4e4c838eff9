"""A new database made of all that can be read in a damaged one."""

import sqlite3
from collections import Counter
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from msgspec import Struct, structs

from game.hand.setup import Setup
from game.rules.format import loader
from game.rules.format.ids import former
from game.store import schema, seal
from game.store.luck import luck_of
from game.store.pages import DamagedFile, RawRow
from game.store.record import Brief
from game.text.figures import tallied
from game.text.words import listed

Progress = Callable[[float], object]  # is told the share that is done, and 1 only at the end

_HAND_COLUMNS = 11
_SMALL_TABLES: dict[str, tuple[type, ...]] = {
    "lessons": (str,),
    "drills": (str, str, int, int),
    "runs": (str, int, int),
    "counts": (str, int),
    "totals": (str, str, str, int, int, int, int, float, float, float),
}


class Salvaged(Struct, frozen=True):
    hands: int
    hands_lost: int
    tables_lost: int
    learning_lost: bool
    rebuys_lost: bool
    counted: bool  # whether anything was left to say how many hands there were
    results_lost: int = 0

    @property
    def sentence(self) -> str:
        if not self.counted:
            return f"A new one is begun with {tallied(self.hands, 'hand', 'hands')}. Any others could not be read."
        lost = [
            *[tallied(self.hands_lost, "hand", "hands")] * bool(self.hands_lost),
            *[tallied(self.tables_lost, "saved table", "saved tables")] * bool(self.tables_lost),
            *[tallied(self.results_lost, "result of an evening", "results of evenings")] * bool(self.results_lost),
            *["some results of lessons and drills"] * self.learning_lost,
            *["the count of rebuys"] * self.rebuys_lost,
        ]
        kept = f"A new one is begun with {tallied(self.hands, 'hand', 'hands')}."
        return f"{kept} Lost: {listed(lost)}." if lost else f"{kept} No hand, table or lesson was lost."


def salvage(damaged: Path, fresh: Path, progress: Progress) -> Salvaged:
    """Writes `fresh`, in a folder that also takes scratch files. Hands keep their numbers."""
    old = DamagedFile(damaged, fresh.parent, schema.STEPS[0])  # all the steps together would not fit on one page
    small = {table: _small_table(old, table, types) for table, types in _SMALL_TABLES.items()}
    totals, whole_totals = small.pop("totals")
    # An index is a second copy: of the rules in full, and of which hands and tables there are.
    rules, _ = old.rows("SELECT id, game, source FROM rules INDEXED BY sqlite_autoindex_rules_1 ORDER BY game, source")
    tokens, whole_tokens = old.rows("SELECT token FROM tables INDEXED BY sqlite_autoindex_tables_1 ORDER BY token")
    indexed, _ = old.rows("SELECT count(game) FROM hands INDEXED BY hands_by_game")
    results, _ = old.rows("SELECT kind, key FROM results INDEXED BY sqlite_autoindex_results_1 ORDER BY kind, key")
    with closing(sqlite3.connect(fresh)) as new, new:
        new.execute("BEGIN")
        schema.migrate(new, 0)
        for table, (rows, _) in small.items():
            new.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({_marks(len(_SMALL_TABLES[table]))})", rows)
        new.executemany("INSERT OR IGNORE INTO rules VALUES (?, ?, ?)", _typed(rules, (int, str, str)))
        for row in old.leaf_rows(_HAND_COLUMNS, lambda share: progress(share / 2)):
            _carry(new, row, tokens if whole_tokens else None)
        hands = _add_up(new, {row[:2]: row[7:] for row in totals}, lambda share: progress((1 + share) / 2))
        new.execute("INSERT INTO unpriced SELECT id, 0 FROM hands")
        tables = new.execute("SELECT count(*) FROM tables").fetchone()[0]
        results_lost = len({*results} - {*new.execute("SELECT kind, key FROM results")})
    progress(1)
    counts = [sum(row[3] for row in totals)] * whole_totals + [count for (count,) in indexed]
    learning_lost = not all(small[table][1] for table in ("lessons", "drills", "runs"))
    hands_lost, tables_lost = max([hands, *counts]) - hands, max(len(tokens) - tables, 0)
    return Salvaged(hands, hands_lost, tables_lost, learning_lost, not small["counts"][1], bool(counts), results_lost)


def _marks(count: int) -> str:
    return ", ".join("?" * count)


def _typed(rows: list[RawRow], types: tuple[type, ...]) -> list[RawRow]:
    return [row for row in rows if tuple(map(type, row)) == types]


def _small_table(old: DamagedFile, table: str, types: tuple[type, ...]) -> tuple[list[RawRow], bool]:
    """From both ends, to get what lies on either side of a bad page."""
    rows, whole = old.rows(f"SELECT * FROM {table}")
    good = _typed(rows if whole else rows + old.rows(f"SELECT * FROM {table} ORDER BY 1 DESC")[0], types)
    return good, whole and good == rows


def _carry(new: sqlite3.Connection, row: RawRow, tokens: list[RawRow] | None) -> None:
    """A row's shape tells its table. A column that is the rowid holds nothing."""
    match row:
        case (number, None, str(), str(), str(), int(), int(), int(), int(), str(), str(), str()):
            new.execute(f"INSERT OR IGNORE INTO hands VALUES ({_marks(_HAND_COLUMNS)})", (number, *row[2:]))
        case (number, None, str(game), str(source), None, *_):
            new.execute("INSERT OR IGNORE INTO rules VALUES (?, ?, ?)", (number, game, source))
        case (_, str(), str(), str(), int(), float() | int(), str(), None, *_):
            new.execute("INSERT OR IGNORE INTO spots VALUES (?, ?, ?, ?, ?, ?)", row[1:7])
        case (number, str(kind), str(key), str(), None, *_):  # one that was replaced has a lower rowid
            new.execute("DELETE FROM results WHERE kind = ? AND key = ? AND rowid < ?", (kind, key, number))
            new.execute("INSERT OR IGNORE INTO results (rowid, kind, key, result) VALUES (?, ?, ?, ?)", row[:4])
        case (_, str(token), float(saved) | int(saved), bytes(state), None, *_) if tokens is None or (token,) in tokens:
            new.execute(
                """INSERT INTO tables VALUES (?, ?, ?) ON CONFLICT (token)
                DO UPDATE SET saved = excluded.saved, state = excluded.state WHERE excluded.saved > saved""",
                (token, saved, state),
            )


def _add_up(new: sqlite3.Connection, old_luck: dict[RawRow, RawRow], progress: Progress) -> int:
    """Drops the hands that make no sense, and works out the totals and the curve from the others.

    Luck takes long to work out, and is as true of lost hands, so its old sums stand where there are any.
    """
    hands: Counter[str] = Counter()
    nets: Counter[str] = Counter()
    query = """SELECT hands.game, rules.game, source, brief, setup
        FROM hands JOIN rules ON rules.id = rules WHERE hands.id = ?"""
    numbers = new.execute("SELECT id FROM hands ORDER BY id").fetchall()
    for done, (number,) in enumerate(numbers):
        progress(done / len(numbers))
        total = None
        with suppress(Exception):  # whatever a changed byte makes of it, the other hands are still good
            total = _total_of(old_luck, *new.execute(query, [number]).fetchone())
        if total is None:
            new.execute("DELETE FROM hands WHERE id = ?", [number])
            continue
        game, outcome, _, net, *_ = total
        hands[game] += 1
        nets[game] += net
        new.execute(
            "UPDATE hands SET game = ?, outcome = ?, nth = ?, game_net = ?, all_net = ? WHERE id = ?",
            (game, outcome, hands[game], nets[game], nets.total(), number),
        )
        new.execute(schema.ADD_TO_TOTALS, total)
        brief = seal.decode(new.execute(query, [number]).fetchone()[3], Brief)
        new.execute(schema.ADD_APART, {"game": game, "occasion": brief.occasion, "net": brief.net})
    new.executemany(
        "UPDATE totals SET luck = ?, luck_expected = ?, luck_variance = ? WHERE game = ? AND outcome = ?",
        [(*luck, *key) for key, luck in old_luck.items()],
    )
    return hands.total()


def _total_of(
    old_luck: dict[RawRow, RawRow], filed: str, game: str, source: str, brief_text: str, setup_text: str
) -> RawRow:
    rules, brief = loader.restore(game, source), seal.decode(brief_text, Brief)
    setup, shown = seal.decode(setup_text, Setup), bool(brief.made)
    # A hand stays with a game whose id or built-in file has changed.
    game = filed if rules.game in (former(filed), loader.plain_id(filed)) else loader.lasting_id(rules)
    luck = old_luck.get((game, brief.outcome)) or structs.astuple(luck_of(rules, setup, brief.seat))
    return game, brief.outcome, rules.name, brief.open_net, shown, shown and brief.outcome != "lost", *luck
