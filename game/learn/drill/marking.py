"""Marking an answer to a drill, with the explanation that goes on the cards."""

from collections.abc import Collection
from dataclasses import replace
from typing import assert_never

from game.cards.card import ACE, Card, known, rank_of
from game.hand import judge
from game.learn.drill.cards import dead_cards, in_sight, made_by, wild_cards
from game.learn.drill.model import Drill, Mark
from game.learn.mistakes import why_not
from game.learn.phrases import how_made, the
from game.learn.rulebook import wording
from game.rules import wild_rules
from game.rules.wilds import Wilds, dead_ranks, wilds_by, wilds_now
from game.text.cards import card_name, plural, rank_name, ranks_wild
from game.text.hands import a_hand
from game.text.words import capital, listed, sentences


def mark_cards(drill: Drill, chosen: Collection[Card]) -> Mark:
    if drill.kind == "five":
        return _best_hand(drill, chosen)
    return _wild(drill, frozenset(chosen)) if drill.kind == "wild" else _dead(drill, frozenset(chosen))


def mark_option(drill: Drill, option: int) -> Mark:
    assert drill.key
    return replace(drill.key, right=option == drill.key.option)


def _best_hand(drill: Drill, chosen: Collection[Card]) -> Mark:
    rules, deal, part = drill.rules, drill.deal, drill.part or drill.rules.parts[0]
    hole, wild = known(deal.hands[0].hole), deal.hands[0].wild
    fault = why_not(rules, hole, deal.table, wild, chosen, part=part, up=deal.up, hint=False)
    best = made_by(rules, deal, part)
    if not fault:
        # Other cards may make the same hand, and the learner's own are the ones to show.
        held, table = [card for card in hole if card in chosen], [c if c in chosen else None for c in deal.table]
        best = judge.best_hand(rules, held, table, wild, part=part, up=deal.up)
    headline = f"Your best is {a_hand(best, kicker=True)}"
    reason = sentences(fault, how_made(rules, best, named=not fault)) or "No other cards do better."
    return Mark(not fault, headline, reason, frozenset(best.cards), (best,))


def _wild(drill: Drill, chosen: frozenset[Card]) -> Mark:
    rules, deal, wild = drill.rules, drill.deal, wild_cards(drill.deal)
    wilds = wilds_now(rules, deal.table, deal.hands[0].hole, up=deal.up)
    if not wilds.cards:
        headline = "Nothing is wild yet"
    else:
        if wilds.only_one:
            named = f"Only the {card_name(min(wilds.cards))} is wild"
        elif wilds.ranks and len(wilds.cards) == 4 * len(wilds.ranks):
            named = ranks_wild(wilds.ranks)
        else:
            named = "The starred cards are wild" if wild else "None of these cards is wild"
        headline = named if wilds.settled else f"{named} for now"
    fixed = all(isinstance(rule, wild_rules.WildRanks) for rule in rules.wilds)
    why = (sentences(wording.wild_rule(rules, rule) * (not fixed), _why_wild(drill, rule)) for rule in rules.wilds)
    where = "They are wild wherever they lie." if wild else "None of them is showing."
    dead = "A dead rank is never wild." * bool(wilds.dead)
    return Mark(chosen == wild, headline, sentences(_wild_mistake(drill, chosen), *why, where * fixed, dead), wild)


def _why_wild(drill: Drill, rule: wild_rules.WildRule) -> str:
    deal = drill.deal
    wilds: Wilds = wilds_by(rule, drill.rules, deal.table, deal.hands[0].hole, None, deal.up)
    match rule:
        case wild_rules.WildRanks() | wild_rules.WildCards() | wild_rules.WildJokers():
            return ""
        case wild_rules.LowestInHole():
            return f"Here that is the {rank_name(wilds.ranks[0])}." if wilds.ranks else ""
        case wild_rules.WildFollowing(rank):
            leaders = [i for i, card in enumerate(deal.up.order) if rank_of(card) == rank]
            if not leaders:
                return f"No {rank_name(rank)} is face up."
            leader, *after = deal.up.order[leaders[-1] :]
            return (
                f"Here {the(after[:1])} followed {the([leader])}."
                if after
                else f"Nothing has followed {the([leader])}."
            )
        case wild_rules.WildTableCard() | wild_rules.LowestOnTable():
            if wilds.source is None:
                return "A joker makes no rank wild." if wilds.settled else "It is still face down."
            card = the(known([deal.table[wilds.source]]))
            return f"Here that is {card}." if wilds.settled else f"Here that is {card}, until a lower card is turned."
    assert_never(rule)


def _wild_mistake(drill: Drill, chosen: frozenset[Card]) -> str:
    rule, wild = drill.rules.wild_rule(wild_rules.Lowest), wild_cards(drill.deal)
    if rule and not rule.ace_low and rank_of(min(chosen - wild, default=0)) == ACE:
        return "The ace counts high here."
    return _mistake(chosen, wild, "wild")


def _mistake(chosen: frozenset[Card], right: frozenset[Card], word: str) -> str:
    if extra := sorted(chosen - right):
        named = {1: f"{capital(the(extra))} is not {word}.", 2: f"{capital(the(extra))} are not {word}."}
        return named.get(len(extra), f"The cards with a cross are not {word}.")
    missed = sorted(right - chosen)
    return f"You missed {the(missed)}." if missed else ""


def _dead(drill: Drill, chosen: frozenset[Card]) -> Mark:
    rules, deal = drill.rules, drill.deal
    ranks, dead = dead_ranks(rules, deal.table, deal.up), dead_cards(rules, deal)
    chosen -= {card for card in in_sight(deal) if rank_of(card) in ranks} - dead  # dead too, so no mistake
    headline = f"{capital(listed(map(plural, ranks)))} are dead" if ranks else "Nothing is dead yet"
    rule = "A dead card stays where it is, and plays in no hand." if dead else "No card that could play is dead."
    return Mark(chosen == dead, headline, sentences(_mistake(chosen, dead, "dead"), rule), dead)
