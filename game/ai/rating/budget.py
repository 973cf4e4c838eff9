"""How many holdings and futures a game can afford. Work is counted in hands scored, never by the clock."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.odds import values
from game.odds.score import Partial
from game.rules.model import Rules
from game.rules.steps import Betting, Exchange, Give

_HOLDINGS = 1_200  # that are still possible once the table is complete
_CELLS = 80_000  # holdings times futures in one round of a plain game
_HAND = 1_200_000  # plain cells in all the rounds of a hand
_PLAIN = 16  # look-ups that double the cost of a cell
_DEAREST = 400  # look-ups for a hand, beyond which a rougher score of many holdings is better than an exact one of few


class Budget(NamedTuple):
    holdings: int
    cells: int  # for one round
    rough: Rules  # the same rules, unless they are too dear to score by: then any five cards of a line may play


@lru_cache(maxsize=128)
def budget(rules: Rules) -> Budget:
    rough = rules if values.cost(rules) <= _DEAREST else replace(rules, use_hole=(0, 5))
    cost = 1 + sum(isinstance(step, Exchange | Give) for step in rules.steps) + values.cost(rough) / _PLAIN
    rounds = max(sum(isinstance(step, Betting) for step in rules.steps), 1)
    cells = int(min(_CELLS / cost**0.5, _HAND / cost / rounds))
    possible = (1 - rules.table / len(rules.deck)) ** min(rules.first_deal.down, 5)
    return Budget(min(int(_HOLDINGS / possible), cells // 32), cells, rough)


def scoring_rules(rules: Rules, table: Partial) -> Rules:
    """Once the table is complete, hands are always scored exactly."""
    return budget(rules).rough if None in table else rules
