"""Widow: shared-card poker. What is exported here is the whole public interface; see docs/api.md."""

from game.ai.bot import Bot
from game.ai.odds import odds
from game.errors import WidowError
from game.play.hand import Hand
from game.play.showdown import showdown
from game.play.stakes import Stakes
from game.rules.loader import games, load

__all__ = ["Bot", "Hand", "Stakes", "WidowError", "games", "load", "odds", "showdown"]
