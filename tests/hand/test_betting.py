import random

import pytest

from game import Stakes, load
from game.hand import events as ev
from game.hand import setup
from game.hand.actions import CALL, CHECK, FOLD, Action, NoRaise
from game.hand.betting import BettingState
from game.hand.dealer import Dealer
from tests.support.dealing import any_action


def nodes(state):
    if state.actor is None:
        return 1
    actions = [FOLD, CALL] if state.call else [CHECK]
    actions += [Action("raise", state.raise_to[0])] if state.raise_to else []
    return 1 + sum(nodes(state.after(action)) for action in actions)


@pytest.mark.parametrize(("cap", "count"), [(1, 9), (4, 27), (5, 33)])
def test_a_heads_up_limit_tree_grows_with_the_cap(cap, count):
    assert nodes(BettingState.opening("fixed", 10, [500, 500], 20, cap=cap)) == count


def test_a_capped_round_says_why_by_an_id_and_in_words():
    state = BettingState.opening("fixed", 10, [500, 500], 20, cap=3)
    for to in (10, 20, 30):
        state = state.after(Action("raise", to))
    assert (state.actor, state.owed, state.pot, state.wagers, state.raiser) == (1, 10, 70, 3, 0)
    assert (state.raise_to, state.no_raise) == (None, NoRaise.CAPPED)
    assert "a bet and two raises" in state.legal().why_no_raise()


@pytest.mark.parametrize("limit", ["fixed", "pot-limit", "no-limit"])
def test_every_seat_folds_the_dealers_betting_state_from_its_own_events(limit):
    for seed in range(20):
        rng = random.Random(seed)
        stacks = [rng.randint(3, 200) for _ in range(4)]
        dealer = Dealer(
            load("texas-two-step"),
            setup.standard(load("texas-two-step"), stacks, Stakes(limit, 10, 1, (5, 10)), str(seed)),
        )
        turns = []
        while dealer.actor is not None:
            state = dealer.view(rng.randrange(4)).state
            assert (state.betting is not None) == (dealer.legal.decision == "bet")
            if betting := state.betting:
                assert (betting.actor, betting.legal(), betting.pot) == (dealer.actor, dealer.legal, state.pot)
                assert [*map(list, (betting.stacks, betting.bets, betting.live))] == [
                    state.stacks,
                    state.bets,
                    state.live,
                ]
                turns.append(betting)
            dealer.act(any_action(dealer.legal, rng))
        replayed = dealer.seen_by(0).replay()
        assert [past.betting for past, event in replayed if isinstance(event, ev.Wagered) and past.betting] == turns
