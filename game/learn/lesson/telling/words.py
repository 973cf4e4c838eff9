"""Rules as a lesson says them, in this table's chips: first on the sheet, and again when they come into play."""

from game.cards import plain
from game.cards.card import ACE, make, rank_of
from game.cards.kinds import FIVES
from game.cards.plain import HandValue
from game.cards.ranking import HIGH, Ranking
from game.hand.stakes import Stakes
from game.learn.rulebook import wording
from game.rules.model import (
    MOST_GUTS_DEALS,
    MOST_MATCHED,
    MOST_PASSED_DEALS,
    Effect,
    PotPart,
    Rules,
    Trigger,
)
from game.text.hands import least_name
from game.text.words import counted, number, sentences

WILD_MEANS = "A wild stands for any card you like."
DECLARING = "At the end all declare at once which half they play for: high, low or both."
BOTH_WAYS = "Go both ways, and you must win or tie both, or you get nothing."
LAST_DEAL = f"A hand has {number(MOST_GUTS_DEALS)} deals at most, and in the last everyone is in."
SUIT_ORDER = "clubs are lowest, then diamonds, hearts and spades"


def post_price(stakes: Stakes) -> int:
    return 2 * stakes.bet


def buying_posts(rules: Rules, stakes: Stakes) -> str:
    each = " each" * (rules.posts > 1)
    return f"Everyone buys {counted(rules.posts, 'post', 'posts')} at {post_price(stakes)}{each}."


def dealt(down: int, up: int) -> str:
    """Such as "two cards face down and one face up"."""
    if down and up:
        return f"{counted(down, 'card', 'cards')} face down and {number(up)} face up"
    return f"{counted(down + up, 'card', 'cards')} face {'up' if up else 'down'}"


def makes_fives(rules: Rules) -> bool:
    return bool(rules.wilds) and not rules.ranking.is_low and FIVES in rules.ranking.kinds


def bug(rules: Rules) -> str:
    if rules.low_only:
        return "One joker, the bug, is added. In a low it is wild: it stands for any card."
    high = "One joker, the bug, is added. It is an ace, or any card that completes a straight or a flush."
    return sentences(high, "For low it is any card." * (rules.part("low") is not None))


def best_low(rules: Rules, ranking: Ranking) -> HandValue:
    ranks = sorted(range(rank_of(min(rules.deck)), ACE + 1), key=ranking.place)
    cards = [make(rank, i % 4) for i, rank in enumerate(ranks[: ranking.size + 1])]
    return plain.best([cards[:-1], [*cards[:-2], cards[-1]]], (), ranking)


def prize(rules: Rules, part: PotPart) -> str:
    tabled = " made with the table" * (not part.held and any(each.held for each in rules.parts))
    return f"{'Half the pot' if rules.split else 'The pot'} goes to {wording.contest(rules, part)}{tabled}."


def unclaimed(rules: Rules, part: PotPart) -> str:
    """What a part needs, and where it goes if nobody has that."""
    otherwise = "the other half takes all" if rules.split else "the best hand wins anyway"
    may_fail = part.qualifier is not None or part.id == "card"
    return sentences(wording.qualifier(rules, part), f"If nobody has one, {otherwise}." * may_fail)


def bring_in(rules: Rules, stakes: Stakes) -> str:
    card = "highest" if rules.low_only else "lowest"
    ace = "low" if rules.low_only and rules.ranking.ace_low else "high"
    return (
        f"The {card} up card must start the first round with the bring-in, a forced bet of {stakes.bring_in}, or with "
        f"a full {stakes.bet}. Aces are {ace} for this, and of equal ranks {SUIT_ORDER}."
    )


def opener(rules: Rules, stakes: Stakes) -> str:
    rounds = "each later round" if stakes.bring_in or stakes.blinds else "each round"
    return f"Whoever shows the {'lowest' if rules.low_only else 'best'} hand in their up cards acts first in {rounds}."


def least_to_open(rules: Rules, stakes: Stakes) -> str:
    assert rules.open_with
    return f"The first bet needs {least_name(rules.open_with, HIGH)}. {passed_out(stakes)}"


def passed_out(stakes: Stakes) -> str:
    return (
        f"When nobody bets, all pay {stakes.ante} more and are dealt again. "
        f"After {number(MOST_PASSED_DEALS)} such deals, anyone may bet."
    )


def matching(stakes: Stakes) -> str:
    return (
        "Each player who stays in and loses must match the pot: pay as much as it held, up to "
        f"{MOST_MATCHED * stakes.bet}. That is the next pot, and all are dealt again."
    )


def trigger(rules: Rules, rule: Trigger, stakes: Stakes) -> str:
    ante = f"Each pays the ante of {stakes.ante} again." * (rule.effect is Effect.REDEAL and stakes.ante > 0)
    return sentences(wording.trigger(rules, rule, stakes.bet), ante)
