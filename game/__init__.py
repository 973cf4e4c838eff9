"""Widow: shared-card poker. What is exported here is the whole public interface; see docs/api.md."""

import typing as _typing

from game.errors import WidowError
from game.hand.hand import Hand
from game.hand.showdown import showdown
from game.hand.stakes import Stakes

# The function takes the place of the package of the same name, whose modules are imported with "from".
from game.odds import odds
from game.rules.format.loader import games, load

if _typing.TYPE_CHECKING:
    from game.ai.bot import Bot

__all__ = ["Bot", "Hand", "Stakes", "WidowError", "games", "load", "odds", "showdown"]


def __getattr__(name: str) -> object:
    if name != "Bot":
        raise AttributeError(f"module 'game' has no attribute {name!r}")
    from game.ai.bot import Bot  # on first use, since NumPy would double the time to the lobby

    return Bot


def __dir__() -> list[str]:
    return [*__all__, *(name for name in globals() if name.startswith("__"))]
