import json

import msgspec

from game.store.settings import SettingsFile, defaults
from game.ui.kit import theme
from game.ui.scenes.settings import SettingsScene
from tests.support.driver import Driver


def test_every_setting_can_be_changed_with_the_mouse_and_is_saved_at_once():
    with Driver(SettingsScene) as driver:
        choices = [
            ("speed", 2.0),
            ("sort_hand", "suit"),
            ("felt", "wine"),
            ("card_back", "blue"),
            ("text_size", "large"),
        ]
        for target in [*choices, "coach", "reduced_motion", "four_color", "name"]:
            driver.click(target)
        driver.type("Ann Lee")
        expected = dict(choices) | {"coach": True, "reduced_motion": True, "four_color": True, "name": "Ann Lee"}
        assert SettingsFile().current == driver.app.settings == msgspec.structs.replace(defaults(), **expected)
        assert driver.app.speed == 2


def test_the_keyboard_alone_reaches_every_control_and_moves_the_volume():
    with Driver(SettingsScene) as driver:
        reached = set()
        for _ in driver.ids:
            driver.press("tab")
            reached.add(driver.scene.controls.focus)
            if driver.scene.controls.focus == "volume":
                driver.press("right", "right")
        assert reached == set(driver.ids)
        assert driver.app.sounds.volume == SettingsFile().current.volume == 0.6


def test_the_sample_shows_the_new_felt():
    with Driver(SettingsScene) as driver:
        driver.click(("felt", "wine"))
        red, green, *_ = driver.app.window.surface.get_at((150, 610))
        assert green < red <= theme.FELTS["wine"][0]


def test_an_emptied_name_goes_back_to_the_default():
    with Driver(SettingsScene) as driver:
        driver.click("name")
        driver.type("Al")
        driver.press("backspace", "backspace", "space")
        assert driver.app.settings.name == defaults().name


def test_restoring_the_defaults_keeps_the_name_and_the_lists():
    SettingsFile().change(name="Ann", felt="blue", volume=0, lists={"Friday": ["z"]})
    with Driver(SettingsScene) as driver:
        driver.click("restore")
        driver.click(("reply", 1))
    assert json.loads(SettingsFile().path.read_text()) == {"format": 1, "name": "Ann", "lists": {"Friday": ["z"]}}


def test_a_bad_value_is_named_on_the_screen_and_on_standard_error(home, monkeypatch, capsys):
    home.mkdir()
    (home / "settings.json").write_text('{"felt": "pink"}')
    with Driver(SettingsScene) as driver:
        driver.press("ctrl+w")
        assert '"pink"' in driver.words(monkeypatch)
    assert f'{home / "settings.json"}: "felt" must be' in capsys.readouterr().err
