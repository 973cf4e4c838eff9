"""A gloved hand, closed on its chips or open to show them."""

import pygame

from game.ui.art import shapes
from game.ui.kit.canvas import cached, render

_GLOVE, _SHADE, _SEAM = "#fbf6e9", "#ddd3bb", "#3a3229"
_EDGE = f'stroke="{_SEAM}" stroke-width="2.2" stroke-linejoin="round"'
_CUFF = (
    f'<path d="M34 78H66L68 96Q50 101 32 96Z" fill="#273444" {_EDGE}/>'
    f'<rect x="32" y="77" width="36" height="8" rx="3" fill="{_SHADE}" {_EDGE}/>'
)
_CHIPS_AT = ((), ((50, 58),), ((39, 61), (61, 55)))  # by how many


def _finger(path: str, width: float) -> str:
    stroke = f'<path d="{path}" fill="none" stroke-linecap="round" stroke-linejoin="round"'
    return (
        f'{stroke} stroke="{_SEAM}" stroke-width="{width + 4.4}"/>{stroke} stroke="{_GLOVE}" stroke-width="{width}"/>'
    )


def _closed() -> str:
    palm = f'<path d="M24 42H76V58Q75 74 63 80H37Q25 74 24 58Z" fill="{_GLOVE}" {_EDGE}/>'
    crease = f'<path d="M28 60Q33 76 48 74Q46 64 40 58Z" fill="{_SHADE}"/>'
    fingers = ("M29 37V50", "M43 31V51", "M57 29V49", "M71 32V46")
    return palm + crease + "".join(_finger(path, 11) for path in fingers) + _finger("M69 69L76 55L53 53", 11)


def _open() -> str:
    fingers = ("M30 50L19 24", "M42 46L36 11", "M55 46L55 8", "M66 48L73 15", "M68 70L89 50")
    palm = "M25.5 50L35 42L62 40L71.5 46L72 60L73 71Q68 78 63 80H37Q26 72 25.5 50Z"
    heel = f'<path d="M24 49Q24 72 37 80H63L72 74" fill="none" {_EDGE}/>'
    return "".join(_finger(path, 10) for path in fingers) + f'<path d="{palm}" fill="{_GLOVE}"/>' + heel


def _chip(x: float, y: float) -> str:
    spots = "".join(f"M{shapes.point(x, y, 10, i / 6)}L{shapes.point(x, y, 14, i / 6)}" for i in range(6))
    return (
        f'<circle cx="{x}" cy="{y}" r="15" fill="#d03234" {_EDGE}/>'
        f'<path d="{spots}" stroke="{_GLOVE}" stroke-width="5"/>'
        f'<circle cx="{x}" cy="{y}" r="6.5" fill="#a8242a" stroke="{_GLOVE}" stroke-width="1.4"/>'
    )


@cached
def fist(size: int, chips: int | None, degrees: int = 0) -> pygame.Surface:
    """Closed with None, else open on up to two chips. It points up, turned clockwise by `degrees`."""
    hand = _closed() if chips is None else _open() + "".join(_chip(*at) for at in _CHIPS_AT[chips])
    return render(f'<g transform="translate(4 4) rotate({degrees} 50 50)">{hand}{_CUFF}</g>', (size, size), (108, 108))
