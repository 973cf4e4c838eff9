"""Each night's room, seen from the player's chair. The table is drawn over its middle."""

from . import props
from .pen import Shapes, at, box, disc, fade, glow, line, oval, ring, shape
from .props import BRASS, BULB, FLOOR, HEIGHT, WIDTH

SIZE = WIDTH, HEIGHT


def kitchen() -> Shapes:
    yield props.wall("#a9803c", "#d2ac62")
    yield props.upright(20, "#fff", 5, 0.07)
    yield box(0, 138, WIDTH, 102, "#d9dcc6") + props.upright(16, "#9aa592", 1, 1, 138)
    yield line("".join(f"M0 {y}H640" for y in range(154, FLOOR, 16)), "#9aa592") + box(0, 134, WIDTH, 5, "#4f8a7c")
    yield from props.checkers("#cfc4a4", "#8c3b32", "#4f8a7c")
    yield from props.sky(150, 42, 104, 84)
    yield props.moon(222, 66, 9) + props.pine(182, 126, 1, "#10263a") + props.pine(204, 130, 0.7, "#10263a")
    yield from props.panes(150, 42, 104, 84, "#f3ecd8")
    yield from props.curtains(150, 38, 104, 86, "#b8443a", "#f3ecd8")
    yield fade(16, 66, 88, 186, "#b5dcd0", "#7fb3a6", radius=14) + line("M17 126h86", "#55867b", 2)
    yield line("M92 96v20M92 138v36", "#eef3f0", 4) + at(
        34, 80, [box(0, 0, 22, 28, "#fbf6e6"), disc(11, 2, 3, "#c8402f")], turn=-6
    )
    yield from props.plant(58, 66, 0.5, "#b8603a")
    yield from props.clock(404, 72, 20, "#b8443a")
    for x in (452, 514, 576):
        yield box(x, 30, 60, 76, "#4f8a7c", 2) + box(x + 7, 37, 46, 62, "#62a090", 2) + disc(x + 47, 90, 2.5, BRASS)
        yield box(x, 182, 60, 68, "#4f8a7c", 2) + box(x + 7, 190, 46, 52, "#62a090", 2) + disc(x + 47, 198, 2.5, BRASS)
    yield box(446, 174, 194, 9, "#7a4e2c", 2)
    yield shape("M580 174q-4-26 18-26t18 26ZM582 166l-12-13l4-2l12 7Z", "#c8402f") + line(
        "M587 150q11-19 22 0", "#2a211a", 2.5
    )
    yield from props.bottles(470, 172, 4, "#7a4e2c")
    yield from props.pendant(320, 34, "#b8443a")


def porch() -> Shapes:
    yield from props.sky(0, 0, WIDTH, FLOOR, "#5a5c9c")
    yield props.moon(470, 82, 20) + shape("M0 180Q150 120 320 170T640 150V240H0Z", "#1f3552")
    yield "".join(props.pine(x, 196 + x % 13, 1.3 + x % 7 / 8, "#122638") for x in range(150, 660, 37))
    yield "".join(glow(x, 120 + x * 7 % 50, 8, "#e6ff8a", 1) for x in range(190, 640, 53))
    yield props.upright(22, "#c9cdd2", 6, 1, 180) + box(0, 172, WIDTH, 9, "#e4e6e4")
    yield from props.boards("#6b4a30", "#48321f", "#c9cdd2")
    yield box(0, 0, 128, 246, "#55788c") + line("".join(f"M0 {y}h128" for y in range(12, FLOOR, 14)), "#000", 1.5, 0.25)
    yield box(14, 62, 76, 184, "#e4e6e4") + fade(22, 70, 60, 96, "#ffe3a0", "#e9a94e") + box(22, 176, 60, 60, "#b9c0c4")
    yield line("M52 70v96M22 118h60", "#e4e6e4", 3) + disc(84, 170, 3, BRASS)
    yield from props.sconce(108, 92)
    yield box(126, 0, 13, 248, "#e4e6e4") + box(596, 0, 14, 248, "#e4e6e4") + box(0, 0, WIDTH, 26, "#b9c0c4")
    yield line("M139 58q4-30 32-32M596 58q-4-30-32-32", "#e4e6e4", 5) + line("M552 26l-13 66M552 26l13 66", "#1b1512")
    yield props.fronds(552, 92, 0.6, "#3b8a54", 140) + shape("M536 90h32q-2 18-16 18t-16-18Z", "#a85a34")
    yield from props.lights(27, 22, 3.5, "#ffd98a")


