"""How many holdings and futures a game can afford. Work is counted in hands scored, never by the clock."""

from functools import lru_cache
from math import comb
from typing import NamedTuple

from game.rules.model import Betting, Exchange, Rules

_HOLDINGS = 1_200  # that are still possible once the table is complete
_CELLS = 80_000  # holdings times futures in one round of a plain game
_HAND = 1_200_000  # plain cells in all the rounds of a hand


class Budget(NamedTuple):
    holdings: int
    cells: int  # for one round


@lru_cache(maxsize=128)
def budget(rules: Rules) -> Budget:
    held, (least, most) = rules.final_hole[1], rules.use_hole
    ways = sum(
        comb(held, min(most, held) if most < 5 else held)
        * comb(len(pool), min(5 - least, len(pool)) if least else len(pool))
        for pool in rules.pools
    )
    draws = sum(isinstance(step, Exchange) for step in rules.steps)
    cost = 1 + draws + min(ways, 6 * ways**0.5) * len(rules.parts) / 12
    rounds = sum(isinstance(step, Betting) for step in rules.steps)
    cells = int(min(_CELLS / cost**0.5, _HAND / cost / rounds))
    possible = (1 - rules.table / len(rules.deck)) ** min(rules.first_deal.down, 5)
    return Budget(min(int(_HOLDINGS / possible), cells // 32), cells)
