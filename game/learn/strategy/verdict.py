"""A spot in words: the hand so far, the question, and after the answer each action's worth and why."""

from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from game.ai.advice import Option, advise, cost_of
from game.hand import events as ev
from game.hand import narrate
from game.hand.actions import Action
from game.hand.view import View
from game.learn.coach import words
from game.learn.coach.chart import chart
from game.learn.leaks.pricing import alike
from game.learn.strategy.spots import CLEAR, Question
from game.text.figures import percent, tallied
from game.text.words import capital, counted, sentences

Grade = Literal["right", "close", "wrong"]

_MOST_ROWS = 3  # besides the player's own choice
_MOST_TOLD = 3  # table cards turned at once; more are easier read on the felt
_ASKS = {
    "pick": "Which line do you play?",
    "discard": "What do you discard?",
    "exchange": "What do you draw?",
    "give": "What do you pass?",
    "show": "What do you show?",
    "buy": "Do you buy a card?",
    "wild": "Which wilds do you pay for?",
    "declare": "What do you declare?",
    "guts": "In or out?",
}


@dataclass(frozen=True, slots=True)
class Row:
    name: str
    worth: float  # in chips
    why: str
    best: bool
    played: bool


@dataclass(frozen=True, slots=True)
class Verdict:
    grade: Grade
    headline: str
    reason: str
    rows: tuple[Row, ...]  # the best first


def prompt(view: View) -> tuple[str, str]:
    """The question, and the facts that bear on it most."""
    legal, rivals = view.legal, counted(len(view.live) - 1, "other is", "others are")
    facts = f"The pot is {view.pot:,}, and {rivals} {'at the table' if legal.decision == 'guts' else 'still in'}."
    if legal.decision != "bet":
        return _ASKS[legal.decision], facts
    if legal.call:
        return f"{legal.call:,} to call. Your move?", facts
    return "Bet or check?" if legal.opens else "Raise or check?", facts


def story(view: View) -> list[str]:
    """This deal so far, with a paragraph for each step, and without what is the same in every hand."""
    told: list[tuple[int, str]] = []
    for state, event in view.state.replay():
        (after := state.copy()).apply(event)
        if isinstance(event, ev.Cleared):
            told = []
        if not _routine(event, view) and (line := narrate.log_line(event, after, view.seat)):
            told.append((after.step, line))
    return [" ".join(line for _, line in step) for _, step in groupby(told, lambda each: each[0])]


def _routine(event: ev.Event, view: View) -> bool:
    """Up cards are told only where they have left the table."""
    if isinstance(event, ev.Paid):
        return event.kind in ("ante", "dead ante")
    if isinstance(event, ev.Turned):
        return len(event.cards) > _MOST_TOLD
    if isinstance(event, ev.Dealt):
        return event.why != "bought" and (not event.face_up or event.seat in view.live)
    return isinstance(event, ev.SetAside | ev.Declared)


def judged(question: Question, action: Action) -> Verdict:
    """An action that the advice had not weighed takes a moment."""
    view = question.view
    if action.cards and not any(alike(each.action, action) for each in question.advice.options):
        question = replace(question, advice=advise(view, also=action))
    advice, cost = question.advice, cost_of(action, view, question.advice)
    own = next((each for each in advice.options if alike(each.action, action)), None)
    worth = own.worth if own else advice.best.worth - cost
    grade: Grade
    if own is advice.best:
        grade, headline = "right", "Right"
    elif action.verb == "fold" and not view.legal.call:
        grade, headline = "wrong", "Checking was free"
    elif cost <= advice.tie and (view.legal.decision != "bet" or (own and own.often)):
        grade, headline = "right", "Just as good"
    elif cost < CLEAR * advice.tie or (own and not question.mistaken(own)):
        grade, headline = "close", "Close enough"
    else:
        grade, headline = "wrong", f"That costs {tallied(round(advice.best.worth) - round(worth), 'chip', 'chips')}"
    rows = [_row(question, each, played=each is own) for each in _shown(question, own)]
    if own is None:
        rows.append(Row(words.action_name(view, action), worth, "", best=False, played=True))
    return Verdict(grade, headline, sentences(_warning(question), words.reason(view, advice)), tuple(rows))


def _shown(question: Question, own: Option | None) -> list[Option]:
    """Of several sizes of raise, only the best."""
    best = question.advice.best
    ranked = sorted(question.advice.options, key=lambda each: (each is not best, -each.worth))
    sizes = [each for each in ranked if each.action.verb == "raise"]
    kept = [each for each in ranked if each not in sizes[1:]][:_MOST_ROWS]
    return [each for each in ranked if each in kept or each is own]


def _row(question: Question, option: Option, *, played: bool) -> Row:
    view, advice, share = question.view, question.advice, percent(option.share)
    match option.action.verb:
        case "fold" | "out":
            why = "Risks nothing, wins nothing"
        case "call" if option.worth > 0 and advice.standing.share < advice.needed:
            why = f"You have {percent(advice.standing.share)}, and gain later"
        case "call" if option.worth < 0 and advice.standing.share > advice.needed:
            why = f"You have {percent(advice.standing.share)}, with more to pay"
        case "call":
            why = f"You need {percent(advice.needed)}, and have {percent(advice.standing.share)}"
        case "check":
            why = f"Your share of the pot is {percent(advice.standing.share)}"
        case "raise":
            why = f"All fold {percent(option.folds)} of the time; if called, your share is {share}"
        case "in":
            met = (option.share - option.folds) / max(1 - option.folds, 1e-6)
            why = f"You are alone {percent(option.folds)} of the time; if not, your share is {percent(met)}"
        case "pick":
            why = f"{capital(words.hands_after(view, option.action))}: {share}"
        case "declare":
            why = f"Wins {share} of the pot"
        case _:
            why = f"Leaves {share} of the pot"
    return Row(words.action_name(view, option.action), option.worth, why, option is advice.best, played)


def _warning(question: Question) -> str:
    state = question.view.state
    if question.advice.best.action.verb != "fold" or state.rules.split:
        return ""
    return words.warning(state.hand(question.view.seat), chart(state.rules, len(state.stacks)))
