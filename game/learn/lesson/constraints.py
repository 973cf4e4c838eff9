"""Which twists a game has, and what a deal must be like to show them."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import assert_never

from game.cards import kinds
from game.cards.card import ACE, RANKS, rank_of, suit_of
from game.cards.ranking import EIGHT_OR_BETTER, low_order
from game.learn.lesson.hands import LessonHand, body, on_each_line
from game.learn.lesson.model import Twist
from game.learn.lesson.trial import Trial
from game.learn.phrases import needs_eight
from game.learn.rulebook.wording import restricts_hole
from game.rules import model
from game.rules.model import Buy, Discard, Effect, Exchange, LowestOnTable, Rules, Turn
from game.text.hands import wilds_as

MUST, NICE = 10, 1  # weights: a lesson needs it, or is only better for it
_TEN = RANKS.index("T")


@dataclass(frozen=True, slots=True)
class Constraint:
    """Something that a deal should show. The search takes the deal that leaves the least weight unmet."""

    weight: int
    met: Callable[[Trial], object]
    hands: int = 0  # about how many hands must be ranked to tell


def twists(rules: Rules) -> set[Twist]:
    has: dict[Twist, object] = {
        "wild": rules.wilds,
        "wild fee": rules.wild_fee,
        "hole count": restricts_hole(rules),
        "lines": len(rules.lines) > 1,
        "slide": rules.picture.slides is not None and rules.lines,
        "posts": rules.posts,
        "split": rules.split,
    }
    parts = (*rules.steps, *rules.wilds, *(trigger.effect for trigger in rules.triggers))
    return {twist for each in (has, *(_brings(rules, part) for part in parts)) for twist in each if each[twist]}


def _brings(rules: Rules, part: model.Step | model.WildRule | Effect) -> dict[Twist, object]:
    """The twists that one part of the rules can bring, and whether it does."""
    match part:
        case model.Betting() | Turn() | model.WildRanks():
            return {}
        case model.Deal():
            return {"face up": part.up}
        case Discard() | Exchange() | Buy():
            return {"discard" if isinstance(part, Discard) else "buy" if isinstance(part, Buy) else "exchange": True}
        case model.BuyWilds() | model.Pick():
            return {"bought wilds": rules.sells_wilds, "pick": rules.picks}
        case model.WildTableCard():
            return {"one wild": part.only_one}
        case LowestOnTable():
            turns = sum(isinstance(step, Turn) for step in rules.steps)
            return {"moving wild": turns > 1, "one wild": part.only_one, "ace low": part.ace_low}
        case model.LowestInHole():
            return {"hole wild": True, "ace low": part.ace_low}
        case Effect.EXTRA_CARD | Effect.LEVY | Effect.REDEAL:
            return {part.value: True}
    assert_never(part)


def for_table(rules: Rules) -> Iterator[Constraint]:
    """Of the first deal. Where the game redeals, this is the deal that is cut short."""
    has = twists(rules)
    for effect in sorted({trigger.effect for trigger in rules.triggers}):
        yield _fires(effect)
    if rules.triggers:
        yield Constraint(
            NICE, lambda t: len({each.step for each in t.set_off}) == len(t.set_off) <= len(rules.triggers)
        )
    if "ace low" in has and rules.wild_rule(LowestOnTable):
        yield Constraint(MUST, lambda t: t.wilds[-1].ranks == (ACE,))
    if "moving wild" in has:
        yield Constraint(MUST, lambda t: t.wilds[-1].ranks != t.wilds[-2].ranks)
        yield Constraint(NICE, lambda t: sum(a.ranks != b.ranks for a, b in pairwise(t.wilds)) == 1)
    if needs_eight(rules):
        yield Constraint(MUST, _invites_a_low)
    if _four_flush_tempts(rules):
        yield Constraint(NICE, _ends_on_a_four_flush)
    if rules.wild_ranks:
        yield Constraint(NICE, lambda t: len(t.wilds[-1].cards.intersection(t.table)) == 1)
    yield Constraint(NICE, lambda t: len(set(map(rank_of, t.table))) >= min(rules.table, 2 + rules.table * 2 // 3))


def for_lost_hand(rules: Rules) -> Iterator[Constraint]:
    """Of the learner's cards in a deal that will be cut short: it should hurt a little."""
    if rules.wild_ranks:
        yield Constraint(MUST, lambda t: len(t.wilds[-1].cards.intersection(t.dealt)) == 1)
    yield Constraint(NICE, lambda t: t.at(Turn)[-1][0].high.kind >= kinds.STRAIGHT, 1)


