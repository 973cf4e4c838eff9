"""The log of unexpected errors."""

import platform
import sys
import traceback
from datetime import datetime

from game import paths
from game.version import __version__

_MAX_BYTES = 512 * 1024  # past this the log starts afresh


def report(error: BaseException) -> str:
    """Writes the error to the log, and gives what to tell the player."""
    path = paths.data_folder() / "errors.log"
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} Widow {__version__} on {platform.platform()}"
    entry = f"{heading}\n{''.join(traceback.format_exception(error))}\n"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        full = path.exists() and path.stat().st_size > _MAX_BYTES
        with path.open("w" if full else "a", encoding="utf-8", errors="replace") as log:
            log.write(entry)
        where = f"The details are in {path}."
    except OSError:
        print(entry, file=sys.stderr)
        where = "The log could not be written."
    print(f"widow: an unexpected error. {where}", file=sys.stderr)
    return f"Widow met an error that it did not expect. A saved table can be continued from the lobby.\n\n{where}"
