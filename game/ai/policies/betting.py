"""How a good player bets: as the solution does, but never so as to give up much against the ranges it believes in."""

from math import exp, sqrt
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.ai.rating.history import with_option
from game.ai.rating.sampling import free_of
from game.ai.rating.street import Rated
from game.ai.reading.beliefs import Beliefs
from game.ai.rounds.crowd import Crowd
from game.ai.rounds.heads_up import HeadsUp
from game.ai.rounds.shared import RAREST, Prospect, Round
from game.ai.styles import Style
from game.cards.card import known
from game.hand.actions import BRING_IN, CALL, CHECK, FOLD, Action

# These four are parts of what is at stake.
_NOISE = 0.12  # at even odds: two worths nearer than this may be equal
_LEAST_NOISE = 0.01
_SHARP = 0.012  # an action that gives up this much more is taken e times less often
_LEANING = 0.06  # a leaning of this much makes an action e times as likely

_CURIOSITY = 0.1  # how far trust in the rivals' habits opens up actions that the solution never takes
_CAUTION = 0.06  # of the chips in a raise beyond half the pot: the larger it is, the dearer a misread rival
# A rival who has bet folds to a raise less than the solution would to one that it does not expect.
_STUBBORN, _SELDOM = 0.5, 0.2  # the part of those folds that is not counted on, and how seldom is unexpected
_USUAL_RAISE = 3  # small bets
_WEAK, _STRONG = 0.45, 0.75  # shares against one rival


class Weighed(NamedTuple):
    prospects: dict[Action, Prospect]  # with `often` as this player plays
    tie: float  # chips within which two worths can't be told apart


def weigh(beliefs: Beliefs, style: Style) -> Weighed:
    """On the turn of the beliefs' seat."""
    state = beliefs.view.state
    assert state.betting
    public, believed, hole = _turn(beliefs)
    found = beliefs.moments[-1].solution(public).prospects(believed, hole, beliefs.tendencies)
    if state.betting.must_bring_in:  # with any hand, since completing would show its strength
        posted = found.pop(CHECK)._replace(often=1.0)
        return Weighed(
            {BRING_IN: posted} | {a: each._replace(often=0.0) for a, each in found.items()}, state.stakes.bet / 4
        )
    if not beliefs.view.legal.raise_to:
        found = {action: each for action, each in found.items() if action.verb != "raise"}
        found |= {CHECK: found[CHECK]._replace(often=1.0)} if CHECK in found else {}

    call, trust, fixed = state.betting.call, beliefs.trust, state.stakes.limit == "fixed"
    pot, passive = max(state.betting.at_stake, state.stakes.bet), found[CALL if call else CHECK]
    # A fixed bet is small beside a large pot, and so is all that can be gained or lost by it.
    stake = min(pot, 1.5 * sqrt(pot * state.betting.raise_by)) if fixed else pot
    share = min(max(passive.called_share, 0), 1)
    tie = stake * (_NOISE * sqrt(share * (1 - share)) + _LEAST_NOISE) + _NOISE * max(passive.worth - pot, 0)

    # A leaning to stay is a habit for calls of the usual size. It fades as a call outgrows the round's first pot.
    usual_call = state.pot - sum(state.betting.bets) + _USUAL_RAISE * state.stakes.bet
    if not fixed and call > usual_call:
        style = replace(style, stay=style.stay * usual_call / call)
    leans = {action: _lean(style, action, share ** (1 / (len(state.live) - 1)), bool(call)) for action in found}
    appeal = {action: each.worth + leans[action] * stake for action, each in found.items()}
    for action, each in found.items():
        if call and action.verb == "raise":
            unusual = max(1 - each.often / _SELDOM, 0)
            appeal[action] -= _STUBBORN * unusual * each.folds * (1 - each.called_share) * pot
    risk = {action: 0 if fixed else _CAUTION * max(action.to - state.betting.wager - pot / 2, 0) for action in found}
    usual = {action: each.often + _CURIOSITY * trust + max(leans[action], 0) / 3 for action, each in found.items()}
    if call and _unbeaten(public, hole):
        usual[FOLD], appeal[FOLD], usual[CALL] = 0, -pot, usual[CALL] + usual[FOLD]
    # Rivals misread an action that the solution never takes with these cards, which flatters its worth.
    best = max(appeal[action] - risk[action] for action in found if usual[action] > RAREST or action == FOLD)
    # A last round between two is solved exactly. Its big bets are finely balanced, and small errors would upset them.
    weights, balanced = {}, len(public.able) <= 2 and not fixed
    for action in found:
        bar = max(best, appeal[CALL]) if action == FOLD else best
        if balanced and action in (CHECK, CALL):  # the solution's traps are what protects its weak hands later
            bar += (appeal.get(FOLD, appeal[action]) - bar) * (1 - trust)
        slack = 1.5 * tie + risk[action] if balanced and public.last else tie
        given_up = max(bar - appeal[action] + risk[action] * trust - slack * (1 - trust), 0) / (_SHARP * stake)
        weights[action] = (usual[action] + 1e-3 * (action.verb != "raise")) * exp(
            leans[action] / _LEANING - min(given_up, 50)
        )
    least = RAREST * sum(weights.values())
    total = sum(each for each in weights.values() if each > least)
    often = {action: each / total * (each > least) for action, each in weights.items()}
    return Weighed({action: each._replace(often=often[action]) for action, each in found.items()}, tie)


def raise_worth(beliefs: Beliefs, action: Action) -> float:
    """Of a raise of any size."""
    public, believed, hole = _turn(beliefs)
    solution = HeadsUp.solved(public, action) if len(public.able) <= 2 else Crowd(public, action.to)
    return solution.prospects(believed, hole, beliefs.tendencies)[action].worth


def _turn(beliefs: Beliefs) -> tuple[Round, Round, Rated]:
    """The round with the public ranges, the same with those believed in, and the seat's own hole."""
    state, seat, last = beliefs.view.state, beliefs.view.seat, beliefs.moments[-1]
    assert state.betting
    public = last.round(state.terms, with_option(state.betting), tuple(state.put_in))
    believed = public._replace(
        ranges={each: last.range_of(each, beliefs.weights[each]) for each in state.live},
        blind={each: chances[last.sampled(each).rows] for each, chances in beliefs.blind.items()},
    )
    wild = state.wild_cards(seat) if seat in state.named else None
    return public, believed, last.street.rate(known(state.holes[seat]), state.picks.get(seat), wild)


def _lean(style: Style, action: Action, strength: float, facing: bool) -> float:
    """`strength` is the share against one rival. Nobody leans toward paying with a hopeless hand."""
    stay = style.stay * min(1, 6 * strength) if facing and action != FOLD else 0.0
    twist = style.twist * (
        -1 if strength > _STRONG and not facing else 1 if strength < _WEAK and (not facing or style.twist < 0) else 0
    )
    return stay + (style.push + twist) * (action.verb == "raise")


def _unbeaten(round_: Round, hole: Rated) -> bool:
    """Whether, in some part of the pot, no holding sampled beats this one in any future."""
    beaten = np.zeros(len(hole.scores), np.bool_)
    for seat in round_.state.live:
        if seat != round_.actor:
            theirs = round_.sampled(seat).rated
            met = theirs.possible & hole.possible[:, :1] & free_of(theirs.cards, hole.cards[0])
            beaten |= ((theirs.scores > hole.scores.min(axis=2, keepdims=True)) & met).any(axis=(1, 2))
    return bool(hole.possible.any()) and not all(beaten)
