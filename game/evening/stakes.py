"""What a table plays for: the starting stack, each hand's stakes, and what a game costs before any bet."""

from collections.abc import Sequence
from dataclasses import replace

from game.evening.state import USUAL_DEPTH, TableOptions
from game.hand.stakes import Stakes, house_stakes
from game.rules.model import Rules
from game.rules.steps import MOST_MATCHED, Betting
from game.text.words import capital, counted, listed

_DEPTH_PER_COST = 4.5
_LADDER = (1, 2, 3, 5, 8, 12, 20, 30, 50)  # of the opening stakes; after these they double


def depth_for(games: Sequence[Rules], limit: str, *, freeze_out: bool) -> int:
    """A starting stack in small bets. In fixed limit it grows with what a hand can cost, so that few go broke."""
    if limit != "fixed" or freeze_out or not games:
        return USUAL_DEPTH
    costs = [sum(1 + step.big for step in rules.steps if isinstance(step, Betting)) for rules in games]
    return max(USUAL_DEPTH, 50 * round(_DEPTH_PER_COST * sum(cost**2 for cost in costs) / len(costs) / 50))


def _rise(options: TableOptions, hands_played: int) -> int:
    level = hands_played // options.pace if options.freeze_out else 0
    return _LADDER[min(level, len(_LADDER) - 1)] << max(0, level - len(_LADDER) + 1)


def takes_bring_in(rules: Rules) -> bool:
    """Whether the cards showing open the first round, and no blind or least hand does."""
    by_cards = rules.showing_opens and rules.ups_in(slice(rules.first_betting))
    return rules.forced == "bring-in" or bool(by_cards and rules.forced == "ante" and not rules.open_with)


def stakes_for(options: TableOptions, rules: Rules, hands_played: int = 0, times: int = 1) -> Stakes:
    """The game's usual stakes, with whatever the host has set that the game can take."""
    rise = times * _rise(options, hands_played)
    stakes = house_stakes(rules.forced, options.limit, options.bet * rise)
    if options.limit == "fixed":
        stakes = replace(stakes, raises=options.raises)
    if options.ante is not None:
        stakes = replace(stakes, ante=options.ante * rise)
    if options.bring_in is not None and takes_bring_in(rules):
        stakes = replace(stakes, bring_in=min(options.bring_in, options.bet - 1) * rise)
    if rules.guts and not stakes.ante:  # with no betting, nothing else would make a pot
        stakes = replace(stakes, ante=house_stakes("ante", bet=stakes.bet).ante)
    return stakes


def post_price(stakes: Stakes) -> int:
    return 2 * stakes.bet


def forced_bets(stakes: Stakes) -> str:
    """Such as "Ante 1 and bring-in 3"."""
    said = [
        f"ante {stakes.ante:,}" if stakes.ante else "",
        f"blinds {stakes.blinds[0]:,}/{stakes.blinds[1]:,}" if stakes.blinds else "",
        f"bring-in {stakes.bring_in:,}" if stakes.bring_in else "",
    ]
    return capital(listed(filter(None, said))) or "No ante"


def price(rules: Rules, stakes: Stakes) -> str:
    """What a player should know before the deal, where a game costs more than its forced bets. Else empty."""
    if rules.posts:
        each, posts = post_price(stakes), counted(rules.posts, "post", "posts")
        return f"It costs {rules.posts * each:,} chips to enter: {posts} at {each:,}."
    if rules.guts:
        return f"Stay in and lose, and you match the pot: up to {MOST_MATCHED * stakes.bet:,} chips a deal."
    return ""
