from itertools import pairwise
from random import Random

from game.ui.kit.geometry import Box
from game.ui.scenes.lesson.route import route

ROOM, CAPTION = Box(0, 0, 1000, 700), Box(1000, 400, 260, 200)


def test_a_target_in_plain_sight_is_reached_in_one_straight_run():
    found = route(ROOM, CAPTION, [Box(400, 450, 80, 100)], [])
    assert {y for _, y in found.corners} == {500}
    assert (found.tip, found.way) == ((491, 500), (-1, 0))


def test_a_trail_crosses_nothing_however_the_table_is_strewn():
    rng, reached = Random(1), 0
    for _ in range(40):
        boxes = [Box(rng.uniform(40, 840), rng.uniform(40, 560), 80, 100) for _ in range(14)]
        if found := route(ROOM, CAPTION, boxes[:2], boxes):
            reached += 1
            for (x, y), (u, v) in pairwise(found.corners):
                assert x == u or y == v
                run = Box(min(x, u), min(y, v), abs(x - u), abs(y - v)).inset(-4)
                assert not any(run.overlaps(box) for box in boxes)
    assert reached >= 25


def test_the_middle_of_a_grid_gets_no_trail():
    grid = [Box(300 + 90 * column, 100 + 110 * row, 80, 100) for row in range(3) for column in range(3)]
    assert route(ROOM, CAPTION, [grid[4]], grid) is None
