"""The showdown tool apart from its drawing: the cards entered, the cursor, and the outcome."""

from collections.abc import Callable
from functools import partial
from random import Random

from msgspec.structs import replace

from game.cards.card import Card, known, rank_of, write
from game.errors import WidowError
from game.hand.actions import Declaration
from game.learn.showdown_tool.model import EnteredCards, Question, Slot, unfinished
from game.learn.showdown_tool.outcome import Outcome, outcome
from game.rules.model import PartId, Rules
from game.rules.wild_rules import WildFollowing
from game.rules.wilds import wilds_now
from game.ui.app import App
from game.ui.art.card_view import CardMarks
from game.ui.kit.controls import Scroll
from game.ui.kit.dialogs import Keys
from game.ui.kit.scene import Scene
from game.ui.kit.text_field import FieldText
from game.ui.platform.worker import Task

FIELD = "cards"
WAY_KEYS: dict[str, Declaration] = {"h": "high", "l": "low", "b": "both"}


class CardEntry(Scene[App]):
    kept = True

    def __init__(self, app: App, rules: Rules) -> None:
        super().__init__(app)
        self.entered = EnteredCards.blank(rules)
        self.cursor = self._start  # where the next card goes
        self.editing = False  # the cursor was put there by the player
        self.said: Outcome | None = None  # None while it is being worked out
        self.refusal = ""
        self._shown: tuple[int, PartId] = (0, rules.parts[0].id)  # the hand marked on the table, and for which part
        self._typed = FieldText(limit=400)
        self._scroll = Scroll()
        self._reveal = False
        self._job: Task | None = None
        self.changed()
        self.controls.start_typing(FIELD)

    @property
    def settled(self) -> bool:
        return bool(self.said and self.said.rulings)

    @property
    def _start(self) -> Slot:
        return self.entered.slots()[0]

    @property
    def asking(self) -> Question | None:
        """What a typed digit or letter would answer."""
        return None if self.editing else self.entered.asked

    @property
    def line_keys(self) -> list[str]:
        return list("123456789"[: len(self.entered.rules.lines)])

    def resumed(self) -> None:
        self.controls.start_typing(FIELD)
        if self.said is None or not (self._job and self._job.wanted):
            self.changed()

    def closed(self) -> None:
        if self._job:
            self._job.cancel()

    def changed(self) -> None:
        self.closed()
        if self.cursor not in self.entered.slots():
            self.cursor = self.entered.next_empty() or self._start
        self.said, self.refusal = None, ""
        if self.controls.focus is None or not self.controls.find(self.controls.focus):
            self.controls.focus = FIELD
        self._job = self.app.work(partial(outcome, self.entered.copy()), self._take)

    def relabelled(self) -> None:
        """After a change of names or chips. The outcome stays in sight until the new one is ready."""
        said = self.said
        self.changed()
        self.said = said

    def _take(self, said: Outcome) -> None:
        self.said = said
        won = ((each.winners[0], each.part) for each in said.rulings if each.winners)
        self._shown = next(won, (self.entered.live[0], self.entered.rules.parts[0].id))

    def attempt(self, change: Callable[[], object]) -> bool:
        try:
            change()
        except WidowError as error:
            self.refusal = str(error)
            self.app.sounds.play("error")
            return False
        self.changed()
        return True

    def point_at(self, slot: Slot) -> None:
        self.cursor, self.editing, self._reveal, self.refusal = slot, True, True, ""
        if slot.hand is not None:
            self.show(slot.hand, None)
        self.controls.focus = FIELD

    def show(self, hand: int, part: PartId | None) -> None:
        """Marks a hand's five cards on the table. Without a `part`, those of the one it won."""
        won = [each.part for each in self.said.rulings if hand in each.winners] if self.said else []
        self._shown = (hand, part or (won[0] if won else self.entered.rules.parts[0].id))

    def pick(self, hand: int, line: int | None) -> None:
        self.entered.hands[hand].pick = line
        self.editing, self._reveal = False, self.entered.asked is not None
        self.changed()

    def declare(self, hand: int, way: Declaration) -> None:
        self.entered.hands[hand].way = way
        self.editing, self._reveal = False, self.entered.asked is not None
        self.changed()

    def fold(self, hand: int, folded: bool) -> None:
        if self.attempt(partial(self.entered.fold, hand, folded)) and folded and self.cursor.hand == hand:
            self.cursor = self.entered.next_empty() or self.cursor

    def _share_last(self, sharing: bool) -> None:
        self.attempt(partial(self.entered.share_last, sharing))
        self.point_at(self.entered.next_empty() or self._start)
        self.editing = False

    def pay(self, hand: int, card: Card) -> None:
        self.entered.hands[hand].unpaid ^= {card}
        self.changed()

    def remove_hand(self, hand: int) -> None:
        self.attempt(partial(self.entered.remove_hand, hand))
        self.controls.focus = FIELD

    def _add_hand(self) -> None:
        if self.attempt(self.entered.add_hand):
            self.point_at(self.entered.next_empty() or self._start)

    def _deal_rest(self) -> None:
        self.attempt(partial(self.entered.deal_rest, Random()))
        self.cursor, self.editing, self.controls.focus = self.entered.slots()[-1], False, FIELD
        self._reveal = self.entered.asked is not None

    def _clear(self) -> None:
        self.entered = self.entered.cleared(self.entered.rules)
        self._typed.set("")
        self.point_at(self._start)
        self.changed()

    def _play(self, rules: Rules) -> None:
        """Another variation keeps the cards, to compare the two."""
        same = rules.game == self.entered.rules.game
        self.entered = self.entered.under(rules) if same else self.entered.cleared(rules)
        self.point_at(self.entered.next_empty() or self._start)
        self.editing = False
        self.changed()

    def _enter(self, text: str) -> bool:
        """Puts cards in from the cursor on, and moves it to the next empty slot."""

        def fill() -> None:
            if self.entered[self.cursor] is not None and not self.editing:
                raise WidowError("Every place is filled. Choose one to change its card, or add a hand.")
            last = self.entered.write(self.cursor, text)
            self.point_at(self.entered.next_empty(last) or last)
            self.editing = False

        return self.attempt(fill)

    def _typing(self, text: str) -> None:
        """A card goes in as soon as its suit is typed. While a pick or a way is asked for, a key answers."""
        self.refusal = ""
        if not text.strip(" ,;"):
            self._typed.set("")
        elif (asked := self.asking) and asked.about == "pick" and text in self.line_keys:
            self._typed.set("")
            self.pick(asked.hand, self.line_keys.index(text))
        elif asked and asked.about == "way" and text.lower() in WAY_KEYS:
            self._typed.set("")
            self.declare(asked.hand, WAY_KEYS[text.lower()])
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
        self.attempt(partial(self.entered.put, slot, None))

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
            rows = list(dict.fromkeys(slot.hand for slot in slots))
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
        elif hand is not None and (way := entered.hands[hand].way) in ("high", "low"):
            part = "low" if way == "low" else "high"
        made = self.said.hands[whose].get(part) if self.said and self.settled else None
        hole = entered.hole(whose)
        wilds = wilds_now(entered.rules, entered.table, hole, up=entered.effects.up)
        settled = wilds.settled and not (entered.rules.wild_rule(WildFollowing) and entered.missing)
        dead = [card for card in known([*hole, *entered.table]) if rank_of(card) in wilds.dead]
        return replace(CardMarks.of(made, entered.wild(whose), settled=settled), dead=dead)
