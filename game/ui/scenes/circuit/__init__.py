"""The circuit: its map, and the result of a night."""

from game.ui.scenes.circuit.result import NightResultScene
from game.ui.scenes.circuit.scene import CircuitScene

__all__ = ["CircuitScene", "NightResultScene"]
