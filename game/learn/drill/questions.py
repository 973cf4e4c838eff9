"""Endless drills for any game: pick your best five, say who wins, say what is wild."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import combinations, permutations
from random import Random
from typing import Literal

from game.cards import kinds as hand_kinds
from game.cards import plain
from game.cards.card import ACE, Card, known, rank_of
from game.cards.plain import HandValue
from game.cards.ranking import ACE_TO_FIVE, HIGH
from game.hand import judge
from game.learn.drill.deals import DrillDeal, DrillHand, played_out
from game.learn.phrases import needs_eight, the
from game.learn.rulebook import wording
from game.rules.model import Lowest, Rules, Turn
from game.rules.plan import shown_after
from game.rules.wilds import wilds_now
from game.text.words import sentences

Kind = Literal["five", "winner", "wild"]
TITLES: dict[Kind, str] = {"five": "Best five", "winner": "Who wins", "wild": "What is wild"}
NAMES = ("Ann", "Ben")
LOW_RULE = "For low, aces are low, straights and flushes don’t count and pairs hurt. Compare from the top card down."
_WILD_NOW = "Pick every card that is wild now"
SPLIT, NOBODY = 2, 3  # the answers to "who wins" after the two players

_TRIES: dict[Kind, int] = {"five": 6, "winner": 3, "wild": 5}  # deals drawn for one drill; the hardest is asked
_MOST_SEARCHED = 12  # cards; trying every five of more would keep the learner waiting
_HANDS_DEALT = 5  # hands dealt at once, to find the two that are nearest


@dataclass(frozen=True, slots=True)
class Drill:
    """Answered with cards, or with one of `options` where there are any."""

    rules: Rules
    kind: Kind
    question: str
    hint: str  # the rule that decides it
    table: tuple[Card | None, ...]
    hands: tuple[DrillHand, ...]
    low: bool = False
    options: tuple[str, ...] = ()

    def made(self, hand: DrillHand) -> HandValue | None:
        return hand.low if self.low else hand.high


def kinds(rules: Rules) -> tuple[Kind, ...]:
    """Those that have something to ask in this game."""
    one_hand = wording.no_choice(rules) and len(rules.pools) == 1
    askable: dict[Kind, bool] = {"five": not one_hand, "winner": True, "wild": bool(rules.wilds)}
    return tuple(kind for kind, asked in askable.items() if asked)


def drill(rules: Rules, seed: int, number: int, kind: Kind | None = None) -> Drill:
    """Without a `kind` they take turns. Wilds that never change are soon learned, so they come up only once."""
    if kind is None:
        mix = kinds(rules)
        mix = mix[:-1] if rules.wild_ranks and number >= len(mix) else mix
        kind = mix[number % len(mix)]
    rng = Random(f"{rules.id} {seed} {number} {kind}")
    low = rules.split and rng.random() < 0.5
    draw = {"five": _five, "winner": _winner, "wild": _wild}[kind]
    drawn = [draw(rules, rng, low) for _ in range(_TRIES[kind])]
    # The noise keeps one sort of trap from winning every time.
    return max(drawn, key=lambda each: each[0] + rng.uniform(0, 2))[1]


def _hint(rules: Rules, low: bool) -> str:
    limit = "A low may have no card above an eight." if needs_eight(rules) else "Any low qualifies."
    return sentences(wording.hand(rules), wording.wild(rules) * bool(rules.wilds), limit * low)


def _five(rules: Rules, rng: Random, low: bool) -> tuple[float, Drill]:
    deal = played_out(rules, 2, rng)
    hand = deal.hands[0]
    # The line is the learner's to choose, so the dealer's pick doesn't bind.
    best_low = judge.best_hands(rules, hand.hole, deal.table, hand.wild).get("low")
    asks_low = low and best_low is not None
    hand = replace(hand, pick=None, low=best_low)
    made = best_low if asks_low and best_low else hand.high
    question = "Pick your best five cards"
    if rules.split:
        question = "Pick your best five cards for low" if asks_low else "Pick your best five cards for high"
    hint = sentences(_hint(rules, asks_low), "You have paid for every wild." * rules.sells_wilds)
    difficulty = _five_difficulty(rules, deal, hand, made) - 10 * (low and not asks_low)
    return difficulty, Drill(rules, "five", question, hint, deal.table, (hand,), asks_low)


def _five_difficulty(rules: Rules, deal: DrillDeal, hand: DrillHand, made: HandValue) -> float:
    """How easily the best five is missed: a better hand that the rules forbid, a rival line, a wild with work to do."""
    low = made.is_low
    difficulty = 0.0 if low else min(made.kind, hand_kinds.STRAIGHT) / 3
    difficulty += min(1, sum(rank != rank_of(card) for card, rank in made.stands_for().items()))
    showing = [*hand.hole, *deal.table]
    if (rules.lines or wording.restricts_hole(rules)) and len(showing) <= _MOST_SEARCHED:
        free = plain.best(combinations(showing, 5), hand.wild, ACE_TO_FIVE if low else HIGH)
        difficulty += (free.key > made.key) + (free.key > made.key and free.kind != made.kind)
    others = (line for line in range(len(rules.lines)) if line != made.line)
    rivals = [judge.best_hand(rules, hand.hole, deal.table, hand.wild, line, part=rules.parts[low]) for line in others]
    return difficulty + any(rival.kind == made.kind and rival.key < made.key for rival in rivals)


def _winner(rules: Rules, rng: Random, low: bool) -> tuple[float, Drill]:
    deal = played_out(rules, min(rules.seats, _HANDS_DEALT), rng, careless=True)
    question = "Who wins the low?" if low else "Who wins the high?" if rules.split else "Who wins?"
    options = (*NAMES, "They split", *["Nobody"] * (low and needs_eight(rules)))
    pairs = [(_winner_difficulty(*pair, low) + rng.uniform(0, 1), pair) for pair in permutations(deal.hands, 2)]
    difficulty, pair = max(pairs, key=lambda each: each[0])
    paid = [_paid(name, hand, deal) for name, hand in zip(NAMES, pair, strict=True)] * rules.sells_wilds
    hint = sentences(_hint(rules, low), *paid)
    return difficulty, Drill(rules, "winner", question, hint, deal.table, pair, low, options)


def _paid(name: str, hand: DrillHand, deal: DrillDeal) -> str:
    return f"{name} paid for {the(card for card in (*hand.hole, *deal.table) if card in hand.wild) or 'none'}."


def _winner_difficulty(one: DrillHand, other: DrillHand, low: bool) -> float:
    first, second = (one.low, other.low) if low else (one.high, other.high)
    if first is None or second is None:
        return 1.5 if first or second else 0.8
    if first.key == second.key:
        return 2
    if first.kind != second.kind:
        return 1.8 if abs(first.kind - second.kind) == 1 and min(first.kind, second.kind) >= hand_kinds.TRIPS else 0
    return 2 + 0.7 * (first.plays_as[0] == second.plays_as[0]) - (not low and first.kind == hand_kinds.HIGH_CARD)


def _wild(rules: Rules, rng: Random, _low: bool) -> tuple[float, Drill]:
    cards = rng.sample(rules.deck, rules.first_deal.cards + rules.table)
    hole, laid = cards[: rules.first_deal.cards], cards[rules.first_deal.cards :]
    stages = [shown_after(rules, i, laid) for i, step in enumerate(rules.steps) if isinstance(step, Turn)]
    table = rng.choice([*stages, stages[-1]])
    wild = wilds_now(rules, table, hole).cards.intersection([*hole, *known(table)])
    hand = DrillHand(tuple(hole), wild, None, judge.best_hand(rules, hole, table, wild), None)
    question = "Pick every card that you could pay to make wild" if rules.sells_wilds else _WILD_NOW
    hint = "Look in your hand and on the table. There may be none."
    return _wild_difficulty(rules, table, hole, wild), Drill(rules, "wild", question, hint, table, (hand,))


def _wild_difficulty(rules: Rules, table: tuple[Card | None, ...], hole: list[Card], wild: Collection[Card]) -> float:
    """How many cards only look wild, or are wild without looking it."""
    showing = [*hole, *known(table)]
    if not wild:
        return 0.8
    ranks = {rank_of(card) for card in wild}
    twin = any(rank_of(card) in ranks and card not in wild for card in showing)
    lower = rules.wild_rule(Lowest) is not None and any(rank_of(card) < min(ranks) for card in showing)
    ace = rules.wild_rule(Lowest) is not None and any(rank_of(card) == ACE for card in showing)
    return min(len(wild), 3) * 0.6 + 1.2 * twin + 0.8 * lower + 0.3 * ace
