"""Which game an opponent calls in dealer's choice. Its taste goes by the rules, never by a game's name."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from game.rules import steps
from game.rules.model import Effect, Rules

_PLAIN_WEIGHT = 16


class Traits(NamedTuple):
    """What sets a game apart, each from 0 to 1. As a taste, each is from -2, to shun, to 2, to seek."""

    wild: float = 0  # wild cards decide it
    costly: float = 0  # many rounds to pay for
    risky: float = 0  # chips are lost outside the betting
    forgiving: float = 0  # many cards, a draw or half a pot give every hand some hope
    cunning: float = 0  # there is more to decide than the bets


_TASTES = {
    "tight": Traits(wild=-2, risky=-1, forgiving=-1),
    "loose": Traits(wild=0.5, costly=1, forgiving=2),
    "timid": Traits(wild=-0.5, costly=-2, risky=-2),
    "wild": Traits(wild=2, costly=0.5, risky=2),
    "tricky": Traits(cunning=2),
}


def traits(rules: Rules) -> Traits:
    kinds = set(map(type, rules.steps))
    bets = sum(1 + step.big for step in rules.steps if isinstance(step, steps.Betting))
    charges = any(each.effect in (Effect.LEVY, Effect.FEE, Effect.REDEAL) for each in rules.triggers)
    return Traits(
        wild=0.5 if rules.jokers and len(rules.wilds) == 1 else bool(rules.wilds),
        costly=min(1, max(0, (bets - 3) / 6)),
        risky=bool(charges or rules.guts or rules.posts or rules.wild_fee),
        forgiving=min(1, (rules.split + (steps.Exchange in kinds) + (rules.most_hole + rules.table >= 9)) / 2),
        cunning=min(1, (rules.split + len(kinds - {steps.Deal, steps.Turn, steps.Betting})) / 2),
    )


def liking(style: str, rules: Rules) -> int:
    """How much more often a player of this style calls this game than another. Each point of taste triples it."""
    points = sum(taste * trait for taste, trait in zip(_TASTES.get(style, Traits()), traits(rules), strict=True))
    return max(1, round(_PLAIN_WEIGHT * 3.0**points))


def called(style: str, games: Sequence[Rules], chance: int) -> int:
    """An index into `games`. `chance` is a large random number."""
    weights = [liking(style, rules) for rules in games]
    return bisect(list(accumulate(weights)), chance % sum(weights))
