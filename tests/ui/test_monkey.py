from tests.support import monkey


def test_a_monkey_meets_no_crash_and_no_dead_end():
    visits = monkey.run(seed=1, events=2_000)
    assert visits.total() == 2_000
    assert len(visits) >= 8
