"""What to say as table cards turn: what they set off, what is wild, and what the learner now has."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.cards import plain
from game.cards.card import ACE, Card, known, rank_of, suit_of
from game.hand import events as ev
from game.learn.lesson import questions
from game.learn.lesson.model import Beat, Twist
from game.learn.lesson.script import Script
from game.learn.lesson.spot import Spot, body
from game.learn.mistakes import broken_rule
from game.learn.phrases import WILD_MEANS, described, line_name, spoken, the
from game.learn.rulebook import wording
from game.rules.model import Effect, LowestInHole, LowestOnTable, Rules, Turn
from game.text.cards import a_rank, plural, rank_name, suit_name
from game.text.hands import hand_name
from game.text.words import capital, counted, number, sentences

_NO_HELP = (
    "No help there: you still have {}.",
    "Your best is still {}.",
    "That leaves your hand as it was: {}.",
)


def tell(script: Script, step: Turn, before: Spot, events: Sequence[ev.Event], *, final: bool) -> None:
    """`final` is whether the learner's cards are now complete, in which case their hand is theirs to find."""
    rules, spot = script.rules, script.spot
    cards = tuple(known(spot.table[position] for position in step.positions))
    beats = [*_wild_news(script, cards, before), *_set_off(script, events)]
    if not beats:
        text = sentences(_arrival(rules, step, cards, final=final), _wild_stays(cards, before, spot))
        text += " See what your hand has become before you go on." * (final and not rules.lines)
        title = capital(wording.places(rules, step.positions)) + ("" if final else _gist(before, spot))
        beats = [Beat(title=title, text=text, cards=cards)]
    if not final:
        beats[-1] = with_hand(script, beats[-1], before)
    for beat in beats:
        script.say(beat)


def _gist(before: Spot, spot: Spot) -> str:
    """The end of a title, for a card that changes the kind of the learner's hand."""
    if not before.high.cards or spot.high.kind <= before.high.kind:
        return ""
    return " helps" if len(known(spot.table)) - len(known(before.table)) == 1 else " help"


def with_hand(script: Script, beat: Beat, before: Spot) -> Beat:
    """The beat, ending on what the learner's hand has become."""
    rules, spot = script.rules, script.spot
    made = spot.high
    if not made.cards:
        return beat
    was = before.high if before.high.cards else made
    on_table = made.kind != plain.HIGH_CARD and not set(body(made)) <= set(spot.hole)
    line_said = made.line is not None and beat.text.endswith(f" on {line_name(rules, made.line)}.")
    name = described(rules, made if on_table and not line_said else replace(made, line=None))
    if made.kind == plain.HIGH_CARD:
        news = f"You {'still ' * bool(known(before.table))}have no pair, only {name}."
    elif not known(before.table) and hand_name(made) == hand_name(was):
        news = f"So far you have {name}."
    elif (
        hand_name(made) == hand_name(was) and rules.lines and spot.any_line().kind > before.any_line().kind >= made.kind
    ):
        news = f"It looks useful, but lines don’t mix, so you still have {spoken(made)}."
    elif hand_name(made) == hand_name(was):
        news = _NO_HELP[len(script.beats) % len(_NO_HELP)].format(spoken(made))
    elif made.key < was.key:
        news = f"That leaves you with {name}."
    else:
        news = f"{'That gives you' if len(script.beats) % 2 else 'Now you have'} {name}."
    if wording.restricts_hole(rules) and not known(before.table) and spot.any_hole_count().kind > made.kind:
        news += f" Remember that only {number(rules.use_hole[1])} of your own cards can play." * (rules.use_hole[1] < 5)
    if spot.low and not before.low and plain.eight_or_better(spot.low):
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
    lines = [i for i, line in enumerate(rules.lines) if step.positions[0] in line]
    if len(rules.lines) > 1 and len(lines) == len(rules.lines):
        return f"{capital(the(cards))} is the one that everybody can use, whichever line they play."
    if len(rules.lines) > 1 and 1 <= len(lines) <= 2:
        where = " and ".join(line_name(rules, line) for line in lines)
        return f"{capital(the(cards))} {'completes the table. It lies on' if final else 'lies on'} {where}."
    if final:
        return f"{capital(the(cards))} is the last card."
    return f"{'Here comes' if step.positions[0] % 2 else 'The dealer turns'} {the(cards)}."


def _wild_stays(cards: Sequence[Card], before: Spot, spot: Spot) -> str:
    rules = spot.rules
    if wild := [card for card in cards if card in spot.wild]:
        subject = "It is" if len(cards) == 1 else f"{capital(the(wild))} {'is' if len(wild) == 1 else 'are'}"
        if rules.wild_rule(LowestInHole):
            return f"{subject} wild for you, being of your lowest rank."
        return f"{subject} wild for anyone who pays." if rules.sells_wilds else f"{subject} wild for every player."
    if rules.wild_rule(LowestOnTable) and before.wilds.ranks and not before.wilds.settled:
        rank = spot.wilds.ranks[0]
        stays = f"the {rank_name(rank)} stays" if spot.wilds.only_one else f"{plural(rank)} stay"
        if len(known(spot.table)) > len(cards) + 1 and len(cards) == 1:
            return f"{capital(stays)} wild."
        return f"That is no lower than the {rank_name(rank)}, so {stays} wild."
    return ""


