"""A drill's deal on the felt: the table, the hands and their captions, with the answer shown on the cards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from game.cards.card import Card, known, rank_of
from game.learn.drill.model import NAMES, Drill, Mark
from game.rules.wilds import dead_ranks, wilds_now
from game.text.hands import hand_name
from game.ui.art.card_view import CardMarks, corner, draw_cards, draw_sign
from game.ui.art.spread import lay_table, raised, row_of
from game.ui.kit import theme
from game.ui.kit.controls import Control, Do
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import CARD_RATIO, Box

_LIFT = 10  # how far a picked card rises
_CAPTION = 170  # the width of one beside a hand


@dataclass(frozen=True, slots=True)
class Board:
    asked: Drill
    mark: Mark | None
    chosen: Sequence[Card]
    toggle: Callable[[Card], object]
    answer: Callable[[int], object]
    check: Do | None

    def draw(self, ui: Frame, room: Box) -> None:
        rules, deal, mark = self.asked.rules, self.asked.deal, self.mark
        if deal.up.now:
            legend, room = room.cut_bottom(18, 8)
            ui.text("Raised cards are face up for everyone.", legend.moved(0, 6), 15, align="center")
        count, tall = len(deal.hands), rules.picture.rows <= 2
        stacked = not rules.table or count * max(len(hand.hole) for hand in deal.hands) > 16
        if not deal.table:
            hands, table = room.centered(room.w, min(room.h, count * 200 if count > 1 else 230)), room
        elif stacked:
            hands, table = room.cut_bottom(min(room.h * 0.66, count * 130), 12)
        else:
            hands, table = room.cut_bottom(196 if tall else 166 if count < 3 else 176, 22)
        shown = mark.winners[0] if mark and mark.winners and self.asked.names_hands else 0
        made = mark.made[shown] if mark and mark.made else None
        boxes = lay_table(ui, rules, table, made.line if made else None, 108 if tall else 90)
        # The hands come first, so that the keyboard starts there.
        for i, cell in enumerate(hands.rows(count, 20) if stacked else hands.columns(count, 56 if count < 3 else 36)):
            self._hand(ui, i, cell, beside=stacked and count > 1)
        labels = (*rules.picture.labels, "")[: len(deal.table)]
        self._cards(ui, deal.table, boxes[: len(deal.table)], shown, labels)

    def _hand(self, ui: Frame, i: int, cell: Box, *, beside: bool) -> None:
        deal, won = self.asked.deal, self.mark is not None and i in self.mark.winners
        hole, (name, note) = deal.hands[i].hole, self._caption(i)
        ink, ground = (theme.INK, theme.GOLD) if won else (theme.TEXT, theme.INK)
        if beside:
            cards = max(len(hand.hole) for hand in deal.hands) * (cell.h / CARD_RATIO + 6)
            cell = cell.centered(min(cell.w, _CAPTION + 20 + cards), cell.h)
            caption, row = cell.cut_left(_CAPTION, 20)
            caption = caption.centered(caption.w, min(caption.h, 36 if not note else 72 if len(note) > 18 else 58))
        else:
            caption, row = cell.cut_bottom(
                30 if len(deal.hands) < 3 else 72 if deal.hands[0].pick is not None else 52, 14
            )
        if beside or len(deal.hands) > 2:
            ui.panel(caption, ground)
            title, words = caption.inset(8, 4).cut_top(22 if note else caption.h - 8)
            ui.text(name, title, 18, ink, "bold", "center")
            height = min(words.h, ui.height_of(note, words.w, 16))
            ui.paragraph(note, words.centered(words.w, height), 16, ink, align="center")
        else:
            ui.pill(f"{name}{':' * self._judged} {note}".strip(), caption, 17, ink, ground)
        up = [card in deal.up.now for card in hole]
        boxes = row_of(row.inset(0, 7 * any(up)), len(hole), 10 if len(deal.hands) == 1 else 6)
        self._cards(ui, hole, raised(boxes, up, 14), i)
        if self.asked.names_hands and not self.mark:
            touch = ui.add(Control(("hand", i), cell, partial(self.answer, i), focusable=False))
            if touch.hovered:
                ui.outline(cell.inset(-8), theme.TEXT, 16)

    @property
    def _judged(self) -> bool:
        """Whether the captions name the hands."""
        return self.mark is not None and self.asked.kind == "winner"

    def _caption(self, i: int) -> tuple[str, str]:
        asked, hand = self.asked, self.asked.deal.hands[i]
        if not asked.deal.hands[1:] and not hand.note:
            return "Your hand", ""
        if self.mark and self._judged:
            made = self.mark.made[i]
            return NAMES[i], hand_name(made, kicker=True) if made else "doesn’t qualify"
        return NAMES[i], hand.note

    def _cards(
        self, ui: Frame, cards: Sequence[Card | None], boxes: Sequence[Box], i: int, labels: Sequence[str] = ()
    ) -> None:
        """`i` is the hand that they are marked for."""
        asked, deal = self.asked, self.asked.deal
        if self.mark:
            draw_cards(ui, cards, boxes, self._marks(self.mark, cards, i), labels)
            return
        rises = not labels and not deal.up.now
        lifted = [
            box.moved(0, -_LIFT * (card in self.chosen and rises)) for card, box in zip(cards, boxes, strict=True)
        ]
        draw_cards(ui, cards, lifted, CardMarks(self.chosen), labels)
        for card, box, at in zip(cards, boxes, lifted, strict=True):
            if card is not None and not asked.options:
                keys = {"return": self.check} if self.check else {}  # even from a card
                touch = ui.add(Control(("card", card), box, partial(self.toggle, card), keys=keys))
                if card in self.chosen:
                    sign = Box.around((at.x + min(at.w / 2, 22), at.bottom - 2), 22, 22)
                    draw_sign(ui, sign, right=True, color=theme.CYAN)
                if touch.focused or touch.hovered:
                    ui.outline(at.inset(-8), theme.TEXT, corner(at) + 8, 2.5 if touch.focused else 1)

    def _marks(self, mark: Mark, cards: Sequence[Card | None], i: int) -> CardMarks:
        rules, deal, hand = self.asked.rules, self.asked.deal, self.asked.deal.hands[i]
        made = mark.made[i] if mark.made else None
        settled = wilds_now(rules, deal.table, deal.hands[0].hole, up=deal.up).settled
        wrong = [] if mark.right else [card for card in self.chosen if card not in mark.cards]
        lit = mark.cards if made is None or (self.asked.kind == "line" and not i) else made.cards
        ranks = dead_ranks(rules, deal.table, deal.up)
        dead = [card for card in known(cards) if rank_of(card) in ranks]
        return CardMarks(lit, hand.wild, settled, True, made.stands_for() if made else {}, wrong, dead=dead)
