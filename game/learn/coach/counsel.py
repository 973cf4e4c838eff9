"""The coach's reading of one seat's view. It takes a moment, so a screen asks for it on a worker."""

from dataclasses import dataclass, replace

import numpy as np

from game.ai.advice import Advice, Standing, advise, needed_share, standing
from game.ai.mind import Mind
from game.cards.card import known, rank_of
from game.hand.state import HandState
from game.hand.view import View
from game.learn.coach import words
from game.learn.coach.chart import Chart, chart
from game.learn.coach.outs import Outs, outs
from game.learn.coach.reasons import cards_may_change
from game.learn.coach.wild import candidate
from game.odds.shares import shares
from game.odds.situation import Situation
from game.rules.model import Rules
from game.rules.steps import Betting
from game.rules.wild_rules import LowestOnTable
from game.text.cards import card_name, plural
from game.text.figures import percent
from game.text.words import capital, counted

NO_CARDS = "The coach speaks when you hold cards."
_SAMPLES = 6_000
_SHORT, _HALVES = 10, ("First half", "Other half")  # for a part whose name has more letters than that
_SIZES_SHOWN, _CHOICES_SHOWN = 2, 3


@dataclass(frozen=True, slots=True)
class Gauge:
    """The share of the pot, beside the share that a call needs or, with nothing to call, an even one."""

    share: float
    mark: float
    caption: str
    legend: str  # of the mark


@dataclass(frozen=True, slots=True)
class Choice:
    name: str
    worth: float  # in chips
    often: float | None  # how often a good player takes it; None where the best is simply taken
    advised: bool
    as_good: bool


@dataclass(frozen=True, slots=True)
class Graded:
    """A decision in a finished hand."""

    when: str
    played: str
    advised: str = ""  # only where the play was a mistake
    cost: int = 0  # of that, in chips


@dataclass(frozen=True, slots=True)
class Counsel:
    heading: str  # the expert's choice, on the player's turn
    text: str
    chart: Chart
    rung: int | None = None  # of the player's hand, on the chart
    playing: bool = False  # the player holds cards, and the pot is not yet decided
    gauge: Gauge | None = None
    advice: Advice | None = None
    choices: tuple[Choice, ...] = ()
    halves: str = ""  # in a split game, the chances of each half and of both
    wild: str = ""  # the chance that the candidate holds
    outs: Outs | None = None
    race: tuple[tuple[str, float], ...] = ()  # for an onlooker: names and shares, the leader first
    graded: tuple[Graded, ...] = ()

    @property
    def outs_line(self) -> str:
        if self.outs is None:
            return ""
        if not self.outs.cards:
            return "No one card would help much"
        count = len(self.outs.cards)
        return f"{count} {'card helps' if count == 1 else 'cards help'}: {percent(self.outs.chance)} chance of one"


def onlooker(state: HandState) -> Counsel:
    """For somebody with no cards. Where the players' cards lie open, it gives each one's share."""
    winners = chart(state.rules, len(state.names))
    holes = [state.holes[seat] for seat in state.live]
    if len(holes) < 2 or state.awards or any(None in hole or not hole for hole in holes):
        return Counsel("Watching", NO_CARDS, winners)
    situation = Situation.of(state)
    split = shares(situation, _SAMPLES, np.random.default_rng(0))
    race = sorted(
        zip((state.names[seat] for seat in state.live), map(float, split), strict=True), key=lambda each: -each[1]
    )
    return Counsel("Who is ahead", "Shares of the pot, if nobody else folds.", winners, race=tuple(race))


def all_in(rules: Rules, seats: int) -> Counsel:
    """While the hands lie open. A share against unseen cards would be at odds with the table's."""
    text = "The hands are face up, so the table shows each one’s share of the pot."
    return Counsel("All in", text, chart(rules, seats))


