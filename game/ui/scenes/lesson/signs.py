"""The small things that a rule is pictured with, drawn in a row."""

from collections.abc import Sequence
from typing import assert_never

from game.learn.lesson.model import Sign
from game.rules.model import Rules
from game.text.cards import rank_index
from game.ui.art import cards as art
from game.ui.art.card_view import badge_box, corner, draw_badge, draw_card
from game.ui.art.chips import stack
from game.ui.art.figure import draw_diagram
from game.ui.art.picture import picture_boxes, picture_size
from game.ui.kit import theme
from game.ui.kit.geometry import CARD_RATIO, Box
from game.ui.kit.paint import Painter
from game.ui.table.seats import post

_GAP = 0.09  # these three in heights of the row
_WORD = 0.38
_CHIP = 0.55


def row_width(ui: Painter, rules: Rules, signs: Sequence[Sign], height: float) -> float:
    return sum(_width(ui, rules, sign, height) + _GAP * height for sign in signs) - _GAP * height * bool(signs)


def draw_signs(ui: Painter, rules: Rules, signs: Sequence[Sign], area: Box) -> None:
    """Centered in the area, and as tall as fits."""
    height = area.h * min(1, area.w / max(1, row_width(ui, rules, signs, area.h)))
    room = area.centered(row_width(ui, rules, signs, height), height)
    for sign in signs:
        box, room = room.cut_left(_width(ui, rules, sign, height), _GAP * height)
        _draw(ui, rules, sign, box)


def _words(sign: Sign) -> str:
    return f"{sign.value:,}" if sign.kind == "chips" else sign.word


def _stretch(rules: Rules) -> float:
    """How much wider than a card each place is, to hold the longest label."""
    return max(1, 0.56 * max(map(len, rules.picture.labels)))


def _width(ui: Painter, rules: Rules, sign: Sign, height: float) -> float:
    match sign.kind:
        case "card" | "rank" | "back" | "face":
            return height / CARD_RATIO
        case "star" | "arrow":
            return height * 0.62
        case "post":
            return height * 0.34
        case "word" | "chips":
            words = ui.measure(_words(sign), _WORD * height / ui.text_scale, "bold")
            return words + height * (0.1 + (_CHIP + _GAP) * (sign.kind == "chips"))
        case "table" | "places":
            across, down = picture_size(rules.picture)
            return height * min(3.4, across / down * (_stretch(rules) if sign.kind == "places" else 1))
    assert_never(sign.kind)


def _draw(ui: Painter, rules: Rules, sign: Sign, box: Box) -> None:
    size = _WORD * box.h / ui.text_scale
    match sign.kind:
        case "card" | "back":
            draw_card(ui, sign.value, box, dead=sign.kind == "card" and sign.mark == "dead", label=sign.word)
        case "rank" | "face":
            ui.panel(box, art.PAPER, corner(box))
            index = sign.word if sign.value is None else rank_index(sign.value)
            ui.text(index, box, size * (1.3 if len(index) < 3 else 0.8), theme.INK, "bold", "center")
        case "star":
            draw_badge(ui, box.centered(box.w, box.w), "settled")
        case "arrow":
            reach, (x, y) = box.w * 0.34, box.center
            ui.line([(x - reach, y), (x + reach, y)], theme.MUTED, 2.5)
            ui.line(
                [(x + reach / 4, y - reach * 0.7), (x + reach, y), (x + reach / 4, y + reach * 0.7)], theme.MUTED, 2.5
            )
        case "post":
            ui.image(post(ui.px(box.h * 0.75)), box.center)
        case "word":
            ui.text(sign.word, box, size, theme.TEXT, "bold", "center")
        case "chips":
            pile, words = box.cut_left(_CHIP * box.h, _GAP * box.h)
            ui.image(stack(sign.value or 1, ui.px(pile.w)), pile.center)
            ui.text(_words(sign), words, size, theme.GOLD, "bold")
        case "table":
            draw_diagram(ui, rules.picture, box, () if sign.value is None else rules.lines[sign.value])
        case "places":
            stretch = _stretch(rules)
            cards = picture_boxes(rules.picture, box.centered(box.w / stretch, box.h))
            for label, card in zip(rules.picture.labels, cards, strict=True):
                place = Box.around((box.cx + (card.cx - box.cx) * stretch, card.cy), card.w * stretch, card.h)
                ui.panel(place, art.PAPER, corner(card))
                ui.text(
                    label,
                    place.inset(-2),
                    place.h * (0.62 if stretch == 1 else 0.54) / ui.text_scale,
                    theme.INK,
                    "bold",
                    "center",
                )
        case _:
            assert_never(sign.kind)
    if sign.mark == "wild":
        draw_badge(ui, badge_box(box), "settled")
    elif sign.mark == "dead" and sign.kind != "card":
        ui.line([(box.x - 1, box.bottom - 3), (box.right + 1, box.y + 3)], theme.INK, 6)
        ui.line([(box.x - 1, box.bottom - 3), (box.right + 1, box.y + 3)], theme.CORAL, 3)
