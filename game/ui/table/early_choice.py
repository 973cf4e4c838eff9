"""Check/fold and check/call, chosen before the player's turn comes."""

from functools import partial
from typing import Literal

from game.hand.actions import Legal
from game.hand.setup import Seat
from game.hand.state import HandState
from game.rules.steps import Betting
from game.ui.kit import widgets
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box

_EarlyVerb = Literal["fold", "call"]


def _price(state: HandState, seat: Seat) -> int:
    return min(state.stacks[seat], max(state.bets) - state.bets[seat])


def _offered(state: HandState, seat: Seat) -> bool:
    betting = 0 <= state.step < len(state.rules.steps) and isinstance(state.rules.steps[state.step], Betting)
    if state.betting and state.betting.must_bring_in:
        return False  # the price is not known yet
    return betting and seat in state.live and len(state.live) > 1 and state.stacks[seat] > 0


class EarlyChoice:
    """A choice holds for one turn of one betting round."""

    def __init__(self) -> None:
        self._choice: _EarlyVerb | None = None
        self._price = 0
        self._round = (0, 0)

    def watch(self, state: HandState, seat: Seat) -> None:
        """Lets the choice lapse with its round, and a call with its price."""
        repriced = self._choice == "call" and _price(state, seat) != self._price
        if repriced or (state.deal, state.step) != self._round:
            self._choice = None

    def take(self, legal: Legal) -> str | None:
        """The action for the turn that has come, if the choice still stands."""
        choice, self._choice = self._choice, None
        if choice is None or "fold" not in legal.verbs or (choice == "call" and legal.call != self._price):
            return None
        return choice if legal.call else "check"

    def _choose(self, choice: _EarlyVerb, state: HandState, seat: Seat) -> None:
        self._choice = None if choice == self._choice else choice
        self._price, self._round = _price(state, seat), (state.deal, state.step)

    def draw(self, ui: Frame, box: Box, state: HandState, seat: Seat) -> None:
        """Its keys and its place are not those of the turn's own buttons, so a late press does nothing."""
        if not _offered(state, seat):
            return
        price = _price(state, seat)
        labels: dict[_EarlyVerb, str] = {"fold": "Check/fold", "call": f"Call {price:,}" if price else "Check/call"}
        for (choice, label), key, cell in zip(labels.items(), "zx", box.cut_bottom(52)[0].columns(2, 8), strict=True):
            look: widgets.Look = "chosen" if choice == self._choice else "plain"
            do = partial(self._choose, choice, state, seat)
            widgets.button(ui, cell, label, do, key=key, look=look, id=("early", choice))
