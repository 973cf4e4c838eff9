"""Standard output and standard error, which may be full, closed or no longer read."""

import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO, cast

from game.errors import WidowError


class ReaderLeft(Exception):
    """The other end of a pipe has stopped reading, as `head` does."""


class _Guarded:
    """A stream whose first failure goes to `failed`. From then on it writes to nowhere."""

    def __init__(self, stream: TextIO | None, failed: Callable[[OSError], None]) -> None:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a player's text may not fit the console's encoding
        self._stream, self._closed, self._failed = stream or io.StringIO(), stream is None, failed

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        if self._closed:
            self._failed(OSError(0, "it is closed"))
        else:
            self._try(self._stream.write, text)
        return len(text)

    def flush(self) -> None:
        self._try(self._stream.flush)

    def _try(self, action: Callable[..., object], *arguments: str) -> None:
        try:
            action(*arguments)
        except OSError as error:
            with suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())  # or the flush at exit fails too
            self._failed(error)


def _stop(error: OSError) -> None:
    """Never with an OSError, which argparse would swallow and a command would blame on its own files."""
    if isinstance(error, BrokenPipeError):
        raise ReaderLeft
    raise WidowError(f"Standard output can't be written ({error.strerror or error}).")


@contextmanager
def guarded_output() -> Iterator[None]:
    with redirect_stdout(cast(TextIO, _Guarded(sys.stdout, _stop))):
        try:
            yield
        finally:
            sys.stdout.flush()


def guarded_errors() -> redirect_stderr[TextIO]:
    """A message that can't be shown is dropped, and the work and its exit code stand."""
    return redirect_stderr(cast(TextIO, _Guarded(sys.stderr, lambda _: None)))
