"""The column beside the table: the caption, why a try was wrong, and hands stacked for comparison."""

from collections.abc import Sequence

from game.learn.lesson.model import Beat, HandRow
from game.ui.art.card_view import draw_made, draw_sign
from game.ui.kit import theme
from game.ui.kit.geometry import CARD_RATIO, Box
from game.ui.kit.paint import Painter
from game.ui.table.layout import Layout

_PAD = 16
_LABEL = 24
_RIM = 34  # from the felt to clear of its rail
_LEAST_ROW, _MOST_ROW = 74, 106


def room_for(layout: Layout) -> Box:
    """The side panel's, and as much more as the table leaves free."""
    taken = [*layout.middle.boxes(), *(layout.seat_box(chair) for chair in range(len(layout.chairs)))]
    left = min(layout.side.x, max(layout.right_tray.x, layout.felt.right + _RIM, *(box.right + 24 for box in taken)))
    return Box(left, layout.side.y, layout.right_tray.right - left, layout.side.h)


def draw_column(ui: Painter, room: Box, beat: Beat, correction: str) -> Box:
    """Gives the caption's box. The stacked hands give way to a correction that needs their room."""
    width = room.w - 2 * _PAD
    title = ui.height_of(beat.title, width, 23, "bold") + 6

    def heights(size: float) -> tuple[float, float]:
        wrong = ui.height_of(correction, width, size) + ui.line_height(size) + 2 * _PAD + 8 if correction else 0
        return title + ui.height_of(beat.text, width, size) + 2 * _PAD, wrong

    stacked = len(beat.rows) * _LEAST_ROW + 16 * bool(beat.rows)
    size = next((size for size in range(21, 15, -1) if sum(heights(size)) + stacked <= room.h), 15)
    said, wrong = heights(size)
    note, room = room.cut_bottom(wrong)
    bubble, room = room.cut_bottom(min(said, room.h), 8)
    ui.panel(bubble, theme.TEXT, 14)
    head, body = bubble.inset(_PAD, _PAD - 2).cut_top(title)
    ui.paragraph(beat.title, head, 23, theme.GREEN, "bold")
    ui.paragraph(beat.text, body, size, theme.INK)
    if correction:
        note = note.cut_top(8)[1]
        ui.panel(note, theme.PANEL, 14)
        ui.outline(note, theme.CORAL, 14, 2)
        head, body = note.inset(_PAD, _PAD - 2).cut_top(ui.line_height(size))
        ui.text("Not quite", head, size, theme.CORAL, "bold")
        ui.paragraph(correction, body, size)
    if beat.rows and room.h >= 0.75 * stacked:
        _draw_rows(ui, beat.rows, room.cut_bottom(min(room.h, len(beat.rows) * _MOST_ROW + 8))[0])
    return bubble


def _draw_rows(ui: Painter, rows: Sequence[HandRow], box: Box) -> None:
    """Flush left, so that cards in the same place line up."""
    ui.panel(box, theme.PANEL, 14)
    for row, place in zip(rows, box.inset(12, 4).rows(len(rows)), strict=True):
        label, cards = place.cut_top(_LABEL)
        sign, cards = cards.cut_bottom(7)[1].cut_right(26, 4)
        ui.text(row.label, label, 17 / ui.text_scale, theme.GOLD if row.won else theme.TEXT, "semibold")
        if row.made and row.made.cards:
            width = min(cards.w / 5 - 4, cards.h / CARD_RATIO)
            area = Box(cards.x, cards.y, len(row.made.cards) * (width + 4) - 4, width * CARD_RATIO)
            draw_made(ui, row.made, area)
        if row.won is not None:
            draw_sign(ui, sign.centered(24, 24), right=row.won)
