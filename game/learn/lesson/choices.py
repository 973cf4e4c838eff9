"""The plain choices that a teacher can give a reason for. The search and the telling both make them."""

from collections.abc import Sequence
from typing import assert_never

from game.cards.card import Card, is_joker, rank_of, suit_of
from game.cards.ranking import Ranking
from game.hand.actions import Action, Legal, read_action
from game.learn.lesson.hands import LessonHand, body
from game.rules.model import PotPart, Rules
from game.rules.wild_rules import LowestInHole

_SMALL = 8  # so many of a deck's lowest ranks are worth keeping for a low


def small_cards(hand: LessonHand, part: PotPart) -> tuple[Card, ...]:
    """The start of a good low: wilds, and small cards of different ranks, from the highest down."""
    ranking = part.ranking
    assert isinstance(ranking, Ranking)
    most = _highest_small(hand.rules, part, ranking)
    made, kept = hand.made(part), dict[int, Card]()
    for card, rank in zip(made.cards, made.plays_as, strict=True):
        if ranking.place(rank) <= most:
            kept.setdefault(ranking.place(rank), card)
    return tuple(kept[place] for place in sorted(kept, reverse=True))


def _highest_small(rules: Rules, part: PotPart, ranking: Ranking) -> int:
    if part.qualifier and part.qualifier.rank is not None:
        return ranking.place(part.qualifier.rank)
    return rank_of(rules.deck[0]) + _SMALL - 1


def works_for(hand: LessonHand, part: PotPart) -> tuple[Card, ...]:
    made = hand.made(part)
    return small_cards(hand, part) if made.is_low else body(made)


def least_useful(hand: LessonHand, cards: Sequence[Card]) -> list[Card]:
    """These cards, starting with the one that would be missed least."""
    goal = hand.goal
    ranking, made = goal.ranking, hand.made(goal)
    assert isinstance(ranking, Ranking)
    needed, working = works_for(hand, goal), _working(hand)

    def use(card: Card) -> tuple[bool, ...]:
        return card in hand.wild, card in needed, card in made.cards, card in working, card not in hand.dead

    return sorted(cards, key=lambda c: (use(c), ranking.place(rank_of(c)) * (-1 if ranking.is_low else 1), suit_of(c)))


def _working(hand: LessonHand) -> set[Card]:
    """A lone high card is not worth keeping from a low."""
    cards = set(hand.wild)
    for part in hand.rules.parts:
        if len(useful := works_for(hand, part)) > 1 or part.id == "card" or part == hand.goal:
            cards.update(useful)
    return cards


def idle(hand: LessonHand) -> tuple[Card, ...]:
    """Hole cards that do nothing for the hand so far, the worst first."""
    working = _working(hand)
    return tuple(card for card in least_useful(hand, hand.hole) if card not in working)


def keeps_secrets(hand: LessonHand, shown: Sequence[Card]) -> bool:
    """Whether showing these cards leaves every wild and hidden card that counts."""
    after, rule = hand.after_showing(shown), hand.rules.wild_rule(LowestInHole)
    same_wild = rule is None or after.wilds_by(rule).ranks == hand.wilds_by(rule).ranks
    return same_wild and all(after.made(p).key == hand.made(p).key for p in hand.rules.parts if p.id == "card")


def to_show(hand: LessonHand, count: int) -> tuple[Card, ...]:
    """The highest, but for those that count only while they are hidden."""
    order = sorted(hand.hidden, key=lambda card: (not keeps_secrets(hand, [card]), card in hand.wild, -card))
    return tuple(order[:count])


def wilds_to_buy(hand: LessonHand) -> tuple[Card, ...]:
    """No more wilds than the best hands use."""
    used = {card for made in hand.qualifying for card in made.wild}
    return tuple(card for card in hand.seen if card in used and not is_joker(card))


def pick(hand: LessonHand) -> int:
    """The learner's best line is for the last part of the pot, and an opponent's for the first."""
    worths = [each.worth[:: 1 if hand.rival else -1] for each in hand.on_each_line()]
    return worths.index(max(worths))


def action(hand: LessonHand, legal: Legal) -> Action | None:
    """The plain choice, or None where the cards don't settle it. Only the learner pays for a card."""
    match legal.decision:
        case "discard" | "give":
            return Action(legal.decision, cards=tuple(least_useful(hand, legal.cards)[: legal.most]))
        case "exchange":
            return Action("exchange", cards=() if hand.rival and legal.fee else idle(hand)[: legal.most])
        case "show":
            return Action("show", cards=to_show(hand, legal.most))
        case "buy":
            return Action("pass" if hand.rival else "buy")
        case "wild":
            return Action("wild", cards=wilds_to_buy(hand))
        case "pick":
            return read_action(legal.choices[pick(hand)])
        case "bet" | "declare" | "guts" | "none":
            return None
    assert_never(legal.decision)
