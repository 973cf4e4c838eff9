"""A seeded plan for each kind of saved table, and a person whose play the table's state decides."""

import random
from datetime import date

from msgspec import structs

from game.career import daily
from game.career.nights import nights
from game.evening.state import Call, SavedRules, TablePlan
from game.rules.format.loader import load
from tests.support.dealing import any_action


def _plan(seed, *games, **options):
    saved = tuple(SavedRules.of(load(game)) for game in games)
    return TablePlan(games=saved, dealers_choice=len(games) > 1, players=3, seed=seed, **options)


def _cut_short(plan):
    """Two hands of each of a program's first two games, so that its end is soon reached."""
    legs = tuple(structs.replace(leg, hands=2) for leg in plan.program.legs[:2])
    return structs.replace(plan, program=structs.replace(plan.program, legs=legs))


def _day(seed):
    day = date(2026, 12, 24 + seed % 7)
    return _cut_short(daily.plan_on(day, today=day))


# Each is a function of a seed.
KINDS = {
    "posts": lambda seed: _plan(seed, "tic-tac-toe"),  # they and a running deck outlast a hand
    "declare": lambda seed: _plan(seed, "church+high-low+declare"),
    "freeze-out": lambda seed: _plan(seed, "five-card-draw", freeze_out=True, starting_stack=60, pace=1),
    "dealers-choice": lambda seed: _plan(seed, "guts", "anaconda", "guts+joker", "baseball", "crazy-pineapple"),
    "night": lambda seed: _cut_short(nights()[seed % len(nights())].plan(seed=seed)),
    "day": _day,
}
# A decision that the seats make unseen, at each of these tables.
SECRET_CHOICES = {"declare": "declare", "freeze-out": "exchange", "dealers-choice": "guts"}


def persons_action(evening):
    return any_action(evening.dealer.legal, random.Random(f"{evening.state.hands} {len(evening.state.actions)}"))


def step(evening):
    """One deal or action. The person always calls the game that was last played, as the window first offers."""
    if evening.between_hands:
        if evening.busted:
            evening.rebuy()
        evening.next_hand(Call(evening.state.game, evening.rules))
    else:
        thought = evening.thought()
        evening.act(thought() if thought else persons_action(evening))
