"""What the main deal must be like to show a game's twists.

The learner wins the last part of the pot, and an opponent any other. Cheap constraints come first, since the search
stops at the first that rules a deal out.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import assert_never

from game.cards import kinds
from game.cards.card import ACE, BUG, RANKS, is_joker, known, rank_of, suit_of
from game.cards.plain import HandValue
from game.cards.ranking import Ranking
from game.hand import order
from game.learn.lesson import choices
from game.learn.lesson.hands import LessonHand, aim, body, line_part, outclasses, table_part
from game.learn.lesson.search.climb import GOOD, MUST, NEVER, NICE, SHOULD, Constraint
from game.learn.lesson.search.other_deals import STANDS, can_open
from game.learn.lesson.search.trial import Trial
from game.learn.lesson.twists import twists, wild_moves
from game.rules import model, steps, wild_rules
from game.rules.model import Effect, HiddenSuit, PotPart, Rules, Trigger
from game.rules.wild_rules import WildRule
from game.text.hands import wilds_as

_TEN = RANKS.index("T")


def in_the_open(rules: Rules) -> Iterator[Constraint]:
    """Of the table and the up cards."""
    yield STANDS
    for trigger in rules.triggers:
        yield from _for_trigger(trigger)
    for rule in rules.wilds:
        yield from _for_setting(rules, rule)
    if rules.forced == "bring-in":
        yield Constraint(NICE, _suit_decides_the_bring_in)
    if rules.showing_opens:
        yield Constraint(NICE, lambda t: len(set(t.openers[rules.forced == "bring-in" :])) / 2)
        # An opponent then has the chance to bet.
        yield Constraint(NICE, lambda t: t.learner not in t.openers[-1:])
    if _four_flush_tempts(rules):
        yield Constraint(NICE, lambda t: max(Counter(map(suit_of, known(t.last.table))).values()) == 4)
    if rules.table > 3 and rules.ranking.id == "short-deck":
        # A pair, so that a full house can meet a flush.
        yield Constraint(SHOULD, lambda t: len(set(map(rank_of, known(t.last.table)))) < rules.table)
    if rules.table:
        variety = min(rules.table, 2 + rules.table * 2 // 3)
        yield Constraint(NICE, lambda t: len(set(map(rank_of, known(t.last.table)))) / variety)


def _for_trigger(trigger: Trigger) -> Iterator[Constraint]:
    def seats(trial: Trial) -> list[int | None]:
        return [event.seat for event in trial.fired if event.trigger == trigger]

    if trigger.effect is Effect.REDEAL:
        return
    yield Constraint(MUST, lambda t: bool(seats(t)))
    if trigger.on_up:
        yield Constraint(GOOD, lambda t: t.learner in seats(t))
    if trigger.effect is Effect.DEAD_RANK:
        yield Constraint(NICE, lambda t: len(t.last.wilds.dead) / max(1, len(seats(t))))
    if len(trigger.named) < len(RANKS) * 4:
        yield Constraint(NICE, lambda t: 1 / max(1, len(seats(t))))


def _settings(trial: Trial, rule: WildRule) -> list[tuple[int, ...]]:
    """The ranks that a rule makes wild as the deal goes on, each once."""
    return [ranks for ranks, _ in groupby(hand.wilds_by(rule).ranks for hand in trial.course)]


def _for_setting(rules: Rules, rule: WildRule) -> Iterator[Constraint]:
    """Of a wild that the cards in the open decide."""
    if not isinstance(rule, wild_rules.WildTableCard | wild_rules.LowestOnTable | wild_rules.WildFollowing):
        return
    yield Constraint(MUST, lambda t: bool(set(t.last.wilds_by(rule).ranks) - {*rules.wild_ranks, *t.last.wilds.dead}))
    if isinstance(rule, wild_rules.LowestOnTable) and rule.ace_low:
        yield Constraint(MUST, lambda t: t.last.wilds_by(rule).ranks == (ACE,))
    if isinstance(rule, wild_rules.WildTableCard) or not wild_moves(rules, rule):
        return
    if isinstance(rule, wild_rules.LowestOnTable):
        yield Constraint(MUST, lambda t: len({hand.wilds_by(rule).ranks for hand in t.at(steps.Turn)[-1]}) == 2)
    else:
        yield Constraint(MUST, lambda t: len(list(filter(None, _settings(t, rule)))) / 2)
    yield Constraint(GOOD, lambda t: len(_settings(t, rule)) <= 3)


def _suit_decides_the_bring_in(trial: Trial) -> bool:
    hand = trial.before(trial.rules.first_betting or 0)
    if not hand.up.now:
        return False
    card = order.bring_in_card(trial.rules, hand.up.now, replace(hand, hole=()).wilds.cards)
    return card not in hand.hole and sum(rank_of(each) == rank_of(card) for each in hand.up.now) == 2


def _four_flush_tempts(rules: Rules) -> bool:
    return rules.use_hole[0] >= 2 and not rules.lines and rules.table >= 4 and not rules.ranking.is_low


def in_the_hole(rules: Rules) -> Iterator[Constraint]:
    """Of which cards the learner holds, whatever they make."""
    for rule in {type(rule): rule for rule in rules.wilds}.values():
        yield from _for_holding(rules, rule)
    if "dead rank" in twists(rules):
        yield Constraint(SHOULD, lambda t: not set(t.last.dead).isdisjoint(t.last.hole))
        yield Constraint(NICE, lambda t: len(set(t.last.dead) & set(t.last.hole)) == 1)


def for_learner(rules: Rules) -> Iterator[Constraint]:
    has, goal, tabled, lined = twists(rules), aim(rules), table_part(rules), line_part(rules)
    if rules.open_with:
        yield Constraint(NEVER, lambda t: can_open(t, t.learner))
    for part in rules.parts:
        yield from _for_part(rules, part)
    yield from _for_choices(rules)
    if rules.wilds:
        yield Constraint(MUST, lambda t: any(map(wilds_as, t.played.qualifying)))
        # A newcomer should meet their first wild in a hand that is easy to read.
        yield Constraint(NICE, lambda t: t.course[min(1, len(t.course) - 1)].first.kind <= kinds.TRIPS)
        yield Constraint(GOOD, lambda t: t.last.first.kind < (kinds.STRAIGHT_FLUSH if rules.table else kinds.QUADS))
    if rules.jokers:
        yield Constraint(MUST, lambda t: any(is_joker(c) for hand in t.played.qualifying for c in body(hand)))
    if BUG in rules.deck and goal.id != "low":
        yield Constraint(GOOD, lambda t: t.played.aimed.kind in (kinds.STRAIGHT, kinds.FLUSH))
    if "slide" in has and lined:
        yield Constraint(
            MUST, lambda t: _slider_plays(t.played, t.played.made(rules.parts[-1] if rules.split else lined))
        )
    if "hole count" in has and tabled:
        yield Constraint(MUST, lambda t: outclasses(t.last.any_hole_count(tabled), t.last.made(tabled)))
    if "hole count" in has and tabled and _four_flush_tempts(rules):
        yield Constraint(NICE, lambda t: t.last.any_hole_count(tabled).kind in (kinds.FLUSH, kinds.STRAIGHT_FLUSH))
    if lined:
        yield Constraint(MUST, lambda t: outclasses(t.last.any_line(lined), t.last.made(lined)))
        yield Constraint(SHOULD if rules.split else NICE, _lines_differ)
    if "extra card" in has:
        yield Constraint(NICE, lambda t: any(card in body(t.last.aimed) for card in t.extras))
    if not has & {"hole count", "exchange", "buy", "moving wild", "give", "dead rank"} and not goal.qualifier:
        # Or the captions would have named the hand before the learner is asked to find it.
        yield Constraint(NICE, lambda t: len(t.course) < 2 or outclasses(t.last.aimed, t.course[-2].aimed))
    if rules.table and not has:
        own = min(3, rules.first_deal.cards)
        yield Constraint(NICE, lambda t: own <= len(set(body(t.last.first)) & set(t.last.hole)) < 5)


def _for_holding(rules: Rules, rule: WildRule) -> Iterator[Constraint]:
    def held(hand: LessonHand, ranks: tuple[int, ...]) -> int:
        return sum(rank_of(card) in ranks for card in hand.hole)

    match rule:
        case wild_rules.WildRanks() | wild_rules.WildCards() | wild_rules.WildJokers():
            yield Constraint(SHOULD, lambda t: not t.last.wilds_by(rule).cards.isdisjoint(t.last.held_wild))
            yield Constraint(GOOD, lambda t: len(t.last.wilds_by(rule).cards.intersection(t.last.hole)) == 1)
            yield Constraint(NICE, lambda t: not t.last.wilds_by(rule).cards.isdisjoint(t.course[0].hole))
            if rules.table > 1 and isinstance(rule, wild_rules.WildRanks):
                yield Constraint(NICE, lambda t: len(t.last.wilds_by(rule).cards.intersection(t.last.table)) == 1)
        case wild_rules.WildTableCard() | wild_rules.LowestOnTable() | wild_rules.WildFollowing():
            yield Constraint(SHOULD, lambda t: held(t.last, t.last.wilds_by(rule).ranks) == 1)
            # The wild before the last should be missed.
            yield Constraint(
                SHOULD, lambda t: all(held(t.last, ranks) == 1 for ranks in _settings(t, rule)[-2:] if ranks)
            )
        case wild_rules.LowestInHole():
            if rule.ace_low:
                yield Constraint(MUST, lambda t: any(hand.wilds_by(rule).ranks == (ACE,) for hand in t.course))
            yield Constraint(GOOD, lambda t: len(t.last.wilds_by(rule).cards.intersection(t.last.seen)) == 2)
            if rules.ups_in(slice(1, None)) or rules.dealt > rules.first_deal.cards:
                yield Constraint(GOOD, lambda t: len(_settings(t, rule)) == 2)
        case _:
            assert_never(rule)


def _for_part(rules: Rules, part: PotPart) -> Iterator[Constraint]:
    ranking = part.ranking
    if part == rules.parts[-1] or part.qualifier:
        yield Constraint(MUST, lambda t: t.played.made(part).qualifies)
    if not isinstance(ranking, Ranking):
        if isinstance(ranking, HiddenSuit):
            yield Constraint(NICE, lambda t: t.last.made(part).key >= (-4 if ranking.lowest else _TEN))
            yield Constraint(GOOD, lambda t: _outranked_in_the_open(t.last, part, ranking))
    elif part != rules.parts[-1]:
        if not ranking.is_low:
            yield Constraint(NICE, lambda t: kinds.PAIR <= t.played.made(part).kind <= kinds.TRIPS)
    elif ranking.is_low:
        yield Constraint(SHOULD, lambda t: len(choices.small_cards(t.played, part)) / ranking.size)
        yield Constraint(SHOULD, lambda t: t.played.made(part).kind == kinds.HIGH_CARD)
    elif ranking.id == "short-deck":
        yield Constraint(SHOULD, lambda t: max(Counter(map(suit_of, t.last.seen)).values()) / 5)
        yield Constraint(SHOULD, lambda t: t.played.made(part).kind == kinds.FLUSH)
    elif ranking.id == "three-card":
        yield Constraint(SHOULD, lambda t: t.played.made(part).kind == kinds.STRAIGHT)
    else:
        least = kinds.PAIR if ranking.size == 2 else kinds.TWO_PAIR
        yield Constraint(GOOD, lambda t: t.played.made(part).kind / least)


def _outranked_in_the_open(hand: LessonHand, part: PotPart, contest: HiddenSuit) -> bool:
    """The learner shows a card that would be better, if it counted."""
    return replace(hand, up=hand.up._replace(now=frozenset())).made(part).key > hand.made(part).key


def _for_choices(rules: Rules) -> Iterator[Constraint]:
    has = twists(rules)
    if "discard" in has:
        yield Constraint(
            GOOD, lambda t: all(len(choices.idle(a)) >= len(a.hole) - len(b.hole) for a, b in t.at(steps.Discard))
        )
    if "discard" in has and aim(rules).id != "low":
        yield Constraint(GOOD, lambda t: all(_plainly_idle(*each) for each in t.at(steps.Discard)))
    if "give" in has:
        yield Constraint(GOOD, lambda t: t.at(steps.Give)[-1][1].aimed.key > t.at(steps.Give)[0][0].aimed.key)
    if "exchange" in has:
        yield Constraint(MUST, lambda t: 0 < len(choices.idle(hand := t.at(steps.Exchange)[0][0])) < len(hand.hole))
        yield Constraint(GOOD, lambda t: _improves(*t.at(steps.Exchange)[0]))
        yield Constraint(GOOD, lambda t: _plainly_idle(*t.at(steps.Exchange)[0]))
        yield Constraint(NICE, lambda t: all(not choices.idle(before) for before, _ in t.at(steps.Exchange)[1:][-1:]))
    if "buy" in has:
        yield Constraint(GOOD, lambda t: _improves(*t.at(steps.Buy)[0]))
    if "bought wilds" in has:
        yield Constraint(NICE, lambda t: len(choices.wilds_to_buy(t.last)) > 1)


def _improves(before: LessonHand, after: LessonHand) -> bool:
    return outclasses(after.aimed, before.aimed)


def _plainly_idle(before: LessonHand, after: LessonHand) -> bool:
    """A good player would give up the same cards: low ones with no flush in sight, or from a low two at most."""
    thrown = set(before.hole) - set(after.hole)
    if before.aimed.is_low:
        return len(thrown) <= 2
    suits = Counter(map(suit_of, before.seen))
    return all(rank_of(card) < _TEN and suits[suit_of(card)] < 4 for card in thrown) and bool(before.aimed.kind)


def _lines_differ(trial: Trial) -> bool:
    """One line stands out, or where the pot is split, its halves want different lines."""
    rules, lines = trial.rules, trial.last.on_each_line()
    free = [part for part in rules.parts if isinstance(part.ranking, Ranking) and not part.held and part.line is None]
    if len(free) == 1:
        best, second, *_ = sorted((hand.made(free[0]) for hand in lines), key=lambda made: -made.key)
        return outclasses(best, second)
    if [hand.made(free[1]).key for hand in lines].count(trial.last.made(free[1]).key) > 1:
        return False
    high, low = (lines[trial.last.made(part).line or 0] for part in free)
    return outclasses(high.made(free[0]), low.made(free[0])) and low.made(free[1]).key > high.made(free[1]).key


def _slider_plays(hand: LessonHand, made: HandValue) -> bool:
    """The sliding card plays, on a line that it has to move to."""
    picture = hand.rules.picture
    if picture.slides is None or made.line is None:
        return False
    others = [picture.cells[position] for position in hand.rules.lines[made.line] if position != picture.slides]
    column, row = picture.cells[picture.slides]
    in_place = all(y == row for _, y in others) or all(x == column for x, _ in others)
    return hand.table[picture.slides] in body(made) and not in_place


def for_rivals(rules: Rules) -> Iterator[Constraint]:
    last = rules.parts[-1]
    if rules.open_with:
        yield Constraint(NICE, lambda t: not any(can_open(t, seat) for seat in range(t.learner)))
    yield Constraint(MUST, lambda t: sum(each.worth[-1] < t.played.worth[-1] for each in t.rivals) / len(t.rivals))
    if rules.split and rules.guts and rules.seats == 2:
        # Somebody has to lose, and match the pot.
        yield Constraint(MUST, lambda t: t.rivals[0].worth[0] < t.played.worth[0])
    elif rules.split:
        yield Constraint(
            MUST, lambda t: max(each.worth[0] for each in t.rivals) > max(t.played.worth[0], (True, -(1 << 32)))
        )
        yield Constraint(NICE, lambda t: len({each.worth[0] for each in t.rivals}) == len(t.rivals))
        yield Constraint(
            NICE, lambda t: t.rivals[-1].made(last).qualifies or isinstance(last.ranking, model.HiddenCard)
        )
    if rules.declares:
        # The second opponent goes both ways with the best hand for one half, and so loses both.
        yield Constraint(GOOD, lambda t: t.rivals[-1].worth[0] > t.rivals[0].worth[0] > t.played.worth[0])
    if isinstance(ranking := last.ranking, Ranking):
        weight = SHOULD if ranking.id in ("short-deck", "three-card") else NICE
        yield Constraint(weight, lambda t: max(_tempts(ranking, r.made(last), t.played.made(last)) for r in t.rivals))


def _tempts(ranking: Ranking, loser: HandValue, winner: HandValue) -> float:
    """How nearly a losing hand is one that a newcomer to this ranking would take for the winner."""
    match ranking.id:
        case "high":
            return loser.kind >= max(kinds.PAIR, winner.kind - 2)
        case "short-deck":
            return {kinds.FULL_HOUSE: 1, kinds.TRIPS: 0.6, kinds.TWO_PAIR: 0.6, kinds.PAIR: 0.3}.get(loser.kind, 0)
        case "three-card":
            return loser.kind == kinds.FLUSH
        case "two-card":
            return loser.kind == kinds.HIGH_CARD and loser.plays_as[:1] == (ACE,)
        case "badugi":
            return len(loser.cards) == 3 and max(map(ranking.place, loser.plays_as)) < 6
        case "ace-to-five":
            return loser.kind == kinds.HIGH_CARD and loser.plays_as[:1] == winner.plays_as[:1]
        case "deuce-to-seven" | "six-four":
            run = ranking.straights[-1]
            return len(set(run).intersection(loser.plays_as)) / len(run)
    assert_never(ranking.id)
