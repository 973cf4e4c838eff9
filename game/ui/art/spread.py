"""Cards spread out for study, as the drills, the review and the showdown tool show them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from game.cards.card import Card, Rank, rank_of, suit_of
from game.cards.plain import HandValue
from game.rules.model import Rules
from game.text.cards import rank_index
from game.ui.art import cards as art
from game.ui.art import felt
from game.ui.art.card_view import as_tag, badge_box, draw_badge, draw_card, draw_tag
from game.ui.art.figure import draw_figure
from game.ui.art.picture import picture_boxes, slid
from game.ui.kit import theme
from game.ui.kit.geometry import CARD_RATIO, Box, fan
from game.ui.kit.paint import Painter
from game.ui.kit.theme import Color

_LEAST_TAGGED = 40  # a narrower card would be hidden by its tag

_felt = lru_cache(maxsize=1)(felt.table)


@dataclass(frozen=True, slots=True)
class CardMarks:
    lit: Collection[Card] = ()
    wild: Collection[Card] = ()
    settled: bool = True
    dim: bool = False  # the cards that are not lit
    stands_for: Mapping[Card, Rank] = field(default_factory=dict)
    wrong: Collection[Card] = ()

    @classmethod
    def of(cls, made: HandValue | None, wild: Collection[Card], *, settled: bool = True) -> "CardMarks":
        if made is None:
            return cls(wild=wild, settled=settled)
        return cls(made.cards, wild, settled, True, made.stands_for())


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
    return fan(area.centered(area.w, min(area.h, max(_LEAST_TAGGED, apart) * CARD_RATIO)), count, gap)


def draw_cards(
    ui: Painter, cards: Sequence[Card | None], boxes: Sequence[Box], marks: CardMarks, labels: Sequence[str] = ()
) -> None:
    """None is face down."""
    for i, (card, box) in enumerate(zip(cards, boxes, strict=True)):
        ring = theme.CYAN if card in marks.lit else theme.CORAL if card in marks.wrong else None
        dim = marks.dim and card is not None and card not in marks.lit
        draw_card(ui, card, box, ring=ring, dim=dim, label=labels[i] if labels else "")
    for card, box in zip(cards, boxes, strict=True):
        showing = min((each.x - box.x for each in boxes if each.x > box.x and each.overlaps(box)), default=None)
        if card is not None and card in marks.wild:
            draw_badge(ui, badge_box(box, showing), "settled" if marks.settled else "candidate")
            if marks.stands_for.get(card, rank_of(card)) != rank_of(card) and box.w >= _LEAST_TAGGED:
                draw_tag(ui, box, as_tag(marks.stands_for[card]), showing=showing)
        if card in marks.wrong:
            draw_sign(ui, Box.around((box.x + (showing or box.w) / 2, box.bottom - 2), 22, 22), right=False)


def draw_sign(ui: Painter, box: Box, *, right: bool, color: Color | None = None) -> None:
    """A tick or a cross, since colour is never the only sign."""
    ui.dot(box.center, box.w, color or (theme.MINT if right else theme.CORAL))
    strokes = [[(-5, 0), (-1.5, 4), (5, -4)]] if right else [[(-4, -4), (4, 4)], [(-4, 4), (4, -4)]]
    unit = box.w / 22
    for stroke in strokes:
        ui.line([(box.cx + x * unit, box.cy + y * unit) for x, y in stroke], theme.INK, 2.4 * unit)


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
        ui.image(art.suit(suit_of(card), ui.px(box.h * 0.54), color), cell.center)
