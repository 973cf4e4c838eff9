"""The showdown: the learner finds their own hands, and then sees who wins and why. Last comes the recap."""

from collections.abc import Mapping
from dataclasses import replace

from game.cards import plain
from game.cards.card import is_joker
from game.cards.plain import HandValue
from game.cards.ranking import Ranking
from game.hand import events as ev
from game.hand import judge
from game.hand.setup import Seat
from game.learn.lesson import questions
from game.learn.lesson.hands import LessonHand, line_part
from game.learn.lesson.model import Answer, Beat, HandRow, Twist
from game.learn.lesson.script import Script
from game.learn.lesson.telling import running
from game.learn.lesson.telling.sheet import sheets
from game.learn.phrases import described, the
from game.learn.rulebook import page, wording
from game.rules.model import HiddenCard, PotPart
from game.text.hands import a_hand, named_alike, why_better, wilds_as
from game.text.words import capital, counted, listed, number, sentences


def find_hands(script: Script) -> None:
    if not script.brisk and not script.rules.guts and script.first_time("find hands"):
        for part in script.rules.parts:
            _find(script, part)


def _find(script: Script, part: PotPart) -> None:
    rules, hand = script.rules, script.hand
    made, first = hand.made(part), part == rules.parts[0]
    intro = (
        f"{'First' if first else 'Now'} the half for {wording.contest(rules, part)}."
        if rules.split
        else "The betting is over."
    )
    if not made.cards or not (made.qualifies or first):
        return
    if isinstance(part.ranking, HiddenCard):
        return  # there is nothing to look for
    if not isinstance(part.ranking, Ranking):
        beat = Beat(title=f"The {part.name}", text=sentences(intro, "Do you hold a card for it?"))
        script.ask(beat, questions.hidden_card(hand, part))
        script.say(_showing(part, made, script.seat, "Your card", f"Yes, you hold {a_hand(made)} face down."))
        return
    if running.has_choice(rules, part) and len(made.cards) == part.ranking.size:
        apart = "cards, or another line" if line_part(rules) and not rules.picks else "cards"
        which = f"You may use different {apart}." if rules.high_low and not first else wording.hand(rules, part=part)
        beat = Beat(
            title="Find your hand" if first else "Now go low" if made.is_low else "Your other hand",
            text=sentences(intro, wording.qualifier(rules, part) * bool(part.qualifier), which),
            line=part.line,
        )
        made = _as_chosen(hand, made, script.ask(beat, questions.best_cards(hand, part)))
    elif not made.is_low:
        text = sentences(intro, f"These {number(len(made.cards))} are your hand.", "Mind the wilds." * bool(made.wild))
        script.ask(
            Beat(title="Name your hand", text=text, cards=made.cards, line=made.line), questions.which_hand(hand, part)
        )
    else:
        text = f"{intro} Your cards make {described(rules, made)}."
        script.say(_showing(part, made, script.seat, "Your low", text))
        return
    slider = None if rules.picture.slides is None else script.state.table[rules.picture.slides]
    slides = f"{capital(the([slider]))} slides over to join it." if slider in made.cards and slider is not None else ""
    text = sentences(f"Yes, you have {described(rules, made)}.", slides * script.first_time(("slide", made.line)))
    script.say(_showing(part, made, script.seat, "Your low" if made.is_low else "Your hand", text))


def _as_chosen(hand: LessonHand, best: HandValue, chosen: Answer) -> HandValue:
    """The learner's own cards, where others would have made the same hand."""
    if set(chosen) == set(best.cards) or best.ranking is None:
        return best
    shared, rules = set(chosen) - set(hand.hole), hand.rules
    lines = [i for i, line in enumerate(rules.lines) if shared <= {hand.table[position] for position in line}]
    line = best.line if best.line is None or best.line in lines else lines[0]
    return replace(plain.best([chosen], hand.wild, best.ranking), line=line)


def _showing(part: PotPart, made: HandValue, seat: Seat, title: str, text: str) -> Beat:
    return Beat(title=title, text=text, cards=made.cards, hand=made, seat=seat, part=part.id, line=made.line)


def tell_fee(script: Script, chips: int) -> None:
    held = script.hand.held_wild
    bill = f"You hold {counted(len(held), 'wild', 'wilds')}, so {chips} more goes into the pot."
    text = sentences("Wilds in your own hand are paid for at the showdown, win or lose.", bill)
    script.say(Beat(title="The bill", text=text, cards=held, pot=True, twists=("wild fee",)))


