"""The walls, floors and furniture that several rooms share."""

import math
from itertools import pairwise
from random import Random

from .pen import Shapes, at, box, disc, fade, glow, line, oval, ring, shape

WIDTH, HEIGHT, FLOOR = 640, 360, 240
BRASS, BULB = "#d9a845", "#fff1bd"


def wall(top: str, bottom: str) -> str:
    return fade(0, 0, WIDTH, FLOOR, top, bottom)


def upright(step: int, ink: str, width: float, alpha: float, top: int = 0) -> str:
    return line("".join(f"M{x} {top}V{FLOOR}" for x in range(step // 2, WIDTH, step)), ink, width, alpha)


def bricks(mortar: str, light: str) -> Shapes:
    chance = Random(3)
    places = [(x - 17 * (row % 2), 14 * row) for row in range(18) for x in range(0, WIDTH + 34, 34)]
    for fill, alpha in ((light, 0.22), ("#000", 0.14)):
        yield shape("".join(f"M{x} {y}h34v14h-34Z" for x, y in chance.sample(places, 70)), fill, alpha)
    yield line("".join(f"M{x} {y}v14" for x, y in places), mortar, 1.2)
    yield line("".join(f"M0 {14 * row}H{WIDTH}" for row in range(18)), mortar, 1.2)


def _across(column: float, y: float) -> float:
    """Where a line of the floor that runs toward us has got to."""
    return round(WIDTH / 2 + column * 36 * (1 + (y - FLOOR) / 90), 1)


def boards(near: str, far: str, skirting: str) -> Shapes:
    yield fade(0, FLOOR, WIDTH, HEIGHT - FLOOR, far, near)
    yield line(
        "".join(f"M{_across(i, FLOOR)} {FLOOR}L{_across(i, HEIGHT)} {HEIGHT}" for i in range(-9, 10)), "#000", 1, 0.3
    )
    yield box(0, FLOOR - 8, WIDTH, 9, skirting)


def checkers(light: str, dark: str, skirting: str) -> Shapes:
    yield box(0, FLOOR, WIDTH, HEIGHT - FLOOR, light)
    rows = (240, 252, 268, 290, 320, 360)
    tiles = (
        f"M{_across(i, top)} {top}H{_across(i + 1, top)}L{_across(i + 1, low)} {low}H{_across(i, low)}Z"
        for row, (top, low) in enumerate(pairwise(rows))
        for i in range(-10 + row % 2, 10, 2)
    )
    yield shape("".join(tiles), dark)
    yield box(0, FLOOR - 8, WIDTH, 9, skirting)


def sky(x: float, y: float, w: float, h: float, low: str = "#35508c") -> Shapes:
    chance = Random(int(x + w))
    yield fade(x, y, w, h, "#0f1a3c", low)
    for _ in range(int(w * h / 700)):
        across, down = chance.randint(3, int(w) - 3), chance.randint(3, int(h * 0.7))
        yield disc(x + across, y + down, chance.choice([0.5, 0.7, 1]), "#fff", 0.8)


def moon(x: float, y: float, size: float) -> str:
    craters = disc(x - size * 0.3, y - size * 0.2, size * 0.22, "#dcd6b4") + disc(
        x + size * 0.3, y + size * 0.35, size * 0.15, "#dcd6b4"
    )
    return glow(x, y, size * 3, "#dfe8ff", 0.45) + disc(x, y, size, "#f7f2d4") + craters


def panes(x: float, y: float, w: float, h: float, wood: str) -> Shapes:
    yield line(f"M{x} {y}h{w}v{h}h{-w}Z", wood, 6)
    yield line(f"M{x + w / 2} {y}v{h}M{x} {y + h / 2}h{w}", wood, 2.5)
    yield box(x - 8, y + h, w + 16, 6, wood, 2)


def curtains(x: float, y: float, w: float, h: float, cloth: str, tie: str = BRASS) -> Shapes:
    for edge, way in ((x - 8, 1), (x + w + 8, -1)):
        yield shape(
            f"M{edge} {y}h{way * 34}q0 {h * 0.45:g} {way * -22} {h * 0.66:g}l{way * 6} {h * 0.34:g}H{edge}Z", cloth
        )
        folds = "".join(f"M{edge + way * i * 10} {y}q0 {h * 0.4:g} {way * -i * 6} {h * 0.64:g}" for i in (1, 2))
        yield line(folds, "#000", 1.4, 0.22)
        yield line(f"M{edge} {y + h * 0.66:g}h{way * 13}", tie, 3)
    yield box(x - 12, y - 5, w + 24, 11, cloth, 3)


def pendant(x: float, drop: float, shade: str) -> Shapes:
    yield glow(x, drop + 22, 150, alpha=0.42)
    yield shape(f"M{x - 26} {drop + 18}h52L{x + 170} {FLOOR + 40}H{x - 170}Z", BULB, 0.06)
    yield line(f"M{x} 0V{drop}", "#17120f", 2)
    yield disc(x, drop + 18, 8, BULB)
    yield shape(f"M{x - 30} {drop + 18}q4-17 24-19v-5h12v5q20 2 24 19Z", shade)
    yield line(f"M{x - 30} {drop + 18}h60", BRASS, 2)


def _hung(y: float, sag: float, spans: int, each: int) -> list[tuple[float, float]]:
    places = [(i + 0.5) / each for i in range(spans * each)]
    return [(round(WIDTH * t / spans, 1), round(y + 4 * sag * (t % 1) * (1 - t % 1), 1)) for t in places]


def _cord(y: float, sag: float, spans: int) -> str:
    return line(f"M0 {y}" + f"q{WIDTH / spans / 2:g} {2 * sag} {WIDTH / spans:g} 0" * spans, "#1b1512", 1.2)


def lights(y: float, sag: float, size: float, *colors: str, each: int = 6) -> Shapes:
    yield _cord(y, sag, 3)
    for i, (x, low) in enumerate(_hung(y, sag, 3, each)):
        color = colors[i % len(colors)]
        yield glow(x, low + size, size * 4.5, color, 0.55) + oval(x, low + size, size, size * 1.1, color)
        yield oval(x, low + size, size * 0.45, size, "#fff", 0.4) + box(
            x - size * 0.4, low - 1.5, size * 0.8, 2.5, "#1b1512"
        )


def bunting(y: float, *colors: str) -> Shapes:
    yield _cord(y, 18, 3)
    for i, (x, low) in enumerate(_hung(y, 18, 3, 9)):
        yield shape(f"M{x - 9:g} {low}h18l-9 20Z", colors[i % len(colors)])


def clock(x: float, y: float, size: float, rim: str) -> Shapes:
    yield disc(x, y, size, rim) + disc(x, y, size * 0.8, "#f6efdc")
    yield ring(x, y, size * 0.66, "#40342a", 2, f"1 {size * 0.66 * math.tau / 12 - 1:.2f}")
    yield line(f"M{x - size * 0.35:g} {y - size * 0.2:g}L{x} {y}l{size * 0.3:g} {-size * 0.45:g}", "#2a211a", 1.6)


def bottles(x: float, y: float, count: int, wood: str) -> Shapes:
    """On a shelf."""
    chance, colors = Random(int(x + y)), ("#3f8f5f", "#c9772e", "#a23b3b", "#d9c27a", "#4f86b5")
    for i in range(count):
        tall, left = chance.randint(14, 22), x + 6 + i * 14
        yield shape(f"M{left} {y}v{-tall}l3-4v-6h4v6l3 4v{tall}Z", colors[(i + count) % 5]) + box(
            left + 1, y - 11, 8, 6, "#f3ead2"
        )
    yield box(x, y, count * 14 + 8, 4, wood) + box(x + 3, y + 4, count * 14 + 2, 3, "#000", alpha=0.25)


def fronds(x: float, y: float, size: float, green: str, spread: int = 80) -> str:
    leaf = [shape("M0 0Q-13-32 6-62Q11-30 0 0Z", green), line("M0 0Q-3-30 6-60", "#000", 0.8, 0.25)]
    return "".join(at(x, y, leaf, size * (1 - abs(turn) / 500), turn) for turn in range(-spread, spread + 1, 20))


def plant(x: float, y: float, size: float, pot: str) -> Shapes:
    yield fronds(x, y - 22 * size, size, "#3b8a54", 60)
    yield at(
        x,
        y,
        [shape("M-15-24h30l-4 24h-22Z", pot), box(-17, -27, 34, 6, pot, 2), box(-15, -21, 30, 2, "#000", alpha=0.2)],
        size,
    )


def sconce(x: float, y: float) -> Shapes:
    yield glow(x, y, 60, alpha=0.6)
    yield (
        line(f"M{x} {y + 8}v14", BRASS, 3) + disc(x, y + 23, 4, BRASS) + shape(f"M{x - 5} {y - 10}h10l6 19h-22Z", BULB)
    )


def wheel(x: float, y: float, size: float, ink: str, spokes: int = 12) -> Shapes:
    yield "".join(at(x, y, [line(f"M0 0V{-size}", ink, size / 14)], turn=360 * i / spokes) for i in range(spokes))
    yield ring(x, y, size, ink, size / 7) + disc(x, y, size / 5, ink)


def framed(x: float, y: float, w: float, h: float, wood: str, ground: str, hills: str) -> Shapes:
    yield box(x, y, w, h, wood, 2) + box(x + 4, y + 4, w - 8, h - 8, ground)
    yield disc(x + w * 0.7, y + h * 0.35, h / 9, BULB)
    yield shape(
        f"M{x + 4} {y + h - 4}l{w * 0.3:g} {-h * 0.5:g}l{w * 0.2:g} {h * 0.3:g}"
        f"l{w * 0.12:g} {-h * 0.12:g}L{x + w - 4} {y + h - 4}Z",
        hills,
    )


def skyline(left: int, right: int, ground: float, tallest: int, fill: str, seed: int, lit: float) -> Shapes:
    chance, x = Random(seed), left
    while x < right:
        w, h = chance.choice([22, 28, 34, 40]), chance.randint(tallest // 3, tallest)
        yield box(x, ground - h, w, h, fill)
        if chance.random() < 0.3:
            yield shape(f"M{x + 5} {ground - h}l{w / 2 - 6:g}-12l1-14l1 14l{w / 2 - 6:g} 12Z", fill)
        spots = [(x + i, ground - h + j) for i in range(4, w - 4, 6) for j in range(6, h - 6, 9)]
        yield shape("".join(f"M{a} {b}h3v4h-3Z" for a, b in spots if chance.random() < 0.4), "#ffd98a", lit)
        x += w + 2


def pine(x: float, y: float, size: float, fill: str) -> str:
    return at(x, y, [shape("M0-40l9 14h-4l9 13h-5l9 13H2v5h-4V0h-16l9-13h-5l9-13h-4Z", fill)], size)
