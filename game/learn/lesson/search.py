"""Searching for a deal that shows a game's twists: first the table, then the learner's cards, then the others'.

The effort is counted in hands ranked, never by the clock, so a seed always finds the same deal, and the search
ends even where a player's game makes some constraint impossible.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import count
from math import comb
from random import Random

from game.cards.card import Card
from game.hand.deck import Deck
from game.hand.setup import Setup, standard
from game.hand.stakes import house_stakes
from game.learn.lesson import constraints
from game.learn.lesson.constraints import MUST, Constraint
from game.learn.lesson.trial import Trial
from game.rules.model import Buy, BuyWilds, Discard, Effect, Exchange, Rules

RIVALS = ("Mabel", "Otto", "Priya")
LEARNER = "You"
STACK = 1_000

_SEATS = 3
_EFFORT = 14_000  # for one stage, in five-card hands ranked
_SHUFFLE = 12  # what a shuffle and a look at its table cost, in the same unit
_ROUNDS = 8
_STRICT_ROUNDS = 2  # after these, a deal that meets every MUST will do


def find_deal(rules: Rules, seed: int) -> Setup:
    random = Random(f"{rules.id} {seed}")
    seats, key = min(_SEATS, rules.seats), f"lesson {seed}"
    if "redeal" in constraints.twists(rules):
        _, first = _search_in_stages(
            rules, seats, random, [constraints.for_table(rules), constraints.for_lost_hand(rules)]
        )
        key = _redeal_key(rules, seats, key)
    else:
        found: list[tuple[int, Trial]] = []
        for _ in range(max(1, min(_ROUNDS, _EFFORT // (5 * _hand_cost(rules))))):
            stages = [constraints.for_table(rules), constraints.for_learner(rules), constraints.for_rivals(rules)]
            found.append(_search_in_stages(rules, seats, random, stages))
            if min(loss for loss, _ in found) < (1 if len(found) < _STRICT_ROUNDS else MUST):
                break
        _, first = min(found, key=lambda each: each[0])
    stakes = house_stakes(rules.forced)
    # Deep enough that nobody is all in, however dear a player's game makes its cards.
    fees = rules.wild_fee + sum(step.fee for step in rules.steps if isinstance(step, Exchange | Buy | BuyWilds))
    dearest = stakes.bet * (fees * rules.most_hole + 4 * len(rules.steps))
    stack = STACK if dearest < STACK else 4 * dearest
    return standard(rules, [stack] * seats, stakes, key, [*RIVALS[: seats - 1], LEARNER], first.deck)


def _search_in_stages(
    rules: Rules, seats: int, random: Random, stages: Sequence[Iterable[Constraint]]
) -> tuple[int, Trial]:
    """Each stage keeps the cards that the ones before it chose."""
    total, trial = 0, Trial(rules, seats, rules.deck)
    kept: set[int] = set()
    for i, stage in enumerate(stages):
        trials = (Trial(rules, seats, deck) for deck in _shuffles(trial.deck, kept, random))
        loss, _, trial = _best(trials, list(stage), _EFFORT * (1 if i else 2))
        total += loss
        kept = {*trial.table_slots, *(map(trial.deck.index, trial.received()) if i else ())}
    return total, trial


def _shuffles(deck: Sequence[Card], kept: Collection[int], random: Random) -> Iterator[list[Card]]:
    loose = [card for slot, card in enumerate(deck) if slot not in kept]
    fixed = [(slot, card) for slot, card in enumerate(deck) if slot in kept]
    while True:
        shuffled = sorted(loose, key=lambda _: random.random())
        for slot, card in fixed:
            shuffled.insert(slot, card)
        yield shuffled


def _redeal_key(rules: Rules, seats: int, stem: str) -> str:
    """The second deal comes from the dealer's own shuffle, which only the key can steer."""

    def trial(number: int) -> Trial:
        deck = Deck((), f"{stem}.{number}")
        deck.renew(rules.deck)
        return Trial(rules, seats, deck.stub)

    wanted = [
        Constraint(100 * MUST, lambda t: not t.fires(Effect.REDEAL)),
        *constraints.for_learner(rules),
        *constraints.for_rivals(rules),
    ]
    return f"{stem}.{_best(map(trial, count()), wanted, 2 * _EFFORT)[1]}"


def _best(trials: Iterator[Trial], wanted: Sequence[Constraint], effort: int) -> tuple[int, int, Trial]:
    """The weight of the constraints that the best trial leaves unmet, its number, and the trial."""
    best: tuple[int, int, Trial] | None = None
    for number, trial in enumerate(trials):
        loss, effort = 0, effort - _SHUFFLE
        for constraint in wanted:
            effort -= constraint.hands * _hand_cost(trial.rules)
            loss += 0 if constraint.met(trial) else constraint.weight
            if best and loss >= best[0]:
                break
        else:
            best = loss, number, trial
        if best and (not best[0] or effort <= 0):
            return best
    raise AssertionError("the trials never end")


def _hand_cost(rules: Rules) -> int:
    (least, most), held = rules.use_hole, min(rules.final_hole[1], rules.final_hole[0] + 1)
    fives = sum(comb(held, own) * comb(len(pool), 5 - own) for pool in rules.pools for own in range(least, most + 1))
    discards = sum(comb(rules.first_deal.cards, step.count) for step in rules.steps if isinstance(step, Discard))
    return (fives + 4 * (len(rules.pools) + len(rules.steps) - 1)) * (1 + discards // 3)
