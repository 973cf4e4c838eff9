"""Locks between windows, and writes that a crash can't leave half done."""

import os
import secrets
import shutil
import sqlite3
from contextlib import suppress
from pathlib import Path


class Lock:
    """Held by one window at a time. The operating system frees it when its process dies, however it dies.

    It is an exclusive transaction on an empty SQLite file, which works the same on every platform.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._holding: sqlite3.Connection | None = None

    def take(self, wait: float = 0) -> bool:
        """False if another window holds it. On a disk that can't keep locks, nobody does."""
        if self._holding:
            return True
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._holding = sqlite3.connect(self.path, timeout=wait, isolation_level=None, check_same_thread=False)
            self._holding.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            self.release()
            return getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY
        return True

    def release(self) -> None:
        if self._holding:
            self._holding.close()
            self._holding = None


def write_whole(path: Path, text: str) -> None:
    """Afterwards the file is all old or all new. A link to it stays a link, and its permissions hold."""
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError("it is read-only")  # which a rename would pay no heed to
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}")
    try:
        with draft.open("x", encoding="utf-8", errors="backslashreplace") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # there is no old file, or the disk keeps no permissions
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def cause(error: Exception) -> str:
    """What went wrong, to go in brackets inside a sentence."""
    return str(getattr(error, "strerror", None) or error).rstrip(".")
