"""Hands for the store's tests, played at random from a seed."""

import random

from game.cards.card import read
from game.hand import setup
from game.hand.dealer import Dealer
from game.hand.stakes import house_stakes
from game.rules.format.loader import load
from game.rules.model import Rules
from game.store import history


def any_action(legal, rng, folds=0.1):
    if legal.raise_to and rng.random() < 0.25:
        least, most = legal.raise_to
        return f"raise {rng.choice([least, least, min(most, 2 * least), most])}"
    if legal.decision == "bet":
        return legal.choices[0 if legal.call and rng.random() < folds else -1]
    return rng.choice(legal.choices)


def played(game, seed, stacks=(1000, 1000, 1000), limit="fixed", folds=0.1):
    rules, rng = game if isinstance(game, Rules) else load(game), random.Random(seed)
    dealer = Dealer(rules, setup.standard(rules, stacks, house_stakes(rules.forced, limit), f"seed {seed}"))
    while dealer.actor is not None:
        dealer.act(any_action(dealer.legal, rng, folds))
    return dealer


def told(game, holes, table, actions, names=None):
    """Two or more players with 100 each, and these cards."""
    rules = load(game)
    deck = setup.stacked(rules, "told", [read(hole) for hole in holes], read(table))
    return Dealer(
        rules, setup.standard(rules, [100] * len(holes), house_stakes(rules.forced), "told", names, deck), actions
    )


def keep(database, dealer, seat=0, token=None, when=1_790_000_000):
    net = dealer.state.stacks[seat] - dealer.setup.stacks[seat]
    token = token or f"{dealer.rules.id} {dealer.setup.key} {seat}"
    return database.write(history.recording(token, dealer, seat, net, when))


def loose_call():
    """Seat 0 calls the last bet of a hand of hold'em, with nothing."""
    actions = ["call", *["check"] * 6, "raise 20", "call"]
    return told("texas-holdem", ["2h 3d", "8h 4c"], "Ks Qs Js 8d 7c", actions)
