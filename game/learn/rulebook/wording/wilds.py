"""What is wild."""

from collections.abc import Iterator
from typing import assert_never

from game.cards.card import BUG, rank_of
from game.learn.phrases import the
from game.learn.rulebook.wording.terms import place, price
from game.rules import wild_rules
from game.rules.model import Rules
from game.text.cards import rank_name, ranks_wild
from game.text.words import capital, sentences


def wild(rules: Rules) -> str:
    """What is wild, in a sentence for each rule."""
    return sentences(*(wild_rule(rules, rule) for rule in rules.wilds)) or "Nothing is wild."


def wild_rule(rules: Rules, rule: wild_rules.WildRule) -> str:
    ace = ", counting the ace low" if isinstance(rule, wild_rules.Lowest) and rule.ace_low else ""
    paid = " if you pay for them" * rules.sells_wilds
    match rule:
        case wild_rules.WildRanks(ranks):
            return f"{ranks_wild(ranks)}{paid}."
        case wild_rules.WildCards(cards):
            return f"{capital(the(cards))} are wild{paid}." if cards[1:] else f"{capital(the(cards))} is wild."
        case wild_rules.WildJokers(cards) if BUG in cards and not rules.low_only:
            return "The bug is an ace, unless it completes a straight or a flush."
        case wild_rules.WildJokers(cards):
            return "The bug is wild." if BUG in cards else "The jokers are wild." if cards[1:] else "The joker is wild."
        case wild_rules.WildTableCard(position, mates=True):
            return f"{capital(place(rules, position))} is not wild, but the other three cards of its rank are."
        case wild_rules.WildTableCard(position, only_one):
            card = capital(place(rules, position))
            return f"{card} is wild, and no other." if only_one else f"{card} is wild, with every card of its rank."
        case wild_rules.WildFollowing(rank):
            return f"The rank of the up card that follows the latest face-up {rank_name(rank)} is wild."
        case wild_rules.LowestInHole():
            return f"Your lowest {'hidden' if rule.hidden else 'hole'} rank is wild for you alone{ace}."
        case wild_rules.LowestOnTable() if rule.only_one:
            return f"Only the one lowest card on the table is wild{ace}."
        case wild_rules.LowestOnTable():
            return f"The lowest rank on the table is wild{ace}."
    assert_never(rule)


def wild_details(rules: Rules) -> Iterator[str]:
    yield from dict.fromkeys(line for rule in rules.wilds for line in _details(rules, rule))
    if rules.sells_wilds:
        yield "Only the wilds that you pay for, held or on the table, are wild for you."
        yield from ["A joker is free."] * bool(rules.jokers)
    elif rules.wilds and rules.table and not rules.wild_rule(wild_rules.LowestInHole):
        yield "A wild card on the table is wild for everyone."
    if rules.wild_fee:
        yield wild_fee(rules)
    if rules.wilds and (rules.wilds != (wild_rules.WildJokers((BUG,)),) or rules.low_only):
        yield _stands_for(rules)


def _details(rules: Rules, rule: wild_rules.WildRule) -> Iterator[str]:
    match rule:
        case wild_rules.LowestOnTable() if rules.table > 1:
            yield "While a card is still face down the wild is only a candidate: a lower card takes it over."
            if rule.only_one:
                yield "Of two equally low cards, the first turned is the wild one."
        case wild_rules.LowestInHole():
            where = "among your up cards" if rule.hidden else "on the table" if rules.table else ""
            yield sentences(
                where and f"That rank is wild for you {where} too.", "Your opponents have wilds of their own."
            )
            if rule.hidden and rules.holes_change(1):
                yield "Your wild can change whenever your hidden cards do."
        case wild_rules.WildTableCard(position) if rules.turn_order[0] != position:
            yield f"Nobody knows what {place(rules, position)} makes wild until it is turned."
        case wild_rules.WildFollowing(rank):
            yield f"Each new face-up {rank_name(rank)} cancels the rank that followed the one before."
            yield f"If no {rank_name(rank)} is up, or one is the last up card, no rank follows."
        case wild_rules.WildJokers(cards) if BUG in cards and rules.part("low") and not rules.low_only:
            yield "For low the bug is fully wild."
        case (
            wild_rules.WildRanks()
            | wild_rules.WildCards()
            | wild_rules.WildJokers()
            | wild_rules.WildTableCard()
            | wild_rules.LowestOnTable()
        ):
            pass
        case _:
            assert_never(rule)
    if isinstance(rule, wild_rules.Lowest) and not rule.ace_low:
        yield f"The ace counts high here, so the {rank_name(rank_of(min(rules.deck)))} is the lowest rank."


def _stands_for(rules: Rules) -> str:
    if rules.ranking.is_low or rules.ranking.size < 5:
        return "A wild stands for whichever card makes your hand best."
    if rules.ranking.royal_on_top:
        return "A wild stands for any card, even one that you hold. Only a royal flush beats five of a kind."
    return "A wild stands for any card, even one that you hold, so five of a kind is the best hand."


def wild_fee(rules: Rules) -> str:
    return f"At a showdown each wild among your hole cards costs you {price(rules.wild_fee)}."
