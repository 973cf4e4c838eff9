from random import Random

from game.ui.kit.geometry import Box
from game.ui.scenes.lesson.pointer import way

CAPTION = Box(1000, 400, 260, 200)


def test_a_target_in_plain_sight_is_reached_in_one_level_run():
    dots = way(CAPTION, Box(400, 450, 80, 100), [])
    assert {y for _, y in dots} == {500}
    assert round(dots[0][0]) == 492


def test_a_trail_crosses_nothing_and_ends_beside_its_target_however_the_table_is_strewn():
    rng, reached = Random(1), 0
    for _ in range(40):
        boxes = [Box(rng.uniform(40, 840), rng.uniform(40, 560), 80, 100) for _ in range(8)]
        if dots := way(CAPTION, boxes[0], boxes[1:]):
            reached += 1
            assert not any(box.holds(dot) for box in boxes for dot in dots)
            assert boxes[0].inset(-13).holds(dots[0])
    assert reached >= 10


def test_the_middle_of_a_grid_gets_no_trail():
    grid = [Box(300 + 90 * column, 100 + 110 * row, 80, 100) for row in range(3) for column in range(3)]
    assert way(CAPTION, grid[4], grid[:4] + grid[5:]) == []
