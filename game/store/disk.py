"""Locks between windows, and writes that a crash can't leave half done."""

import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path


class Lock:
    """Held by one window at a time. The operating system frees it when its process dies, however it dies."""

    def __init__(self, path: Path) -> None:
        from filelock import FileLock  # here, since a launch with no saved table needs no lock

        self.path, self._lock = path, FileLock(path, thread_local=False)

    def take(self, wait: float = 0) -> bool:
        """False if another window holds it. On a disk that can't keep locks, nobody does."""
        try:
            self._lock.acquire(wait, poll_interval=0.01)
        except OSError as error:
            return not isinstance(error, TimeoutError)
        return True

    def release(self) -> None:
        self._lock.release(force=True)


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
