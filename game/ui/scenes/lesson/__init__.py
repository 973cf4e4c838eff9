"""A lesson at the table, with its captions and pointers."""

from game.ui.scenes.lesson.scene import LessonScene

__all__ = ["LessonScene"]
