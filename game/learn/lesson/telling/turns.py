"""What to say as cards come: where from, what they set off, what is wild, and what the learner now has."""

from collections.abc import Sequence
from dataclasses import replace

from game.cards.card import Card, is_joker, known, suit_of
from game.hand import events as ev
from game.learn.lesson.hands import LessonHand, line_part, outclasses, table_part
from game.learn.lesson.model import Beat
from game.learn.lesson.script import Script
from game.learn.lesson.telling import effects, running, wilds, words
from game.learn.mistakes import broken_rule
from game.learn.phrases import line_name, spoken, the
from game.learn.rulebook import wording
from game.rules.model import Effect, Rules
from game.rules.steps import Buy, Deal, Exchange, Give, Show, Turn
from game.text.cards import suit_name
from game.text.words import capital, counted, listed, number, sentences

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905


def tell(script: Script, index: int, before: LessonHand, events: Sequence[ev.Event]) -> None:
    """Of a step that is over."""
    step, secret = script.rules.steps[index], running.is_secret(script, index)
    arrival = _arrival(script, index, before, events)
    quiet = not isinstance(step, Turn | Deal) or any(isinstance(event, ev.Shared) for event in events)
    beats = [*wilds.news(script, before), *effects.set_off(script, before, events)]
    if arrival and (quiet or not beats):
        beats.insert(0, arrival)
    elif arrival and beats and isinstance(step, Deal):
        text = sentences(arrival.text.partition(" Your")[0], beats[0].text)
        beats[0] = replace(beats[0], text=text, twists=(*beats[0].twists, *arrival.twists))
    elif arrival and (others := [card for card in arrival.cards if all(card not in beat.cards for beat in beats)]):
        dead = ", dead already" * (set(others) <= set(script.hand.dead))
        also = f"The dealer also turns {the(others)}{dead}." * (len(others) < 3)
        beats[-1] = replace(beats[-1], text=sentences(beats[-1].text, also))
    if beats and not secret and (not isinstance(step, Show) or script.hand.wild != before.wild):
        beats[-1] = running.with_hand(script, beats[-1], before)
    elif beats and not secret:
        beats[-1] = replace(beats[-1], rows=running.rows(script.hand))
    for beat in beats:
        script.say(beat)


def tell_wilds(script: Script, before: LessonHand) -> None:
    for beat in wilds.news(script, before):
        script.say(beat)


def _arrival(script: Script, index: int, before: LessonHand, events: Sequence[ev.Event]) -> Beat | None:
    step, hand = script.rules.steps[index], script.hand
    dealt = (e for e in events if isinstance(e, ev.Dealt) and e.seat == script.seat and e.why != "extra")
    new = tuple(card for event in dealt for card in known(event.cards))
    if shared := known(event.card for event in events if isinstance(event, ev.Shared)):
        text = f"The deck can’t give everyone a card, so {the(shared)} is turned for all to share."
        return Beat(title="A shared card", text=text, cards=tuple(shared))
    if isinstance(step, Turn):
        return _turned(script, step, before, final=index == running.last_cards(script.rules))
    if isinstance(step, Deal):
        return _dealt(script, index, step, new)
    if isinstance(step, Show):
        cards = tuple(card for card in hand.up.order[len(before.up.order) :])
        first = "All turn their cards together, so nobody could react to another’s choice." * script.first_time("shown")
        theirs = [
            f"{script.name(s)} shows {the(c for c in cards if c in script.state.holes[s])}" for s in range(script.seat)
        ]
        text = sentences(first, f"{listed(theirs)}." * (step.count < 3)) or "Everyone turns their cards up."
        return Beat(title="Face up", text=text, cards=cards, twists=("show",))
    if isinstance(step, Give):
        got = tuple(card for card in hand.hole if card not in before.hole)
        goes, giver = "cards go" if step.count > 1 else "card goes", script.name(script.seat - 1)
        text = f"Your {goes} to {script.name(0)}, and {giver} passes you {the(got)}."
        secret = "Only the giver and the receiver see them." * script.first_time("given")
        return Beat(title="Passed along", text=sentences(text, secret), cards=got, twists=("give",))
    if isinstance(step, Exchange) and not new:
        return Beat(title="You stand pat", text=sentences("You keep your cards.", _draws(script, events)))
    if isinstance(step, Exchange | Buy) and new:
        seen = "Everyone sees how many cards are taken, but not which." * script.first_time("drawn")
        title = "Your new cards" if new[1:] else "Your new card"
        text = sentences(f"You draw {the(new)}." * (len(new) < 5), _draws(script, events), seen)
        return Beat(title=title, text=text, cards=new, twists=("buy" if isinstance(step, Buy) else "exchange",))
    return None


