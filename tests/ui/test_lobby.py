import re
import subprocess
import sys

import pytest

from game import games, load
from game.career.circuit import Career
from game.career.nights import nights
from game.evening.saving import SavedTable
from game.evening.state import SavedRules, TablePlan
from game.store import history
from game.ui.kit.paint import Painter
from game.ui.scenes.lesson import LessonScene
from game.ui.scenes.lobby import LobbyScene
from game.ui.table.opening import take_table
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
        for tile in [*tiles(window)[:5], "guts", folder / "bad.toml"]:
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
        assert tiles(window) == ["own game", "mine"]
        window.click(("tabs", "low"))
        assert tiles(window)[:5] == ["cincinnati", "church", "elevator", "z", "omaha"] and tiles(window)[-1] == "mine"
        window.press("5")
        assert (tiles(window), window.scene._selected) == (["guts", "monte-carlo"], "guts")
        window.press("escape")
        assert tiles(window)[5:] == games()


def test_a_search_puts_the_game_of_that_name_first():
    with Driver() as window:
        for words, game in [("big o", "five-card-omaha"), ("iron", "church"), ("chicago", "chicago")]:
            window.press("/")
            window.type(words)
            assert window.scene._selected == game
            window.press("escape")


def test_a_built_in_game_stays_beside_the_players_own_of_the_same_name(folder, monkeypatch):
    (folder / "razz.toml").write_text('format = 1\nname = "Razz"\nlike = "z"')
    with Driver() as window:
        window.press("/")
        window.type("razz")
        assert set(tiles(window)[:2]) == {"builtin:razz", "razz"} and "Razz (built in)" in window.words(monkeypatch)
        window.click(("tile", "builtin:razz"))
        assert window.scene._games[0].family == "stud"


def test_each_broken_file_has_a_tile_that_names_it_and_its_fault_until_it_is_mended(folder, monkeypatch):
    faults = {"loop.toml": ('like = "loop"', "in a loop"), "seats.toml": ('like = "z"\nseats = 99', "at most 15")}
    for name, (keys, _) in faults.items():
        (folder / name).write_text(f'format = 1\nname = "{name[:4]}"\n{keys}')
    with Driver(size=(960, 600)) as window:
        assert not window.app.notices.waiting and "2 game files can’t work" in window.words(monkeypatch)
        window.click("broken")
        assert tiles(window)[1:] == [folder / name for name in faults]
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


def leave_tables(count):
    """Each in mid-hand, and the last the latest."""
    with Driver() as window:
        for i in range(count):
            plan = TablePlan(
                games=(SavedRules.of(load(games()[i])),), players=2, freeze_out=True, level="novice", seed=i
            )
            table = take_table(window.app, plan)
            table.evening.next_hand()
            table.close()


def kept(window):
    return [table.rules.id for table in SavedTable.summaries(window.app.database)]


def test_a_search_and_a_click_and_a_new_table_leave_the_saved_one_alone():
    leave_tables(1)
    with Driver() as window:
        window.press("/")
        window.type("church")
        window.click(("tile", "church"))
        window.settle()
        assert isinstance(window.scene, LobbyScene)
        window.click("play")
        window.settle()
        window.press("escape", "l")
        assert kept(window) == ["church", games()[0]]


@pytest.mark.parametrize("place", [0, 1, 6])
def test_each_unfinished_table_can_be_continued(place):
    leave_tables(7)
    with Driver() as window:
        saved = window.scene._seating.saved
        if not place:
            window.click(("resume", saved[place]))
        else:
            window.click(("tile", saved[0]))
            window.click(("table", place))
            window.click("play")
        window.settle()
        assert window.scene.session.dealer.rules.id == games()[6 - place]


def test_a_table_ends_only_after_a_question():
    leave_tables(2)
    with Driver() as window:
        window.click(("tile", window.scene._seating.saved[0]))
        window.click(("table", 1))
        window.press("e", "return", "e", "escape")
        window.settle()
        assert len(kept(window)) == 2
        window.press("e", "y")
        window.settle()
        assert kept(window) == [games()[1]] and history.count(window.app.database) == 1


def test_with_ten_tables_kept_play_asks_before_it_ends_the_oldest(monkeypatch):
    leave_tables(10)
    with Driver() as window:
        window.press("p")
        assert "End a table to make room?" in window.words(monkeypatch)
        window.press("return")
        assert len(kept(window)) == 10 and "Unfinished tables" in window.words(monkeypatch)
        window.click(("tile", "omaha"))
        window.press("p", "y")
        window.settle()
        window.press("escape", "l")
        assert kept(window) == ["omaha", *games()[9:0:-1]]


def test_the_first_frame_reads_only_the_games_in_sight_and_a_key_finds_them_all():
    with Driver() as window:
        assert len(window.scene._catalog.games) == 8
        window.press("3")
        assert window.scene._selected == "seven-card-stud"
    with Driver() as window:
        assert window.scene._selected == "seven-card-stud"


def test_the_lobby_is_drawn_before_anything_heavy_is_imported():
    leave_tables(2)
    script = "import sys, game.cli, game.ui.launch as launch; launch.make_app().draw(); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    heavy = re.compile(
        r"(numpy|multiprocessing|asyncio|subprocess|statistics|tomlkit|tqdm|threadpoolctl)$"
        r"|game\.(workshop|store\.phh|ai\.(bot|solver)|learn\.(coach|drill|lesson)|ui\.table\.(view|stage)|cli\.play)$"
        r"|game\.ui\.scenes\.(?!lobby)"
    )
    assert "game.ui.scenes.lobby" in modules
    assert list(filter(heavy.match, modules)) == []


def test_a_search_that_a_filter_empties_names_the_filter(monkeypatch):
    with Driver() as window:
        window.press("3", "/")
        window.type("omaha")
        assert "No game under Stud matches “omaha”. Try All." in window.words(monkeypatch)


def test_with_large_text_the_links_over_play_keep_apart(monkeypatch):
    drawn, text = {}, Painter.text
    with Driver(size=(960, 600)) as window:
        window.app.change(text_size="large")
        monkeypatch.setattr(
            Painter, "text", lambda ui, words, *rest, **keys: drawn.setdefault(words, text(ui, words, *rest, **keys))
        )
        window.app.draw()
        for key, label in (("o", "House rules and table…"), ("e", "Make my version"), ("g", "Strategy")):
            assert window.scene.controls.find(key).box.w - drawn[label] >= 16


@pytest.mark.parametrize(("nights_done", "badges"), [(1, []), (12, ["1 star"])])
def test_tonights_tile_shows_the_stars_of_the_night_that_it_names(monkeypatch, nights_done, badges):
    career = Career(stars={night.id: frozenset(["ahead"]) for night in nights()[:nights_done]})
    monkeypatch.setattr(Career, "read", lambda _: career)
    with Driver() as window:
        assert re.findall(r"\d+ stars?\b", str(window.words(monkeypatch))) == badges
