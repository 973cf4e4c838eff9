"""Quiet buttons, which are words alone until they are pointed at."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.kit import theme
from game.ui.kit.canvas import WHITE, mix
from game.ui.kit.controls import Do
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.theme import Color
from game.ui.kit.widgets import shared_size

_RADIUS = 10
_LEAST_PAD = 9  # on each side of a label


class Link(NamedTuple):
    label: str
    key: str  # and its id
    do: Do | None


def link_row(ui: Frame, box: Box, links: Sequence[Link], size: float = 16, ground: Color | None = None) -> None:
    """Each is as wide as its label needs, with an equal share of what is left. On a `ground` they make one bar."""
    if ground:
        ui.panel(box, ground, _RADIUS)
    size = shared_size(ui, [link.label for link in links], size, box.w - 2 * _LEAST_PAD * len(links))
    widths = [ui.measure(link.label, size, "semibold") for link in links]
    spare = (box.w - sum(widths)) / len(links)
    for link, width in zip(links, widths, strict=True):
        cell, box = box.cut_left(width + spare)
        ui.key(link.key, link.do, link.label)
        if link.do and ui.area(link.key, cell, link.do, _RADIUS).hovered:
            ui.panel(cell, mix(ground or theme.RAISED, WHITE, 0.06), _RADIUS)
        ui.text(link.label, cell.inset(3, 0), size, theme.TEXT if link.do else theme.MUTED, "semibold", "center")
        if ground and link is not links[-1]:
            ui.panel(Box(cell.right, cell.y + 8, 1, cell.h - 16), theme.EDGE, 0)
