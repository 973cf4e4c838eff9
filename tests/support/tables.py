"""Ways to sit bots down, for the tests of the opponents."""

from game import Hand, load
from game.ai.bot import decide, learn
from game.ai.mind import new_mind
from game.hand.stakes import house_stakes


def deal(game, players=2, *actions, limit="fixed", seed=1, stacks=None, **cards):
    """A hand at the usual stakes, played as far as these actions."""
    rules = load(game)
    hand = Hand(rules, stacks or [1000] * players, house_stakes(rules.forced, limit), seed, **cards)
    for action in actions:
        hand.act(action)
    return hand


def check_until(hand, reached):
    """Everybody checks, calls or takes the first choice until the view of the seat to act is as wanted."""
    while not reached(hand.view(hand.actor)):
        hand.act(hand.legal.choices[-1 if hand.legal.decision == "bet" else 0])
    return hand.view(hand.actor)


def until_asked(hand, decision):
    return check_until(hand, lambda view: view.legal.decision == decision)


def until_last_card(hand):
    return check_until(hand, lambda view: "?" not in view.table)


def river(hole, *actions, limit="fixed", table="Ks 9d 6c 3h Jd"):
    """The button's view of heads-up hold'em, after a hand checked to the river."""
    hand = deal("texas-holdem", hands=[None, hole], table=table, limit=limit)
    until_last_card(hand)
    for action in actions:
        hand.act(action)
    return hand.view(1)


def play_out(hand, minds, watch=lambda view, action: None):
    while (seat := hand.actor) is not None:
        view = hand.view(seat)
        action = decide(minds[seat], view)
        watch(view, action)
        hand.act(action)
    for seat, mind in enumerate(minds):
        learn(mind, hand.view(seat))


def after_watching(rival, hands=25, game="texas-holdem", seat=0, mind=None):
    """An expert's mind, once it has seen a rival play from this seat. `rival` gives an action for a view."""
    mind = mind or new_mind("expert", 1)
    for seed in range(hands):
        hand = deal(game, seed=seed)
        while (actor := hand.actor) is not None:
            prods = hand.legal.raise_to and not hand.legal.call and seed % 2
            own = f"raise {hand.legal.raise_to[0]}" if prods else hand.legal.choices[-1]
            hand.act(rival(hand.view(actor)) if actor == seat else own)
        learn(mind, hand.view(1 - seat))
    return mind