def for_learner(rules: Rules) -> Iterator[Constraint]:
    """The cheap ones come first, since the search stops at the first that rules a deal out."""
    has = twists(rules)
    yield from _for_wilds(has)
    if "split" in has:
        yield Constraint(MUST, lambda t: t.last.low and t.last.low.reaches(EIGHT_OR_BETTER), 1)
    if "discard" in has:
        yield Constraint(MUST, lambda t: _clear_discard(*t.at(Discard)[0]), 1)
        yield Constraint(NICE, lambda t: all(rank_of(card) < _TEN for card in set(t.dealt) - set(t.last.hole)))
    if "exchange" in has:
        yield Constraint(MUST, lambda t: _clear_exchange(*t.at(Exchange)[0]), 2)
        yield Constraint(NICE, lambda t: all(before == after for before, after in t.at(Exchange)[1:]))
    if "buy" in has:
        yield Constraint(MUST, lambda t: _improves(*t.at(Buy)[0]), 2)
    if "slide" in has:
        yield Constraint(MUST, _slider_plays, 1)
    if "hole count" in has:
        yield Constraint(MUST, lambda t: t.last.any_hole_count().kind > _before_pick(t).high.kind, 4)
    if "lines" in has:
        yield Constraint(MUST, lambda t: t.last.any_line().kind > _before_pick(t).high.kind, 4)
        yield Constraint(NICE, _one_line_stands_out, 1)
    if "wild" in has:
        yield Constraint(MUST, lambda t: wilds_as(t.last.high), 1)
    if "wild" in has and rules.table > 1:
        # A newcomer should meet their first wild in a hand that is easy to read.
        yield Constraint(NICE, lambda t: t.at(Turn)[0][1].high.kind <= kinds.TRIPS, 1)
    if "hole count" in has and _four_flush_tempts(rules):
        yield Constraint(NICE, lambda t: t.last.any_hole_count().kind in (kinds.FLUSH, kinds.STRAIGHT_FLUSH), 3)
    if "extra card" in has and "redeal" not in has:
        yield Constraint(NICE, lambda t: set(t.received("extra")) & set(body(t.last.high)))
    yield Constraint(NICE, lambda t: t.last.high.kind >= (kinds.PAIR if rules.split else kinds.TWO_PAIR), 1)
    if "moving wild" in has:
        # The old wild should be missed, and not go on starring as a natural card.
        yield Constraint(NICE, lambda t: t.last.high.plays_as[0] not in t.wilds[-2].ranks)
        yield Constraint(NICE, lambda t: t.at(Turn)[-1][0].high.kind != t.last.high.kind, 1)
    if not has & {"hole count", "exchange", "buy", "split", "moving wild"}:
        # Or the captions would have named the hand before the learner is asked to find it.
        yield Constraint(NICE, lambda t: _improves(*t.at(Turn)[-1]), 1)
    if rules.table > 3 and not has & {"discard", "exchange"}:
        yield Constraint(NICE, lambda t: t.at(Turn)[-1][0].high.kind or len(t.wilds) == 1, 1)
    if not has:
        own = min(3, rules.first_deal.cards)
        yield Constraint(NICE, lambda t: own <= len(set(body(t.last.high)) & set(t.last.hole)) < 5)
        yield Constraint(NICE, lambda t: t.last.high.kind >= kinds.STRAIGHT)


