"""A finished hand played again."""

from game.ui.scenes.replay.scene import ReplayScene, Shelf, open_files

__all__ = ["ReplayScene", "Shelf", "open_files"]
