"""Each rule of a game, put into sentences. Everything here follows from `Rules`, so it holds for any game file."""

from game.learn.rulebook.wording.dealing import bring_in, deal, deck, forced_bets, hole_cards, opener, opening
from game.learn.rulebook.wording.hands import hand, hand_details, lines, no_choice, restricts_hole
from game.learn.rulebook.wording.play import any_card, choices, posts, short_hand, step, trigger, trigger_details
from game.learn.rulebook.wording.pot import (
    contest,
    declaring,
    guts,
    may_go_unwon,
    qualifier,
    ranking_rule,
    winner,
    winner_details,
)
from game.learn.rulebook.wording.terms import any_of, place, places, price, up_to
from game.learn.rulebook.wording.wilds import wild, wild_details, wild_fee, wild_rule

__all__ = [
    "any_card",
    "any_of",
    "bring_in",
    "choices",
    "contest",
    "deal",
    "deck",
    "declaring",
    "forced_bets",
    "guts",
    "hand",
    "hand_details",
    "hole_cards",
    "lines",
    "may_go_unwon",
    "no_choice",
    "opener",
    "opening",
    "place",
    "places",
    "posts",
    "price",
    "qualifier",
    "ranking_rule",
    "restricts_hole",
    "short_hand",
    "step",
    "trigger",
    "trigger_details",
    "up_to",
    "wild",
    "wild_details",
    "wild_fee",
    "wild_rule",
    "winner",
    "winner_details",
]
