"""A beginner's betting: loose and passive. Its mistakes are all beliefs, never dice.

It prizes a made hand as if the game were ordinary poker, reads nothing into the betting, forgets the bets to come,
calls too often, and raises only with what it takes for a sure thing.
"""

import numpy as np

from game.ai.reading.beliefs import Beliefs
from game.ai.reading.outlook import Chances, Outlook
from game.ai.solver.tree import raise_to
from game.ai.styles import Style
from game.cards.card import known
from game.hand.actions import BRING_IN, CALL, CHECK, FOLD, Action
from game.hand.view import View

# What each category of hand is worth against one rival in ordinary poker, from high card up.
_ORDINARY = (0.0, 0.0, 0.4, 0.5, 0.58, 0.62, 0.68, 0.72, 0.75, 0.78)
_BETS_WITH = 0.78
_RAISES_WITH = (0.95, 0.985, 0.995)  # over one wager, two, or more
_WEAK = 0.42
_CALLS_WITH = 0.16  # and more, for each wager in the round, each further rival, and as the price rises
_EFFORT = 0.15


def _chances(view: View, seed: int) -> tuple[Chances, float]:
    state, outlook = view.state, Outlook(Beliefs(view, None), seed, _EFFORT)
    chances = outlook.of(np.array([known(state.holes[view.seat])], np.int8), state.step, state.picks.get(view.seat))
    return chances, float(chances.shares[0] @ outlook.chances)


def stays_in(view: View, looseness: float, seed: int) -> bool:
    """At guts, by how the hand ranks. With no `looseness` it stays in about as often as the equilibrium does."""
    rivals, price = len(view.live) - 1, view.legal.fee / max(view.pot + view.legal.fee, 1)
    often = (1 - price ** (1 / rivals)) * (1 + looseness * rivals**0.5)
    return bool(_chances(view, seed)[1] ** (1 / rivals) > 1 - often)


def bet(view: View, style: Style, seed: int) -> Action:
    state, seat, betting = view.state, view.seat, view.state.betting
    assert betting
    if betting.must_bring_in:
        return BRING_IN
    (chances, share), rivals = _chances(view, seed), len(state.live) - 1
    strength = share * rivals / (share * rivals + 1 - share)  # a half for an even share, in any crowd
    if view.legal.raise_to:
        bar = _RAISES_WITH[min(betting.wagers, 3) - 1] if betting.call and betting.wagers else _BETS_WITH
        hides = style.twist and not betting.call and (strength > 0.9 or strength < _WEAK)
        if strength < _WEAK if hides else strength > bar - 9 * style.push * (1 - bar):
            size = 0.8 if strength > 0.93 else 0.4  # of the pot: it gives the hand away
            return Action(
                "raise", raise_to(betting, size * (betting.pot + betting.call), max(state.stakes.bet // 2, 1))
            )
    if not betting.call:
        return CHECK
    made = state.hand(seat)
    price = betting.call / betting.at_stake
    bar = (
        _CALLS_WITH
        + 0.06 * (betting.wagers + min(rivals, 6) - 1)
        + 0.3 * price
        - style.stay
        + 0.7 * betting.call / (betting.stacks[seat] + betting.at_stake - betting.call)
    )
    hope = max(strength, 0 if made.is_low else _ORDINARY[made.kind])
    return CALL if hope >= bar or share > 1.5 * price or chances.parts.max() > 0.9999 else FOLD
