"""The bar over the table: the game, how far the hand has got, and the scene's buttons."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from game.hand import narrate
from game.hand.state import HandState
from game.rules.steps import Betting, Deal, Step, Turn
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Do
from game.ui.kit.draw_cache import DrawCache
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.paint import Painter

_LEAST_PROGRESS = 280  # its width
_cache = DrawCache()


class Tool(NamedTuple):
    label: str
    do: Do | None
    key: str
    on: bool = False


def draw_header(ui: Frame, box: Box, title: str, subtitle: str, state: HandState, tools: Sequence[Tool]) -> None:
    """The game's variations follow the subtitle. Where one line is too short for it all, they go under the title."""
    buttons, words = box.inset(16, 8).cut_right(len(tools) * 84 - 8, 16)
    subtitle = " · ".join([subtitle, *(variation.name.lower() for variation in state.rules.chosen)])

    def paint(ui: Painter) -> None:
        ui.panel(box, theme.PANEL, 0)
        width = min(words.w * 0.52, max(words.w / 2 - 40, 440))
        spare = words.w - 12 - ui.measure(subtitle, 14 / ui.text_scale)
        progress, room = words.cut_right(max(_LEAST_PROGRESS, min(width, spare)), 12)
        if ui.measure(title, 23, "bold") + 12 + ui.measure(subtitle, 15 / ui.text_scale) <= room.w:
            room = room.cut_left(ui.text(title, room, 23, weight="bold"), 12)[1]
            ui.text(subtitle, room.moved(0, 2), 16, theme.MUTED)
        else:
            top, bottom = room.inset(0, -5).cut_top(23)
            ui.text(title, top, 19, weight="bold")
            ui.text(subtitle, bottom, 14, theme.MUTED)
        _progress(ui, progress, state)

    looks = title, subtitle, words, state.rules, state.stakes, state.step, state.over
    _cache.draw(ui, "header", box, looks, paint)
    for tool, cell in zip(tools, buttons.columns(max(1, len(tools)), 8), strict=False):
        widgets.button(ui, cell, tool.label, tool.do, key=tool.key, look="chosen" if tool.on else "plain", size=16)


def _label(step: Turn) -> str:
    """Such as "1-3,6"."""
    runs = ([at + 1 for _, at in run] for _, run in groupby(enumerate(step.positions), lambda each: each[1] - each[0]))
    return ",".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def _width(step: Step) -> float:
    return 8 + 8 * len(_label(step)) if isinstance(step, Turn) else 14


def _progress(ui: Painter, box: Box, state: HandState) -> None:
    """A card for each turn or deal (hollow if face down), a dot for each betting round, a diamond for the rest."""
    steps = state.rules.steps
    named, box = box.cut_right(108, 10)
    widths = list(map(_width, steps[1:]))
    squeeze = min(1, box.w / (sum(widths) + 6 * len(widths)))
    x = box.right - squeeze * (sum(widths) + 6 * len(widths))
    for i, (step, width) in enumerate(zip(steps[1:], widths, strict=True), 1):
        cell = Box(x + 3 * squeeze, box.cy - 11, width * squeeze, 22)
        x += (width + 6) * squeeze
        now = i == state.step and not state.over
        color = theme.CYAN if now else theme.MINT if i <= state.step else theme.EDGE
        if isinstance(step, Turn):
            ui.panel(cell, color, 3)
            ui.text(_label(step), cell.inset(-2, 3), 14, theme.INK if i <= state.step else theme.TEXT, "bold", "center")
        elif isinstance(step, Deal):
            ui.outline(cell.inset(0, 1), color, 3, 2)
            if step.up:
                ui.panel(cell.inset(0, 1), color, 3)
        elif isinstance(step, Betting):
            ui.dot(cell.center, (13 if step.big else 9) * squeeze, color)
        else:
            cx, cy, r = *cell.center, 5 * squeeze
            ui.line([(cx - r, cy), (cx, cy - r), (cx + r, cy), (cx, cy + r), (cx - r, cy)], color, 2.5)
        if now:
            ui.panel(Box(cell.x, cell.bottom + 3, cell.w, 3), theme.CYAN, 1.5)
    if state.step >= len(steps) or state.over:
        name = "Showdown" if state.step >= len(steps) else "Hand over"
    elif state.step < 0:
        name = "Dealing"
    elif isinstance(steps[state.step], Betting) and state.stakes.limit != "fixed":
        name = "Betting"
    else:
        name = narrate.step_name(state.rules, steps[state.step])
    ui.text(name, named, 16, theme.MUTED)
