"""Pointing from a caption to what it speaks of: a ring round each thing, and a straight trail to a lone one."""

import math
from collections.abc import Sequence

from game.ui.kit import theme
from game.ui.kit.geometry import CARD_RATIO, Box, Point
from game.ui.kit.paint import Painter
from game.ui.kit.theme import Color

_SPACING = 11  # between the dots of a trail
_CLEAR = 12  # between an arrow's tip and its target
_HEAD = 14
_BERTH = 8  # how wide of other things a trail stays
_CORNER = 24  # how far from its corners a trail leaves the caption


def ring(ui: Painter, box: Box, color: Color) -> None:
    ui.outline(box.inset(-7), color, min(box.h / CARD_RATIO * 0.085, 8) + 7, 3)


def way(caption: Box, target: Box, others: Sequence[Box]) -> list[Point]:
    """The dots of the shortest straight trail to the target that crosses nothing. Empty if there is none."""
    walls = [box.inset(-_BERTH) for box in others]
    top, bottom = caption.y + _CORNER, caption.bottom - _CORNER
    trails = (_dots((caption.x - 8, y), target) for y in (max(top, min(bottom, target.cy)), top, bottom))
    return next((dots for dots in trails if dots[2:] and not any(w.holds(dot) for dot in dots for w in walls)), [])


def _dots(start: Point, target: Box) -> list[Point]:
    """Aimed at the target's middle, and spaced back from where they reach it."""
    (x, y), edge = start, target.inset(-_CLEAR)
    dx, dy = x - edge.cx, y - edge.cy
    share = 1 / max(abs(dx) / (edge.w / 2), abs(dy) / (edge.h / 2), 1)
    length = math.hypot(dx, dy)
    shares = (share + i * _SPACING / length for i in range(int(length * (1 - share) / _SPACING)))
    return [(edge.cx + dx * each, edge.cy + dy * each) for each in shares]


def trail(ui: Painter, dots: Sequence[Point], color: Color) -> None:
    """With an arrow at the first dot."""
    if not dots:
        return
    for dot in dots[2:]:
        ui.dot(dot, 8, theme.INK)
        ui.dot(dot, 5, color)
    (x, y), (u, v) = dots[:2]
    dx, dy = (u - x) / _SPACING, (v - y) / _SPACING
    head = [(x, y), *((x + _HEAD * dx + side * dy, y + _HEAD * dy - side * dx) for side in (-9, 9))]
    ui.polygon(head, color, theme.INK)
