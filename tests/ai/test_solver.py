"""The solver against games whose equilibrium is known, and its parts against the dealer's."""

import numpy as np
import pytest

from game import Bot, Hand, Stakes, load
from game.ai.policies import betting
from game.ai.reading.beliefs import Beliefs
from game.ai.rounds.shared import RAREST
from game.ai.solver import cache, duel, solutions, tree
from game.ai.solver.lines import FOLD, RAISE, Lines
from game.ai.styles import Style
from game.cards.card import read
from game.hand.actions import CALL, CHECK, Action
from game.hand.betting import BettingState
from tests.support import best_response, effort
from tests.support.tables import deal


def solved(state, weights, meets, shares):
    nothing, profile = np.zeros(len(meets), np.float32), np.zeros((1, len(meets), 20), np.float32)
    sure = np.ones((1, len(meets)))
    pair = [
        duel.Duelist(seat, np.array(weights[seat], np.float32), profile, meets, meets * share, sure, sure, nothing)
        for seat, share in enumerate((shares, 1 - shares.T))
    ]
    nodes = tree.build(state, 1, last=True)
    ends = duel.Ends(nodes, pair, (0, 0), None, 1)
    policies = duel.solve(nodes, pair, ends, 600)
    met = pair[0].weights @ meets @ pair[1].weights
    best = [duel.worths(nodes, ends, policies, 0, each)[0] @ each.weights / met for each in pair]
    return nodes, policies, best


def test_kuhn_poker_is_worth_minus_one_eighteenth_to_the_opener():
    ordered = np.tril(np.ones((3, 3), np.float32), -1)
    state = BettingState.opening("fixed", 1, [9, 9], 2, cap=1)
    nodes, policies, best = solved(state, [[1 / 3] * 3] * 2, 1 - np.eye(3, dtype=np.float32), ordered)
    assert best == pytest.approx([1 - 1 / 18, 1 + 1 / 18], abs=0.002)
    after_check, after_bet = (policies[child][1] for child in nodes[0].children)
    assert after_check == pytest.approx([1 / 3, 0, 1], abs=0.02)
    assert after_bet == pytest.approx([0, 1 / 3, 1], abs=0.02)
    assert policies[0][1, 2] == pytest.approx(3 * policies[0][1, 0], abs=0.03)


def test_nuts_or_nothing_goes_all_in_and_bluffs_by_the_pot_odds():
    ordered = np.tril(np.ones((3, 3), np.float32), -1) + np.eye(3, dtype=np.float32) / 2
    state = BettingState.opening("no-limit", 10, [200, 200], 100)
    nodes, policies, best = solved(state, [[0.7, 0, 0.3], [0, 1, 0]], np.ones((3, 3), np.float32), ordered)
    assert nodes[0].actions[-1] == Action("raise", 200)
    assert best[0] == pytest.approx(100 * 0.3 * (1 + 200 / 300), abs=0.5)
    assert policies[nodes[0].children[-1]][1, 1] == pytest.approx(100 / 300, abs=0.03)


@pytest.mark.parametrize("limit", ["fixed", "pot-limit", "no-limit"])
def test_lines_bet_as_the_dealer_does(limit):
    rng, one = np.random.default_rng(1), np.zeros(1, np.intp)
    for _ in range(60):
        state = BettingState.opening(limit, 1000, [int(rng.choice([20_000, 10**6]))] * int(rng.integers(3, 9)), 3000)
        lines = Lines.of(state, [0] * len(state.stacks), 1000, 1)
        while state.actor is not None and len(state.live) > 1:
            turns = lines.turns(one)
            assert (turns.seat[0], turns.legal[RAISE, 0]) == (state.actor, state.raise_to is not None)
            kind = int(rng.choice(np.flatnonzero(turns.legal[:, 0])))
            to = state.bets[state.actor] + round(1000 * float(turns.costs[kind, 0]))
            assert kind != RAISE or state.raise_to[0] - 3 <= to <= state.raise_to[1] + 3
            to = min(max(to, state.raise_to[0]), state.raise_to[1]) if kind == RAISE else 0
            action = Action("fold") if kind == FOLD else Action("raise", to) if to else CALL
            lines.act(one, np.array([kind]), np.array([state.cost(action) / 1000], np.float32))
            state = state.after(action)
        assert not lines.waiting[0]
        assert lines.pot[0] == pytest.approx(state.pot / 1000, rel=1e-4)


def test_a_best_response_wins_next_to_nothing_in_a_one_round_game(tmp_path):
    rules = best_response.one_round_holdem(tmp_path)
    last = best_response.LastRound(rules, "Ks 9d 6c 3h Jd", best_response.antes("fixed"), count=80)
    assert last.exploitability() < 0.02


def test_a_seat_solves_a_no_limit_last_round_without_the_hands_that_it_would_have_played_otherwise():
    hand = Hand(load("texas-holdem"), [1000] * 2, Stakes("no-limit", 10, blinds=(5, 10)), 1, table="5c 2c 6c 3h Qh")
    for action in ("call", *["check"] * 6):
        hand.act(action)

    def flushes_of_seat_1(viewer):
        last = Beliefs(hand.view(viewer), {}).moments[-1]
        clubs = np.isin(last.sampled(1).rated.cards, read("Ac Kc Qc Jc Tc 9c 8c 7c")).all(axis=1)
        return last.heads_up.solution.round.ranges[1][clubs].sum()

    assert flushes_of_seat_1(1) < flushes_of_seat_1(0) / 10


def test_a_strong_hand_checks_as_often_as_the_solution_counts_on():
    stakes = Stakes("no-limit", 10, blinds=(5, 10))
    hand = Hand(load("texas-holdem"), [1000] * 2, stakes, 1, hands=[None, "9h 4d"], table="5c 2c 6c 3h Qh")
    for action in ("call", "check", "check", "check", "check"):
        hand.act(action)
    beliefs = Beliefs(hand.view(1), {})
    public, believed, hole = betting._turn(beliefs)
    solved_check = beliefs.moments[-1].solution(public).prospects(believed, hole, {})[CHECK].often
    assert betting.weigh(beliefs, Style()).prospects[CHECK].often >= solved_check > RAREST


@pytest.mark.cheap
def test_play_is_the_same_whatever_the_cache_holds(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "folder", lambda: tmp_path)

    def decisions():
        effort.forget()
        return [Bot("expert", 1).act(deal("church", 4, "raise 10", seed=seed).view(1)) for seed in range(12)]

    solved_now, files = decisions(), sorted(tmp_path.glob("*.npz"))
    assert len(set(solved_now)) > 1
    assert decisions() == solved_now
    for damage, path in zip([b"", b"not a solution", files[2].read_bytes()[:-30]], files, strict=True):
        path.write_bytes(damage)
    assert decisions() == solved_now
    monkeypatch.setattr(cache, "folder", lambda: files[0] / "under a file")
    assert decisions() == solved_now


@pytest.mark.cheap
def test_the_cache_keeps_the_latest_solutions_that_fit(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "folder", lambda: tmp_path)
    monkeypatch.setattr(cache, "MOST_BYTES", 20_000)
    effort.forget()
    for game in ("omaha", "z", "church", "tahoe"):
        solutions.futures(load(game), "fixed")
    assert 0 < sum(path.stat().st_size for path in tmp_path.iterdir()) <= 20_000
