"""Measuring text, and fitting it to a width. Every length is in pixels."""

from functools import lru_cache

from game.ui.kit import theme
from game.ui.kit.theme import Weight


@lru_cache(maxsize=2048)
def width(text: str, pixels: int, weight: Weight) -> int:
    return theme.font(pixels, weight).size(text)[0]


@lru_cache(maxsize=1024)
def fitted(text: str, pixels: int, least: int, weight: Weight, room: int) -> tuple[str, int]:
    """One line and its size, shrunk as far as `least` and then cut short."""
    text = "".join(char if char.isprintable() else " " for char in text[:400])
    while pixels > least and width(text, pixels, weight) > room:
        pixels -= 1
    if width(text, pixels, weight) > room:
        text = text[: _longest_start(text, pixels, weight, room - width("…", pixels, weight))].rstrip() + "…"
    return text, pixels


def _longest_start(text: str, pixels: int, weight: Weight, room: int) -> int:
    font = theme.font(pixels, weight)
    return next((i - 1 for i in range(1, len(text) + 1) if font.size(text[:i])[0] > room), len(text))


@lru_cache(maxsize=512)
def wrapped(text: str, pixels: int, weight: Weight, room: int) -> tuple[str, ...]:
    font, lines = theme.font(pixels, weight), []
    for block in text.split("\n"):
        line = ""
        for word in "".join(char if char.isprintable() else " " for char in block).split():
            if line and font.size(f"{line} {word}")[0] > room:
                lines.append(line)
                line = ""
            line = f"{line} {word}".lstrip()
            while len(line) > 1 and font.size(line)[0] > room:  # one long word, such as a path
                cut = max(1, _longest_start(line, pixels, weight, room))
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)
