"""The showdown tool apart from its drawing: the cards entered, the cursor, and the outcome."""

from collections.abc import Callable
from functools import partial
from random import Random

from game.cards.card import Card, write
from game.errors import WidowError
from game.learn.showdown_tool.model import EnteredCards, Slot, unfinished
from game.learn.showdown_tool.outcome import Outcome, outcome
from game.rules.model import PartId, Rules
from game.rules.wilds import wilds_now
from game.ui.app import App
from game.ui.art.card_view import CardMarks
from game.ui.kit.controls import Scroll
from game.ui.kit.dialogs import Keys
from game.ui.kit.scene import Scene
from game.ui.kit.text_field import FieldText
from game.ui.platform.worker import Task

FIELD = "cards"
_START = Slot(None, 0)


class CardEntry(Scene[App]):
    kept = True

    def __init__(self, app: App, rules: Rules) -> None:
        super().__init__(app)
        self.entered = EnteredCards.blank(rules)
        self.cursor = _START  # where the next card goes
        self.editing = False  # the cursor was put there by the player
        self.said: Outcome | None = None  # None while it is being worked out
        self.refusal = ""
        self._shown: tuple[int, PartId] = (0, "high")  # the hand marked on the table, and for which part
        self._typed = FieldText(limit=400)
        self._scroll = Scroll()
        self._reveal = False
        self._job: Task | None = None
        self._changed()
        self.controls.start_typing(FIELD)

    @property
    def settled(self) -> bool:
        return bool(self.said and self.said.rulings)

    @property
    def picking(self) -> int | None:
        """The hand whose pick a typed digit would set."""
        return None if self.editing else self.entered.asked

    @property
    def line_keys(self) -> list[str]:
        return list("123456789"[: len(self.entered.rules.lines)])

    def resumed(self) -> None:
        self.controls.start_typing(FIELD)
        if self.said is None:
            self._changed()

    def closed(self) -> None:
        if self._job:
            self._job.cancel()

    def _changed(self) -> None:
        self.closed()
        if self.cursor not in self.entered.slots():
            self.cursor = self.entered.next_empty(_START) or _START
        self.said, self.refusal = None, ""
        if self.controls.focus is None or not self.controls.find(self.controls.focus):
            self.controls.focus = FIELD
        self._job = self.app.work(partial(outcome, self.entered.copy()), self._take)

    def _take(self, said: Outcome) -> None:
        self.said = said
        self._shown = (said.rulings[0].winners[0] if said.rulings else 0, "high")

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
        self.controls.focus = FIELD

    def show(self, hand: int, part: PartId | None) -> None:
        """Marks a hand's five cards on the table. Without a `part`, those of the one it won."""
        won = [each.part for each in self.said.rulings if hand in each.winners] if self.said else []
        self._shown = (hand, part or (won[0] if won else "high"))

    def pick(self, hand: int, line: int | None) -> None:
        self.entered.hands[hand].pick = line
        self.editing, self._reveal = False, self.entered.asked is not None
        self._changed()

    def pay(self, hand: int, card: Card) -> None:
        self.entered.hands[hand].unpaid ^= {card}
        self._changed()

    def remove_hand(self, hand: int) -> None:
        self._try(partial(self.entered.remove_hand, hand))
        self.controls.focus = FIELD

    def _add_hand(self) -> None:
        if self._try(self.entered.add_hand):
            self.point_at(self.entered.next_empty() or _START)

    def _deal_rest(self) -> None:
        self._try(partial(self.entered.deal_rest, Random()))
        self.cursor, self.editing, self.controls.focus = self.entered.slots()[-1], False, FIELD
        self._reveal = self.entered.asked is not None

    def _clear(self) -> None:
        self.entered = EnteredCards.blank(self.entered.rules, len(self.entered.hands))
        self._typed.set("")
        self.point_at(_START)
        self._changed()

    def _play(self, rules: Rules) -> None:
        """Another variation keeps the cards, to compare the two."""
        same = rules.game == self.entered.rules.game
        self.entered = self.entered.under(rules) if same else EnteredCards.blank(rules)
        self.point_at(self.entered.next_empty() or _START)
        self.editing = False
        self._changed()

    def _enter(self, text: str) -> bool:
        """Puts cards in from the cursor on, and moves it to the next empty slot."""

        def fill() -> None:
            if self.entered[self.cursor] is not None and not self.editing:
                raise WidowError("Every place is filled. Choose one to change its card, or add a hand.")
            last = self.entered.write(self.cursor, text)
            self.point_at(self.entered.next_empty(last) or last)
            self.editing = False

        return self._try(fill)

    def _typing(self, text: str) -> None:
        """A card goes in as soon as its suit is typed. While a pick is asked for, a digit is a line."""
        self.refusal = ""
        if not text.strip(" ,;"):
            self._typed.set("")
        elif self.picking is not None and text in self.line_keys:
            self._typed.set("")
            self.pick(self.picking, self.line_keys.index(text))
        elif not unfinished(text):
            self._typed.set("" if self._enter(text) else text)

    def _click_card(self, card: Card) -> None:
        """A card that is out goes back into the deck."""
        if slot := self.entered.used().get(card):
            self._empty(slot)
        else:
            self._enter(write([card]))

    def _empty(self, slot: Slot) -> None:
        self.point_at(slot)
        self._try(partial(self.entered.put, slot, None))

    def _field_key(self, edit: Callable[[str], bool], name: str) -> bool:
        """With nothing typed, the editing keys work on the slots."""
        if self._typed.text:
            if name == "escape":
                self._typed.set("")
                self.refusal = ""
            return name == "escape" or edit(name)
        slots, (hand, place) = self.entered.slots(), self.cursor
        at = slots.index(self.cursor)
        if name == "?":
            self.app.push(Keys(self.app, self.controls.help))
        elif name in ("left", "right"):
            self.point_at(slots[(at + (1 if name == "right" else -1)) % len(slots)])
        elif name in ("up", "down"):
            rows = [None, *range(len(self.entered.hands))]
            row = rows[(rows.index(hand) + (1 if name == "down" else -1)) % len(rows)]
            self.point_at(Slot(row, place) if Slot(row, place) in slots else Slot(row, 0))
        elif name in ("backspace", "delete"):
            behind = name == "backspace" and self.entered[self.cursor] is None
            self._empty(slots[max(0, at - behind)])
        else:
            return name != "escape" and edit(name)
        return True

    def marks(self, hand: int | None) -> CardMarks:
        """A hand's own, or for the table those of the hand shown."""
        entered, (shown, part) = self.entered, self._shown
        whose = min(shown, len(entered.hands) - 1) if hand is None else hand
        won = [each.part for each in self.said.rulings if hand in each.winners] if self.said else []
        if len(won) == 1:
            part = won[0]  # the winner of one half is marked by that half
        made = self.said.hands[whose].get(part) if self.said and self.settled else None
        settled = wilds_now(entered.rules, entered.table, entered.hole(whose)).settled
        return CardMarks.of(made, entered.wild(whose), settled=settled)