def _wild_news(script: Script, cards: Sequence[Card], before: Spot) -> Iterator[Beat]:
    rules, spot = script.rules, script.spot
    source = spot.wilds.source
    if source is None or source == before.wilds.source or (card := spot.table[source]) is None:
        return
    rank, lowest = rank_of(card), rules.wild_rule(LowestOnTable)
    twists: list[Twist] = ["ace low"] if lowest and lowest.ace_low and rank == ACE else []
    if before.wilds.ranks:
        title, old = "The wild moves", before.wilds.ranks[0]
        twists.append("moving wild")
        cause = f"{capital(the([card]))} is lower than the {rank_name(old)}"
        cause += ", since the ace counts low here." if "ace low" in twists else ", and that changes everything."
    elif not lowest:
        title, cause = "The wild card", f"The card that sets the wild is {the([card])}. {WILD_MEANS}"
    else:
        title = "The wild card" if spot.wilds.settled else "Wild, for now"
        only = "As the only card up, it is also the lowest."
        cause = (
            f"The dealer turns {the([card])}. {only}" if len(cards) == 1 else f"The lowest card up is {the([card])}."
        )

    twins = [each for each in spot.hole if rank_of(each) == rank]
    if spot.wilds.settled and twins:
        script.ask(Beat(title=title, text=cause, cards=(card,)), questions.which_are_wild(spot, before))
        cause = "That’s right."
    if spot.wilds.only_one:
        state = f"This one card is wild{'' if spot.wilds.settled else ', until a lower one comes'}."
        if twins:
            state += f" Your own {rank_name(rank)} is not."
            twists.append("one wild")
    else:
        yours = f", {'yours' if len(twins) == 1 else 'your ' + number(len(twins))} included" * bool(twins)
        state = f"{capital(plural(rank))} are wild{yours}{'' if spot.wilds.settled else ', until a lower card comes'}."
    if before.wilds.ranks:
        lost = "Your" if before.held_wild else "The"
        state += f" {lost} {rank_name(before.wilds.ranks[0])} is just {a_rank(before.wilds.ranks[0])} again."
    shown = tuple(each for each in spot.seen if each in spot.wild)
    yield Beat(title=title, text=sentences(cause, state), cards=shown, twists=tuple(twists))
    if lowest and not before.wilds.ranks:
        yield Beat(title="What a wild can do", text=WILD_MEANS, cards=shown)


def _set_off(script: Script, events: Sequence[ev.Event]) -> Iterator[Beat]:
    extras = (e.cards for e in events if isinstance(e, ev.Dealt) and e.seat == script.seat)
    for event in (event for event in events if isinstance(event, ev.Triggered)):
        card, rule = event.card, event.trigger
        if rule.ranks:
            cause = f"{capital(the([card]))}! {capital(a_rank(rank_of(card)))} "
            cause += "on the table" if rule.position is None else "in this place"
        else:
            cause = f"{capital(the([card]))} is wild for everybody, but it isn’t free. Each wild turned"
        if event.short:
            text = f"{cause} would bring everyone a card, but the deck has too few left, so nobody gets one."
            yield Beat(title=rule.say or "No extra card", text=text, cards=(card,))
        elif rule.effect is Effect.EXTRA_CARD:
            extra = known(next(extras))
            text = f"{cause} brings everyone still in an extra card, and yours is {the(extra)}."
            yield Beat(title=rule.say or "An extra card", text=text, cards=(card, *extra), twists=("extra card",))
        elif rule.effect is Effect.LEVY:
            text = f"{cause} costs {script.state.stakes.bet}, which everyone still in pays into the pot."
            yield Beat(title=rule.say or "Everybody pays", text=text, cards=(card,), pot=True, twists=("levy",))


def tell_out(script: Script, event: ev.Triggered, before: Spot) -> None:
    """A card has ended the deal."""
    text = (
        f"{capital(wording.place(script.rules, event.position))} is {a_rank(rank_of(event.card))}, and that ends the "
        f"deal on the spot. You had {spoken(before.high)}, but nobody wins and every card goes back."
    )
    script.say(Beat(title=event.trigger.say or "A redeal", text=text, cards=(event.card,), twists=("redeal",)))


def tell_redeal(script: Script) -> None:
    state, spot = script.state, script.spot
    ante = f"pays another ante of {state.stakes.ante} and " * bool(state.stakes.ante)
    luck = f"This time you hold {counted(len(spot.held_wild), 'wild', 'wilds')}." * bool(spot.held_wild)
    text = (
        f"The pot stays where it is. Everyone still in {ante}gets new cards, so there is now {state.pot} to play for. "
        "Anyone who had folded would be left out."
    )
    script.say(Beat(title="Start again", text=sentences(text, luck), cards=spot.hole, pot=True))


def tell_traps(script: Script) -> None:
    """The better hands that the learner could show, if only the game's rules allowed them."""
    rules, spot = script.rules, script.spot
    title = "So near"
    if wording.restricts_hole(rules) and (made := spot.any_hole_count()).kind > spot.high.kind:
        suits = {suit_of(card) for card in made.cards}
        look = f"Five {suit_name(suits.pop())}! It looks" if len(suits) == 1 else "This looks"
        text = sentences(
            f"{look} like {spoken(made)}, but you can’t play it.",
            broken_rule(rules, spot.hole, spot.table, made.cards),
            "A wild is no exception." * bool(made.wild.intersection(spot.hole)),
        )
        script.say(Beat(title="Too good to be true", text=text, cards=made.cards, barred=True, twists=("hole count",)))
        title = "Nor this way"
    if len(rules.lines) > 1 and (made := spot.any_line()).kind > spot.high.kind:
        fault = broken_rule(rules, spot.hole, spot.table, made.cards)
        text = f"These five would make {spoken(made)}, but they can’t play together. {fault}"
        script.say(Beat(title=title, text=text, cards=made.cards, barred=True, twists=("lines",)))
