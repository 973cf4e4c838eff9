"""The deal of the day: its calendar, and a day's result beside the expert's."""

from game.ui.scenes.daily.result import DayResultScene
from game.ui.scenes.daily.scene import CalendarScene

__all__ = ["CalendarScene", "DayResultScene"]
