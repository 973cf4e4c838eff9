"""What to say as table cards turn: what they set off, what is wild, and what the learner now has."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import assert_never

from game.cards import kinds
from game.cards.card import ACE, Card, known, rank_of, suit_of
from game.cards.ranking import EIGHT_OR_BETTER
from game.hand import events as ev
from game.learn.lesson import questions
from game.learn.lesson.hands import LessonHand, body
from game.learn.lesson.model import Beat, Twist
from game.learn.lesson.script import Script
from game.learn.mistakes import broken_rule
from game.learn.phrases import WILD_MEANS, described, line_name, spoken, the
from game.learn.rulebook import wording
from game.rules.model import Effect, LowestInHole, LowestOnTable, Rules, Turn
from game.text.cards import a_rank, plural, rank_name, ranks_wild, suit_name
from game.text.hands import named_alike
from game.text.words import capital, counted, listed, number, sentences

_NO_HELP = (
    "No help there: you still have {}.",
    "Your best is still {}.",
    "That leaves your hand as it was: {}.",
)


def tell(script: Script, step: Turn, before: LessonHand, events: Sequence[ev.Event], *, final: bool) -> None:
    """`final` is whether the learner's cards are now complete, in which case their hand is theirs to find."""
    rules, hand = script.rules, script.hand
    cards = tuple(known(hand.table[position] for position in step.positions))
    beats = [*_wild_news(script, cards, before), *_set_off(script, events)]
    if not beats:
        look = "See what your hand has become before you go on." * (final and not rules.lines)
        text = sentences(_arrival(rules, step, cards, final=final), _wild_stays(cards, before, hand), look)
        title = capital(wording.places(rules, step.positions))
        if not final and before.high.cards and hand.high.kind > before.high.kind:
            title = f"{title} help" if cards[1:] else f"{title} helps"
        lines = _lines_named(rules, step)
        named = lines[0] if len(lines) == 1 and not _wild_stays(cards, before, hand) else None
        beats = [Beat(title=title, text=text, cards=cards, line=None if final else named)]
    if not final:
        beats[-1] = with_hand(script, beats[-1], before)
    for beat in beats:
        script.say(beat)


def with_hand(script: Script, beat: Beat, before: LessonHand) -> Beat:
    """The beat, ending on what the learner's hand has become. A line that it has just named is not named again."""
    rules, hand = script.rules, script.hand
    made = hand.high
    if not made.cards:
        return replace(beat, line=None)
    was = before.high if before.high.cards else made
    on_table = made.kind != kinds.HIGH_CARD and not set(body(made)) <= set(hand.hole)
    name = described(rules, made if on_table and beat.line != made.line else replace(made, line=None))
    if made.kind == kinds.HIGH_CARD:
        news = f"You still have no pair, only {name}." if known(before.table) else f"You have no pair, only {name}."
    elif made.key < was.key and not named_alike(made, was):
        news = f"That leaves you with {name}."
    elif not named_alike(made, was):
        news = f"That gives you {name}." if len(script.beats) % 2 else f"Now you have {name}."
    elif not known(before.table):
        news = f"So far you have {name}."
    elif rules.lines and hand.any_line().kind > before.any_line().kind >= made.kind:
        news = f"It looks useful, but lines don’t mix, so you still have {spoken(made)}."
    else:
        news = _NO_HELP[len(script.beats) % len(_NO_HELP)].format(spoken(made))
    if wording.restricts_hole(rules) and not known(before.table) and hand.any_hole_count().kind > made.kind:
        news += f" Remember that only {number(rules.use_hole[1])} of your own cards can play." * (rules.use_hole[1] < 5)
    if hand.low and not before.low and hand.low.reaches(EIGHT_OR_BETTER):
        news = f"Your best high hand is {name}, and now you have five small cards for a low as well."
    return replace(
        beat, text=sentences(beat.text, news), hand=made, seat=script.seat, line=made.line if on_table else None
    )


