import game
from game.cards.card import RANKS, rank_of
from game.learn.drill.marking import mark_cards, mark_option
from game.store import learning
from game.ui.scenes.drill import DrillScene
from tests.support.driver import Driver


def drilling(name, **options):
    driver = Driver(lambda app: DrillScene(app, game.load(name), seed=1), **options)
    driver.settle()
    return driver


def answer_rightly(driver):
    asked = driver.scene.drill
    if asked.options:
        driver.press(str(mark_option(asked, 0).option + 1))
        return
    for card in mark_cards(asked, ()).cards:
        driver.click(("card", card))
    driver.click("check")


def test_a_good_run_marks_the_game_learned(monkeypatch):
    name = "follow-the-queen"
    with drilling(name, size=(960, 600)) as driver:
        for _ in range(learning.GOOD_RUN):
            assert not driver.scene.progress.learned
            answer_rightly(driver)
            assert "Right" in driver.words(monkeypatch)
            driver.press("return")
            driver.settle()
        assert learning.learned(driver.app.database) == {name}
        assert learning.progress(driver.app.database, name) == driver.scene.progress


def test_five_cards_are_picked_and_checked_by_the_keyboard_alone(monkeypatch):
    with drilling("cincinnati-liz") as driver:
        hole = driver.scene.drill.deal.hands[0].hole
        driver.press(RANKS[rank_of(hole[0])].lower(), "return")
        assert driver.scene.mark is None
        driver.press(*["right", "space"] * 4, "return")
        assert driver.scene.chosen == list(hole)
        assert "Not quite Your best is" in driver.words(monkeypatch)
        assert learning.progress(driver.app.database, "cincinnati-liz").total == learning.Tally(1, 0)


def test_only_the_kinds_of_this_game_are_offered():
    with drilling("texas-holdem") as driver:
        assert ("tabs", "wild") not in driver.ids
        driver.click(("tabs", "winner"))
        driver.settle()
        assert driver.scene.drill.question == "Who wins?"


def test_no_run_is_counted_before_an_answer(monkeypatch):
    with Driver() as driver:
        learning.record_lesson(driver.app.database, "guts")
        driver.app.push(DrillScene(driver.app, game.load("guts"), seed=1))
        driver.settle()
        assert "Learned from the lesson." in driver.words(monkeypatch)
        answer_rightly(driver)
        assert "This run is 1, and your best 1." in driver.words(monkeypatch)
