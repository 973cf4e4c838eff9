"""The page on what to play. It takes a moment, so a screen asks for it on a worker."""

import textwrap
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from threadpoolctl import threadpool_limits

from game.cards.card import Card
from game.learn.guide.sample import always_wild, sample
from game.learn.guide.starts import Start, starts
from game.learn.guide.tips import Tip, tips
from game.learn.guide.traits import Hands, traits
from game.learn.rulebook.page import NO_SHOWDOWN
from game.learn.rulebook.printing import WIDTH
from game.rules.model import Rules
from game.text.figures import percent
from game.text.words import capital, number

TIPS = 3
_HOW = "A hand belongs to the first row that fits it."
_FEWEST = 1_000  # deals


@dataclass(frozen=True, slots=True)
class Guide:
    players: int
    starts: tuple[Start, ...]
    tips: tuple[Tip, ...]
    wild: frozenset[Card]  # in every deal

    @property
    def basis(self) -> str:
        return f"All figures are for {number(self.players)} players who stay to the end."


@lru_cache(maxsize=64)
def guide(rules: Rules) -> Guide | None:
    """None for a game in which nearly every deal is void."""
    deals = sample(rules)
    if deals.deals < _FEWEST:
        return None
    hands = Hands(deals)
    with threadpool_limits(1):
        return Guide(deals.players, starts(deals, traits(hands)), tuple(tips(deals, hands)[:TIPS]), always_wild(rules))


def as_text(rules: Rules) -> str:
    if (found := guide(rules)) is None:
        return f"What to play\n  {NO_SHOWDOWN}"
    lines = ["What to play", f"  {found.basis}", f"  {_HOW}", f"  {'':52}{'Share':>6}{'Dealt':>7}"]
    for band, rows in groupby(found.starts, lambda each: each.band):
        for i, row in enumerate(rows):
            lines.append(f"  {capital(band) * (not i):10}{row.name:42}{percent(row.share):>6}{percent(row.dealt):>7}")
    told = (f"{tip.title}. {tip.text}" for tip in found.tips)
    return "\n".join(
        [*lines, "", *(textwrap.fill(each, WIDTH, initial_indent="  - ", subsequent_indent="    ") for each in told)]
    )
