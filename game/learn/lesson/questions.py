"""Questions that check what the learner has seen, each able to say why a wrong answer is wrong."""

from collections.abc import Sequence
from dataclasses import replace

from game.cards import kinds as hand_kinds
from game.cards.card import rank_of
from game.learn import mistakes
from game.learn.lesson.hands import LessonHand
from game.learn.lesson.model import Answer, Ask
from game.learn.phrases import the
from game.learn.rulebook import wording
from game.text.cards import plural, rank_name
from game.text.hands import kind_name
from game.text.words import capital


def one_of(prompt: str, options: Sequence[tuple[str, str]], *, betting: bool = False) -> Ask:
    """Each option comes with why it is wrong, or with nothing if it is right."""
    labels, reasons = zip(*options, strict=True)
    right = (reasons.index(""),)
    return Ask(prompt=prompt, options=labels, betting=betting, answer=right, why_not=lambda chosen: reasons[chosen[0]])


def best_five(hand: LessonHand, *, low: bool = False) -> Ask:
    def why_not(chosen: Answer) -> str:
        return mistakes.why_not(
            hand.rules, hand.hole, hand.table, hand.wild, chosen, part=hand.rules.parts[low], line=hand.line
        )

    made = hand.low if low and hand.low else hand.high
    prompt = "Choose your five for low." if low else "Choose your best five cards."
    return Ask(prompt=prompt, cards=hand.seen, answer=made.cards, why_not=why_not, confirm="Play these")


def which_hand(hand: LessonHand) -> Ask:
    """For a game in which there are no cards to choose between."""
    made = hand.high
    natural = replace(hand, paid=frozenset()).high.kind
    nearby = sorted(range(hand_kinds.FIVES + bool(hand.rules.wilds)), key=lambda kind: abs(kind - made.kind))
    kinds = sorted(list(dict.fromkeys([made.kind, natural, *nearby]))[:3])

    def why_not(kind: int) -> str:
        if kind > made.kind:
            return f"These cards don’t stretch to {kind_name(kind)}{', even with a wild' * bool(made.wild)}."
        if kind == made.kind:
            return ""
        if made.wild:
            return f"You can do better than {kind_name(kind)}. Let each wild stand for the card that helps you most."
        return f"You have more than {kind_name(kind)}. Look at all five again."

    return one_of("What do they make?", [(capital(hand_kinds.CATEGORIES[kind]), why_not(kind)) for kind in kinds])


def which_are_wild(hand: LessonHand, before: LessonHand) -> Ask:
    rank = hand.wilds.ranks[0]

    def why_not(chosen: Answer) -> str:
        for card in (card for card in chosen if card not in hand.wild):
            if card in before.wild:
                return f"{capital(the([card]))} was wild only while nothing lower was on the table."
            if rank_of(card) == rank:
                return f"Only the one {rank_name(rank)} on the table is wild, not its whole rank."
            return f"{capital(the([card]))} is an ordinary card. {wording.wild(hand.rules)}"
        missed = hand.wild.difference(chosen)
        if missed.intersection(hand.hole) and chosen:
            return f"There is more: all {plural(rank)} are wild, in your hand as well as on the table."
        return "Don’t forget the table: the card that sets the wild is wild itself." if missed else ""

    answer = tuple(card for card in hand.seen if card in hand.wild)
    prompt = "Choose every card that is wild now."
    return Ask(
        prompt=prompt, cards=hand.seen, answer=answer, why_not=why_not, confirm="These are wild", hides_wilds=True
    )
