"""Each night's place as the map shows it, from outside. The ground is at 88."""

from . import props
from .pen import Shapes, box, disc, glow, line, oval, shape

SIZE = 100, 100
_LIT, _DOOR, _WHITE = "#ffd873", "#4a2c1c", "#ece6d6"
_SHADOW = oval(50, 88, 46, 7, "#000", 0.3)


def _windows(y: float, *lefts: float, w: float = 11, h: float = 12) -> str:
    return "".join(
        box(x, y, w, h, _LIT, 1) + line(f"M{x + w / 2} {y}v{h}M{x} {y + h / 2}h{w}", _DOOR, 0.9) for x in lefts
    )


def kitchen() -> Shapes:
    yield _SHADOW + box(64, 24, 9, 20, "#8c3b32") + disc(70, 17, 4, "#fff", 0.4) + disc(76, 9, 5.5, "#fff", 0.25)
    yield box(20, 50, 60, 38, "#e0bc6c") + shape("M11 53L50 22l39 31Z", "#b8443a") + disc(50, 41, 4.5, _LIT)
    yield (
        _windows(60, 25, 64) + box(43, 62, 14, 26, "#4f8a7c", 2) + line("M6 83h14M80 83h14", _WHITE, 10, dashes="2.5 2")
    )


def porch() -> Shapes:
    yield (
        _SHADOW
        + box(22, 36, 56, 50, "#6b93a8")
        + shape("M15 38l16-18h38l16 18Z", "#38445c")
        + _windows(39, 30, 59, h=9)
    )
    yield box(14, 60, 72, 26, _LIT, alpha=0.55) + box(44, 63, 12, 23, _DOOR) + shape("M6 61l12-10h64l12 10Z", "#38445c")
    yield line("M12 61v26M37 61v26M63 61v26M88 61v26M12 76h25M63 76h25M8 87h84", _WHITE, 2.5)
    yield line("M12 81h25M63 81h25", _WHITE, 10, dashes="1.5 3") + "".join(
        disc(x, 64, 1.6, "#fff") for x in range(18, 88, 8)
    )


def hall() -> Shapes:
    yield (
        _SHADOW
        + box(36, 56, 52, 32, "#b5a9c0")
        + shape("M36 38h44l13 20H36Z", "#54426b")
        + box(14, 32, 26, 56, "#cfc4d6")
    )
    yield shape("M10 34L27 2l17 32Z", "#54426b") + disc(27, 45, 6, _LIT) + shape("M20 88V72q7-14 14 0v16Z", _DOOR)
    yield "".join(
        shape(f"M{x} 81V69q4.5-10 9 0v12Z", color) for x, color in ((46, "#ff8a7a"), (59, _LIT), (72, "#8ac4ff"))
    )


def firehouse() -> Shapes:
    yield (
        _SHADOW
        + box(12, 36, 62, 52, "#a8452f")
        + box(70, 18, 20, 70, "#8c3626")
        + shape("M66 19L80 5l14 14Z", "#38445c")
    )
    yield box(9, 32, 63, 6, _WHITE) + shape("M74 34q0-11 6-11t6 11Z", _LIT) + _windows(42, 19, 36, 53, h=9)
    yield (
        shape("M20 88V68q0-12 22-12t22 12v20Z", _LIT)
        + box(28, 65, 28, 21, "#e0392c", 4)
        + box(32, 68, 20, 7, "#bfe0f0", 2)
    )
    yield disc(33, 80, 2, "#fff") + disc(51, 80, 2, "#fff")


def clubhouse() -> Shapes:
    yield (
        shape("M4 66q46-44 92 0L50 96Z", "#3f9a54")
        + shape("M50 62l24 13l-24 17l-24-17Z", "#c49a5c")
        + shape("M50 68l14 7l-14 10l-14-10Z", "#3f9a54")
    )
    yield "".join(disc(x, y, 1.8, "#fff") for x, y in ((50, 64), (71, 75), (50, 89), (29, 75)))
    yield box(28, 34, 44, 20, "#d9d2bc") + shape("M22 36l8-11h40l8 11Z", "#2a4a94") + _windows(40, 33, 45, 57, w=9, h=9)
    yield line("M50 25V8", _WHITE, 1.5) + shape("M51 8l16 5l-16 5Z", "#e0392c")
    yield "".join(
        line(f"M{x} 64V24", "#aab2b8", 2) + glow(x, 21, 11, "#fff", 0.7) + box(x - 6, 17, 12, 7, "#fff", 1)
        for x in (12, 88)
    )


def tiki() -> Shapes:
    yield (
        oval(50, 86, 48, 9, "#c9ac6c")
        + line("M82 86q8-30-2-56", "#8a6236", 4)
        + props.fronds(79, 31, 0.34, "#3fa05c", 120)
    )
    yield box(20, 56, 46, 18, _LIT) + box(18, 72, 50, 16, "#a87c38") + line("M20 56v32M66 56v32", "#6b4a20", 3)
    yield shape("M43 24L80 58l-8-2l-4 5l-7-4l-6 5l-6-5l-6 5l-6-5l-6 5l-6-5l-7 4l-4-5l-8 2Z", "#d0a850") + line(
        "M43 28L26 54M43 28v26M43 28l17 26", "#8a6a2c"
    )
    yield disc(30, 66, 3, "#ff5a6a") + disc(43, 67, 3, "#2fb9a0") + disc(56, 66, 3, "#ff5a6a")


