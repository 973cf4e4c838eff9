"""A live table, and the scenes that lie over it."""

from game.ui.scenes.play.scene import PlayScene

__all__ = ["PlayScene"]
