"""The lobby: a gallery of games, and the set-up of a table."""

from game.ui.scenes.lobby.scene import LobbyScene

__all__ = ["LobbyScene"]
