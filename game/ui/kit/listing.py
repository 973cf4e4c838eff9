"""A list of any length that draws only the rows in sight, and is one stop for the keyboard."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial

from game.ui.kit import theme
from game.ui.kit.controls import Control, Controls, Scroll
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.theme import Color

_MARGIN = 6  # what a scroll leaves around whatever has the focus
_GAP = 4


@dataclass(slots=True)
class Listing:
    id: str
    row_height: float
    choose: Callable[[int], object]  # a click or Enter
    follows: bool = False  # the arrow keys choose too
    ground: Color = theme.PANEL  # of a row
    at: int = 0
    marked: bool = False  # the keyboard has been here since the mouse last was
    scroll: Scroll = field(default_factory=Scroll)

    def rewind(self) -> None:
        self.at, self.scroll.offset = 0, 0

    def show(self, index: int) -> None:
        self.at = index
        self.scroll.reveal(self._row(self.scroll.box.moved(0, -self.scroll.offset), index))

    def rows(self, ui: Frame, box: Box, count: int) -> Iterator[tuple[int, Box]]:
        """Gives each row in sight with its ground painted, for the caller to fill."""
        with ui.scrolling(self.scroll, box, count * self.row_height + 2 * _MARGIN - _GAP) as content:
            whole = Control(
                self.id, content._replace(y=box.y, h=box.h).inset(0, _MARGIN), key=partial(self._key, count)
            )
            focused = ui.add(whole).focused or (self.marked and ui.controls.focus == self.id)
            first = int(self.scroll.offset // self.row_height)
            for index in range(max(0, first - 1), min(count, first + int(box.h // self.row_height) + 2)):
                row, current = self._row(content, index), index == self.at
                touch = ui.add(
                    Control((self.id, index), row, partial(self._click, ui.controls, index), focusable=False)
                )
                lit = touch.hovered or (current and (self.follows or focused))
                ui.panel(row, theme.RAISED if lit else self.ground, 10)
                if current and (focused or self.follows):
                    ui.outline(row, theme.CYAN if focused else theme.MUTED, 10, 2.5 if focused else 1)
                yield index, row

    def table(self, ui: Frame, box: Box, count: int, columns: Mapping[str, float]) -> Iterator[tuple[int, list[Box]]]:
        """Like `rows`, as cells under headings. `columns` gives each one's share of the width. The last is a figure."""
        titles, box = box.cut_top(22)
        cells = _cells(titles._replace(w=ui.content_width(titles)), columns.values())
        for title, cell in zip(columns, cells, strict=True):
            ui.text(title, cell, 15, theme.MUTED, align="right" if cell is cells[-1] else "left")
        return ((index, _cells(row, columns.values())) for index, row in self.rows(ui, box, count))

    def _row(self, content: Box, index: int) -> Box:
        return Box(content.x, content.y + _MARGIN + index * self.row_height, content.w, self.row_height - _GAP)

    def _click(self, controls: Controls, index: int) -> None:
        self.at, self.marked, controls.focus = index, False, self.id
        self.choose(index)

    def _key(self, count: int, name: str) -> bool:
        if name in ("return", "space") and count:
            self.choose(self.at)
            return True
        page = max(1, int(self.scroll.box.h // self.row_height) - 1)
        step = {"up": -1, "down": 1, "page up": -page, "page down": page, "home": -count, "end": count}.get(name, 0)
        index = max(0, min(count - 1, self.at + step))
        if index == self.at:
            return bool(step) and name != "up"  # up from the first row leaves the list
        self.marked = True
        self.show(index)
        if self.follows:
            self.choose(index)
        return True


def _cells(row: Box, shares: Iterable[float]) -> list[Box]:
    room, cells = row.inset(14, 0), []
    width = room.w + 14
    for share in shares:
        cell, room = room.cut_left(width * share - 14, 14)
        cells.append(cell)
    return cells
