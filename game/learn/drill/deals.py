"""Deals for the drills. The real dealer plays them out, with its extra cards, discards and redeals."""

from dataclasses import dataclass
from random import Random
from typing import assert_never

from game.cards.card import Card, known
from game.cards.plain import HandValue
from game.hand import judge
from game.hand.actions import CHECK, Action
from game.hand.dealer import Dealer
from game.hand.setup import shuffled, standard
from game.hand.stakes import Stakes
from game.rules.model import Rules

_STACK = 10**6
_POOR_PICK = 0.25  # how often a player picks a line at random, to show that the pick stands
_UNPAID_WILD = 0.3  # how often a player leaves a wild unpaid


@dataclass(frozen=True, slots=True)
class DrillHand:
    hole: tuple[Card, ...]
    wild: frozenset[Card]  # for this player, in the hole and on the table
    pick: int | None
    high: HandValue
    low: HandValue | None


@dataclass(frozen=True, slots=True)
class DrillDeal:
    table: tuple[Card, ...]
    hands: tuple[DrillHand, ...]


def played_out(rules: Rules, players: int, rng: Random, *, careless: bool = False) -> DrillDeal:
    """A hand that everybody checks down. `careless` players sometimes pick badly or leave a wild unpaid."""
    key = f"drill {rng.getrandbits(64)}"
    dealer = Dealer(rules, standard(rules, [_STACK] * players, Stakes(), key, deck=shuffled(rules.deck, key)))
    while dealer.actor is not None:
        dealer.act(_choice(dealer, dealer.actor, rng, careless))
    state = dealer.state
    hands = (
        DrillHand(tuple(known(s.cards)), s.wild, state.picks.get(seat), s.hands["high"], s.hands.get("low"))
        for seat, s in state.shown.items()
    )
    return DrillDeal(tuple(known(state.table)), tuple(hands))


def _choice(dealer: Dealer, seat: int, rng: Random, careless: bool) -> Action | str:
    legal, state = dealer.legal, dealer.state
    match legal.decision:
        case "bet" | "none":
            return CHECK
        case "exchange":
            return Action("exchange")
        case "wild":
            return Action("wild", cards=tuple(c for c in legal.cards if not careless or rng.random() > _UNPAID_WILD))
        case "pick" if not careless or rng.random() > _POOR_PICK:
            made = judge.best_hand(dealer.rules, known(state.holes[seat]), state.table, state.wild_cards(seat))
            return legal.choices[made.line or 0]
        case "pick" | "discard" | "buy":
            return rng.choice(legal.choices)
    assert_never(legal.decision)
