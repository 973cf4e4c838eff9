"""A finished hand played again."""

from game.ui.scenes.replay.scene import ReplayScene, open_files

__all__ = ["ReplayScene", "open_files"]
