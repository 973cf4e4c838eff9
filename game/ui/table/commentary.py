"""The words round a live table that don't come from the player's own hand."""

from dataclasses import replace

from game.cards.card import known
from game.evening import program
from game.evening.evening import Evening
from game.hand import events as ev
from game.hand import narrate
from game.hand.stakes import Stakes
from game.hand.verdicts import missed_line
from game.rules.model import Rules
from game.rules.steps import MOST_MATCHED
from game.text.cards import card_name, labelled
from game.text.hands import a_hand, wilds_as
from game.text.words import capital, counted, listed
from game.ui.table import pacing
from game.ui.table.marks import Marks, hands_of
from game.ui.table.stage import Stage

_TOLD = (ev.Turned, ev.Cleared, ev.Shared, ev.Revealed, ev.Given, ev.DeclarationsShown)  # besides the decisions
_MOST_NAMED = 3  # cards turned at once


def stakes_line(rules: Rules, stakes: Stakes) -> str:
    """Guts has no betting, so its limit would say nothing."""
    if rules.guts:
        return f"Ante {stakes.ante:,} · a loser pays up to {MOST_MATCHED * stakes.bet:,}"
    return narrate.stakes_name(stakes)


def subtitle(evening: Evening) -> str:
    state = evening.state
    parts = [stakes_line(evening.rules, state.setup.stakes)] if state.setup else []
    played = state.plan.program
    parts.append(f"hand {state.hands} of {program.length(state, played)}" if played else f"hand {state.hands:,}")
    if played and played.rebuys:
        left = played.rebuys - state.rebuys
        parts.append(f"{counted(left, 'stack', 'stacks')} in reserve" if left else "your last stack")
    if state.plan.freeze_out:
        parts.append(f"stakes rise after {-(-state.hands // state.plan.pace) * state.plan.pace}")
    return " · ".join(parts)


def latest(stage: Stage) -> tuple[str, str]:
    """For someone with no hand to play: what has just happened and, where the cards are open, with what."""
    state = stage.state
    for event in reversed(state.events):
        seat = pacing.decider(event)
        if isinstance(event, ev.Dealt) and event.why == "later":
            return f"Everyone still in gets a card {'face up' if event.face_up else 'face down'}", ""
        if isinstance(event, ev.DeclarationsShown):
            return "The fists are open" if stage.fists.raised else "Everyone is in", narrate.log_line(
                event, state, stage.you
            )
        if seat is None and not isinstance(event, _TOLD):
            continue
        if isinstance(event, ev.Turned) and (len(event.cards) > _MOST_NAMED or None in event.cards):
            return f"{capital(counted(len(event.cards), 'card is', 'cards are'))} turned", ""
        if isinstance(event, ev.Turned) and len(event.cards) > 1:
            which = labelled([state.rules.picture.labels[position] for position in event.positions])
            return f"{capital(which)} are turned", f"The {listed(map(card_name, known(event.cards)))}."
        headline = narrate.caption(event, state, stage.you)
        if seat is None or not state.holes[seat] or None in state.holes[seat]:
            return headline, ""
        first, *second = hands_of(state, seat)
        held = listed(map(a_hand, [first, *(made for made in second if made.qualifies)]))
        name, wilds = state.names[seat], wilds_as(first)
        return headline, f"{name} has {held} with {wilds}." if wilds else f"{name} has {held}."
    return ("" if stage.viewer is None else "You are not in this hand"), ""


def with_missed_line(marks: Marks, stage: Stage) -> Marks:
    """Adds what the player's pick missed."""
    you = stage.you
    if you is None or (missed := missed_line(stage.state, you)) is None or missed.line is None:
        return marks
    line = stage.state.rules.line_names[missed.line]
    played = stage.state.shown[you].hand_for()
    aside = f"You missed {a_hand(missed, kicker=bool(played and played.kind == missed.kind))} on the {line}."
    return replace(marks, missed=missed.line, aside=aside)
