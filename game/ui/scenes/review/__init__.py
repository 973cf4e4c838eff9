"""The review of a finished hand."""

from game.ui.scenes.review.scene import ReviewScene

__all__ = ["ReviewScene"]
