"""Choosing how much to bet in pot limit and no limit: by a share of the pot, a slider or typing."""

from functools import partial

from game.errors import WidowError
from game.hand.actions import Legal, check_raise, read_amount
from game.hand.setup import Seat
from game.hand.state import HandState
from game.ui.kit import widgets
from game.ui.kit.controls import Do
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.text_field import FieldText, text_field

_SHARES = (("½ pot", 1, 2), ("¾ pot", 3, 4), ("Pot", 1, 1))


class Sizing:
    def __init__(self, state: HandState, seat: Seat, legal: Legal) -> None:
        self.refusal = ""
        self._legal = legal
        self._least, self._most = legal.raise_to or (0, 0)
        self._completes = bool(state.betting and state.betting.bring_in and not state.betting.wagers)
        call = 0 if "bring-in" in legal.verbs else legal.call
        self._called = state.bets[seat] + call
        self._all_in = state.bets[seat] + state.stacks[seat]
        self._pot = state.pot + call
        self._step = state.stakes.bet
        self._typed = FieldText(limit=14)
        self._set(self._least)

    def _set(self, to: int) -> None:
        self._typed.set(str(max(self._least, min(self._most, to))))
        self.refusal = ""

    def _amount(self) -> int:
        to = read_amount(self._typed.text)
        check_raise(to, self._legal, self._all_in)
        return to

    def _valid(self) -> int | None:
        try:
            return self._amount()
        except WidowError:
            return None

    def confirmed(self) -> int | None:
        """The amount as it stands, or None with the reason in `refusal`. It is never rounded into range."""
        try:
            return self._amount()
        except WidowError as error:
            self.refusal = str(error)
            self._typed.select()
            return None

    def label(self) -> str:
        to, verb = self._valid(), "Raise" if self._called else "Bet"
        if to is None or self._legal.raise_to is None:
            return verb
        if self._completes and to == self._least != self._all_in:
            return f"Complete to {to:,}"
        return f"All in {to:,}" if to == self._all_in else f"Raise to {to:,}" if self._called else f"Bet {to:,}"

    def _slide(self, share: float) -> None:
        # Squared, since small bets need the finer control.
        steps = round((self._most - self._least) * share**2 / self._step)
        self._set(self._most if share >= 1 else self._least + steps * self._step)

    def _nudge(self, steps: int) -> None:
        self._set((self._valid() or self._least) + steps * self._step)

    def _edited(self, _: str) -> None:
        self.refusal = ""

    def _start_typing(self, ui: Frame) -> None:
        """The digit that was pressed arrives next as text, in the field."""
        self._typed.select()
        ui.controls.focus = "amount"

    def draw(self, ui: Frame, box: Box, submit: Do) -> None:
        top, bottom = box.rows(2, 4)
        sizes = [("Min", self._least), *((name, self._called + self._pot * n // d) for name, n, d in _SHARES)]
        if self._most == self._all_in or self._most != sizes[-1][1]:
            sizes.append(("All in" if self._most == self._all_in else "Max", self._most))
        now = self._valid()
        for i, ((name, to), cell) in enumerate(zip(sizes, top.columns(len(sizes), 4), strict=True)):
            do = partial(self._set, to) if self._least <= to <= self._most else None
            widgets.button(ui, cell, name, do, look="chosen" if to == now else "plain", size=15, id=("size", i))
        field, track = bottom.cut_right(110, 8)
        share = (((now or self._least) - self._least) / (self._most - self._least)) ** 0.5
        widgets.slider(ui, track, "size", share, self._slide, self._nudge)
        # After digits, a button's key is meant for the button. Anywhere else it is part of a word, to be refused.
        passes = "fcr+-=" if self._typed.text.isdigit() and not self._typed.selected else "r" if now else ""
        text_field(
            ui,
            field,
            "amount",
            self._typed,
            changed=self._edited,
            submit=submit,
            wrong=not now,
            passes=passes,
            latin=True,
        )
        ui.key("0,1,2,3,4,5,6,7,8,9", partial(self._start_typing, ui), "Type an amount")
        ui.key("+,=", partial(self._nudge, 1), "Bet more")
        ui.key("-", partial(self._nudge, -1), "Bet less")
