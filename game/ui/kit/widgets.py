"""The widget kit. Each function draws one widget and registers it under an id, which is never its label."""

import math
from collections.abc import Callable, Collection, Hashable, Mapping
from functools import partial
from typing import Literal, TypeVar

from game.ui.kit import theme
from game.ui.kit.canvas import BLACK, WHITE, mix
from game.ui.kit.controls import Control, Do
from game.ui.kit.frame import Frame, Touch
from game.ui.kit.geometry import Box, Point
from game.ui.kit.paint import Painter, reused
from game.ui.kit.theme import Color

_T = TypeVar("_T")
Look = Literal["plain", "main", "chosen"]

HEADER = 64  # the height of a page's heading
_KEY_NAMES = {"return": "Enter", "escape": "Esc", "page up": "PgUp", "page down": "PgDn"}


def key_label(name: str) -> str:
    return "+".join(_KEY_NAMES.get(part, part.capitalize()) for part in name.split("+"))


def shared_size(ui: Painter, labels: Collection[str], size: float, room: float) -> float:
    """The size at which a row's labels fit this width together. Large text shrinks as far as normal, and no further."""
    least = size / ui.text_scale
    while size > least and sum(ui.measure(label, size, "semibold") for label in labels) > room:
        size = max(least, size - 0.5)
    return size


def _lit(ground: Color, touch: Touch) -> Color:
    return mix(ground, BLACK, 0.15) if touch.pressed else mix(ground, WHITE, 0.05) if touch.hovered else ground


def button(
    ui: Frame,
    box: Box,
    label: str,
    do: Do | None,
    *,
    key: str = "",
    look: Look = "plain",
    size: float = 17,
    id: Hashable | None = None,
) -> Touch:
    """With nothing to `do` it is disabled. Its id is its first key, unless given. From 52 tall it shows the key."""
    radius, first = min(12, box.h / 3.4), key.partition(",")[0]
    assert id or first
    touch = ui.area(id or first, box, do, radius) if do else Touch()
    if key:
        ui.key(key, do, label.strip("‹› "))
    _button_face(ui, box, radius, label, first, look, size, touch, live=bool(do))
    return touch


@reused
def _button_face(
    ui: Painter, box: Box, radius: float, label: str, key: str, look: Look, size: float, touch: Touch, *, live: bool
) -> None:
    ground = {"plain": theme.PANEL, "main": theme.GREEN, "chosen": theme.TEXT}[look] if live else theme.INK
    ink = theme.MUTED if not live else theme.INK if look == "chosen" else theme.TEXT
    ui.panel(box, _lit(ground, touch), radius)
    if look == "plain" or not live:
        ui.outline(box, theme.MUTED if touch.hovered else theme.EDGE if live else theme.RAISED, radius)
    room = box.inset(7, 0)
    if key and box.h >= 52:
        hint, room = room.inset(0, 5).cut_bottom(17)
        ui.text(key_label(key), hint, 14, theme.MUTED if look == "plain" else ink, align="center")
    ui.text(label, room, size, ink, "semibold", "center")


def heading(ui: Frame, title: str, subtitle: str, back: Do) -> tuple[Box, Box]:
    """Clears the window and heads a page, with a Back button. Gives the room left for buttons, and the page's body."""
    ui.clear()
    top, body = ui.window.inset(24, 0).cut_top(HEADER + 8)
    leave, room = top.inset(0, 18).cut_left(92, 20)
    button(ui, leave, "‹  Back", back, key="escape", id="back")
    room = room.cut_left(ui.text(title, room._replace(w=420), 28, weight="bold"), 16)[1]
    room = room.cut_left(ui.text(subtitle, room._replace(w=min(room.w, 420)).moved(0, 3), 18, theme.MUTED), 16)[1]
    return room, body.cut_bottom(24)[1]


def toggle(ui: Frame, box: Box, label: str, on: bool, change: Callable[[bool], object], *, id: Hashable) -> Touch:
    touch = ui.area(id, box, lambda: change(not on), 8)
    slot, room = box.cut_right(44, 8)
    ui.text(label, room, 17, theme.TEXT if on or touch.hovered else theme.MUTED)
    track = slot.centered(42, 22)
    ui.panel(track, _lit(theme.GREEN if on else theme.EDGE, touch), 11)
    ui.dot((track.right - 11 if on else track.x + 11, track.cy), 16, theme.TEXT if on else theme.MUTED)
    return touch


