"""A card with its marks, and rows of them."""

from collections.abc import Collection, Sequence
from typing import Literal

import pygame

from game.cards.card import Card, Rank, rank_of
from game.cards.plain import HandValue
from game.text.cards import rank_index
from game.ui.art import cards as art
from game.ui.art.marks import wild_badge
from game.ui.kit import theme
from game.ui.kit.canvas import BLACK
from game.ui.kit.geometry import Box, fan
from game.ui.kit.paint import Painter
from game.ui.kit.theme import Color

WildMark = Literal["candidate", "settled"] | None


def corner(box: Box) -> float:
    return box.w * 0.085


def card_image(ui: Painter, card: Card | None, box: Box) -> pygame.Surface:
    size = ui.rect(box).size
    return art.back(size, ui.settings.card_back) if card is None else art.face(card, size, ui.settings.four_color)


def draw_card(
    ui: Painter, card: Card | None, box: Box, *, ring: Color | None = None, dim: bool = False, label: str = ""
) -> None:
    """None is face down, with the `label` on its back. `ring` is cyan for a card that plays."""
    if ring:
        edge = max(2, box.w / 26)
        ui.outline(box.inset(-edge), ring, corner(box) + edge, edge + 1.5)
    else:
        ui.panel(box.inset(-1).moved(0, 1), BLACK, corner(box) + 1, 90)
    ui.surface.blit(card_image(ui, card, box), ui.rect(box))
    if card is None and label:
        size = box.w * (0.3 if len(label) <= 2 else 0.26) / ui.text_scale
        ui.text(label, box.centered(box.w * 0.78, box.h), size, theme.TEXT, "bold", "center")
    if dim:
        ui.panel(box, theme.INK, corner(box), 105)


def badge_box(box: Box, showing: float | None = None) -> Box:
    """Where a wild's badge goes: the top right corner, or in a fan above the strip that is `showing`."""
    if showing is not None and showing < box.w * 0.85:
        size = max(14, min(showing * 0.8, box.w * 0.34))
        return Box.around((box.x + showing / 2, box.y - size * 0.3), size, size)
    size = max(15, box.w * 0.34)
    return Box.around((box.right - size * 0.32, box.y + size * 0.3), size, size)


def draw_badge(ui: Painter, box: Box, mark: WildMark) -> None:
    if mark:
        ui.image(wild_badge(ui.px(box.w), mark == "settled"), box.center)


def draw_tag(ui: Painter, box: Box, text: str, ground: Color = theme.GOLD, showing: float | None = None) -> None:
    """A small label over a card's bottom edge."""
    width = min(box.w, showing or box.w)
    ui.pill(text, Box.around((box.x + width / 2, box.bottom - 5), max(width, 42), 20), 14, theme.INK, ground)


def as_tag(rank: Rank) -> str:
    return f"as {rank_index(rank)}"


def draw_row(
    ui: Painter,
    cards: Sequence[Card | None],
    area: Box,
    *,
    wild: Collection[Card] = (),
    made: HandValue | None = None,
    gap: float = 6,
) -> list[Box]:
    """Cards centered in `area`, with wilds marked. With `made`, its cards are ringed and the rest dimmed."""
    boxes = fan(area, len(cards), gap)
    for card, box in zip(cards, boxes, strict=True):
        plays = made is not None and card in made.cards
        draw_card(ui, card, box, ring=theme.CYAN if plays else None, dim=made is not None and not plays)
    _mark_row(ui, cards, boxes, wild, made)
    return boxes


def draw_made(ui: Painter, made: HandValue, area: Box, gap: float = 4) -> None:
    """A hand's five cards in the order they count, each wild saying what it stands for."""
    boxes = draw_row(ui, made.cards, area, gap=gap)
    _mark_row(ui, made.cards, boxes, made.wild, made)


def _mark_row(
    ui: Painter, cards: Sequence[Card | None], boxes: Sequence[Box], wild: Collection[Card], made: HandValue | None
) -> None:
    stands_for = made.stands_for() if made else {}
    for i, (card, box) in enumerate(zip(cards, boxes, strict=True)):
        showing = boxes[i + 1].x - box.x if i + 1 < len(boxes) else None
        if card is not None and card in wild:
            draw_badge(ui, badge_box(box, showing), "settled")
            if stands_for.get(card, rank_of(card)) != rank_of(card):
                draw_tag(ui, box, as_tag(stands_for[card]), showing=showing)
