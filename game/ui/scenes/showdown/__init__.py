"""The showdown tool."""

from game.ui.scenes.showdown.scene import ShowdownScene

__all__ = ["ShowdownScene"]
