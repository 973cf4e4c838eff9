import pygame
import pytest

from game.cli import main
from game.rules.format.loader import load
from game.store import learning
from game.store.database import Database
from game.ui.scenes.lesson import LessonScene
from game.ui.scenes.rules import RulesScene
from tests.support.driver import Driver


def lesson(game, **window):
    driver = Driver(lambda app: LessonScene(app, load(game) if game else None), **window)
    driver.settle()
    return driver


def by_mouse(driver, ask):
    for card in ask.answer if ask and ask.cards else ():
        driver.click(("card", card))
    driver.click(("option", ask.answer[0]) if ask and ask.options else "go")


def by_keyboard(driver, ask):
    def tab_to(ident):
        for _ in driver.ids:
            if driver.scene.controls.focus != ident:
                driver.press("tab")

    if ask and ask.options:
        tab_to(("option", ask.answer[0]))
    for card in ask.answer if ask and ask.cards else ():
        tab_to(("card", card))
        driver.press("space")
    driver.press("return" if ask else "space")


def until(driver, title):
    course = driver.scene.table.course
    while course.beat.title != title:
        index = course.index
        by_mouse(driver, course.beat.ask)
        assert course.index == index + 1
    return course


@pytest.mark.parametrize(
    ("game", "hands"), [(None, by_mouse), ("tic-tac-toe", by_mouse), ("seven-card-stud+high-low+declare", by_keyboard)]
)
def test_a_lesson_is_played_to_its_end_with_every_caption_whole_and_is_recorded(game, hands, monkeypatch):
    with lesson(game, size=(960, 600)) as driver:
        driver.app.change(text_size="large")
        course = driver.scene.table.course
        while not course.finished:
            assert not learning.learned(driver.app.database)
            words = driver.words(monkeypatch)
            rules = getattr(course.beat.exhibit, "rules", ())
            assert all(each in words for each in (course.beat.text, *(rule.text for rule in rules)))
            assert all(row.label in words for row in course.beat.rows)
            index = course.index
            hands(driver, course.beat.ask)
            assert course.index == index + 1
        assert learning.learned(driver.app.database) == {(game or learning.BASICS).partition("+")[0]}


def test_a_wrong_five_is_answered_on_the_screen_and_show_me_gives_a_right_one(monkeypatch):
    with lesson("omaha") as driver:
        flush = until(driver, "Too good to be true").beat.cards
        course = until(driver, "Find your hand")
        for card in flush:
            driver.click(("card", card))
        driver.press("return")
        assert "You must play exactly two" in driver.words(monkeypatch)
        driver.press("s", "return")
        assert course.beat.title == "Your hand"


def test_the_felt_does_not_say_what_is_wild_while_the_learner_is_asked(monkeypatch):
    with lesson("diannas-game") as driver:
        course = until(driver, "The wild card")
        assert "are wild." not in driver.words(monkeypatch)
        by_mouse(driver, course.beat.ask)
        assert "are wild." in driver.words(monkeypatch)


def test_back_turns_the_cards_down_again_and_a_skipped_lesson_is_not_recorded():
    with lesson("church") as driver:
        course = until(driver, "A round of betting")
        by_mouse(driver, course.beat.ask)
        assert driver.scene.table.stage.state.table[0] is not None
        driver.press("backspace")
        assert driver.scene.table.stage.state.table[0] is None
        driver.click("end")
        driver.press("backspace", "space")
        assert driver.scene.table.course.finished
        assert not learning.learned(driver.app.database)


def test_arrows_pressed_past_a_question_do_not_leave_the_next_space_on_leave():
    with lesson(None) as driver:
        scene = driver.scene
        driver.press(*["right"] * 7, "up")
        assert scene.controls.focus == "escape"
        driver.press("2", "space")
        assert driver.scene is scene


def test_a_watched_lesson_plays_itself_leaves_a_screenshot_and_is_not_recorded(tmp_path):
    shot = tmp_path / "last.png"
    assert main(["learn", "guts", "--watch", "--speed", "0", "--size", "960x600", "--screenshot", str(shot)]) == 0
    assert pygame.image.load(shot).size == (960, 600)
    database = Database()
    assert not learning.learned(database)
    database.close()


def test_an_unknown_game_is_refused_before_any_window(capsys):
    assert main(["learn", "elevater"]) == 2
    assert 'Did you mean "elevator"?' in capsys.readouterr().err


@pytest.mark.parametrize("game", ["tic-tac-toe+hidden-grid", "texas-two-step", "cincinnati-liz+low-hole"])
def test_the_rules_page_can_be_read_to_its_end_by_keyboard(game, monkeypatch):
    with Driver(lambda app: RulesScene(app, load(game))) as driver:
        driver.app.change(text_size="large")
        assert "a bet and three raises" not in driver.words(monkeypatch)
        seen = ""
        for _ in range(4):
            seen += driver.words(monkeypatch)
            driver.press("page down")
        assert "a bet and three raises" in seen
        assert "Full house" in seen
        assert "…" not in seen


def test_the_rules_page_shows_the_line_that_is_chosen(monkeypatch):
    with Driver(lambda app: RulesScene(app, load("z"))) as driver:
        driver.click(("line", 1))
        assert "Diagonal: line 2 of 3" in driver.words(monkeypatch)


def test_back_stays_under_the_pointer_from_the_table_to_the_pictured_rules():
    with lesson(None) as driver:
        course = until(driver, "The table")
        driver.point("backspace")
        place = driver.scene.controls.find("backspace").box
        for _ in range(course.index):
            driver.click(place)
        assert course.index == 0
