"""Outlines used all over the art, as SVG."""

import math

# Clubs, diamonds, hearts and spades, each 100 tall and centred on the origin.
SUITS = (
    "M0-50C19-50 29-30 17-13C33-21 49-10 49 7C49 31 17 38 5 17C5 33 10 43 20 50H-20"
    "C-10 43-5 33-5 17C-17 38-49 31-49 7C-49-10-33-21-17-13C-29-30-19-50 0-50Z",
    "M0-50Q18-22 41 0Q18 22 0 50Q-18 22-41 0Q-18-22 0-50Z",
    "M0 49C-11 28-49 7-49-21C-49-51-10-57 0-26C10-57 49-51 49-21C49 7 11 28 0 49Z",
    "M0-50C11-29 45-14 45 11C45 35 15 39 4 21C5 35 10 44 19 50H-19C-10 44-5 35-4 21"
    "C-15 39-45 35-45 11C-45-14-11-29 0-50Z",
)
# The right half of each, for a facet.
SUIT_HALVES = (
    "M0-50C19-50 29-30 17-13C33-21 49-10 49 7C49 31 17 38 5 17C5 33 10 43 20 50H0Z",
    "M0-50Q18-22 41 0Q18 22 0 50Z",
    "M0-26C10-57 49-51 49-21C49 7 11 28 0 49Z",
    "M0-50C11-29 45-14 45 11C45 35 15 39 4 21C5 35 10 44 19 50H0Z",
)
# What a joker and the bug have in place of a suit.
CAP = (
    "M-28 46V34C-28 10-30 0-35 10A8 8 0 1 1-43 5C-43-22-22-20-13 4C-14-12-11-24-5-33A9 9 0 1 1 5-33"
    "C11-24 14-12 13 4C22-20 43-22 43 5A8 8 0 1 1 35 10C30 0 28 10 28 34V46Z"
)
BEETLE = (
    "M-17-24Q-17-34-11-38L-22-46L-17-51L-4-41H4L17-51L22-46L11-38Q17-34 17-24Z"
    "M-3-18V50Q-18 48-26 35L-42 46L-47 39L-30 26L-32 15H-50V7H-32L-29-3L-46-16L-41-23L-24-11Q-17-18-3-18Z"
    "M3-18V50Q18 48 26 35L42 46L47 39L30 26L32 15H50V7H32L29-3L46-16L41-23L24-11Q17-18 3-18Z"
)
HOURGLASS = "M-30-50Q0-42 30-50Q26-20 6 0Q26 20 30 50Q0 42-30 50Q-26 20-6 0Q-26-20-30-50Z"


def placed(outline: str, x: float, y: float, height: float, fill: str) -> str:
    """One of the outlines above, centred on (x, y)."""
    return f'<path transform="translate({x:.2f} {y:.2f}) scale({height / 100:.4f})" d="{outline}" fill="{fill}"/>'


def point(x: float, y: float, reach: float, turns: float) -> str:
    """The place `reach` from (x, y), `turns` of a circle clockwise from straight up."""
    return f"{x + reach * math.sin(turns * math.tau):.2f} {y - reach * math.cos(turns * math.tau):.2f}"


def star(x: float, y: float, outer: float, inner: float) -> str:
    return "M" + "L".join(point(x, y, inner if i % 2 else outer, i / 10) for i in range(10)) + "Z"


def web(x: float, y: float, rings: tuple[float, ...], spokes: int, hub: float = 0, sag: float = 0.87) -> str:
    """A spider's web as a path to stroke, with spokes from `hub` to a little past the last ring."""
    path = [f"M{point(x, y, hub, i / spokes)}L{point(x, y, rings[-1] * 1.05, i / spokes)}" for i in range(spokes)]
    for reach in rings:
        path.append(f"M{point(x, y, reach, 0)}")
        path += [
            f"Q{point(x, y, reach * sag, (i + 0.5) / spokes)} {point(x, y, reach, (i + 1) / spokes)}"
            for i in range(spokes)
        ]
    return "".join(path)
