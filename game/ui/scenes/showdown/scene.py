"""The showdown tool: click or type a real table's cards into a game's layout, and see who wins and why."""

import math
from collections.abc import Callable
from functools import partial
from random import Random

from game.cards.card import ACE, Card, make, write
from game.errors import WidowError
from game.learn.rulebook import wording
from game.learn.showdown_tool.model import Argument, Slot, unfinished
from game.learn.showdown_tool.outcome import Outcome, outcome
from game.rules.model import Rules
from game.rules.wilds import wilds_now
from game.ui.app import App
from game.ui.art.canvas import mix
from game.ui.art.cards import PAPER
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Control, Scroll
from game.ui.kit.dialogs import Keys
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.kit.text_field import Typed, text_field
from game.ui.platform.worker import Job
from game.ui.scenes.showdown.games import GameChoice
from game.ui.scenes.showdown.hands import STRIP, draw_slots, draw_tile
from game.ui.spread import CardMarks, draw_chip, draw_mat, lay_table

_FIELD = "cards"
_START = Slot(None, 0)
_SUITS = (3, 2, 1, 0)
_TILE = (74, 132)  # the least and the most height of a hand's tile


class ShowdownScene(Scene):
    def __init__(self, app: App, rules: Rules) -> None:
        super().__init__(app)
        self.argument = Argument.blank(rules)
        self.cursor = _START  # where the next card goes
        self.editing = False  # the cursor was put there by the player
        self.said: Outcome | None = None  # None while it is being worked out
        self.refusal = ""
        self._shown: tuple[int, bool] = (0, False)  # the hand marked on the table, and whether its low is
        self._typed = Typed(limit=400)
        self._scroll = Scroll()
        self._reveal = False
        self._job: Job | None = None
        self._changed()
        self.controls.start_typing(_FIELD)

    @property
    def settled(self) -> bool:
        return bool(self.said and self.said.rulings)

    def closed(self) -> None:
        if self._job:
            self._job.cancel()

    def _changed(self) -> None:
        self.closed()
        if self.cursor not in self.argument.slots():
            self.cursor = self.argument.next_empty(_START) or _START
        self.said, self.refusal = None, ""
        if self.controls.focus is None or not self.controls.find(self.controls.focus):
            self.controls.focus = _FIELD
        self._job = self.app.work(partial(outcome, self.argument.copy()), self._take)

    def _take(self, said: Outcome) -> None:
        self.said = said
        self._shown = (said.rulings[0].winners[0] if said.rulings else 0, False)

    def _try(self, change: Callable[[], object]) -> bool:
        try:
            change()
        except WidowError as error:
            self.refusal = str(error)
            self.app.sounds.play("error")
            return False
        self._changed()
        return True

    def point_at(self, slot: Slot) -> None:
        self.cursor, self.editing, self._reveal, self.refusal = slot, True, True, ""
        if slot.hand is not None:
            self.show(slot.hand, None)
        self.controls.focus = _FIELD

    def show(self, hand: int, low: bool | None) -> None:
        """Marks a hand's five cards on the table. Without `low`, those of the half it won."""
        if low is None and self.said:
            low = [each.low for each in self.said.rulings if hand in each.winners] == [True]
        self._shown = (hand, bool(low))

    def pick(self, hand: int, line: int | None) -> None:
        self.argument.hands[hand].pick = line
        self._changed()

    def pay(self, hand: int, card: Card) -> None:
        self.argument.hands[hand].unpaid ^= {card}
        self._changed()

    def remove_hand(self, hand: int) -> None:
        self._try(partial(self.argument.remove_hand, hand))
        self.controls.focus = _FIELD

    def _add_hand(self) -> None:
        if self._try(self.argument.add_hand):
            self.point_at(self.argument.next_empty(Slot(None, -1)) or _START)

    def _deal_rest(self) -> None:
        self._try(partial(self.argument.deal_rest, Random()))
        self.cursor, self.editing, self.controls.focus = self.argument.slots()[-1], False, _FIELD

    def _clear(self) -> None:
        self.argument = Argument.blank(self.argument.rules, len(self.argument.hands))
        self._typed.set("")
        self.point_at(_START)
        self._changed()

    def _play(self, rules: Rules) -> None:
        """Another variation keeps the cards, to compare the two."""
        same = rules.game == self.argument.rules.game
        self.argument = self.argument.under(rules) if same else Argument.blank(rules)
        self.point_at(self.argument.next_empty(Slot(None, -1)) or _START)
        self.editing = False
        self._changed()

    def _enter(self, text: str) -> bool:
        """Puts cards in from the cursor on, and moves it to the next empty slot."""

        def fill() -> None:
            if self.argument[self.cursor] is not None and not self.editing:
                raise WidowError("Every place is filled. Choose one to change its card, or add a hand.")
            last = self.argument.write(self.cursor, text)
            self.point_at(self.argument.next_empty(last) or last)
            self.editing = False

        return self._try(fill)

    def _typing(self, text: str) -> None:
        """A card goes in as soon as its suit is typed."""
        self.refusal = ""
        if not text.strip(" ,;"):
            self._typed.set("")
        elif not unfinished(text):
            self._typed.set("" if self._enter(text) else text)

    def _click_card(self, card: Card) -> None:
        """A card that is out goes back into the deck."""
        if slot := self.argument.used().get(card):
            self._empty(slot)
        else:
            self._enter(write([card]))

    def _empty(self, slot: Slot) -> None:
        self.point_at(slot)
        self._try(partial(self.argument.put, slot, None))

    def _field_key(self, edit: Callable[[str], bool], name: str) -> bool:
        """With nothing typed, the editing keys work on the slots."""
        if self._typed.text:
            if name == "escape":
                self._typed.set("")
                self.refusal = ""
            return name == "escape" or edit(name)
        slots, (hand, place) = self.argument.slots(), self.cursor
        at = slots.index(self.cursor)
        if name == "?":
            self.app.push(Keys(self.app, self.controls.help))
        elif name in ("left", "right"):
            self.point_at(slots[(at + (1 if name == "right" else -1)) % len(slots)])
        elif name in ("up", "down"):
            rows = [None, *range(len(self.argument.hands))]
            row = rows[(rows.index(hand) + (1 if name == "down" else -1)) % len(rows)]
            self.point_at(Slot(row, place) if Slot(row, place) in slots else Slot(row, 0))
        elif name in ("backspace", "delete"):
            behind = name == "backspace" and self.argument[self.cursor] is None
            self._empty(slots[max(0, at - behind)])
        else:
            return name != "escape" and edit(name)
        return True

    def marks(self, hand: int | None) -> CardMarks:
        """A hand's own, or for the table those of the hand shown."""
        argument, (shown, low) = self.argument, self._shown
        whose = min(shown, len(argument.hands) - 1) if hand is None else hand
        made = (self.said.low if low else self.said.high)[whose] if self.said and self.settled else None
        settled = wilds_now(argument.rules, argument.table, argument.hole(whose)).settled
        return CardMarks.of(made, argument.wild(whose), settled=settled)

    def draw(self, ui: Frame) -> None:
        argument = self.argument
        top, body = widgets.heading(ui, "Showdown", "", self.back)
        left, right = body.cut_left(min(640, body.w * 0.45), 16)
        deck, left = left.cut_bottom(148, 10)
        entry, mat = left.cut_bottom(40, 12)
        self._draw_entry(ui, entry)
        self._draw_deck(ui, deck)
        draw_mat(ui, mat)
        line, (shown, low) = None, self._shown
        if self.said and self.settled and (made := (self.said.low if low else self.said.high)[shown]):
            line = made.line
        caption, room = mat.inset(26, 20).cut_bottom(26, 22)
        boxes = lay_table(ui, argument.rules, room.moved(0, 6), line)
        draw_slots(ui, self, None, boxes, self.marks(None), argument.rules.picture.labels)
        wild = wording.wild(argument.rules)
        about = f"{argument.names[shown]}’s {'low' if low else 'cards'}" if self.settled else wild
        ui.pill(about, caption, 15, theme.CYAN if self.settled else theme.GOLD, theme.INK)
        verdict, hands = right.cut_top((160 if argument.rules.low else 108) * ui.text_scale, 8)
        self._draw_verdict(ui, verdict)
        self._draw_hands(ui, hands)
        self._draw_buttons(ui, top)

    def _draw_buttons(self, ui: Frame, room: Box) -> None:
        argument = self.argument
        buttons = (
            ("Add a hand", self._add_hand if len(argument.hands) < argument.rules.seats else None, "ctrl+n"),
            ("Deal the rest", self._deal_rest if argument.missing else None, "ctrl+d"),
            ("Clear", self._clear if argument.used() else None, "ctrl+l"),
        )
        cells, room = room.cut_right(420, 16)
        title = f"{argument.rules.title}  ›"
        game = room.cut_left(min(room.w, ui.measure(title, 17, "semibold") + 36))[0]

        def choose() -> None:
            self.app.push(GameChoice(self.app, argument.rules, self._play))

        widgets.button(ui, game, title, choose, id="game")
        ui.key("ctrl+g", choose, "Choose the game")
        for (label, do, key), cell in zip(buttons, cells.columns(3, 8), strict=True):
            widgets.button(ui, cell, label, do, key=key)

    def _draw_entry(self, ui: Frame, box: Box) -> None:
        field, words = box.cut_left(190, 12)
        submit = partial(self._enter, self._typed.text) if self._typed.text else None
        hint = "Type cards: Ks 10h"
        text_field(
            ui, field, _FIELD, self._typed, hint=hint, changed=self._typing, submit=submit, wrong=bool(self.refusal)
        )
        if (control := ui.controls.find(_FIELD)) and control.key:
            control.key = partial(self._field_key, control.key)
        advice = "Or click them below. Arrows choose a place, and Backspace empties it."
        ui.paragraph(self.refusal or advice, words.inset(0, -1), 15, theme.CORAL if self.refusal else theme.MUTED)

    def _draw_deck(self, ui: Frame, box: Box) -> None:
        used = self.argument.used()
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
                    show = partial(self.show, ruling.winners[0], ruling.low)
                    ui.area(("ruling", ruling.low), cell.inset(-6, 0), show, 8, focused=show)
                    if ruling.low == self._shown[1]:
                        ui.panel(Box(cell.x - 10, cell.y + 4, 3, cell.h - 8), theme.CYAN, 1)
                headline, cell = cell.cut_top(28 if len(said.rulings) > 1 else 34)
                ui.text(
                    ruling.headline,
                    headline,
                    20 if len(said.rulings) > 1 else 23,
                    theme.GOLD if ruling.winners else theme.TEXT,
                    "bold",
                )
                ui.paragraph(f"{ruling.reason} {said.note * (not ruling.low)}".strip(), cell, 16)

    def _draw_hands(self, ui: Frame, box: Box) -> None:
        argument, rules = self.argument, self.argument.rules
        count, strips = len(argument.hands), STRIP * (rules.picks + rules.sells_wilds)
        columns = 2 if count > 6 and argument.size <= 3 and not strips and not rules.low else 1
        rows = math.ceil(count / columns)
        height = max(_TILE[0], min(_TILE[1], box.h / rows - 8 - strips)) + strips + 8
        if self._reveal and self.cursor.hand is not None:
            top = self.cursor.hand // columns * height
            self._scroll.offset = min(top, max(self._scroll.offset, top + height - 8 - box.h))
        self._reveal = False
        # The scroll bar lies in the margin, so that the tiles line up with the verdict.
        with ui.scrolling(
            self._scroll, box._replace(w=2 * box.w - ui.content_width(box)), rows * height - 8
        ) as content:
            cells = [cell for row in content.rows(rows, 8) for cell in row.columns(columns, 8)]
            for hand, cell in zip(range(count), cells, strict=False):
                draw_tile(ui, self, cell, hand)
