"""Painting a game's figure (arms, shafts, base paths, a grid, a ring) behind its cards, and small diagrams of it."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from math import atan2

import pygame

from game.rules.model import Picture
from game.rules.steps import Position
from game.ui.art import shapes
from game.ui.art.picture import bounds, grid_bars, picture_boxes
from game.ui.kit import theme
from game.ui.kit.canvas import cached, paint, render
from game.ui.kit.geometry import Box, Point
from game.ui.kit.paint import Painter
from game.ui.kit.theme import Color

_CHALK = "#f6ecc9"


def _path(points: Sequence[Point], width: float, ink: str, opacity: float) -> str:
    steps = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
    return (
        f'<path d="{steps}" fill="none" stroke="{ink}" stroke-opacity="{opacity}" stroke-width="{width:.1f}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


def _mat(box: Box, corner: float) -> str:
    return f'<rect x="{box.x:.1f}" y="{box.y:.1f}" width="{box.w:.1f}" height="{box.h:.1f}" rx="{corner:.1f}"/>'


def _lane(a: Box, b: Box, grow: float) -> str:
    """A mat under two cards that lie side by side, or else a path between them."""
    mats = [box.inset(-grow) for box in (a, b)]
    if (abs(a.x - b.x) < 1 or abs(a.y - b.y) < 1) and a.inset(-a.w / 2).overlaps(b):
        return _mat(mats[0].union(mats[1]), a.w * 0.09 + grow)
    return _path([a.center, b.center], a.w * 0.22 + 2 * grow, "#fff", 1)


def _shaft(boxes: Sequence[Box], slider: Box) -> str:
    """Two rails, for the card that slides."""
    whole = bounds(boxes)
    rails = [[(x, whole.y), (x, whole.bottom)] for x in (slider.x + slider.w * 0.2, slider.right - slider.w * 0.2)]
    return "".join(_path(rail, slider.w * 0.045, _CHALK, 0.55) for rail in rails)


def _round(boxes: Sequence[Box]) -> list[Box]:
    """The cards of a ring in their order round it, and the first again."""
    x, y = bounds(boxes).center
    rim = sorted((box for box in boxes if not box.holds((x, y))), key=lambda box: atan2(box.cy - y, box.cx - x))
    return [*rim, *rim[:1]]


def _hub(boxes: Sequence[Box]) -> str:
    """A wheel for the middle of a ring, unless a card lies there."""
    (x, y), reach = bounds(boxes).center, boxes[0].w * 0.56
    if any(box.overlaps(Box.around((x, y), reach * 2, reach * 2)) for box in boxes):
        return ""
    spokes = "".join(
        f"M{shapes.point(x, y, reach * 0.2, i / 8)}L{shapes.point(x, y, reach * 0.84, i / 8)}" for i in range(8)
    )
    rims = "".join(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{reach * share:.1f}"/>' for share in (0.2, 0.84, 1))
    ink = f'fill="none" stroke="{_CHALK}" stroke-opacity=".55" stroke-width="{reach * 0.06:.1f}"'
    return f'<g {ink}>{rims}<path d="{spokes}"/></g>'


def _figure(picture: Picture, boxes: tuple[Box, ...], room: Box, size: tuple[int, int]) -> pygame.Surface:
    width = boxes[0].w
    pairs = [(boxes[a], boxes[b]) for stroke in picture.strokes for a, b in pairwise(stroke)]
    pairs += pairwise(_round(boxes) if picture.ring else ())

    def mask(grow: float) -> pygame.Surface:
        return render(f'<g fill="#fff">{"".join(_lane(a, b, grow) for a, b in pairs)}</g>', size, (room.w, room.h))

    # The lanes are merged as one shape, then given a chalk edge by taking a narrower copy away.
    surface, inner = mask(width * 0.11), mask(width * 0.08)
    inner.fill((0, 0, 0, 175), special_flags=pygame.BLEND_RGBA_MULT)
    surface.blit(inner, (0, 0), special_flags=pygame.BLEND_RGBA_SUB)
    surface.fill((*pygame.Color(_CHALK)[:3], 130), special_flags=pygame.BLEND_RGBA_MULT)
    lines = [_path(bar, width * 0.055, _CHALK, 0.6) for bar in (grid_bars(boxes) if picture.grid else ())]
    if picture.slides is not None:
        lines.append(_shaft(boxes, boxes[picture.slides]))
    if picture.ring:
        lines.append(_hub(boxes))
    surface.blit(render("".join(lines), size, (room.w, room.h)), (0, 0))
    return surface


_kept_figure = cached(_figure)


def draw_figure(ui: Painter, picture: Picture, boxes: Sequence[Box], *, keep: bool = True) -> None:
    """Unless its art is to be kept, any thread may draw it."""
    if picture.strokes or picture.grid or picture.ring or picture.slides is not None:
        room = bounds(boxes).inset(-boxes[0].w * 0.3)
        local = tuple(Box(round(b.x - room.x, 1), round(b.y - room.y, 1), b.w, b.h) for b in boxes)
        rect, art = ui.rect(room), _kept_figure if keep else _figure
        ui.surface.blit(art(picture, local, Box(0, 0, round(room.w, 1), round(room.h, 1)), rect.size), rect)


@cached
def _diagram(
    picture: Picture, size: tuple[int, int], lit: frozenset[Position], light: Color, plain: Color
) -> pygame.Surface:
    boxes = picture_boxes(picture, Box(0, 0, *size), size[1])
    cards = (
        f'<rect x="{b.x:.1f}" y="{b.y:.1f}" width="{b.w:.1f}" height="{b.h:.1f}" rx="{b.w * 0.15:.1f}" '
        f'fill="{paint(light if position in lit else plain)}"/>'
        for position, b in enumerate(boxes)
    )
    return render("".join(cards), size, size)


def draw_diagram(
    ui: Painter,
    picture: Picture,
    area: Box,
    lit: Collection[Position] = (),
    light: Color = theme.CYAN,
    plain: Color = theme.TEXT,
) -> None:
    """The picture in blank cards, small enough for an icon."""
    rect = ui.rect(area)
    if rect.w and rect.h:
        ui.surface.blit(_diagram(picture, rect.size, frozenset(lit), light, plain), rect)
