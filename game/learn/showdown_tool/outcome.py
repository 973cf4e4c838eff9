"""What the showdown tool says of the cards entered: the ruling, or the odds while some are missing."""

from dataclasses import dataclass

import numpy as np

from game.cards.card import known, write
from game.cards.plain import HandValue
from game.hand import judge
from game.hand.showdown import showdown
from game.learn.phrases import passed_up
from game.learn.ruling import Ruling, ruling
from game.learn.showdown_tool.model import Argument
from game.odds.picks import Prospect
from game.odds.sampler import deals
from game.odds.score import pot_shares, score
from game.odds.shares import shares
from game.odds.situation import Situation
from game.rules.model import Effect
from game.text.cards import card_name
from game.text.hands import hand_name
from game.text.words import capital, counted

SAMPLES = 40_000


@dataclass(frozen=True, slots=True)
class Outcome:
    shares: tuple[float, ...]  # of the pot, by hand
    high: tuple[HandValue | None, ...]  # so far; None for a hand with a card missing
    low: tuple[HandValue | None, ...]
    rulings: tuple[Ruling, ...] = ()  # once every card is in: the high, then any low
    headline: str = ""  # in their place
    note: str = ""

    def hand_name(self, hand: int) -> str:
        return capital(" · ".join(hand_name(made) for made in (self.high[hand], self.low[hand]) if made and made.cards))


def outcome(argument: Argument) -> Outcome:
    count = len(argument.hands)
    for trigger, card in argument.set_off(Effect.REDEAL):
        note = f"The {card_name(card)} ends the deal. The pot stays, and those still in are dealt again."
        nothing = (None,) * count
        return Outcome((1 / count,) * count, nothing, nothing, (), f"{trigger.say or 'A redeal'}: nobody wins", note)
    return _odds(argument) if argument.missing else _settled(argument)


def _settled(argument: Argument) -> Outcome:
    rules, table, hands = argument.rules, argument.table, range(len(argument.hands))
    picks = [None if each.pick is None else write(table[p] for p in rules.lines[each.pick]) for each in argument.hands]
    wilds = [write(argument.wild(hand)) for hand in hands] if rules.sells_wilds else None
    result = showdown(rules, write(table), [write(argument.hole(hand)) for hand in hands], picks=picks, wilds=wilds)
    rulings = [ruling(rules, "high", argument.names, result.high)]
    rulings += [ruling(rules, "low", argument.names, result.low)] if rules.split else []
    halves = [each.winners for each in rulings if each.winners]
    won = tuple(sum((hand in half) / len(half) for half in halves) / len(halves) for hand in hands)
    return Outcome(won, tuple(result.high), tuple(result.low), tuple(rulings), note=_remark(argument, result.high))


def _remark(argument: Argument, high: list[HandValue]) -> str:
    rules = argument.rules
    if argument.needed < argument.dealt:
        return "Ruled without the extra cards, as if the deck had been too short for them."
    for i, hand in enumerate(argument.hands):
        if hand.pick is not None and not rules.split:
            best = judge.best_hand(rules, known(argument.hole(i)), argument.table, argument.wild(i))
            if said := passed_up(rules, argument.names[i], high[i], best):
                return said
    return ""


def _shares(argument: Argument) -> tuple[float, ...]:
    rules, table, rng = argument.rules, argument.table, np.random.default_rng(0)
    holes = [argument.hole(hand) for hand in range(len(argument.hands))]
    situation = Situation(rules, holes, table, steps=[len(rules.steps)] * len(holes))  # hands are entered as shown
    bound = [i for i, hand in enumerate(argument.hands) if hand.pick is not None or hand.unpaid]
    if not bound:
        return tuple(map(float, shares(situation, SAMPLES, rng)))
    total, prospect = np.zeros(len(holes)), Prospect(tuple(table), len(holes) - 1)
    for batch in deals(situation, SAMPLES, rng):
        for i in bound:
            line, wild = argument.hands[i].pick, argument.wild(i)
            batch.scores[:, i] = score(rules, batch.holes[i], batch.tables, line=line, wild=wild, prospect=prospect)
        total += pot_shares(batch.scores).sum(axis=1)
    return tuple(map(float, total / total.sum()))


def _odds(argument: Argument) -> Outcome:
    rules, table = argument.rules, argument.table
    holes = [argument.hole(hand) for hand in range(len(argument.hands))]
    high: list[HandValue | None] = [None] * len(holes)
    low = high.copy()
    for i, hole in enumerate(holes):
        if None not in hole:
            high[i] = judge.best_hand(rules, known(hole), table, argument.wild(i), argument.hands[i].pick)
            low[i] = judge.best_hands(rules, known(hole), table, argument.wild(i), argument.hands[i].pick).get("low")
    headline = f"{capital(counted(argument.missing, 'card', 'cards'))} missing"
    note = "Each hand’s share of the pot is shown, with the missing cards dealt at random."
    return Outcome(_shares(argument), tuple(high), tuple(low), (), headline, note)
