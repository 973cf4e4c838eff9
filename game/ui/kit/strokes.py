"""Drawing as a list of strokes, so that only the parts of the window that differ from the last frame are painted."""

from collections.abc import Callable, Hashable, Iterator
from typing import Any

import pygame
from pygame import Rect, Surface

# What to call with the surface, and its other arguments. Images compare by identity, so none is changed once drawn.
_Call = tuple[Callable[..., object], tuple[Hashable, ...]]
_Area = tuple[int, int, int, int]
Stroke = tuple[_Area, _Call]
Part = tuple[list[Stroke], Any]  # what a drawing function added, and what it returned

_MOST_PATCHES = 64  # past this, one patch round them all is quicker


class Strokes:
    """The strokes of one picture, each with the area that it touches. The first must cover all that is to show."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self.clip: _Area = (0, 0, *size)
        self.strokes: list[Stroke] = []
        self.parts: dict[Hashable, Part] = {}
        self.earlier_parts: dict[Hashable, Part] = {}  # of the picture before, where they would be drawn alike

    def add(self, area: Rect, draw: Callable[..., object], *arguments: Any) -> None:
        """`draw(surface, *arguments)` paints within `area`."""
        if area := area.clip(self.clip):
            self.strokes.append(((area.x, area.y, area.w, area.h), (draw, arguments)))

    def blit(self, image: Surface, at: Rect | tuple[int, int], part: _Area | None = None) -> None:
        corner = at[0], at[1]
        self.add(Rect(corner, part[2:] if part else image.size), Surface.blit, image, corner, part)

    def fill(self, color: tuple[int, ...], area: Rect | _Area | None = None, blend: int = 0) -> None:
        self.add(Rect(self.clip if area is None else area), Surface.fill, color, None, blend)

    def paint(self, surface: Surface, before: "Strokes | None" = None) -> None:
        """With `before`, which is what the surface holds now, the rest is left as it is."""
        patches = self._patches(before)
        areas = [Rect(area) for area, _ in self.strokes] if patches else []
        for patch in patches:
            touching = patch.collidelistall(areas)
            covering = [n for n, i in enumerate(touching) if areas[i].contains(patch) and _opaque(self.strokes[i][1])]
            for i in touching[covering[-1] if covering else 0 :]:
                draw, arguments = self.strokes[i][1]
                surface.set_clip(patch.clip(areas[i]))
                draw(surface, *arguments)
        surface.set_clip(None)

    def _patches(self, before: "Strokes | None") -> list[Rect]:
        if before is None or before.size != self.size:
            return [Rect((0, 0), self.size)]
        patches: list[Rect] = []
        for area in set(self._changed(before)):
            patch = Rect(area)
            # Patches may overlap, and are joined only where that paints less.
            while (other := _worth_joining(patch, patches)) is not None:
                patch.union_ip(patches.pop(other))
            patches.append(patch)
        return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]

    def _changed(self, before: "Strokes") -> Iterator[_Area]:
        """The areas of the strokes of both pictures, but for those that come in both and in the same order."""
        old, at = before.strokes, 0
        # Most strokes are the very same objects, which saves hashing them.
        same = set(map(id, self.strokes))
        place = {id(stroke) if id(stroke) in same else stroke: i for i, stroke in enumerate(old)}
        for stroke in self.strokes:
            if at < len(old) and (stroke is old[at] or stroke == old[at]):
                at += 1
            elif place.get(id(stroke) if id(stroke) in place else stroke, -1) < at:
                yield stroke[0]
            else:
                start, at = at, old.index(stroke, at) + 1
                yield from (area for area, _ in old[start : at - 1])
        yield from (area for area, _ in old[at:])


def _opaque(call: _Call) -> bool:
    draw, arguments = call
    return draw is Surface.fill and not arguments[-1]


def _worth_joining(patch: Rect, patches: list[Rect]) -> int | None:
    for i in patch.collidelistall(patches):
        other, both = patches[i], patch.union(patches[i])
        if both.w * both.h <= patch.w * patch.h + other.w * other.h:
            return i
    return None


def blank(size: tuple[int, int], *, opaque: bool) -> Surface:
    return Surface(size, 0 if opaque else pygame.SRCALPHA, 32)
