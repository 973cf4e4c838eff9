"""Marking an answer to a drill, with the explanation that goes on the cards."""

from collections.abc import Collection
from dataclasses import dataclass

from game.cards.card import ACE, Card, known, rank_of
from game.cards.plain import HandValue
from game.hand import judge
from game.learn.drill.questions import NAMES, NOBODY, SPLIT, Drill
from game.learn.mistakes import why_not
from game.learn.phrases import how_made, passed_up, the
from game.learn.rulebook import wording
from game.learn.ruling import ruling
from game.rules.model import Lowest, LowestInHole
from game.rules.wilds import wilds_now
from game.text.cards import card_name, plural, rank_name
from game.text.hands import a_hand
from game.text.words import capital, listed, sentences

_TOO_MANY = "The cards with a cross are not wild."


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
    result = ruling(drill.rules, NAMES, made, low=drill.low)
    answer = {0: NOBODY, 2: SPLIT}.get(len(result.winners)) or result.winners[0]
    cards = frozenset(card for i in result.winners if (hand := made[i]) for card in hand.cards)
    reason = sentences(result.reason, *(_passed_up(drill, i) for i in range(len(made)) if i not in result.winners))
    return Mark(option == answer, result.headline, reason, cards, made, result.winners, answer)


def _passed_up(drill: Drill, i: int) -> str:
    hand = drill.hands[i]
    if hand.pick is None or (made := drill.made(hand)) is None:
        return ""
    best = judge.best_hand(drill.rules, hand.hole, drill.table, hand.wild, low=drill.low)
    return passed_up(drill.rules, NAMES[i], made, best)


def _five(drill: Drill, chosen: Collection[Card]) -> Mark:
    rules, (hand,) = drill.rules, drill.hands
    fault = why_not(rules, hand.hole, drill.table, hand.wild, chosen, low=drill.low, hint=False)
    best = judge.best_hand(rules, hand.hole, drill.table, hand.wild, low=drill.low)
    if not fault:
        # Other cards may make the same hand, and the learner's own are the ones to show.
        held, table = [card for card in hand.hole if card in chosen], [c if c in chosen else None for c in drill.table]
        best = judge.best_hand(rules, held, table, hand.wild, low=drill.low)
    headline = f"Your best is {a_hand(best, kicker=True)}"
    reason = sentences(fault, how_made(rules, best, "Your best" if fault else "It")) or "No other five cards do better."
    return Mark(not fault, headline, reason, frozenset(best.cards), (best,))


def _wild(drill: Drill, chosen: frozenset[Card]) -> Mark:
    rules, (hand,) = drill.rules, drill.hands
    wilds = wilds_now(rules, drill.table, hand.hole)
    if not wilds.cards:
        headline = "Nothing is wild yet"
    elif wilds.only_one:
        headline = f"Only the {card_name(min(wilds.cards))} is wild"
    else:
        headline = f"{capital(listed(map(plural, wilds.ranks)))} are wild"
    headline += " for now" if wilds.cards and not wilds.settled else ""
    reason = [_slip(drill, chosen), wording.wild(rules) if not rules.wild_ranks else "", _source(drill)]
    return Mark(chosen == hand.wild, headline, sentences(*reason), hand.wild)


def _source(drill: Drill) -> str:
    rules, (hand,) = drill.rules, drill.hands
    wilds = wilds_now(rules, drill.table, hand.hole)
    if rules.wild_ranks:
        return "They are wild in your hand and on the table alike." if hand.wild else "None of them is showing."
    if rules.wild_rule(LowestInHole):
        return f"Here that is the {rank_name(wilds.ranks[0])}."
    if wilds.source is None:
        return "It is still face down."
    (card,) = known([drill.table[wilds.source]])
    return f"Here that is the {card_name(card)}" + ("." if wilds.settled else ", until a lower card is turned.")


def _slip(drill: Drill, chosen: frozenset[Card]) -> str:
    rule, (hand,) = drill.rules.wild_rule(Lowest), drill.hands
    if extra := sorted(chosen - hand.wild):
        card = extra[0]
        if rule and rank_of(card) == ACE and not rule.ace_low:
            return "The ace counts high here."
        return f"{capital(the(extra))} {'is' if len(extra) == 1 else 'are'} not wild." if len(extra) < 3 else _TOO_MANY
    missed = sorted(hand.wild - chosen)
    return f"You missed {the(missed)}." if missed else ""
