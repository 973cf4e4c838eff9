"""Shapes as SVG text, within what the window's SVG reader can draw: no clips, patterns or filters."""

import zlib
from collections.abc import Iterable, Iterator

Shapes = Iterator[str]


def _opacity(alpha: float) -> str:
    return "" if alpha == 1 else f' opacity="{alpha:g}"'


def box(x: float, y: float, w: float, h: float, fill: str, radius: float = 0, alpha: float = 1) -> str:
    corner = f' rx="{radius:g}"' if radius else ""
    return f'<rect x="{x:g}" y="{y:g}" width="{w:g}" height="{h:g}"{corner} fill="{fill}"{_opacity(alpha)}/>'


def oval(x: float, y: float, wide: float, tall: float, fill: str, alpha: float = 1) -> str:
    return f'<ellipse cx="{x:g}" cy="{y:g}" rx="{wide:g}" ry="{tall:g}" fill="{fill}"{_opacity(alpha)}/>'


def disc(x: float, y: float, radius: float, fill: str, alpha: float = 1) -> str:
    return oval(x, y, radius, radius, fill, alpha)


def ring(x: float, y: float, radius: float, ink: str, width: float, dashes: str = "") -> str:
    dashed = f' stroke-dasharray="{dashes}"' if dashes else ""
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="none" stroke="{ink}" stroke-width="{width:g}"{dashed}/>'


def shape(outline: str, fill: str, alpha: float = 1) -> str:
    return f'<path d="{outline}" fill="{fill}"{_opacity(alpha)}/>'


def line(course: str, ink: str, width: float = 1, alpha: float = 1, dashes: str = "") -> str:
    ends = f'stroke-dasharray="{dashes}"' if dashes else 'stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{course}" fill="none" stroke="{ink}" stroke-width="{width:g}" {ends}{_opacity(alpha)}/>'


def at(x: float, y: float, shapes: Iterable[str], scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x:g} {y:g}) rotate({turn:g}) scale({scale:g})">{"".join(shapes)}</g>'


def _gradient(kind: str, place: str, stops: list[tuple[str, float]]) -> tuple[str, str]:
    """Its definition, and the fill that uses it."""
    name = f"g{zlib.crc32(repr((place, stops)).encode()):x}"
    inside = "".join(
        f'<stop offset="{i / (len(stops) - 1):.2f}" stop-color="{color}" stop-opacity="{alpha:.3f}"/>'
        for i, (color, alpha) in enumerate(stops)
    )
    return f'<defs><{kind} id="{name}" gradientUnits="userSpaceOnUse" {place}>{inside}</{kind}></defs>', f"url(#{name})"


def fade(x: float, y: float, w: float, h: float, *colors: str, radius: float = 0) -> str:
    """A box whose color changes from top to bottom."""
    place = f'x1="0" y1="{y:g}" x2="0" y2="{y + h:g}"'
    definition, fill = _gradient("linearGradient", place, [(color, 1) for color in colors])
    return definition + box(x, y, w, h, fill, radius)


def glow(x: float, y: float, radius: float, color: str = "#ffd98a", alpha: float = 0.5) -> str:
    stops = [(color, alpha * share) for share in (1, 0.42, 0.13, 0)]
    definition, fill = _gradient("radialGradient", f'cx="{x:g}" cy="{y:g}" r="{radius:g}"', stops)
    return definition + disc(x, y, radius, fill)
