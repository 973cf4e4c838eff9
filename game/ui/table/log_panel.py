"""The log of the hand."""

from collections.abc import Sequence

from game.ui.kit import theme
from game.ui.kit.controls import Control, Scroll
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box

_SIZE, _GAP = 16, 5


class LogPanel:
    def __init__(self) -> None:
        self._scroll = Scroll()

    def draw(self, ui: Frame, box: Box, lines: Sequence[str]) -> None:
        """It keeps to the newest line unless it has been scrolled back."""
        ui.add(Control("log", box, focusable=False))
        ui.panel(box, theme.PANEL, 14)
        title, body = box.inset(16, 12).cut_top(30, 6)
        ui.text("This hand", title, 19, weight="bold")
        body = body._replace(w=body.w + 8)
        heights = [ui.height_of(line, ui.content_width(body), _SIZE) + _GAP for line in lines]
        if self._scroll.offset >= self._scroll.most - 1:
            self._scroll.offset = sum(heights)
        with ui.scrolling(self._scroll, body, sum(heights)) as rest:
            for i, (line, height) in enumerate(zip(lines, heights, strict=True)):
                row, rest = rest.cut_top(height)
                if ui.visible(row):
                    ui.paragraph(line, row, _SIZE, theme.TEXT if i == len(lines) - 1 else theme.MUTED)
        scrolls = ui.controls.scrolls
        scrolls.insert(0, scrolls.pop())  # the page keys go to the first, and a list of pots may have been drawn
