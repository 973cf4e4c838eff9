"""Portraits of the cast, and a monogram for everyone else."""

import unicodedata
import zlib

import pygame

from game.ui.kit import fonts, theme
from game.ui.kit.canvas import BLACK, cached, centre, cut, drawing, lettering, mix, paint, render
from game.ui.kit.theme import Color

CAST = frozenset(
    {"Priya", "Dutch", "Inez", "Walt", "June", "Mabel", "Otto", "Cal", "Rosa"}
    | {"Ike", "Hana", "Theo", "Zora", "Luis", "Nell", "Amos", "Kit", "Omar"}
)

_GROUNDS: tuple[Color, ...] = (
    (38, 104, 122),
    (92, 72, 148),
    (140, 56, 76),
    (44, 88, 156),
    (134, 82, 36),
    (42, 108, 78),
)
_CLOSE_UP_BELOW = 40  # pixels; a small portrait gives up the shoulders for the face
_SILHOUETTE = '<circle cx="50" cy="39" r="14"/><path d="M27 73Q29 56 50 56Q71 56 73 73Q50 87 27 73Z"/>'


@cached
def portrait(name: str, diameter: int) -> pygame.Surface:
    if name not in CAST:
        return _monogram(name, diameter)
    picture = drawing(f"faces/{name.lower()}")
    if diameter < _CLOSE_UP_BELOW:
        picture = f'<g transform="translate(-9 -8) scale(1.18)">{picture}</g>'
    return cut(render(picture, (diameter, diameter)), "M0 50a50 50 0 1 0 100 0a50 50 0 1 0-100 0Z")


def _initial(name: str) -> str:
    """The first letter or digit, or nothing if there is none or our font lacks it."""
    first = next((char for char in unicodedata.normalize("NFKC", name[:200]) if char.isalnum()), "").upper()[:1]
    return first if first and fonts.is_ours(first) else ""


def _monogram(name: str, diameter: int) -> pygame.Surface:
    ground = _GROUNDS[zlib.crc32(name.encode(errors="replace")) % len(_GROUNDS)]
    disc = (
        f'<circle cx="50" cy="50" r="50" fill="{paint(mix(ground, BLACK, 0.25))}"/>'
        f'<circle cx="50" cy="50" r="43.5" fill="{paint(ground)}"'
        f' stroke="{paint(mix(ground, theme.TEXT, 0.55))}" stroke-width="2.2"/>'
    )
    size = (diameter, diameter)
    if initial := _initial(name):
        return centre(render(disc, size), lettering(initial, diameter * 0.4, diameter * 0.6, theme.TEXT))
    return render(f'{disc}<g fill="{paint(theme.TEXT)}">{_SILHOUETTE}</g>', size)
