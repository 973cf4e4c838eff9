"""Solutions on disk. The folder is bounded, and safe to delete at any time."""

import hashlib
import io
import os
import secrets
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

import filelock
import numpy as np

from game import paths
from game.cards.batch.tables import Array
from game.version import __version__

METHOD = 2  # raise it with any change to what is solved, so that an older solution is never found
MOST_BYTES = 32 * 2**20
_CHECK_SIZE = 8  # bytes
_PATIENCE = 10  # seconds


def folder() -> Path:
    return paths.cache_folder() / "solutions"


def found_or_made(name: str, work: Callable[[], list[Array]]) -> list[Array]:
    """If another thread or process is making it, this waits for that."""
    key = hashlib.blake2b(repr((METHOD, __version__, np.__version__, name)).encode(), digest_size=16).hexdigest()
    path = folder() / f"{key}.npz"
    if arrays := _found(path):
        return arrays
    with ExitStack() as held:
        with suppress(OSError, NotImplementedError):
            held.callback(_remove, path.with_suffix(".lock"))
            held.enter_context(filelock.FileLock(path.with_suffix(".lock"), _PATIENCE))
        if not (arrays := _found(path)):
            arrays = work()
            with suppress(OSError):
                _keep(path, arrays)
    return arrays


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _found(path: Path) -> list[Array]:
    """Empty if it is missing or damaged."""
    with suppress(OSError):
        os.utime(path)
    try:
        data = path.read_bytes()
    except OSError:
        return []
    archive = data[:-_CHECK_SIZE]
    return list(np.load(io.BytesIO(archive)).values()) if data == _checked(archive) else []


def _checked(archive: bytes) -> bytes:
    """With a checksum after it, since an archive has none for its list of arrays."""
    return archive + hashlib.blake2b(archive, digest_size=_CHECK_SIZE).digest()


def _keep(path: Path, arrays: list[Array]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{secrets.token_hex(4)}.npz")
    np.savez_compressed(archive := io.BytesIO(), *arrays)
    draft.write_bytes(_checked(archive.getvalue()))
    draft.replace(path)
    total = 0
    for each in sorted(path.parent.glob("*.npz"), key=lambda each: -each.stat().st_mtime):
        total += each.stat().st_size
        if total > MOST_BYTES:
            each.unlink()
