"""What the command line can ask of the window. Importing this does not load pygame."""

from pathlib import Path

from msgspec import Struct

from game.store.settings import SMALLEST_WINDOW

MIN_SIZE = SMALLEST_WINDOW
MAX_SIZE = (7680, 4320)
SPEEDS = {0.5: "Slow", 1.0: "Normal", 2.0: "Fast", 4.0: "Faster", 0.0: "Instant"}


class Options(Struct, frozen=True):
    """Each holds for one run, in place of the player's setting."""

    size: tuple[int, int] | None = None
    speed: float | None = None
    screenshot: Path | None = None  # of the last frame
