"""What each choice of cards, of wilds or of a line is worth, against its price."""

from collections.abc import Sequence
from math import log, sqrt
from typing import NamedTuple, assert_never

import numpy as np

from game.ai.reading.beliefs import Beliefs
from game.ai.reading.outlook import Outlook
from game.cards.batch.tables import Array
from game.cards.card import Card, known
from game.hand.actions import Action, read_action
from game.hand.choices import checked_cards
from game.hand.pots import winnable
from game.odds import choices
from game.odds.grid import Grid, grid
from game.rules.steps import Betting

_MOST_WEIGHED = 12  # choices; of more than that, only the most promising are weighed in full
_DRAWING = 2.5  # times the usual samples, where new cards make each choice's share uncertain
_THRIFT = 0.1  # of a fee: what a card must gain beyond its price, since the best of many samples looks too good
_USUAL = 0.006  # of the pot: what a choice must gain on the rule of thumb's, since the rivals' hands are a sample
_ERRORS = 1.8  # the fewest standard errors within which a gain on the rule of thumb's choice counts for nothing


class CardChoice(NamedTuple):
    worth: float  # chips, the fee taken off
    share: float
    often: float  # how often a good player takes it
    alone: float = 0.0  # at guts, the chance that nobody else is in


def weigh(beliefs: Beliefs, seed: int, effort: float = 1.0, also: Action | None = None) -> dict[Action, CardChoice]:
    """In the order offered. `also` is weighed however poor it looks."""
    view = beliefs.view
    state, seat, legal = view.state, view.seat, view.legal
    outlook = Outlook(beliefs, seed, effort * (_DRAWING if legal.decision in ("exchange", "buy", "give") else 1))
    offered = [
        checked_cards(action, legal) if action.verb != "pick" else action for action in map(read_action, legal.choices)
    ]
    usual = _usual(beliefs, offered)
    ends = _ends(beliefs, outlook, offered)
    asked = [i for i, each in enumerate(offered) if also and set(each.cards) == set(also.cards)]
    kept = sorted({*_promising(ends.scores, offered), *usual, *asked})
    chances = outlook.against(ends.scores[..., kept])

    pot, rivals = winnable(state.put_in, state.dead, seat), len(state.live) - 1
    behind = min(state.stacks[seat], max(state.stacks[each] for each in state.live if each != seat))
    rounds = [step for step in state.rules.steps[state.step :] if isinstance(step, Betting)]
    each_bet = [state.stakes.bet * (1 + step.big) if state.stakes.limit == "fixed" else pot / 2 for step in rounds]
    later = min(sum(each_bet[:2]), behind)
    worths = {}  # by future
    for i, shares, rank in zip(kept, chances.shares, chances.rank, strict=True):
        action = offered[i]
        fee = min(legal.fee * (len(action.cards) + (action.verb == "buy")), state.stacks[seat])
        # A hand that ends well ahead is paid in the later rounds, and a middling one pays or is bet out.
        ahead = shares ** (1 / rivals)
        paid = np.maximum(2 * ahead**2 - 1, -0.5 * shares * min(pot / max(later, 1), 1))
        # A fee goes into the pot, so the seat's share of it comes back.
        fees = (fee + state.stakes.bet * ends.fees[:, i].astype(np.float64)) * (1 - shares) + fee * _THRIFT
        worths[i] = shares * pot + 0.7 * later * paid - fees + 1e-3 * float(rank)
    base = worths[usual[0]] if usual and not outlook.ahead.counted else None
    errors = max(_ERRORS, sqrt(2 * log(len(kept))))  # about how far the luckiest of so many runs ahead
    found = {
        offered[i]: CardChoice(
            _believed(worths[i], base, outlook.chances, errors), float(shares @ outlook.chances), 0.0
        )
        for i, shares in zip(kept, chances.shares, strict=True)
    }
    best = max(found, key=lambda action: found[action].worth + _USUAL * pot * (offered.index(action) in usual))
    return found | {best: found[best]._replace(often=1.0)}


def _believed(worths: Array, usual: Array | None, chances: Array, errors: float) -> float:
    """The mean over the futures, less the part of its gain on the usual choice that may be their luck."""
    if usual is None or (gain := float((worths - usual) @ chances)) <= 0:
        return float(worths @ chances)
    luck = errors**2 * float((worths - usual - gain) ** 2 @ chances**2)
    return float(usual @ chances) + (gain - luck / gain if gain**2 > luck else 0.0)


def _usual(beliefs: Beliefs, offered: Sequence[Action]) -> list[int]:
    """Which of them the rule of thumb would take, where the cards are free."""
    state, legal = beliefs.view.state, beliefs.view.legal
    if legal.fee or legal.decision not in ("discard", "exchange", "give", "show"):
        return []
    hole = np.array([known(state.holes[beliefs.view.seat])], np.int8)
    named = set(hole[choices.chosen(state.rules, state.step, hole, state.table, state.up)].tolist())
    return [i for i, action in enumerate(offered) if set(action.cards) == named]


def _ends(beliefs: Beliefs, outlook: Outlook, offered: Sequence[Action]) -> Grid:
    """With each action in the place of a holding."""
    state, seat, ahead = beliefs.view.state, beliefs.view.seat, outlook.ahead
    hole, after = known(state.holes[seat]), state.step + 1
    line, paid = state.picks.get(seat), state.wild_cards(seat) if seat in state.named else None

    def held(
        cards: Sequence[Card], line: int | None = line, wild: Sequence[Card] | frozenset[Card] | None = paid
    ) -> Grid:
        return grid(ahead, np.array([cards], np.int8), step=after, own=True, line=line, wild=wild)

    match decision := beliefs.view.legal.decision:
        case "pick":
            return _joined([held(hole, line=i) for i in range(len(offered))])
        case "wild":
            return _joined([held(hole, wild=action.cards) for action in offered])
        case "show":
            whole = np.array([hole], np.int8)
            return _joined([grid(ahead, whole, step=after, own=True, shown=action.cards) for action in offered])
        case "discard" | "exchange" | "buy" | "give":
            holes = np.full((len(offered), len(hole)), -1, np.int8)
            for row, action in zip(holes, offered, strict=True):
                row[: len(hole) - len(action.cards)] = [card for card in hole if card not in action.cards]
            draws = [len(each.cards) * (decision != "discard") + (each.verb == "buy") for each in offered]
            return grid(ahead, holes, step=after, own=True, draws=np.array(draws))
        case "bet" | "none" | "declare" | "guts":
            raise AssertionError("that is no choice of cards")
        case _:
            assert_never(decision)


def _joined(grids: Sequence[Grid]) -> Grid:
    return Grid(*(np.concatenate(each, axis=-1) for each in zip(*grids, strict=True)))


def _promising(scores: Array, offered: Sequence[Action]) -> list[int]:
    """The best few for each number of cards named, since that sets the price."""
    if len(offered) <= _MOST_WEIGHED:
        return list(range(len(offered)))
    counts = {len(action.cards) for action in offered}
    ladder = np.sort(scores.reshape(len(scores), -1), axis=1)
    promise = sum((rungs.searchsorted(each) ** 2.0).mean(axis=0) for rungs, each in zip(ladder, scores, strict=True))
    ranked = np.argsort(-np.asarray(promise), kind="stable").tolist()
    each = max(_MOST_WEIGHED // len(counts), 1) + 1
    return sorted(i for count in counts for i in [i for i in ranked if len(offered[i].cards) == count][:each])
