"""The map: the country, the road through it, and each night's place with its stars."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame

from game.career.circuit import STARS, Career
from game.career.nights import Night, nights
from game.ui.art.awards import draw_star
from game.ui.art.faces import portrait
from game.ui.kit import theme
from game.ui.kit.canvas import Size, cached, drawing, paint, render, rounded
from game.ui.kit.controls import Control, Do
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, Point

_CORE, _WHOLE = (820, 668), (1160, 880)  # of the drawing: what always shows, and the most that can
_PLACE = 96  # the side of a place's picture
_DOORSTEP = 30  # from the middle of a place down to the road
_UNLIT = (104, 116, 146)


def _road(stops: list[Point], reached: int) -> str:
    """A curve through every stop, with lamps as far as the player has come."""
    ends = [stops[0], *stops, stops[-1]]
    bends = [
        f"C{b[0] + (c[0] - a[0]) / 4:.0f} {b[1] + (c[1] - a[1]) / 4:.0f}"
        f" {c[0] - (d[0] - b[0]) / 4:.0f} {c[1] - (d[1] - b[1]) / 4:.0f} {c[0]} {c[1]}"
        for a, b, c, d in zip(ends, ends[1:], ends[2:], ends[3:], strict=False)
    ]

    def stroke(count: int, look: str) -> str:
        course = f"M{stops[0][0]} {stops[0][1]}{''.join(bends[:count])}"
        return f'<path d="{course}" fill="none" stroke-linecap="round" {look}/>'

    return (
        stroke(len(bends), 'stroke="#10201f" stroke-width="17"')
        + stroke(len(bends), 'stroke="#56564f" stroke-width="12"')
        + stroke(len(bends), 'stroke="#8d8b7d" stroke-width="1.5" stroke-dasharray="5 9"')
        + stroke(reached, 'stroke="#a5834a" stroke-width="12"')
        + stroke(reached, f'stroke="{paint(theme.GOLD)}" stroke-width="5" stroke-dasharray="1 11"')
    )


@cached
def _country(size: Size, view: tuple[float, float], reached: int, radius: int) -> pygame.Surface:
    road = _road([(night.place[0], night.place[1] + _DOORSTEP) for night in nights()], reached)
    move = f"translate({(view[0] - _CORE[0]) / 2:.1f} {(view[1] - _CORE[1]) / 2:.1f})"
    return rounded(render(f'<g transform="{move}">{drawing("town")}{road}</g>', size, view), radius)


@cached
def _place(night: str, side: int, lit: bool) -> pygame.Surface:
    image = render(drawing(f"places/{night}"), (side, side))
    if not lit:
        image = pygame.transform.grayscale(image)
        image.fill(_UNLIT, special_flags=pygame.BLEND_RGB_MULT)
    return image


def draw_town(
    ui: Frame, box: Box, career: Career, chosen: Night, choose: Callable[[Night], object], keys: Mapping[str, Do]
) -> None:
    """`keys` are for the place that has the focus."""
    unit = min(box.w / _CORE[0], box.h / _CORE[1])
    box = box.centered(min(box.w, _WHOLE[0] * unit), min(box.h, _WHOLE[1] * unit))
    reached, rect = sum(map(career.is_open, nights())) - 1, ui.rect(box)
    ui.surface.blit(_country(rect.size, (box.w / unit, box.h / unit), reached, ui.px(14)), rect)
    for number, night in enumerate(nights(), 1):
        x, y = box.cx + (night.place[0] - _CORE[0] / 2) * unit, box.cy + (night.place[1] - _CORE[1] / 2) * unit
        lit, select = career.is_open(night), partial(choose, night)
        sign = Box(x - 76, y + 40 * unit, 152, 26)
        area = sign.union(Box.around((x, y), _PLACE * unit, _PLACE * unit))
        touch = ui.add(Control(("night", night.id), area, select, keys=keys, focused=select, tab_stop=night == chosen))
        side = _PLACE * unit * (1.14 if night == chosen else 1.06 if touch.hovered else 1)
        ui.image(_place(night.id, ui.px(side), lit), (x, y + (_PLACE * unit - side) * 0.38))
        ink, ground = (theme.INK, theme.CYAN) if night == chosen else (theme.TEXT if lit else theme.MUTED, theme.INK)
        sign = ui.pill(f"{number}  {night.name.removeprefix('The ')}", sign, 15, ink, ground)
        if touch.focused:
            ui.ring(sign, 13)
        for i, star in enumerate(STARS if lit else ()):
            draw_star(ui, (x + 23 * (i - 1), sign.bottom + 11), 22, star in career.stars_at(night))
        if night == career.tonight:
            _draw_pin(ui, (x - 52 * unit, y - 8 * unit))


def _draw_pin(ui: Frame, at: Point) -> None:
    """Where the player has got to."""
    x, y = at
    ui.polygon([(x - 11, y + 12), (x + 11, y + 12), (x, y + 32)], theme.TEXT, theme.TEXT)
    ui.dot(at, 36, theme.TEXT)
    ui.image(portrait(ui.settings.name, ui.px(31)), at)
