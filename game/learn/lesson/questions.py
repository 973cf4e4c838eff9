"""Questions that check what the learner has seen, each able to say why a wrong answer is wrong."""

from collections.abc import Sequence
from dataclasses import replace

from game.cards import kinds
from game.learn import mistakes
from game.learn.lesson.hands import LessonHand
from game.learn.lesson.model import Answer, Ask
from game.learn.phrases import the
from game.learn.rulebook import wording
from game.rules.model import PotPart
from game.text.hands import kind_name
from game.text.words import capital, number


def one_of(prompt: str, options: Sequence[tuple[str, str]]) -> Ask:
    """Each option comes with why it is wrong, or with nothing if it is right."""
    labels, reasons = zip(*options, strict=True)
    return Ask(prompt=prompt, options=labels, answer=(reasons.index(""),), why_not=lambda chosen: reasons[chosen[0]])


def best_cards(hand: LessonHand, part: PotPart) -> Ask:
    def why_not(chosen: Answer) -> str:
        return mistakes.why_not(
            hand.rules, hand.hole, hand.table, hand.wild, chosen, part=part, up=hand.up, line=hand.line
        )

    made = hand.made(part)
    size = number(len(made.cards))
    prompt = f"Choose your {size} for low." if made.is_low else f"Choose your best {size} cards."
    return Ask(prompt=prompt, cards=hand.seen, answer=made.cards, why_not=why_not, confirm="Play these")


def hidden_card(hand: LessonHand, part: PotPart) -> Ask:
    answer = hand.made(part).cards

    def why_not(chosen: Answer) -> str:
        if len(chosen) != 1:
            return "Only one card plays for this half."
        if chosen[0] not in hand.hidden:
            return f"{capital(the(chosen))} is face up, and only a card held face down counts."
        return "" if chosen == answer else f"This half is for the {part.name}, by the card as it is printed."

    return Ask(prompt="Choose that card.", cards=hand.hole, answer=answer, why_not=why_not, confirm="Play this")


def which_hand(hand: LessonHand, part: PotPart) -> Ask:
    """For a high hand with no cards to choose between."""
    made = hand.made(part)
    assert made.ranking
    order = [kind for kind in made.ranking.kinds if kind != kinds.FIVES or hand.rules.wilds]
    natural = replace(hand, paid=frozenset()).made(part).kind
    nearby = sorted(order, key=lambda kind: abs(order.index(kind) - order.index(made.kind)))
    offered = sorted(list(dict.fromkeys([made.kind, natural, *nearby]))[:3], key=order.index)

    def why_not(kind: int) -> str:
        if order.index(kind) > order.index(made.kind):
            return f"These cards don’t stretch to {kind_name(kind)}{', even with a wild' * bool(made.wild)}."
        if kind == made.kind:
            return ""
        if made.wild:
            return f"You can do better than {kind_name(kind)}. Let each wild stand for the card that helps you most."
        return f"You have more than {kind_name(kind)}. Look at all your cards again."

    return one_of("What do they make?", [(capital(kinds.CATEGORIES[kind]), why_not(kind)) for kind in offered])


def which_are_wild(hand: LessonHand, before: LessonHand) -> Ask:
    def why_not(chosen: Answer) -> str:
        for card in (card for card in chosen if card not in hand.wild):
            if card in before.wild:
                return f"{capital(the([card]))} was wild, but the wild has moved on."
            return f"{capital(the([card]))} is an ordinary card. {wording.wild(hand.rules)}"
        return f"There is more. {wording.wild(hand.rules)}" if hand.wild.difference(chosen) else ""

    answer = tuple(card for card in hand.seen if card in hand.wild)
    prompt = "Choose every card that is wild now." if hand.table else "Choose all your cards that are wild now."
    return Ask(
        prompt=prompt, cards=hand.seen, answer=answer, why_not=why_not, confirm="These are wild", hides_wilds=True
    )
