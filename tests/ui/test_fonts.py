import os
import shutil
import subprocess
import sys
from pathlib import Path

import font_source_sans_pro
import pygame
import pytest

from game.ui.kit import fonts, shaping, typeset
from game.ui.platform.window import Input
from game.ui.scenes.settings import SettingsScene
from tests.support.driver import Driver

FAMILY = "👨\u200d👩\u200d👧"
PYGAMES = str(Path(pygame.__file__).with_name("freesansbold.ttf"))  # has a few Arabic letters, and is on every machine


@pytest.fixture(autouse=True)
def system_fonts(monkeypatch, tmp_path):
    (broken := tmp_path / "broken.ttf").write_text("no font")
    monkeypatch.setattr(fonts, "fallbacks", fonts.Fallbacks())
    monkeypatch.setattr(fonts, "installed", lambda: {"a": (str(broken),) * 2, "other": (PYGAMES, PYGAMES)})
    typeset.forget()
    yield
    typeset.forget()


def found(text):
    shaping.runs(text)
    while not fonts.fallbacks.search(fonts.installed()):
        pass
    return shaping.runs(text)


def test_a_name_that_our_font_lacks_is_drawn_in_a_font_that_has_it():
    def pixels(text):
        return pygame.image.tobytes(typeset.image(text, 20, "regular", (255, 255, 255)), "RGBA")

    with Driver(SettingsScene) as window:
        window.app.change(name="بحث")
        window.tick()
        assert not any(pixels("بحث")[3::4])  # blank, not boxes, while it is looked for
        window.until(lambda: not fonts.fallbacks.wanted)
        assert fonts.fallbacks.found["ب"] == (PYGAMES, PYGAMES)
        assert any(pixels("ب")[3::4]) and pixels("ب") != pixels("ح")


def test_no_font_is_looked_for_until_one_is_needed(monkeypatch):
    monkeypatch.setattr(fonts, "installed", lambda: 1 / 0)
    with Driver() as window:
        window.settle()
        window.press("p")
        window.settle()
        assert not fonts.fallbacks.wanted and not fonts.fallbacks.found


def test_a_character_that_no_font_has_is_a_box_and_is_looked_for_once():
    assert [run.text for run in found("a\U00013000")] == ["a", "\U00013000"]
    assert fonts.fallbacks.found == {"\U00013000": None} and not fonts.fallbacks.wanted


def test_right_to_left_words_are_turned_round_and_their_numbers_are_not():
    runs = found("Cal: بحث 1,200 حب wins 40")
    assert [run.text for run in runs] == ["Cal: ", "حب", " ", "1,200", " ", "بحث", " wins 40"]
    assert [run.style.script for run in runs if run.style.family] == ["Arab", "Arab"]
    assert shaping.caret("بحث", 3, 20) == 0 < shaping.caret("بحث", 1, 20)


@pytest.mark.parametrize(("letter", "script"), [("م", "Arab"), ("क", "Deva"), ("த", "Taml"), ("ਕ", "Guru")])
def test_a_shaped_script_is_named_to_the_shaper(letter, script):
    assert found(letter)[0].style.script == script


def test_a_word_too_long_for_its_line_breaks_after_a_hyphen():
    room = typeset.width("Deuce-to-Seve", 20, "regular")
    assert typeset.wrapped("Deuce-to-Seven Draw", 20, "regular", room) == ("Deuce-to-", "Seven Draw")


def test_a_line_is_never_broken_inside_a_joined_emoji_or_before_a_mark():
    found(FAMILY + "पो")
    assert typeset.wrapped(f"{FAMILY}पो{FAMILY}", 20, "regular", 1) == (FAMILY, "पो", FAMILY)


@pytest.mark.parametrize("name", [FAMILY, "山田\u3000花子", "می\u200cبرد", "♠♥"])
def test_the_name_field_takes_any_name(name):
    with Driver(SettingsScene) as window:
        window.click("name")
        window.app.handle(Input("text", name))
        assert window.app.settings.name == name and not window.app.settings_file.problems


def test_the_game_starts_from_a_folder_with_brackets_in_its_name(tmp_path):
    folder, root = tmp_path / "Poker [old]", Path(__file__).parents[2]
    for source in (Path(font_source_sans_pro.__file__).parent, root / "game", root / "assets"):
        shutil.copytree(source, folder / source.name)
    shutil.copy(root / "settings.json", folder)
    script = "import game.ui.launch as launch; launch.make_app().draw(); print(launch.__file__)"
    said = subprocess.check_output([sys.executable, "-c", script], cwd=folder, env=os.environ, text=True)
    assert "Poker [old]" in said
