"""Betting in a lesson: who opens a round and why, the opponents' scripted turns, and the learner's."""

from dataclasses import replace

from game.cards.card import rank_of
from game.cards.ranking import HIGH
from game.hand import events as ev
from game.hand import order
from game.hand.actions import BRING_IN, CALL, CHECK, FOLD, Action, Legal
from game.hand.dealer import OPENERS
from game.hand.setup import Seat
from game.learn.lesson.model import Ask, Beat
from game.learn.lesson.questions import one_of
from game.learn.lesson.script import Script
from game.learn.lesson.telling import words
from game.learn.phrases import spoken
from game.rules.steps import Betting
from game.text.cards import card_name, run_of
from game.text.hands import a_hand, least_name, wilds_as
from game.text.words import capital, listed, number, sentences

FREE_CHECK = "There is no need to fold when nobody has bet: a check keeps you in for nothing."
_WAGERS = {
    "check": "{who} checks",
    "call": "{who} calls",
    "bring-in": "{who} brings it in for {to}",
    "bet": "{who} bets {to}",
    "raise": "{who} raises to {to}",
}


def scripted(script: Script, seat: Seat) -> Action:
    """Everyone stays to the end. In the late rounds an opponent bets, unless the learner has checked already."""
    legal, state = script.dealer.legal, script.dealer.state
    step, *later = script.rules.steps[state.step :]
    late = isinstance(step, Betting) and (step.big or not any(isinstance(each, Betting) for each in later))
    waits = state.betting is not None and state.betting.has_acted(script.seat)
    if "bring-in" in legal.verbs:
        return BRING_IN
    if legal.raise_to and not legal.call and (state.needs_openers or (late and seat != script.seat and not waits)):
        return Action("raise", legal.raise_to[0])
    return CALL if legal.call else CHECK


def options(legal: Legal, *, completes: bool = False) -> dict[Action, str]:
    """The words on each action's button."""
    if "bring-in" in legal.verbs:
        found = {BRING_IN: f"Bring in {legal.call}"}
    else:
        found = {FOLD: "Fold"} | ({CALL: f"Call {legal.call}"} if legal.call else {CHECK: "Check"})
    if legal.raise_to:
        to = legal.raise_to[0]
        found[Action("raise", to)] = f"Bet {to}" if legal.opens else f"Complete {to}" if completes else f"Raise to {to}"
    return found


def question(prompt: str, labels: dict[Action, str], reasons: list[str]) -> Ask:
    ask = one_of(prompt, list(zip(labels.values(), reasons, strict=True)))
    return replace(ask, turn=True, keys="".join({"fold": "f", "raise": "r"}.get(each.verb, "c") for each in labels))


def who_opens(script: Script) -> None:
    """As a round begins. Where the up cards decide it, the learner is asked once, and after that is told."""
    rules, state = script.rules, script.state
    if not state.betting or (opener := state.betting.actor) is None or not state.face_up:
        return
    if state.betting.must_bring_in:
        _who_brings_it_in(script, opener)
    elif rules.showing_opens and not state.betting.wager:
        _who_shows_best(script, opener)


def _ask_who(script: Script, beat: Beat, prompt: str, reasons: dict[Seat, str]) -> None:
    cards = tuple(card for seat in script.state.live for card in script.state.showing(seat))
    script.ask(
        replace(beat, cards=cards), one_of(prompt, [(capital(script.name(s)), why) for s, why in reasons.items()])
    )


def _who_brings_it_in(script: Script, opener: Seat) -> None:
    rules, state = script.rules, script.state
    wild = state.wilds(None).cards
    worst = {seat: order.bring_in_card(rules, state.showing(seat), wild) for seat in state.live if state.showing(seat)}
    if opener not in worst:
        return
    card, extreme = worst[opener], "highest" if rules.low_only else "lowest"
    tied = [seat for seat in worst if seat != opener and rank_of(worst[seat]) == rank_of(card)]
    suits = f"Between equal ranks the suit decides: {words.SUIT_ORDER}."

    def why_not(seat: Seat) -> str:
        if worst[seat] in wild:
            return "A wild counts as an ace for this."
        return (
            suits if seat in tied else f"{capital(script.whose(seat))} {card_name(worst[seat])} is not the {extreme}."
        )

    if asked := script.first_time("bring-in"):
        text = words.bring_in(rules, script.stakes)
        reasons = {seat: why_not(seat) * (seat != opener) for seat in worst}
        _ask_who(script, Beat(title="The bring-in", text=text), "Who must bring it in?", reasons)
    text = f"{'Yes: ' * asked}{script.whose(opener)} {card_name(card)} is the {extreme} card showing."
    script.say(Beat(title="The bring-in", text=capital(text), cards=(card,), twists=("bring-in",)))


