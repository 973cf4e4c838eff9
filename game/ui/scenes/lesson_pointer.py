"""Pointing from a caption to what it speaks of: a ring round each thing, and a dotted trail to each group."""

import math
from collections.abc import Sequence

from game.ui import theme
from game.ui.card_view import corner
from game.ui.geometry import Box, Point
from game.ui.paint import Painter
from game.ui.theme import Color

_SPACING = 11  # between the dots of a trail
_CLEAR = 13  # between an arrow's tip and its target


def ring(ui: Painter, box: Box, color: Color) -> None:
    ui.outline(box.inset(-7), color, corner(box) + 7, 3)


def trail(ui: Painter, start: Point, group: Sequence[Box], beneath: Sequence[Box], color: Color) -> None:
    """Ends in an arrow at the group's nearest box. It seems to pass under the boxes in `beneath`."""
    target = max(group, key=lambda box: (round(box.right / 20), -abs(box.cy - start[1])))
    tip, (dx, dy) = _approach(target, [box for box in beneath if not box.overlaps(target.inset(12))])
    end = tip[0] - 14 * dx, tip[1] - 14 * dy
    reach = max(40, abs(start[0] - end[0]) / 2)
    bend = reach if dx else 46
    curve = start, (start[0] - reach, start[1]), (end[0] - bend * dx, end[1] - bend * dy), end
    last = start
    for point in (_along(curve, i / 300) for i in range(301)):
        if math.dist(point, last) >= _SPACING:
            last = point
            if not any(box.inset(-5).holds(point) for box in beneath):
                ui.dot(point, 8, theme.INK)
                ui.dot(point, 5, color)
    wings = [(tip[0] - 11 * dx + side * dy, tip[1] - 11 * dy + side * dx) for side in (-9, 9)]
    for ink, width in ((theme.INK, 7), (color, 4)):
        ui.line([wings[0], tip, wings[1]], ink, width)
        ui.dot(tip, width, ink)


def _approach(target: Box, others: Sequence[Box]) -> tuple[Point, Point]:
    """Where the arrow's tip goes and which way it points: from the first side that has room."""
    ways = [
        ((target.right + _CLEAR, target.cy), (-1, 0)),
        ((target.cx, target.y - _CLEAR), (0, 1)),
        ((target.cx, target.bottom + _CLEAR), (0, -1)),
    ]
    for (x, y), (dx, dy) in ways:
        if not any(box.overlaps(Box.around((x - 8 * dx, y - 8 * dy), 20, 20)) for box in others):
            return (x, y), (dx, dy)
    return (target.right + 2, target.cy), (-1, 0)


def _along(curve: Sequence[Point], share: float) -> Point:
    weights = (1 - share) ** 3, 3 * share * (1 - share) ** 2, 3 * share**2 * (1 - share), share**3
    x, y = (sum(weight * point[axis] for weight, point in zip(weights, curve, strict=True)) for axis in (0, 1))
    return x, y
