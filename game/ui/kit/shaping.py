"""A line as runs, each in one font, script and direction, since SDL_ttf shapes only such a run."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame

from game.ui.kit import fonts
from game.ui.kit.fonts import Family, Weight
from game.ui.kit.theme import Color

_EMOJI_HEIGHT = 1.15  # of the text's size
_JOINER = "\u200d"
_UNSEEN = re.compile("[\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e01ef]")
_SKIN_TONE = re.compile("[\U0001f3fb-\U0001f3ff]")
_BIDI = {"L": "L", "R": "R", "AL": "R", "EN": "1", "AN": "1", "ET": "1", "CS": ",", "ES": ","}
# A script's ISO 15924 code is the first four letters of its name, but for these.
_SCRIPTS = {
    "Guja": "Gujr",
    "Gurm": "Guru",
    "Kann": "Knda",
    "Khme": "Khmr",
    "Lao ": "Laoo",
    "Mala": "Mlym",
    "Myan": "Mymr",
    "Nko ": "Nkoo",
    "Oriy": "Orya",
    "Syri": "Syrc",
    "Tami": "Taml",
    "Tibe": "Tibt",
}


class _Style(NamedTuple):
    family: Family | None = None  # None is our own font
    script: str = "Zyyy"
    level: int = 0  # 0 runs left to right, 1 right to left, and 2 is a number within that


class Run(NamedTuple):
    text: str
    start: int = 0  # in the line
    style: _Style = _Style()


def clusters(text: str) -> list[str]:
    """Each character with the marks and the emoji joined to it. A line is never cut inside one."""
    found: list[str] = []
    for char in text:
        clings = unicodedata.category(char)[0] == "M" or _UNSEEN.match(char) or _SKIN_TONE.match(char)
        if found and (clings or found[-1].endswith(_JOINER)):
            found[-1] += char
        else:
            found.append(char)
    return found


def _levels(parts: list[str]) -> list[int]:
    """Unicode's bidirectional algorithm, for a left-to-right line with no control characters."""
    kinds = "".join(_BIDI.get(unicodedata.bidirectional(part[0]), " ") for part in parts)
    levels = [0] * len(parts)
    for span in re.finditer("R(?:[^L]*[R1])?", re.sub("(?<=1),(?=1)", "1", kinds)):
        levels[span.start() : span.end()] = [2 if kind == "1" else 1 for kind in span[0]]
    return levels


def _styled(part: str, level: int) -> tuple[str, _Style]:
    """A cluster whose font is still being looked for is left blank."""
    lacking = [char for char in _UNSEEN.sub("", part) if not (char.isascii() or fonts.is_ours(char))]
    if not lacking:
        return part, _Style(level=level)
    sign = lacking[0] + fonts.EMOJI_STYLE * (fonts.EMOJI_STYLE in part)
    if waiting := sign not in fonts.fallbacks.found:
        fonts.fallbacks.wanted.add(sign)
    family = fonts.fallbacks.found.get(sign)
    if family is None and (waiting or part.isspace()):
        return " " * len(part), _Style(level=level)
    code = unicodedata.name(part[0], "Zyyy")[:4].title() if part[0].isalpha() else "Zyyy"
    return part, _Style(family, _SCRIPTS.get(code, code), level)


def runs(text: str) -> list[Run]:
    """From left to right, as they are drawn."""
    if text.isascii() or all(char.isascii() or fonts.is_ours(char) for char in set(text)):
        return [Run(text)]
    parts, found, start = clusters(text), [], 0
    for style, group in groupby(map(_styled, parts, _levels(parts)), key=lambda styled: styled[1]):
        found.append(Run("".join(part for part, _ in group), start, style))
        start += len(found[-1].text)
    spans = groupby(found, key=lambda run: run.style.level > 0)
    return [run for backward, span in spans for run in list(span)[:: -1 if backward else 1]]


@lru_cache(maxsize=32)
def _open(style: _Style, weight: Weight) -> tuple[pygame.font.Font, bool]:
    """One for all sizes, since a large font is slow to open. Colour emoji come in a fixed size, which this says."""
    font = pygame.font.Font(style.family[weight != "regular"] if style.family else fonts.FILES[weight], 16)
    font.set_script(style.script)
    font.set_direction(pygame.DIRECTION_RTL if style.level == 1 else pygame.DIRECTION_LTR)
    height, font.point_size = font.get_height(), 32
    return font, font.get_height() == height


def _font(run: Run, pixels: int, weight: Weight) -> tuple[pygame.font.Font, float]:
    """The font, and how much to scale what it draws."""
    if run.style == _Style():
        return fonts.own(pixels, weight), 1
    font, fixed = _open(run.style, weight)
    if not fixed and font.point_size != pixels:
        font.point_size = pixels
    return font, _EMOJI_HEIGHT * pixels / font.get_height() if fixed else 1


def _width(run: Run, pixels: int, weight: Weight) -> int:
    font, scale = _font(run, pixels, weight)
    return round(font.size(run.text)[0] * scale)


def width(text: str, pixels: int, weight: Weight) -> int:
    return sum(_width(run, pixels, weight) for run in runs(text))


def caret(text: str, index: int, pixels: int) -> int:
    """How far from the left the place after `index` characters is."""
    x = 0
    for run in runs(text):
        whole = _width(run, pixels, "regular")
        if run.start < index <= run.start + len(run.text):
            before = _width(run._replace(text=run.text[: index - run.start]), pixels, "regular")
            return x + (whole - before if run.style.level == 1 else before)
        x += whole
    return 0


def render(text: str, pixels: int, weight: Weight, color: Color) -> pygame.Surface:
    """On our font's baseline, with as much spare above as below for taller scripts."""
    own, line = fonts.own(pixels, weight), runs(text)
    if line == [Run(text)]:
        return own.render(text, True, color)
    x, spare = 0, pixels // 2
    image = pygame.Surface((width(text, pixels, weight), own.get_height() + 2 * spare), pygame.SRCALPHA)
    for run in line:
        if advance := _width(run, pixels, weight):
            font, scale = _font(run, pixels, weight)
            part = font.render(run.text, True, color)
            top = spare + own.get_ascent() - round(font.get_ascent() * scale)
            image.blit(part if scale == 1 else pygame.transform.smoothscale_by(part, scale), (x, top))
            x += advance
    return image
