"""What to play, as a picture: starting hands in three bands with their shares, and the tips with their figures."""

from itertools import groupby
from typing import TYPE_CHECKING

from game.text.figures import percent
from game.text.words import capital
from game.ui.art.card_view import CardMarks, draw_cards
from game.ui.kit import theme, widgets
from game.ui.kit.geometry import CARD_RATIO, Box, fan
from game.ui.kit.paint import Painter

if TYPE_CHECKING:  # it loads NumPy, which is for the worker to do
    from game.learn.guide.page import Guide
    from game.learn.guide.starts import Start
    from game.learn.guide.tips import Tip

_COLORS = {"strong": theme.MINT, "marginal": theme.GOLD, "weak": theme.CORAL}
_BAND, _DEALT, _FIGURE = 104, 64, 62  # widths
_GAP = 8
_FIGURE_ROW = 24


def draw_guide(ui: Painter, body: Box, guide: "Guide") -> None:
    right, left = body.cut_right(body.w * 0.33, 16)
    foot, left = left.cut_bottom(22, 6)
    ui.text(f"{guide.basis} The white mark is an even share, {percent(1 / guide.players)}.", foot, 15, theme.MUTED)
    _draw_starts(ui, left, guide)
    needs = [_tip_height(ui, right.w - 32, tip) for tip in guide.tips]
    spare = (right.h - sum(needs) - 10 * (len(needs) - 1)) / len(needs)
    for tip, need in zip(guide.tips, needs, strict=True):
        box, right = right.cut_top(need + min(spare, 60), 10)
        ui.panel(box)
        _draw_tip(ui, box.centered(box.w, min(box.h, need)).inset(16, 10), tip)


def _columns(row: Box, cards: float) -> tuple[Box, Box, Box, Box]:
    """The cards, the name, the share and how often it is dealt."""
    hand, rest = row.cut_left(cards, 14)
    dealt, rest = rest.cut_right(_DEALT)
    share, name = rest.cut_right(rest.w * 0.42, 12)
    return hand, name, share, dealt


def _draw_starts(ui: Painter, box: Box, guide: "Guide") -> None:
    head, room = box.cut_top(28, 4)
    bands = [(band, list(rows)) for band, rows in groupby(guide.starts, lambda each: each.band)]
    tall = min(104, (room.h - (_GAP + 8) * len(bands) + _GAP) / len(guide.starts))
    count = len(guide.starts[0].example)
    cards = min(room.w * 0.3, count * ((tall - 8) / CARD_RATIO + 3))
    _, _, share, dealt = _columns(head.cut_left(_BAND + 10)[1].cut_right(14)[1], cards)
    ui.text(
        "Starting hands: take the first row that fits", head._replace(w=share.x - head.x - 8), 18, theme.CYAN, "bold"
    )
    ui.text("Share of the pot", share, 15, theme.MUTED)
    ui.text("Dealt", dealt, 15, theme.MUTED, align="right")
    for band, rows in bands:
        panel, room = room.cut_top(tall * len(rows) + 8, _GAP)
        ui.panel(panel)
        label, inside = panel.cut_left(_BAND, 10)
        ui.panel(label, _COLORS[band])
        ui.text(capital(band), label.inset(6, 0), 18, theme.INK, "bold", "center")
        for start, row in zip(rows, inside.cut_right(14)[1].inset(0, 4).rows(len(rows)), strict=True):
            _draw_start(ui, _columns(row, cards), start, guide)


def _draw_start(ui: Painter, cells: tuple[Box, Box, Box, Box], start: "Start", guide: "Guide") -> None:
    hand, name, share, dealt = cells
    boxes = fan(hand.inset(0, 4), len(start.example), 3)
    boxes = [box.moved(0, hand.cy - box.cy) for box in boxes]
    draw_cards(ui, start.example, boxes, CardMarks(wild=guide.wild))
    height = min(name.h, ui.height_of(start.name, name.w, 17, "semibold") + 1)
    ui.paragraph(start.name, name.centered(name.w, height), 17, weight="semibold")
    figure, bar = share.cut_right(_FIGURE)
    whole, color = guide.starts[0].share, _COLORS[start.band]
    widgets.meter(ui, bar.centered(bar.w, 12), start.share / whole, color)
    ui.panel(Box(bar.x + bar.w / guide.players / whole - 1, bar.cy - 11, 2, 22), theme.TEXT, 0)
    ui.text(percent(start.share), figure, 19, color, "bold", "right")
    ui.text(percent(start.dealt), dealt, 16, theme.MUTED, align="right")


def _tip_height(ui: Painter, width: float, tip: "Tip") -> float:
    words = ui.height_of(tip.title, width, 19, "bold") + ui.height_of(tip.text, width, 17)
    return words + _FIGURE_ROW * len(tip.figures) + 32


def _draw_tip(ui: Painter, box: Box, tip: "Tip") -> None:
    figures, room = box.cut_bottom(_FIGURE_ROW * len(tip.figures), 6)
    room = room.cut_top(ui.paragraph(tip.title, room, 19, theme.CYAN, "bold"), 2)[1]
    ui.paragraph(tip.text, room, 17)
    for i, (figure, row) in enumerate(zip(tip.figures, figures.rows(len(tip.figures)), strict=True)):
        label, rest = row.cut_left(row.w * 0.45, 8)
        number, bar = rest.cut_right(50, 4)
        ui.text(figure.label, label, 15, theme.MUTED)
        widgets.meter(ui, bar.centered(bar.w, 8), figure.share, theme.MUTED if i else theme.MINT)
        ui.text(percent(figure.share), number, 15, weight="semibold", align="right")
