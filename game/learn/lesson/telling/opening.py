"""The first beats: the rules in pictures, how hands rank, the learner's cards, and the table."""

from collections.abc import Sequence

from game.cards.card import BUG
from game.cards.ranking import Ranking
from game.hand import events as ev
from game.learn.lesson.hands import LessonHand, line_part
from game.learn.lesson.model import Beat
from game.learn.lesson.script import Script
from game.learn.lesson.telling import effects, rankings, running, wilds, words
from game.learn.lesson.telling.sheet import sheets
from game.learn.phrases import line_name, the
from game.learn.rulebook import wording
from game.rules.model import Effect, HiddenCard, HiddenSuit
from game.rules.steps import Deal, Turn
from game.rules.wild_rules import WildTableCard
from game.text.words import capital, counted, number, sentences


def before_the_deal(script: Script) -> None:
    rules, pages = script.rules, sheets(script.rules, script.stakes)
    players = f"It is for 2 to {rules.seats} players." if rules.seats > 2 else "It is for two players."
    hello = sentences(players, "The pot is the chips that you play for.")
    calm = "You needn’t learn these rules now: we will play the game together, and then see them again."
    for i, page in enumerate(pages):
        text = (
            sentences(hello, calm) if not i else f"Here are {'the rest' if page == pages[-1] else 'more'} of the rules."
        )
        script.say(Beat(title=rules.name, text=text, exhibit=page))
    for part in rules.parts:
        if isinstance(part.ranking, Ranking) and script.first_time(part.ranking):
            rankings.tell(script, part, part.ranking)
    if BUG in rules.deck and not rules.low_only:
        rankings.tell_bug(script, words.bug(rules))


def first_deal(script: Script, before: LessonHand, events: Sequence[ev.Event]) -> None:
    rules = script.rules
    if first := script.first_time("deal"):
        _hole(script)
        for rule in rules.wilds:
            wilds.at_the_deal(script, rule)
        if rules.table:
            _table(script)
            _lines(script)
            _warnings(script)
    else:
        script.say(_dealt_again(script))
    for beat in (*wilds.news(script, before, at_the_deal=True), *effects.set_off(script, before, events)):
        script.say(beat)
    if (rules.table and not rules.split) or rules.guts or (rules.split and not first):
        return
    _hidden_contest(script)
    if not running.is_secret(script, 0) or rules.split:
        to_come = "More cards are to come." * bool(rules.table or running.last_cards(rules))
        aims = "you need a hand for one half and a single card for the other" if rules.part("card") else ""
        two = f"The pot will be split, so {aims or 'you are building two hands at once'}." * rules.split
        title = "Your hands so far" if rules.split and not aims else "Your hand so far"
        beat = Beat(title=title, text=two or to_come)
        script.say(beat if running.is_secret(script, 0) else running.with_hand(script, beat))


def _dealt_again(script: Script) -> Beat:
    state = script.state
    again = f"has paid another ante of {script.stakes.ante}, and " * bool(script.stakes.ante)
    text = (
        f"Everyone still in {again}has new cards from a full deck. There is now {state.pot} to play for. "
        "Anyone who had folded would be left out."
    )
    rows = () if running.is_secret(script, 0) else running.rows(script.hand)
    return Beat(title="Start again", text=text, cards=script.hand.hole, pot=True, rows=rows)


def _hole(script: Script) -> None:
    rules, state, hand, stakes = script.rules, script.state, script.hand, script.stakes
    if stakes.blinds:
        small, big = stakes.blinds
        forced = f"The two players after the dealer, who has the D, have bet the blinds of {small} and {big}."
    else:
        forced = f"Everyone has paid the ante of {stakes.ante} to start the pot."
    if hand.hidden[1:]:
        own = f"These {number(len(hand.hidden))} cards are dealt face down, or “in the hole”, so only you can see them."
    else:
        own = "This card is dealt face down, or “in the hole”, so only you can see it." * len(hand.hidden)
    script.say(Beat(title="Your cards", text=sentences(own, forced), cards=hand.hidden))
    if rules.first_deal.up:
        up = rules.first_deal.up
        later = sum(step.up for step in rules.steps[1:] if isinstance(step, Deal))
        text = sentences(
            f"Everyone also gets {counted(up, 'card', 'cards')} face up, for the whole table to see.",
            f"You show {the(hand.showing)}." if up < 3 else "",
            "An up card still belongs to its owner alone.",
            f"{capital(counted(later, 'more up card is', 'more up cards are'))} to come." * bool(later),
        )
        cards = tuple(card for seat in state.live for card in state.showing(seat))
        script.say(Beat(title="Up cards", text=text, cards=cards, twists=("face up",)))


