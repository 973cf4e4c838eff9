"""The showdown tool: click or type a real table's cards into a game's layout, and see who wins and why."""

import math
from functools import partial

from game.cards.card import ACE, make
from game.learn.rulebook import wording
from game.ui.art.cards import PAPER
from game.ui.art.spread import draw_chip, draw_mat, lay_table
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import mix
from game.ui.kit.controls import Control
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.text_field import text_field
from game.ui.scenes.showdown.entry import FIELD, CardEntry
from game.ui.scenes.showdown.games import GameChoice
from game.ui.scenes.showdown.hands import STRIP, draw_slots, draw_tile

_SUITS = (3, 2, 1, 0)
_TILE = (74, 132)  # the least and the most height of a hand's tile


class ShowdownScene(CardEntry):
    def draw(self, ui: Frame) -> None:
        entered = self.entered
        top, body = widgets.heading(ui, "Showdown", "", self.back)
        left, right = body.cut_left(min(640, body.w * 0.45), 16)
        deck, left = left.cut_bottom(148, 10)
        entry, mat = left.cut_bottom(40, 12)
        self._draw_entry(ui, entry)
        self._draw_deck(ui, deck)
        draw_mat(ui, mat)
        line, (shown, part) = None, self._shown
        if self.said and self.settled and (made := self.said.hands[shown].get(part)):
            line = made.line
        caption, room = mat.inset(26, 20).cut_bottom(26, 22)
        boxes = lay_table(ui, entered.rules, room.moved(0, 6), line)
        draw_slots(ui, self, None, boxes, self.marks(None), entered.rules.picture.labels)
        wild = wording.wild(entered.rules)
        about = f"{entered.names[shown]}’s {'low' if part == 'low' else 'cards'}" if self.settled else wild
        ui.pill(about, caption, 15, theme.CYAN if self.settled else theme.GOLD, theme.INK)
        verdict, hands = right.cut_top((160 if entered.rules.split else 108) * ui.text_scale, 8)
        self._draw_verdict(ui, verdict)
        self._draw_hands(ui, hands)
        self._draw_buttons(ui, top)

    def _draw_buttons(self, ui: Frame, room: Box) -> None:
        entered = self.entered
        buttons = (
            ("Add a hand", self._add_hand if len(entered.hands) < entered.rules.seats else None, "ctrl+n"),
            ("Deal the rest", self._deal_rest if entered.missing else None, "ctrl+d"),
            ("Clear", self._clear if entered.used() else None, "ctrl+l"),
        )
        cells, room = room.cut_right(420, 16)
        title = f"{entered.rules.title}  ›"
        game = room.cut_left(min(room.w, ui.measure(title, 17, "semibold") + 36))[0]

        def choose() -> None:
            self.app.push(GameChoice(self.app, entered.rules, self._play))

        widgets.button(ui, game, title, choose, id="game")
        ui.key("ctrl+g", choose, "Choose the game")
        for (label, do, key), cell in zip(buttons, cells.columns(3, 8), strict=True):
            widgets.button(ui, cell, label, do, key=key)

    def _draw_entry(self, ui: Frame, box: Box) -> None:
        field, words = box.cut_left(190, 12)
        submit = partial(self._enter, self._typed.text) if self._typed.text else None
        hint, advice = "Type cards: Ks 10h", "Or click them below. Arrows choose a place, and Backspace empties it."
        if self.picking is not None:
            hint, advice = f"Type a line: 1 to {self.line_keys[-1]}", "To change a card, click it or use the arrows."
        text_field(
            ui,
            field,
            FIELD,
            self._typed,
            hint=hint,
            changed=self._typing,
            submit=submit,
            wrong=bool(self.refusal),
            latin=True,
        )
        if (control := ui.controls.find(FIELD)) and control.key:
            control.key = partial(self._field_key, control.key)
        ui.paragraph(self.refusal or advice, words.inset(0, -1), 15, theme.CORAL if self.refusal else theme.MUTED)

    def _draw_deck(self, ui: Frame, box: Box) -> None:
        used = self.entered.used()
        for suit, row in zip(_SUITS, box.rows(4, 4), strict=True):
            for rank, cell in zip(range(ACE, -1, -1), row.columns(13, 3), strict=True):
                card = make(rank, suit)
                touch = ui.add(Control(("card", card), cell, partial(self._click_card, card), focusable=False))
                ground = mix(PAPER, theme.CYAN, 0.45) if touch.hovered else PAPER
                ui.panel(cell, ground, 5)
                draw_chip(ui, cell.centered(cell.w, 23), [card], ground)
                if card in used:
                    ui.panel(cell, theme.INK, 4, 170 if touch.hovered else 205)

    def _draw_verdict(self, ui: Frame, box: Box) -> None:
        said, room = self.said, box.inset(16, 10)
        ui.panel(box)
        if said is None:
            widgets.working(ui, room, "Working it out")
        elif not said.rulings:
            headline, room = room.cut_top(34)
            ui.text(said.headline, headline, 23, weight="bold")
            ui.paragraph(said.note, room, 17, theme.MUTED)
        else:
            for ruling, cell in zip(said.rulings, room.rows(len(said.rulings), 4), strict=True):
                if len(said.rulings) > 1 and ruling.winners:
                    show = partial(self.show, ruling.winners[0], ruling.part)
                    ui.area(("ruling", ruling.part), cell.inset(-6, 0), show, 8, focused=show)
                    if ruling.part == self._shown[1]:
                        ui.panel(Box(cell.x - 10, cell.y + 4, 3, cell.h - 8), theme.CYAN, 1)
                headline, cell = cell.cut_top(28 if len(said.rulings) > 1 else 34)
                color = theme.GOLD if ruling.winners else theme.TEXT
                ui.text(ruling.headline, headline, 20 if len(said.rulings) > 1 else 23, color, "bold")
                ui.paragraph(f"{ruling.reason} {said.note * (ruling is said.rulings[0])}".strip(), cell, 16)

    def _draw_hands(self, ui: Frame, box: Box) -> None:
        entered, rules = self.entered, self.entered.rules
        count, strips = len(entered.hands), STRIP * (rules.picks + rules.sells_wilds)
        columns = 2 if count > 6 and entered.size <= 3 and not strips and not rules.split else 1
        rows = math.ceil(count / columns)
        height = max(_TILE[0], min(_TILE[1], box.h / rows - 8 - strips)) + strips + 8
        wanted = self.cursor.hand if self.picking is None else self.picking
        if self._reveal and wanted is not None:
            top = wanted // columns * height
            self._scroll.offset = min(top, max(self._scroll.offset, top + height - 8 - box.h))
        self._reveal = False
        # The scroll bar lies in the margin, so that the tiles line up with the verdict.
        with ui.scrolling(
            self._scroll, box._replace(w=2 * box.w - ui.content_width(box)), rows * height - 8
        ) as content:
            cells = [cell for row in content.rows(rows, 8) for cell in row.columns(columns, 8)]
            for hand, cell in zip(range(count), cells, strict=False):
                draw_tile(ui, self, cell, hand)
