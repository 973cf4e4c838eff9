"""Marking an answer to a drill, with the explanation that goes on the cards."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import assert_never

from game.cards.card import ACE, Card, known, rank_of
from game.cards.plain import HandValue
from game.hand import judge
from game.learn.drill.questions import NAMES, NOBODY, SPLIT, Drill
from game.learn.mistakes import why_not
from game.learn.phrases import how_made, passed_up, the
from game.learn.rulebook import wording
from game.learn.ruling import ruling
from game.rules.model import Lowest, LowestInHole, LowestOnTable, WildRanks, WildRule, WildTableCard
from game.rules.wilds import Wilds, wilds_now
from game.text.cards import card_name, rank_name, ranks_wild
from game.text.hands import a_hand
from game.text.words import capital, sentences


@dataclass(frozen=True, slots=True)
class Mark:
    right: bool
    headline: str
    reason: str
    cards: frozenset[Card]  # the right answer, to light up
    made: tuple[HandValue | None, ...] = ()  # by hand
    winners: tuple[int, ...] = ()
    option: int | None = None  # the right one


def mark_cards(drill: Drill, chosen: Collection[Card]) -> Mark:
    return _five(drill, chosen) if drill.kind == "five" else _wild(drill, frozenset(chosen))


def mark_option(drill: Drill, option: int) -> Mark:
    made = tuple(map(drill.made, drill.hands))
    result = ruling(drill.rules, "low" if drill.low else "high", NAMES, made)
    answer = {0: NOBODY, 2: SPLIT}.get(len(result.winners)) or result.winners[0]
    cards = frozenset(card for i in result.winners if (hand := made[i]) for card in hand.cards)
    reason = sentences(result.reason, *(_passed_up(drill, i) for i in range(len(made)) if i not in result.winners))
    return Mark(option == answer, result.headline, reason, cards, made, result.winners, answer)


def _passed_up(drill: Drill, i: int) -> str:
    hand = drill.hands[i]
    if hand.pick is None or (made := drill.made(hand)) is None:
        return ""
    best = judge.best_hand(drill.rules, hand.hole, drill.table, hand.wild, part=drill.rules.parts[drill.low])
    return passed_up(drill.rules, NAMES[i], made, best)


def _five(drill: Drill, chosen: Collection[Card]) -> Mark:
    rules, (hand,) = drill.rules, drill.hands
    fault = why_not(rules, hand.hole, drill.table, hand.wild, chosen, part=rules.parts[drill.low], hint=False)
    best = judge.best_hand(rules, hand.hole, drill.table, hand.wild, part=rules.parts[drill.low])
    if not fault:
        # Other cards may make the same hand, and the learner's own are the ones to show.
        held, table = [card for card in hand.hole if card in chosen], [c if c in chosen else None for c in drill.table]
        best = judge.best_hand(rules, held, table, hand.wild, part=rules.parts[drill.low])
    headline = f"Your best is {a_hand(best, kicker=True)}"
    reason = sentences(fault, how_made(rules, best, named=not fault)) or "No other five cards do better."
    return Mark(not fault, headline, reason, frozenset(best.cards), (best,))


def _wild(drill: Drill, chosen: frozenset[Card]) -> Mark:
    rules, (hand,) = drill.rules, drill.hands
    wilds = wilds_now(rules, drill.table, hand.hole)
    if not wilds.cards:
        headline = "Nothing is wild yet"
    else:
        wild = f"Only the {card_name(min(wilds.cards))} is wild" if wilds.only_one else ranks_wild(wilds.ranks)
        headline = wild if wilds.settled else f"{wild} for now"
    why = (_why_wild(drill, rule, wilds) for rule in rules.wilds)
    reason = sentences(_mistake(drill, chosen), "" if rules.wild_ranks else wording.wild(rules), *why)
    return Mark(chosen == hand.wild, headline, reason, hand.wild)


def _why_wild(drill: Drill, rule: WildRule, wilds: Wilds) -> str:
    match rule:
        case WildRanks() if drill.hands[0].wild:
            return "They are wild in your hand and on the table alike."
        case WildRanks():
            return "None of them is showing."
        case LowestInHole():
            return f"Here that is the {rank_name(wilds.ranks[0])}."
        case WildTableCard() | LowestOnTable():
            if wilds.source is None:
                return "It is still face down."
            card = the(known([drill.table[wilds.source]]))
            return f"Here that is {card}." if wilds.settled else f"Here that is {card}, until a lower card is turned."
    assert_never(rule)


def _mistake(drill: Drill, chosen: frozenset[Card]) -> str:
    rule, (hand,) = drill.rules.wild_rule(Lowest), drill.hands
    if extra := sorted(chosen - hand.wild):
        if rule and rank_of(extra[0]) == ACE and not rule.ace_low:
            return "The ace counts high here."
        named = {1: f"{capital(the(extra))} is not wild.", 2: f"{capital(the(extra))} are not wild."}
        return named.get(len(extra), "The cards with a cross are not wild.")
    missed = sorted(hand.wild - chosen)
    return f"You missed {the(missed)}." if missed else ""
