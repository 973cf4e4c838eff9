"""The circuit's rooms: dimmed behind the table, or as a picture with the night's regulars."""

import pygame

from game.career.nights import Night
from game.ui.art.faces import portrait
from game.ui.kit import theme
from game.ui.kit.canvas import BLACK, Size, cached, drawing, mix, paint, render, rounded
from game.ui.kit.geometry import Box
from game.ui.kit.paint import Painter
from game.ui.kit.theme import Color

_WIDE, _TALL = 640, 360
_CEILING = 14  # left out of a picture
_TABLE = 84  # how much of a picture's height the table takes
_SHADE = (0.42, 0.5, 0.62, 0.78, 0.94, 0.97)  # from the top of the window down, so that the words at its foot stand out


def backdrop(room: str, size: Size) -> pygame.Surface:
    """Not cached: it is as large as the window, and its caller keeps it."""
    wide = min(_WIDE, _TALL * size[0] / size[1])
    tall = wide * size[1] / size[0]
    stops = "".join(
        f'<stop offset="{i / (len(_SHADE) - 1)}" stop-color="{paint(theme.INK)}" stop-opacity="{share}"/>'
        for i, share in enumerate(_SHADE)
    )
    return render(
        f'<g transform="translate({(wide - _WIDE) / 2:.2f} 0)">{drawing(f"rooms/{room}")}</g>'
        f'<defs><linearGradient id="shade" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{tall:.2f}">{stops}'
        f'</linearGradient></defs><rect width="{_WIDE}" height="{_TALL}" fill="url(#shade)"/>',
        size,
        (wide, tall),
    )


@cached
def _picture(room: str, felt: Color, size: Size, radius: int) -> pygame.Surface:
    tall = min(_TALL - _CEILING, _WIDE * size[1] / max(1, size[0]))
    wide = tall * size[0] / max(1, size[1])
    rims = ((0, (46, 31, 27)), (7, (128, 76, 40)), (11, (214, 172, 88)), (13, mix(felt, BLACK, 0.3)), (22, felt))
    table = "".join(
        f'<ellipse cx="{wide / 2:.1f}" cy="{tall + 24:.1f}" rx="{300 - 1.6 * inset}" ry="{_TABLE + 24 - inset}"'
        f' fill="{paint(color)}"/>'
        for inset, color in rims
    )
    moved = f'<g transform="translate({(wide - _WIDE) / 2:.2f} {-_CEILING})">{drawing(f"rooms/{room}")}</g>'
    return rounded(render(moved + table, size, (wide or 1, tall or 1)), radius, top_only=True)


def draw_night(ui: Painter, night: Night, box: Box, radius: float = 12, *, named: bool = True) -> None:
    """Its top corners are round. With `named`, each regular's name and level lie on the felt."""
    rect, unit = ui.rect(box), box.w / _WIDE
    ui.surface.blit(_picture(night.id, night.felt, rect.size, ui.px(radius)), rect)
    face, count = 76 * unit, len(night.regulars)
    for i, (name, level) in enumerate(night.regulars):
        aside = (i - (count - 1) / 2) * 122
        x, y = box.cx + aside * unit, box.bottom - (_TABLE + 26 - aside**2 / 3600) * unit
        ui.dot((x, y), face + 4, theme.INK)
        ui.image(portrait(name, ui.px(face)), (x, y))
        if named:
            plate = Box(x - 36, y + face / 2 - 4, 72, 34)
            ui.panel(plate, theme.INK, 8)
            top, bottom = plate.inset(3, 2).cut_top(16)
            ui.text(name, top, 15, weight="semibold", align="center")
            ui.text(level.capitalize(), bottom, 13, theme.MUTED, align="center")
