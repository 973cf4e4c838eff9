"""A game's solutions: solved when first needed, and kept in memory and in a cache folder.

Each is a pure function of the rules and the table, so it does not matter whether it was solved or found.
A *quick* one has fewer samples. It serves a game's first hands at a table, while the full one is solved ahead.
"""

import math
from collections.abc import Callable
from functools import lru_cache

import numpy as np

from game.ai.solver import cache, deals, induction
from game.ai.solver.blueprint import Effort, Seating, solve
from game.ai.solver.cards import CardModel
from game.ai.solver.future import Future
from game.cards.batch.tables import Array
from game.hand.betting import CAP
from game.hand.stakes import Stakes
from game.rules.model import Rules
from game.rules.steps import Betting
from game.spans import for_a_game

# Every hand plays the first round, and the later ones start from the solution of the one before.
_FIRST_ROUND, _SECOND_ROUND, _LATER_ROUNDS = Effort(45, 240), Effort(32, 160), Effort(24, 160)
_QUICK = 0.7  # of the iterations, and of the lines in each


@lru_cache(maxsize=128)
def least_bets(rules: Rules, limit: str) -> tuple[float, ...]:
    """For each betting round, in small bets."""
    return tuple(2.0 if step.big and limit == "fixed" else 1.0 for step in rules.steps if isinstance(step, Betting))


def _kept(rules: Rules, what: object, work: Callable[[], list[Array]]) -> list[Array]:
    return cache.found_or_made(repr((rules.id, rules.source, what)), work)


@for_a_game
@lru_cache(maxsize=2)
def _model(rules: Rules, quick: bool) -> CardModel:
    return CardModel(*_kept(rules, ("cards", quick), lambda: list(deals.model_of(rules, quick=quick))))


@lru_cache(maxsize=32)
def futures(rules: Rules, limit: str, *, quick: bool = False) -> list[Future]:
    """For the end of each betting round."""
    bets = least_bets(rules, limit)
    terms = _kept(rules, (limit, quick), lambda: induction.fitted(_model(rules, quick), limit, CAP, bets))
    return [Future.after(limit, bets, k, each) for k, each in enumerate(terms)]


def blueprint(rules: Rules, stakes: Stakes, seats: int, round_: int, *, quick: bool = False) -> Array:
    """The corrections for one betting round."""
    ante, small, big = (_in_bets(chips, stakes.bet) for chips in (stakes.ante, *(stakes.blinds or (0, 0))))
    return _blueprint(
        rules,
        Seating(seats, stakes.limit, CAP, ante, (small, big), min(_in_bets(stakes.bring_in, stakes.bet), 0.5)),
        round_,
        quick,
    )


def _in_bets(chips: int, bet: int) -> float:
    """To the nearest power of two, so that rising stakes keep their solution."""
    return 2.0 ** min(max(round(math.log2(chips / bet)), -4), 4) if chips else 0.0


@for_a_game
@lru_cache(maxsize=12)  # enough for one game's rounds; the rest are read from the folder again
def _blueprint(rules: Rules, seating: Seating, round_: int, quick: bool) -> Array:
    def work() -> list[Array]:
        earlier = [_blueprint(rules, seating, each, quick) for each in range(round_)]
        effort = _FIRST_ROUND if round_ == 0 else _SECOND_ROUND if round_ == 1 else _LATER_ROUNDS
        ease = (6 / max(seating.seats, 6)) ** 0.5  # a line is the longer, the more seats there are
        ease *= _QUICK if quick else 1
        effort = Effort(math.ceil(effort.iterations * ease), math.ceil(effort.lines * ease))
        bets, future = least_bets(rules, seating.limit), futures(rules, seating.limit, quick=quick)[round_]
        return [solve(seating, bets, _model(rules, quick), earlier, future, effort).astype(np.float16)]

    return _kept(rules, (seating, round_, quick), work)[0].astype(np.float32)


def prepare(rules: Rules, stakes: Stakes, seats: int, *, quick: bool = False) -> None:
    """Solves all that a table will need, in the order that it will."""
    rounds = 0 if rules.guts else len(futures(rules, stakes.limit, quick=quick))
    for round_ in range(rounds if seats > 2 else 0):
        blueprint(rules, stakes, seats, round_, quick=quick)