def hall() -> Shapes:
    yield props.wall("#4a4260", "#7a6e86")
    yield box(0, 168, WIDTH, 72, "#5a3b28") + props.upright(40, "#000", 2, 0.3, 172) + box(0, 164, WIDTH, 6, "#7a5236")
    yield from props.boards("#80592f", "#5a3c20", "#3c2618")
    colors = ("#c8483f", "#3f74c4", "#e6b23e", "#3f9c6c", "#8a54b8")
    for n, x in enumerate((150, 290, 430)):
        arch = f"M{x} 152V78q0-34 30-50q30 16 30 50v74Z"
        yield glow(x + 30, 96, 90, "#c9b4ff", 0.4) + shape(arch, "#2f56a0")
        yield "".join(
            box(x + 15 * (i % 4), 88 + 16 * (i // 4), 15, 16, colors[(i * 3 + n + i // 4) % 5]) for i in range(16)
        )
        yield (
            disc(x + 30, 65, 18, colors[n * 2])
            + "".join(props.wheel(x + 30, 65, 18, "#211a2b", 8))
            + disc(x + 30, 65, 6, BULB)
        )
        yield line(f"M{x} 88h60m-60 16h60m-60 16h60m-60 16h60M{x + 15} 88v64m15-64v64m15-64v64", "#211a2b", 1.6)
        yield line(arch, "#b5a9b8", 6)
    yield box(8, 126, 108, 124, "#2c1a14", 3) + box(16, 136, 92, 40, "#42281d") + box(4, 184, 116, 12, "#f3ecd8")
    yield line("M8 188h110", "#17120f", 8, dashes="3 4") + box(44, 146, 34, 28, "#f3ecd8")
    yield from props.plant(30, 126, 0.6, "#c9c2d4")
    yield box(532, 62, 84, 76, "#7a5236", 3) + box(537, 67, 74, 66, "#1f2a26")
    yield "".join(
        disc(548 + 13 * (i % 5), 78 + 15 * (i // 5), 4.5, BULB if i * 7 % 3 == 0 else "#4c5a54") for i in range(20)
    )
    yield (
        box(530, 196, 110, 52, "#e9e2d0")
        + fade(572, 152, 30, 44, "#e6eaee", "#8b949c", radius=7)
        + disc(587, 150, 4, "#17120f")
    )
    yield from props.bunting(22, "#e6b23e", "#c8483f", "#f3ecd8", "#3f9c6c")


def firehouse() -> Shapes:
    yield props.wall("#5e261e", "#94452f")
    yield from props.bricks("#3c1c17", "#d9885a")
    yield from props.boards("#5c6064", "#43474b", "#2a2c2e")
    yield shape("M430 240V96q0-56 100-56t100 56v144Z", "#14171f") + line(
        "M430 240V96q0-56 100-56t100 56v144", "#c9b79a", 8
    )
    yield (
        box(464, 218, 24, 34, "#0a0a0a", 5)
        + box(572, 218, 24, 34, "#0a0a0a", 5)
        + fade(458, 92, 144, 132, "#e0392c", "#a01f1a", radius=16)
    )
    yield (
        box(470, 104, 57, 42, "#8fb8cf", 6) + box(533, 104, 57, 42, "#8fb8cf", 6) + box(502, 160, 56, 50, "#cfd4d8", 6)
    )
    yield line("M508 170h44m-44 10h44m-44 10h44m-44 10h44", "#4a4f54", 3) + box(452, 214, 156, 11, "#cfd4d8", 4)
    yield "".join(glow(x, 182, 34) + disc(x, 182, 10, BULB) for x in (480, 580)) + glow(530, 84, 44, "#ff5040", 0.8)
    yield box(519, 77, 22, 16, "#ff6a55", 6) + box(128, 84, 160, 7, "#3c2618")
    for x in (156, 208, 260):
        yield shape(f"M{x - 12} 92h24l13 14v52h-10v14h-30v-14h-10v-52Z", "#b8924a") + line(
            f"M{x - 23} 146h46M{x - 13} 162h26", "#eef06a", 4
        )
        yield (
            line(f"M{x} 96v74", "#000", 1.4, 0.35)
            + shape(f"M{x - 22} 84l7-6q0-19 15-19t15 19l7 6Z", "#d5322a")
            + box(x - 4, 65, 8, 11, BRASS, 3)
        )
    yield box(96, 0, 8, 256, BRASS) + box(98, 0, 2, 256, BULB) + oval(100, 257, 24, 6, "#2a2c2e")
    yield "".join(ring(44, 130, size, "#d9cba8", 4) for size in (28, 22, 16)) + disc(44, 130, 9, "#d5322a")
    yield shape("M26 72q8-6 8-20q10-16 20 0q0 14 8 20Z", BRASS) + disc(44, 74, 4, "#8a6420")
    yield from props.pendant(345, 32, "#2a2c2e")


def clubhouse() -> Shapes:
    yield props.wall("#28483c", "#4a7560")
    yield from props.boards("#6e5636", "#4c3a22", "#1f332b")
    yield (
        fade(244, 62, 152, 84, "#1c2a44", "#4c6484")
        + box(244, 122, 152, 24, "#2f7a44")
        + shape("M320 126l44 9l-44 10l-44-10Z", "#b08450")
    )
    yield "".join(
        line(f"M{x} 122V84", "#101820", 2) + glow(x, 82, 24, "#fff", 0.8) + box(x - 9, 77, 18, 8, "#fff")
        for x in (272, 368)
    )
    yield line("".join(f"M{250 + i * 37 % 142} {66 + i * 23 % 62}l-3 11" for i in range(34)), "#cfe0f5", 0.8, 0.6)
    yield from props.panes(244, 62, 152, 84, "#d9d2bc")
    for i, x in enumerate((8, 76, 144, 432, 500, 568)):
        yield (
            box(x, 70, 66, 176, "#8a6236", 2) + box(x + 5, 76, 56, 20, "#3c2814") + box(x + 5, 101, 56, 108, "#3c2814")
        )
        yield (
            shape(f"M{x + 16} 96q0-15 14-15t14 12l11 3Z", "#2a4a94")
            if i % 2
            else disc(x + 24, 89, 7, "#f6efdc") + disc(x + 41, 89, 7, "#f6efdc")
        )
        yield shape(f"M{x + 25} 112q8 7 16 0l18 10l-5 16l-6-3v45h-30v-45l-6 3l-5-16Z", "#eee9da")
        yield line("".join(f"M{x + 23 + 5 * j} 120v58" for j in range(5)), "#2a4a94", 0.6) + disc(
            x + 41, 134, 4.5, "#c8402f"
        )
    bat = [shape("M-2 0l-3-70q5-8 10 0l-3 70Z", "#dcb274"), box(-4, -2, 8, 4, "#dcb274", 2)]
    yield at(226, 246, bat, turn=-6) + at(414, 246, bat, turn=7)
    for x, color in zip(range(24, WIDTH, 104), ("#c8402f", "#2a4a94", "#e6b23e") * 2, strict=True):
        yield at(
            x, 30, [shape("M0 0l72 13l-72 13Z", color), box(0, 0, 6, 26, "#f6efdc"), disc(22, 13, 5, "#f6efdc")], turn=4
        )
    yield glow(320, 20, 190, alpha=0.3)


def tiki() -> Shapes:
    yield (
        fade(0, 0, WIDTH, 160, "#35205c", "#a8406c", "#f79a4e")
        + glow(340, 152, 130, "#ffd070", 0.8)
        + disc(340, 152, 30, "#ffe6a0")
    )
    yield shape("M60 160q80-46 170 0ZM420 160q70-34 180 0Z", "#3c2350") + fade(0, 158, WIDTH, 60, "#b5587a", "#1f4468")
    yield line("M312 164h56m-48 8h40m-32 8h24", "#ffe6a0", 2, 0.8)
    for x, lean in ((150, 26), (510, -20)):
        yield line(f"M{x} 200q0-70 {lean} -108", "#241636", 6) + props.fronds(x + lean, 92, 0.85, "#241636", 120)
    yield box(0, 196, WIDTH, 44, "#8a6630") + props.upright(11, "#c49a4c", 8, 1, 198)
    yield from props.boards("#7a5630", "#54381c", "#4c3218")
    for x in (*range(0, 70, 14), *range(570, WIDTH, 14)):
        yield box(x, 0, 13, 246, "#b58c42" if x % 4 else "#9c7434", 4) + line(
            f"M{x + 6.5} {x % 30}V246", "#5c4018", 13, dashes="2 38"
        )
    for x in (92, 548):
        yield (
            glow(x, 116, 56, "#ff9a3c", 0.7)
            + line(f"M{x} 250V150", "#4c3218", 5)
            + shape(f"M{x - 9} 130h18l-5 24h-8Z", "#c49a4c")
        )
        yield shape(f"M{x} 98q16 22 6 32h-12q-10-10 6-32Z", "#ff8a2c") + shape(
            f"M{x} 112q8 12 3 18h-6q-5-6 3-18Z", BULB
        )
    fruit = [
        props.fronds(0, -30, 0.4, "#3b9a54", 40),
        oval(0, -14, 13, 18, "#e6a62e"),
        line("M-10-24l19 19m-22-9l15 15m8-25l-19 19m22-9l-15 15", "#9c6414"),
    ]
    yield at(36, 148, fruit) + box(6, 152, 60, 5, "#4c3218")
    yield from props.bottles(572, 150, 4, "#4c3218")
    for drop, straw in ((30, "#7a5a24"), (20, "#b8923e")):
        yield shape(
            "M0 0" + "".join(f"L{x} {drop + (x * 7 % 9 + 6) * (x // 5 % 2)}" for x in range(0, 645, 5)) + "V0Z", straw
        )
    yield from props.lights(36, 16, 8, "#ff6a7a", "#ffc94e", "#4ed9c0", each=3)


def barber() -> Shapes:
    yield props.wall("#3f6f74", "#79aaa4")
    yield box(0, 170, WIDTH, 70, "#dfe3dc") + props.upright(22, "#a5aea8", 1, 1, 170) + box(0, 166, WIDTH, 6, "#1f2428")
    yield from props.checkers("#d5d5cb", "#25282c", "#1f2428")
    for x in (140, 380):
        yield box(x, 40, 120, 104, "#5a3620", 24) + fade(x + 7, 47, 106, 90, "#cfe6ee", "#86aebf", radius=18)
        yield line(f"M{x + 24} 98l36-36M{x + 36} 108l52-52", "#fff", 5, 0.4)
        yield from props.bottles(x + 6, 164, 7, "#5a3620")
    for x in (66, 574):
        yield (
            oval(x, 258, 32, 7, "#b9c0c4") + box(x - 6, 222, 12, 36, "#dfe3e6") + box(x - 14, 132, 28, 14, "#a02a28", 6)
        )
        yield (
            box(x - 28, 149, 56, 62, "#a02a28", 10)
            + box(x - 34, 204, 68, 20, "#c23a34", 8)
            + line(f"M{x - 12} 156v42m12-42v42m12-42v42", "#000", 1.2, 0.25)
        )
        yield line(f"M{x - 38} 216v-26h8M{x + 38} 216v-26h-8", "#dfe3e6", 5)
    yield glow(44, 76, 60, "#fff", 0.35) + box(33, 44, 22, 70, "#f6f3ea")
    yield "".join(
        shape(f"M33 {y + 12}l22-12v8l-22 12Z", "#2a4a94" if y % 32 == 12 else "#c8322c") for y in range(44, 100, 16)
    )
    yield box(29, 38, 30, 9, "#b9c0c4", 4) + box(29, 110, 30, 9, "#b9c0c4", 4) + disc(44, 31, 8, BULB)
    yield from props.framed(560, 48, 58, 44, "#1f2428", "#d9c9a0", "#8a7450")
    yield from props.clock(320, 112, 19, "#1f2428")
    yield from props.pendant(320, 30, "#e9ece6")


def bunkhouse() -> Shapes:
    yield "".join(fade(0, y, WIDTH, 24, "#8a5a30", "#6b4222", "#38200f") for y in range(0, FLOOR, 24))
    yield from props.boards("#6b4a28", "#45301a", "#2c1a0c")
    yield fade(420, 50, 116, 88, "#2a2458", "#b5506a", "#f5a050") + shape(
        "M420 138v-14l10-4l4-20h24l6 22l30 2l4-14h16l6 16l16 2v10Z", "#4c2230"
    )
    yield line("M484 138v-34m0 22h-8v-12m8 6h8v-11", "#1f1420", 4)
    yield from props.panes(420, 50, 116, 88, "#b8884c")
    yield shape("M302 52q-44 8-62-22q6 42 62 36h36q56 6 62-36q-18 30-62 22Z", "#e9dfc4") + shape(
        "M300 50q20-8 40 0l-3 26l-10 32h-14l-10-32Z", "#f6efdc"
    )
    yield oval(310, 70, 4, 6, "#2c1a0c") + oval(330, 70, 4, 6, "#2c1a0c")
    yield from props.wheel(170, 92, 42, "#c49a5c")
    yield (
        box(50, 0, 16, 160, "#24262a")
        + glow(58, 200, 96, "#ff8a2c", 0.6)
        + line("M36 232l-6 22M80 232l6 22", "#17181b", 6)
    )
    yield (
        box(24, 162, 68, 76, "#24262a", 24)
        + box(26, 154, 64, 9, "#383b40", 3)
        + fade(42, 186, 32, 28, "#ffd060", "#f0601c", radius=5)
    )
    yield line("M50 186v28m8-28v28m8-28v28", "#17181b", 2.5)
    yield shape("M562 76q10 6 16 0l3-20q13 6 26 0l3 20q6 6 16 0q-4 16-32 14q-28 2-32-14Z", "#dcc08c") + line(
        "M580 76h28", "#5a3620", 4
    )
    yield "".join(ring(592 + i, 142 + 2 * i, 24 - i, "#d9b878", 2) for i in (0, 2, 5))
    yield (
        glow(385, 112, 110, alpha=0.55)
        + line("M385 76v18", "#17181b", 2)
        + oval(385, 112, 9, 13, BULB)
        + box(376, 94, 18, 7, "#a02a28", 3)
        + box(374, 122, 22, 8, "#a02a28", 3)
    )


def train() -> Shapes:
    yield props.wall("#3c1a14", "#6b2f1f")
    yield from props.sky(0, 56, WIDTH, 104, "#4c64a0")
    yield props.moon(352, 86, 11) + shape(
        "M0 160V128l60-34l50 32l50-18l70 26l60-36l56 38l70-22l70-24l60 38l40-20l54 24v28Z", "#232f58"
    )
    yield shape(
        "M60 94l16 10l-12-1l-6 6l-6-5l-8-1ZM290 98l15 10l-11-1l-6 6l-4-6l-9 1ZM486 90l16 10l-12 0l-6 6l-6-5l-14-3Z",
        "#cfd9f0",
    )
    yield "".join(props.pine(x, 164, 0.5 + x % 5 / 12, "#111a34") for x in range(6, WIDTH, 23))
    for x in (-30, 170, 410, 610):
        yield fade(x, 54, 60, 108, "#47200f", "#5c2a1a") + line(f"M{x + 16} 116h28v38h-28Z", BRASS, 0.8, 0.6)
    for x, w in ((30, 140), (230, 180), (470, 140)):
        yield line(f"M{x} 56h{w}v104h{-w}Z", BRASS, 4)
        yield from props.curtains(x + 4, 56, w - 8, 106, "#1f6b54")
    for x in (200, 440):
        yield from props.sconce(x, 82)
    yield line("".join(f"M{x} 176h64v48h-64Z" for x in range(8, WIDTH, 80)), BRASS, 1, 0.5)
    yield from props.checkers("#5c1c2c", "#4c1624", "#24100a")
    for x, w, color in (
        (40, 62, "#a8743c"),
        (108, 44, "#3c5a7a"),
        (300, 54, "#7a3030"),
        (486, 70, "#a8743c"),
        (562, 36, "#d9c9a0"),
    ):
        yield box(x, 20, w, 22, color, 4) + line(f"M{x + 10} 21v20M{x + w - 10} 21v20", "#24100a", 2.5, 0.6)
    yield line("M0 43H640M0 35H640", BRASS, 2)


def riverboat() -> Shapes:
    yield props.wall("#a8967a", "#dccbaa") + props.upright(14, "#000", 1, 0.08)
    yield box(0, 178, WIDTH, 62, "#7a2228") + box(0, 174, WIDTH, 6, BRASS)
    yield from props.boards("#8a5c30", "#5c3a1c", "#3c1a14")
    for x in (120, 390):
        yield from props.sky(x, 52, 130, 108)
        yield shape(f"M{x} 126q20-20 40-6q20-16 44-2q24-14 46 2v10h-130Z", "#12263a") + fade(
            x, 128, 130, 32, "#35558c", "#16284c"
        )
        yield line(f"M{x + 50} 136h30m-24 7h20m-14 7h10", BULB, 1.5, 0.7)
    yield props.moon(186, 84, 11)
    yield from props.wheel(462, 126, 30, "#d5382e")
    for x in (120, 390):
        yield line(f"M{x} 52h130v108h-130Z", "#f6efdc", 6)
        yield from props.curtains(x, 46, 130, 126, "#a3222c")
    yield (
        ring(52, 98, 25, "#f6f3ea", 14) + ring(52, 98, 25, "#d5382e", 14, "15 24.27") + ring(52, 98, 34, "#8a7450", 1.4)
    )
    yield "".join(at(588, 98, [line("M0-40v80", "#5a3620", 4.5)], turn=turn) for turn in range(0, 180, 45))
    yield ring(588, 98, 27, "#7a4a26", 7) + disc(588, 98, 7, BRASS)
    yield box(0, 0, WIDTH, 24, "#f6efdc") + "".join(
        disc(x, 24, 10, "#f6efdc") + disc(x, 24, 3.5, "#a8967a") for x in range(10, WIDTH, 20)
    )
    yield glow(320, 66, 150, alpha=0.7) + line(
        "M320 24v58m-44-18q4 26 44 12q40 14 44-12m-66 0q2 16 22 12q20 4 22-12", "#9c701c", 3
    )
    yield "".join(disc(x, 58, 7, "#fffbe6") + shape(f"M{x} 82l3 6l-3 7l-3-7Z", "#fff") for x in (276, 298, 342, 364))
    for x in (40, 600):
        yield from props.plant(x, 256, 1.1, BRASS)


def penthouse() -> Shapes:
    yield from props.sky(0, 0, WIDTH, FLOOR, "#8a4a8c")
    yield props.moon(132, 56, 13)
    yield from props.skyline(-8, WIDTH, FLOOR, 180, "#2f2c60", 5, 0.4)
    yield from props.skyline(-20, WIDTH, FLOOR, 130, "#15163a", 8, 0.95)
    yield shape("M210 0h60L150 240H90ZM520 0h24L424 240h-24Z", "#fff", 0.04) + props.upright(128, "#0c0d16", 6, 1)
    yield from props.checkers("#2c2e40", "#20212f", "#0c0d16")
    yield box(0, 0, WIDTH, 26, "#0c0d16") + line("M0 27H640M0 232H640", BRASS, 1.5)
    yield "".join(glow(x, 28, 44, alpha=0.5) + oval(x, 27, 9, 2.5, BULB) for x in range(128, WIDTH, 128))
    yield (
        glow(92, 118, 84, alpha=0.55)
        + line("M20 256V150q0-76 70-48", BRASS, 3)
        + shape("M72 120q2-22 20-22t20 22Z", "#f3e6c4")
        + oval(20, 257, 18, 4, BRASS)
    )
    yield from props.plant(600, 260, 1.5, "#e9e6df")


def backroom() -> Shapes:
    yield props.wall("#17181c", "#38302e")
    yield from props.bricks("#101013", "#7a5a4c")
    yield from props.boards("#33281f", "#1f1813", "#0f0d0c")
    yield line("M0 34H150q12 0 12-12V0M640 40H420q-12 0-12-12V0", "#4c5054", 7) + "".join(
        props.wheel(470, 40, 10, "#b8322a", 5)
    )
    yield (
        box(18, 62, 96, 182, "#15171a")
        + fade(24, 68, 84, 174, "#46525a", "#2a3238")
        + glow(66, 107, 40, alpha=0.4)
        + box(46, 101, 40, 12, "#f0c060", 3)
    )
    yield "".join(oval(x, 107, 5, 3, "#fff") + disc(x + 1, 107, 2.2, "#17120f") for x in (58, 74))
    yield "".join(disc(x, y, 1.6, "#86929a") for x in (30, 102) for y in range(76, 240, 20)) + line(
        "M92 160v18", BRASS, 4
    )
    glass = "M180 66h40l-16 30l16 30h-40l16-30Z"
    yield glow(200, 96, 90, "#ff3048", 0.55) + line(glass, "#ff3048", 6, 0.7) + line(glass, "#ffd0d4", 2)
    yield (
        box(534, 140, 94, 108, "#1f3a32", 7)
        + line("M544 150h74v86h-74Z", BRASS, 1.2)
        + disc(574, 190, 14, "#aab2b8")
        + ring(574, 190, 10, "#17181b", 3, "1 3")
    )
    yield line("M604 180v22", BRASS, 4) + "".join(
        box(550 + 26 * (i % 2) + 12 * (i // 2), 131 - 9 * (i // 2), 24, 8, "#6b9c6b", 1) for i in range(3)
    )
    yield from props.bottles(416, 112, 7, "#4c3218")
    yield from props.clock(584, 84, 18, "#4c3218")
    yield from props.pendant(320, 40, "#1f7a4c")
    yield line("M250 190q-22-30 4-52t-2-50M396 190q22-26-2-48t6-44", "#fff", 9, 0.04)


ROOMS = kitchen, porch, hall, firehouse, clubhouse, tiki, barber, bunkhouse, train, riverboat, penthouse, backroom
