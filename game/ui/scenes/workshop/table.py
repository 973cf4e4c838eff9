"""The page for the table: its shape, the lines that a hand may use, and how it looks."""

from functools import partial

from game.rules.format.schema import PlayKeys
from game.rules.model import Picture
from game.text.cards import labelled
from game.ui.art.figure import draw_diagram
from game.ui.kit import theme, widgets
from game.ui.kit.geometry import Box
from game.ui.scenes.workshop.bench import Bench
from game.ui.scenes.workshop.felt import MOST_LINES, Felt, Tool
from game.ui.scenes.workshop.form import ROW, Form
from game.workshop import shape

_FELT = 350  # its height
_SIDE = 250
_HINTS: dict[Tool, str] = {
    "cards": "Click a place to lay a card. Drag a card to move it, or off the felt to remove it.",
    "lines": "Drag across cards to draw a line, or click them one by one. A hand may use one line only. With none, "
    "it may use any table cards.",
    "figure": "Drag across cards to paint a stroke on the felt. It changes only how the table looks.",
}
_KEY_HINTS: dict[Tool, str] = {
    "cards": "Arrows move about. Enter lays a card, or lifts one and puts it down. Delete removes it.",
    "lines": "Arrows move about. Enter puts a card in the line or takes it out, and N starts a new line.",
    "figure": "Arrows move about. Enter puts a card in the stroke or takes it out, and N starts a new one.",
}


