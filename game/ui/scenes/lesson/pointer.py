"""Pointing from a caption to what it speaks of: a ring round each thing, and a dotted trail to each group."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from game.ui.kit import theme
from game.ui.kit.geometry import CARD_RATIO, Box, Point
from game.ui.kit.paint import Painter
from game.ui.kit.theme import Color
from game.ui.scenes.lesson.route import HEAD, route

_SPACING = 11  # between the dots of a trail
_route = lru_cache(maxsize=32)(route)


def ring(ui: Painter, box: Box, color: Color) -> None:
    ui.outline(box.inset(-7), color, min(box.h / CARD_RATIO * 0.085, 8) + 7, 3)


def trail(ui: Painter, room: Box, caption: Box, group: tuple[Box, ...], others: tuple[Box, ...], color: Color) -> None:
    """From the caption to the group, round the `others`. A group that is hemmed in makes do with its ring."""
    found = _route(room, caption, group, others)
    if found is None:
        return
    for dot in _dotted(_rounded(_rounded(found.corners))):
        ui.dot(dot, 8, theme.INK)
        ui.dot(dot, 5, color)
    (x, y), (dx, dy) = found.tip, found.way
    head = [(x, y), *((x - HEAD * dx + side * dy, y - HEAD * dy + side * dx) for side in (-9, 9))]
    ui.polygon(head, color, theme.INK)


def _rounded(corners: list[Point]) -> list[Point]:
    """With each corner cut off."""
    cut = [corners[0]]
    for a, b in pairwise(corners):
        share = min(0.25, 14 / (math.dist(a, b) or 1))
        cut += [_between(a, b, share), _between(b, a, share)]
    return [*cut, corners[-1]]


def _dotted(path: list[Point]) -> Iterator[Point]:
    ahead = 0.0
    for a, b in pairwise(path):
        length = math.dist(a, b)
        while ahead < length:
            yield _between(a, b, ahead / length)
            ahead += _SPACING
        ahead -= length


def _between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share