def barber() -> Shapes:
    yield _SHADOW + box(16, 24, 62, 64, "#5c9a96") + box(12, 20, 70, 6, _WHITE) + _windows(31, 23, 41, 59)
    yield (
        box(21, 60, 32, 21, _LIT)
        + box(59, 60, 13, 28, _DOOR)
        + box(12, 50, 70, 11, _WHITE, 3)
        + line("M12 55.5h70", "#d5382e", 11, dashes="7.78")
    )
    yield (
        box(84, 54, 8, 30, "#fff")
        + line("M85 63l6-4M85 79l6-4", "#d5382e", 3)
        + line("M85 71l6-4", "#2a4a94", 3)
        + disc(88, 51, 4, _LIT)
        + box(83, 83, 10, 5, "#aab2b8")
    )


def bunkhouse() -> Shapes:
    yield (
        _SHADOW
        + line("M72 88l8-60l8 60M74 70h12M77 50h6", "#aab2b8", 1.6)
        + "".join(props.wheel(80, 26, 13, "#cfd4d8", 10))
    )
    yield (
        box(10, 56, 60, 32, "#9c6434")
        + line("M10 63h60M10 70h60M10 77h60M10 84h60", "#5c3618")
        + shape("M3 58l15-20h44l15 20Z", "#5c4038")
    )
    yield _windows(64, 16, 53) + box(34, 63, 13, 25, _DOOR) + line("M31 47q2 5 9 5t9-5", _WHITE, 2.5)


def train() -> Shapes:
    yield "".join(disc(x, y, size, "#fff", 0.35) for x, y, size in ((74, 30, 5), (64, 21, 7), (48, 15, 9)))
    yield (
        box(36, 52, 50, 24, "#2f7a5c", 10)
        + box(10, 42, 30, 34, "#8c2c38")
        + box(6, 37, 38, 6, "#24262a", 2)
        + _windows(48, 17, w=16)
    )
    yield (
        shape("M73 53l-4-15h14l-4 15Z", "#3c4046")
        + disc(56, 51, 5, props.BRASS)
        + line("M50 53v22M66 53v22", props.BRASS, 1.5)
    )
    yield glow(88, 61, 12, alpha=0.9) + disc(87, 61, 4, _LIT) + shape("M8 73h78l11 13H80l-2-7H8Z", "#24262a")
    for x, size in ((24, 10), (48, 7), (67, 7)):
        yield from props.wheel(x, 88 - size, size, "#e0503c", 8)


def riverboat() -> Shapes:
    yield oval(50, 87, 48, 6, "#9cc4f0", 0.35) + "".join(
        box(x, 20, 6, 30, "#24262a") + box(x - 2, 17, 10, 4, props.BRASS) for x in (56, 70)
    )
    yield (
        disc(54, 10, 5, "#fff", 0.35)
        + box(32, 46, 48, 15, _WHITE)
        + box(24, 60, 64, 17, _WHITE)
        + line("M29 46h54M21 61h70", "#d5382e", 3)
    )
    yield line("M36 53h42M32 68h54", "#e8a830", 7, dashes="5 4") + shape("M14 76h84l-10 12H18Z", "#38445c")
    yield from props.wheel(19, 72, 14, "#e0392c", 10)


def penthouse() -> Shapes:
    yield (
        _SHADOW
        + box(14, 52, 20, 36, "#3f4380")
        + box(66, 44, 20, 44, "#3f4380")
        + shape("M32 88V30h5V19h7l6-19l6 19h7v11h5v58Z", "#6b70b8")
    )
    yield (
        glow(50, 25, 22, alpha=0.7)
        + box(39, 22, 22, 8, _LIT)
        + line("M40 36v42M50 36v42M60 36v42", _LIT, 4.5, 0.85, "4 4")
    )
    yield line("M20 57v28M28 57v28M73 49v36M80 49v36", _LIT, 3, 0.6, "3 6") + box(44, 79, 12, 9, _LIT)


def backroom() -> Shapes:
    yield (
        _SHADOW
        + box(16, 26, 68, 62, "#5c4440")
        + box(12, 22, 76, 6, "#33282a")
        + box(58, 8, 16, 12, "#7a5a3c")
        + shape("M56 9l10-7l10 7Z", "#33282a")
    )
    yield (
        "".join(box(x, 34, 11, 13, "#1f1c24") for x in (23, 44, 66))
        + glow(36, 60, 20, alpha=0.6)
        + box(27, 62, 18, 26, "#2a3238")
        + box(31, 68, 10, 3, _LIT)
    )
    yield disc(36, 57, 2.5, _LIT) + glow(66, 68, 22, "#ff3048", 0.8) + line("M59 57h14l-14 22h14Z", "#ff9aa4", 2)


PLACES = kitchen, porch, hall, firehouse, clubhouse, tiki, barber, bunkhouse, train, riverboat, penthouse, backroom
