"""The drills."""

from game.ui.scenes.drill.scene import DrillScene

__all__ = ["DrillScene"]
