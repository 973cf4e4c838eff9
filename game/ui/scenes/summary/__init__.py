"""The end of an evening."""

from game.ui.scenes.summary.scene import SummaryScene

__all__ = ["SummaryScene"]
