import random

import pygame
import pytest

from game.ui.kit.strokes import Strokes, blank
from game.ui.table.view import TableView
from tests.support import monkey
from tests.support.driver import Driver
from tests.support.sitting import keys_for, sit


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


def test_strokes_that_repeat_or_change_places_are_painted_as_they_would_be_afresh():
    chance, surface, before = random.Random(1), blank((40, 1), opaque=True), None
    for _ in range(300):
        strokes, whole = Strokes((40, 1)), blank((40, 1), opaque=True)
        strokes.fill((200, 200, 200))
        for i in chance.choices(range(6), k=chance.randrange(8)):
            strokes.fill((30 * i, 9, 9), (5 * i, 0, 12, 1), pygame.BLEND_RGB_SUB * (i % 2))
        strokes.paint(surface, before)
        strokes.paint(whole)
        before = strokes
        assert (pixels(surface) == pixels(whole)).all()


def mixed(dealer, chance):
    """The last seat folds, and the others play on."""
    return (
        dealer.legal.choices[0]
        if dealer.actor == 3
        else chance.choice(dealer.legal.choices[1:] or dealer.legal.choices)
    )


@pytest.mark.parametrize("game", ["elevator+center-wild+high-low", "baseball", "anaconda+declare"])
def test_hurried_frames_catch_up_with_a_frame_drawn_from_nothing(game):
    chance, compared = random.Random(2), 0
    with sit(game, 4, bots=lambda dealer: mixed(dealer, chance), speed=1, size=(960, 600)) as window:
        app, scene = window.app, window.scene
        app.change(coach=False)
        app.draw()
        while not scene.session.finished and compared < 15:
            if scene.decision or scene.session.between_deals:
                window.press(*keys_for(scene.decision.legal) if scene.decision else ["space"])
            for _ in range(3):
                window.tick(0.37)
            for _ in range(3):
                app.draw(hurried=True)
            hurried, view = pixels(app.window.surface), scene._view
            scene._view, app._on_screen = TableView(), None
            scene._view._size = view._size  # or its cards would jump to their places
            app.draw()
            scene._view, compared = view, compared + 1
            assert (hurried != pixels(app.window.surface)).any(axis=2).sum() < 40
    assert compared > 8, scene.session.dealer.actions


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
