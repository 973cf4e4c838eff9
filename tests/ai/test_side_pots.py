import random

import numpy as np
import pytest

from game.ai.solver import side_pots, tree
from game.hand.pots import make_pots
from tests.support.tables import deal


@pytest.mark.parametrize("seed", range(20))
def test_the_solver_makes_the_same_side_pots_as_the_dealer(seed):
    rng = random.Random(seed)
    stacks = [rng.randrange(30, 400) for _ in range(5)]
    hand = deal("texas-holdem", 5, limit="no-limit", stacks=stacks)
    for seat in (2, 3, 4):
        hand.act(f"raise {stacks[seat]}" if hand.legal.raise_to else "call")
    state = hand.view(0).state
    put_in, pair = state.put_in, (0, 1)
    others = side_pots.others(state.betting, put_in, pair)
    ends = [node.state for node in tree.build(state.betting, 5, last=False) if not node.actions]
    shared, alone = side_pots.chips(ends, put_in, pair)

    expected = np.zeros((3, len(ends), len(others) + 1))
    for i, end in enumerate(ends):
        for pot in make_pots(np.add(put_in, end.bets), 0, end.live):
            if among := [seat for seat in pair if seat in pot.seats]:
                assert set(pot.seats) - set(pair) == set(others[: len(pot.seats) - len(among)])
                expected[among[0] if len(among) == 1 else 2, i, len(pot.seats) - len(among)] += pot.chips
    assert [*alone.tolist(), shared.tolist()] == expected.tolist()
