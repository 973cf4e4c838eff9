"""The exact chance that the candidate wild is still the wild at the showdown."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import takewhile
from math import comb

from game.cards.card import Card, is_joker, known, rank_of
from game.hand.events import Cleared, Dealt, Given, Revealed, Shown
from game.hand.state import HandState
from game.rules.wild_rules import LowestOnTable, WildFollowing
from game.rules.wilds import wilds_by


@dataclass(frozen=True, slots=True)
class Candidate:
    card: Card  # the one that makes the wild
    holds: Fraction
    threats: tuple[Card, ...]  # unseen cards that would replace it


def unseen(state: HandState) -> list[Card]:
    """The cards that this seat can't place. Each is as likely as any other to come next."""
    seen = {*state.table, *state.gone}
    # From the events, since a discard that was shuffled back is no longer gone, and still can't be on the table.
    for event in takewhile(lambda event: not isinstance(event, Cleared), reversed(state.events)):
        if isinstance(event, Dealt | Shown):
            seen.update(event.cards)
        elif isinstance(event, Revealed | Given):
            seen.update(
                card for each in (event.passes if isinstance(event, Given) else event.cards) for card in each[-1]
            )
    return [card for card in state.rules.deck if card not in seen]


def candidate(state: HandState, seat: int) -> Candidate | None:
    """None unless a card to come could still change the wild. Up cards are counted as if nobody folds."""
    rules, step, pool = state.rules, state.next_step(seat), unseen(state)
    for rule in rules.wilds:
        wilds = wilds_by(rule, rules, state.table, (), step, state.up)
        if wilds.settled or not wilds.ranks:
            continue
        if isinstance(rule, LowestOnTable) and wilds.source is not None:
            (card,) = known([state.table[wilds.source]])
            threats = tuple(each for each in pool if not is_joker(each) and rule.height(each) < rule.height(card))
            coming = state.table.count(None)
        elif isinstance(rule, WildFollowing):
            card, threats = min(wilds.cards), tuple(each for each in pool if rank_of(each) == rule.rank)
            coming = min(len(state.live) * rules.ups_in(slice(step, None)), len(pool))
        else:
            continue
        return Candidate(card, Fraction(comb(len(pool) - len(threats), coming), comb(len(pool), coming)), threats)
    return None
