"""What is wild or dead at this moment, in sentences, as far as one seat can see."""

from typing import assert_never

from game.cards.card import ACE, BUG, Card, rank_of
from game.hand.setup import Seat
from game.hand.state import HandState
from game.rules import wild_rules
from game.rules.model import Rules
from game.rules.wilds import Wilds, wilds_by
from game.text.cards import a_rank, card_name, labelled, plural, rank_name, ranks_wild
from game.text.words import capital, listed, sentences


def wild_line(state: HandState, seat: Seat | None) -> str:
    """Empty in a game with no wild cards, until a rank dies."""
    rules, hole, step = state.rules, () if seat is None else state.holes[seat], state.next_step(seat)
    dead, ranks = state.wilds(seat).dead, set[int]()
    said: list[str] = []
    for rule in rules.wilds:
        wilds = wilds_by(rule, rules, state.table, hole, step, state.up)
        plain = isinstance(
            rule, wild_rules.WildRanks | wild_rules.WildTableCard | wild_rules.WildFollowing | wild_rules.LowestOnTable
        )
        if plain and wilds.settled and len(wilds.cards) == 4 * len(wilds.ranks):
            ranks.update(wilds.ranks)
        elif not wilds.cards:
            said.append("" if wilds.settled else _to_come(rules, rule))
        elif not (wilds.ranks and set(wilds.ranks) <= {*dead, *ranks}):
            said.append(_now(rules, rule, wilds))
    alive = sorted(ranks.difference(dead))
    said = [f"{ranks_wild(alive)}." * bool(alive), *said]
    if rules.sells_wilds and any(said):
        said.append("Only those paid for count." if seat in state.named else "Only those that you pay for will count.")
    return sentences(*said, f"{capital(listed(map(plural, dead)))} are dead." * bool(dead))


def _named(cards: frozenset[Card]) -> str:
    return f"The {listed(map(card_name, sorted(cards, reverse=True)))} {'are' if len(cards) > 1 else 'is'} wild"


def _now(rules: Rules, rule: wild_rules.WildRule, wilds: Wilds) -> str:
    wild = ranks_wild(wilds.ranks) if len(wilds.cards) == 4 and wilds.ranks else _named(wilds.cards)
    match rule:
        case wild_rules.WildJokers(cards):
            if BUG in cards:
                return "The bug is wild." if rules.low_only else "The bug is an ace, or fills a straight or flush."
            return "Jokers are wild." if cards[1:] else "The joker is wild."
        case wild_rules.WildTableCard(mates=True):
            return f"The other three {plural(wilds.ranks[0])} are wild."
        case wild_rules.LowestInHole():
            return f"{wild} for you." if wilds.settled else f"{wild} for you, for now."
        case wild_rules.WildFollowing(rank):
            return f"{wild} until another {rank_name(rank)} comes up."
        case wild_rules.LowestOnTable() if not wilds.settled:
            lower = [ACE] * rule.ace_low + list(range(rank_of(rules.deck[0]), wilds.ranks[0]))
            threat = capital(listed(map(a_rank, lower), "or")) if len(lower) <= 2 else "A lower card"
            return f"{wild} for now. {threat} would replace {'it' if wilds.only_one else 'them'}."
        case wild_rules.WildRanks() | wild_rules.WildCards() | wild_rules.WildTableCard() | wild_rules.LowestOnTable():
            return f"{wild}."
    assert_never(rule)


def _to_come(rules: Rules, rule: wild_rules.WildRule) -> str:
    match rule:
        case wild_rules.WildRanks() | wild_rules.WildCards() | wild_rules.WildJokers():
            return ""
        case wild_rules.LowestInHole(hidden=hidden):
            return f"Each player’s lowest {'hidden' if hidden else 'hole'} rank is wild."
        case wild_rules.WildFollowing(rank):
            return f"The rank that follows {a_rank(rank)} face up will be wild."
        case wild_rules.WildTableCard(position, mates=True):
            return f"The mates of {labelled([rules.picture.labels[position]])} will be wild."
        case wild_rules.LowestOnTable() | wild_rules.WildTableCard():
            named = isinstance(rule, wild_rules.WildTableCard) and labelled([rules.picture.labels[rule.position]])
            card = named or "the lowest table card"
            return f"{capital(card)} will be wild." if rule.only_one else f"The rank of {card} will be wild."
    assert_never(rule)
