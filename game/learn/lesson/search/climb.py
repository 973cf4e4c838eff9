"""Searching for cards that meet some constraints, by swapping a few at a time and keeping what is no worse.

The effort is counted in hands ranked, never by the clock, so a seed always finds the same cards, and the search
ends even where a player's game makes some constraint impossible.
"""

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.cards.card import Card
from game.hand.setup import Seat
from game.learn.lesson.hands import Ranker
from game.learn.lesson.search.trial import Trial
from game.rules.model import HiddenCard, Rules
from game.rules.wilds import wilds_now

# Weights. Without it the lesson would be wrong, would miss a twist, would show one weakly, be duller, or be less tidy.
NEVER, MUST, SHOULD, GOOD, NICE = 1_000, 100, 15, 3, 1

_EFFORT = 7_000  # for one stage, since it last gained
_PATIENCE = 3  # times as much, for what weighs SHOULD or more
_LIMIT = 20  # times as much: past it, a search neither refines a deal nor starts again for a MUST
_SWAPS = (1, 1, 1, 1, 2, 2, 3, 5)
_STRAY = 0.2  # how often a swap is of a card that the stage is not about
_NAMED = 0.2  # how often it brings in a card that the rules name


class Constraint(NamedTuple):
    """Something that a deal should show."""

    weight: int
    met: Callable[[Trial], float]  # true, false, or how nearly


class Stage(NamedTuple):
    """Constraints to meet besides those of the stages before, mostly by changing the cards of `whose`."""

    constraints: Sequence[Constraint]
    whose: Collection[Seat | None]  # None is the table
    hasty: bool = False  # for a first approach to what the players' choices hardly change


class _Found(NamedTuple):
    loss: float  # the weight left unmet
    lacking: bool  # a MUST among it
    trial: Trial


def search(ranker: Ranker, seats: int, cards: Sequence[Card], stages: Sequence[Stage], random: Random) -> Trial:
    found: list[_Found] = []
    limit = ranker.spent + _EFFORT * _LIMIT
    while not found or (found[-1].lacking and ranker.spent < limit):
        trial = Trial(ranker, seats, sorted(cards, key=lambda _: random.random()), hasty=True)
        wanted: list[Constraint] = []
        for stage in stages:
            wanted += stage.constraints
            trial = Trial(ranker, seats, trial.cards, hasty=stage.hasty)
            # What is only desirable would stand in the way of swaps that lead to what is needed.
            needed = [each for each in wanted if each.weight >= SHOULD]
            best = _climb(trial, needed, stage.whose, random, _EFFORT * _PATIENCE)
            if ranker.spent < limit:
                best = _climb(best.trial, wanted, stage.whose, random, _EFFORT)
            trial = best.trial
        found.append(best)
    return min(found, key=lambda each: each.loss).trial


def _climb(
    trial: Trial, wanted: Sequence[Constraint], whose: Collection[Seat | None], random: Random, effort: int
) -> _Found:
    ranker, best = trial.ranker, _judged(trial, wanted)
    start = ranker.spent
    while best.loss and ranker.spent - start < effort:
        tried = _judged(
            Trial(ranker, trial.seats, _swapped(best.trial, whose, random), hasty=trial.hasty), wanted, best.loss
        )
        start = ranker.spent if tried.loss < best.loss else start
        best = tried if tried.loss <= best.loss else best
    return best


def _judged(trial: Trial, wanted: Sequence[Constraint], most: float = float("inf")) -> _Found:
    """It stops once the loss is more than `most`."""
    loss, lacking = 0.0, False
    for weight, met in wanted:
        if (share := met(trial)) < 1:
            loss, lacking = loss + weight * (1 - share), lacking or weight >= MUST
            if loss > most:
                break
    return _Found(loss, lacking, trial)


@lru_cache(maxsize=8)
def _named(rules: Rules) -> frozenset[Card]:
    """The cards that are always wild, set something off, or win a part."""
    winners = (part.ranking.card for part in rules.parts if isinstance(part.ranking, HiddenCard))
    always_wild = wilds_now(rules, [None] * rules.table).cards
    return always_wild.union(winners, *(trigger.named for trigger in rules.triggers))


def _swapped(trial: Trial, whose: Collection[Seat | None], random: Random) -> list[Card]:
    def one_of(slots: Sequence[int]) -> int:
        return slots[int(random.random() * len(slots))]

    cards, dealt = list(trial.cards), list(trial.dealt)
    theirs = [slot for slot in dealt if trial.dealt[slot] in whose] or dealt
    spare = [slot for slot in range(len(cards)) if slot not in trial.dealt] or dealt
    special = _named(trial.rules)
    named = [slot for slot, card in enumerate(cards) if card in special] or spare
    for _ in range(one_of(_SWAPS)):
        a = one_of(dealt if random.random() < _STRAY else theirs)
        b = one_of(named if random.random() < _NAMED else dealt if random.random() < _STRAY else spare)
        cards[a], cards[b] = cards[b], cards[a]
    return cards
