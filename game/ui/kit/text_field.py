"""A one-line field to type in."""

import re
from collections.abc import Callable, Hashable

from msgspec import Struct

from game.characters import printable
from game.ui.kit import clipboard, theme
from game.ui.kit.controls import Control, Do
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box


class FieldText(Struct):
    """A field's text, which its scene keeps."""

    text: str = ""
    limit: int = 60
    caret: int = 0
    selected: bool = True  # all of it, so that typing replaces it

    def set(self, text: str) -> None:
        self.text, self.caret, self.selected = text, len(text), True

    def select(self) -> None:
        self.set(self.text)

    def insert(self, text: str) -> None:
        before, after = ("", "") if self.selected else (self.text[: self.caret], self.text[self.caret :])
        text = "".join(char for char in text if printable(char))[: max(0, self.limit - len(before + after))]
        self.text, self.caret, self.selected = before + text + after, len(before + text), False

    def edit(self, key: str) -> bool:
        """Says whether this is a key that edits."""
        end = len(self.text)
        moves = {"left": max(0, self.caret - 1), "right": min(end, self.caret + 1), "home": 0, "end": end}
        if key in moves and self.text:
            self.caret, self.selected = moves[key], False
        elif key in ("backspace", "delete"):
            if not self.selected:
                start, stop = (moves["left"], self.caret) if key == "backspace" else (self.caret, moves["right"])
                self.text, self.caret = self.text[:start] + self.text[stop:], start
            self.insert("")
        elif key == "ctrl+a":
            self.select()
        elif key == "ctrl+v":
            self.insert(re.sub(r"[ \t\r\n]+", " ", clipboard.read()[: 10 * self.limit]).strip())
        else:
            return False
        return True


def text_field(
    ui: Frame,
    box: Box,
    id: Hashable,
    typed: FieldText,
    *,
    hint: str = "",
    changed: Callable[[str], object] | None = None,
    submit: Do | None = None,
    cancel: Do | None = None,
    wrong: bool = False,
    passes: str = "",
    latin: bool = False,
) -> None:
    """Enter calls `submit`. Esc calls `cancel`, or else leaves the field. The keys in `passes` stay shortcuts."""
    controls = ui.controls

    def after(edit: Callable[[], object]) -> bool:
        before = typed.text
        took = edit()
        if changed and typed.text != before:
            changed(typed.text)
        return bool(took)

    def key(name: str) -> bool:
        if name == "escape" and cancel:
            cancel()
        elif name == "escape":
            controls.focus = None
        elif name == "return" and submit:
            submit()
        else:
            return after(lambda: typed.edit(name))
        return True

    def enter(text: str) -> None:
        after(lambda: typed.insert(text))

    control = Control(id, box, press=lambda _: typed.select(), key=key, typed=enter, focused=typed.select)
    control.passes, control.latin = passes, latin
    touch = ui.add(control)
    ui.panel(box, theme.INK, 9)
    edge = theme.CORAL if wrong else theme.CYAN if touch.focused else theme.MUTED if touch.hovered else theme.EDGE
    ui.outline(box, edge, 9, 2 if wrong or touch.focused else 1)
    room = box.inset(12, 0)
    width, caret = ui.measure(typed.text, 17), ui.caret(typed.text, typed.caret, 17)
    line = Box(room.x - max(0, caret - room.w) * touch.focused, room.y, width + 4, room.h)
    with ui.clipped(box.inset(8, 2)):
        if touch.focused and typed.selected and typed.text:
            ui.panel(Box(line.x - 2, box.cy - 12, width + 3, 24), theme.EDGE, 3)
        elif touch.focused:
            ui.panel(Box(line.x + caret - 1, box.cy - 10, 2, 20), theme.CYAN, 0)
        ui.text(
            typed.text or hint, line if typed.text else room.moved(3, 0), 17, theme.TEXT if typed.text else theme.MUTED
        )
