"""Returning freed memory to the system. GNU's C library keeps it otherwise, in a heap for each thread."""

import ctypes
import sys

_M_ARENA_MAX = -8
_libc = ctypes.CDLL(None) if sys.platform == "linux" else None


def share() -> None:
    """Threads that start after this use one heap, so that each can have what another has freed."""
    if mallopt := getattr(_libc, "mallopt", None):
        mallopt(_M_ARENA_MAX, 1)


def trim() -> None:
    """It takes a few milliseconds."""
    if malloc_trim := getattr(_libc, "malloc_trim", None):
        malloc_trim(0)
