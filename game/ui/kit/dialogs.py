"""Small scenes that lie over another: a question, and the list of keys."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from game.ui.kit import theme, widgets
from game.ui.kit.controls import Do
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene, SceneStack

_EVERYWHERE = (
    ("Tab, arrows", "Move the focus"),
    ("Enter", "Press what has the focus"),
    ("PgUp, PgDn", "Scroll"),
    ("Esc", "Go back"),
    ("F11", "Full screen"),
    ("?", "This list"),
)


def sheet(ui: Frame, width: float, height: float, title: str) -> Box:
    """An overlay's panel with its title. Gives the room beneath, which is this wide and high."""
    box = ui.window.centered(width + 56, height + 104)
    ui.panel(box, theme.PANEL, 16)
    ui.outline(box, theme.EDGE, 16)
    top, body = box.inset(28, 24).cut_top(40, 16)
    ui.text(title, top, 27, weight="bold")
    return body


class Answer(NamedTuple):
    label: str
    do: Do | None = None  # after the dialog has closed
    key: str = ""


class Dialog(Scene[SceneStack]):
    """The last answer is the main one. Esc closes it with no answer."""

    overlay = True

    def __init__(self, app: SceneStack, title: str, text: str, answers: Sequence[Answer] = (Answer("OK"),)) -> None:
        super().__init__(app)
        self._title, self._text, self._answers = title, text, answers
        self.controls.focus = answers[-1].label

    def _answer(self, answer: Answer) -> None:
        self.app.pop()
        if answer.do:
            answer.do()

    def draw(self, ui: Frame) -> None:
        height = min(420, ui.height_of(self._text, 520) + 2)
        buttons, text = sheet(ui, 520, height + 80, self._title).cut_bottom(56, 24)
        ui.paragraph(self._text, text)
        count = len(self._answers)
        for answer, box in zip(
            self._answers, buttons.cut_right(min(520, 200 * count))[0].columns(count, 12), strict=True
        ):
            main = answer is self._answers[-1]
            key = ",".join(filter(None, [answer.key, "return" * main]))
            widgets.button(
                ui, box, answer.label, partial(self._answer, answer), key=key, look="main" if main else "plain"
            )


class Keys(Scene[SceneStack]):
    overlay = True

    def __init__(self, app: SceneStack, uses: Mapping[str, str]) -> None:
        super().__init__(app)
        keys: dict[str, list[str]] = {}
        for name, about in uses.items():
            if name != "escape":
                keys.setdefault(about, []).append(widgets.key_label(name))
        self._rows = [
            (", ".join(names) if len(names) < 4 else f"{names[0]} to {names[-1]}", about)
            for about, names in keys.items()
        ]
        self._rows += _EVERYWHERE

    def draw(self, ui: Frame) -> None:
        count = (len(self._rows) + 1) // 2
        close, body = sheet(ui, 880, min(520, count * 34) + 60, "Keys").cut_bottom(44, 16)
        cells = [cell for column in body.columns(2, 24) for cell in column.rows(count, 6)]
        for (key, about), cell in zip(self._rows, cells, strict=False):
            left, right = cell.cut_left(130, 14)
            ui.pill(key, left, 15, align="right")
            ui.text(about, right, 17)
        widgets.button(ui, close.cut_right(160)[0], "Close", self.back, key="return,?", look="main")
