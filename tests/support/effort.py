"""Cheap opponents for the tests that are not about how well they play, and one cache folder for a whole run."""

import sys

from game.ai.rating import budget
from game.ai.reading import ranges
from game.ai.rounds import crowd, heads_up
from game.ai.solver import deals, induction, solutions
from game.ai.solver.blueprint import Effort

_CHEAP = {
    (budget, "_HOLDINGS"): 100,
    (budget, "_CELLS"): 4_000,
    (crowd, "_LINES"): 16,
    (deals, "_TABLES"): 3,
    (deals, "_HOLDINGS"): 48,
    (deals, "_EFFECT_TABLES"): 10,
    (heads_up, "_ITERATIONS"): {False: 12, True: 30},
    (induction, "_ITERATIONS"): 2,
    **{(solutions, name): Effort(2, 24) for name in ("_FIRST_ROUND", "_SECOND_ROUND", "_LATER_ROUNDS")},
}
_FULL = {place: getattr(*place) for place in _CHEAP}


def forget():
    """Empties all that the opponents keep in memory."""
    ranges._recent.clear()
    for name, module in list(sys.modules.items()):
        for each in vars(module).values() if name.startswith("game.ai.") else ():
            if hasattr(each, "cache_clear") and each.__module__.startswith("game.ai."):
                each.cache_clear()


def use(*, cheap):
    wanted = _CHEAP if cheap else _FULL
    if any(getattr(*place) != value for place, value in wanted.items()):
        for place, value in wanted.items():
            setattr(*place, value)
        forget()
