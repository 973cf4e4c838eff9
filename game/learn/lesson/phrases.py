"""Small pieces of speech that the captions share."""

from collections.abc import Iterable

from game.cards import plain
from game.cards.card import Card, make, rank_of, suit_of
from game.cards.plain import Made
from game.cards.words import a_hand, a_rank, card_name, hand_name, listed, rank_name, suit_name, wilds_as
from game.learn.mistakes import line_name
from game.rules.model import Rules

WILD_MEANS = "A wild card stands for any card you like."


def the(cards: Iterable[Card]) -> str:
    return listed(f"the {card_name(card)}" for card in cards)


def spoken(made: Made) -> str:
    """A hand for someone who may not know that "kings full of nines" is a full house."""
    if not made.cards:
        return "no hand yet"
    if not made.is_low and made.kind in (plain.TWO_PAIR, plain.FULL_HOUSE):
        return f"{'two pair' if made.kind == plain.TWO_PAIR else 'a full house'}, {hand_name(made)}"
    return a_hand(made)


def described(rules: Rules, made: Made) -> str:
    """A hand with its line and what its wilds became, to end a sentence with."""
    uses = []
    if made.line is not None and len(rules.lines) > 1:
        uses.append(line_name(rules, made.line))
    if wilds := stand_ins(made):
        uses.append(wilds)
    return f"{spoken(made)}, using {' and '.join(uses)}" if uses else spoken(made)


def stand_ins(made: Made) -> str:
    """Like `wilds_as`, with different ranks spelled out, and the suit too in a flush."""
    naturals = [card for card in made.cards if card not in made.wild]
    if made.kind in (plain.FLUSH, plain.STRAIGHT_FLUSH) and naturals:
        suit = suit_of(naturals[0])
        changed = {card: rank for card, rank in made.stands_for().items() if card != make(rank, suit)}
        wilds = "wilds" if len(changed) > 1 else "".join(f"the wild {rank_name(rank_of(card))}" for card in changed)
        return wilds and f"{wilds} as the {listed(map(rank_name, changed.values()))} of {suit_name(suit)}"
    ranks = [rank for card, rank in made.stands_for().items() if rank != rank_of(card)]
    return f"wilds as {listed(map(a_rank, ranks))}" if len(set(ranks)) > 1 else wilds_as(made)


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))
