"""Messages that lie over any scene for a while: a bad setting, a disk that is full."""

import sys
from collections.abc import Iterable

from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box

_SHOWN = 3
_WIDTH = 720


class Notices:
    def __init__(self) -> None:
        self.waiting: list[str] = []
        self._reported: set[str] = set()
        self._until: dict[str, float] = {}
        self._flash = ""

    def say(self, text: str) -> None:
        if text not in self.waiting:
            self.waiting.append(text)

    def flash(self, text: str) -> None:
        """A passing word, which takes the place of the last one."""
        self.waiting = [text, *(other for other in self.waiting if other not in (self._flash, text))]
        self._until.pop(self._flash, None)
        self._flash = text

    def report(self, problems: Iterable[str]) -> bool:
        """Shows and prints each problem that is new. Says whether any was."""
        new = [problem for problem in problems if problem not in self._reported]
        for problem in new:
            self._reported.add(problem)
            self.say(problem)
            print(f"widow: {problem}", file=sys.stderr)
        return bool(new)

    def _dismiss(self) -> None:
        self.waiting = self.waiting[_SHOWN:]
        self._until.clear()

    def draw(self, ui: Frame, over: Box | None = None) -> None:
        for text in [text for text, until in self._until.items() if until <= ui.now]:
            self.waiting.remove(text)
            del self._until[text]
        room = over or Box(ui.window.cx - _WIDTH / 2, 60, _WIDTH, 0)
        top = room.y
        for text in self.waiting[:_SHOWN]:
            ui.again(self._until.setdefault(text, ui.now + 1.5 + len(text) / 10) - ui.now)
            width = min(room.w, ui.measure(text, 17) + 80)
            box = Box(room.cx - width / 2, top, width, min(150, ui.height_of(text, width - 72, 17)) + 25)
            ui.add(Control(("notice", text), box, self._dismiss, focusable=False))
            ui.panel(box, theme.RAISED, 12)
            ui.outline(box, theme.TEXT, 12, 1.5)
            cross, words = box.inset(18, 12).cut_right(24, 12)
            ui.paragraph(text, words, 17)
            ui.text("×", cross._replace(h=22), 22, theme.MUTED, align="center")
            ui.key("ctrl+w", self._dismiss, "Dismiss the message")
            top = box.bottom + 8
