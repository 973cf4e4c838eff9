"""What the cards entered have set off: which are face up, how many extra cards each hand has, and any redeal."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.cards.card import Card
from game.rules.model import Effect, Rules, Trigger
from game.rules.plan import set_off, up_as_listed
from game.rules.wilds import UpCards, wilds_now

_Row = tuple[Card | None, ...]


class CardEffects(NamedTuple):
    up: UpCards
    base: int  # the cards in each hand that nothing had to bring
    dealt: tuple[int, ...]  # by hand, with its extra cards
    needed: tuple[int, ...]  # those of them that it holds for certain
    redeal: tuple[Trigger, Card] | None  # the card that ended the deal


@lru_cache(maxsize=8)
def card_effects(rules: Rules, table: _Row, hands: tuple[_Row, ...]) -> CardEffects:
    """Each hand is in the order dealt, then has the extra cards of its own up cards, and then those of the table."""
    sharing = len(table) > rules.table
    base = rules.final_hole[0] - sharing
    up = up_as_listed(rules, [hand[:base] for hand in hands], sharing=sharing)
    by_table = [(trigger, card) for _, trigger, _, card in set_off(rules, table, up)]
    by_hand = [list(_by_up_cards(rules, table, hands, hand, up)) for hand in hands]

    def extras(fired: Sequence[tuple[Trigger, Card]]) -> int:
        return sum(trigger.effect is Effect.EXTRA_CARD for trigger, _ in fired)

    spare = len(rules.deck) - len(table) - len(hands) * base
    shared = max(0, min(extras(by_table), spare // len(hands), rules.most_extra))
    starts = [base + min(extras(fired), rules.most_extra - shared) for fired in by_hand]
    # At a fuller table than the hands entered, the deck may have been too short for the table's extra cards.
    sure = min(shared, (len(rules.deck) - rules.table - rules.seats * rules.dealt) // rules.seats)
    entered = [i + 1 for i in range(shared) for hand, at in zip(hands, starts, strict=True) if hand[at + i] is not None]
    held = max([0, sure, *entered])
    redeals = (each for fired in (by_table, *by_hand) for each in fired if each[0].effect is Effect.REDEAL)
    dealt, needed = (tuple(start + count for start in starts) for count in (shared, held))
    return CardEffects(up, base, dealt, needed, next(redeals, None))


def _by_up_cards(
    rules: Rules, table: _Row, hands: Sequence[_Row], hand: _Row, up: UpCards
) -> Iterator[tuple[Trigger, Card]]:
    triggers = [trigger for trigger in rules.triggers if trigger.on_up]
    for place, card in enumerate(hand if triggers else ()):
        if card is not None and card in up.now:
            # What is wild for everyone once this card's round has been dealt.
            so_far = {each for other in hands for each in other[: place + 1]}
            order = tuple(each for each in up.order if each in so_far)
            wild = wilds_now(rules, table, up=UpCards(order, frozenset(order))).cards
            yield from ((trigger, card) for trigger in triggers if trigger.fires(None, card, wild))
