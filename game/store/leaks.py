"""The leak report's figures, read from the totals that `prices` keeps. Every cost is in big bets."""

import math
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.errors import WidowError
from game.learn.leaks.kinds import ARISES, LeakKind
from game.learn.leaks.trend import Period, Verdict, verdict_on
from game.rules.format import loader
from game.rules.model import Rules
from game.store import prices
from game.store.database import Database
from game.store.prices import Mistake

CHOICES, FIRST, MIDDLE, LAST = range(4)  # the stages of every game together; one game's are CHOICES and its rounds
MOST_PERIODS = 16

_ROWS = """SELECT leaks.game, rules.game, rules.id, round, last, asked, leak, count, cost
FROM leaks CROSS JOIN rules ON rules.id = leaks.rules"""


@dataclass(frozen=True, slots=True)
class Leak:
    """One kind of mistake in one round of one game, with its variations."""

    kind: LeakKind
    game: str  # the id, with variations
    round: int
    last: bool
    stage: int
    count: int
    big_bets: float
    chances: int  # the decisions at which it could have been made
    rules: tuple[int, ...]  # the stored versions of the game that it was made in, oldest first


class Tally(NamedTuple):
    decisions: int = 0
    big_bets: float = 0.0

    @property
    def per_hundred(self) -> float:
        return 100 * self.big_bets / self.decisions if self.decisions else 0.0


class Report(NamedTuple):
    leaks: list[Leak]  # the costliest first
    stages: dict[int, Tally]  # in the order of play, and then CHOICES

    @property
    def total(self) -> Tally:
        return _summed(self.stages.values())


def _summed(tallies: Iterable[Tally]) -> Tally:
    return Tally(*map(sum, zip(*tallies, strict=True)))


def by_game(database: Database) -> dict[str | None, Tally]:
    """By lasting id, and None for every game together."""
    query = "SELECT game, total(decisions), total(cost) FROM periods WHERE game = ? AND span = ?"

    def read(connection: sqlite3.Connection) -> dict[str | None, Tally]:
        games = ["", *(game for (game,) in connection.execute("SELECT game FROM pricing"))]
        rows = (connection.execute(query, [game, prices.SPANS[-1]]).fetchone() for game in games)
        return {game or None: Tally(int(decisions), cost) for game, decisions, cost in rows if game is not None}

    return prices.read(database, read, {})


def report(database: Database, game: str | None = None, variations: Iterable[str] = ()) -> Report:
    """`game` is a lasting id. With `variations`, only the hands that had them all."""
    query, values = (f"{_ROWS} WHERE leaks.game = ?", [game]) if game else (_ROWS, [])
    rows: list[Any] = prices.read(database, lambda connection: connection.execute(query, values).fetchall(), [])
    wanted = set(variations)
    asked_at: Counter[tuple[object, ...]] = Counter()
    stages: defaultdict[int, list[Tally]] = defaultdict(list)
    found = defaultdict(list)
    for lasting, played_as, rules, round_, last, asked, kind, count, cost in rows:
        varied = frozenset(played_as.split("+")[1:])
        if wanted <= varied and round_ >= 0:
            bet = asked in ("open", "facing")
            stage = CHOICES if not bet else round_ if game else LAST if last else min(round_, MIDDLE)
            stages[stage].append(Tally(count, cost))
            asked_at[lasting, varied, round_, asked] += count
            if kind in ARISES:
                found[lasting, varied, round_, kind].append((rules, played_as, bool(last), stage, count, cost))
    leaks = []
    for (lasting, varied, round_, kind), parts in found.items():
        versions, _, _, _, counts, costs = zip(*parts, strict=True)
        _, played_as, last, stage, *_ = max(parts)
        chances = sum(asked_at[lasting, varied, round_, asked] for asked in ARISES[kind])
        rules = tuple(sorted(set(versions)))
        leaks.append(Leak(kind, played_as, round_, last, stage, sum(counts), sum(costs), chances, rules))
    leaks.sort(key=lambda leak: (-leak.big_bets, leak.game, leak.round, leak.kind))
    return Report(leaks, {stage: _summed(stages[stage]) for stage in sorted(stages, key=lambda at: at or math.inf)})


def rules_of(database: Database, leak: Leak) -> Rules | None:
    """As the game was last played. None if they are damaged."""
    query = "SELECT game, source FROM rules WHERE id = ?"
    row = database.read(lambda connection: connection.execute(query, [leak.rules[-1]]).fetchone(), None)
    try:
        return loader.restore(*row) if row else None
    except WidowError:
        return None


def worst(database: Database, leak: Leak, most: int = 10) -> list[Mistake]:
    places: list[tuple[int, int, str]] = [(rules, leak.round, leak.kind) for rules in leak.rules]
    return prices.read(database, lambda connection: prices.costliest(connection, places, most), [])


def trend(database: Database, game: str | None = None) -> list[Period]:
    """The hands from the first that is priced to the last, in no more than MOST_PERIODS of one length."""
    among = "FROM periods WHERE game = ? AND span = ?"
    sums = ", ".join(f"sum({field})" for field in Period._fields[2:])

    def query(connection: sqlite3.Connection) -> list[Period]:
        finest = prices.SPANS[0]
        ends = f"SELECT (SELECT min(period) {among}), (SELECT max(period) {among})"
        first, last = connection.execute(ends, [game or "", finest] * 2).fetchone()
        if first is None:
            return []
        hands = (last - first + 1) * finest
        span = next((each for each in prices.SPANS if hands <= 4 * MOST_PERIODS * each), prices.SPANS[-1])
        first, last = first * finest // span, last * finest // span
        each = math.ceil((last - first + 1) / MOST_PERIODS)
        grouped = f"SELECT (period - ?) / ?, {sums} {among} GROUP BY 1"
        rows = {at: row for at, *row in connection.execute(grouped, [first, each, game or "", span])}
        place = "max(id) FROM hands" if game is None else "max(nth) FROM hands WHERE game = :game"
        [newest] = connection.execute(f"SELECT {place}", {"game": game}).fetchone()
        starts = range(first * span, (last + 1) * span, each * span)
        return [
            Period(start + 1, min(start + each * span, newest), *rows.get(at, ())) for at, start in enumerate(starts)
        ]

    return prices.read(database, query, [])


def verdict(database: Database, game: str | None = None) -> Verdict:
    """Whether the player is getting better."""
    return verdict_on([trend(database, each) for each in ([game] if game else by_game(database)) if each])
