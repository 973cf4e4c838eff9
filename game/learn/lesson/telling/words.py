"""Rules as a lesson says them, in this table's chips: first on the sheet, and again when they come into play."""

from game.cards import plain
from game.cards.card import ACE, make, rank_of
from game.cards.kinds import CATEGORIES, FIVES
from game.cards.plain import HandValue
from game.cards.ranking import HIGH, Ranking
from game.hand.stakes import Stakes
from game.learn.rulebook import wording
from game.rules.model import Effect, PotPart, Rules, Trigger
from game.rules.steps import MOST_GUTS_DEALS, MOST_MATCHED, MOST_PASSED_DEALS
from game.text.hands import least_name
from game.text.words import capital, counted, number, sentences

WILD_MEANS = "A wild stands for any card you like."
DECLARING = "At the end all declare at once which half they play for: high, low or both."
BOTH_WAYS = "Go both ways, and you must win or tie both, or you get nothing."
LAST_DEAL = f"There are {number(MOST_GUTS_DEALS)} deals at most. In the last, everyone is in and nobody matches."
EQUAL_SHOWING = "Of equal hands, the one nearest the dealer’s left does."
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


def order_of_hands(rules: Rules, ranking: Ranking) -> str:
    names = [CATEGORIES[kind] for kind in reversed(ranking.kinds) if kind != FIVES or rules.wilds]
    return f"From the best hand down: {', '.join(['royal flush'] * ranking.royal_on_top + names)}."


def raise_cap(stakes: Stakes) -> str:
    return f"A round allows a bet and {counted(stakes.raises, 'raise', 'raises')}."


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
    other = next((each for each in rules.parts if each != part), None)
    if other:
        otherwise = f"{wording.contest(rules, other)} takes the whole pot" * wording.may_go_unwon(rules, part)
    else:
        otherwise = "the best hand wins anyway" * (part.qualifier is not None)
    none = "nobody has one" if part.qualifier or part.id == "card" else "dead cards leave nobody a low"
    return sentences(wording.qualifier(rules, part), otherwise and f"If {none}, {otherwise}.")


def bring_in(rules: Rules, stakes: Stakes) -> str:
    card = "highest" if rules.low_only else "lowest"
    ace = "low" if rules.low_only and rules.ranking.ace_low else "high"
    return (
        f"The {card} up card must start the first round with the bring-in, a forced bet of {stakes.bring_in}, or with "
        f"a full {stakes.bet}. Aces are {ace} for this, and of equal ranks {SUIT_ORDER}."
    )


def opener(rules: Rules, stakes: Stakes) -> str:
    rounds = "each later round" if stakes.bring_in or stakes.blinds else "each round"
    best = "lowest" if rules.low_only else "best"
    return f"Whoever shows the {best} hand in their up cards acts first in {rounds}. {EQUAL_SHOWING}"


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
    short = wording.short_hand(rules) * (rule.effect is Effect.DEAD_RANK)
    return sentences(wording.trigger(rules, rule, stakes.bet), ante, short)


def named_trigger(rules: Rules, rule: Trigger, stakes: Stakes) -> str:
    """After the game's own name for it, if it has one."""
    said, name = trigger(rules, rule, stakes), rule.say.rstrip(".!?:")
    return f"{capital(name)}: {said[0].lower()}{said[1:]}" if name else said
