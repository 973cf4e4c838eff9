"""Widow: home poker games. What is exported here is the whole public interface; see docs/api.md."""

import importlib as _importlib
import typing as _typing

from game.errors import WidowError

# The function takes the place of the package of the same name, whose modules are imported with "from".
from game.odds import odds

if _typing.TYPE_CHECKING:
    from game.ai.bot import Bot
    from game.hand.hand import Hand
    from game.hand.showdown import showdown
    from game.hand.stakes import Stakes
    from game.rules.format.loader import games, load

__all__ = ["Bot", "Hand", "Stakes", "WidowError", "games", "load", "odds", "showdown"]

# Imported on first use, since every launch and every worker's process passes through this module.
_MODULES = {
    "Bot": "game.ai.bot",
    "Hand": "game.hand.hand",
    "Stakes": "game.hand.stakes",
    "games": "game.rules.format.loader",
    "load": "game.rules.format.loader",
    "showdown": "game.hand.showdown",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'game' has no attribute {name!r}")
    return getattr(_importlib.import_module(_MODULES[name]), name)


def __dir__() -> list[str]:
    return [*__all__, *(name for name in globals() if name.startswith("__"))]
