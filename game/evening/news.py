"""What happened at the table just before the present hand was dealt, in words. The lines have no full stop."""

from typing import assert_never

from game.evening.stakes import post_price
from game.evening.state import EveningState, News
from game.hand.narrate import stakes_name
from game.hand.setup import Setup
from game.text.words import counted


def lines(state: EveningState) -> list[str]:
    if state.setup is None:
        return []
    # The first release stored whole sentences.
    return [news.removesuffix(".") if isinstance(news, str) else _line(news, state, state.setup) for news in state.news]


def _line(news: News, state: EveningState, setup: Setup) -> str:
    player, rules = state.players[news.chair], state.plan.games[state.game].rules
    match news.kind:
        case "newcomer":
            return f"{news.left} is out of chips, and {player.name} sits down"
        case "call":
            return f"{player.name} calls {rules.title}" if player.mind else f"You call {rules.title}"
        case "stakes-rise":
            return f"The stakes rise to {stakes_name(setup.stakes).lower()}"
        case "no-posts":
            return "Too few players can pay for posts, so this hand is played without them"
        case "posts":
            return f"Each player buys {counted(rules.posts, 'post', 'posts')} at {post_price(setup.stakes):,} each"
        case "sits-out" if player.mind:
            return f"{player.name} sits this game out, short of the price"
        case "sits-out":
            return "You sit this game out, short of the price"
        case "running-deck":
            return f"The deal goes on from the {len(setup.deck)} cards left in the deck"
        case _:
            assert_never(news.kind)
