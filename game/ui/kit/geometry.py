"""Boxes in layout units. Every window is at least 1280 by 720 of them, whatever its pixels."""

from collections.abc import Iterable
from typing import NamedTuple

Point = tuple[float, float]

LEAST = (1280, 720)
CARD_RATIO = 1.4  # height to width
_new = tuple.__new__  # makes a Box in a third of the time, for the methods that a frame calls hundreds of times


def units(pixels: tuple[int, int]) -> tuple[float, "Box"]:
    """Pixels to a unit in a window of this size, and the window in units."""
    scale = max(0.05, min(pixels[0] / LEAST[0], pixels[1] / LEAST[1]))
    return scale, Box(0, 0, max(LEAST[0], pixels[0] / scale), max(LEAST[1], pixels[1] / scale))


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, center: Point, w: float, h: float) -> "Box":
        return _new(cls, (center[0] - w / 2, center[1] - h / 2, w, h))

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def center(self) -> Point:
        x, y, w, h = self
        return x + w / 2, y + h / 2

    def moved(self, dx: float, dy: float) -> "Box":
        x, y, w, h = self
        return _new(Box, (x + dx, y + dy, w, h))

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        x, y, w, h = self
        return _new(Box, (x + dx, y + dy, w - 2 * dx, h - 2 * dy))

    def centered(self, w: float, h: float) -> "Box":
        return Box.around(self.center, w, h)

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The strip that is cut off, then the rest. The other three cuts are alike."""
        return Box(self.x, self.y, self.w, h), Box(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.bottom - h, self.w, h), Box(self.x, self.y, self.w, self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.y, w, self.h), Box(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.right - w, self.y, w, self.h), Box(self.x, self.y, self.w - w - gap, self.h)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        w = (self.w - gap * (count - 1)) / count
        return [Box(self.x + i * (w + gap), self.y, w, self.h) for i in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        h = (self.h - gap * (count - 1)) / count
        return [Box(self.x, self.y + i * (h + gap), self.w, h) for i in range(count)]

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.x + self.w and self.y <= point[1] < self.y + self.h

    def overlaps(self, other: "Box") -> bool:
        x, y, w, h = self
        left, top, width, height = other
        return x + 0.01 < left + width and left + 0.01 < x + w and y + 0.01 < top + height and top + 0.01 < y + h

    def overlaps_any(self, others: Iterable["Box"]) -> bool:
        x, y, w, h = self
        right, bottom, x, y = x + w, y + h, x + 0.01, y + 0.01
        for left, top, width, height in others:
            if y < top + height and top + 0.01 < bottom and x < left + width and left + 0.01 < right:
                return True
        return False

    def toward(self, other: "Box", share: float) -> "Box":
        (x, y, w, h), (left, top, width, height) = self, other
        corner = x + (left - x) * share, y + (top - y) * share
        return _new(Box, (*corner, w + (width - w) * share, h + (height - h) * share))

    def union(self, other: "Box") -> "Box":
        (x, y, w, h), (left, top, width, height) = self, other
        right, bottom = max(x + w, left + width), max(y + h, top + height)
        x, y = min(x, left), min(y, top)
        return _new(Box, (x, y, right - x, bottom - y))


def fan(area: Box, count: int, gap: float = 8) -> list[Box]:
    """A centered row of cards as tall as `area`. They overlap if they must, and shrink before an index is hidden."""
    width = min(area.h / CARD_RATIO, area.w / (1 + 0.42 * max(0, count - 1)))
    step = min(width + gap, (area.w - width) / max(1, count - 1))
    left = area.cx - (width + step * (count - 1)) / 2
    return [Box(left + i * step, area.y, width, width * CARD_RATIO) for i in range(count)]
