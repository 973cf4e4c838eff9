"""Pointing at a game's lines, on the felt or by a row of buttons that the keyboard can reach."""

from collections.abc import Callable
from functools import lru_cache, partial

from game.rules.model import Picture, Rules
from game.rules.steps import Position
from game.ui.art.figure import draw_diagram
from game.ui.art.picture import bounds, nearest_line
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, Point
from game.ui.kit.paint import Painter, reused
from game.ui.table.layout import Layout


def pointed_line(ui: Frame, rules: Rules, layout: Layout) -> int | None:
    """The line under the pointer, or the one whose button has the focus."""
    if len(rules.lines) < 2:
        return None
    if ui.pointer and bounds(layout.middle.cards).inset(-8).holds(ui.pointer):
        return nearest_line(rules, layout.middle.cards, ui.pointer)
    for line, cell in enumerate(_cells(len(rules.lines), layout.left_tray)):
        if (ui.pointer and cell.holds(ui.pointer)) or (ui.focus_shown and ui.controls.focus == ("line", line)):
            return line
    return None


@lru_cache(maxsize=4)
def _cells(count: int, tray: Box) -> list[Box]:
    return tray._replace(w=min(tray.w, count * 58 - 4)).cut_bottom(min(60, tray.w / count * 1.35))[0].columns(count, 4)


@reused
def _draw_button(ui: Painter, cell: Box, picture: Picture, line: tuple[Position, ...], lit: bool) -> None:
    ui.panel(cell, theme.RAISED if lit else theme.PANEL, 8)
    if lit:
        ui.outline(cell, theme.CYAN, 8, 1.5)
    draw_diagram(ui, picture, cell.inset(cell.w * 0.14), line, plain=theme.EDGE)


def draw_lines(
    ui: Frame, rules: Rules, layout: Layout, lit: int | None, choose: Callable[[int], object] | None = None
) -> None:
    """Uses the left tray. With `choose`, a click on a line or its button calls it."""
    if not rules.lines:
        return
    boxes = layout.middle.cards

    def press(point: Point) -> None:
        if choose and (line := nearest_line(rules, boxes, point)) is not None:
            choose(line)

    ui.add(Control("lines", bounds(boxes).inset(-8), press=press if choose else None, focusable=False, tracks=True))
    for line, cell in enumerate(_cells(len(rules.lines), layout.left_tray)):
        _draw_button(ui, cell, rules.picture, rules.lines[line], line == lit)
        ui.area(("line", line), cell, partial(choose, line) if choose else None, 8)
        if choose and line < 9:
            ui.key(str(line + 1), partial(choose, line), "Choose a line")
            ui.pill(str(line + 1), Box.around((cell.cx, cell.y - 9), 24, 20), 14, theme.TEXT, theme.INK)
