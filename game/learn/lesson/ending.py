"""The showdown: the learner finds their own hand, and then sees who wins and why."""

from dataclasses import replace

from game.cards import plain
from game.cards.plain import HandValue
from game.hand import events as ev
from game.learn.lesson import questions
from game.learn.lesson.model import Beat, Twist
from game.learn.lesson.script import Script
from game.learn.lesson.spot import Spot
from game.learn.phrases import described, the
from game.learn.rulebook import page, wording
from game.text.hands import a_hand, hand_name, kind_name, why_better, wilds_as
from game.text.words import capital, counted, listed, sentences


def find_hands(script: Script) -> None:
    rules, spot = script.rules, script.spot
    if not wording.no_choice(rules) or (len(rules.lines) > 1 and not rules.picks):
        first = "The pot will be split, so you need two hands. First, the high one." if rules.split else ""
        text = sentences(first or "The betting is over, and it is time to show your hand.", wording.hand(rules))
        chosen = script.ask(Beat(title="Find your hand", text=text), questions.best_five(spot))
        made = _as_chosen(spot, spot.high, chosen)
    else:
        made, text = (
            spot.high,
            f"The betting is over, and these five are your hand.{' Mind the wilds.' * bool(spot.wild)}",
        )
        beat = Beat(title="Name your hand", text=text, cards=made.cards, line=made.line)
        script.ask(beat, questions.which_hand(spot))
    _confirm(script, made, f"Yes, you have {described(rules, made)}.")
    if spot.low:
        limit = ", none above an eight" * (rules.parts[-1].qualifier == "eight")
        apart = "cards, or another line" if len(rules.lines) > 1 and not rules.picks else "cards"
        text = (
            f"Half the pot goes to the lowest hand. You want five different low ranks{limit}. The ace is lowest, and "
            f"straights and flushes don’t count. You may use different {apart}."
        )
        chosen = script.ask(Beat(title="Now go low", text=text), questions.best_five(spot, low=True))
        low = _as_chosen(spot, spot.low, chosen)
        _confirm(script, low, f"Yes, that is {described(rules, low)}. Lows are compared from the top card down.")


def _as_chosen(spot: Spot, best: HandValue, chosen: tuple[int, ...]) -> HandValue:
    """The learner's own five, where other cards would have made the same hand."""
    if set(chosen) == set(best.cards):
        return best
    shared = set(chosen) - set(spot.hole)
    lines = (i for i, line in enumerate(spot.rules.lines) if shared <= {spot.table[position] for position in line})
    return replace(plain.best([chosen], spot.wild, low=best.is_low), line=spot.line or next(lines, None))


def _confirm(script: Script, made: HandValue, text: str) -> None:
    slides = script.rules.picture.slides
    twists: list[Twist] = ["wild"] if wilds_as(made) else []
    if slides is not None and not made.is_low and (card := script.state.table[slides]) in made.cards:
        text += f" {capital(the([card]))} slides over to join it."
        twists.append("slide")
    title = "Your low" if made.is_low else "Your hand"
    script.say(replace(_showing(made, script.seat, title, text), twists=tuple(twists)))


def _showing(made: HandValue, seat: int, title: str, text: str) -> Beat:
    return Beat(title=title, text=text, cards=made.cards, hand=made, seat=seat, line=made.line)


def tell_fee(script: Script, chips: int) -> None:
    held = script.spot.held_wild
    text = (
        f"Wilds in your own hand are paid for at the showdown, win or lose. "
        f"You hold {counted(len(held), 'wild', 'wilds')}, "
        f"so {chips} more goes into the pot."
    )
    script.say(Beat(title="The bill", text=text, cards=held, pot=True, twists=("wild fee",)))


def tell_rival(script: Script) -> None:
    """The best hand against the learner, in a game where one hand takes all."""
    shown = script.state.shown
    best = max((each for each in shown.values() if each.seat != script.seat), key=lambda each: each.hands["high"].key)
    name, hand = script.state.names[best.seat], described(script.rules, best.hands["high"])
    text = f"Everyone still in shows their cards. The hand to beat is {name}’s: {hand}."
    script.say(_showing(best.hands["high"], best.seat, "The showdown", text))


def tell_award(script: Script, award: ev.Awarded) -> None:
    state, you = script.state, script.seat
    hands = {seat: made for seat in award.seats if (made := state.shown[seat].hand_for(award.part))}
    seat = you if you in award.winners else award.winners[0]
    names = [state.names[each] for each in award.winners]
    prize = f"the pot of {award.chips}" if award.part is None else f"the {award.part} half, {award.chips} chips,"
    verb = "share" if len(names) > 1 else "win" if seat == you else "wins"
    names[1:] = [name.lower() if name == state.names[you] else name for name in names[1:]]
    text = f"{listed(names)} {verb} {prize} with {a_hand(hands[seat])}"
    if beaten := [each for each in hands if each not in award.winners]:
        loser = you if you in beaten else max(beaten, key=lambda each: hands[each].key)
        text += _because(hands[seat], hands[loser], "your" if loser == you else f"{state.names[loser]}’s")
    else:
        text += ". Nobody else has a low that qualifies." if award.part == "low" and len(names) == 1 else "."
    if award.part is None and script.rules.split:
        text += " Nobody has a low, so there is no split."
    title = {None: "You win" if seat == you else "The winner", "high": "The high half", "low": "The low half"}
    twists: tuple[Twist, ...] = ("split",) if award.part == "low" else ()
    script.say(replace(_showing(hands[seat], seat, title[award.part], text), twists=twists))


def _because(winner: HandValue, loser: HandValue, whose: str) -> str:
    """The end of a sentence that has named the winning hand."""
    if winner.is_low or hand_name(winner) == hand_name(loser):
        return f". {why_better(winner, loser, whose)}"
    if winner.kind == loser.kind:
        return f", against {whose} {hand_name(loser)}. Between hands of one kind, the higher ranks win."
    return f", because {kind_name(winner.kind)} beats {kind_name(loser.kind)}."


def close(script: Script) -> None:
    rules, state = script.rules, script.state
    if rules.posts:
        winners = {seat for award in state.awards if award.pot == 0 for seat in award.winners}
        losers = [
            "you" if seat == script.seat else name for seat, name in enumerate(state.names) if seat not in winners
        ]
        script.posts = tuple(posts - (seat not in winners) for seat, posts in enumerate(script.posts))
        text = sentences(
            f"That costs {listed(losers)} a post{' each' * (len(losers) > 1)}." if losers else "Nobody loses a post.",
            "Lose them all and you are out. The last player with a post collects every one that was lost.",
            "The next hand comes from the same deck, so remember what you have seen." * rules.running_deck,
        )
        script.say(Beat(title="Posts", text=text, seat=script.seat - 1, twists=("posts",)))
    tip = page.tip(rules)
    text = f"One tip before you sit down. {tip}" if tip else sentences("To sum up:", *page.reminder(rules)[1:])
    script.say(Beat(title="You’re ready to play", text=text))
