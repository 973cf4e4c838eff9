"""The showdown: the learner finds their own hand, and then sees who wins and why."""

from collections.abc import Iterable
from dataclasses import replace
from typing import assert_never

from game.cards import plain
from game.cards.plain import HandValue
from game.cards.ranking import HIGH
from game.hand import events as ev
from game.learn.lesson import questions
from game.learn.lesson.hands import LessonHand
from game.learn.lesson.model import Beat, Twist
from game.learn.lesson.script import Script
from game.learn.phrases import described, needs_eight, the
from game.learn.rulebook import page, wording
from game.text.hands import a_hand, hand_name, kind_name, named_alike, why_better, wilds_as
from game.text.words import capital, counted, listed, sentences


def find_hands(script: Script) -> None:
    rules, hand = script.rules, script.hand
    if not wording.no_choice(rules) or (len(rules.lines) > 1 and not rules.picks):
        first = "The pot will be split, so you need two hands. First, the high one." if rules.split else ""
        text = sentences(first or "The betting is over, and it is time to show your hand.", wording.hand(rules))
        chosen = script.ask(Beat(title="Find your hand", text=text), questions.best_five(hand))
        made = _as_chosen(hand, hand.high, chosen)
    else:
        made = hand.high
        text = sentences("The betting is over, and these five are your hand.", "Mind the wilds." * bool(hand.wild))
        beat = Beat(title="Name your hand", text=text, cards=made.cards, line=made.line)
        script.ask(beat, questions.which_hand(hand))
    _confirm(script, made, f"Yes, you have {described(rules, made)}.")
    if hand.low:
        limit = ", none above an eight" * (needs_eight(rules))
        apart = "cards, or another line" if len(rules.lines) > 1 and not rules.picks else "cards"
        text = (
            f"Half the pot goes to the lowest hand. You want five different low ranks{limit}. The ace is lowest, and "
            f"straights and flushes don’t count. You may use different {apart}."
        )
        chosen = script.ask(Beat(title="Now go low", text=text), questions.best_five(hand, low=True))
        low = _as_chosen(hand, hand.low, chosen)
        _confirm(script, low, f"Yes, that is {described(rules, low)}. Lows are compared from the top card down.")


def _as_chosen(hand: LessonHand, best: HandValue, chosen: tuple[int, ...]) -> HandValue:
    """The learner's own five, where other cards would have made the same hand."""
    if set(chosen) == set(best.cards):
        return best
    shared = set(chosen) - set(hand.hole)
    lines = (i for i, line in enumerate(hand.rules.lines) if shared <= {hand.table[position] for position in line})
    return replace(plain.best([chosen], hand.wild, best.ranking or HIGH), line=hand.line or next(lines, None))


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
    held = script.hand.held_wild
    bill = f"You hold {counted(len(held), 'wild', 'wilds')}, so {chips} more goes into the pot."
    text = sentences("Wilds in your own hand are paid for at the showdown, win or lose.", bill)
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
    made = hands[seat]
    match award.part:
        case None:
            title, prize = "You win" if seat == you else "The winner", f"the pot of {award.chips}"
        case "high":
            title, prize = "The high half", f"the high half, {award.chips} chips,"
        case "low":
            title, prize = "The low half", f"the low half, {award.chips} chips,"
        case _:
            assert_never(award.part)
    hand = a_hand(made)
    won = f"You win {prize} with {hand}" if seat == you else f"{state.names[seat]} wins {prize} with {hand}"
    if award.winners[1:]:
        won = f"{capital(_named(script, award.winners))} share {prize} with {hand}"
    if beaten := [each for each in hands if each not in award.winners]:
        loser = you if you in beaten else max(beaten, key=lambda each: hands[each].key)
        text = _with_reason(won, made, hands[loser], "your" if loser == you else f"{state.names[loser]}’s")
    else:
        text = sentences(f"{won}.", "Nobody else has a low that qualifies." * (made.is_low and len(hands) == 1))
    unsplit = "Nobody has a low, so there is no split." * (award.part is None and script.rules.split)
    script.say(replace(_showing(made, seat, title, sentences(text, unsplit)), twists=("split",) if made.is_low else ()))


def _named(script: Script, seats: Iterable[int]) -> str:
    return listed("you" if seat == script.seat else script.state.names[seat] for seat in seats)


def _with_reason(won: str, winner: HandValue, loser: HandValue, whose: str) -> str:
    if winner.is_low or named_alike(winner, loser):
        return f"{won}. {why_better(winner, loser, whose)}"
    if winner.kind == loser.kind:
        return f"{won}, against {whose} {hand_name(loser)}. Between hands of one kind, the higher ranks win."
    return f"{won}, because {kind_name(winner.kind)} beats {kind_name(loser.kind)}."


def close(script: Script) -> None:
    rules, state = script.rules, script.state
    if rules.posts:
        winners = {seat for award in state.awards if award.pot == 0 for seat in award.winners}
        losers = [seat for seat in range(len(state.names)) if seat not in winners]
        who = _named(script, losers)
        cost = {0: "Nobody loses a post.", 1: f"That costs {who} a post."}
        script.posts = tuple(posts - (seat not in winners) for seat, posts in enumerate(script.posts))
        text = sentences(
            cost.get(len(losers), f"That costs {who} a post each."),
            "Lose them all and you are out. The last player with a post collects every one that was lost.",
            "The next hand comes from the same deck, so remember what you have seen." * rules.running_deck,
        )
        script.say(Beat(title="Posts", text=text, seat=script.seat - 1, twists=("posts",)))
    tip = page.tip(rules)
    text = f"One tip before you sit down. {tip}" if tip else sentences("To sum up:", *page.reminder(rules)[1:])
    script.say(Beat(title="You’re ready to play", text=text))
