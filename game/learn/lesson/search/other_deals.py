"""What the deals before and after the main one must be like."""

from collections.abc import Iterator

from game.cards.kinds import HIGH_CARD, PAIR
from game.hand.dealer import OPENERS
from game.hand.setup import Seat
from game.learn.lesson import choices
from game.learn.lesson.hands import aim
from game.learn.lesson.search.climb import GOOD, MUST, NEVER, NICE, Constraint
from game.learn.lesson.search.trial import Trial
from game.rules.model import Rules
from game.rules.steps import InOrOut

STANDS = Constraint(NEVER, lambda t: not t.void)
_QUIET = Constraint(NICE, lambda t: not t.fired)


def can_open(trial: Trial, seat: Seat) -> bool:
    rules = trial.rules
    assert rules.open_with
    return trial.before(rules.first_betting or 0, seat).made(OPENERS).reaches(rules.open_with)


def cut_short(rules: Rules) -> Iterator[Constraint]:
    """A redeal comes soon, but not before the learner has a hand to lose."""
    yield Constraint(NEVER, lambda t: t.void)
    yield Constraint(GOOD, lambda t: t.steps_played > 1)
    yield Constraint(NICE, lambda t: len(t.fired) == 1)
    if any(trigger.on_up for trigger in rules.triggers):
        yield Constraint(NICE, lambda t: t.steps_played == 2)
    if rules.open_with:
        yield Constraint(NEVER, lambda t: can_open(t, t.learner))
    if rules.wild_ranks:
        yield Constraint(GOOD, lambda t: len(t.course[0].held_wild) == 1)


def nobody_opens(rules: Rules) -> Iterator[Constraint]:
    """The learner has a hand that falls just short."""
    yield STANDS
    yield Constraint(MUST, lambda t: sum(not can_open(t, seat) for seat in range(t.seats)) / t.seats)
    yield Constraint(NICE, lambda t: t.before(rules.first_betting or 0).made(OPENERS).kind >= PAIR)


def at_guts(rules: Rules, *, strong: bool) -> Iterator[Constraint]:
    """The learner's hand leaves no doubt whether to stay in."""
    step, part = rules.steps.index(InOrOut()), aim(rules)

    def strength(trial: Trial) -> float:
        hand = trial.before(step)
        made = hand.made(part)
        if made.is_low:
            return len(choices.small_cards(hand, part)) / max(1, len(made.cards))
        return (made.kind != HIGH_CARD) / 2 + max(0, max(made.plays_as[:1], default=0) - 6) / 12

    yield Constraint(GOOD, strength if strong else lambda t: 1 - strength(t))
    yield Constraint(NICE, lambda t: strong or not t.before(step).wild)
    yield _QUIET


def second_hand(rules: Rules) -> Iterator[Constraint]:
    """An opponent wins it, so that the learner sees what losing costs."""
    yield STANDS
    if rules.open_with:
        yield Constraint(MUST, lambda t: can_open(t, 0))
    yield Constraint(MUST, lambda t: all(a > b for a, b in zip(t.rivals[0].worth, t.played.worth, strict=True)))
    yield Constraint(NICE, lambda t: t.played.first.kind != HIGH_CARD)
    yield _QUIET
