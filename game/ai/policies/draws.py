"""What each discard, exchange, purchase, list of wilds and pick is worth, against its price."""

from collections.abc import Sequence
from typing import NamedTuple, assert_never

import numpy as np

from game.ai.reading.beliefs import Beliefs
from game.ai.reading.outlook import Outlook
from game.cards.batch.tables import Array
from game.cards.card import Card, known
from game.hand.actions import Action, read_action
from game.hand.pots import winnable
from game.odds.grid import Grid, grid
from game.rules.model import Betting

_MOST_WEIGHED = 12  # choices; of more than that, only the most promising are weighed in full
_DRAWING = 2.5  # times the usual samples, where new cards make each choice's share uncertain
_THRIFT = 0.1  # of a fee: what a card must gain beyond its price, since the best of many samples looks too good


class CardChoice(NamedTuple):
    worth: float  # chips, the fee taken off
    share: float


def weigh(beliefs: Beliefs, seed: int, effort: float = 1.0) -> dict[Action, CardChoice]:
    """In the order offered."""
    view = beliefs.view
    state, seat, legal = view.state, view.seat, view.legal
    outlook = Outlook(beliefs, seed, effort * (_DRAWING if legal.decision in ("exchange", "buy") else 1))
    offered = [read_action(text) for text in legal.choices]
    ends = _ends(beliefs, outlook, offered)
    kept = _promising(ends.scores, offered)
    chances = outlook.against(ends.scores[..., kept])

    pot, rivals = winnable(state.put_in, state.dead, seat), len(state.live) - 1
    behind = min(state.stacks[seat], max(state.stacks[each] for each in state.live if each != seat))
    rounds = [step for step in state.rules.steps[state.step :] if isinstance(step, Betting)]
    each_bet = [state.stakes.bet * (1 + step.big) if state.stakes.limit == "fixed" else pot / 2 for step in rounds]
    later = min(sum(each_bet[:2]), behind)
    found = {}
    for i, shares, rank in zip(kept, chances.shares, chances.rank, strict=True):
        action = offered[i]
        fee = min(legal.fee * (len(action.cards) + (action.verb == "buy")), state.stacks[seat])
        share = float(shares @ outlook.chances)
        # A hand that ends well ahead is paid in the later rounds, and a middling one pays or is bet out.
        ahead = shares ** (1 / rivals)
        paid = float(np.maximum(2 * ahead**2 - 1, -0.5 * shares * min(pot / max(later, 1), 1)) @ outlook.chances)
        # A fee goes into the pot, so the seat's share of it comes back.
        later_fees = state.stakes.bet * float(ends.fees[:, i] * (1 - shares) @ outlook.chances)
        worth = share * pot + 0.7 * later * paid - fee * (1 - share + _THRIFT) - later_fees
        found[action] = CardChoice(worth + 1e-3 * float(rank), share)
    return found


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
        case "discard" | "exchange" | "buy":
            holes = np.full((len(offered), len(hole)), -1, np.int8)
            for row, action in zip(holes, offered, strict=True):
                row[: len(hole) - len(action.cards)] = [card for card in hole if card not in action.cards]
            draws = [len(each.cards) * (decision == "exchange") + (each.verb == "buy") for each in offered]
            return grid(ahead, holes, step=after, own=True, draws=np.array(draws))
        case "bet" | "none":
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
