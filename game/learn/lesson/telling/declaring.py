"""What all say at once: high, low or both, and at guts in or out.

A guts lesson has three deals: everyone is in, then nobody, then the learner alone.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.hand import events as ev
from game.hand.actions import WAYS, Action, Declaration, Legal
from game.hand.setup import Seat
from game.learn.lesson.model import Beat
from game.learn.lesson.questions import one_of
from game.learn.lesson.script import Script
from game.learn.lesson.telling import ending, running, words
from game.learn.phrases import spoken
from game.text.words import capital, listed, sentences

_FISTS = "The fists open together: no chip is low, one is high and two are both."


def rival(script: Script, seat: Seat) -> Action:
    """The first opponent goes for the first half. A second, or at guts the only one, goes both ways and loses."""
    if script.dealer.legal.decision == "guts":
        return Action("out" if script.state.deal else "in")
    return Action(
        "declare",
        way="both"
        if seat or (script.rules.guts and script.seat == 1)
        else "high"
        if script.rules.parts[0].id == "high"
        else "low",
    )


def high_or_low(script: Script) -> Action:
    ending.find_hands(script)
    rules, hand = script.rules, script.hand
    weak, strong = rules.parts if hand.made(rules.parts[1]).qualifies else rules.parts[::-1]
    poor = spoken(hand.made(weak)) if hand.made(weak).qualifies else "nothing"
    reasons = {
        weak.id: f"For {weak.id} you have only {poor}. Your {strong.id} is far more likely to win.",
        "both": f"Going both ways you must win both, and {poor} is too weak for {weak.id}. You would lose it all.",
    }
    ask = one_of("Which way do you go?", [(capital(way), reasons.get(way, "")) for way in WAYS])
    text = sentences("You can win only a half that you declare for, and all declare at once.", words.BOTH_WAYS)
    beat = Beat(title="Declare", text=text, rows=running.rows(hand))
    return Action("declare", way=WAYS[script.ask(beat, replace(ask, turn=True, keys="123"))[0]])


def in_or_out(script: Script, legal: Legal) -> Action:
    state, stays = script.state, script.state.deal != 1
    risk = f"Stay in and lose, and you pay {legal.fee}."
    if not state.deal:
        rule = f"All say at once whether they are in or out. Only those who are in can win the pot of {state.pot}."
        beat = Beat(title="In or out?", text=sentences(rule, risk, "Going out costs nothing."), pot=True)
    elif state.deal == 1:
        text = f"Everyone is dealt again from a full deck, with no new ante. The pot is {state.pot}. {risk}"
        beat = Beat(title="The second deal", text=sentences("The deals are counted under the pot.", text), pot=True)
    else:
        text = f"Those who went out are dealt in again. With the new antes the pot has grown to {state.pot}. {risk}"
        beat = Beat(title="The next deal", text=text, pot=True)
    reasons = (
        "" if stays else f"That hand could well lose, and cost you {legal.fee}. Sit this one out.",
        "You can’t win if you are out, and this hand is worth the risk." * stays,
    )
    ask = one_of("Are you in?", list(zip(("In", "Out"), reasons, strict=True)))
    script.ask(running.with_hand(script, beat), replace(ask, turn=True, keys="if"))
    return Action("in" if stays else "out")


def shown(script: Script, ways: Mapping[Seat, Declaration]) -> None:
    state, stakes = script.state, script.stakes
    if set(ways.values()) <= set(WAYS):
        if not script.brisk:
            said = {"both": "both ways"}
            went = [
                f"{script.name(s)} {'go' if s == script.seat else 'goes'} {said.get(way, way)}"
                for s, way in ways.items()
            ]
            text = f"{_FISTS} {capital(listed(went))}. A half that nobody declares for goes to the other."
            script.say(Beat(title="All at once", text=text, twists=("declare",)))
    elif not state.live:
        text = (
            f"Nobody is in, so nobody wins. The pot stays, everyone pays {stakes.ante} more, and there is a new deal."
        )
        script.say(Beat(title="Nobody in", text=text, pot=True, twists=("nobody in",)))
    elif len(state.live) > 1:
        who = "Everyone is" if len(state.live) == len(ways) else f"{capital(listed(map(script.name, state.live)))} are"
        text = f"The fists open together, and a chip in the hand means in. {who} in, so the cards will decide."
        script.say(Beat(title="All at once", text=text))


def matched(script: Script, paid: Sequence[ev.Paid]) -> None:
    script.brisk = True
    who = capital(listed(script.name(each.seat) for each in paid))
    text = (
        f"{who} stayed in and lost, and must {'each ' * bool(paid[1:])}match the pot by paying {paid[0].chips}. "
        f"That makes a new pot of {script.state.pot}, to be won in another deal."
    )
    players = tuple(each.seat for each in paid)
    script.say(Beat(title="Match the pot", text=text, pot=True, players=players, twists=("match",)))
