"""What each of two players with chips can win where a round ends, when others may be all in."""

from collections.abc import Sequence

import numpy as np

from game.cards.batch.tables import Array
from game.hand.betting import BettingState
from game.hand.setup import Seat


def others(state: BettingState, put_in: Sequence[int], pair: Sequence[Seat]) -> list[Seat]:
    """Those who are all in, the one who contests most first."""
    return sorted(set(state.live) - set(pair), key=lambda seat: (-put_in[seat] - state.bets[seat], seat))


def chips(ends: Sequence[BettingState], put_in: Sequence[int], pair: Sequence[Seat]) -> tuple[Array, Array]:
    """The chips that both of the pair contest, and for each of them those that the other does not.

    Both are by end, and by how many of the `others` contest them too.
    """
    totals = np.array([end.bets for end in ends], float) + put_in
    dead = np.array([end.pot for end in ends], float) - totals.sum(axis=1)
    ceilings = np.array([np.inf, *totals[0, others(ends[0], put_in, pair)]])

    def up_to(total: Array) -> Array:
        below = np.minimum(totals[:, None], np.minimum(ceilings, total[:, None])[..., None]).sum(axis=2)
        return np.asarray(-np.diff(below + dead[:, None], append=0))

    stays = np.array([[seat in end.live for end in ends] for seat in pair])[..., None]
    each = np.array([up_to(totals[:, seat]) for seat in pair]) * stays
    shared = each.min(axis=0)
    return shared, each - shared
