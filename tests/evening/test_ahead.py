import msgspec
import pytest

from game import load
from game.ai.solver import cache, deals, solutions
from game.evening.ahead import EARLY_HANDS, Forecast, solve_apart
from game.evening.evening import Evening
from game.evening.state import EveningState, SavedRules, TableOptions, TablePlan
from tests.support import effort


def evening(*games, **plan):
    table = Evening.begin(TablePlan(games=tuple(SavedRules.of(load(each)) for each in games), watch=True, **plan))
    table.next_hand()
    return table


@pytest.mark.parametrize("seed", range(4))
def test_the_game_that_an_opponent_will_call_is_foreseen(seed):
    table = evening("omaha", "z", "church", "tahoe", dealers_choice=True, players=3, level="novice", seed=seed)
    now, then, _ = table.forecasts()
    assert (now.game.rules, now.stakes, now.seats) == (table.rules, table.dealer.setup.stakes, 3)
    table.abandon()
    table.next_hand()
    assert then == table.forecasts()[0]


def test_a_freeze_out_is_solved_for_fewer_seats_too():
    assert [each.seats for each in evening("omaha", freeze_out=True, seed=1).forecasts()] == [6, 6, 5, 4]


def test_the_full_solution_is_solved_ahead_and_takes_over_at_a_fixed_hand(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "folder", lambda: tmp_path)
    table, used, real = evening("spit-in-the-ocean", players=3, level="expert", seed=1), [], solutions.blueprint
    monkeypatch.setattr(solutions, "blueprint", lambda *what, quick: used.append(quick) or real(*what, quick=quick))
    for hand in range(EARLY_HANDS + 2):
        early = hand < EARLY_HANDS
        assert [each.early for each in table.forecasts()] == [True] * early + [False]
        resumed = Evening(msgspec.json.decode(msgspec.json.encode(table.state), type=EveningState))
        used.clear()
        table.abandon()
        effort.forget()
        for path in tmp_path.glob("*.npz"):
            path.unlink()
        resumed.abandon()
        assert set(used) == {early}
        assert resumed.state.actions == table.state.actions
        table.next_hand()


def test_what_another_process_solved_is_found_in_the_cache(home, monkeypatch):
    forecast = Forecast.of(TableOptions(), load("spit-in-the-ocean"), 3)
    solve_apart(forecast)
    effort.forget()
    monkeypatch.setattr(cache, "folder", lambda: home / "cache" / "solutions")
    monkeypatch.setattr(deals, "model_of", None)
    monkeypatch.setattr(solutions, "solve", None)
    assert solutions.blueprint(forecast.game.rules, forecast.stakes, 3, 0, quick=True).any()
    effort.forget()
