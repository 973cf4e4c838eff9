"""The leak report."""

from game.ui.scenes.leaks.scene import LeaksScene

__all__ = ["LeaksScene"]