def counsel(view: View, mind: Mind | None = None) -> Counsel:
    """Right at any moment of a hand, on the seat's turn or not. `mind` holds what is known of the rivals."""
    state, seat, rules = view.state, view.seat, view.state.rules
    winners, hole = chart(rules, len(state.stacks)), known(state.holes[seat])
    if seat not in state.live:
        return Counsel("You are out", "After the hand, the review shows how your cards would have done.", winners)
    if not hole or None in state.holes[seat]:
        return Counsel("Dealing", "The coach speaks once you have your cards.", winners)
    made, *others = state.hands(seat).values()
    rung = winners.rung_of(made)
    if state.over or state.shown or state.awards or len(state.live) < 2:
        if rules.guts and not state.over:
            return Counsel("This deal is over", "The review comes once the hand has ended.", winners, rung)
        return Counsel("The hand is over", "The review sets your decisions beside the coach’s.", winners, rung)
    text = words.standing(made, others, winners, final=not cards_may_change(state))
    said = Counsel("Your hand", text, winners, rung, playing=True)
    if not view.legal.verbs and (not _betting(state) or seat in state.picks or seat in state.named):
        return said
    said = replace(said, wild=_wild_line(state, seat), outs=outs(state, seat))
    rivals = mind.rivals if mind else None
    if not view.legal.verbs:
        return said if (mine := standing(view, rivals)) is None else _with_standing(said, view, mine)
    advice = advise(view, rivals)
    best, mine = advice.best, advice.standing
    behind = best.action.verb in ("fold", "check", "call") and mine.share < 1 / len(view.live) and not rules.split
    warning = words.warning(made, winners) if behind else ""
    sentences = [warning, words.reason(view, advice), "" if warning else words.also_good(view, advice)]
    heading, text = words.action_name(view, best.action), " ".join(filter(None, sentences))
    said = replace(said, heading=heading, text=text, advice=advice, choices=_choices(view, advice))
    if view.legal.decision != "bet":
        staying = next((each for each in advice.options if each.action.verb == "in"), best)
        return replace(said, gauge=_gauge(view, staying.share))
    return _with_standing(said, view, mine)


def _with_standing(said: Counsel, view: View, mine: Standing) -> Counsel:
    if view.state.rules.split:
        names = [
            *(
                capital(part.name) if len(part.name) <= _SHORT else _HALVES[i]
                for i, part in enumerate(view.state.rules.parts)
            ),
            "Both",
        ]
        chances = zip(names, map(percent, (*mine.parts, mine.scoop)), strict=True)
        said = replace(said, halves=" · ".join(f"{name} {chance}" for name, chance in chances))
    return replace(said, gauge=_gauge(view, mine.share))


def _choices(view: View, advice: Advice) -> tuple[Choice, ...]:
    """Every kind of bet with the likeliest sizes of raise, or the best few of any other choice."""
    ranked = sorted(advice.options, key=lambda option: (option is not advice.best, -option.often, -option.worth))
    shown, betting = ranked[:_CHOICES_SHOWN], view.legal.decision == "bet"
    if betting:
        sizes = [option for option in ranked if option.action.verb == "raise"][:_SIZES_SHOWN]
        shown = [option for option in advice.options if option.action.verb != "raise" or option in sizes]
    return tuple(
        Choice(
            words.action_name(view, each.action),
            each.worth,
            each.often if view.legal.decision in ("bet", "declare") else None,
            each is advice.best,
            advice.as_good(each),
        )
        for each in shown
    )


def _betting(state: HandState) -> bool:
    """In any other step cards are on their way, and the expert's figures are for the cards before them."""
    steps = state.rules.steps
    return 0 <= state.step < len(steps) and isinstance(steps[state.step], Betting)


def _gauge(view: View, mine: float) -> Gauge:
    state, seat = view.state, view.seat
    caption = f"your share of the pot\nagainst {counted(len(view.live) - 1, 'player', 'players')}"
    call = view.legal.call if view.legal.verbs else min(max(state.bets) - state.bets[seat], state.stacks[seat])
    if view.legal.decision == "guts":
        needed = view.legal.fee / max(view.pot + view.legal.fee, 1)
        return Gauge(
            mine,
            needed,
            "your share of the pot\nif you stay in",
            f"Risking {view.legal.fee:,} needs about {percent(needed)}",
        )
    if call and "bring-in" not in view.legal.verbs:
        needed = needed_share(view, call)
        return Gauge(mine, needed, caption, f"A call of {call:,} needs {percent(needed)}")
    return Gauge(mine, 1 / len(view.live), caption, f"An even share is {percent(1 / len(view.live))}")


def _wild_line(state: HandState, seat: int) -> str:
    found = candidate(state, seat)
    if found is None:
        return ""
    chance = percent(float(found.holds), exact=True)
    if (rule := state.rules.wild_rule(LowestOnTable)) and rule.only_one:
        return f"The {card_name(found.card)} stays wild: {chance} chance"
    return f"{capital(plural(rank_of(found.card)))} stay wild: {chance} chance"