def _draws(script: Script, events: Sequence[ev.Event]) -> str:
    draws = [event for event in events if isinstance(event, ev.Discarded) and event.seat != script.seat]
    took = listed(
        f"{script.name(each.seat)} took {number(len(each.cards)) if each.cards else 'none'}" for each in draws
    )
    return took and f"{took}."


def _dealt(script: Script, index: int, step: Deal, new: Sequence[Card]) -> Beat:
    rules, hand = script.rules, script.hand
    so_far = sum(each.cards for each in rules.steps[: index + 1] if isinstance(each, Deal))
    title = f"The {_ORDINALS[so_far - 1]} card" if step.cards == 1 and so_far <= len(_ORDINALS) else "More cards"
    last = "the last " if so_far == rules.dealt and step.cards == 1 else ""
    what = (
        f"{last or 'another '}card face {'up' if step.up else 'down'}"
        if step.cards == 1
        else words.dealt(step.down, step.up)
    )
    wild = [card for card in new if card in hand.wild and not is_joker(card)]
    text = sentences(
        f"Everyone gets {what}.",
        f"Yours {'are' if new[1:] else 'is'} {the(new)}{', which is wild' * (wild == list(new[:1]) == list(new))}."
        * (0 < len(new) < 4),
    )
    return Beat(title=title, text=text, cards=tuple(new), twists=("face up",) if step.up else ())


def _turned(script: Script, step: Turn, before: LessonHand, *, final: bool) -> Beat:
    rules, hand = script.rules, script.hand
    cards = tuple(known(hand.table[position] for position in step.positions))
    wild, lines = wilds.among(script, cards, before), _lines_named(rules, step)
    look = "See what your hand has become before you go on." * (final and not rules.lines and not rules.guts)
    title = capital(wording.places(rules, step.positions))
    if not final and before.first.cards and outclasses(hand.first, before.first):
        title = f"{title} help" if cards[1:] else f"{title} helps"
    named = lines[0] if len(lines) == 1 and not wild and not final else None
    return Beat(
        title=title, text=sentences(_on_the_table(rules, step, cards, final=final), wild, look), cards=cards, line=named
    )


def _on_the_table(rules: Rules, step: Turn, cards: Sequence[Card], *, final: bool) -> str:
    for trigger in rules.triggers:
        if trigger.effect is Effect.REDEAL and step.positions == trigger.positions and len(cards) == 1:
            return f"{capital(the(cards))} brings no redeal, so this deal stands."
    if len(cards) > 3:
        return f"Here they come, {number(len(cards))} at once." + " Take a moment to look them over." * final
    if len(cards) > 1:
        return f"{capital(counted(len(cards), 'card comes', 'cards come'))} together: {the(cards)}."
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


def tell_traps(script: Script) -> None:
    """The better hands that the learner could show, if only the game's rules allowed them."""
    rules, hand = script.rules, script.hand
    title, part = "So near", table_part(rules)
    if part and wording.restricts_hole(rules) and outclasses(made := hand.any_hole_count(part), hand.made(part)):
        where = "" if part.line is None else f" on {line_name(rules, part.line)}"
        suits = {suit_of(card) for card in made.cards}
        text = sentences(
            f"Five {suit_name(min(suits))}!" * (len(suits) == 1 and len(made.cards) == 5 and not made.wild),
            f"This looks like {spoken(made)}{where}, but you can’t play it.",
            broken_rule(rules, hand.hole, hand.table, made.cards, part=part, up=hand.up),
            "A wild is no exception." * bool(made.wild.intersection(hand.hole)),
        )
        script.say(Beat(title="Too good to be true", text=text, cards=made.cards, barred=True, twists=("hole count",)))
        title = "Nor this way"
    if (part := line_part(rules)) and outclasses(made := hand.any_line(part), hand.made(part)):
        fault = broken_rule(rules, hand.hole, hand.table, made.cards, part=part, up=hand.up)
        text = f"These would make {spoken(made)}, but they can’t play together. {fault}"
        script.say(Beat(title=title, text=text, cards=made.cards, barred=True, twists=("lines",)))
