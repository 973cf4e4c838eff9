"""The result of a hand: a row for each pot, and the cards that won the one chosen."""

from dataclasses import replace
from functools import lru_cache, partial

from game.cards.plain import HandValue
from game.hand.verdicts import Verdict
from game.text.words import capital, sentences
from game.ui.art.card_view import draw_made
from game.ui.kit import theme
from game.ui.kit.controls import Scroll
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.table.commentary import with_missed_line
from game.ui.table.layout import Layout
from game.ui.table.marks import Marks, verdict_marks
from game.ui.table.stage import Stage

_ROW = 32


class ResultPanel:
    def __init__(self) -> None:
        self._chosen: int | None = None
        self._scroll = Scroll()
        self._revealed: int | None = None

    def _index(self, stage: Stage) -> int:
        if self._chosen is not None and self._chosen < len(stage.verdicts):
            return self._chosen
        if not stage.state.over:
            return len(stage.verdicts) - 1
        return next((i for i, verdict in enumerate(stage.verdicts) if stage.you in verdict.award.winners), 0)

    def marks(self, stage: Stage, payout: str) -> Marks | None:
        """For the pot being paid, or the one chosen, with the post pot's `payout`. None until there is a result."""
        if not stage.verdicts:
            return None
        marks = verdict_marks(stage.state, stage.verdicts[self._index(stage)], stage.you, stage.awards)
        if payout:  # it dwarfs the hand's own pot
            marks = replace(marks, headline=payout, detail=sentences(f"{marks.headline}.", marks.detail))
        return with_missed_line(marks, stage)

    def _choose(self, index: int) -> None:
        self._chosen = index

    def draw(self, ui: Frame, stage: Stage, layout: Layout) -> None:
        """Uses the left tray, and the room above the buttons where there is more than one pot or half."""
        chosen, verdicts = self._index(stage), stage.verdicts
        if (made := verdicts[chosen].hand) and made.cards:
            _winning_cards(ui, layout, made)
        if len(verdicts) < 2:
            return
        ui.key("n", partial(self._choose, (chosen + 1) % len(verdicts)), "Show the next pot")
        columns = 1 if len(verdicts) == 2 else 2
        pots = max(verdict.award.pot for verdict in verdicts) + 1
        room = layout.above_buttons
        with ui.scrolling(self._scroll, room.inset(-5), -(-len(verdicts) // columns) * (_ROW + 2) + 8) as content:
            for i, verdict in enumerate(verdicts):
                row = content.inset(5)._replace(h=_ROW, w=room.w - 14 * bool(self._scroll.most))
                cell = row.moved(0, i // columns * (_ROW + 2)).columns(columns, 4)[i % columns]
                if i == chosen != self._revealed:
                    self._revealed = i
                    self._scroll.reveal(cell.inset(0, 1))
                    ui.again()
                choose = partial(self._choose, i)
                touch = ui.area(("pot", i), cell, choose, 8, focused=choose)
                ui.panel(cell, theme.RAISED if i == chosen or touch.hovered else theme.PANEL, 8)
                if i == chosen:
                    ui.outline(cell, theme.GOLD, 8, 1.5)
                name, who = _row_words(stage, verdict, pots)
                rest = cell.inset(9, 0)
                rest = rest.cut_left(ui.text(name, rest._replace(w=rest.w * 0.45), 15, theme.MUTED), 6)[1]
                whole = ui.measure(verdict.headline, 15 / ui.text_scale, "semibold") <= rest.w
                ui.text(verdict.headline if whole else who, rest, 15, theme.TEXT, "semibold", "right")


@lru_cache(maxsize=2)
def _tab(layout: Layout) -> Box | None:
    """On the left tray's top edge, unless a seat reaches down to it."""
    tab = Box(layout.left_tray.x + 8, layout.left_tray.y - 17, 124, 19)
    return None if tab.overlaps_any([layout.seat_box(chair) for chair in range(1, len(layout.chairs))]) else tab


def _winning_cards(ui: Frame, layout: Layout, made: HandValue) -> None:
    """Framed in gold and named, so that it is not taken for the hand of the player whose plate lies beneath."""
    tray, width = layout.left_tray, 16 + 47 * len(made.cards)
    labelled = tray.w > width + 79
    box = Box(tray.x, tray.y - 2, min(tray.w, width + 79 * labelled), tray.h + 4)
    ui.panel(box, theme.PANEL, 10)
    ui.outline(box, theme.GOLD, 10, 1.5)
    label, cards = box.inset(8, 6).cut_left(76 * labelled)
    words = "Winning card" if made.ranking is None else "Winning low" if made.is_low else "Winning hand"
    if labelled:
        ui.paragraph(words, label.inset(2, 8), 16, theme.GOLD, "semibold")
    elif tab := _tab(layout):
        ui.pill(words, tab, 14, theme.INK, theme.GOLD, "left")
    draw_made(ui, made, cards)


def _row_words(stage: Stage, verdict: Verdict, pots: int) -> tuple[str, str]:
    award = verdict.award
    pot = "" if pots == 1 else "main" if not award.pot else "side" if pots == 2 else f"side {award.pot}"
    part = award.part and stage.state.rules.part(award.part)
    name = capital(f"{pot} {part.name if part else ''}".strip())
    seat = award.winners[0]
    who = "Split" if len(award.winners) > 1 else "You" if seat == stage.you else stage.state.names[seat]
    return name, f"{who} {award.chips:,}"
