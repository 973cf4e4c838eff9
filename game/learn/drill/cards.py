"""Drills that are answered with cards: the best hand, what is wild, and what is dead."""

from dataclasses import replace
from itertools import combinations
from random import Random

from game.cards import kinds, plain
from game.cards.card import ACE, Card, known, rank_of
from game.cards.plain import HandValue
from game.cards.ranking import Ranking
from game.hand import judge
from game.learn.drill import deals
from game.learn.drill.model import Drill, DrillDeal
from game.learn.phrases import part_title
from game.learn.rulebook import wording
from game.rules.model import Effect, PotPart, Rules
from game.rules.wild_rules import Lowest, LowestInHole, WildFollowing
from game.rules.wilds import dead_ranks, wilds_by
from game.text.cards import plural
from game.text.words import capital, listed, number, sentences

_MOST_SEARCHED = 12  # cards; trying every five of more would keep the learner waiting
_ORDER = "Up cards came a round at a time, from left to right, and Ann’s first in each round."


def hint(rules: Rules, part: PotPart, deal: DrillDeal) -> str:
    """The rules that decide a hand, with whatever the up cards of others have settled."""
    if not isinstance(part.ranking, Ranking):
        return f"This half goes to {wording.contest(rules, part)}."
    said = [wording.hand(rules, part=part), wording.wild(rules) * bool(rules.wilds)]
    if rule := rules.wild_rule(WildFollowing):
        followed = wilds_by(rule, rules, deal.table, (), None, deal.up).ranks
        said.append(f"Here that is the {plural(followed[0])}." if followed else "Here no rank follows.")
    if dead := dead_ranks(rules, deal.table, deal.up):
        said.append(f"{capital(listed(map(plural, dead)))} are dead.")
    return sentences(*said, wording.qualifier(rules, part))


def chosen_parts(rules: Rules) -> list[PotPart]:
    """Those for which a player has cards or lines to choose among."""

    def chooses(part: PotPart) -> bool:
        if not isinstance(part.ranking, Ranking):
            return False
        if part.ranking.id == "badugi":
            return True
        if part.held:
            return rules.final_hole[1] > part.ranking.size
        return not wording.no_choice(rules, part.ranking.size) or (len(rules.pools) > 1 and part.line is None)

    return list(filter(chooses, rules.parts))


def best_hand(rules: Rules, rng: Random, part: PotPart) -> Drill:
    state = deals.checked_down(rules, 4 if deals.rivals_matter(rules) else 2, rng)
    deal = deals.alone(deals.shown(state))
    # The line is the learner's to choose, so the dealer's pick doesn't bind.
    deal = replace(deal, hands=(replace(deal.hands[0], pick=None),))
    return best_hand_in(rules, deal, part)


def best_hand_in(rules: Rules, deal: DrillDeal, part: PotPart) -> Drill:
    made = made_by(rules, deal, part)
    which, count = f"your best {number(len(made.cards))} cards", len(made.cards)
    if part.ranking == Ranking("badugi"):
        which, count = "the cards that make your best badugi", 0
    elif count < 2:
        which = "the one card that plays"
    half = {"high": "high", "low": "low"}[part.id] if rules.high_low else part_title(rules, part)
    question = f"Pick {which} for {half}" if rules.split else f"Pick {which}"
    said = sentences(hint(rules, part, deal), "You have paid for every wild." * rules.sells_wilds)
    difficulty = _difficulty(rules, deal, part, made) - 10 * (not made.qualifies) - 20 * (not made.cards)
    return Drill(rules, "five", question, said, deal, part, count=count or None, difficulty=difficulty)


def made_by(rules: Rules, deal: DrillDeal, part: PotPart, line: int | None = None) -> HandValue:
    """The first hand's best."""
    hand = deal.hands[0]
    return judge.best_hand(rules, known(hand.hole), deal.table, hand.wild, line, part=part, up=deal.up)


