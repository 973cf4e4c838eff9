"""Who opens a betting round by the cards showing: the best hand, or the bring-in."""

from collections.abc import Collection, Sequence
from itertools import combinations

from game.cards import plain
from game.cards.card import ACE, Card, is_joker, rank_of, suit_of
from game.cards.plain import HandValue
from game.cards.ranking import ACE_TO_FIVE, HIGH, Ranking
from game.rules.model import Rules


def _ranking(rules: Rules) -> Ranking:
    return HIGH if not rules.low_only else ACE_TO_FIVE if rules.ranking.ace_low else rules.ranking


def hand_showing(rules: Rules, cards: Sequence[Card], wild: Collection[Card]) -> HandValue:
    """Straights and flushes don't count. In a game for low alone it is a low."""
    return plain.best(combinations(cards, min(5, len(cards))), wild, _ranking(rules), sets_only=True)


def bring_in_card(rules: Rules, cards: Collection[Card], wild: Collection[Card]) -> Card:
    """The lowest card, or in a game for low alone the highest. A wild counts as the best rank, as a joker does."""
    ranking = _ranking(rules)

    def height(card: Card) -> tuple[bool, int, int]:
        place = (0 if ranking.is_low else ACE) if card in wild else ranking.place(rank_of(card))
        return (is_joker(card), -place, -suit_of(card)) if ranking.is_low else (is_joker(card), place, suit_of(card))

    return min(cards, key=height)
