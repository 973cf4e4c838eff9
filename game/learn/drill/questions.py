"""Endless drills for any game: which kinds it has, and the next one to ask."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import assert_never

from game.cards.ranking import Ranking
from game.learn.drill import cards, opening, payments, showdowns
from game.learn.drill.model import Drill, Kind
from game.rules.model import Effect, Rules
from game.rules.wild_rules import WildCards, WildJokers, WildRanks

# Deals drawn for one drill, of which the hardest is asked.
_TRIES: dict[Kind, int] = {
    "five": 6,
    "winner": 3,
    "wild": 5,
    "dead": 2,
    "opens": 3,
    "declare": 3,
    "line": 8,
    "pay": 2,
    "posts": 1,
}


def kinds(rules: Rules) -> dict[Kind, str]:
    """Those that have something to ask in this game, with their titles."""
    chosen = cards.chosen_parts(rules)
    fives = all(isinstance(part.ranking, Ranking) and part.ranking.size == 5 for part in chosen)
    every: tuple[tuple[Kind, str, object], ...] = (
        ("five", "Best five" if fives else "Best hand", chosen),
        ("winner", "Who wins", True),
        ("wild", "What is wild", any(not isinstance(rule, WildJokers) for rule in rules.wilds)),
        ("dead", "What is dead", any(trigger.effect is Effect.DEAD_RANK for trigger in rules.triggers)),
        ("opens", "Who opens", opening.rounds(rules)),
        ("declare", "Declaring", rules.declares),
        ("line", "One line", rules.picks and rules.split),
        ("pay", "Payments", payments.has_payments(rules)),
        ("posts", "Posts", rules.posts),
    )
    return {kind: title for kind, title, asked in every if asked}


def drill(rules: Rules, seed: int, number: int, kind: Kind | None = None) -> Drill:
    """Without a `kind` they take turns. Wilds that never change are soon learned, so they come up only once."""
    if kind is None:
        mix = list(kinds(rules))
        if number >= len(mix) and all(isinstance(rule, WildRanks | WildCards | WildJokers) for rule in rules.wilds):
            mix = [each for each in mix if each != "wild"]
        kind = mix[number % len(mix)]
    rng = Random(f"{rules.id} {seed} {number} {kind}")
    draw = _drawer(rules, kind, rng)
    drawn = [draw() for _ in range(_TRIES[kind])]
    # The noise keeps one sort of trap from winning every time.
    return max(drawn, key=lambda each: each.difficulty + rng.uniform(0, 2))


def _drawer(rules: Rules, kind: Kind, rng: Random) -> Callable[[], Drill]:
    """What a drill is about is settled before its deals are drawn, so that no part or round is crowded out."""
    match kind:
        case "five":
            return partial(cards.best_hand, rules, rng, rng.choice(cards.chosen_parts(rules)))
        case "winner":
            return partial(showdowns.winner, rules, rng, rng.choice(rules.parts))
        case "wild":
            return partial(cards.wild, rules, rng)
        case "dead":
            return partial(cards.dead, rules, rng)
        case "opens":
            rounds = opening.rounds(rules)
            return partial(
                opening.opener, rules, rng, rng.choice([*rounds, *rounds[:1] * (rules.forced == "bring-in")])
            )
        case "declare":
            return partial(showdowns.declaration, rules, rng)
        case "line":
            return partial(showdowns.line, rules, rng)
        case "pay":
            return partial(payments.payment, rules, rng)
        case "posts":
            return partial(payments.posts, rules, rng)
    assert_never(kind)
