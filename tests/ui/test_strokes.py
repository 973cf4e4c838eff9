import random

import pygame

from game.ui.kit.strokes import Strokes, blank
from tests.support import monkey
from tests.support.driver import Driver


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def test_only_what_changed_is_painted():
    def frame(x):
        strokes = Strokes((100, 10))
        strokes.fill((1, 1, 1))
        strokes.fill((9, 9, 9), (x, 0, 10, 10))
        return strokes

    surface = blank((100, 10), opaque=True)
    frame(20).paint(surface, frame(0))
    assert list(pixels(surface)[5::10, 0, 0]) == [1, 0, 9, 0, 0, 0, 0, 0, 0, 0]


def test_a_window_painted_by_its_changes_is_the_window_painted_whole():
    chance = random.Random(3)
    with Driver(speed=1) as window:
        window.press("p")
        for _ in range(120):
            monkey.poke(window, chance)
            patched, whole = window.app.window.surface, blank(window.app.window.surface.size, opaque=True)
            window.app._on_screen.paint(whole)
            # A smooth line that is cut by a patch's edge may differ by a few pixels there.
            assert (pixels(patched) != pixels(whole)).any(axis=2).sum() < 400
