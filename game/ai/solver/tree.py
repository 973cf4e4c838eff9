"""The rest of a betting round between two players, as a tree with a few sizes of raise."""

from typing import NamedTuple

from game.hand.actions import CALL, CHECK, FOLD, Action
from game.hand.betting import BettingState

CRUMBS = 0.6  # a raise that takes this much of what is left to play for takes all of it
_FULL = ((0.33, 0.75, 1.5), (0.8, 2.0), (0.8,))  # of the pot after calling: for a bet, a raise, and a raise of that
_PLAIN = ((0.4, 1.0), (0.9,), (0.9,))
_SHOVE = 4.0  # pots, up to which all in is one of the sizes


class Node(NamedTuple):
    state: BettingState
    actions: tuple[Action, ...]  # none where the round is over
    children: tuple[int, ...]


def raise_to(state: BettingState, more: float, unit: int) -> int:
    """The legal raise nearest to one by so many chips, in round figures."""
    least, most = state.raise_to or (0, 0)
    all_in = min(state.covered, state.bets[state.actor or 0] + state.stacks[state.actor or 0])
    to = all_in if more > CRUMBS * (all_in - state.wager) else round((state.wager + more) / unit) * unit
    return max(least, min(to, most))


def build(root: BettingState, unit: int, *, last: bool, also: Action | None = None) -> list[Node]:
    """The root comes first, and a node before its children. `also` is an action that the root must allow."""
    nodes: list[Node] = []
    sizes = _FULL if last else _PLAIN

    def grow(state: BettingState, raises: int) -> int:
        index = len(nodes)
        nodes.append(Node(state, (), ()))
        if state.actor is None or len(state.live) < 2:
            return index
        actions = [FOLD, CALL] if state.call else [CHECK]
        if bounds := state.raise_to:
            pot, step = state.pot + state.call, min(state.wagers, len(sizes) - 1)
            amounts = {raise_to(state, size * pot, unit) for size in (sizes[step] if raises < len(sizes) else ())}
            most = raise_to(state, bounds[1], unit)
            if not amounts or most - state.wager <= _SHOVE * pot:
                amounts.add(most)
            if also and also.verb == "raise" and not index:
                amounts = {to for to in amounts if abs(to - also.to) > 0.15 * (also.to - state.wager)} | {also.to}
            actions += [Action("raise", to) for to in sorted(amounts)]
        children = tuple(grow(state.after(action), raises + (action.verb == "raise")) for action in actions)
        nodes[index] = Node(state, tuple(actions), children)
        return index

    grow(root, 0)
    return nodes


def below(nodes: list[Node], start: int) -> list[int]:
    """A node and all that follow from it, each before its children."""
    found = [start]
    for index in found:
        found += nodes[index].children
    return found