def _who_shows_best(script: Script, opener: Seat) -> None:
    rules, state = script.rules, script.state
    hands = state.hands_showing()
    named = {seat: run_of(made.plays_as) if made.is_low else a_hand(made) for seat, made in hands.items()}
    verb = "act" if opener == script.seat else "acts"
    equal = any(made.key == hands[opener].key for seat, made in hands.items() if seat != opener)
    wild = len(hands[opener].wild)
    thanks = f", thanks to {f'{number(wild)} wilds' if wild > 1 else 'a wild'}" * bool(wilds_as(hands[opener]))
    said = f"With {named[opener]} showing{thanks}, {script.name(opener)} {verb} first."
    said = sentences(said, words.EQUAL_SHOWING * equal)
    if script.first_time("showing opens"):
        wilds = bool(state.wilds(None).cards) and not rules.low_only
        counts = "Pairs count against a low." if rules.low_only else "Straights and flushes don’t count."
        rule = f"The {'lowest' if rules.low_only else 'best'} hand showing acts first."
        look = "Play goes on to the left. Look at the up cards alone."
        text = sentences(rule, words.EQUAL_SHOWING, look, counts, "Wild cards count." * wilds)
        reasons = {
            seat: f"That is {named[seat]}, and {script.whose(opener)} up cards come first." * (seat != opener)
            for seat in hands
        }
        _ask_who(script, Beat(title="Who opens?", text=text), "Who acts first?", reasons)
        cards = tuple(state.showing(opener))
        script.say(Beat(title="Best hand showing", text=f"Yes. {said}", cards=cards, twists=("showing opens",)))
    elif (last := script.beats[-1]).ask is None and not last.barred and len(last.text + said) < 220:
        script.beats[-1] = replace(last, text=sentences(last.text, said))
    else:
        script.say(Beat(title="Best hand showing", text=said, cards=tuple(state.showing(opener))))


def nobody_opened(script: Script) -> None:
    text = sentences("Everyone has checked, so this deal is over.", words.passed_out(script.stakes))
    script.say(Beat(title="Nobody opens", text=text, pot=True, twists=("least to open",)))


def _this_round(script: Script) -> list[ev.Wagered]:
    events = script.state.events
    start = max(i for i, event in enumerate(events) if isinstance(event, ev.StepBegan))
    return [event for event in events[start:] if isinstance(event, ev.Wagered) and event.verb != "blind"]


def _round_so_far(script: Script) -> str:
    acts = _this_round(script)
    if len(acts) > 1 and all(act.verb == "check" for act in acts):
        return f"{listed(script.name(act.seat) for act in acts)} check."
    told = listed(_WAGERS[act.verb].format(who=script.name(act.seat), to=act.to) for act in acts)
    return f"{told}." if acts else ""


def learner(script: Script, legal: Legal) -> Action:
    state, stakes, so_far = script.state, script.stakes, _round_so_far(script)
    assert state.betting
    completes = 0 < state.betting.wager <= stakes.bring_in
    labels, step = options(legal, completes=completes), script.rules.steps[state.step]
    stay = "Folding gives up the pot, and you would miss the rest of the lesson. Stay in for this one."
    reasons = {FOLD: stay if legal.call else FREE_CHECK}
    prompt = f"{so_far}\nYour turn."
    if isinstance(step, Betting) and step.big and script.first_time("big bet"):
        prompt = f"Bets are {2 * stakes.bet} in this round.\n{so_far or 'Your turn.'}"
    last = script.beats[-1]
    if state.needs_openers:
        beat = _may_you_open(script, legal)
        reasons[CHECK] = "You may check, but then the deal could be thrown in. Open this one." * bool(legal.raise_to)
    elif completes or "bring-in" in legal.verbs:
        beat = (
            script.beats.pop()
            if last.ask is None and "bring-in" in last.twists
            else Beat(title="The bring-in", text="")
        )
        ways = (
            f"You can call it, fold, or complete it to a full bet of {stakes.bet}, which may then be raised."
            if completes
            else f"You can’t check or fold: put in {legal.call}, or make a full bet of {stakes.bet}."
        )
        beat = replace(beat, text=sentences(beat.text, ways, _cap(script)))
    elif script.first_time("betting"):
        if legal.call:
            ways = f"You can call {legal.call} to stay in, raise to make the others pay more, or fold and give up."
        else:
            ways = "Nobody has bet, so you can check and stay in for nothing, or bet and make the others pay to stay."
        start = (
            ""
            if script.rules.showing_opens
            else f"Play goes to the left, starting after the {'blinds' if stakes.blinds else 'dealer'}."
        )
        later = "Later rounds start after the dealer." * bool(stakes.blinds and start)
        ways = sentences(ways, _cap(script))
        beat = Beat(title="A round of betting", text=sentences(start, later, ways))
        if last.ask is None and "showing opens" in last.twists:
            beat = replace(script.beats.pop(), text=sentences(last.text, ways))
    elif last.ask is None and last.exhibit is None:
        beat = script.beats.pop()
    else:
        beat = Beat(title="Another round of betting", text=f"There is {state.pot} in the pot.", pot=True)
    ask = question(prompt.strip(), labels, [reasons.get(action, "") for action in labels])
    return list(labels)[script.ask(beat, ask)[0]]


def _cap(script: Script) -> str:
    return words.raise_cap(script.stakes) * script.first_time("cap")


def _may_you_open(script: Script, legal: Legal) -> Beat:
    least, made = script.rules.open_with, script.hand.made(OPENERS)
    assert least
    verdict = "so you may open the betting" if legal.raise_to else "which is not enough, so you can only check"
    after = "Once somebody has opened, anyone may call or raise." * bool(legal.raise_to)
    text = sentences(f"The first bet needs {least_name(least, HIGH)}. You have {spoken(made)}, {verdict}.", after)
    return Beat(title="Openers", text=text, plays=made.cards)
