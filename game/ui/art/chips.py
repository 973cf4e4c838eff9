"""Stacks of chips, and the dealer button."""

import math
from functools import lru_cache

import pygame

from game.ui.kit import theme
from game.ui.kit.canvas import BLACK, WHITE, cached, centre, lettering, mix, paint, render
from game.ui.kit.theme import Color

Piles = tuple[tuple[int, ...], ...]  # each pile's denominations, from the bottom up

_IVORY: Color = (246, 242, 230)
# The clay and the edge spots of each denomination. Each one divides the next.
_CLAYS: dict[int, tuple[Color, Color]] = {
    1: ((232, 228, 216), (52, 104, 196)),
    5: ((208, 50, 52), _IVORY),
    25: ((44, 166, 92), _IVORY),
    100: ((46, 49, 58), _IVORY),
    500: ((132, 78, 190), _IVORY),
    1_000: ((242, 190, 56), (70, 48, 28)),
    5_000: ((234, 118, 44), _IVORY),
    25_000: ((66, 150, 226), _IVORY),
    100_000: ((232, 116, 166), _IVORY),
    500_000: ((36, 60, 132), theme.GOLD),
    1_000_000: ((128, 30, 52), theme.GOLD),
    5_000_000: ((24, 150, 156), theme.INK),
    25_000_000: ((176, 184, 194), theme.INK),
    100_000_000: ((30, 30, 34), theme.GOLD),
    500_000_000: ((206, 160, 62), _IVORY),
}
_TALLEST = 7  # chips in a pile
# A chip on a grid 100 wide: half its face's width and height, and its thickness.
_ACROSS, _DEEP, _THICK = 47, 27, 10
_SHADOW = 4


@lru_cache(maxsize=256)
def piles(chips: int, columns: int = 1) -> Piles:
    """The amount in chips, with change made so that more looks like more. The smallest go if there is no room."""
    room = _TALLEST * max(1, columns)
    held: list[int] = []
    for value in reversed(_CLAYS):
        held += [value] * min(room, max(0, chips - sum(held)) // value)
    wanted = min(room, round(math.log10(max(1, chips)) * (1 + columns)))
    while len(held) < wanted:
        for value in sorted(set(held) - {1}, reverse=True):
            lower = max(other for other in _CLAYS if other < value)
            if len(held) - 1 + value // lower <= room:
                held.remove(value)
                held += [lower] * (value // lower)
                break
        else:
            break
    held = sorted(held, reverse=True)[:room]

    groups = [[value] * held.count(value) for value in sorted(set(held), reverse=True)]
    if len(groups) > columns or any(len(group) > _TALLEST for group in groups):
        # Uneven piles look stacked by hand.
        each = min(_TALLEST, len(held) // max(1, columns) + 1)
        groups = [held[i : i + each] for i in range(0, len(held), each)]
    return tuple(map(tuple, groups))


def stack(chips: int, width: int, columns: int = 1) -> pygame.Surface:
    """Up to `columns` piles of chips `width` wide, standing on the surface's bottom edge."""
    return _stack(piles(chips, columns), width)


@cached
def _stack(layout: Piles, width: int) -> pygame.Surface:
    tall = max(map(len, layout), default=0) * _THICK + 2 * _DEEP + _SHADOW + 1
    height = min(math.ceil(width * tall / 100), int(width * 1.3))
    floor = height * 100 / max(1, width) - _DEEP - _SHADOW
    parts = []
    for column, pile in enumerate(layout):
        x = 50 + 100 * column
        parts.append(f'<ellipse cx="{x}" cy="{floor + 2:.2f}" rx="50" ry="{_DEEP + 2}" fill-opacity=".35"/>')
        for level, value in enumerate(pile):
            twist = (level * 3 + column * 2 + value) % 7
            chip = _edge(value, twist) + (_top(value, twist) if level == len(pile) - 1 else "")
            parts.append(
                f'<g transform="translate({x + (twist - 3) * 0.6:.1f} {floor - _THICK * (level + 1):.2f})">{chip}</g>'
            )
    count = max(1, len(layout))
    return render("".join(parts), (width * count, height), (100 * count, floor + _DEEP + _SHADOW))


def _rim(degrees: float, reach: float = 1, drop: float = 0) -> str:
    angle = math.radians(degrees)
    return f"{_ACROSS * reach * math.cos(angle):.1f} {_DEEP * reach * math.sin(angle) + drop:.1f}"


def _band(start: float, end: float, top: float = 0) -> str:
    """Part of the near edge, between two angles from 0 (right) to 180 (left)."""
    arc = f"A{_ACROSS} {_DEEP} 0 0"
    return f"M{_rim(start, 1, top)}{arc} 1 {_rim(end, 1, top)}L{_rim(end, 1, _THICK)}{arc} 0 {_rim(start, 1, _THICK)}Z"


def _spots(twist: int) -> list[tuple[float, float]]:
    return [(start + twist * 8.5, start + twist * 8.5 + 21) for start in range(-60, 300, 60)]


@lru_cache(maxsize=128)
def _edge(value: int, twist: int) -> str:
    clay, spot = _CLAYS[value]
    spots = "".join(_band(max(0, start), min(180, end)) for start, end in _spots(twist) if end > 0 and start < 180)
    return (
        f'<ellipse rx="{_ACROSS}" ry="{_DEEP}" cy="1" fill="{paint(clay)}"/>'
        f'<path d="{_band(0, 180)}" fill="{paint(mix(clay, BLACK, 0.16))}"/>'
        f'<path d="{spots}" fill="{paint(mix(spot, BLACK, 0.1))}"/>'
        f'<path d="{_band(0, 48)}{_band(150, 180)}" fill-opacity=".2"/>'
        f'<path d="{_band(0, 180, _THICK - 2)}" fill-opacity=".45"/>'
    )


@lru_cache(maxsize=128)
def _top(value: int, twist: int) -> str:
    clay, spot = _CLAYS[value]
    spots = "".join(
        f"M{_rim(start)}A{_ACROSS} {_DEEP} 0 0 1 {_rim(end)}L{_rim(end + 1, 0.76)}L{_rim(start - 1, 0.76)}Z"
        for start, end in _spots(twist)
    )
    return (
        f'<ellipse rx="{_ACROSS}" ry="{_DEEP}" fill="{paint(mix(clay, WHITE, 0.06))}"/>'
        f'<path d="{spots}" fill="{paint(spot)}"/>'
        f'<ellipse rx="28" ry="16" fill="{paint(mix(clay, BLACK, 0.14))}" stroke="{paint(spot)}" stroke-width="2.4"/>'
        f'<path d="M-9-8H13L2 0L9 8H-13L-2 0Z" fill="{paint(spot)}"/>'
    )


@cached
def button(diameter: int) -> pygame.Surface:
    puck = (
        '<circle cx="50" cy="50" r="49.5" fill="#a9a28e"/>'
        f'<circle cx="50" cy="48.5" r="47" fill="{paint(_IVORY)}"/>'
        '<circle cx="50" cy="49" r="39" fill="#fffdf7" stroke="#c39a3c" stroke-width="3.5"/>'
    )
    letter = lettering("D", diameter * 0.42, diameter, theme.INK, "black")
    return centre(render(puck, (diameter, diameter)), letter)
