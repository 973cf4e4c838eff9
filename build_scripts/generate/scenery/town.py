"""The country that the circuit's map lies on, at night. It runs on beyond SIZE, for windows of other shapes."""

import math
from itertools import pairwise
from random import Random

from game.career.nights import nights

from . import props
from .pen import Shapes, at, box, disc, fade, glow, line, oval, shape

SIZE = 820, 640
_RIVER = "M250-140C230 0 270 110 335 150S400 250 520 256S800 230 1000 290"
_RAILS = "M-180 230Q0 150 130 156T236 40T330-140"
# No tree stands within these circles: the lake, the river, the desert, the city and the hills.
_OPEN = [(640, 275, 85), (560, 265, 60), (480, 250, 35), (420, 228, 35), (380, 195, 35), (280, 80, 45), (250, 0, 50)]
_OPEN += [
    (760, 255, 40),
    (840, 262, 40),
    (920, 275, 40),
    (40, 330, 150),
    (-100, 330, 130),
    (540, 50, 140),
    (720, 50, 150),
]
_OPEN += [(880, 50, 150), (80, 40, 120), (-80, 90, 150), (210, 110, 35), (20, 175, 35), (190, 455, 60), (520, 462, 55)]


def town() -> Shapes:
    yield fade(-180, -140, 1180, 920, "#171d3c", "#1b3444", "#1d4440", "#21493a")
    yield shape("M-180 230Q60 200 190 260T170 410Q40 450-180 430Z", "#5c4638", 0.75)
    yield shape("M430-140H1000V200Q700 230 500 200Q400 150 430-140Z", "#262850", 0.8)
    for x, y, size in ((-110, 90, 1.2), (-20, 70, 1), (150, 50, 0.9), (60, 84, 1.1), (30, -30, 1.3), (-120, -40, 1)):
        peak = [
            shape("M-70 0L0-66L70 0Z", "#35426b"),
            shape("M0-66L70 0H14Z", "#283258"),
            shape("M0-66l21 20l-12-3l-7 9l-8-9l-14 2Z", "#c4cfe8"),
        ]
        yield at(x, y, peak, size)
    yield glow(640, 70, 240, "#c46ad0", 0.3)
    yield from props.skyline(440, 1000, 84, 78, "#2f3264", 4, 0.45)
    yield from props.skyline(424, 1000, 112, 56, "#20224a", 9, 0.7)
    for color, more in (("#3f6b6b", 7), ("#25507e", 0)):
        yield (
            line(_RIVER, color, 34 + more)
            + oval(630, 276, 98 + more / 2, 44 + more / 2, color)
            + oval(335, 152, 62 + more / 2, 24 + more / 2, color)
        )
    yield (
        line(_RIVER, "#7aa8d9", 1.4, 0.5, "12 34")
        + glow(650, 278, 44, "#dfe8ff", 0.4)
        + line("M634 270h32m-26 7h22m-16 7h10", "#f7f2d4", 2, 0.8)
    )
    yield shape("M590 282h26l-5 6h-17ZM603 280v-24l13 22ZM601 280v-18l-10 18Z", "#ece6d6")
    yield line(_RAILS, "#6b5440", 11, dashes="2.5 5") + line(_RAILS, "#9aa2ac", 6) + line(_RAILS, "#22304a", 3.4)
    for x, y in ((28, 268), (196, 292), (36, 392), (-60, 330), (-120, 280)):
        yield at(x, y, [line("M0 0v-24m0 16h-7v-9m7 4h7v-9", "#4c8a58", 4)])
    for x, y, color in ((150, 452, "#5c6b34"), (216, 462, "#3f6b3c"), (490, 462, "#3f6b3c"), (550, 468, "#6b6434")):
        yield shape(f"M{x - 22} {y - 16}h58l-14 32h-58Z", color) + line(
            "".join(f"M{x - 14 + 9 * i} {y - 13}l-11 26" for i in range(6)), "#000", 1.5, 0.2
        )
    yield from _woods()


def _woods() -> Shapes:
    chance, stops = Random(11), [night.place for night in nights()]
    road = [
        (a[0] + (b[0] - a[0]) * i / 6, a[1] + (b[1] - a[1]) * i / 6 + 24, 30)
        for a, b in pairwise(stops)
        for i in range(6)
    ]
    taken = [*_OPEN, *road, *((x, y + 22, 78) for x, y in stops)]
    for y, x in sorted((chance.randint(-120, 780), chance.randint(-170, 990)) for _ in range(1100)):
        if any(math.dist((x, y - 8), circle[:2]) < circle[2] for circle in taken):
            continue
        kind, size = chance.random(), chance.choice([0.55, 0.7, 0.85])
        if kind < 0.04 and y > 400:
            yield at(
                x,
                y,
                [
                    box(-9, -11, 18, 11, "#8a8a94"),
                    shape("M-12-11L0-21l12 10Z", "#54383c"),
                    box(-3, -8, 5, 5, "#ffd873"),
                ],
            )
        elif kind < 0.45 and y > 300:
            yield at(
                x, y, [box(-2, -8, 4, 10, "#33261c"), disc(0, -19, 14, "#27654a"), disc(-4, -23, 8, "#37805a")], size
            )
        else:
            yield props.pine(x, y, size, chance.choice(["#12342f", "#235a4a", "#1a4a40"]))
