"""Parts of a scene that seldom change, each kept as it was drawn until it does."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from game.ui.kit.frame import FULL_EFFORT, Frame
from game.ui.kit.geometry import Box
from game.ui.kit.paint import Painter
from game.ui.kit.strokes import Strokes


class _Kept(NamedTuple):
    place: object
    looks: object
    strokes: Strokes


class DrawCache:
    def __init__(self) -> None:
        self._kept: dict[Hashable, _Kept] = {}

    def draw(
        self,
        ui: Frame,
        name: Hashable,
        box: Box,
        looks: object,
        paint: Callable[[Painter], object],
        *,
        effort: int = 0,
    ) -> None:
        """`paint` draws the part that is at `box`, and is called again only when `looks` differs.

        A part with an `effort` stays as it was until a frame can afford that, unless it has moved. Its first
        drawing takes all that a frame has, since none of its art is ready.
        """
        place, kept = (box, ui.look), self._kept.get(name)
        moved = kept is not None and kept.place != place
        effort = FULL_EFFORT if effort and kept is None else effort
        if moved or ((kept is None or kept.looks != looks) and ui.afford(effort)):
            strokes = Strokes(ui.surface.size)
            if kept and not moved:
                strokes.earlier_parts = kept.strokes.parts
            paint(Painter(strokes, ui.settings))
            kept = self._kept[name] = _Kept(place, looks, strokes)
        if kept:
            ui.surface.strokes += kept.strokes.strokes
