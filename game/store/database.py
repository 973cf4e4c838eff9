"""The player's SQLite database: opening it, and going on whatever is wrong with it or the disk."""

import os
import sqlite3
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path, PurePath
from typing import TypeVar
from urllib.parse import quote

from game import paths
from game.store import disk, schema
from game.store.salvage import Progress, salvage

T = TypeVar("T")
Write = Callable[[sqlite3.Connection], object]

FILE_NAME = "widow.db"
_WAIT = 2.0  # seconds, for another window's write
_WAIT_AGAIN = 0.01  # once that has failed, so that a stuck lock does not freeze every action
_SALVAGE_WAIT = 30.0  # for another window that found the same damage
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class _Damaged(sqlite3.DatabaseError):
    """It opens, but it is not a whole database of ours."""


class _Newer(sqlite3.DatabaseError):
    pass


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


class Database:
    """Trouble with the file never raises: it goes in `notices`. Any thread may use it."""

    def __init__(self, path: Path | None = None, repairing: Progress = lambda _: None) -> None:
        """`repairing` is called, on the thread that met the damage, for as long as a repair takes."""
        self._repairing = repairing
        self.path = path or paths.data_folder() / FILE_NAME
        self.notices: list[str] = []
        self.saving = True
        self.incomplete = False  # something that was asked for could not be read
        self._connection: sqlite3.Connection | None = None
        self._file: tuple[int, int] | None = None  # the one that is open, which may since have been moved
        self._frozen = False  # opened where nothing can be written
        self._newer = False
        self._outdated = False  # too old, or too empty, to be read as it is
        self._journal_chosen = False
        self._backlog: list[Write] = []
        self._turn = threading.RLock()
        self.read(lambda _: None, None)

    def read(self, query: Callable[[sqlite3.Connection], T], otherwise: T) -> T:
        """The query's answer from one moment, or `otherwise` if there is nothing to read."""
        with self._turn:
            try:
                return self._run(query, writing=False) if self._identity() else otherwise
            except (sqlite3.Error, OSError) as error:
                self._failed(error, f"{self.path} can't be read ({disk.cause(error)}).")
                self.incomplete = True
                return otherwise

    def write(self, *writes: Write) -> bool:
        """One transaction. If it fails the writes are kept, and go in with the next one.

        A write takes the place of a waiting one that it equals.
        """
        with self._turn:
            self._backlog = [each for each in self._backlog if each not in writes] + list(writes)
            return self._flush()

    def waiting(self) -> list[Write]:
        """The writes that have failed so far, oldest first."""
        with self._turn:
            return list(self._backlog)

    def notify(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)

    def missed(self, notice: str) -> None:
        """Notes that something was left out of what was read."""
        self.incomplete = True
        self.notify(notice)

    def close(self) -> None:
        with self._turn:
            if self._backlog:
                self._flush()
            self._disconnect()

    @property
    def _wait(self) -> float:
        return _WAIT if self.saving else _WAIT_AGAIN

    def _flush(self) -> bool:
        try:
            self._run(lambda connection: [write(connection) for write in self._backlog], writing=True)
        except (sqlite3.Error, OSError) as error:
            self._failed(error, f"Widow is not saving: {self.path} can't be written ({disk.cause(error)}).")
            self.saving = False
            return False
        self._backlog.clear()
        self.saving = True
        return True

    def _failed(self, error: Exception, notice: str) -> None:
        if isinstance(error, _Newer):
            self._newer, self.saving = True, False
            self._disconnect()
            notice = f"Widow is not saving: {self.path} comes from a newer version, and is left as it is."
        self.notify(notice)

    def _run(self, work: Callable[[sqlite3.Connection], T], *, writing: bool) -> T:
        try:
            return self._transaction(work, writing=writing)
        except sqlite3.Error as error:
            # Read without its log or its locks, a sound database can look damaged.
            if self._frozen or (not isinstance(error, _Damaged) and _code(error) not in _DAMAGE):
                raise
        self._set_aside()
        return self._transaction(work, writing=writing)

    def _transaction(self, work: Callable[[sqlite3.Connection], T], *, writing: bool) -> T:
        if self._newer:
            raise _Newer
        if self._file != self._identity() or self._frozen:  # a frozen connection never sees the file change
            self._disconnect()
        connection = self._connection or self._connect(writing=writing)
        connection.execute(f"PRAGMA busy_timeout = {int(1000 * self._wait)}")
        writing = writing or self._outdated
        if writing and not self._journal_chosen:
            # A write-ahead log needs shared memory, which two machines don't have.
            _choose_journal(connection, "DELETE" if on_network(self.path) else "WAL", self._wait)
            self._journal_chosen = True
        with connection:
            connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            if (version := _version(connection)) < schema.VERSION and writing:
                schema.migrate(connection, version)
            result = work(connection)
        self._outdated = False
        return result

    def _identity(self) -> tuple[int, int] | None:
        try:
            status = self.path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return None
        return status.st_dev, status.st_ino

    def _connect(self, *, writing: bool) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self.path.exists() and not os.access(self.path, os.W_OK) and not Path(f"{self.path}-wal").exists():
            # SQLite would leave read-only -wal and -shm files behind, which outlast the trouble.
            if writing:
                raise PermissionError("it is read-only")
            return self._open(frozen=True)
        try:
            return self._open(frozen=False)
        except sqlite3.OperationalError as error:
            # Even reading needs a -shm file beside the database, unless it is taken never to change.
            if writing or _code(error) == sqlite3.SQLITE_BUSY:
                raise
            return self._open(frozen=True)

    def _open(self, *, frozen: bool) -> sqlite3.Connection:
        name = f"{uri(self.path.absolute())}?immutable=1" if frozen else self.path.absolute()
        connection = sqlite3.connect(
            name, timeout=self._wait, uri=frozen, isolation_level=None, check_same_thread=False
        )
        connection.text_factory = lambda data: data.decode(errors="replace")
        connection.row_factory = _checked_row
        self._file, self._frozen = self._identity(), frozen
        try:
            self._outdated, self._journal_chosen = _prepare(connection) < schema.READABLE, False
        except BaseException:
            connection.close()
            raise
        self._connection = connection
        return connection

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _set_aside(self) -> None:
        self._disconnect()
        lock = disk.Lock(self.path.with_name(".damaged.lock"))
        try:
            if not lock.take(_SALVAGE_WAIT):
                raise TimeoutError("another window is repairing it")
            if self._identity() != self._file:
                return  # another window has seen to it
            names = (f"{self.path.stem}-damaged-{number}{self.path.suffix}" for number in count(1))
            kept = next(path for path in map(self.path.with_name, names) if not path.exists())
            with tempfile.TemporaryDirectory(prefix=".salvage-", dir=self.path.parent) as scratch:
                # The new one is made first, so that a crash or a full disk leaves the old one to try again.
                salvaged = salvage(self.path, fresh := Path(scratch) / FILE_NAME, self._repairing)
                for ending in ("-wal", "-shm", "-journal", ""):
                    with suppress(FileNotFoundError):
                        Path(f"{self.path}{ending}").rename(f"{kept}{ending}")
                fresh.replace(self.path)
            self.notify(f"The database was damaged, and is kept as {kept}. {salvaged.sentence}")
            self.incomplete |= bool(salvaged.hands_lost) or not salvaged.counted
        finally:
            lock.release()


