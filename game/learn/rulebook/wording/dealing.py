"""The deck, the deal, the forced bets and who opens."""

from collections.abc import Iterator
from itertools import groupby

from game.cards.card import BUG, TWO, rank_of
from game.cards.ranking import HIGH
from game.learn.rulebook.wording.terms import cards
from game.rules.model import Rules
from game.rules.steps import MOST_PASSED_DEALS, Deal
from game.text.cards import a_rank
from game.text.hands import least_name
from game.text.words import capital, listed, number, sentences


def deck(rules: Rules) -> str:
    """How it differs from the usual 52 cards. Empty if it doesn't."""
    lowest = rank_of(min(rules.deck))
    short = f"The deck has no card below {a_rank(lowest)}." if lowest != TWO else ""
    if BUG in rules.jokers:
        return sentences(short, "One joker, called the bug, is added to the deck.")
    added = ("", "One joker is added to the deck.", "Two jokers are added to the deck.")
    return sentences(short, added[len(rules.jokers)])


def hole_cards(rules: Rules) -> str:
    """Of the first deal, such as "five cards", or "four cards, two of them face up"."""
    first = rules.first_deal
    if not first.up:
        return cards(first.cards)
    return (
        f"{cards(first.cards)}, {number(first.up)} of them face up" if first.down else f"{cards(first.cards)}, face up"
    )


def later_cards(rules: Rules) -> str:
    """Such as "three more face up and one face down". Empty if none is dealt after the first deal."""
    deals = [step for step in rules.steps[1:] if isinstance(step, Deal)]
    ways = [way for each in deals for way in ["face down"] * each.down + ["face up"] * each.up]
    runs = [(number(len(list(run))), way) for way, run in groupby(ways)]
    if len(runs) > 3:
        runs = [(number(ways.count(way)), way) for way in dict.fromkeys(ways)]
    return listed(f"{count} {way}" if i else f"{count} more {way}" for i, (count, way) in enumerate(runs))


def deal(rules: Rules) -> str:
    several = f"{capital(number(rules.table))} shared cards lie on the table."
    shared = {0: "", 1: "One shared card lies on the table."}.get(rules.table, several)
    later = later_cards(rules) and f"Those who stay in get {later_cards(rules)}."
    return sentences(f"Everyone gets {hole_cards(rules)}.", later, shared)


def forced_bets(rules: Rules) -> str:
    if rules.guts:
        return "Everyone pays an ante before the deal, and there is no betting."
    return {
        "ante": "It is usually played with an ante, which everyone pays before the deal.",
        "blinds": "It is usually played with blinds: two players put in forced bets before the deal.",
        "bring-in": "It is usually played with an ante, which everyone pays before the deal, and a bring-in.",
    }[rules.forced]


def opener(rules: Rules) -> str:
    """Who opens a round by their up cards. Empty where the seats alone decide it."""
    if not rules.showing_opens:
        return ""
    best = "The lowest hand showing" if rules.low_only else "The best hand showing"
    return f"{best} opens each later round." if rules.forced == "bring-in" else f"{best} opens each betting round."


def bring_in(rules: Rules) -> str:
    if not rules.low_only:
        order = "The ace is high, and clubs are lowest, then diamonds, hearts and spades."
        return f"The lowest up card must open the first round. {order}"
    ace = "low" if rules.ranking.ace_low else "high"
    order = f"The ace is {ace}, and spades are highest, then hearts, diamonds and clubs."
    return f"The highest up card must open the first round. {order}"


def wild_brings_in(rules: Rules) -> str:
    """How a wild up card stands for the bring-in. Empty if nothing is wild."""
    best = "a two" if rules.low_only and not rules.ranking.ace_low else "an ace"
    return f"For the bring-in a wild counts as {best}." * bool(rules.wilds)


def opening(rules: Rules) -> Iterator[str]:
    """All that decides who bets first, beyond the seats."""
    if rules.open_with:
        yield f"The first bet of the first round needs {least_name(rules.open_with, HIGH)}."
        yield (
            "If all check, all ante again and are dealt anew. "
            f"After {number(MOST_PASSED_DEALS)} such deals anyone may open."
        )
    if rules.forced == "bring-in":
        yield bring_in(rules)
        yield sentences(
            wild_brings_in(rules),
            "That player posts the bring-in, which is less than a bet, or makes a full bet, and may not check or fold.",
            "A raise completes the bring-in to the small bet.",
        )
    if rules.showing_opens:
        wilds = ", with the wilds that everyone can know" * bool(rules.wilds)
        yield opener(rules)
        if rules.up_cards > 1:
            pairs = "Pairs count against it" if rules.low_only else "Only high cards and cards of a kind count"
            yield f"{pairs}{wilds}. Straights and flushes are ignored."
        yield "Of equal hands, the one nearest the dealer’s left opens."
        if not rules.ups_in(slice(rules.first_betting)):
            yield "While no card is showing, the player left of the dealer opens."
        if rules.forced == "blinds":
            yield "In the first round the blinds set the order."
