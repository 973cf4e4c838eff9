"""What a lesson lays over the table: its pictured rules, example hands, or what is left of a running deck."""

from collections.abc import Sequence
from itertools import groupby
from typing import assert_never

from game.cards.card import suit_of
from game.learn.lesson.model import Ladder, PicturedRule, Sheet, Sign, SpentCards
from game.rules.model import Rules
from game.ui.art.card_view import corner, draw_card
from game.ui.art.ladder import draw_ladder
from game.ui.kit import theme
from game.ui.kit.geometry import Box, fan
from game.ui.kit.paint import Painter
from game.ui.scenes.lesson.signs import draw_signs, row_width

_PICTURE = 236  # the width of a rule's picture
_ROW = 132  # the most that a page takes for each rule
_STEP = 36  # the height of one step of the play
_ARROW = 18


def draw_exhibit(ui: Painter, rules: Rules, exhibit: Sheet | Ladder | SpentCards, room: Box) -> None:
    ui.panel(room, theme.PANEL, 16)
    ui.outline(room, theme.EDGE, 16)
    match exhibit:
        case Sheet():
            _sheet(ui, rules, exhibit, room.inset(20, 12))
        case Ladder(examples):
            most, few = max(len(each.cards) for each in examples), len(examples) <= 3
            width = 240 + 105 * most if few else 340 + 76 * most
            area = room.centered(width, min(room.h - 40, len(examples) * (150 if few else 112)))
            draw_ladder(ui, examples, area, 25 - len(examples) // 2)
        case SpentCards():
            _spent(ui, rules, exhibit, room.centered(room.w - 48, 380))
        case _:
            assert_never(exhibit)


def _sheet(ui: Painter, rules: Rules, sheet: Sheet, room: Box) -> None:
    steps = _flow(ui, rules, sheet.play, room.w)
    strip = 34 + steps[-1].bottom if steps else 0
    listed = min(room.h - strip, _ROW * len(sheet.rules))
    above, below = room.centered(room.w, listed + strip).cut_top(listed)
    width = room.w - _PICTURE - 20

    def heights(size: float) -> list[float]:
        return [max(_least_height(rules, rule), ui.height_of(rule.text, width, size) + 6) for rule in sheet.rules]

    size = next((size for size in range(20, 14, -1) if sum(heights(size)) <= listed), 14)
    needs = heights(size)
    for rule, height in zip(sheet.rules, needs, strict=True):
        row, above = above.cut_top(height + (listed - sum(needs)) / len(needs))
        picture, words = row.cut_left(_PICTURE, 20)
        tallest = max(62, _least_height(rules, rule) - 6)
        draw_signs(ui, rules, rule.picture, picture.centered(picture.w, min(tallest, row.h - 10)))
        ui.paragraph(rule.text, words.centered(words.w, min(row.h, ui.height_of(rule.text, width, size) + 1)), size)
        if steps or rule != sheet.rules[-1]:
            ui.panel(Box(row.x, row.bottom, row.w, 1), theme.RAISED, 0)
    title, below = below.cut_top(34)
    ui.text("The order of play" * bool(steps), title, 16, theme.MUTED, "semibold")
    for step, place in zip(sheet.play, steps, strict=True):
        box = place.moved(below.x, below.y)
        ui.panel(box, theme.RAISED, 9)
        picture, words = box.inset(9, 5).cut_left(
            row_width(ui, rules, step.picture, _STEP - 10), 7 * bool(step.picture)
        )
        draw_signs(ui, rules, step.picture, picture)
        ui.text(step.text, words, 17 / ui.text_scale, weight="semibold")
        if place != steps[-1]:
            ui.text("›", Box(box.right, box.y, _ARROW, box.h), 20 / ui.text_scale, theme.MUTED, "bold", "center")


def _least_height(rules: Rules, rule: PicturedRule) -> float:
    """The table's places need the room to be read."""
    return min(108, 16 + 30 * max(1, rules.picture.rows)) if Sign("places") in rule.picture else 44


def _flow(ui: Painter, rules: Rules, play: Sequence[PicturedRule], width: float) -> list[Box]:
    """A box for each step, in lines like words, from the origin."""
    boxes, x, y = [], 0.0, 0.0
    for step in play:
        picture = row_width(ui, rules, step.picture, _STEP - 10) + 7 * bool(step.picture)
        wide = picture + ui.measure(step.text, 17 / ui.text_scale, "semibold") + 20
        if x and x + wide > width - _ARROW:
            x, y = 0, y + _STEP + 6
        boxes.append(Box(x, y, wide, _STEP))
        x += wide + _ARROW
    return boxes


def _spent(ui: Painter, rules: Rules, spent: SpentCards, room: Box) -> None:
    suits = [list(cards) for _, cards in groupby(sorted(rules.deck, key=lambda c: (suit_of(c), c)), suit_of)]
    for cards, row in zip(suits, room.rows(len(suits), 12), strict=True):
        for card, box in zip(cards, fan(row.centered(row.w, 78), len(cards), 5), strict=True):
            draw_card(ui, card, box)
            if card in spent.cards:
                ui.panel(box, theme.INK, corner(box), 170)
                ui.line([(box.x + 4, box.bottom - 6), (box.right - 4, box.y + 6)], theme.CORAL, 3)
