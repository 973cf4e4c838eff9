"""The felt that table cards are dragged about on, and that lines are drawn across."""

from collections.abc import Sequence
from functools import partial
from math import ceil, dist
from typing import Literal

from game.rules.format import schema
from game.rules.format.schema import PlayKeys
from game.ui.art.card_view import badge_box, corner, draw_badge, draw_card
from game.ui.art.cards import PAPER
from game.ui.kit import theme
from game.ui.kit.canvas import BLACK, mix
from game.ui.kit.controls import Control
from game.ui.kit.dragging import Drag
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import CARD_RATIO, Box, Point
from game.ui.scenes.workshop.bench import Bench
from game.workshop import shape
from game.workshop.shape import Cell

Tool = Literal["cards", "lines", "figure"]

MOST_LINES = 12
_CELLS = [(x, y) for y in range(schema.MAX_ROWS) for x in range(schema.MAX_COLUMNS)]
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Felt:
    def __init__(self, bench: Bench) -> None:
        self._bench, self._drag = bench, Drag[int]()
        self.tool: Tool = "cards"
        self.cursor: Cell = (schema.MAX_COLUMNS // 2 - 1, schema.MAX_ROWS // 2)
        self.line = 0  # the one being drawn; one past the last is a new one
        self._lifted = False  # the card at the cursor moves with the arrow keys
        self._laid: tuple[str, list[Cell]] = "", []  # a file's picture has no margins, so they are kept here
        self._stroke: list[int] = []  # the numbers of the cards that the mouse has crossed
        self._last: Point = (0, 0)
        self._boxes: dict[Cell, Box] = {}

    @property
    def laid(self) -> list[Cell]:
        table = self._bench.play.table
        if table != self._laid[0]:
            cells = shape.cells(table)
            dx = (schema.MAX_COLUMNS - 1 - max((x for x, _ in cells), default=0)) // 2
            dy = (schema.MAX_ROWS - 1 - max((y for _, y in cells), default=0)) // 2
            self._laid = table, [(x + dx, y + dy) for x, y in cells]
        return self._laid[1]

    @property
    def number(self) -> int | None:
        """Of the card at the cursor."""
        return self.laid.index(self.cursor) + 1 if self.cursor in self.laid else None

    @property
    def lines(self) -> list[list[int]]:
        """The game's lines, or with that tool the strokes of its figure."""
        play = self._bench.play
        return play.lines if self.tool != "figure" else play.figure if isinstance(play.figure, list) else []

    def _lay(self, laid: list[Cell], typing: object = None) -> None:
        self._bench.edit(lambda play: shape.laid_out(play, laid), typing, table=True)
        self._keep_margins(laid)

    def _keep_margins(self, laid: list[Cell]) -> None:
        if self._bench.play.table == shape.picture(laid):
            self._laid = self._bench.play.table, laid

    def _move(self, start: Cell, end: Cell, typing: object = None) -> None:
        """A card that is in the way changes places with it."""
        self._lay([end if cell == start else start if cell == end else cell for cell in self.laid], typing)
        self.cursor = end

    def remove(self) -> None:
        if number := self.number:
            laid, self._lifted = [cell for cell in self.laid if cell != self.cursor], False
            self._bench.edit(lambda play: shape.removed(play, number), table=True)
            self._keep_margins(laid)

    def set_line(self, index: int, numbers: Sequence[int]) -> None:
        lines = [*self.lines[:index], list(numbers), *self.lines[index + 1 :]]
        if len(lines) > MOST_LINES:
            self._bench.app.notices.flash(f"There can be at most {MOST_LINES}.")
        elif self.tool == "figure":
            self._bench.set(figure=list(filter(None, lines)))
        else:
            self._bench.edit(lambda play: shape.with_lines(play, lines))
        self.line = min(index, len(self.lines)) if numbers else len(self.lines)

    def _press(self, cell: Cell, *, lift: bool = False) -> None:
        self.cursor = cell
        if self.tool == "cards" and not self.number:
            self._lay([*self.laid, cell])
        elif self.tool == "cards":
            self._lifted = lift and not self._lifted
        elif number := self.number:
            line = self.lines[self.line] if self.line < len(self.lines) else []
            toggled = [each for each in line if each != number] if number in line else [*line, number]
            self.set_line(min(self.line, len(self.lines)), toggled)

    def _key(self, name: str) -> bool:
        if name in _ARROWS:
            cell = self.cursor[0] + _ARROWS[name][0], self.cursor[1] + _ARROWS[name][1]
            if cell not in _CELLS:
                return self._lifted
            if self._lifted and self.number:
                self._move(self.cursor, cell, ("lifted", self.number))
            self.cursor = cell
        elif name in ("return", "space"):
            self._press(self.cursor, lift=True)
        elif name == "escape" and self._lifted:
            self._lifted = False
        else:
            return False
        return True

    def _cell_at(self, point: Point) -> Cell | None:
        cell = min(_CELLS, key=lambda each: dist(point, self._boxes[each].center))
        return cell if self._boxes[cell].inset(-14).holds(point) else None

    def _drop(self, start: Cell, point: Point) -> None:
        if end := self._cell_at(point):
            self._move(start, end)
        else:
            self.cursor = start
            self.remove()

    def _trace(self, point: Point, *, start: bool = False) -> None:
        """Only a card's middle counts, so that a diagonal does not catch its neighbors."""
        (x, y), self._last = point if start else self._last, point
        hops = max(1, ceil(dist((x, y), point) / 6))
        self._stroke = [] if start else self._stroke
        for hop in range(1, hops + 1):
            at = x + (point[0] - x) * hop / hops, y + (point[1] - y) * hop / hops
            for number, box in enumerate((self._boxes[cell] for cell in self.laid), 1):
                if not (box if start else box.inset(box.w * 0.16, box.h * 0.22)).holds(at):
                    continue
                if self._stroke[-2:-1] == [number]:
                    self._stroke.pop()
                elif number not in self._stroke or (
                    self.tool == "figure" and self._stroke[0] == number != self._stroke[-1]
                ):
                    self._stroke.append(number)

    def _end_trace(self, _: Point) -> None:
        stroke, self._stroke = self._stroke, []
        if stroke[1:]:
            self.set_line(len(self.lines), stroke)
        elif stroke:
            self._press(self.laid[stroke[0] - 1])

    def draw(self, ui: Frame, box: Box) -> None:
        felt, room = theme.FELTS[ui.settings.felt], box.inset(10)
        ui.panel(box, felt, 14)
        across, down = room.w / schema.MAX_COLUMNS, room.h / schema.MAX_ROWS
        width = min(across - 10, (down - 9) / CARD_RATIO)
        centers = {(x, y): (room.x + (x + 0.5) * across, room.y + (y + 0.5) * down) for x, y in _CELLS}
        self._boxes = {cell: Box.around(center, width, width * CARD_RATIO) for cell, center in centers.items()}
        control = Control("felt", box, key=self._key)
        if self.tool != "cards":
            control.press, control.drag, control.release = (
                partial(self._trace, start=True),
                self._trace,
                self._end_trace,
            )
        focused = ui.add(control).focused
        self._lifted &= ui.controls.focus == "felt"
        if self.tool == "cards":
            self._draw_places(ui, felt)
        self._draw_cards(ui, self._bench.play)
        if focused:
            ui.ring(self._boxes[self.cursor].inset(-2 - 3 * self._lifted), 5)

    def _draw_places(self, ui: Frame, felt: theme.Color) -> None:
        target = self._cell_at(self._drag.point) if self._drag.carried else None
        for cell, box in self._boxes.items():
            control = Control(("cell", cell), box.inset(-4), partial(self._press, cell), focusable=False)
            if cell in self.laid:
                self._drag.attach(control, self.laid.index(cell) + 1, partial(self._drop, cell))
            hovered = ui.add(control).hovered and not self._drag.carried
            ui.panel(box, mix(felt, PAPER, 0.3) if hovered or cell == target else mix(felt, BLACK, 0.14), corner(box))
            if hovered:
                ui.text("+", box, 26, weight="bold", align="center")

    def _draw_cards(self, ui: Frame, play: PlayKeys) -> None:
        boxes = {number: self._boxes[cell] for number, cell in enumerate(self.laid, 1)}
        if (carried := self._drag.carried) in boxes:
            boxes[carried] = Box.around(self._drag.point, *boxes.pop(carried)[2:])  # last, so that it is on top
        current = self.lines[self.line] if self.tool != "cards" and self.line < len(self.lines) else []
        current = self._stroke if self._stroke[1:] else current
        chalk = mix(theme.FELTS[ui.settings.felt], PAPER, 0.55)
        for line, color, width in (*((each, chalk, 6) for each in self.lines), (current, theme.CYAN, 9)):
            ui.line([boxes[number].center for number in line if number in boxes], color, width)
        if self._stroke:
            ui.line([boxes[self._stroke[-1]].center, self._last], theme.CYAN, 4)
        wild = shape.listed(play.wild.card) + shape.listed(play.wild.mates)
        for number, box in boxes.items():
            lit = number in current or (self.tool == "cards" and number == self.number)
            gone = number == carried and not self._cell_at(self._drag.point)
            label = play.labels.get(str(number), str(number))
            draw_card(ui, None, box, ring=theme.CORAL if gone else theme.CYAN if lit else None, dim=gone)
            ui.pill(
                label, box.centered(box.w + 8 * (len(label) > 2), 22), 15 if len(label) < 4 else 12, ground=theme.INK
            )
            draw_badge(ui, badge_box(box), "settled" if number in wild else None)
