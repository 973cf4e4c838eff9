"""What the showdown tool says of the cards entered: the ruling, the odds while some are missing, or a question."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from game.cards.card import known
from game.cards.plain import HandValue
from game.hand import judge
from game.learn.phrases import passed_up
from game.learn.ruling import Ruling, rulings
from game.learn.ruling import shares as ruled_shares
from game.learn.showdown_tool.chips import Payout, payout
from game.learn.showdown_tool.model import EnteredCards
from game.odds.picks import PickBasis
from game.odds.sampler import deals
from game.odds.score import pot_shares, score
from game.odds.shares import shares
from game.odds.situation import Situation
from game.rules.model import PartId, Rules
from game.rules.steps import Show
from game.rules.wild_rules import WildFollowing
from game.text.cards import card_name
from game.text.hands import hand_name
from game.text.words import capital, counted, sentences

SAMPLES = 40_000


@dataclass(frozen=True, slots=True)
class Outcome:
    shares: tuple[float, ...]  # of the pot, by hand; empty while a pick or a declaration is asked for
    hands: Sequence[Mapping[PartId, HandValue]]  # so far; empty for a folded hand, or one that lacks a card or its pick
    rulings: tuple[Ruling, ...] = ()  # once every card is in, for each part of the pot
    headline: str = ""  # in their place
    note: str = ""
    payout: Payout | None = None  # once the hand is settled, if any chips were entered

    def hand_name(self, hand: int) -> str:
        return capital(" · ".join(hand_name(made) for made in self.hands[hand].values() if made.cards))


def how_to_enter(rules: Rules) -> str:
    """For a game with no table."""
    if not rules.up_cards:
        return (
            "Enter the hands of those who were in."
            if rules.guts
            else "Enter each hand as it was shown, after any draw."
        )
    chosen = any(isinstance(step, Show) for step in rules.steps)
    return sentences(
        "Enter each hand’s hidden cards first, then those shown." if chosen else "Enter each hand in the order dealt.",
        "Extra cards go last." * bool(rules.most_extra),
        "Seat the hands from the dealer’s left, with the up cards of any who folded: their order decides what is wild."
        * (rules.wild_rule(WildFollowing) is not None),
    )


def outcome(entered: EnteredCards) -> Outcome:
    rules, count, live, names = entered.rules, len(entered.hands), entered.live, entered.names
    even = tuple((hand in live) / len(live) for hand in range(count))
    if len(live) == 1:
        headline, note = f"{names[live[0]]} wins", "Nobody else is still in, so no cards need be shown."
        return Outcome(even, [{}] * count, (), headline, note, payout(entered, {}))
    if redeal := entered.effects.redeal:
        note = f"The {card_name(redeal[1])} ends the deal. The pot stays, and those still in are dealt again."
        return Outcome(even, [{}] * count, (), f"{redeal[0].say or 'A redeal'}: nobody wins", note)
    hands = [_made(entered, hand) for hand in range(count)]
    if missing := entered.missing:
        headline = f"{capital(counted(missing, 'card', 'cards'))} missing"
        if missing > len(rules.deck) - len(entered.used()):
            advice = "If the last card was turned for all, say so on the felt." * entered.may_share
            return Outcome((), hands, (), headline, sentences("The deck has too few cards left.", advice))
        note = "Each hand’s share of the pot is shown, with the missing cards dealt at random."
        return Outcome(
            _shares(entered), hands, (), headline, sentences(note, "Nobody has declared yet." * rules.declares)
        )
    if (asked := entered.asked) and asked.about == "pick":
        note = "One line serves for both halves. Click it, or type its number."
        return Outcome((), hands, (), f"Which line did {names[asked.hand]} pick?", note)
    if asked:
        return Outcome(
            (), hands, (), f"What did {names[asked.hand]} declare?", "Click high, low or both, or type H, L or B."
        )
    shown = {hand: hands[hand] for hand in live}
    found = rulings(rules, names, shown, {hand: entered.hands[hand].way for hand in live})
    return Outcome(
        ruled_shares(found, count), hands, found, note=_remark(entered, hands), payout=payout(entered, shown)
    )


def _made(entered: EnteredCards, hand: int) -> dict[PartId, HandValue]:
    if entered.hands[hand].folded or None in (hole := entered.hole(hand)) or entered.lacks_pick(hand):
        return {}
    pick = entered.hands[hand].pick
    return judge.best_hands(entered.rules, known(hole), entered.table, entered.wild(hand), pick, entered.effects.up)


def _remark(entered: EnteredCards, hands: Sequence[Mapping[PartId, HandValue]]) -> str:
    rules = entered.rules
    if any(entered.effects.needed[hand] < entered.effects.dealt[hand] for hand in entered.live):
        return "Ruled without the extra cards, as if the deck had been too short for them."
    for i in entered.live:
        if entered.hands[i].pick is not None and not rules.split:
            best = judge.best_hand(rules, known(entered.hole(i)), entered.table, entered.wild(i), up=entered.effects.up)
            if said := passed_up(rules, entered.names[i], hands[i][rules.parts[0].id], best):
                return said
    return ""


def _shares(entered: EnteredCards) -> tuple[float, ...]:
    rules, table, live, rng = entered.rules, entered.table, entered.live, np.random.default_rng(0)
    holes, gone = [entered.hole(hand) for hand in live], known(c for h in entered.hands if h.folded for c in h.cards)
    # The order of the up cards is known once all have been entered, and then takes in those of folded hands.
    all_up = not any(
        up and card is None for i in live for up, card in zip(entered.faces(i), entered.hole(i), strict=False)
    )
    steps = [len(rules.steps)] * len(live)  # hands are entered as shown
    situation = Situation(rules, holes, table, gone, steps, entered.effects.up if all_up else None)
    bound = [i for i, hand in enumerate(live) if entered.hands[hand].pick is not None or entered.hands[hand].unpaid]
    total, basis = np.zeros(len(live)), PickBasis(tuple(table), len(live) - 1)
    for batch in deals(situation, SAMPLES, rng) if bound else ():
        for i in bound:
            line, wild = entered.hands[live[i]].pick, entered.wild(live[i])
            batch.scores[:, i] = score(
                rules, batch.holes[i], batch.tables, line=line, wild=wild, basis=basis, up=batch.up
            )
        total += pot_shares(batch.scores).sum(axis=1)
    found = dict(zip(live, total / total.sum() if total.any() else shares(situation, SAMPLES, rng), strict=True))
    return tuple(float(found.get(hand, 0)) for hand in range(len(entered.hands)))
