"""A finished hand played again."""

from game.ui.scenes.replay.collection import CollectionScene
from game.ui.scenes.replay.scene import ReplayScene

__all__ = ["CollectionScene", "ReplayScene"]
