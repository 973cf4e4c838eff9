"""The controls for one decision: a bet, a purchase, a pick, a declaration or a choice of cards, each with its price."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import assert_never

from game.cards.card import Card, write
from game.hand.actions import WAYS, Declaration, Legal
from game.hand.setup import Seat
from game.hand.state import HandState
from game.rules.model import PartId
from game.text.cards import card_name
from game.text.words import capital, counted, number
from game.ui.art.fists import fist
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Do
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.table.declaring import CHIPS
from game.ui.table.layout import Layout
from game.ui.table.lines import draw_lines
from game.ui.table.marks import Marks, hand_marks
from game.ui.table.parts import draw_parts, has_parts_tray
from game.ui.table.sizing import Sizing

_TAGS = {"discard": "discard", "exchange": "swap", "give": "pass", "show": "show"}
_VERBS = {"discard": "Discard", "give": "Pass", "show": "Show"}  # these take an exact number of cards
_WAYS = {
    "high": "You play for the high half only.",
    "low": "You play for the low half only.",
    "both": "Win or tie both halves, or you get nothing.",
}


class TurnControls:
    """Made afresh for each turn. `act` is given the action as text."""

    def __init__(self, state: HandState, seat: Seat, legal: Legal, act: Callable[[str], object]) -> None:
        self.legal = legal
        self._state, self._seat, self._act = state, seat, act
        self._chosen: list[Card] = []
        self._line: int | None = None
        self._way: Declaration | None = None
        self._sizing = Sizing(state, seat, legal)

    def marks(self, pointed: int | None, *, part: PartId | None = None, hints: bool = False) -> Marks:
        """The player's hand, as it would be with what is chosen so far."""
        state, seat, decision = self._state, self._seat, self.legal.decision
        wild = frozenset([*self._chosen, *state.rules.jokers]) if decision == "wild" else None
        part = part or (self._way if self._way in ("high", "low") else None)
        marks = hand_marks(state, seat, self._line if pointed is None else pointed, part=part, hints=hints, wild=wild)
        if decision == "wild":
            tags = {card: marks.tags.get(card, "paid") for card in self._chosen}
            return replace(marks, tags=tags, paid=frozenset(self._chosen))
        if decision in _TAGS:
            return self._after_choice(marks)
        if decision == "declare":
            return replace(marks, detail=_WAYS[self._way] if self._way else "Everyone declares at once.")
        if self._sizing.refusal:
            return replace(marks, headline="That amount can’t be bet", detail=self._sizing.refusal, color=theme.CORAL)
        return marks

    def _after_choice(self, marks: Marks) -> Marks:
        """The cards chosen are the lifted ones, and the words are for the hand as it would then be."""
        seat, showing = self._seat, self.legal.decision == "show"
        if self._chosen:
            then = self._state.copy()
            if showing:
                then.face_up.update(self._chosen)
            else:
                then.holes[seat] = [card for card in then.holes[seat] if card not in self._chosen]
            named = hand_marks(then, seat, marks.line, part=marks.part).headline
            detail = "With that choice" if showing else "With the cards you keep" * bool(named)
            marks = replace(
                marks, headline=named or "A whole new hand", detail=detail, would_be_wild=then.wild_cards(seat)
            )
        tags = dict.fromkeys(self._chosen, _TAGS[self.legal.decision])
        return replace(
            marks, lifted=frozenset(self._chosen), tags=tags, tag_color=theme.CYAN if showing else theme.CORAL
        )

    def draw(self, ui: Frame, layout: Layout, boxes: Mapping[Card, Box], marks: Marks) -> None:
        """Uses both trays. `boxes` are the table view's, and `marks` are those that it shows."""
        state, decision = self._state, self.legal.decision
        match decision:
            case "bet":
                self._bet(ui, layout)
            case "pick":
                self._pick(ui, layout)
            case "buy":
                self._buy(ui, layout)
            case "declare":
                self._declare(ui, layout)
            case "guts":
                self._in_or_out(ui, layout)
            case "discard" | "exchange" | "wild" | "show" | "give" | "none":
                self._cards(ui, layout, boxes)
            case _:
                assert_never(decision)
        if decision == "declare" or has_parts_tray(state.rules):
            draw_parts(ui, state, self._seat, layout, marks.part)
        else:
            draw_lines(ui, state.rules, layout, marks.line, self._choose_line if decision == "pick" else None)

    def _do(self, action: str) -> Do:
        return partial(self._act, action)

    def _bet(self, ui: Frame, layout: Layout) -> None:
        legal, stack = self.legal, self._state.stacks[self._seat]
        if "bring-in" in legal.verbs:
            self._bring_in(ui, layout)
            return
        fold, rest = layout.buttons.cut_left(96, 8)
        call, bet = rest.cut_left(118, 8)
        widgets.button(ui, fold, "Fold", self._do("fold"), key="f", size=20, id="fold")
        label = "Check" if not legal.call else f"All in {stack:,}" if legal.call == stack else f"Call {legal.call:,}"
        widgets.button(ui, call, label, self._do("call" if legal.call else "check"), key="c", size=20, id="call")
        do = self._raise if legal.raise_to else None
        widgets.button(ui, bet, self._sizing.label(), do, key="r", look="main", size=20, id="raise")
        if legal.raise_to is None:
            ui.paragraph(legal.why_no_raise(), layout.above_buttons.cut_bottom(42)[0], 15, theme.MUTED, align="right")
        elif legal.raise_to[0] < legal.raise_to[1]:
            self._sizing.draw(ui, layout.above_buttons, self._raise)

    def _bring_in(self, ui: Frame, layout: Layout) -> None:
        legal = self.legal
        post, complete = layout.buttons.columns(2, 8)
        widgets.button(ui, post, f"Bring in {legal.call:,}", self._do("bring-in"), key="c", size=20, id="call")
        do = self._raise if legal.raise_to else None
        widgets.button(ui, complete, self._sizing.label(), do, key="r", look="main", size=20, id="raise")
        if legal.raise_to and legal.raise_to[0] < legal.raise_to[1]:
            self._sizing.draw(ui, layout.above_buttons, self._raise)
        else:
            self._ask(ui, layout, "You must open", "Post the bring-in, or make a full bet.")

    def _in_or_out(self, ui: Frame, layout: Layout) -> None:
        pot, match = self._state.pot, self.legal.fee
        risk = f"lose and pay {match:,}" if match else "lose and be dealt out"
        self._ask(ui, layout, "In or out?", f"In: win {pot:,}, or {risk}. Out is free.")
        out, stay = layout.buttons.columns(2, 8)
        widgets.button(ui, out, "Out", self._do("out"), key="f", size=20, id="out")
        widgets.button(ui, stay, "In", self._do("in"), key="i", look="main", size=20, id="in")

    def _choose_way(self, way: Declaration) -> None:
        self._way = way

    def _declare(self, ui: Frame, layout: Layout) -> None:
        """Each way shows the chips that go in the fist for it."""
        for i, (way, cell) in enumerate(zip(WAYS, layout.above_buttons.columns(3, 6), strict=True), 1):
            chosen, choose = way == self._way, partial(self._choose_way, way)
            touch = ui.area(("way", way), cell, choose)
            ui.key(str(i), choose, "Choose high, low or both")
            ui.panel(cell, theme.RAISED if chosen or touch.hovered else theme.PANEL)
            ui.outline(cell, theme.CYAN if chosen else theme.EDGE, 12, 2.5 if chosen else 1)
            hand, words = cell.inset(6, 9).cut_left(50)
            ui.image(fist(ui.px(54), CHIPS[way]), hand.center)
            key, name = words.cut_bottom(18)
            ui.text(capital(way), name, 20, theme.CYAN if chosen else theme.TEXT, "semibold", "center")
            ui.text(str(i), key, 14, theme.MUTED, align="center")
        label = f"Declare {self._way}" if self._way else "High, low or both?"
        self._confirm(ui, layout, label, self._way and f"declare {self._way}")

    def _confirm(self, ui: Frame, layout: Layout, label: str, action: str | None) -> None:
        do = self._do(action) if action else None
        widgets.button(ui, layout.buttons, label, do, key="space,return", look="main", size=20, id="confirm")

    def _raise(self) -> None:
        if (to := self._sizing.confirmed()) is not None:
            self._act(f"raise {to}")

    def _ask(self, ui: Frame, layout: Layout, question: str, price: str) -> None:
        box = layout.above_buttons
        ui.panel(box, theme.PANEL, 12)
        top, bottom = box.inset(14, 8).rows(2)
        ui.text(question, top, 18, theme.CYAN, "semibold")
        ui.text(price, bottom, 16, theme.MUTED)

    def _buy(self, ui: Frame, layout: Layout) -> None:
        fee = self.legal.fee
        self._ask(
            ui, layout, "Buy one more hole card?", f"It costs {fee:,}, paid into the pot." if fee else "It is free."
        )
        no, yes = layout.buttons.columns(2, 8)
        widgets.button(ui, no, "Pass", self._do("pass"), key="p", size=20)
        widgets.button(
            ui, yes, f"Buy for {fee:,}" if fee else "Take a card", self._do("buy"), key="b", look="main", size=20
        )

    def _choose_line(self, line: int) -> None:
        self._line = line

    def _pick(self, ui: Frame, layout: Layout) -> None:
        rules, line = self._state.rules, self._line
        question = "Pick your line for high and low" if rules.split else "Pick your line"
        self._ask(ui, layout, question, f"Click it, or press 1 to {min(9, len(rules.lines))}. The pick stands.")
        label = "Pick a line" if line is None else f"Play the {rules.line_names[line]}"
        self._confirm(ui, layout, label, None if line is None else self.legal.choices[line])

    def _toggle(self, card: Card) -> None:
        if card in self._chosen:
            self._chosen.remove(card)
        else:
            self._chosen = [*self._chosen, card][-self.legal.most :]

    def _cards(self, ui: Frame, layout: Layout, boxes: Mapping[Card, Box]) -> None:
        legal, count = self.legal, len(self._chosen)
        hole = self._state.holes[self._seat]
        order = sorted(legal.cards, key=lambda card: (card not in hole, boxes[card].x))
        for i, card in enumerate(order):
            box = boxes[card]
            covers = (each.x - box.x for each in boxes.values() if each.x > box.x and each.overlaps(box))
            box = box._replace(w=min(covers, default=box.w))
            if ui.area(("card", card), box, partial(self._toggle, card), 8).hovered:
                ui.outline(box.inset(-3), theme.TEXT, 10, 2)
            if i < 10:
                ui.key(str((i + 1) % 10), partial(self._toggle, card), "Choose a card")
                ui.pill(str((i + 1) % 10), Box(box.x + 2, box.y + box.h * 0.5, 24, 22), 15, theme.TEXT, theme.INK)
        question, note, label = self._card_words()
        self._ask(ui, layout, question, note)
        ready = legal.decision not in _VERBS or count == legal.most
        self._confirm(ui, layout, label, f"{legal.decision} {write(self._chosen)}".strip() if ready else None)

    def _card_words(self) -> tuple[str, str, str]:
        """The question, a note on it, and the button's label."""
        state, legal, count = self._state, self.legal, len(self._chosen)
        price, cards = min(count * legal.fee, state.stacks[self._seat]), counted(legal.most, "card", "cards")
        each = f"Each costs {legal.fee:,}." if legal.fee else "It is free."
        if legal.decision == "exchange":
            label = f"Exchange {count} for {price:,}" if price else f"Exchange {count}" if count else "Keep my cards"
            return f"Exchange up to {cards}", f"Click those to give up. {each}", label
        if legal.decision == "wild":
            label = f"Pay {price:,} for {counted(count, 'wild', 'wilds')}" if count else "Pay for none"
            return "Which wilds will you pay for?", f"Click them. {each} The rest are plain.", label
        if count < legal.most:
            label = f"Choose {number(legal.most - count)} more" if count else f"Choose {cards}"
        else:
            label = f"{_VERBS[legal.decision]} {f'the {card_name(self._chosen[0])}' if count == 1 else cards}"
        if legal.decision == "show":
            return f"Turn {cards} face up", "Everyone turns at once. Click to choose.", label
        left = state.names[state.live[(state.live.index(self._seat) + 1) % len(state.live)]]
        question = f"Pass {cards} to {left}" if legal.decision == "give" else f"Discard {cards}"
        return question, "Click a card, or press its number.", label
