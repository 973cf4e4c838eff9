"""Drawing SVG at an exact size, lettering, and one cache with a budget in bytes."""

import io
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import ParamSpec

import pygame

from game.paths import ASSETS
from game.ui.kit import fonts
from game.ui.kit.theme import Color

Size = tuple[int, int]
P = ParamSpec("P")

BLACK: Color = (0, 0, 0)
WHITE: Color = (255, 255, 255)
_CAP_HEIGHT = 0.655  # of the font's size


class Cache:
    """Surfaces by key. Past the budget, those unused the longest go. Any thread may use it."""

    _OVERHEAD = 2_048  # charged to each entry, so that tiny surfaces cannot pile up either

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.spent = 0
        self._turn = threading.Lock()
        self._surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def __call__(self, draw: Callable[P, pygame.Surface]) -> Callable[P, pygame.Surface]:
        """Decorates a drawing function. Its callers share the surface, so they copy it before changing it."""

        @wraps(draw)
        def remembered(*args: P.args, **kwargs: P.kwargs) -> pygame.Surface:
            key = (draw, args, *kwargs.items())
            with self._turn:
                if (surface := self._surfaces.get(key)) is not None:
                    self._surfaces.move_to_end(key)
                    return surface
            drawn = draw(*args, **kwargs)
            with self._turn:
                if (surface := self._surfaces.setdefault(key, drawn)) is drawn:
                    self.spent += self._cost(surface)
                while self.spent > self.budget:
                    self.spent -= self._cost(self._surfaces.popitem(last=False)[1])
            return surface

        return remembered

    def clear(self) -> None:
        with self._turn:
            self.spent, self._surfaces = 0, OrderedDict()

    def _cost(self, surface: pygame.Surface) -> int:
        return surface.get_width() * surface.get_height() * 4 + self._OVERHEAD


_TABLE_OF_ART = 10 * 2**20  # bytes: every card at the sizes of one table, in a window of 1280 by 720
cached = Cache(_TABLE_OF_ART)


def make_room(scale: float) -> None:
    """Fits the cache to a window with this many pixels to a layout unit."""
    cached.budget = round(_TABLE_OF_ART * min(8, max(1, scale**2)))


def paint(color: Color) -> str:
    """A colour as SVG writes it."""
    return "#{:02x}{:02x}{:02x}".format(*color)


def mix(color: Color, other: Color, share: float) -> Color:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(color, other, strict=True))
    return red, green, blue


@lru_cache(maxsize=48)
def drawing(name: str) -> str:
    """The shapes of one of our files in assets/art, without the outer element."""
    text = (ASSETS / "art" / f"{name}.svg").read_text(encoding="utf-8")
    return text[text.index(">") + 1 : text.rindex("</svg>")]


def render(shapes: str, size: Size, box: tuple[float, float] = (100, 100)) -> pygame.Surface:
    """Draws SVG shapes, whose coordinates run from 0 to `box`, to fill `size`."""
    width, height = max(0, size[0]), max(0, size[1])
    surface = pygame.Surface((width, height), pygame.SRCALPHA)
    if width and height:
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
            f'<g transform="scale({width / box[0]:.5f} {height / box[1]:.5f})">{shapes}</g></svg>'
        )
        # The copy puts the channels in the screen's order, which blits several times faster.
        surface.blit(pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (width, height)), (0, 0))
    return surface


def cut(surface: pygame.Surface, outline: str, box: tuple[float, float] = (100, 100)) -> pygame.Surface:
    """Clears all of `surface` outside an SVG path, and returns it. The SVG reader itself cannot clip."""
    surface.blit(_stencil(outline, surface.size, box), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def rounded(surface: pygame.Surface, radius: int, *, top_only: bool = False) -> pygame.Surface:
    """Clears the corners of `surface`, and returns it."""
    disc = _stencil("M0 50a50 50 0 1 0 100 0a50 50 0 1 0-100 0Z", (2 * radius, 2 * radius), (100, 100))
    for right in (0, 1):
        for low in (0,) if top_only else (0, 1):
            place = right * (surface.width - radius), low * (surface.height - radius)
            surface.blit(disc, place, (right * radius, low * radius, radius, radius), pygame.BLEND_RGBA_MULT)
    return surface


@cached
def _stencil(outline: str, size: Size, box: tuple[float, float]) -> pygame.Surface:
    return render(f'<path d="{outline}" fill="#fff"/>', size, box)


def lettering(text: str, height: float, widest: float, color: Color, weight: fonts.Weight = "bold") -> pygame.Surface:
    """Text cropped to its ink, with capitals `height` tall, and condensed if it is wider than `widest`."""
    line = fonts.own(max(4, round(height / _CAP_HEIGHT)), weight).render(text, True, color)
    ink = line.subsurface(line.get_bounding_rect(24))
    if ink.get_width() > widest:
        return pygame.transform.smoothscale(ink, (max(1, int(widest)), ink.get_height()))
    return ink


def centre(surface: pygame.Surface, mark: pygame.Surface) -> pygame.Surface:
    """Puts `mark` in the middle of `surface`, and returns that."""
    surface.blit(mark, ((surface.width - mark.width + 1) // 2, (surface.height - mark.height) // 2))
    return surface
