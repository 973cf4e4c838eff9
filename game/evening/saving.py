"""An evening that outlives its window: saved after every action, and taken up again where it stopped."""

from typing import Self

from msgspec import Struct

from game.errors import WidowError
from game.evening import placings, tries
from game.evening.evening import Evening
from game.evening.people import memory
from game.evening.posts import of_hand
from game.evening.state import EveningState, Program, TablePlan
from game.rules.model import Rules
from game.store import history, seal, stats, tables
from game.store.database import Database, Write
from game.store.disk import Lock

MAX_TABLES = 10  # with this many kept, the lobby asks which to end before it starts another
_TRIAL = "trial:"  # begins the token of a table that the workshop opened
_GLANCE = 0.05  # seconds to wait for a lock that another window's lobby may only be trying


class TableSummary(Struct, frozen=True):
    """What the lobby says of an unfinished table."""

    token: str  # for `SavedTable.resume` and `SavedTable.end`
    saved: float  # Unix time
    rules: Rules  # of its present hand
    dealers_choice: bool
    freeze_out: bool
    players: int
    hands: int  # dealt so far
    stack: int  # the person's
    mid_hand: bool
    program: Program | None = None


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
    def start(cls, database: Database, plan: TablePlan, prefix: str = "") -> Self:
        """A new table with no hand dealt. It never ends another, however many are kept."""
        evening, token = Evening.begin(plan), prefix + _prefix(plan.program) + tables.new_token()
        if plan.watch:
            return cls(database, evening, token, None)
        lock = tables.lock(database, token)
        lock.take()
        return cls(database, evening, token, lock)

    @classmethod
    def open(cls, database: Database, plan: TablePlan) -> Self:
        """The unfinished table of this plan's program, if there is one, or else a new one."""
        kept = [token for token in tables.saved(database) if plan.program and token.startswith(_prefix(plan.program))]
        return cls.resume(database, kept[0]) if kept else cls.start(database, plan)

    @classmethod
    def trial(cls, database: Database, plan: TablePlan) -> Self:
        """The one table at which a game is tried out. It goes on while its plan is the same, and else is replaced."""
        for token in tables.saved(database):
            if token.startswith(_TRIAL) and (table := cls._take(database, token, _GLANCE)):
                if table.evening.state.plan == plan:
                    return table
                if table.evening.rules.game == plan.games[0].rules.game:
                    table._end()
                table._release()
        return cls.start(database, plan, _TRIAL)

    @staticmethod
    def under_way(database: Database, occasion: str) -> set[str]:
        """The names of the programs that have an unfinished table."""
        return {token.split(":")[1] for token in tables.saved(database) if token.startswith(f"{occasion}:")}

    @classmethod
    def resume(cls, database: Database, token: str | None = None) -> Self:
        """The table with this token, or else the one last played that no other window holds."""
        tokens = [kept for kept in tables.saved(database) if token in (None, kept)]
        for kept in tokens:
            if table := cls._take(database, kept, _GLANCE):
                return table
        if tables.saved(database).keys() & tokens:
            raise WidowError("The saved table is open in another window.")
        raise WidowError(" ".join([*database.notices, "There is no saved table to continue."]))

    @classmethod
    def summaries(cls, database: Database) -> list[TableSummary]:
        """Of each unfinished table that no window holds, the latest first."""
        found = []
        for token, saved in tables.saved(database).items():
            if table := cls._take(database, token, 0):
                table._release()
                found.append(_summary(table.evening, token, saved))
        return found

    @classmethod
    def end(cls, database: Database, token: str) -> None:
        """Ends a table for good. An unfinished hand is played out with the person folding, which takes a moment."""
        table = cls.resume(database, token)
        table._end()
        table._release()

    def _end(self) -> None:
        try:
            self.evening.abandon()
        except Exception:  # a hand that can't be played out must not make its table impossible to end
            tables.set_aside(self._database, self._token)
        else:
            self._write(keep=False)

    @classmethod
    def _take(cls, database: Database, token: str, wait: float) -> Self | None:
        """None if another window holds the table, or it is gone or damaged."""
        lock = tables.lock(database, token)
        if not lock.take(wait):
            return None
        # Read under the lock: its window may have played on since the list was made, and then closed.
        if (data := tables.state(database, token)) is not None:
            if evening := _restored(data):
                return cls(database, evening, token, lock)
            tables.set_aside(database, token)
        tables.discard(lock)
        return None

    @property
    def token(self) -> str:
        return self._token

    def save(self) -> None:
        """Call it after every action, deal and rebuy. A finished hand goes into the history in the same write."""
        if self._lock:
            self._write(keep=not self.evening.over)

    def close(self) -> None:
        """Saves, and lets Continue or another window have the table."""
        self.save()
        self._release()

    def _write(self, *, keep: bool) -> None:
        evening, state = self.evening, self.evening.state
        writes: list[Write] = [tables.Put(self._token, seal.encode(state) if keep else None)]
        if state.settled and state.hands > self._recorded and evening.dealer and evening.seat is not None:
            token = f"{self._token} {state.hands}"
            posts, occasion = of_hand(state), state.plan.occasion
            writes.append(
                history.recording(token, evening.dealer, evening.seat, state.net, posts=posts, occasion=occasion)
            )
            writes += map(stats.adding_feat, state.hand_feats)
            writes += memory.remembering(state)
            self._recorded = state.hands
        if state.plan.occasion == "freeze-out" and state.hands and not keep:
            writes.append(placings.recording(self._token, state))
        if state.plan.program and state.played and not keep:
            writes += tries.ending(self._token, state, state.plan.program)
        if state.rebuys > self._rebuys and state.plan.occasion == "open":
            writes.append(stats.adding_rebuys(state.rebuys - self._rebuys))
            self._rebuys = state.rebuys
        if self._database.write(*writes) and not keep and self._lock:
            tables.discard(self._lock)
            self._lock = None

    def _release(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None


def _prefix(program: Program | None) -> str:
    return f"{program.occasion}:{program.name}:" if program else ""


def _summary(evening: Evening, token: str, saved: float) -> TableSummary:
    state, dealer, seat, playing = evening.state, evening.dealer, evening.seat, not evening.between_hands
    stack = dealer.state.stacks[seat] if playing and dealer and seat is not None else state.players[0].stack
    plan = state.plan
    kind = plan.dealers_choice, plan.freeze_out, plan.players
    return TableSummary(token, saved, evening.rules, *kind, state.hands, stack, playing, plan.program)


def _restored(data: bytes) -> Evening | None:
    try:
        evening = Evening(seal.decode(data, EveningState))
        chairs = range(len(evening.state.players))
        whole = evening.rules and chairs and set(evening.state.chairs) <= set(chairs)
    except Exception:  # whatever a changed byte makes of it, the player must still reach the lobby
        return None
    return evening if whole else None
