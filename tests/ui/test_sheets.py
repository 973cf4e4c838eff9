"""The sheets that lie over a page, by keyboard."""

import random

import pytest

from tests.support import places
from tests.support.driver import Driver


@pytest.mark.parametrize("place", ["NameScene", "Start from a game", "GameChoice", "Players"])
def test_one_escape_closes_a_sheet_that_opens_in_a_field(place):
    with Driver() as window:
        places.go(window, place, random.Random(1))
        sheet = window.scene
        assert sheet.controls.find(sheet.controls.focus).typed
        window.press("escape")
        assert sheet not in window.app.scenes


@pytest.mark.parametrize(
    ("place", "kind", "tabs"),
    [("HostingScene", "opponent", 12), ("PickGamesScene", "game", 9), ("CardPicker", "card", 2)],
)
def test_tab_passes_over_a_grid_and_the_arrows_go_through_it(place, kind, tabs):
    with Driver() as window:
        places.go(window, place, random.Random(1))
        controls, stops = window.scene.controls, []
        for _ in range(tabs):
            window.press("tab")
            stops.append(controls.focus)
        assert {"done", "escape"} & set(stops)
        cells = [ident for ident in window.ids if ident[0] == kind]
        assert cells[0] in stops
        controls.focus = cells[0]
        window.press("right", "right")
        assert controls.focus == cells[2]