def _arrival(rules: Rules, step: Turn, cards: Sequence[Card], *, final: bool) -> str:
    for trigger in rules.triggers:
        if trigger.effect is Effect.REDEAL and step.positions == (trigger.position,):
            return f"{capital(the(cards))} is not {wording.any_of(trigger.ranks)}, so this deal stands."
    if len(cards) > 3:
        return f"Here they come, {number(len(cards))} at once." + " Take a moment to look them over." * final
    if len(cards) > 1:
        return f"{capital(number(len(cards)))} cards come together: {the(cards)}."
    card = capital(the(cards))
    if len(rules.lines) > 1 and all(step.positions[0] in line for line in rules.lines):
        return f"{card} is the one that everybody can use, whichever line they play."
    if where := listed(line_name(rules, line) for line in _lines_named(rules, step)):
        return f"{card} completes the table. It lies on {where}." if final else f"{card} lies on {where}."
    if final:
        return f"{card} is the last card."
    return f"Here comes {the(cards)}." if step.positions[0] % 2 else f"The dealer turns {the(cards)}."


def _lines_named(rules: Rules, step: Turn) -> list[int]:
    """The one or two lines that a card turned alone lies on, unless it lies on all."""
    lines = [i for i, line in enumerate(rules.lines) if step.positions[0] in line]
    return lines if len(step.positions) == 1 and len(lines) < min(3, len(rules.lines)) else []


def _wild_stays(cards: Sequence[Card], before: LessonHand, hand: LessonHand) -> str:
    rules = hand.rules
    if wild := [card for card in cards if card in hand.wild]:
        whom = "anyone who pays" if rules.sells_wilds else "every player"
        whom = "you, being of your lowest rank" if rules.wild_rule(LowestInHole) else whom
        if wild[1:]:
            return f"{capital(the(wild))} are wild for {whom}."
        return f"{capital(the(wild))} is wild for {whom}." if cards[1:] else f"It is wild for {whom}."
    if rules.wild_rule(LowestOnTable) and before.wilds.ranks and not before.wilds.settled:
        rank = hand.wilds.ranks[0]
        stays = f"the {rank_name(rank)} stays wild" if hand.wilds.only_one else f"{plural(rank)} stay wild"
        if len(known(hand.table)) > 2 and len(cards) == 1:
            return f"{capital(stays)}."
        return f"That is no lower than the {rank_name(rank)}, so {stays}."
    return ""


def _wild_news(script: Script, cards: Sequence[Card], before: LessonHand) -> Iterator[Beat]:
    rules, hand = script.rules, script.hand
    source = hand.wilds.source
    if source is None or source == before.wilds.source or (card := hand.table[source]) is None:
        return
    rank, lowest = rank_of(card), rules.wild_rule(LowestOnTable)
    twists: list[Twist] = ["ace low"] if lowest and lowest.ace_low and rank == ACE else []
    if before.wilds.ranks:
        title, old = "The wild moves", before.wilds.ranks[0]
        twists.append("moving wild")
        why = "since the ace counts low here" if "ace low" in twists else "and that changes everything"
        cause = f"{capital(the([card]))} is lower than the {rank_name(old)}, {why}."
    elif not lowest:
        title, cause = "The wild card", f"The card that sets the wild is {the([card])}. {WILD_MEANS}"
    else:
        title = "The wild card" if hand.wilds.settled else "Wild, for now"
        only = f"The dealer turns {the([card])}. As the only card up, it is also the lowest."
        cause = f"The lowest card up is {the([card])}." if cards[1:] else only

    twins = [each for each in hand.hole if rank_of(each) == rank]
    if hand.wilds.settled and twins:
        script.ask(Beat(title=title, text=cause, cards=(card,)), questions.which_are_wild(hand, before))
        cause = "That’s right."
    if hand.wilds.only_one:
        state = "This one card is wild." if hand.wilds.settled else "This one card is wild, until a lower one comes."
        if twins:
            state += f" Your own {rank_name(rank)} is not."
            twists.append("one wild")
    else:
        yours = {0: "", 1: ", yours included"}.get(len(twins), f", your {number(len(twins))} included")
        state = f"{ranks_wild([rank])}{yours}{'' if hand.wilds.settled else ', until a lower card comes'}."
    for old in before.wilds.ranks[:1]:
        lost = f"Your {rank_name(old)}" if before.held_wild else f"The {rank_name(old)}"
        state = sentences(state, f"{lost} is just {a_rank(old)} again.")
    shown = tuple(each for each in hand.seen if each in hand.wild)
    yield Beat(title=title, text=sentences(cause, state), cards=shown, twists=tuple(twists))
    if lowest and not before.wilds.ranks:
        yield Beat(title="What a wild can do", text=WILD_MEANS, cards=shown)


