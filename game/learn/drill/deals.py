"""Deals for the drills. The real dealer plays them out, with its extra cards, discards and redeals."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import assert_never

import numpy as np

from game.cards.card import Card, known
from game.hand import events as ev
from game.hand.actions import BRING_IN, CALL, CHECK, Action
from game.hand.dealer import Dealer
from game.hand.setup import standard
from game.hand.stakes import Stakes, house_stakes
from game.hand.state import HandState
from game.learn.drill.model import DrillDeal, DrillHand
from game.odds import choices
from game.rules.model import Effect, Rules
from game.rules.steps import Show
from game.rules.wild_rules import WildFollowing

BET = 10  # the small bet, in chips

_STACK = 10**6
_POOR_PICK = 0.25  # how often a player picks a line at random, to show that the pick stands
_UNPAID_WILD = 0.3  # how often a player leaves a wild unpaid


def checked_down(rules: Rules, players: int, rng: Random, *, careless: bool = False) -> HandState:
    """A hand that nobody folds, as it stands when the cards are first shown.

    `careless` players sometimes pick badly or leave a wild unpaid.
    """
    key, count = f"drill {rng.getrandbits(64)}", min(players, rules.seats)
    stakes = house_stakes(rules.forced, bet=BET) if rules.forced == "bring-in" else Stakes(bet=BET)
    dealer = Dealer(rules, standard(rules, [_STACK] * count, stakes, key))
    while dealer.actor is not None and not (rules.guts and dealer.state.deal):
        dealer.act(_choice(dealer, dealer.actor, rng, careless))
    return next(state for state, event in dealer.state.replay() if isinstance(event, ev.Awarded))


def moments(final: HandState) -> Iterator[HandState]:
    """The last deal, as each step after the first deal has just begun."""
    began = False
    for state, event in final.replay():
        if began and state.deal == final.deal:
            yield state.copy()
        began = isinstance(event, ev.StepBegan) and event.step > 0


def _laid(state: HandState, seat: int) -> tuple[Card, ...]:
    """In the order dealt, or where players choose what to show, with the hidden cards first."""
    chosen = any(isinstance(step, Show) for step in state.rules.steps)
    return tuple(sorted(known(state.holes[seat]), key=lambda card: chosen and card in state.face_up))


def shown(state: HandState) -> DrillDeal:
    """Every hand, at a showdown."""
    hands = (
        DrillHand(_laid(state, seat), each.wild, state.picks.get(seat), each.hands)
        for seat, each in state.shown.items()
    )
    return DrillDeal(tuple(state.table), tuple(hands), state.up)


def seen(state: HandState, seat: int | None) -> DrillDeal:
    """As one seat sees it, or with None the onlookers."""
    wild = state.wilds(seat).cards
    holes = [
        tuple(card if each == seat or card in state.face_up else None for card in _laid(state, each))
        for each in state.live
    ]
    hands = (DrillHand(hole, wild.intersection(known([*hole, *state.table]))) for hole in holes)
    return DrillDeal(tuple(state.table), tuple(hands), state.up)


def alone(deal: DrillDeal) -> DrillDeal:
    return replace(deal, hands=deal.hands[:1])


def rivals_matter(rules: Rules) -> bool:
    """Whether one player's up cards can change another's hand or chips."""
    return rules.wild_rule(WildFollowing) is not None or any(
        trigger.on_up and trigger.effect in (Effect.DEAD_RANK, Effect.LEVY) for trigger in rules.triggers
    )


def _choice(dealer: Dealer, seat: int, rng: Random, careless: bool) -> Action | str:
    legal, state = dealer.legal, dealer.state
    match legal.decision:
        case "bet" | "none":
            if state.needs_openers and legal.raise_to and legal.opens:
                return Action("raise", legal.raise_to[0])
            return next(action for action in (CHECK, BRING_IN, CALL) if action.verb in legal.verbs)
        case "exchange":
            return Action("exchange", cards=_sound(state, seat)[: legal.most])
        case "discard" | "show" | "give":
            cards = [*_sound(state, seat), *legal.cards]
            return Action(
                legal.decision, cards=tuple(dict.fromkeys(c for c in cards if c in legal.cards))[: legal.most]
            )
        case "wild":
            return Action("wild", cards=tuple(c for c in legal.cards if not careless or rng.random() > _UNPAID_WILD))
        case "pick" if not careless or rng.random() > _POOR_PICK:
            return legal.choices[state.hand(seat).line or 0]
        case "guts":
            return Action("in")
        case "pick" | "buy" | "declare":
            return rng.choice(legal.choices)
    assert_never(legal.decision)


def _sound(state: HandState, seat: int) -> tuple[Card, ...]:
    """The cards that a sound player names in this step."""
    hole = known(state.holes[seat])
    (named,) = choices.chosen(state.rules, state.step, np.array([hole]), state.table, state.up)
    return tuple(card for card, goes in zip(hole, named, strict=True) if goes)
