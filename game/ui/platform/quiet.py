"""Keeping the system's libraries from printing while SDL tries each in turn."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress


@contextmanager
def quietly() -> Iterator[None]:
    """ALSA and Wayland write straight to standard error when they find no device, which is no error of ours."""
    with ExitStack() as undo:
        with suppress(OSError):  # a windowed build has no standard error
            kept = os.dup(2)
            undo.callback(os.close, kept)
            undo.callback(os.dup2, kept, 2)
            null = os.open(os.devnull, os.O_WRONLY)
            os.dup2(null, 2)
            os.close(null)
        yield
