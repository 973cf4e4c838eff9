"""Carrying one thing with the mouse."""

from collections.abc import Callable
from dataclasses import dataclass
from math import dist
from typing import Generic, TypeVar

from game.ui.kit.controls import Control
from game.ui.kit.geometry import Point

_T = TypeVar("_T")

_SLACK = 7  # a press that moves less is a click


@dataclass(slots=True)
class Drag(Generic[_T]):
    """A scene keeps one, and draws what is `carried` at the `point`."""

    carried: _T | None = None
    point: Point = (0, 0)
    _from: Point = (0, 0)

    def attach(self, control: Control, thing: _T, drop: Callable[[Point], object]) -> Control:
        """The control carries `thing`. It is still activated by a click, but no longer by the end of a drag."""
        click = control.activate

        def press(point: Point) -> None:
            self.carried, self._from = None, point

        def drag(point: Point) -> None:
            if self.carried is not None or dist(point, self._from) > _SLACK:
                self.carried, self.point = thing, point

        def release(point: Point) -> None:
            carried, self.carried = self.carried, None
            if carried is not None:
                drop(point)
            elif click:
                click()

        control.press, control.drag, control.release, control.activate = press, drag, release, None
        if click:
            control.keys = {"return": click, "space": click, **control.keys}
        return control
