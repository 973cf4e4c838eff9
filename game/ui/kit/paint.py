"""Drawing in layout units, sharp at any scale."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import wraps
from itertools import pairwise
from typing import Concatenate, Literal, ParamSpec, TypeVar

import pygame

from game.store.settings import Settings
from game.ui.kit import fonts, shaping, theme, typeset
from game.ui.kit.canvas import Cache, paint, render
from game.ui.kit.fonts import Weight
from game.ui.kit.geometry import Box, Point, units
from game.ui.kit.strokes import Strokes, blank
from game.ui.kit.theme import Color

Align = Literal["left", "center", "right"]
_Ui = TypeVar("_Ui", bound="Painter")
_P = ParamSpec("_P")
_T = TypeVar("_T")

LEADING = 1.3
_LARGE_TEXT = 1.2
_SQUEEZE = 0.82  # text shrinks this far to fit its box before it is cut short
_cached = Cache(3 * 2**20)
_SMALL = 40_000  # pixels; a smaller panel is quicker to copy whole than to draw in pieces


@_cached
def _disc(radius: int, color: Color, alpha: int = 255, ring: int = 0) -> pygame.Surface:
    """The four corners of a rounded box, filled or as a ring."""
    ink = f'fill="none" stroke="{paint(color)}" stroke-width="{ring}"' if ring else f'fill="{paint(color)}"'
    side = 2 * radius
    circle = f'<circle cx="{radius}" cy="{radius}" r="{radius - ring / 2}" opacity="{alpha / 255:.3f}" {ink}/>'
    return render(circle, (side, side), (side or 1, side or 1))


def _corners(surface: Strokes, rect: pygame.Rect, disc: pygame.Surface, r: int) -> None:
    for x, disc_x in ((rect.x, 0), (rect.right - r, r)):
        for y, disc_y in ((rect.y, 0), (rect.bottom - r, r)):
            surface.blit(disc, (x, y), (disc_x, disc_y, r, r))


def _rounded(surface: Strokes, rect: pygame.Rect, color: Color, r: int, alpha: int = 255) -> None:
    for x, y, w, h in ((0, r, rect.w, rect.h - 2 * r), *((r, y, rect.w - 2 * r, r) for y in (0, rect.h - r))):
        surface.fill((*color, alpha), (rect.x + x, rect.y + y, w, h))
    if r:
        _corners(surface, rect, _disc(r, color, alpha), r)


def _rim(surface: Strokes, rect: pygame.Rect, color: Color, r: int, thick: int) -> None:
    _corners(surface, rect, _disc(r, color, ring=thick), r)
    for y in (rect.y, rect.bottom - thick):
        surface.fill(color, (rect.x + r, y, rect.w - 2 * r, thick))
    for x in (rect.x, rect.right - thick):
        surface.fill(color, (x, rect.y + r, thick, rect.h - 2 * r))


@_cached
def _whole(shape: Callable[..., None], size: tuple[int, int], color: Color, radius: int, detail: int) -> pygame.Surface:
    """A rounded box or its rim as one picture."""
    strokes, image = Strokes(size), blank(size, opaque=False)
    shape(strokes, image.get_rect(), color, radius, detail)
    strokes.paint(image)
    return image


def _around(points: Sequence[Point], margin: int) -> pygame.Rect:
    xs, ys = zip(*points, strict=True)
    return pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(2 * margin + 4, 2 * margin + 4)


def reused(draw: Callable[Concatenate[_Ui, _P], _T]) -> Callable[Concatenate[_Ui, _P], _T]:
    """For a function that only paints, and only from its arguments, which are hashable and never change.

    Called as it was for the picture before, it adds the strokes that it added then.
    """

    @wraps(draw)
    def reusing(ui: _Ui, /, *args: _P.args, **keys: _P.kwargs) -> _T:
        surface = ui.surface
        key = draw, surface.clip, args, *keys.items()
        if part := surface.earlier_parts.get(key):
            surface.strokes += part[0]
        else:
            start = len(surface.strokes)
            result = draw(ui, *args, **keys)
            part = surface.strokes[start:], result
        surface.parts[key] = part
        return part[1]

    return reusing


class Painter:
    def __init__(self, surface: Strokes, settings: Settings) -> None:
        self.surface = surface
        self.settings = settings
        self.scale, self.window = units(surface.size)
        self.text_scale = _LARGE_TEXT if settings.text_size == "large" else 1.0

    @property
    def look(self) -> object:
        """What every drawing depends on, beside its own arguments."""
        return self.surface.size, self.settings, fonts.fallbacks.searches

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def rect(self, box: Box) -> pygame.Rect:
        """In pixels. Equal boxes get equal sizes wherever they are, so they share their art."""
        scale, (x, y, w, h) = self.scale, box
        size = (w * scale + 0.5 if w > 0 else 0), (h * scale + 0.5 if h > 0 else 0)
        return pygame.Rect((round(x * scale), round(y * scale)), size)

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        before = self.surface.clip
        rect = self.rect(box).clip(before)
        self.surface.clip = rect.x, rect.y, rect.w, rect.h
        try:
            yield
        finally:
            self.surface.clip = before

    def clear(self) -> None:
        self.surface.fill(theme.INK)

    @reused
    def panel(self, box: Box, color: Color = theme.PANEL, radius: float = 12, alpha: int = 255) -> None:
        rect = self.rect(box)
        corner = min(self.px(radius), rect.w // 2, rect.h // 2)
        if alpha == 255 and rect.w * rect.h > _SMALL:
            _rounded(self.surface, rect, color, corner)
        else:
            self.surface.blit(_whole(_rounded, rect.size, color, corner, alpha), rect)

    @reused
    def outline(self, box: Box, color: Color, radius: float = 12, width: float = 1) -> None:
        """Drawn just inside the box."""
        rect, thick = self.rect(box), max(1, self.px(width))
        r = min(max(thick, self.px(radius)), rect.w // 2, rect.h // 2)
        if rect.w * rect.h > _SMALL:
            _rim(self.surface, rect, color, r, thick)
        else:
            self.surface.blit(_whole(_rim, rect.size, color, r, thick), rect)

    def dot(self, center: Point, diameter: float, color: Color) -> None:
        self.image(_disc(max(1, self.px(diameter / 2)), color), center)

    def line(self, points: Sequence[Point], color: Color, width: float = 2) -> None:
        thick = max(1, self.px(width))
        for ends in pairwise(self._in_pixels(points)):
            self.surface.add(_around(ends, thick), pygame.draw.aaline, color, *ends, thick)

    def polygon(self, points: Sequence[Point], color: Color, edge: Color | None = None) -> None:
        corners = self._in_pixels(points)
        self.surface.add(_around(corners, 1), pygame.draw.polygon, color, corners)
        if edge:
            self.surface.add(_around(corners, 1), pygame.draw.aalines, edge, True, corners)

    def _in_pixels(self, points: Sequence[Point]) -> tuple[Point, ...]:
        return tuple((x * self.scale, y * self.scale) for x, y in points)

    def image(self, image: pygame.Surface, center: Point) -> None:
        """Art that was drawn in pixels (see `px`), centered on a point."""
        x, y = center[0] * self.scale - image.width / 2, center[1] * self.scale - image.height / 2
        self.surface.blit(image, (round(x), round(y)))

    def _pixels(self, size: float) -> int:
        return max(1, round(size * self.scale * self.text_scale))

    def measure(self, text: str, size: float = 18, weight: Weight = "regular") -> float:
        return typeset.width(text, self._pixels(size), weight) / self.scale + 1

    def caret(self, text: str, index: int, size: float) -> float:
        return shaping.caret(typeset.plain(text), index, self._pixels(size)) / self.scale + 1

    def line_height(self, size: float = 18) -> float:
        return size * self.text_scale * LEADING

    @reused
    def text(
        self,
        text: str,
        box: Box,
        size: float = 18,
        color: Color = theme.TEXT,
        weight: Weight = "regular",
        align: Align = "left",
    ) -> float:
        """One line, centered in the box's height. Gives its width.

        To fit, it shrinks a little, then takes two lines if the box is tall enough, and only then ends in "…".
        """
        rect, least = self.rect(box), max(1, self.px(size * _SQUEEZE))
        pixels = min(self._pixels(size), max(self.px(size), rect.h))
        if typeset.width(text, least, weight) > rect.w and rect.h >= 2 * least:
            lines = typeset.wrapped(text, least, weight, rect.w)
            if len(lines) == 2 and " ".join(lines) == text:
                step = min(rect.h // 2, round(least * 1.2))
                rows = (pygame.Rect(rect.x, top, rect.w, step) for top in (rect.centery - step, rect.centery))
                return max(self._put(*each, least, color, weight, align) for each in zip(lines, rows, strict=True))
        text, pixels = typeset.fitted(text, pixels, least, weight, rect.w)
        return self._put(text, rect, pixels, color, weight, align)

    def _put(self, text: str, rect: pygame.Rect, pixels: int, color: Color, weight: Weight, align: Align) -> float:
        if not typeset.width(text, pixels, weight):
            return 0
        image = typeset.image(text, pixels, weight, color)
        spare = rect.w - image.width
        x = rect.x + (0 if align == "left" else spare // 2 if align == "center" else spare)
        self.surface.blit(image, (x, rect.y + (rect.h - image.height) // 2))
        return image.width / self.scale

    def lines(self, text: str, width: float, size: float = 18, weight: Weight = "regular") -> tuple[str, ...]:
        return typeset.wrapped(text, self._pixels(size), weight, self.rect(Box(0, 0, width, 0)).w) if text else ()

    def height_of(self, text: str, width: float, size: float = 18, weight: Weight = "regular") -> float:
        """What `paragraph` needs for this text at this width."""
        return len(self.lines(text, width, size, weight)) * self.line_height(size)

    @reused
    def paragraph(
        self,
        text: str,
        box: Box,
        size: float = 18,
        color: Color = theme.TEXT,
        weight: Weight = "regular",
        align: Align = "left",
    ) -> float:
        """Wrapped from the box's top. It shrinks a little to fit, then ends in "…". Gives the height it took."""
        if not text:
            return 0
        rect, pixels, leading = self.rect(box), self._pixels(size), self.line_height(size) * self.scale
        lines = typeset.wrapped(text, pixels, weight, rect.w)
        while len(lines) * leading > rect.h + 1 and pixels > max(1, self.px(size * _SQUEEZE)):
            pixels -= 1
            lines, leading = typeset.wrapped(text, pixels, weight, rect.w), pixels * 1.2
        if len(lines) > (room := max(1, int((rect.h + 1) / leading))):
            lines = (*lines[: room - 1], typeset.fitted(" ".join(lines[room - 1 :]), pixels, pixels, weight, rect.w)[0])
        for i, line in enumerate(lines):
            row = pygame.Rect(rect.x, rect.y + round(i * leading), rect.w, round(leading))
            if row.colliderect(self.surface.clip):
                self._put(line, row, pixels, color, weight, align)
        return len(lines) * leading / self.scale

    @reused
    def pill(
        self,
        text: str,
        box: Box,
        size: float = 15,
        color: Color = theme.TEXT,
        ground: Color = theme.RAISED,
        align: Align = "center",
    ) -> Box:
        """A label on a rounded ground as wide as it needs, within the box."""
        pad = box.h * 0.4
        width = min(box.w, self.measure(text, size, "semibold") + 2 * pad)
        spare = (box.w - width) * {"left": 0, "center": 0.5, "right": 1}[align]
        shape = Box(box.x + spare, box.y, width, box.h)
        self.panel(shape, ground, box.h / 2)
        self.text(text, shape.inset(pad / 2, 0), size, color, "semibold", "center")
        return shape
