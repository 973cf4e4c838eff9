"""Pointing from a caption to what it speaks of: a ring round each thing, and a dotted trail to each group."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

import pygame

from game.ui import theme
from game.ui.geometry import CARD_RATIO, Box, Point
from game.ui.paint import Painter
from game.ui.theme import Color

_SPACING = 11  # between the dots of a trail
_CLEAR = 11  # between an arrow's tip and its target
_HEAD = 14
_LANES = (22, 40, 64, 92, 130, 170)  # how far above or below its target a trail may run
_HIDDEN_COST = 12  # a dot behind something is as bad as this many more dots


def ring(ui: Painter, box: Box, color: Color) -> None:
    ui.outline(box.inset(-7), color, min(box.h / CARD_RATIO * 0.085, 8) + 7, 3)


def trail(ui: Painter, caption: Box, group: tuple[Box, ...], others: tuple[Box, ...], color: Color) -> Box:
    """From the caption to the group, round the `others` where it can and behind them where not. Gives its arrow."""
    dots, (x, y), (dx, dy) = _route(caption, group, others)
    for dot in dots:
        ui.dot(dot, 8, theme.INK)
        ui.dot(dot, 5, color)
    head = [(x, y), *((x - _HEAD * dx + side * dy, y - _HEAD * dy + side * dx) for side in (-9, 9))]
    corners = [(x * ui.scale, y * ui.scale) for x, y in head]
    pygame.draw.polygon(ui.surface, color, corners)
    pygame.draw.aalines(ui.surface, theme.INK, True, corners)
    return Box.around((x - _HEAD * dx, y - _HEAD * dy), 2 * _HEAD, 2 * _HEAD)


@lru_cache(maxsize=32)
def _route(caption: Box, group: tuple[Box, ...], others: tuple[Box, ...]) -> tuple[list[Point], Point, Point]:
    """The dots that show, the arrow's tip, and the way it points."""
    walls = [caption, *(box.inset(-5) for box in others)]
    routes = []
    for target in sorted(group, key=lambda box: -box.right)[:3]:
        for tip, way, corners in _ways(caption, target):
            dots = list(_dotted(_rounded(_rounded(corners))))
            shown = [dot for dot in dots if not any(wall.holds(dot) for wall in walls)]
            covered = any(wall.holds((tip[0] - 8 * way[0], tip[1] - 8 * way[1])) for wall in walls)
            hidden = len(dots) - len(shown) + 12 * covered
            routes.append((len(dots) + _HIDDEN_COST * hidden, shown, tip, way))
    return min(routes)[1:]


def _ways(caption: Box, target: Box) -> Iterator[tuple[Point, Point, list[Point]]]:
    def along(lane: float, until: float) -> list[Point]:
        start, gutter = max(caption.y + 22, min(caption.bottom - 22, lane)), max(until, caption.x - 34)
        return [(caption.x - 6, start), (gutter, start), (gutter, lane), (until, lane)]

    tip = target.right + _CLEAR, target.cy
    yield tip, (-1, 0), along(target.cy, tip[0] + _HEAD)
    for edge, dy in ((target.y, 1), (target.bottom, -1)):
        tip = target.cx, edge - _CLEAR * dy
        for lane in _LANES:
            yield tip, (0, dy), [*along(tip[1] - lane * dy, tip[0]), (tip[0], tip[1] - _HEAD * dy)]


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
