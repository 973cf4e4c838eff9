"""Drawing as a list of strokes, so that only the parts of the window that differ from the last frame are painted."""

from collections.abc import Callable, Hashable
from typing import Any

import pygame
from pygame import Rect, Surface

# What to call with the surface, and its other arguments. Images compare by identity, so none is changed once drawn.
_Stroke = tuple[Callable[..., object], tuple[Hashable, ...]]
_Area = tuple[int, int, int, int]

_MOST_PATCHES = 64  # past this, one patch round them all is quicker


class Strokes:
    """The strokes of one picture, each with the area that it touches. The first must cover all that is to show."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self.clip = Rect((0, 0), size)
        self._strokes: list[tuple[_Area, _Stroke]] = []

    def add(self, area: Rect, draw: Callable[..., object], *arguments: Any) -> None:
        """`draw(surface, *arguments)` paints within `area`."""
        if area := area.clip(self.clip):
            self._strokes.append(((area.x, area.y, area.w, area.h), (draw, arguments)))

    def extend(self, other: "Strokes") -> None:
        self._strokes += other._strokes

    def blit(self, image: Surface, at: Rect | tuple[int, int], part: _Area | None = None) -> None:
        corner = at[0], at[1]
        self.add(Rect(corner, part[2:] if part else image.size), Surface.blit, image, corner, part)

    def fill(self, color: tuple[int, ...], area: Rect | _Area | None = None, blend: int = 0) -> None:
        self.add(self.clip if area is None else Rect(area), Surface.fill, color, None, blend)

    def paint(self, surface: Surface, before: "Strokes | None" = None) -> None:
        """With `before`, which is what the surface holds now, the rest is left as it is."""
        areas = [area for area, _ in self._strokes]
        for patch in self._patches(before):
            for i in patch.collidelistall(areas):
                area, (draw, arguments) = self._strokes[i]
                surface.set_clip(patch.clip(area))
                draw(surface, *arguments)
        surface.set_clip(None)

    def _patches(self, before: "Strokes | None") -> list[Rect]:
        whole = [Rect((0, 0), self.size)]
        if before is None or before.size != self.size:
            return whole
        changed = set(self._strokes) ^ set(before._strokes)
        kept, was_kept = ([stroke for stroke in each._strokes if stroke not in changed] for each in (self, before))
        if kept != was_kept:  # the same strokes in another order, or number
            return whole
        patches: list[Rect] = []
        for area, _ in changed:
            patch = Rect(area)
            # Patches may overlap, and are joined only where that paints less.
            while (other := _worth_joining(patch, patches)) is not None:
                patch.union_ip(patches.pop(other))
            patches.append(patch)
        return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]


def _worth_joining(patch: Rect, patches: list[Rect]) -> int | None:
    for i in patch.collidelistall(patches):
        other, both = patches[i], patch.union(patches[i])
        if both.w * both.h <= patch.w * patch.h + other.w * other.h:
            return i
    return None


def blank(size: tuple[int, int], *, opaque: bool) -> Surface:
    return Surface(size, 0 if opaque else pygame.SRCALPHA, 32)
