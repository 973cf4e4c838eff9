"""Measuring text, and fitting it to a width. Every length is in pixels."""

from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate

import pygame

from game.characters import printable
from game.ui.kit import shaping
from game.ui.kit.canvas import Cache
from game.ui.kit.fonts import Weight
from game.ui.kit.theme import Color

_LONGEST_LINE = 400  # characters
_images = Cache(3 * 2**20)


def forget() -> None:
    """For when a font has been found, and text may look different."""
    for cached in (width, fitted, wrapped):
        cached.cache_clear()
    _images.clear()


def plain(text: str) -> str:
    return text if text.isprintable() else "".join(char if printable(char) else " " for char in text)


@_images
def image(text: str, pixels: int, weight: Weight, color: Color) -> pygame.Surface:
    return shaping.render(text, pixels, weight, color)


@lru_cache(maxsize=2048)
def width(text: str, pixels: int, weight: Weight) -> int:
    return shaping.width(plain(text), pixels, weight)


@lru_cache(maxsize=1024)
def fitted(text: str, pixels: int, least: int, weight: Weight, room: int) -> tuple[str, int]:
    """One line and its size, shrunk as far as `least` and then cut short."""
    text = plain(text[:_LONGEST_LINE])
    while pixels > least and width(text, pixels, weight) > room:
        pixels -= 1
    if width(text, pixels, weight) > room:
        text = _longest_start(text, pixels, weight, room - width("…", pixels, weight)).rstrip() + "…"
    return text, pixels


def _longest_start(text: str, pixels: int, weight: Weight, room: int) -> str:
    """At least one cluster."""
    starts = list(accumulate(shaping.clusters(text[:_LONGEST_LINE])))
    return starts[max(1, bisect_right(starts, room, key=lambda start: shaping.width(start, pixels, weight))) - 1]


@lru_cache(maxsize=512)
def wrapped(text: str, pixels: int, weight: Weight, room: int) -> tuple[str, ...]:
    def too_wide(line: str) -> bool:
        return len(line) > _LONGEST_LINE or shaping.width(line, pixels, weight) > room

    lines = []
    for block in text.split("\n"):
        line = ""
        for word in filter(None, plain(block).split(" ")):
            if line and not too_wide(longer := f"{line} {word}"):
                line = longer
                continue
            lines += [line] * bool(line)
            line = word
            # One long word: a path, or a script without spaces. It breaks after a hyphen where it has one.
            while too_wide(line) and (start := _longest_start(line, pixels, weight, room)) != line:
                start = start[: start.rfind("-", 1) + 1] or start
                lines.append(start)
                line = line[len(start) :]
        lines.append(line)
    return tuple(lines)