def stepper(
    ui: Frame,
    box: Box,
    label: str,
    options: Mapping[_T, str],
    value: _T,
    change: Callable[[_T], object],
    *,
    id: Hashable,
    width: float = 180,
) -> Touch:
    """A label, and a field that steps round through `options` (value to name) by its arrows or the arrow keys."""
    field, room = box.cut_right(min(width, box.w), 8)
    ui.text(label, room, 17)
    values = list(options)

    def step(by: int) -> None:
        change(values[((values.index(value) if value in values else -(by > 0)) + by) % len(values)])

    keys = {name: partial(step, -1 if name == "left" else 1) for name in ("left", "right", "return", "space")}
    touch = ui.add(Control(id, field, press=lambda point: step(1 if point[0] > field.cx else -1), keys=keys))
    ui.panel(field, _lit(theme.PANEL, touch), 9)
    ui.outline(field, theme.MUTED if touch.hovered else theme.EDGE, 9)
    if touch.focused:
        ui.ring(field, 9)
    for x, way in ((field.x + 15, -1), (field.right - 15, 1)):
        ui.line([(x - 3 * way, field.cy - 5), (x + 2 * way, field.cy), (x - 3 * way, field.cy + 5)], theme.MUTED, 2)
    ui.text(options.get(value, str(value)), field.inset(24, 0), 17, weight="semibold", align="center")
    return touch


def tabs(
    ui: Frame, box: Box, options: Mapping[_T, str], value: _T, change: Callable[[_T], object], *, id: Hashable = "tabs"
) -> None:
    """A row of chips, one of them chosen."""
    size = shared_size(ui, options.values(), 16, box.w + 8 - 28 * len(options))
    widths = [ui.measure(name, size, "semibold") + 24 for name in options.values()]
    squeeze = min(1, (box.w - 8 * (len(widths) - 1)) / sum(widths))
    for (option, name), width in zip(options.items(), widths, strict=True):
        chip, box = box.cut_left(width * squeeze, 8)
        touch = ui.area((id, option), chip, partial(change, option), chip.h / 2)
        chosen = option == value
        ui.panel(chip, _lit(theme.TEXT if chosen else theme.RAISED, touch), chip.h / 2)
        ui.text(name, chip.inset(5, 0), size, theme.INK if chosen else theme.TEXT, "semibold", "center")


def slider(
    ui: Frame, box: Box, id: Hashable, share: float, slide: Callable[[float], object], nudge: Callable[[int], object]
) -> None:
    """`share` runs from 0 to 1. The mouse calls `slide` with a new one, and the arrow keys `nudge` with 1 or -1."""
    track = box.inset(10, 0)

    def move(point: Point) -> None:
        slide(max(0, min(1, (point[0] - track.x) / track.w)))

    keys = {"left": partial(nudge, -1), "right": partial(nudge, 1), "home": partial(slide, 0), "end": partial(slide, 1)}
    touch = ui.add(Control(id, box, press=move, drag=move, keys=keys))
    knob = (track.x + track.w * share, box.cy)
    meter(ui, track.centered(track.w, 6), share)
    ui.dot(knob, 20 if touch.hovered else 18, theme.TEXT)
    if touch.focused:
        ui.ring(Box.around(knob, 18, 18), 9)


def tip(ui: Painter, beside: Box, text: str) -> None:
    """Help for a control, in a bubble to its left that is as large as the words need."""
    width = min(420, ui.measure(text, 17))
    height = ui.height_of(text, width, 17) + 1
    top = max(20, min(beside.cy - height / 2, ui.window.bottom - 20 - height))
    words = Box(beside.x - 34 - width, top, width, height)
    box = words.inset(-16, -12)
    ui.panel(box, theme.TEXT, 12)
    ui.polygon(
        [(box.right - 1, beside.cy - 9), (box.right + 10, beside.cy), (box.right - 1, beside.cy + 9)], theme.TEXT
    )
    ui.paragraph(text, words, 17, theme.INK)


def meter(ui: Painter, box: Box, share: float, color: Color = theme.MINT) -> None:
    ui.panel(box, theme.EDGE, box.h / 2)
    if share > 0:
        ui.panel(box._replace(w=max(box.h, box.w * min(1, share))), color, box.h / 2)


def working(ui: Frame, box: Box, label: str = "") -> None:
    """Shows that something is being worked out."""
    width = min(box.w - 52, ui.measure(label, 17)) if label else 0
    dots, room = box.centered(40 + (width + 12 if label else 0), box.h).cut_left(40, 12)
    ui.text(label, room, 17, theme.MUTED)
    still = ui.settings.reduced_motion
    for i, cell in enumerate(dots.columns(3)):
        swell = 0 if still else max(0, math.sin(ui.now * 7 - i))
        ui.dot(cell.center, 6 + round(4 * swell), theme.CYAN)
    if not still:
        ui.again(1 / 20)
