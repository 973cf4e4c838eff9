import msgspec

from game import odds
from game.ai.reading import honesty
from game.ai.reading.habits import STRANGER, Move, Spot, Stance, after, fold_chance, raise_chance
from tests.support.tables import after_watching

FACING = Spot(Stance.CHECKED, Stance.CALLED, round=1, rivals=1, owed=10, pot=50, heat=0, against=1, wagers=1)


def watch(habits, verb, times, spot=FACING):
    for _ in range(times):
        habits = after(habits, [Move(0, spot, verb, could_raise=True, size=0)])
    return habits


def test_a_stranger_folds_more_to_a_larger_bet():
    assert fold_chance(STRANGER, FACING._replace(owed=40, pot=80), 1) > fold_chance(STRANGER, FACING, 1) + 0.1


def test_a_habit_is_learned_and_a_change_of_habit_is_followed():
    folder = watch(STRANGER, "fold", 200)
    assert fold_chance(folder, FACING, 1) > 0.95
    changed = watch(folder, "raise", 40)
    assert fold_chance(changed, FACING, 1) < 0.3
    assert raise_chance(changed, FACING, 1) > 0.85


def test_each_round_has_its_own_habit():
    habits, late = STRANGER, FACING._replace(round=3)
    for _ in range(60):
        habits = watch(watch(habits, "fold", 1), "call", 1, late)
    assert fold_chance(habits, FACING, 1) > 0.75
    assert fold_chance(habits, late, 1) < 0.25


def test_shown_hands_tell_a_frank_rival_from_one_who_bets_any_cards():
    def on_the_river(likes):
        def act(view):
            bets = "?" not in view.table and not view.legal.call and likes(view)
            return "raise 20" if bets else view.legal.choices[-1]

        return after_watching(act, hands=60).rivals["Seat 0"]

    seen = [
        on_the_river(lambda view: odds(view.state.rules, [view.hole, None], view.table)[0] > 0.7),
        on_the_river(lambda view: view.hole[1] == "c"),
    ]
    honest, erratic = (honesty.doubt(habits.candor).bluffs for habits in seen)
    assert erratic > 2 * honest
    assert len(msgspec.json.encode(seen[0])) < 1500
