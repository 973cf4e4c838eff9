"""Cards spread out for study, as the drills, the review and the showdown tool show them."""

from collections.abc import Sequence
from functools import lru_cache

from game.cards.card import Card, rank_of, suit_of
from game.rules.model import Rules
from game.text.cards import rank_index
from game.ui.art import cards as art
from game.ui.art import felt
from game.ui.art.card_view import LEAST_TAGGED
from game.ui.art.figure import draw_figure
from game.ui.art.picture import picture_boxes, slid
from game.ui.kit import theme
from game.ui.kit.geometry import CARD_RATIO, Box, fan
from game.ui.kit.paint import Painter
from game.ui.kit.theme import Color

_felt = lru_cache(maxsize=1)(felt.table)


def draw_mat(ui: Painter, box: Box, rail: float = 8, radius: float = 34) -> None:
    rect = ui.rect(box)
    ui.surface.blit(_felt(rect.size, theme.FELTS[ui.settings.felt], ui.px(rail), ui.px(radius)), rect)


def lay_table(ui: Painter, rules: Rules, area: Box, line: int | None = None, widest: float = 92) -> tuple[Box, ...]:
    """Paints the game's figure, and gives each table card's box. A sliding card joins the `line`."""
    boxes = picture_boxes(rules.picture, area, widest)
    draw_figure(ui, rules.picture, boxes)
    return slid(rules, boxes, line)


def row_of(area: Box, count: int, gap: float) -> list[Box]:
    """Like `fan`, but the cards shrink before they overlap much, as long as they stay easy to read."""
    apart = (area.w - gap * (count - 1)) / max(1, count)
    return fan(area.centered(area.w, min(area.h, max(LEAST_TAGGED, apart) * CARD_RATIO)), count, gap)


def chip_width(ui: Painter, cards: Sequence[Card], height: float) -> float:
    index = ui.measure(rank_index(rank_of(cards[0])), height * 0.72 / ui.text_scale, "bold")
    return index + height * (0.34 + 0.52 * len(cards))


def draw_chip(ui: Painter, box: Box, cards: Sequence[Card], ground: Color = art.PAPER) -> None:
    """Cards of one rank in little room: the index once, then each suit."""
    ui.panel(box, ground, 5)
    inks = [art.suit_color(suit_of(card), ui.settings.four_color) for card in cards]
    room = box.centered(chip_width(ui, cards, box.h) - box.h * 0.3, box.h)
    suits, index = room.cut_right(box.h * 0.52 * len(cards))
    ink = inks[0] if len(set(inks)) == 1 else theme.INK
    ui.text(rank_index(rank_of(cards[0])), index, box.h * 0.72 / ui.text_scale, ink, "bold")
    for card, color, cell in zip(cards, inks, suits.columns(len(cards)), strict=True):
        ui.image(art.pip(suit_of(card), ui.px(box.h * 0.54), color), cell.center)
