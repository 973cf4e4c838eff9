"""The controls for one decision: a bet, or a discard, exchange, purchase, wild or pick, each with its price."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from game.cards.card import Card, write
from game.hand.actions import Legal
from game.hand.setup import Seat
from game.hand.state import HandState
from game.text.cards import card_name
from game.text.words import counted
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Do
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.table.layout import Layout
from game.ui.table.lines import draw_lines
from game.ui.table.marks import Marks, hand_marks
from game.ui.table.sizing import Sizing


class TurnControls:
    """Made afresh for each turn. `act` is given the action as text."""

    def __init__(self, state: HandState, seat: Seat, legal: Legal, act: Callable[[str], object]) -> None:
        self.legal = legal
        self._state, self._seat, self._act = state, seat, act
        self._chosen: list[Card] = []
        self._line: int | None = None
        self._sizing = Sizing(state, seat, legal)

    def marks(self, pointed: int | None, *, hints: bool = False) -> Marks:
        """The player's hand, as it would be with what is chosen so far."""
        state, seat, decision = self._state, self._seat, self.legal.decision
        wild = frozenset(self._chosen) if decision == "wild" else None
        marks = hand_marks(state, seat, self._line if pointed is None else pointed, hints=hints, wild=wild)
        if decision == "wild":
            tags = {card: marks.tags.get(card, "paid") for card in self._chosen}
            return replace(marks, tags=tags, paid=frozenset(self._chosen))
        if decision in ("discard", "exchange"):
            return self._giving_up(marks)
        if self._sizing.refusal:
            return replace(marks, headline="That amount can’t be bet", detail=self._sizing.refusal, color=theme.CORAL)
        return marks

    def _giving_up(self, marks: Marks) -> Marks:
        """The cards chosen are the lifted ones, and the words are for the hand that is left."""
        if self._chosen:
            left = self._state.copy()
            left.holes[self._seat] = [card for card in left.holes[self._seat] if card not in self._chosen]
            named = hand_marks(left, self._seat, marks.line).headline
            marks = replace(marks, headline=named or "A whole new hand", detail="With the cards you keep" * bool(named))
        tags = dict.fromkeys(self._chosen, "discard" if self.legal.decision == "discard" else "swap")
        return replace(marks, lifted=frozenset(self._chosen), tags=tags, tag_color=theme.CORAL)

    def draw(self, ui: Frame, layout: Layout, boxes: Mapping[Card, Box], lit: int | None) -> None:
        """Uses both trays. `boxes` are the table view's, and `lit` is the line that its marks show."""
        picking = self.legal.decision == "pick"
        if self.legal.decision == "bet":
            self._bet(ui, layout)
        elif picking:
            self._pick(ui, layout)
        elif self.legal.decision == "buy":
            self._buy(ui, layout)
        else:
            self._cards(ui, layout, boxes)
        draw_lines(ui, self._state.rules, layout, lit, self._choose_line if picking else None)

    def _do(self, action: str) -> Do:
        return partial(self._act, action)

    def _bet(self, ui: Frame, layout: Layout) -> None:
        legal, stack = self.legal, self._state.stacks[self._seat]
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
        do = None if line is None else self._do(self.legal.choices[line])
        widgets.button(ui, layout.buttons, label, do, key="space,return", look="main", size=20, id="confirm")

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
            if ui.area(("card", card), box, partial(self._toggle, card), 8).hovered:
                ui.outline(box.inset(-3), theme.TEXT, 10, 2)
            if i < 10:
                ui.key(str((i + 1) % 10), partial(self._toggle, card), "Choose a card")
                ui.pill(str((i + 1) % 10), Box(box.x + 2, box.bottom - 40, 24, 22), 15, theme.TEXT, theme.INK)
        price = min(count * legal.fee, self._state.stacks[self._seat])
        each = f"Each costs {legal.fee:,}." if legal.fee else "It is free."
        if legal.decision == "discard":
            question, note = f"Discard {counted(legal.most, 'card', 'cards')}", "Click a card, or press its number."
            ready = count == legal.most
            label = f"Discard the {card_name(self._chosen[0])}" if ready and count == 1 else "Discard"
        elif legal.decision == "exchange":
            question = f"Exchange up to {counted(legal.most, 'card', 'cards')}"
            note, ready = f"Click those to give up. {each}", True
            label = f"Exchange {count} for {price:,}" if price else f"Exchange {count}" if count else "Keep my cards"
        else:
            question, note, ready = "Which wilds will you pay for?", f"Click them. {each} The rest are plain.", True
            label = f"Pay {price:,} for {counted(count, 'wild', 'wilds')}" if count else "Pay for none"
        self._ask(ui, layout, question, note)
        do = self._do(f"{legal.decision} {write(self._chosen)}".strip()) if ready else None
        widgets.button(ui, layout.buttons, label, do, key="space,return", look="main", size=20, id="confirm")