class TablePage:
    def __init__(self, bench: Bench) -> None:
        self._bench, self.felt = bench, Felt(bench)

    def _use(self, tool: Tool) -> None:
        self.felt.tool = tool
        self.felt.line = len(self.felt.lines)

    def draw(self, form: Form) -> None:
        ui, play, felt = form.ui, self._bench.play, self.felt
        tools: dict[Tool, str] = {"cards": "Lay cards", "lines": "Draw lines"}
        tools |= {"figure": "Paint the felt"} if isinstance(play.figure, list) else {}
        if felt.tool not in tools:
            self._use("cards")
        form.choice("tool", "", tools, felt.tool, self._use)
        with form.blamed("table", "lines", "line_names"):
            height = min(_FELT + max(0, ui.window.h - 720) / 2, (form.w - _SIDE) * 0.8)
            side, cloth = form.take(height).cut_right(_SIDE, 14)
            felt.draw(ui, cloth)
            if felt.tool == "cards":
                self._shapes(form, side)
            else:
                self._lines(form, side, play)
        keyboard = ui.controls.focus == "felt" and ui.focus_shown
        form.note((_KEY_HINTS if keyboard else _HINTS)[felt.tool])
        if play.lines and (
            idle := [str(n) for n in range(1, len(felt.laid) + 1) if all(n not in each for each in play.lines)]
        ):
            form.note(f"No hand can use {labelled(idle)}, since no line has {'them' if idle[1:] else 'it'}.")
        self._hand(form, play)
        if play.table.strip():
            self._looks(form, play)

    def _shape(self, ready: shape.Shape) -> None:
        self._bench.edit(lambda play: shape.shaped(play, ready))

    def _shapes(self, form: Form, box: Box) -> None:
        ui = form.ui
        title, box = box.cut_top(26, 4)
        ui.text("Or take a shape", title, 17, theme.MUTED)
        remove, box = box.cut_bottom(ROW, 8)
        cells = [cell for row in box.rows(3, 8) for cell in row.columns(2, 8)]
        for (name, ready), cell in zip(shape.SHAPES.items(), cells, strict=True):
            hovered = ui.area(("shape", name), cell, partial(self._shape, ready), 10).hovered
            ui.panel(cell, theme.EDGE if hovered else theme.RAISED, 10)
            label, art = cell.inset(8, 6).cut_bottom(22, 2)
            if laid := shape.cells(ready.table):
                draw_diagram(ui, Picture(tuple(laid)), art.centered(art.w - 10, min(art.h, 54)))
            ui.text(name, label if laid else cell, 16, weight="semibold", align="center")
        number = self.felt.number
        words, do = (f"Remove card {number}", self.felt.remove) if number else ("Remove a card", None)
        widgets.button(ui, remove, words, do, key="delete,backspace", size=16, id="remove card")

    def _name_line(self, index: int, name: str) -> None:
        self._bench.edit(lambda play: shape.named_line(play, index, name), ("line", index))

    def _lines(self, form: Form, box: Box, play: PlayKeys) -> None:
        ui, felt, noun = form.ui, self.felt, "line" if self.felt.tool == "lines" else "stroke"
        picture, lines = Picture(tuple(shape.cells(play.table))), felt.lines
        foot, box = box.cut_bottom(2 * ROW + 6, 8)
        name, buttons = foot.cut_top(ROW, 6)
        across = 2 if len(lines) < 5 else 3
        cells = [cell for row in box.rows(max(3, -(-len(lines) // across)), 6) for cell in row.columns(across, 6)]
        if not lines:
            ui.paragraph(f"No {noun}s yet. Drag across some cards.", box.inset(16, 40), 17, theme.MUTED, align="center")
        for index, (line, cell) in enumerate(zip(lines, cells, strict=False)):
            choose = partial(setattr, felt, "line", index)
            hovered = ui.area(("line", index), cell, choose, 8).hovered
            ui.panel(cell, theme.RAISED if hovered else theme.INK, 8)
            if picture.cells:
                draw_diagram(ui, picture, cell.inset(8), [number - 1 for number in line], plain=theme.EDGE)
            if (wrong := felt.tool == "lines" and form.at_fault("lines", item=index)) or index == felt.line:
                ui.outline(cell, theme.CORAL if wrong else theme.CYAN, 8, 2)
        chosen = felt.line < len(lines)
        if chosen and felt.tool == "lines":
            written = "".join(play.line_names[felt.line : felt.line + 1])
            rename = partial(self._name_line, felt.line)
            form.field(name, ("line name", felt.line), written, 40, rename, "Name it, such as “top row”")
        new, remove = buttons.columns(2, 6)
        start = partial(setattr, felt, "line", len(lines)) if chosen and len(lines) < MOST_LINES else None
        widgets.button(ui, new, f"New {noun}", start, key="n", size=16, id="new line")
        erase = partial(felt.set_line, felt.line, []) if chosen else None
        widgets.button(ui, remove, "Remove it", erase, key="delete,backspace", size=16, id="remove line")

    def _hand(self, form: Form, play: PlayKeys) -> None:
        least, most = (play.use_hole, play.use_hole) if isinstance(play.use_hole, int) else play.use_hole

        def use(least: int, most: int) -> None:
            self._bench.set(use_hole=least if least == most else (least, most))

        if play.table.strip() or (least, most) != (0, 5):
            form.heading("A player’s own cards", "how many of them a hand uses")
            with form.blamed("use_hole"):
                form.count("least", "At least", 0, 5, least, lambda count: use(count, max(count, most)))
                form.count("most", "At most", 0, 5, most, lambda count: use(min(least, count), count))

    def _label(self, number: int, label: str) -> None:
        labels = self._bench.play.labels | {str(number): label.strip()}
        self._bench.set(("label", number), labels={key: text for key, text in labels.items() if text})

    def _paint(self, figure: str) -> None:
        strokes = [list(line) for line in self._bench.play.lines]
        self._bench.set(figure={"lines": None, "nothing": [], "own": strokes}.get(figure, figure))
        if figure == "own":
            self._use("figure")

    def _looks(self, form: Form, play: PlayKeys) -> None:
        form.heading("How it looks")
        with form.blamed("figure"):
            figures = {"lines": "The lines", "grid": "A grid", "ring": "A ring", "own": "My own", "nothing": "Nothing"}
            own = "own" if play.figure or self.felt.tool == "figure" else "nothing"
            now = "lines" if play.figure is None else play.figure if isinstance(play.figure, str) else own
            form.choice(
                "figure", "Painted on the felt", figures, now, lambda new: self._paint(new) if new != now else None
            )
        with form.blamed("labels", "slides"):
            if not (number := self.felt.number):
                form.note("Click a card on the felt to write on its back, or to let it slide.")
                return
            label = play.labels.get(str(number), "")
            form.text(
                ("label", number), f"On card {number}’s back", label, 6, partial(self._label, number), str(number)
            )
            slide = lambda on: self._bench.set(slides=number if on else None)  # noqa: E731
            form.toggle("slides", f"Card {number} slides", play.slides == number, slide, "It moves to the line in use")
