"""What the showdown tool says of the cards entered: the ruling, the odds while some are missing, or a question."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from game.cards.card import known
from game.cards.plain import HandValue
from game.hand import judge
from game.learn.phrases import passed_up
from game.learn.ruling import Ruling, ruling
from game.learn.showdown_tool.model import EnteredCards
from game.odds.picks import PickBasis
from game.odds.sampler import deals
from game.odds.score import pot_shares, score
from game.odds.shares import shares
from game.odds.situation import Situation
from game.rules.model import Effect, PartId
from game.text.cards import card_name
from game.text.hands import hand_name
from game.text.words import capital, counted

SAMPLES = 40_000


@dataclass(frozen=True, slots=True)
class Outcome:
    shares: tuple[float, ...]  # of the pot, by hand; empty while a pick is asked for
    hands: Sequence[Mapping[PartId, HandValue]]  # so far; empty for a hand with a card or its pick missing
    rulings: tuple[Ruling, ...] = ()  # once every card is in, for each part of the pot
    headline: str = ""  # in their place
    note: str = ""

    def hand_name(self, hand: int) -> str:
        return capital(" · ".join(hand_name(made) for made in self.hands[hand].values() if made.cards))


def outcome(entered: EnteredCards) -> Outcome:
    rules, count = entered.rules, len(entered.hands)
    for trigger, card in entered.set_off(Effect.REDEAL):
        note = f"The {card_name(card)} ends the deal. The pot stays, and those still in are dealt again."
        return Outcome((1 / count,) * count, [{}] * count, (), f"{trigger.say or 'A redeal'}: nobody wins", note)
    hands = [_made(entered, hand) for hand in range(count)]
    if entered.missing:
        headline = f"{capital(counted(entered.missing, 'card', 'cards'))} missing"
        note = "Each hand’s share of the pot is shown, with the missing cards dealt at random."
        return Outcome(_shares(entered), hands, (), headline, note)
    if (asked := entered.asked) is not None:
        note = "One line serves for both high and low. Click it, or type its number."
        return Outcome((), hands, (), f"Which line did {entered.names[asked]} pick?", note)
    rulings = tuple(
        ruling(rules, part.id, entered.names, [made.get(part.id) for made in hands]) for part in rules.parts
    )
    won = [each.winners for each in rulings if each.winners]
    parts = tuple(sum((hand in winners) / len(winners) for winners in won) / len(won) for hand in range(count))
    return Outcome(parts, hands, rulings, note=_remark(entered, hands))


def _made(entered: EnteredCards, hand: int) -> dict[PartId, HandValue]:
    if None in (hole := entered.hole(hand)) or entered.lacks_pick(hand):
        return {}
    return judge.best_hands(entered.rules, known(hole), entered.table, entered.wild(hand), entered.hands[hand].pick)


def _remark(entered: EnteredCards, hands: Sequence[Mapping[PartId, HandValue]]) -> str:
    rules = entered.rules
    if entered.needed < entered.dealt:
        return "Ruled without the extra cards, as if the deck had been too short for them."
    for i, hand in enumerate(entered.hands):
        if hand.pick is not None and not rules.split:
            best = judge.best_hand(rules, known(entered.hole(i)), entered.table, entered.wild(i))
            if said := passed_up(rules, entered.names[i], hands[i]["high"], best):
                return said
    return ""


def _shares(entered: EnteredCards) -> tuple[float, ...]:
    rules, table, rng = entered.rules, entered.table, np.random.default_rng(0)
    holes = [entered.hole(hand) for hand in range(len(entered.hands))]
    situation = Situation(rules, holes, table, steps=[len(rules.steps)] * len(holes))  # hands are entered as shown
    bound = [i for i, hand in enumerate(entered.hands) if hand.pick is not None or hand.unpaid]
    if not bound:
        return tuple(map(float, shares(situation, SAMPLES, rng)))
    total, basis = np.zeros(len(holes)), PickBasis(tuple(table), len(holes) - 1)
    for batch in deals(situation, SAMPLES, rng):
        for i in bound:
            line, wild = entered.hands[i].pick, entered.wild(i)
            batch.scores[:, i] = score(rules, batch.holes[i], batch.tables, line=line, wild=wild, basis=basis)
        total += pot_shares(batch.scores).sum(axis=1)
    return tuple(map(float, total / total.sum()))
