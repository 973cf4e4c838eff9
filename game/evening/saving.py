"""An evening that outlives its window: saved after every action, and taken up again where it stopped."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import msgspec

from game.errors import WidowError
from game.evening.evening import Evening
from game.evening.state import Plan, State
from game.rules.model import Rules
from game.store import history, stats, tables
from game.store.database import Database, Job
from game.store.disk import Lock

_GLANCE = 0.05  # seconds to wait for a lock that another window's lobby may only be trying


@dataclass(frozen=True, slots=True)
class Summary:
    """What the lobby says of the table that Continue leads to."""

    rules: Rules  # of its present hand
    dealers_choice: bool
    players: int
    hands: int  # dealt so far
    stack: int  # the person's
    mid_hand: bool


class SavedTable:
    """An evening, held by this window until `close`."""

    def __init__(self, database: Database, evening: Evening, token: str, lock: Lock | None) -> None:
        """With no lock, nothing is saved."""
        self.evening = evening
        self._database, self._token, self._lock = database, token, lock
        state = evening.state
        self._recorded = state.hands if state.settled else state.hands - 1
        self._rebuys = state.rebuys

    @classmethod
    def start(cls, database: Database, plan: Plan) -> Self:
        """A new table with no hand dealt. It ends each table that no window holds, folding an unfinished hand."""
        evening, token = Evening.begin(plan), tables.new_token()
        if plan.watch:
            return cls(database, evening, token, None)
        for left in cls._left(database):
            left._end()
        lock = tables.lock(database, token)
        lock.take()
        return cls(database, evening, token, lock)

    @classmethod
    def resume(cls, database: Database) -> Self:
        """The table last played that no other window holds."""
        if table := next(cls._left(database), None):
            return table
        if tables.saved(database):
            raise WidowError("The saved table is open in another window.")
        raise WidowError(" ".join([*database.notices, "There is no saved table to continue."]))

    @classmethod
    def summary(cls, database: Database) -> Summary | None:
        """Of the table that `resume` would give."""
        table = next(cls._left(database, wait=0), None)
        if table is None:
            return None
        table._release()
        evening, state = table.evening, table.evening.state
        dealer, seat, playing = evening.dealer, evening.seat, not evening.between_hands
        stack = dealer.state.stacks[seat] if playing and dealer and seat is not None else state.players[0].stack
        return Summary(evening.rules, state.plan.dealers_choice, len(state.players), state.hands, stack, playing)

    @classmethod
    def _left(cls, database: Database, wait: float = _GLANCE) -> Iterator[Self]:
        """Takes hold of each table that no window holds, the latest first."""
        for token in tables.saved(database):
            lock = tables.lock(database, token)
            if not lock.take(wait):
                continue
            # Read again: its window may have played on since the first look, and then closed.
            if (data := tables.saved(database).get(token)) is not None:
                if evening := _restored(data):
                    yield cls(database, evening, token, lock)
                    continue
                tables.set_aside(database, token)
            tables.discard(lock)

    def save(self) -> None:
        """Call it after every action, deal and rebuy. A finished hand goes into the history in the same write."""
        if self._lock:
            self._write(keep=not self.evening.over)

    def close(self) -> None:
        """Saves, and lets Continue or another window have the table."""
        self.save()
        self._release()

    def _end(self) -> None:
        try:
            self.evening.abandon()
        except Exception:  # a hand that can't be played out must not bar every new table
            tables.set_aside(self._database, self._token)
        else:
            self._write(keep=False)
        self._release()

    def _write(self, *, keep: bool) -> None:
        evening, state = self.evening, self.evening.state
        jobs: list[Job] = [tables.Put(self._token, msgspec.json.encode(state) if keep else None)]
        if state.settled and state.hands > self._recorded and evening.dealer and evening.seat is not None:
            jobs.append(history.recording(f"{self._token} {state.hands}", evening.dealer, evening.seat, state.net))
            self._recorded = state.hands
        if state.rebuys > self._rebuys:
            jobs.append(stats.adding_rebuys(state.rebuys - self._rebuys))
            self._rebuys = state.rebuys
        if self._database.write(*jobs) and not keep and self._lock:
            tables.discard(self._lock)
            self._lock = None

    def _release(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None


def _restored(data: bytes) -> Evening | None:
    try:
        evening = Evening(msgspec.json.decode(data, type=State))
        chairs = range(len(evening.state.players))
        whole = evening.rules and chairs and set(evening.state.chairs) <= set(chairs)
    except Exception:  # whatever a changed byte makes of it, the player must still reach the lobby
        return None
    return evening if whole else None
