"""The coach's reading of one seat's view. It takes a moment, so a screen asks for it on a worker."""

from dataclasses import dataclass, replace

import numpy as np

from game.ai.advice import Advice, advise, share
from game.ai.mind import Mind
from game.ai.policies.wagers import winnable
from game.cards.card import known, rank_of
from game.hand import judge
from game.hand.state import HandState
from game.hand.view import View
from game.learn.coach import words
from game.learn.coach.chart import Chart, chart
from game.learn.coach.outs import Outs, outs
from game.learn.coach.wild import candidate
from game.odds.shares import shares
from game.odds.situation import Situation
from game.rules.model import Betting
from game.text.cards import card_name, plural
from game.text.figures import percent
from game.text.words import capital, counted

NO_CARDS = "The coach speaks when you hold cards."
_SAMPLES = 6_000


@dataclass(frozen=True, slots=True)
class Gauge:
    """The share of the pot, beside the share that a call needs or, with nothing to call, an even one."""

    share: float
    mark: float
    caption: str
    legend: str  # of the mark


@dataclass(frozen=True, slots=True)
class Counsel:
    heading: str  # the expert's choice, on the player's turn
    text: str
    chart: Chart
    kind: int | None = None  # of the player's hand, to place it on the chart
    playing: bool = False  # the player holds cards, and the pot is not yet decided
    gauge: Gauge | None = None
    advice: Advice | None = None
    wild: str = ""  # the chance that the candidate holds
    outs: Outs | None = None
    race: tuple[tuple[str, float], ...] = ()  # for an onlooker: names and shares, the leader first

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
    rules, winners = state.rules, chart(state.rules, len(state.names))
    holes = [state.holes[seat] for seat in state.live]
    if len(holes) < 2 or state.awards or any(None in hole or len(hole) < rules.final_hole[0] for hole in holes):
        return Counsel("Watching", NO_CARDS, winners)
    situation = Situation(rules, holes, state.table, state.gone, list(map(state.next_step, state.live)))
    split = shares(situation, _SAMPLES, np.random.default_rng(0))
    race = sorted(
        zip((state.names[seat] for seat in state.live), map(float, split), strict=True), key=lambda each: -each[1]
    )
    return Counsel("Who is ahead", "Shares of the pot, if nobody else folds.", winners, race=tuple(race))


def counsel(view: View, mind: Mind | None = None) -> Counsel:
    """Right at any moment of a hand, on the seat's turn or not. `mind` holds what is known of the rivals."""
    state, seat, rules = view.state, view.seat, view.state.rules
    winners, hole = chart(rules, len(state.stacks)), known(state.holes[seat])
    if seat not in state.live:
        return Counsel("You are out", "After the hand, the review shows how your cards would have done.", winners)
    if len(hole) < rules.final_hole[0] or None in state.holes[seat]:
        return Counsel("Dealing", "The coach speaks once you have your cards.", winners)
    wild = state.wild_cards(seat)
    made = judge.best_hand(rules, hole, state.table, wild, state.picks.get(seat))
    if state.over or state.shown or state.awards or len(state.live) < 2:
        return Counsel("The hand is over", "The review sets your decisions beside the coach’s.", winners, made.kind)
    low = judge.best_hands(rules, hole, state.table, wild, state.picks.get(seat)).get("low")
    standing = words.standing(made, low, winners, final=not state.cards_to_come)
    said = Counsel("Your hand", standing, winners, made.kind, playing=True)
    if not view.legal.verbs and (not _betting(state) or seat in state.picks or seat in state.named):
        return said
    said = replace(said, wild=_wild_line(state, seat), outs=outs(state, seat))
    if not view.legal.verbs:
        mine = share(view, mind)
        return said if mine is None else replace(said, gauge=_gauge(view, mine))
    advice = advise(view, mind)
    text = words.reason(view, advice)
    if advice.action in ("fold", "check", "call") and advice.share < 1 / len(view.live) and not rules.split:
        text = _warned(text, words.warning(made, winners))
    heading = words.action_name(view, advice.action)
    return replace(said, heading=heading, text=text, gauge=_gauge(view, advice.share), advice=advice)


def _warned(reason: str, warning: str) -> str:
    """Two sentences at most, so a warning takes the place of the reason's second one."""
    return f"{warning} {reason.partition('. ')[0].removesuffix('.')}." if warning else reason


def _betting(state: HandState) -> bool:
    """In any other step cards are on their way, and the expert's figures are for the cards before them."""
    steps = state.rules.steps
    return 0 <= state.step < len(steps) and isinstance(steps[state.step], Betting)


def _gauge(view: View, mine: float) -> Gauge:
    state, seat = view.state, view.seat
    caption = f"your share of the pot\nagainst {counted(len(view.live) - 1, 'player', 'players')}"
    call = view.legal.call if view.legal.verbs else min(max(state.bets) - state.bets[seat], state.stacks[seat])
    if call:
        needed = call / winnable(state, seat, call)
        return Gauge(mine, needed, caption, f"A call of {call:,} needs {percent(needed)}")
    return Gauge(mine, 1 / len(view.live), caption, f"An even share is {percent(1 / len(view.live))}")


def _wild_line(state: HandState, seat: int) -> str:
    found = candidate(state, seat)
    if found is None:
        return ""
    chance = percent(float(found.holds), exact=True)
    if state.wilds(None).only_one:
        return f"The {card_name(found.card)} stays wild: {chance} chance"
    return f"{capital(plural(rank_of(found.card)))} stay wild: {chance} chance"
