from tests.support import monkey, places

SPELL = 12


def test_a_monkey_meets_no_crash_and_no_dead_end_in_any_scene_or_dialog():
    assert set(places.WAYS) == places.every(), "each new scene or dialog needs a way to it"
    assert set(monkey.run(seed=1, events=SPELL * len(places.WAYS), spell=SPELL)) == places.every()
