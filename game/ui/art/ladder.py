"""Example hands drawn as rows of cards: the hand ranking, and the pairs of hands that a lesson compares."""

from collections.abc import Sequence

from game.learn.rulebook.ladders import Example
from game.ui.art.card_view import badge_box, draw_badge, draw_card
from game.ui.kit import theme
from game.ui.kit.geometry import CARD_RATIO, Box, fan
from game.ui.kit.paint import Painter


def draw_ladder(ui: Painter, examples: Sequence[Example], area: Box, size: float = 17) -> None:
    """One row each. Kickers are dimmed, so that the hand itself stands out."""
    gap, most = size / 3, max(len(example.cards) for example in examples)
    for example, row in zip(examples, area.rows(len(examples), gap), strict=True):
        tall = min(row.h, row.w * 0.58 / (0.92 * max(3, most)) * CARD_RATIO)
        cards, words = row.cut_right(min(row.w * 0.58, most * (tall / CARD_RATIO + gap / 2) - gap / 2), 8)
        words = words.centered(words.w, min(words.h, size * 2.7))
        name, meaning = words.rows(2) if example.meaning else (words, words)
        ui.text(example.name, name, size, weight="semibold")
        ui.text(example.meaning, meaning, size * 0.86, theme.MUTED)
        boxes = fan(cards.centered(cards.w, tall), most, gap / 2)
        for i, (card, box) in enumerate(zip(example.cards, boxes[-len(example.cards) :], strict=True)):
            draw_card(ui, card, box, dim=i >= example.body)
            draw_badge(ui, badge_box(box), "settled" if card == example.wild else None)
