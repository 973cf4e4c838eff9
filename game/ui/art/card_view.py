"""A card with its marks, and rows of them."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal

import pygame
from msgspec import Struct

from game.cards.card import Card, Rank, rank_of
from game.cards.plain import HandValue
from game.text.cards import rank_index
from game.ui.art import cards as art
from game.ui.art.marks import wild_badge
from game.ui.kit import theme
from game.ui.kit.canvas import BLACK
from game.ui.kit.geometry import Box, fan
from game.ui.kit.paint import Painter, reused
from game.ui.kit.theme import Color

WildMark = Literal["candidate", "settled"] | None

LEAST_TAGGED = 40  # a narrower card would be hidden by its tag


class CardMarks(Struct, frozen=True):
    lit: Collection[Card] = ()
    wild: Collection[Card] = ()
    settled: bool = True
    dim: bool = False  # the cards that are not lit
    stands_for: Mapping[Card, Rank] = {}
    wrong: Collection[Card] = ()
    least_tagged: float = LEAST_TAGGED
    dead: Collection[Card] = ()

    @classmethod
    def of(cls, made: HandValue | None, wild: Collection[Card], *, settled: bool = True) -> "CardMarks":
        if made is None:
            return cls(wild=wild, settled=settled)
        return cls(made.cards, wild, settled, True, made.stands_for())


def corner(box: Box) -> float:
    return box.w * 0.085


def card_image(ui: Painter, card: Card | None, box: Box) -> pygame.Surface:
    size = ui.rect(box).size
    return art.back(size, ui.settings.card_back) if card is None else art.face(card, size, ui.settings.four_color)


@reused
def draw_card(
    ui: Painter,
    card: Card | None,
    box: Box,
    *,
    ring: Color | None = None,
    dim: bool = False,
    dead: bool = False,
    label: str = "",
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
    if dead:
        ui.surface.blit(art.shroud(ui.rect(box).size), ui.rect(box))
    elif dim:
        ui.panel(box, theme.INK, corner(box), 105)


def badge_box(box: Box, showing: float | None = None) -> Box:
    """Where a wild's badge goes: the top right corner, or in a fan above the strip that is `showing`."""
    if showing is not None and showing < box.w + 3:
        size = max(14, min(showing * 0.8, box.w * 0.34))
        return Box.around((box.x + showing / 2, box.y - size * 0.3), size, size)
    size = max(15, box.w * 0.34)
    return Box.around((box.right - size * 0.32, box.y + size * 0.3), size, size)


def draw_badge(ui: Painter, box: Box, mark: WildMark) -> None:
    if mark:
        ui.image(wild_badge(ui.px(box.w), mark == "settled"), box.center)


@reused
def draw_tag(ui: Painter, box: Box, text: str, ground: Color = theme.GOLD, showing: float | None = None) -> None:
    """A small label over a card's bottom edge."""
    width = min(box.w, showing or box.w)
    ui.pill(text, Box.around((box.x + width / 2, box.bottom - 5), max(width, 42), 20), 14, theme.INK, ground)


def as_tag(rank: Rank) -> str:
    return f"as {rank_index(rank)}"


def draw_cards(
    ui: Painter, cards: Sequence[Card | None], boxes: Sequence[Box], marks: CardMarks, labels: Sequence[str] = ()
) -> None:
    """None is face down."""
    for i, (card, box) in enumerate(zip(cards, boxes, strict=True)):
        ring = theme.CYAN if card in marks.lit else theme.CORAL if card in marks.wrong else None
        dim = marks.dim and card is not None and card not in marks.lit
        draw_card(ui, card, box, ring=ring, dim=dim, dead=card in marks.dead, label=labels[i] if labels else "")
    for card, box in zip(cards, boxes, strict=True):
        showing = min((each.x - box.x for each in boxes if each.x > box.x and each.overlaps(box)), default=None)
        if card is not None and card in marks.wild:
            draw_badge(ui, badge_box(box, showing), "settled" if marks.settled else "candidate")
            if marks.stands_for.get(card, rank_of(card)) != rank_of(card) and box.w >= marks.least_tagged:
                draw_tag(ui, box, as_tag(marks.stands_for[card]), showing=showing)
        if card in marks.wrong:
            draw_sign(ui, Box.around((box.x + (showing or box.w) / 2, box.bottom - 2), 22, 22), right=False)


def draw_row(
    ui: Painter, cards: Sequence[Card | None], area: Box, *, wild: Collection[Card] = (), gap: float = 6
) -> None:
    """Cards centered in `area`, with wilds marked."""
    draw_cards(ui, cards, fan(area, len(cards), gap), CardMarks(wild=wild))


def draw_made(ui: Painter, made: HandValue, area: Box) -> None:
    """A hand's five cards in the order they count, each wild saying what it stands for."""
    marks = CardMarks(wild=made.wild, stands_for=made.stands_for(), least_tagged=0)
    draw_cards(ui, made.cards, fan(area, len(made.cards), 4), marks)


@reused
def draw_sign(ui: Painter, box: Box, *, right: bool, color: Color | None = None) -> None:
    """A tick or a cross, since colour is never the only sign."""
    ui.dot(box.center, box.w, color or (theme.MINT if right else theme.CORAL))
    strokes = [[(-5, 0), (-1.5, 4), (5, -4)]] if right else [[(-4, -4), (4, 4)], [(-4, 4), (4, -4)]]
    unit = box.w / 22
    for stroke in strokes:
        ui.line([(box.cx + x * unit, box.cy + y * unit) for x, y in stroke], theme.INK, 2.4 * unit)
