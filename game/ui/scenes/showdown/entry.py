"""The showdown tool apart from its drawing: the cards entered, the cursor, and the outcome."""

from collections.abc import Callable
from functools import partial
from random import Random

from game.cards.card import Card, write
from game.errors import WidowError
from game.learn.showdown_tool.model import Argument, Slot, unfinished
from game.learn.showdown_tool.outcome import Outcome, outcome
from game.rules.model import Rules
from game.rules.wilds import wilds_now
from game.ui.app import App
from game.ui.art.spread import CardMarks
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
        self.argument = Argument.blank(rules)
        self.cursor = _START  # where the next card goes
        self.editing = False  # the cursor was put there by the player
        self.said: Outcome | None = None  # None while it is being worked out
        self.refusal = ""
        self._shown: tuple[int, bool] = (0, False)  # the hand marked on the table, and whether its low is
        self._typed = FieldText(limit=400)
        self._scroll = Scroll()
        self._reveal = False
        self._job: Task | None = None
        self._changed()
        self.controls.start_typing(FIELD)

    @property
    def settled(self) -> bool:
        return bool(self.said and self.said.rulings)

    def resumed(self) -> None:
        self.controls.start_typing(FIELD)
        if self.said is None:
            self._changed()

    def closed(self) -> None:
        if self._job:
            self._job.cancel()

    def _changed(self) -> None:
        self.closed()
        if self.cursor not in self.argument.slots():
            self.cursor = self.argument.next_empty(_START) or _START
        self.said, self.refusal = None, ""
        if self.controls.focus is None or not self.controls.find(self.controls.focus):
            self.controls.focus = FIELD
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
        self.controls.focus = FIELD

    def show(self, hand: int, low: bool | None) -> None:
        """Marks a hand's five cards on the table. Without `low`, those of the half it won."""
        if low is None and self.said:
            low = [(each.part == "low") for each in self.said.rulings if hand in each.winners] == [True]
        self._shown = (hand, bool(low))

    def pick(self, hand: int, line: int | None) -> None:
        self.argument.hands[hand].pick = line
        self._changed()

    def pay(self, hand: int, card: Card) -> None:
        self.argument.hands[hand].unpaid ^= {card}
        self._changed()

    def remove_hand(self, hand: int) -> None:
        self._try(partial(self.argument.remove_hand, hand))
        self.controls.focus = FIELD

    def _add_hand(self) -> None:
        if self._try(self.argument.add_hand):
            self.point_at(self.argument.next_empty(Slot(None, -1)) or _START)

    def _deal_rest(self) -> None:
        self._try(partial(self.argument.deal_rest, Random()))
        self.cursor, self.editing, self.controls.focus = self.argument.slots()[-1], False, FIELD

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
        won = [each.part for each in self.said.rulings if hand in each.winners] if self.said else []
        if len(won) == 1:
            low = won == ["low"]  # the winner of one half is marked by that half
        made = (self.said.low if low else self.said.high)[whose] if self.said and self.settled else None
        settled = wilds_now(argument.rules, argument.table, argument.hole(whose)).settled
        return CardMarks.of(made, argument.wild(whose), settled=settled)