def _difficulty(rules: Rules, deal: DrillDeal, part: PotPart, made: HandValue) -> float:
    """How easily the best hand is missed: a better one that the rules forbid, a rival line, a wild with work to do."""
    hand, ranking = deal.hands[0], made.ranking or rules.ranking
    if ranking.id == "badugi":
        return 1.5 * (len(made.cards) < ranking.size)
    difficulty = 0.0 if made.is_low else min(made.kind, kinds.STRAIGHT) / 3
    difficulty += min(1, sum(rank != rank_of(card) for card, rank in made.stands_for().items()))
    showing = known([*hand.hole, *deal.table])
    if (rules.lines or wording.restricts_hole(rules)) and ranking.size <= len(showing) <= _MOST_SEARCHED:
        free = plain.best(combinations(showing, ranking.size), hand.wild, ranking)
        difficulty += (free.key > made.key) + (free.key > made.key and free.kind != made.kind)
    rivals = [made_by(rules, deal, part, line) for line in range(len(rules.lines)) if line != made.line]
    return difficulty + any(rival.kind == made.kind and rival.key < made.key for rival in rivals)


def _moment(rules: Rules, rng: Random) -> DrillDeal:
    """What the first player sees at some point of a hand, and oftenest near its end."""
    rivals = deals.rivals_matter(rules)
    stages = list(deals.moments(deals.checked_down(rules, 3 if rivals else 2, rng)))
    deal = deals.seen(rng.choice([*stages[len(stages) // 4 :], stages[-1]]), 0)
    return deal if rivals else deals.alone(deal)


def in_sight(deal: DrillDeal) -> list[Card]:
    return known([*(card for hand in deal.hands for card in hand.hole), *deal.table])


def _where(rules: Rules, deal: DrillDeal) -> str:
    hands = "in every hand" if deal.hands[1:] else "in your hand"
    look = f"Look {hands}{' and on the table' * bool(rules.table)}. There may be none."
    return sentences(look, _ORDER * (bool(deal.hands[1:]) and rules.wild_rule(WildFollowing) is not None))


def wild(rules: Rules, rng: Random) -> Drill:
    return wild_in(rules, _moment(rules, rng))


def wild_in(rules: Rules, deal: DrillDeal) -> Drill:
    question = (
        "Pick every card that you could pay to make wild" if rules.sells_wilds else "Pick every card that is wild now"
    )
    if deal.hands[1:] and rules.wild_rule(LowestInHole):
        question = "Pick every card in sight that is wild for Ann now"
    return Drill(rules, "wild", question, _where(rules, deal), deal, difficulty=_wild_difficulty(rules, deal))


def wild_cards(deal: DrillDeal) -> frozenset[Card]:
    return frozenset().union(*(hand.wild for hand in deal.hands))


def _wild_difficulty(rules: Rules, deal: DrillDeal) -> float:
    """How many cards only look wild, or are wild without looking it."""
    showing, found = in_sight(deal), wild_cards(deal)
    if not found:
        return 0.8
    ranks = {rank_of(card) for card in found}
    twin = any(rank_of(card) in ranks and card not in found for card in showing)
    lower = rules.wild_rule(Lowest) is not None and any(rank_of(card) < min(ranks) for card in showing)
    ace = rules.wild_rule(Lowest) is not None and any(rank_of(card) == ACE for card in showing)
    follow = rules.wild_rule(WildFollowing)
    leaders = sum(rank_of(card) == follow.rank for card in deal.up.order) if follow else 0
    return min(len(found), 3) * 0.6 + 1.2 * twin + 0.8 * lower + 0.3 * ace + 1.2 * min(2, leaders)


def dead_cards(rules: Rules, deal: DrillDeal) -> frozenset[Card]:
    """Those that could otherwise have played."""
    ranks = dead_ranks(rules, deal.table, deal.up)
    usable = known(
        [*(card for hand in deal.hands for card in hand.hole), *(deal.table[p] for pool in rules.pools for p in pool)]
    )
    return frozenset(card for card in usable if rank_of(card) in ranks)


def dead(rules: Rules, rng: Random) -> Drill:
    return dead_in(rules, _moment(rules, rng))


def dead_in(rules: Rules, deal: DrillDeal) -> Drill:
    killers = [wording.trigger(rules, each) for each in rules.triggers if each.effect is Effect.DEAD_RANK]
    said = sentences(*killers, _where(rules, deal))
    difficulty = min(3, len(dead_cards(rules, deal)))
    return Drill(rules, "dead", "Pick every dead card that would have played", said, deal, difficulty=difficulty)
