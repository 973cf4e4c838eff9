import pytest

from game.ui.scenes.lesson import LessonScene
from game.ui.scenes.lobby import LobbyScene
from tests.support.driver import Driver

GOOD = 'format = 1\nname = "Mine"\nlike = "z"'


@pytest.fixture
def folder(home):
    (home / "games").mkdir(parents=True)
    return home / "games"


def tiles(window):
    return [ident[1] for ident in window.ids if ident[0] == "tile"]


def test_a_click_on_any_tile_only_selects_it(folder):
    (folder / "bad.toml").write_text("name")
    with Driver() as window:
        window.press("p")
        window.settle()
        window.press("escape", "l")
        window.settle()
        for tile in tiles(window):
            for _ in range(3):
                window.click(("tile", tile))
            window.press("return")
            assert window.scene._selected == tile and window.scene.controls.focus == "play"
            assert isinstance(window.scene, LobbyScene) and not window.app.workers.pending


def test_the_first_lesson_starts_from_the_panel():
    with Driver() as window:
        window.click(("tile", "the basics"))
        window.click("play")
        assert isinstance(window.scene, LessonScene)


def test_the_filters_and_the_players_own_games(folder):
    (folder / "mine.toml").write_text(GOOD)
    with Driver() as window:
        window.click(("tabs", "own"))
        assert tiles(window) == ["mine", "own game"]
        window.click(("tabs", "low"))
        assert tiles(window) == ["cincinnati", "church", "elevator", "z", "omaha", "mine"]


def test_each_broken_file_has_a_tile_that_names_it_and_its_fault_until_it_is_mended(folder, monkeypatch):
    faults = {"loop.toml": ('like = "loop"', "in a loop"), "seats.toml": ('like = "z"\nseats = 99', "at most 15")}
    for name, (keys, _) in faults.items():
        (folder / name).write_text(f'format = 1\nname = "{name[:4]}"\n{keys}')
    with Driver(size=(960, 600)) as window:
        assert not window.app.notices.waiting and "2 game files can’t work" in window.words(monkeypatch)
        window.click("broken")
        assert tiles(window)[:2] == [folder / name for name in faults]
        for name, (_, fault) in faults.items():
            assert name in window.words(monkeypatch) and fault in window.words(monkeypatch)
        (folder / "loop.toml").write_text(GOOD)
        (folder / "seats.toml").unlink()
        window.press("f5")
        assert "can’t work" not in window.words(monkeypatch)
        assert window.scene._selected == "loop"


def test_f5_works_where_the_lobby_says_to_press_it(folder, monkeypatch):
    with Driver() as window:
        window.click(("tile", "own game"))
        assert "Press F5" in window.words(monkeypatch)
        (folder / "mine.toml").write_text(GOOD)
        window.press("f5")
        assert "mine" in tiles(window) and "Your folder has 1 game." in window.words(monkeypatch)
