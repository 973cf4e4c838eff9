"""Cards spread out for study, as the drills, the review and the showdown tool show them."""

from collections.abc import Sequence
from functools import lru_cache

from game.cards.card import Card, is_joker, rank_of
from game.rules.model import Rules
from game.text.cards import rank_index
from game.ui.art import cards as art
from game.ui.art import felt
from game.ui.art.card_view import LEAST_TAGGED, draw_card
from game.ui.art.figure import draw_figure
from game.ui.art.picture import picture_boxes, slid
from game.ui.kit import theme
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import CARD_RATIO, Box, fan
from game.ui.kit.paint import Painter, reused
from game.ui.kit.theme import Color

_felt = lru_cache(maxsize=1)(felt.table)


def draw_mat(ui: Painter, box: Box, rail: float = 8, radius: float = 34) -> None:
    rect = ui.rect(box)
    ui.surface.blit(_felt(rect.size, theme.FELTS[ui.settings.felt], ui.px(rail), ui.px(radius)), rect)


def lay_table(ui: Painter, rules: Rules, area: Box, line: int | None = None, widest: float = 92) -> tuple[Box, ...]:
    """Paints the game's figure, and gives each table card's box. A sliding card joins the `line`.

    A game with no table has one box, for a shared last card.
    """
    if not rules.table:
        return tuple(fan(area.centered(area.w, min(area.h, widest * CARD_RATIO)), 1))
    boxes = picture_boxes(rules.picture, area, widest)
    draw_figure(ui, rules.picture, boxes)
    return slid(rules, boxes, line)


def row_of(area: Box, count: int, gap: float) -> list[Box]:
    """Like `fan`, but the cards shrink before they overlap much, as long as they stay easy to read."""
    apart = (area.w - gap * (count - 1)) / max(1, count)
    return fan(area.centered(area.w, min(area.h, max(LEAST_TAGGED, apart) * CARD_RATIO)), count, gap)


def raised(boxes: Sequence[Box], up: Sequence[bool], rise: float) -> list[Box]:
    """A hand's boxes, with those of its face-up cards standing above the rest."""
    return [box.moved(0, (0.5 - is_up) * rise * any(up)) for box, is_up in zip(boxes, up, strict=True)]


def _index(card: Card) -> str:
    return "Jk" if is_joker(card) else rank_index(rank_of(card))


def chip_width(ui: Painter, cards: Sequence[Card], height: float) -> float:
    index = ui.measure(_index(cards[0]), height * 0.72 / ui.text_scale, "bold")
    return index + height * (0.34 + 0.52 * len(cards))


def draw_chip(ui: Painter, box: Box, cards: Sequence[Card], ground: Color = art.PAPER) -> None:
    """Cards of one rank in little room: the index once, then each suit."""
    _draw_chip(ui, box, tuple(cards), ground)


@reused
def _draw_chip(ui: Painter, box: Box, cards: tuple[Card, ...], ground: Color) -> None:
    ui.panel(box, ground, 5)
    inks = [art.ink_of(card, ui.settings.four_color) for card in cards]
    room = box.centered(chip_width(ui, cards, box.h) - box.h * 0.3, box.h)
    suits, index = room.cut_right(box.h * 0.52 * len(cards))
    ink = inks[0] if len(set(inks)) == 1 else theme.INK
    ui.text(_index(cards[0]), index, box.h * 0.72 / ui.text_scale, ink, "bold")
    for card, color, cell in zip(cards, inks, suits.columns(len(cards)), strict=True):
        ui.image(art.emblem(card, ui.px(box.h * 0.54), color), cell.center)


def draw_empty(ui: Frame, box: Box, title: str, text: str) -> None:
    """Three card backs over a few words, where a list has nothing in it."""
    backs, rest = box.centered(640, 230).cut_top(120, 22)
    for card in fan(backs.centered(200, backs.h), 3):
        draw_card(ui, None, card)
    top, rest = rest.cut_top(36, 4)
    ui.text(title, top, 26, weight="bold", align="center")
    ui.paragraph(text, rest, 18, theme.MUTED, align="center")
