"""The showdown tool: click or type a real table's cards into a game's layout, and see who wins and why."""

import math
from functools import partial

from game.cards.card import ACE, make, rank_of
from game.cards.plain import HandValue
from game.learn.rulebook import sketch
from game.learn.showdown_tool.outcome import how_to_enter
from game.text.words import sentences
from game.ui.art.card_view import draw_made
from game.ui.art.cards import PAPER
from game.ui.art.emblem import draw_own, draw_tags
from game.ui.art.spread import draw_chip, draw_mat, lay_table
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import mix
from game.ui.kit.controls import Control
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import CARD_RATIO, Box, fan
from game.ui.kit.text_field import text_field
from game.ui.scenes.showdown.entry import FIELD, CardEntry
from game.ui.scenes.showdown.games import GameChoice
from game.ui.scenes.showdown.hands import STRIP, draw_slots, draw_tile, strips
from game.ui.scenes.showdown.players import Players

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
        (self._draw_table if entered.rules.table else self._draw_felt)(ui, mat.inset(26, 20))
        verdict, hands = right.cut_top((176 if entered.rules.split else 108) * ui.text_scale, 8)
        self._draw_verdict(ui, verdict)
        self._draw_hands(ui, hands)
        self._draw_buttons(ui, top)

    @property
    def _made(self) -> HandValue | None:
        """The hand that is marked on the felt."""
        shown, part = self._shown
        return self.said.hands[shown].get(part) if self.said and self.settled else None

    def _draw_caption(self, ui: Frame, box: Box) -> None:
        entered, (shown, part) = self.entered, self._shown
        if self.settled:
            ui.pill(f"{entered.names[shown]}’s {'low' if part == 'low' else 'cards'}", box, 15, theme.CYAN, theme.INK)
        else:
            draw_tags(ui, sketch.tags(entered.rules), box, box.h)

    def _draw_table(self, ui: Frame, box: Box) -> None:
        caption, room = box.cut_bottom(26, 22)
        boxes = lay_table(ui, self.entered.rules, room.moved(0, 6), made.line if (made := self._made) else None)
        draw_slots(ui, self, None, boxes, self.marks(None), self.entered.rules.picture.labels)
        self._draw_caption(ui, caption)

    def _draw_felt(self, ui: Frame, box: Box) -> None:
        """With no table: how to enter a hand, and then the winning one."""
        entered, room = self.entered, box
        if entered.may_share:
            row, room = room.cut_bottom(72 if entered.sharing else 40, 8)
            ui.panel(row, theme.INK, 12, 150)
            card, switch = row.inset(12, 6).cut_right(56 * entered.sharing)
            label = "The deck ran out: the last card was shared"
            widgets.toggle(ui, switch, label, entered.sharing, self._share_last, id="shared card")
            if entered.sharing:
                draw_slots(ui, self, None, fan(card.moved(6, 0), 1), self.marks(None), [""])
        caption, room = room.cut_bottom(26, 12)
        self._draw_caption(ui, caption)
        if (made := self._made) and made.cards:
            draw_made(ui, made, room.centered(room.w, min(room.h - 12, room.w / 5.4 * CARD_RATIO)))
            return
        advice = how_to_enter(entered.rules)
        words, room = room.cut_bottom(min(room.h * 0.6, ui.height_of(advice, room.w, 17) + 2), 8)
        ui.paragraph(advice, words, 17, align="center")
        title, cards = room.centered(room.w, min(room.h, 140)).cut_top(22, 4)
        ui.text("For example", title, 15, weight="semibold", align="center")
        draw_own(ui, entered.rules, cards.inset(30, 0))

    def _players(self, hand: int = 0) -> None:
        self.refusal = ""
        self.app.push(Players(self.app, self, hand))

    def _draw_buttons(self, ui: Frame, room: Box) -> None:
        entered = self.entered
        buttons = (
            ("Names and chips", self._players, "ctrl+p"),
            ("Add a hand", self._add_hand if len(entered.hands) < entered.rules.seats else None, "ctrl+n"),
            ("Deal the rest", self._deal_rest if entered.missing else None, "ctrl+d"),
            ("Clear", self._clear if entered.used() or entered != entered.cleared(entered.rules) else None, "ctrl+l"),
        )
        widths = [ui.measure(label, 17, "semibold") + 28 for label, _, _ in buttons]
        cells, room = room.cut_right(sum(widths) + 8 * len(widths) - 8, 16)
        title = f"{entered.rules.title}  ›"
        if ui.measure(title, 15, "semibold") + 14 > room.w:
            title = f"{entered.rules.name}{' +' * bool(entered.rules.chosen)}  ›"
        game = room.cut_left(min(room.w, ui.measure(title, 17, "semibold") + 36))[0]

        def choose() -> None:
            self.app.push(GameChoice(self.app, entered.rules, self._play))

        widgets.button(ui, game, title, choose, id="game")
        ui.key("ctrl+g", choose, "Choose the game")
        for (label, do, key), width in zip(buttons, widths, strict=True):
            cell, cells = cells.cut_left(width, 8)
            widgets.button(ui, cell, label, do, key=key)

    def _draw_entry(self, ui: Frame, box: Box) -> None:
        field, words = box.cut_left(190, 12)
        submit = partial(self._enter, self._typed.text) if self._typed.text else None
        hint, advice = "Type cards: Ks 10h", "Or click them below. Arrows choose a place, and Backspace empties it."
        if asked := self.asking:
            hint = f"Type a line: 1 to {self.line_keys[-1]}" if asked.about == "pick" else "Type H, L or B"
            advice = "To change a card, click it or use the arrows."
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
        rules, used = self.entered.rules, self.entered.used()
        ranks = range(ACE, rank_of(min(rules.deck)) - 1, -1)
        for i, (suit, row) in enumerate(zip(_SUITS, box.rows(4, 4), strict=True)):
            cards = [*(make(rank, suit) for rank in ranks), *rules.jokers[i : i + 1]]
            for card, cell in zip(cards, row.columns(len(ranks) + bool(rules.jokers), 3), strict=False):
                touch = ui.add(Control(("card", card), cell, partial(self._click_card, card), focusable=False))
                ground = mix(PAPER, theme.CYAN, 0.45) if touch.hovered else PAPER
                ui.panel(cell, ground, 5)
                draw_chip(ui, cell.centered(cell.w, 21 if rules.jokers else 23), [card], ground)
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
                note = said.note * (ruling is said.rulings[0])
                ui.paragraph(
                    sentences(ruling.remark, ruling.reason * (not ruling.remark or not ruling.winners), note), cell, 16
                )

    def _draw_hands(self, ui: Frame, box: Box) -> None:
        entered, rules = self.entered, self.entered.rules
        count, extra = len(entered.hands), STRIP * strips(rules)
        columns = 2 if count > 6 and max(entered.sizes) <= 3 and not extra and not rules.split else 1
        rows = math.ceil(count / columns)
        height = max(_TILE[0], min(_TILE[1], box.h / rows - 8 - extra)) + extra + 8
        wanted = asked.hand if (asked := self.asking) else self.cursor.hand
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
                draw_tile(ui, self, cell, hand, partial(self._players, hand))
