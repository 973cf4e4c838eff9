"""Widow: shared-card poker. What is exported here is the whole public interface; see docs/api.md."""

import importlib as _importlib
import typing as _typing

from game.errors import WidowError
from game.play.hand import Hand
from game.play.showdown import showdown
from game.play.stakes import Stakes
from game.rules.loader import games, load

if _typing.TYPE_CHECKING:
    from game.ai.bot import Bot
    from game.ai.odds import odds

__all__ = ["Bot", "Hand", "Stakes", "WidowError", "games", "load", "odds", "showdown"]

# These load NumPy, which would double the time to the lobby, so they are imported on first use.
_ON_FIRST_USE = {"Bot": "game.ai.bot", "odds": "game.ai.odds"}


def __getattr__(name: str) -> object:
    if name not in _ON_FIRST_USE:
        raise AttributeError(f"module 'game' has no attribute {name!r}")
    return getattr(_importlib.import_module(_ON_FIRST_USE[name]), name)


def __dir__() -> list[str]:
    return [*__all__, *(name for name in globals() if name.startswith("__"))]
