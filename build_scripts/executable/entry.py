"""Where the executable starts."""

import io
import os
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr


def _join_console() -> bool:
    """A windowed program on Windows gets no console, but may join the one that it was started from."""
    joined = False
    if sys.platform == "win32":
        import ctypes

        joined = bool(ctypes.windll.kernel32.AttachConsole(-1))
    return joined


def _open_streams() -> bool:
    """Gives the program both streams, and says whether anyone can read its errors."""
    # On macOS, what the Finder opens is a child of launchd.
    heard = sys.stderr is not None and not (sys.platform == "darwin" and os.getppid() == 1)
    if missing := [name for name in ("stdout", "stderr") if getattr(sys, name) is None]:
        joined = _join_console()
        for name in missing:
            setattr(sys, name, open("CONOUT$" if joined else os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        return heard or joined
    return heard


def _show(message: str) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    pygame.display.message_box("Widow", message, message_type="error")


def _status(main: Callable[[], int]) -> int:
    try:
        return main()
    except SystemExit as stop:  # from argparse
        return int(stop.code or 0)
    except Exception:  # or a windowed build waits on PyInstaller's own dialog, even in a script
        traceback.print_exc()
        return 1


def run(main: Callable[[], int], show: Callable[[str], object] = _show) -> int:
    """What went wrong goes to `show` where there is no console to print it on."""
    if _open_streams():
        return _status(main)
    with redirect_stderr(io.StringIO()) as errors:
        status = _status(main)
    if status and (lines := errors.getvalue().strip().splitlines()):
        show(lines[-1].removeprefix("widow: "))
    return status


if __name__ == "__main__":
    if sys.argv[1:]:  # a worker's process always has arguments, so the lobby need not wait for these
        import multiprocessing

        import pyi_rth_multiprocessing  # noqa: F401 (PyInstaller's own hook)

        multiprocessing.freeze_support()  # a worker goes no further

    from game.cli import main

    sys.exit(run(main))