def for_rivals(rules: Rules) -> Iterator[Constraint]:
    if rules.split:
        yield Constraint(MUST, lambda t: all(each.worth[1] < t.last.worth[1] for each in t.rivals), 4)
        yield Constraint(MUST, lambda t: any(each.high.key > t.last.high.key for each in t.rivals))
        yield Constraint(NICE, lambda t: len({each.high.key for each in t.rivals}) == len(t.rivals))
    else:
        yield Constraint(MUST, lambda t: all(each.high.key < t.last.high.key for each in t.rivals), 2)
        yield Constraint(NICE, lambda t: max(each.high.kind for each in t.rivals) >= t.last.high.kind - 3)


def _for_wilds(has: set[Twist]) -> Iterator[Constraint]:
    def held(trial: Trial, turn: int) -> int:
        return sum(rank_of(card) in trial.wilds[turn].ranks for card in trial.dealt)

    if "hole wild" in has:
        yield Constraint(MUST, lambda t: t.wilds[-1].cards.intersection(t.table))
    if "ace low" in has and "hole wild" in has:
        yield Constraint(MUST, lambda t: t.wilds[-1].ranks == (ACE,))
    if "wild" in has:
        yield Constraint(MUST, lambda t: held(t, -1) == 1)
    if "moving wild" in has and "one wild" not in has:
        yield Constraint(MUST, lambda t: held(t, -2) == 1)
    if "bought wilds" in has:
        yield Constraint(NICE, lambda t: len(t.last.paid or ()) > 1, 1)


def _fires(effect: Effect) -> Constraint:
    return Constraint(MUST, lambda trial: trial.fires(effect))


def _before_pick(trial: Trial) -> LessonHand:
    """The learner's last cards, before any pick."""
    return LessonHand(trial.rules, trial.last.hole, trial.last.table, paid=trial.last.paid)


def _improves(before: LessonHand, after: LessonHand) -> bool:
    return after.high.kind > before.high.kind


def _invites_a_low(trial: Trial) -> bool:
    def lows(pool: tuple[int, ...]) -> set[int]:
        return {rank for position in pool if low_order(rank := rank_of(trial.table[position])) < 8}

    return any(len(lows(pool)) >= min(3, len(pool)) for pool in trial.rules.pools)


def _four_flush_tempts(rules: Rules) -> bool:
    return rules.use_hole[0] >= 2 and not rules.lines and rules.table >= 4


def _ends_on_a_four_flush(trial: Trial) -> bool:
    return Counter(map(suit_of, trial.table))[suit_of(trial.table[trial.rules.turn_order[-1]])] == 4


def _clear_discard(before: LessonHand, after: LessonHand) -> bool:
    """Any other discard leaves a lesser kind of hand."""
    others = [kept for kept in combinations(before.hole, len(after.hole)) if kept != after.hole]
    return all(LessonHand(before.rules, kept, before.table).high.kind < after.high.kind for kept in others)


def _clear_exchange(before: LessonHand, after: LessonHand) -> bool:
    """Some low cards go, with no flush in sight, and better ones come."""
    thrown = set(before.hole) - set(after.hole)
    plainly_idle = all(rank_of(card) < _TEN for card in thrown) and max(Counter(map(suit_of, before.seen)).values()) < 4
    return 0 < len(thrown) < len(before.hole) and plainly_idle and _improves(before, after)


def _one_line_stands_out(trial: Trial) -> bool:
    kinds = sorted(each.high.kind for each in on_each_line(trial.last))
    return kinds[-1] > kinds[-2]


def _slider_plays(trial: Trial) -> bool:
    """The sliding card plays, on a line that it has to move to."""
    picture, made = trial.rules.picture, trial.last.high
    if picture.slides is None or made.line is None:
        return False
    others = [picture.cells[position] for position in trial.rules.lines[made.line] if position != picture.slides]
    column, row = picture.cells[picture.slides]
    in_place = all(y == row for _, y in others) or all(x == column for x, _ in others)
    return trial.table[picture.slides] in body(made) and not in_place
