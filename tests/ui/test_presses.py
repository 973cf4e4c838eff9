"""A press does what the player meant by it, and nothing by accident."""

import pytest

from game.ui.scenes.lobby import LobbyScene
from tests.support.driver import Driver
from tests.support.sitting import actions, sit, wait
from tests.ui.test_play import BUST


def test_the_focus_does_not_stay_on_a_button_for_space_or_enter_to_press_next_turn():
    with sit("cincinnati", bots="raiser", speed=1) as window:
        wait(window)
        window.press("tab", "tab", "return")
        wait(window)
        done = list(actions(window))
        window.press("space", "return")
        assert done[0] == "check"
        assert actions(window) == done


def test_a_run_of_presses_to_hurry_does_not_dismiss_the_showdown():
    with sit("texas-holdem", 2, speed=1, **BUST) as window:
        session = window.scene.session
        while not session.finished:
            window.press("space")
            window.tick(0.2)
        for _ in range(4):
            window.press("space")
            window.tick(0.2)
        assert session.evening.state.hands == 1
        window.tick(0.4)
        window.press("space")
        assert session.evening.state.hands == 2


@pytest.mark.parametrize("button", ["q", "v", "next"])
def test_no_button_of_the_result_takes_the_second_half_of_a_double_click(button):
    with sit("texas-holdem", 2, bots="raiser", **BUST | {"stacks": [15, 500]}) as window:
        wait(window)
        scene = window.scene
        window.click("call")
        window.until(lambda: "next" in window.ids, 0)
        window.tick(0.15)
        window.click(button)
        assert (window.scene, scene.session.evening.state.hands) == (scene, 1)


def test_a_double_click_on_fold_does_not_skip_the_hand():
    with sit("texas-holdem", speed=1) as window:
        wait(window)
        window.click("fold")
        window.tick(0.15)
        window.click("skip")
        assert not window.scene.session.skipping
        window.tick(0.2)
        window.click("skip")
        assert window.scene.session.skipping


@pytest.mark.parametrize(("typed", "played"), [("37r", ["raise 37"]), ("37c", ["check"]), ("7r", []), ("1abc", [])])
def test_the_buttons_keys_work_after_typing_an_amount(typed, played):
    with sit("cincinnati", limit="no-limit") as window:
        wait(window)
        window.type(typed)
        assert actions(window)[:1] == played


def test_a_click_on_the_table_cards_hurries_too():
    with sit("church", speed=1) as window:
        window.until(lambda: "lines" in window.ids)
        window.click("lines")
        window.tick(0.2)
        assert not window.scene.session.stage.busy


def test_space_in_the_lobby_presses_what_has_the_focus_and_a_search_ends_on_play():
    with Driver() as window:
        window.press("tab")
        window.scene.controls.focus = ("variation", "ace-low")
        window.press("space")
        assert window.scene.choices.varied(window.scene._rules).id == "cincinnati-liz+ace-low"
    with Driver() as window:
        window.type("/church")
        window.press("return", "return")
        window.settle()
        assert window.scene.session.dealer.rules.id == "church"
        window.press("escape", "l", "space")
        window.settle()
        assert isinstance(window.scene, LobbyScene)
