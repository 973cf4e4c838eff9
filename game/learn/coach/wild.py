"""The exact chance that the candidate wild is still the wild at the showdown."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import takewhile
from math import comb

from game.cards.card import Card, known
from game.hand.events import Cleared, Dealt, Shown
from game.hand.state import HandState
from game.rules.model import LowestOnTable


@dataclass(frozen=True, slots=True)
class Candidate:
    card: Card  # the one that makes the wild
    holds: Fraction
    threats: tuple[Card, ...]  # unseen cards that would replace it


def unseen(state: HandState) -> list[Card]:
    """The cards that this seat can't place. Each is as likely as any other to lie face down on the table."""
    seen = {*state.table, *state.gone}
    # From the events, since a discard that was shuffled back is no longer gone, and still can't be on the table.
    for event in takewhile(lambda event: not isinstance(event, Cleared), reversed(state.events)):
        if isinstance(event, Dealt | Shown):
            seen.update(event.cards)
    return [card for card in state.rules.deck if card not in seen]


def candidate(state: HandState, seat: int) -> Candidate | None:
    """None unless a face-down table card could still change the wild."""
    rule, wilds = state.rules.wild_rule(LowestOnTable), state.wilds(seat)
    if rule is None or wilds.settled or wilds.source is None:
        return None
    (card,) = known([state.table[wilds.source]])
    pool = unseen(state)
    threats = tuple(each for each in pool if rule.height(each) < rule.height(card))
    down = state.table.count(None)
    return Candidate(card, Fraction(comb(len(pool) - len(threats), down), comb(len(pool), down)), threats)
