"""Who wins among hands that lie face up, and why."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.cards.plain import HandValue
from game.hand import judge
from game.learn.phrases import how_made
from game.rules.model import Rules
from game.text.hands import a_hand, why_better
from game.text.words import listed, sentences


@dataclass(frozen=True, slots=True)
class Ruling:
    """The high half, the low half, or the whole pot."""

    winners: tuple[int, ...]  # indexes into the hands
    headline: str
    reason: str
    low: bool = False


def ruling(rules: Rules, names: Sequence[str], hands: Sequence[HandValue | None], *, low: bool = False) -> Ruling:
    winners = judge.winners(dict(enumerate(hands)))
    made = hands[winners[0]] if winners else None
    if made is None:
        reason = "A low needs five different ranks, none above eight, so the high hand takes the whole pot."
        return Ruling((), "Nobody has a low", reason, low)
    who, prize = listed(names[i] for i in winners), " the low" if low else " the high" if rules.split else ""
    hand = a_hand(made).removesuffix(" low").partition(" ")[2] if low else a_hand(made)
    if len(winners) > 1:
        reason = "Their best five cards are equal. Suits, wilds and spare cards never break a tie."
        return Ruling(tuple(winners), f"{who} split{prize or ' the pot'} with {hand}", reason, low)
    beaten = [(each, names[i]) for i, each in enumerate(hands) if each and i not in winners]
    if beaten:
        nearest, name = max(beaten, key=lambda each: each[0].key)
        why = why_better(made, nearest, f"{name}’s")
    else:
        why = "Nobody else has five different ranks of eight or lower." if low else ""
    return Ruling(tuple(winners), f"{who} wins{prize} with {hand}", sentences(how_made(rules, made), why), low)
