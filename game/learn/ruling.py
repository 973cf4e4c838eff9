"""Who wins among hands that lie face up, and why."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import assert_never

from game.cards.plain import HandValue
from game.hand import judge
from game.learn.phrases import how_made
from game.rules.model import PartId, Rules
from game.text.cards import run_of
from game.text.hands import a_hand, why_better
from game.text.words import listed, sentences


@dataclass(frozen=True, slots=True)
class Ruling:
    """Who wins one part of the pot."""

    part: PartId
    winners: tuple[int, ...]  # indexes into the hands
    headline: str
    reason: str


def ruling(rules: Rules, part: PartId, names: Sequence[str], hands: Sequence[HandValue | None]) -> Ruling:
    winners = tuple(judge.winners(dict(enumerate(hands))))
    if not winners or (made := hands[winners[0]]) is None:
        reason = "A low needs five different ranks, none above eight, so the high hand takes the whole pot."
        return Ruling(part, (), "Nobody has a low", reason)
    alone, shared = _headlines(rules, part, listed(names[i] for i in winners), made)
    if len(winners) > 1:
        reason = "Their best five cards are equal. Suits, wilds and spare cards never break a tie."
        return Ruling(part, winners, shared, reason)
    if beaten := [(each, names[i]) for i, each in enumerate(hands) if each and i not in winners]:
        nearest, name = max(beaten, key=lambda each: each[0].key)
        why = why_better(made, nearest, f"{name}’s")
    else:
        why = "Nobody else has five different ranks of eight or lower." if made.is_low else ""
    return Ruling(part, winners, alone, sentences(how_made(rules, made), why))


def _headlines(rules: Rules, part: PartId, who: str, made: HandValue) -> tuple[str, str]:
    """For one winner, and for several."""
    match part:
        case "high" if not rules.split:
            return f"{who} wins with {a_hand(made)}", f"{who} split the pot with {a_hand(made)}"
        case "high":
            return f"{who} wins the high with {a_hand(made)}", f"{who} split the high with {a_hand(made)}"
        case "low":
            ranks = run_of(made.plays_as)
            return f"{who} wins the low with {ranks}", f"{who} split the low with {ranks}"
    assert_never(part)
