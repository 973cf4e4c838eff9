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
    ("?, F1", "This list"),
)


def sheet(ui: Frame, width: float, height: float, title: str) -> Box:
    """An overlay's panel with its title. Gives the room beneath, which is this wide and high."""
    box = ui.window.centered(width + 56, height + 104)
    ui.panel(box, theme.PANEL, 16)
    ui.outline(box, theme.EDGE, 16)
    top, body = box.inset(28, 24).cut_top(40, 16)
    ui.text(title, top, 27, weight="bold")
    return body


class Reply(NamedTuple):
    label: str
    do: Do | None = None  # after the dialog has closed
    key: str = ""


class Dialog(Scene[SceneStack]):
    """The last reply is the main one. Esc closes it with no reply."""

    overlay = True

    def __init__(self, app: SceneStack, title: str, text: str, replies: Sequence[Reply] = (Reply("OK"),)) -> None:
        super().__init__(app)
        self._title, self._text, self._replies = title, text, replies
        self.controls.focus = "reply", len(replies) - 1

    def _reply(self, reply: Reply) -> None:
        self.app.pop()
        if reply.do:
            reply.do()

    def draw(self, ui: Frame) -> None:
        height = min(420, ui.height_of(self._text, 520) + 2)
        buttons, text = sheet(ui, 520, height + 80, self._title).cut_bottom(56, 24)
        ui.paragraph(self._text, text)
        count = len(self._replies)
        cells = buttons.cut_right(min(520, 200 * count))[0].columns(count, 12)
        for i, (reply, box) in enumerate(zip(self._replies, cells, strict=True)):
            main, do = i == count - 1, partial(self._reply, reply)
            key = ",".join(filter(None, [reply.key, "return" * main]))
            widgets.button(ui, box, reply.label, do, key=key, look="main" if main else "plain", id=("reply", i))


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
        widgets.button(ui, close.cut_right(160)[0], "Close", self.back, key="return,?,f1", look="main")
