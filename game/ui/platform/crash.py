"""The log of unexpected errors."""

import logging
import platform
import sys
import traceback
from contextlib import closing

from game import paths
from game.version import __version__

_MAX_BYTES = 512 * 1024


def report(error: Exception) -> str:
    """Writes the error to the log, and gives what to tell the player."""
    from logging.handlers import RotatingFileHandler  # slow to import, and seldom needed

    path = paths.data_folder() / "errors.log"
    entry = f"Widow {__version__} on {platform.platform()}\n{''.join(traceback.format_exception(error))}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(RotatingFileHandler(path, "a", _MAX_BYTES, 1, "utf-8", errors="replace")) as log:
            log.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
            log.handle(logging.makeLogRecord({"msg": entry}))
        where = f"The details are in {path}."
    except OSError:
        print(entry, file=sys.stderr)
        where = "The log could not be written."
    print(f"widow: an unexpected error. {where}", file=sys.stderr)
    return f"Widow met an error that it did not expect. A saved table can be continued from the lobby.\n\n{where}"
