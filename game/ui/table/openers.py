"""Who opens a betting round and why, where the cards decide it."""

from typing import NamedTuple

from game.cards.ranking import HIGH
from game.hand import order
from game.hand.setup import Seat
from game.hand.state import HandState
from game.text.cards import card_name
from game.text.hands import a_hand, least_name
from game.text.words import capital


class Opening(NamedTuple):
    sentence: str = ""
    status: str = ""  # at the opener's seat


def opening(state: HandState, you: Seat | None) -> Opening:
    """For a round in which nobody has acted yet."""
    rules, betting = state.rules, state.betting
    if betting is None or (seat := betting.actor) is None:
        return Opening()
    name = state.names[seat]
    if rules.open_with and state.step == rules.first_betting:
        if not state.needs_openers:
            return Opening("Anyone may open this time")
        return Opening(f"It takes {least_name(rules.open_with, HIGH)} to open")
    if not state.face_up or betting.wager:
        return Opening()
    if betting.must_bring_in:
        card = order.bring_in_card(rules, state.face_up, state.wilds(None).cards)
        who, which = (
            "You bring it in" if seat == you else f"{name} brings it in",
            "highest" if rules.low_only else "lowest",
        )
        if card not in state.showing(seat):
            return Opening(f"{who}, since the {which} card is all in", "Brings it in")
        return Opening(f"{who}: the {card_name(card)} is {which}", capital(f"{which} card"))
    if not rules.showing_opens:
        return Opening()
    who, hands = "You open" if seat == you else f"{name} opens", state.hands_showing()
    if hands[seat].key < max(made.key for made in hands.values()):
        return Opening(f"{who}, since the best hand showing is all in", "Opens")
    return Opening(f"{who}, with {a_hand(hands[seat])} showing", "Best showing")
