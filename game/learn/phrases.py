"""Phrases that the lessons, the drills, the coach and the showdown tool share."""

from collections.abc import Iterable

from game.cards import kinds
from game.cards.card import Card, is_joker, make, rank_of, suit_of
from game.cards.plain import HandValue
from game.rules.model import PotPart, Rules
from game.text.cards import card_name, rank_name, suit_name
from game.text.hands import a_hand, hand_name, named_alike, wilds_as
from game.text.words import listed

WILD_MEANS = "A wild card stands for any card you like."


def the(cards: Iterable[Card]) -> str:
    return listed(f"the {card_name(card)}" for card in cards)


def line_name(rules: Rules, line: int) -> str:
    """Such as "the top row", or "line 1+5+3" where the game file names none."""
    return f"the {rules.line_names[line]}" if rules.lines_named else rules.line_names[line]


def part_title(rules: Rules, part: PotPart) -> str:
    """What a part's winner wins: "the pot", "the low" or "the top row half"."""
    return "the pot" if not rules.split else f"the {part.id}" if rules.high_low else f"the {part.name} half"


def spoken(made: HandValue) -> str:
    """A hand for someone who may not know that "kings full of nines" is a full house."""
    if made.cards and not made.is_low and made.kind in (kinds.TWO_PAIR, kinds.FULL_HOUSE):
        return f"{'two pair' if made.kind == kinds.TWO_PAIR else 'a full house'}, {hand_name(made)}"
    return a_hand(made)


def described(rules: Rules, made: HandValue) -> str:
    """A hand with its line and what its wilds became, to end a sentence with."""
    uses = _uses(rules, made)
    return f"{spoken(made)}, using {uses}" if uses else spoken(made)


def how_made(rules: Rules, made: HandValue, named: bool = True) -> str:
    """The line and wilds of a hand that has just been `named`, or else of the learner's best. Empty if it has none."""
    uses = _uses(rules, made)
    return uses and (f"It uses {uses}." if named else f"Your best uses {uses}.")


def _uses(rules: Rules, made: HandValue) -> str:
    free = len(rules.lines) > 1 and any(part.line is None for part in rules.parts)
    line = line_name(rules, made.line) if made.line is not None and free else ""
    return " and ".join(filter(None, [line, _stand_ins(made)]))


def _stand_ins(made: HandValue) -> str:
    """Like `wilds_as`, with the suit too in a flush."""
    naturals = [card for card in made.cards if card not in made.wild]
    if made.kind in (kinds.FLUSH, kinds.STRAIGHT_FLUSH) and naturals:
        suit = suit_of(naturals[0])
        changed = {card: rank for card, rank in made.stands_for().items() if card != make(rank, suit)}
        names = [the([card]) if is_joker(card) else f"the wild {rank_name(rank_of(card))}" for card in changed]
        wilds = "wilds" if names[1:] else "".join(names)
        return wilds and f"{wilds} as the {listed(map(rank_name, changed.values()))} of {suit_name(suit)}"
    return wilds_as(made)


def passed_up(rules: Rules, name: str, picked: HandValue, best: HandValue) -> str:
    """What a player overlooked in picking a line. Empty if that was no better a hand."""
    if best.line is None or named_alike(best, picked):
        return ""
    return f"{name} had {a_hand(best)} on {line_name(rules, best.line)}, but the pick stands."