def _hidden_contest(script: Script) -> None:
    rules, hand = script.rules, script.hand
    part = rules.parts[-1]
    if isinstance(part.ranking, HiddenSuit | HiddenCard) and script.first_time("hidden contest"):
        held = hand.made(part).cards
        text = sentences(
            words.prize(rules, part),
            "A card that is face up doesn’t count." * bool(rules.up_cards),
            "No wild can stand in for it." * bool(rules.wilds),
            f"You hold {the(held)}, and nobody knows." if held else "You hold no such card yet.",
        )
        script.say(Beat(title="A card worth half", text=text, cards=held))


def _table(script: Script) -> None:
    rules = script.rules
    sizes = [len(step.positions) for step in rules.steps if isinstance(step, Turn)]
    if rules.table == 1:
        shared = "This one card belongs to everybody."
    elif len(sizes) == 1:
        shared = f"These {number(rules.table)} cards belong to everybody, and they will all be turned at once."
    else:
        if len(set(sizes)) == 1:
            pace = f"{number(sizes[0])} at a time"
        else:
            pace = f"in stages: {', then '.join(map(number, sizes))}" if len(sizes) < 5 else "a few at a time"
        shared = f"These {number(rules.table)} cards belong to everybody. They are turned {pace}."
    aim = "" if rules.lines else wording.hand(rules)
    script.say(Beat(title="The table", text=sentences(shared, aim), places=tuple(range(rules.table))))
    if (card := rules.wild_rule(WildTableCard)) and rules.turn_order[0] != card.position:
        text = f"{wording.wild(rules)} Until it is turned, nobody knows what their hand is really worth."
        places = tuple(rule.position for rule in rules.wilds if isinstance(rule, WildTableCard))
        script.say(Beat(title="Keep an eye here", text=text, places=places))


def _lines(script: Script) -> None:
    rules = script.rules
    for part in rules.parts:
        if part.line is not None:
            text = sentences(words.prize(rules, part), "No other table card can play in that hand.")
            script.say(Beat(title=capital(line_name(rules, part.line)), text=text, line=part.line))
    if len(rules.lines) == 1:
        text = sentences(f"Only {line_name(rules, 0)} plays.", wording.hand(rules))
        script.say(Beat(title="One line only", text=text, line=0))
    if not line_part(rules):
        return
    limit = f"You can’t use the whole table, only one line of it, such as {line_name(rules, 0)}, lit here."
    script.say(Beat(title="One line only", text=sentences(limit, wording.hand(rules)), line=0))
    last = len(rules.lines) - 1
    common = [position for position in rules.lines[0] if all(position in line for line in rules.lines)]
    if last == 2 and not common:
        text = f"Or you may use {line_name(rules, 1)}."
        if shared := [position for position in rules.lines[1] if position in rules.lines[0]]:
            text += f" Lines can overlap: this one shares {wording.places(rules, shared)} with {line_name(rules, 0)}."
        script.say(Beat(title="Another line", text=text, line=1))
    note = wording.lines(rules) if last > 2 else ""
    if rules.picture.slides is not None:
        slider = wording.place(rules, rules.picture.slides)
        note = f"Whichever of the {number(last + 1)} lines you play, {slider} slides along to join it."
    elif common:
        cards, every = capital(wording.places(rules, common)), "both lines" if last == 1 else "every line"
        note = f"{cards} belong to {every}." if common[1:] else f"{cards} belongs to {every}."
    text = sentences(f"Or you may use {line_name(rules, last)}.", note, "But you can never mix two lines.")
    script.say(Beat(title="Lines never mix", text=text, line=last))


def _warnings(script: Script) -> None:
    rules = script.rules
    for trigger in rules.triggers:
        if trigger.effect in (Effect.REDEAL, Effect.DEAD_RANK) and trigger.positions:
            text = f"No hand is safe yet. {words.named_trigger(rules, trigger, script.stakes)}"
            script.say(Beat(title="Keep an eye here", text=text, places=trigger.positions))
