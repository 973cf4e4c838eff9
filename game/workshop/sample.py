"""A sample hand, from the real dealer, in which everybody stays to the showdown."""

from game.ai.bot import Bot
from game.hand import events, setup
from game.hand.dealer import Dealer
from game.hand.stakes import house_stakes
from game.hand.state import HandState
from game.rules.model import Rules

_NAMES = ("Ann", "Ben", "Cal")
_STACK = 1_000_000  # so that no fee puts anyone all in


def sample_hand(rules: Rules, seed: int) -> HandState:
    """As it stands at its first showdown, with every card seen."""
    names, stakes = _NAMES[: rules.seats], house_stakes(rules.forced)
    dealer = Dealer(rules, setup.standard(rules, [_STACK] * len(names), stakes, setup.shuffle_key(seed), names))
    bot = Bot("caller", seed)
    while dealer.actor is not None and not any(isinstance(each, events.Awarded) for each in dealer.state.events):
        dealer.act(bot.act(dealer.view(dealer.actor)))
    state = HandState.opening(rules, dealer.setup, None)
    for event in dealer.state.events:
        if state.awards and not isinstance(event, events.Awarded):
            break
        state.apply(event)
    return state
