"""The strategy drills."""

from game.ui.scenes.strategy.scene import StrategyScene

__all__ = ["StrategyScene"]