def tell_award(script: Script, award: ev.Awarded) -> None:
    rules, state, you = script.rules, script.state, script.seat
    seat = you if you in award.winners else award.winners[0]
    who = capital(listed(map(script.name, award.winners)))
    if not state.shown:
        text = (
            f"Nobody else is in, so {script.name(seat)} {'take' if seat == you else 'takes'} the pot of {award.chips} "
            "without showing a card. There is nobody to match it, so no deal follows."
        )
        script.say(Beat(title="Alone in", text=text, players=award.winners, twists=("alone in",)))
        return
    part = rules.part(award.contest or rules.parts[0].id) or rules.parts[0]
    going = [
        s for s in award.seats if not rules.declares or state.declared[s] in (part.id, "both") or s in award.winners
    ]
    hands = {each: state.shown[each].hands.get(part.id) or state.hand(each, part) for each in going}
    half = "half the pot" if part.id == "card" else f"the {part.name} half"
    prize = f"{half}, {award.chips} chips," if award.part else f"the pot of {award.chips}"
    verb = "share" if award.winners[1:] else "win" if seat == you else "wins"
    whole = "Nobody wins the other half, so there is no split." * (rules.split and not award.part)
    text = sentences(f"{who} {verb} {prize} with {a_hand(hands[seat])}.", _reason(script, hands, award), whole)
    title = f"The {part.name} half" if award.part else "You win" if seat == you else "The showdown"
    rows = tuple(_row(script, each, made, each in award.winners) for each, made in hands.items())
    script.say(replace(_showing(part, hands[seat], seat, title, text), rows=rows, twists=_twists(script, award)))


def _row(script: Script, seat: Seat, made: HandValue, won: bool) -> HandRow:
    name = capital(script.name(seat))
    if made.qualifies or won or (made.cards and not made.is_low):
        return HandRow(running.labelled(script.rules, name, made), made, won)
    return HandRow(f"{name}: no {'low' if made.is_low else 'such card'}", made, won)


def _reason(script: Script, hands: Mapping[Seat, HandValue], award: ev.Awarded) -> str:
    state, made = script.state, hands[award.winners[0]]
    shown = {seat: each.hands for seat, each in state.shown.items()}
    failed = judge.failed_both(script.rules, shown, state.declared) if script.rules.declares else []
    beaten = {seat: each for seat, each in hands.items() if seat not in award.winners and each.qualifies}
    for forfeit in (seat for seat in failed if seat in beaten and beaten[seat].key >= made.key):
        whose, name = capital(script.whose(forfeit)), script.name(forfeit)
        rank = "better" if beaten[forfeit].key > made.key else "as good"
        return f"{whose} hand is {rank}, but {name} went both ways and lost the other half."
    if not (beaten := {seat: each for seat, each in beaten.items() if each.key < made.key}):
        alone = "Nobody else qualifies." if len(hands) > 1 else "Nobody else went for it."
        return alone * (made.qualifies and not award.winners[1:])
    loser = max(beaten, key=lambda seat: beaten[seat].key)
    if made.ranking and not made.is_low and made.kind == beaten[loser].kind and not named_alike(made, beaten[loser]):
        return "Between hands of one kind, the higher ranks win."
    return why_better(made, beaten[loser], script.whose(loser))


def _twists(script: Script, award: ev.Awarded) -> tuple[Twist, ...]:
    """Those that the learner's hands are seen to use."""
    rules, yours = script.rules, script.state.shown.get(script.seat)
    made = list(yours.hands.values()) if yours else []
    slider = None if rules.picture.slides is None else script.state.table[rules.picture.slides]
    seen: dict[Twist, object] = {
        "wild": any(map(wilds_as, made)),
        "joker": any(is_joker(card) for each in made for card in each.cards),
        "slide": any(slider in each.cards for each in made),
        "split": award.part == rules.parts[-1].id,
        "hidden card": award.contest == "card",
    }
    return tuple(twist for twist in seen if seen[twist])


def recap(script: Script) -> None:
    *pages, last = sheets(script.rules, script.stakes)
    for each in pages:
        text = "Here are the rules again." if each == pages[0] else "Here are more of them."
        script.say(Beat(title="To sum up", text=text, exhibit=each))
    tip = page.tip(script.rules)
    text = sentences("That is the whole game.", f"One tip before you sit down. {tip}" * bool(tip))
    script.say(Beat(title="You’re ready to play", text=text, exhibit=last))
