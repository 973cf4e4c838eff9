"""The history: the list of hands, the statistics and the export."""

from game.ui.scenes.history.scene import HistoryScene

__all__ = ["HistoryScene"]
