"""The first beats: what the game is, the learner's cards, and the table."""

from typing import assert_never

from game.cards.card import known, rank_of
from game.errors import WidowError
from game.learn.lesson.model import Beat, Twist
from game.learn.lesson.script import Script
from game.learn.phrases import WILD_MEANS, line_name, the
from game.learn.rulebook import page, wording
from game.rules.format.loader import load
from game.rules.model import Effect, LowestInHole, LowestOnTable, Rules, Turn, WildRanks, WildRule, WildTableCard
from game.text.cards import a_rank, plural, rank_name, ranks_wild
from game.text.words import capital, counted, listed, number, sentences


def tell(script: Script) -> None:
    rules = script.rules
    script.posts = (rules.posts,) * len(script.state.names) if rules.posts else ()
    script.say(Beat(title=rules.name, text=_introduction(rules)))
    _hole(script)
    for rule in rules.wilds:
        _wilds_in_hand(script, rule)
    _table(script)
    _lines(script)
    _warnings(script)


def differences(rules: Rules, other: Rules) -> list[str]:
    """A sentence for each rule of this game that the other lacks."""

    def said(game: Rules) -> list[str]:
        return [
            f"You get {wording.hole_cards(game)}.",
            f"The table has {counted(game.table, 'card', 'cards')}.",
            wording.wild(game),
            wording.hand(game),
            *filter(None, [wording.lines(game)]),
            *(wording.trigger(game, trigger) for trigger in game.triggers),
            *wording.choices(game),
            *[wording.wild_fee(game)] * bool(game.wild_fee),
            wording.winner(game),
            *[wording.posts(game)] * bool(game.posts),
        ]

    return [sentence for sentence in said(rules) if sentence not in said(other)]


def _mechanics(rules: Rules) -> set[object]:
    """What a game would have to be said to lack, which `differences` doesn't cover."""
    return {*rules.triggers, *map(type, rules.steps), *["posts"] * bool(rules.posts), *["fee"] * bool(rules.wild_fee)}


def _introduction(rules: Rules) -> str:
    try:
        parent = load(rules.like) if rules.like else None
    except WidowError:
        parent = None
    if parent and (changes := differences(rules, parent)) and _mechanics(parent) <= _mechanics(rules):
        like = f"This is {parent.title} with a few twists." if changes[1:] else f"This is {parent.title} with a twist."
        welcome = "If that game is new to you too, never mind: we’ll start from the deal." * (len(changes) < 3)
        return sentences(like, *changes, welcome)
    return sentences(page.summary(rules), "Let’s play a hand.")


def _hole(script: Script) -> None:
    rules, state, hole = script.rules, script.state, script.hand.hole
    stakes = state.stakes
    if stakes.blinds:
        small, big = stakes.blinds
        forced = f"The blinds, forced bets of {small} and {big}, give everyone something to play for."
    else:
        forced = f"Everyone has paid an ante of {stakes.ante} to start the pot."
    if up := rules.first_deal.up:
        own = f"These {number(len(hole))} are your hole cards." if hole[1:] else "This is your hole card."
    elif hole[1:]:
        own = f"These {number(len(hole))} are your hole cards, and only you can see them."
    else:
        own = "This is your hole card, and only you can see it."
    script.say(Beat(title="Your cards", text=sentences(own, forced), cards=hole))
    if up:
        theirs, yours = known(state.holes[0]), listed(rank_name(rank_of(card)) for card in hole[-up:])
        several = f"{capital(number(up))} of everyone’s cards are dealt face up."
        text = sentences(
            several if up > 1 else "One of everyone’s cards is dealt face up.",
            f"You can see that {script.rivals[0]} has {the(theirs)}, and the whole table can see your {yours}.",
        )
        script.say(Beat(title="Cards on show", text=text, cards=(*theirs, *hole[-up:]), twists=("face up",)))


def _wilds_in_hand(script: Script, rule: WildRule) -> None:
    held = script.hand.held_wild
    match rule:
        case WildRanks(ranks):
            luck = f"You have been dealt {the(held)}, so you are off to a good start." if held else "You hold none yet."
            cost = "Here, though, it only counts if you pay for it at the end." * script.rules.sells_wilds
            script.say(Beat(title=ranks_wild(ranks), text=sentences(WILD_MEANS, luck, cost), cards=held))
        case LowestInHole(ace_low):
            rank = script.hand.wilds.ranks[0]
            own = (
                f"Your lowest card is {a_rank(rank)}, so {plural(rank)} are wild for you alone, in your hand and on "
                "the table."
            )
            text = sentences("The ace counts low here." * ace_low, own, WILD_MEANS)
            twists: tuple[Twist, ...] = ("hole wild", "ace low") if ace_low else ("hole wild",)
            script.say(Beat(title="A wild of your own", text=text, cards=held, twists=twists))
        case WildTableCard() | LowestOnTable():
            pass  # told as the card is turned
        case _:
            assert_never(rule)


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
    aim = "" if rules.lines else wording.hand(rules, opening="At the end you play")
    script.say(Beat(title="The table", text=sentences(shared, aim), places=tuple(range(rules.table))))
    if (card := rules.wild_rule(WildTableCard)) and rules.turn_order[0] != card.position:
        text = f"{wording.wild(rules)} Until it is turned, nobody knows what their hand is really worth."
        script.say(Beat(title="Keep an eye on this one", text=text, places=(card.position,)))


def _lines(script: Script) -> None:
    rules = script.rules
    if not rules.lines:
        return
    if len(rules.lines[0]) < rules.table:
        limit = f"You can’t use the whole table, only one line of it, such as {line_name(rules, 0)} here."
    else:
        limit = f"This is {line_name(rules, 0)}."
    text = sentences(limit, wording.hand(rules))
    script.say(Beat(title="One line only", text=text, places=rules.lines[0], line=0))
    last = len(rules.lines) - 1
    common = [position for position in rules.lines[0] if all(position in line for line in rules.lines)]
    if last == 2 and not common:
        text = f"Or you may use {line_name(rules, 1)}."
        if shared := [position for position in rules.lines[1] if position in rules.lines[0]]:
            text += f" Lines can overlap: this one shares {wording.places(rules, shared)} with {line_name(rules, 0)}."
        script.say(Beat(title="Another line", text=text, places=rules.lines[1], line=1))
    if last:
        note = wording.lines(rules) if last > 2 else ""
        if rules.picture.slides is not None:
            slider = wording.place(rules, rules.picture.slides)
            note = f"Whichever of the {number(last + 1)} lines you play, {slider} slides along to join it."
        elif common:
            cards, every = capital(wording.places(rules, common)), "both lines" if last == 1 else "every line"
            note = f"{cards} belong to {every}." if common[1:] else f"{cards} belongs to {every}."
        text = sentences(f"Or you may use {line_name(rules, last)}.", note, "But you can never mix two lines.")
        script.say(Beat(title="Lines never mix", text=text, places=rules.lines[last], line=last))


def _warnings(script: Script) -> None:
    rules = script.rules
    for trigger in rules.triggers:
        if trigger.effect is Effect.REDEAL and trigger.position is not None:
            text = f"{wording.trigger(rules, trigger)} So no hand is safe until it has been turned."
            script.say(Beat(title="Keep an eye on this one", text=text, places=(trigger.position,)))
    if rules.posts:
        text = (
            f"This game lasts several hands. Everyone buys {counted(rules.posts, 'post', 'posts')} at the start. "
            "Think of them as lives: each hand that you don’t win costs you one, even if you fold."
        )
        script.say(Beat(title="Posts", text=text, seat=script.seat))
