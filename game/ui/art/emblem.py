"""A game's emblem: the player's cards, the table and the twists, from a lobby tile's size up."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

import pygame

from game.learn.rulebook.sketch import Icon, OwnCard, Sketch, Tag, sketch
from game.rules.model import Rules
from game.rules.steps import Exchange, Give, Turn
from game.rules.wild_rules import LowestOnTable
from game.ui.art import chips, shapes
from game.ui.art.card_view import badge_box, corner, draw_badge, draw_card
from game.ui.art.cards import PAPER
from game.ui.art.figure import draw_figure
from game.ui.art.picture import bounds, picture_boxes, picture_size
from game.ui.kit import theme
from game.ui.kit.canvas import BLACK, cached, paint, render
from game.ui.kit.geometry import CARD_RATIO, Box
from game.ui.kit.paint import Painter
from game.ui.kit.theme import Color

TAG = 21  # the height of a tag on a tile

_GAP = 4
_FANNED = 0.3  # of a hidden card's width, what shows of it beside a table
_RAISED = 0.24  # of an up card's width, how far it stands above the hidden ones
_BESIDE = 112  # the width of a column of tags
_ICONS: dict[Icon, str] = {
    "wild": shapes.star(50, 53, 40, 18),
    "exchange": "M14 34H84M66 15L86 34L66 53M86 70H16M34 51L14 70L34 89",
    "give": "M88 50H14M44 20L14 50L44 80",
    "show": "M6 50Q50 0 94 50Q50 100 6 50ZM50 46V54",
    "discard": "M22 22L78 78M78 22L22 78",
    "card": "M50 16V84M16 50H84",
    "chips": "M14 26H86M14 50H86M14 74H86",
    "dead": "M50 10A40 40 0 1 0 50.1 10ZM22 78L78 22",
    "low": "M50 12V86M20 56L50 86L80 56",
    "split": "M50 10A40 40 0 1 0 50.1 10ZM50 10V90",
    "hand": "M46 14L90 26L73 90L29 78ZM34 18L8 26L22 70",
    "guts": "M18 86V42Q18 26 34 26H68Q84 26 84 42V62Q84 86 60 86ZM40 28V50M62 28V50",
}


@cached
def _icon(icon: Icon, side: int, color: Color) -> pygame.Surface:
    ink = paint(color)
    return render(
        f'<path d="{_ICONS[icon]}" fill="{ink if icon == "wild" else "none"}" stroke="{ink}" '
        f'stroke-width="{6 if icon == "wild" else 13}" stroke-linecap="round" stroke-linejoin="round"/>',
        (side, side),
    )


def draw_emblem(ui: Painter, rules: Rules, box: Box, *, tags: bool = True) -> None:
    """On felt that the caller has laid. Tags that there is no room for are left out."""
    drawn, room = sketch(rules), box.inset(min(9, box.w / 20), min(7, box.h / 14))
    height = min(28, max(TAG, box.h / 8))
    if tags and drawn.tags:
        column, left = room.cut_right(_BESIDE * height / TAG, 6)
        rows = min(tag_rows(ui, drawn.tags, room.w, height), max(1, int(room.h / 3 / (height + _GAP))))
        row, above = room.cut_bottom(rows * (height + _GAP) - _GAP, 6)
        beside = bool(rules.table) and _card_width(rules, drawn, left) > _card_width(rules, drawn, above)
        draw_tags(ui, drawn.tags, column if beside else row, height, stacked=beside)
        room = left if beside else above
    if rules.table:
        _draw_shared(ui, rules, drawn, room)
    else:
        draw_own(ui, rules, room)


def _tag_width(ui: Painter, tag: Tag, height: float) -> float:
    return ui.measure(tag.text, height * 0.66 / ui.text_scale, "semibold") + height * 1.35


def _flowed(ui: Painter, tags: Sequence[Tag], width: float, height: float, most: int) -> list[list[Tag]]:
    rows: list[list[Tag]] = [[] for _ in range(most)]
    for tag in tags:
        for row in rows:
            if not row or sum(_tag_width(ui, each, height) + _GAP for each in (*row, tag)) - _GAP <= width:
                row.append(tag)
                break
    return [row for row in rows if row]


def tag_rows(ui: Painter, tags: Sequence[Tag], width: float, height: float) -> int:
    """How many rows all of these take."""
    return len(_flowed(ui, tags, width, height, len(tags)))


def draw_tags(ui: Painter, tags: Sequence[Tag], box: Box, height: float, *, stacked: bool = False) -> None:
    """Centered in the box, in as many rows as it holds."""
    most = int((box.h + _GAP + 0.5) / (height + _GAP))
    rows = _flowed(ui, tags, 0 if stacked else box.w, height, most)
    top = box.cy - (len(rows) * (height + _GAP) - _GAP) / 2
    for i, row in enumerate(rows):
        widths = [min(box.w, _tag_width(ui, tag, height)) for tag in row]
        x = box.x if stacked else box.cx - (sum(widths) + _GAP * (len(row) - 1)) / 2
        for tag, width in zip(row, widths, strict=True):
            _draw_tag(ui, tag, Box(x, top + i * (height + _GAP), width, height))
            x += width + _GAP


def _draw_tag(ui: Painter, tag: Tag, box: Box) -> None:
    wild = tag.icon == "wild"
    ui.panel(box, theme.GOLD if wild else theme.INK, box.h / 2, 255 if wild else 205)
    ui.image(_icon(tag.icon, ui.px(box.h * 0.56), theme.INK if wild else theme.MINT), (box.x + box.h * 0.56, box.cy))
    words = Box(box.x + box.h * 0.96, box.y, box.w - box.h * 1.16, box.h)
    ui.text(tag.text, words, box.h * 0.66 / ui.text_scale, theme.INK if wild else theme.TEXT, "semibold")


def _hole_width(own: Sequence[OwnCard]) -> float:
    """In card widths, with the gap before the table."""
    return 1.5 + sum(0.55 if card.up else _FANNED for card in own[:-1])


def _card_width(rules: Rules, drawn: Sketch, room: Box) -> float:
    across, down = picture_size(rules.picture)
    return min(room.w / (across + _hole_width(drawn.own)), room.h / (down + 0.25), 72)


def _draw_shared(ui: Painter, rules: Rules, drawn: Sketch, room: Box) -> None:
    width, (across, down) = _card_width(rules, drawn, room), picture_size(rules.picture)
    hole, table = room.centered(width * (across + _hole_width(drawn.own)), width * down).cut_left(
        width * _hole_width(drawn.own)
    )
    x = hole.x
    for card in drawn.own:
        draw_card(
            ui, card.face, Box(x, hole.bottom - width * CARD_RATIO, width, width * CARD_RATIO), dim=card.discarded
        )
        x += width * (0.55 if card.up else _FANNED)
    boxes = picture_boxes(rules.picture, table, width)
    draw_figure(ui, rules.picture, boxes)
    # Any card may turn out the lowest, and one stands for it.
    lowest = {min(1, rules.table - 1)} if rules.wild_rule(LowestOnTable) else set()
    for position, box in enumerate(boxes):
        wild, dead = position in drawn.wild | lowest, position in drawn.dead
        ui.panel(box.moved(0, 1), BLACK, corner(box) + 1, 90)
        ui.panel(box, theme.GOLD if wild else theme.CORAL if dead else PAPER, corner(box) + 1)
        if wild or dead:
            ui.image(_icon("wild" if wild else "dead", ui.px(width * 0.66), theme.INK), box.center)
    for group in _turned_together(rules, boxes):
        ui.panel(Box(group.x, group.bottom + width * 0.1, group.w, max(1.5, width * 0.07)), PAPER, 2, 190)


def _turned_together(rules: Rules, boxes: Sequence[Box]) -> Iterator[Box]:
    """The runs of cards in the bottom row of a plain table that one step turns."""
    picture = rules.picture
    steps = {at: i for i, step in enumerate(rules.steps) if isinstance(step, Turn) for at in step.positions}
    bottom = sorted((column, at) for at, (column, row) in enumerate(picture.cells) if row == picture.rows - 1)
    for _, run in groupby([at for _, at in bottom] * (picture.rows <= 2 and not picture.strokes), steps.get):
        if len(cards := [boxes[at] for at in run]) > 1:
            yield bounds(cards)


def draw_own(ui: Painter, rules: Rules, room: Box, lit: Collection[int] = ()) -> None:
    """The cards of a game with no table, with up cards raised. Those that come in the `lit` steps are ringed."""
    own, kinds = sketch(rules).own, set(map(type, rules.steps))
    beside = 1.5 if rules.guts else 1.95 if Exchange in kinds else 0.8 if Give in kinds else 0
    rise = _RAISED * any(card.up for card in own)
    headroom = 0.34 if any(card.wild and card.up for card in own) else 0.12  # for a badge over a raised card
    width = min(room.h / (CARD_RATIO + rise + headroom), room.w / (1 + 0.6 * (len(own) - 1) + beside), 96)
    step = min(width * (1.08 if rise or rules.guts else 0.72), (room.w - width * (1 + beside)) / max(1, len(own) - 1))
    whole = room.centered(width * (1 + beside) + step * (len(own) - 1), width * (CARD_RATIO + rise)).moved(
        0, width * (headroom / 2 - 0.01)
    )
    extra, row = whole.cut_left(width * beside) if beside < 1 else whole.cut_right(width * beside)
    boxes = [
        Box(row.x + i * step, row.y + width * rise * (not card.up), width, width * CARD_RATIO)
        for i, card in enumerate(own)
    ]
    for card, box in zip(own, boxes, strict=True):
        draw_card(ui, card.face, box, ring=theme.CYAN if card.step in lit else None, dim=card.discarded)
        if card.discarded:
            ui.image(_icon("discard", ui.px(min(step, width) * 0.7), PAPER), (box.x + min(step, width) / 2, box.cy))
    for card, box in zip(own, boxes, strict=True):
        draw_badge(ui, badge_box(box, step), "settled" if card.wild else None)
    if rules.guts:
        pot = chips.stack(385, ui.px(width * 0.55), 2)
        ui.image(pot, (extra.cx + width * 0.15, extra.bottom - pot.height / ui.scale / 2))
    elif Exchange in kinds:
        ui.image(_icon("exchange", ui.px(width * 0.55), PAPER), (extra.x + width * 0.48, extra.cy))
        for depth in (2, 1, 0):
            deck = Box(extra.right - width, extra.bottom - width * CARD_RATIO, width, width * CARD_RATIO)
            draw_card(
                ui, None, deck.inset(width * 0.05, width * 0.07).moved(depth * width * 0.04, depth * width * 0.04)
            )
    elif beside:
        ui.image(_icon("give", ui.px(width * 0.55), PAPER), (extra.x + width * 0.3, boxes[0].cy))
