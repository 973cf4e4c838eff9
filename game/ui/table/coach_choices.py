"""The coach's choices side by side: what each is worth in chips, and how often a good player takes it."""

from collections.abc import Sequence

from game.learn.coach.counsel import Choice
from game.text.figures import percent, signed
from game.ui.kit import theme
from game.ui.kit.fonts import Weight
from game.ui.kit.geometry import Box
from game.ui.kit.paint import Painter

_HEAD, _ROW, _BAR = 19, 21, 3
_WORTH, _OFTEN = 60, 48


def _cells(ui: Painter, row: Box, choice: Choice) -> tuple[Box, Box, Box]:
    often, rest = row.cut_right(_OFTEN * ui.text_scale * (choice.often is not None))
    worth, name = rest.cut_right(_WORTH, 4)
    return name, worth, often


def _weight(choice: Choice) -> Weight:
    return "semibold" if choice.advised else "regular"


def _name_height(ui: Painter, width: float, choice: Choice) -> float:
    name = _cells(ui, Box(0, 0, width, _ROW), choice)[0]
    return max(_ROW, ui.height_of(choice.name, name.w, 15, _weight(choice)))


def choices_height(ui: Painter, width: float, choices: Sequence[Choice]) -> float:
    return _HEAD + sum(_name_height(ui, width, choice) + _BAR + 2 for choice in choices) + 4 if choices else 0


def draw_choices(ui: Painter, box: Box, choices: Sequence[Choice]) -> None:
    head, room = box.cut_top(_HEAD)
    _, worth, often = _cells(ui, head, choices[0])
    ui.text("Chips", worth, 14, theme.MUTED, align="right")
    if choices[0].often is not None:
        ui.text("Taken", often, 14, theme.MUTED, align="right")
    for choice in choices:
        row, room = room.cut_top(_name_height(ui, box.w, choice))
        track, room = room.cut_top(_BAR, 2)
        name, worth, often = _cells(ui, row, choice)
        color = theme.CYAN if choice.advised else theme.TEXT if choice.as_good else theme.MUTED
        weight, line = _weight(choice), ui.line_height(15)
        ui.paragraph(choice.name, name, 15, color, weight)
        mark = "≈ " * (choice.as_good and not choice.advised)
        ui.text(mark + signed(round(choice.worth)), worth._replace(h=line), 15, color, weight, "right")
        ui.panel(track, theme.RAISED, 1)
        if choice.often is not None:
            ui.text(percent(choice.often, exact=True), often._replace(h=line), 15, color, weight, "right")
        if choice.often:
            ui.panel(track._replace(w=track.w * choice.often), color, 1)
