"""The words under the near hand, which are never cut short."""

from game.ui.kit import theme
from game.ui.kit.geometry import Box
from game.ui.kit.paint import Painter, reused
from game.ui.table.layout import Layout
from game.ui.table.marks import Marks

_SIZES = ((29, 19), (24, 16), (22, 16), (20, 15), (18, 15), (18, 14))  # of the headline and the detail, largest first
_LEADING = 1.2


def draw_caption(ui: Painter, layout: Layout, marks: Marks) -> None:
    _draw_words(ui, layout, marks.headline, marks.detail, marks.color)


@reused
def _draw_words(ui: Painter, layout: Layout, words: str, more: str, color: theme.Color) -> None:
    """They spread to either side, then shrink, and at last rise over the foot of the cards."""
    room, middle = layout.caption, layout.chairs[0].cards
    for (large, small), width in ((sizes, w) for sizes in _SIZES[ui.text_scale == 1 :] for w in (middle.w, room.w)):
        headline = ui.lines(words, width, large / ui.text_scale, "bold")
        detail = ui.lines(more, width, small / ui.text_scale)
        height = (len(headline) * large + len(detail) * small) * _LEADING
        if height <= room.h and len(headline) <= 1:
            break
    left = max(room.x, min(room.right - width, middle.cx - width / 2))
    box = Box(left, min(room.y + 3, room.bottom - height), width, height)
    if height > room.h:
        ui.panel(box.inset(-5, -3), theme.INK, 8)
    for line in headline:
        row, box = box.cut_top(large * _LEADING)
        ui.text(line, row, large / ui.text_scale, color, "bold", "center")
    for line in detail:
        row, box = box.cut_top(small * _LEADING)
        ui.text(line, row, small / ui.text_scale, theme.MUTED, align="center")
