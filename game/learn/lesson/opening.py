"""The first beats: what the game is, the learner's cards, and the table."""

from game.cards.card import known, rank_of
from game.errors import WidowError
from game.learn.lesson.model import Beat, Twist
from game.learn.lesson.script import Script
from game.learn.phrases import WILD_MEANS, line_name, the
from game.learn.rulebook import page, wording
from game.rules.format.loader import load
from game.rules.model import Effect, LowestInHole, Rules, Turn, WildTableCard
from game.text.cards import a_rank, plural, rank_name
from game.text.words import capital, counted, listed, number, sentences


def tell(script: Script) -> None:
    rules = script.rules
    script.posts = (rules.posts,) * len(script.state.names) if rules.posts else ()
    script.say(Beat(title=rules.name, text=_introduction(rules)))
    _hole(script)
    _wilds_in_hand(script)
    _table(script)
    _lines(script)
    _stakes(script)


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


def _extras(rules: Rules) -> set[object]:
    """What a game would have to be said to lack, which `differences` doesn't cover."""
    return {*rules.triggers, *map(type, rules.steps), *["posts"] * bool(rules.posts), *["fee"] * bool(rules.wild_fee)}


def _introduction(rules: Rules) -> str:
    try:
        parent = load(rules.like) if rules.like else None
    except WidowError:
        parent = None
    if parent and (changes := differences(rules, parent)) and _extras(parent) <= _extras(rules):
        twists = "a twist" if len(changes) == 1 else "a few twists"
        welcome = "If that game is new to you too, never mind: we’ll start from the deal." * (len(changes) < 3)
        return sentences(f"This is {parent.title} with {twists}.", *changes, welcome)
    return sentences(page.summary(rules), "Let’s play a hand.")


def _hole(script: Script) -> None:
    rules, state, hole = script.rules, script.state, script.spot.hole
    stakes = state.stakes
    if stakes.blinds:
        small, big = stakes.blinds
        forced = f"The blinds, forced bets of {small} and {big}, give everyone something to play for."
    else:
        forced = f"Everyone has paid an ante of {stakes.ante} to start the pot."
    own = "This is your hole card" if len(hole) == 1 else f"These {number(len(hole))} are your hole cards"
    private = "." if rules.first_deal.up else f", and only you can see {'it' if len(hole) == 1 else 'them'}."
    script.say(Beat(title="Your cards", text=f"{own}{private} {forced}", cards=hole))
    if up := rules.first_deal.up:
        shown = tuple(card for card in (*known(state.holes[0]), *hole) if card in state.face_up)
        text = (
            f"{capital(number(up))} of everyone’s cards {'is' if up == 1 else 'are'} dealt face "
            f"up. You can see that {script.rivals[0]} has {the(known(state.holes[0]))}, and the whole table can see "
            f"your {listed(rank_name(rank_of(card)) for card in hole[-up:])}."
        )
        script.say(Beat(title="Cards on show", text=text, cards=shown, twists=("face up",)))


def _wilds_in_hand(script: Script) -> None:
    rules, spot = script.rules, script.spot
    held = spot.held_wild
    if rules.wild_ranks:
        luck = f"You have been dealt {the(held)}, so you are off to a good start." if held else "You hold none yet."
        cost = "Here, though, it only counts if you pay for it at the end." * rules.sells_wilds
        title = f"{capital(listed(map(plural, rules.wild_ranks)))} are wild"
        script.say(Beat(title=title, text=sentences(WILD_MEANS, luck, cost), cards=held))
    elif rule := rules.wild_rule(LowestInHole):
        rank = spot.wilds.ranks[0]
        text = (
            f"{'The ace counts low here. ' * rule.ace_low}Your lowest card is {a_rank(rank)}, so {plural(rank)} "
            f"are wild for you alone, in your hand and on the table. {WILD_MEANS}"
        )
        twists: tuple[Twist, ...] = ("hole wild", "ace low") if rule.ace_low else ("hole wild",)
        script.say(Beat(title="A wild of your own", text=text, cards=held, twists=twists))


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
    rule = wording.hand(rules)
    aim = "" if rules.lines else rule if wording.no_choice(rules) else f"At the end you {rule[0].lower()}{rule[1:]}"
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
            note = f"{capital(wording.places(rules, common))} {'belongs' if len(common) == 1 else 'belong'} to "
            note += "both lines." if last == 1 else "every line."
        text = sentences(f"Or you may use {line_name(rules, last)}.", note, "But you can never mix two lines.")
        script.say(Beat(title="Lines never mix", text=text, places=rules.lines[last], line=last))


def _stakes(script: Script) -> None:
    rules = script.rules
    for trigger in rules.triggers:
        if trigger.effect is Effect.REDEAL and trigger.position is not None:
            text = f"{wording.trigger(rules, trigger)} So no hand is safe until it has been turned."
            script.say(Beat(title="Keep an eye on this one", text=text, places=(trigger.position,)))
    if rules.posts:
        text = (
            f"This game lasts several hands. "
            f"Everyone buys {counted(rules.posts, 'post', 'posts')} at the start. Think of them "
            "as lives: each hand that you don’t win costs you one, even if you fold."
        )
        script.say(Beat(title="Posts", text=text, seat=script.seat))