def _checked_row(cursor: sqlite3.Cursor, row: tuple[object, ...]) -> tuple[object, ...]:
    """SQLite gives whatever a cell holds, and a changed byte can make text of a number."""
    for column, value in zip(cursor.description, row, strict=True):
        if not isinstance(value, schema.COLUMN_TYPES.get(column[0], object)):
            raise _Damaged(f"its {column[0]} is of the wrong type")
    return row


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > schema.VERSION:
        raise _Newer
    return version


def _prepare(connection: sqlite3.Connection) -> int:
    """The version, if it is a whole database of ours."""
    with connection:
        connection.execute("BEGIN")
        version = _version(connection)
        tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
        ours = connection.execute("PRAGMA application_id").fetchone()[0] == schema.APPLICATION_ID
    whole = version > 0 and ours and (version < schema.READABLE or tables >= schema.TABLES)
    if (version or tables) and not whole:
        raise _Damaged("it is not a database of Widow's")
    connection.execute("PRAGMA cache_size = -256")  # KiB; the system caches the file, so play need not hold more
    return version


def uri(path: PurePath) -> str:
    """SQLite takes no host, so the server of a Windows network folder goes in the path."""
    return f"file:///{quote(os.fsencode(path.as_posix().removeprefix('/')), safe='/:')}"


def on_network(path: Path) -> bool:
    """Whether it is in a Windows network folder, by its server's name or as a mapped drive."""
    return path.resolve().drive.startswith("\\\\")


def _choose_journal(connection: sqlite3.Connection, wanted: str, wait: float) -> None:
    """SQLite does not wait for another window here, as it does everywhere else."""
    deadline = time.monotonic() + wait
    while True:
        try:
            [mode] = connection.execute(f"PRAGMA journal_mode = {wanted}").fetchone()
            break
        except sqlite3.OperationalError as error:
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(_WAIT_AGAIN)
    # Only with a write-ahead log is a commit safe without waiting for the disk.
    connection.execute(f"PRAGMA synchronous = {'NORMAL' if mode == 'wal' else 'FULL'}")