def _set_off(script: Script, events: Sequence[ev.Event]) -> Iterator[Beat]:
    extras = (e.cards for e in events if isinstance(e, ev.Dealt) and e.seat == script.seat)
    for event in (event for event in events if isinstance(event, ev.Triggered)):
        card, rule = event.card, event.trigger
        name, rank = capital(the([card])), capital(a_rank(rank_of(card)))
        if not rule.ranks:
            first, cause = f"{name} is wild for everybody, but it isn’t free.", "Each wild turned"
        else:
            first, cause = f"{name}!", f"{rank} on the table" if rule.position is None else f"{rank} in this place"
        match rule.effect:
            case Effect.EXTRA_CARD if event.short:
                text = f"{cause} would bring everyone a card, but the deck has too few left, so nobody gets one."
                yield Beat(title=rule.say or "No extra card", text=sentences(first, text), cards=(card,))
            case Effect.EXTRA_CARD:
                extra = known(next(extras))
                text = f"{first} {cause} brings everyone still in an extra card, and yours is {the(extra)}."
                yield Beat(title=rule.say or "An extra card", text=text, cards=(card, *extra), twists=("extra card",))
            case Effect.LEVY:
                text = f"{first} {cause} costs {script.state.stakes.bet}, which everyone still in pays into the pot."
                yield Beat(title=rule.say or "Everybody pays", text=text, cards=(card,), pot=True, twists=("levy",))
            case Effect.REDEAL:
                pass  # `tell_deal_ended` has told it
            case _:
                assert_never(rule.effect)


def tell_deal_ended(script: Script, event: ev.Triggered, before: LessonHand) -> None:
    text = (
        f"{capital(wording.place(script.rules, event.position))} is {a_rank(rank_of(event.card))}, and that ends the "
        f"deal on the spot. You had {spoken(before.high)}, but nobody wins and every card goes back."
    )
    script.say(Beat(title=event.trigger.say or "A redeal", text=text, cards=(event.card,), twists=("redeal",)))


def tell_redeal(script: Script) -> None:
    state, hand = script.state, script.hand
    ante = state.stakes.ante
    again = f"pays another ante of {ante} and gets new cards" if ante else "gets new cards"
    text = sentences(
        f"The pot stays where it is. Everyone still in {again}, so there is now {state.pot} to play for.",
        "Anyone who had folded would be left out.",
        f"This time you hold {counted(len(hand.held_wild), 'wild', 'wilds')}." * bool(hand.held_wild),
    )
    script.say(Beat(title="Start again", text=text, cards=hand.hole, pot=True))


def tell_traps(script: Script) -> None:
    """The better hands that the learner could show, if only the game's rules allowed them."""
    rules, hand = script.rules, script.hand
    title = "So near"
    if wording.restricts_hole(rules) and (made := hand.any_hole_count()).kind > hand.high.kind:
        suits = {suit_of(card) for card in made.cards}
        text = sentences(
            f"Five {suit_name(min(suits))}! It looks like {spoken(made)}, but you can’t play it."
            if len(suits) == 1
            else f"This looks like {spoken(made)}, but you can’t play it.",
            broken_rule(rules, hand.hole, hand.table, made.cards),
            "A wild is no exception." * bool(made.wild.intersection(hand.hole)),
        )
        script.say(Beat(title="Too good to be true", text=text, cards=made.cards, barred=True, twists=("hole count",)))
        title = "Nor this way"
    if len(rules.lines) > 1 and (made := hand.any_line()).kind > hand.high.kind:
        fault = broken_rule(rules, hand.hole, hand.table, made.cards)
        text = f"These five would make {spoken(made)}, but they can’t play together. {fault}"
        script.say(Beat(title=title, text=text, cards=made.cards, barred=True, twists=("lines",)))
