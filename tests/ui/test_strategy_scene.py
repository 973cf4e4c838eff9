"""The strategy drills and the page on what to play, in the window."""

import pytest

from game import games, load
from game.learn.strategy.search import Search
from game.ui.destinations import ToRules, ToStrategy
from game.ui.scenes.strategy import StrategyScene
from tests.support.driver import Driver
from tests.support.sitting import SWEEP
from tests.ui.test_nothing_cut_off import look, window  # noqa: F401


def asked(driver):
    driver.until(lambda: not driver.scene.waiting and driver.scene.table.decision)
    driver.app.tick(1)
    return driver.scene.table.ask.question


def judged(driver):
    driver.until(lambda: driver.scene.table.verdict)
    driver.app.tick(1)


def test_the_lobby_leads_to_a_spot_and_a_wrong_answer_is_priced(monkeypatch):
    with Driver() as driver:
        driver.settle()
        driver.scene._select("guts")
        driver.app.redraw()
        driver.press("g")
        question = asked(driver)
        assert "In or out?" in driver.words(monkeypatch)
        driver.press("f" if question.answer == "in" else "i")
        judged(driver)
        words = driver.words(monkeypatch)
        assert "That costs" in words and "0 of 1 right" in words and "comes back in a few minutes" in words
        driver.press("space")
        driver.click(asked(driver).answer)
        judged(driver)
        assert "1 of 2 right" in driver.words(monkeypatch)
        driver.press("escape")
        assert len(driver.app.scenes) == 1


def test_a_draw_is_answered_on_the_cards_and_nothing_is_cut_off(window, monkeypatch):  # noqa: F811
    window.app.push(StrategyScene(window.app, load("five-card-draw"), "wrong-draw", seed=1))
    best = asked(window).advice.best.action
    window.scene.closed()  # no other spot is needed
    look(window)
    for card in best.cards:
        window.click(("card", card))
    window.press("space")
    judged(window)
    look(window)
    assert window.scene.table.verdict.headline == "Right"
    window.press("l")
    assert "What do you draw?" in window.words(monkeypatch)


def test_a_kind_with_no_clear_spot_says_so_and_offers_the_others(monkeypatch):
    monkeypatch.setattr(Search, "_play", lambda *_: [])
    with Driver() as driver:
        driver.app.go(ToStrategy(load("texas-holdem")))
        driver.until(lambda: "again" in driver.ids)
        assert "No clear spot" in driver.words(monkeypatch)
        driver.press("k")
        assert driver.scene.topic == "start"


@pytest.mark.parametrize("name", games() if SWEEP else ["anaconda"])
def test_the_rules_page_shows_what_to_play(name, window, monkeypatch):  # noqa: F811
    window.app.go(ToRules(load(name)))
    window.click(("page", "play"))
    window.until(lambda: window.scene.guide)
    look(window)
    words = window.words(monkeypatch)
    assert "Weak" in words and all(tip.title in words for tip in window.scene.guide.tips)
    window.press("w")
    assert "The play, in order" in window.words(monkeypatch)
