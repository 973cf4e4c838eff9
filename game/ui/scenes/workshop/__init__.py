"""The workshop: a game of the player's own, made with pictures and plain words."""

from game.ui.scenes.workshop.scene import WorkshopScene, open_dropped, open_workshop

__all__ = ["WorkshopScene", "open_dropped", "open_workshop"]
