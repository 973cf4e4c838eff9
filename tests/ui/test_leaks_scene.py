"""The leak report in the window, and the pricing that goes on behind any screen."""

import multiprocessing
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from game.evening import pricer
from game.store import prices
from game.store.database import Database
from game.ui.platform.pricing import Pricing
from game.ui.scenes.leaks import LeaksScene, scene
from game.ui.scenes.review import ReviewScene
from game.ui.scenes.strategy import StrategyScene
from tests.support import pricers
from tests.support.dealing import keep, loose_call, played
from tests.support.driver import Driver


@pytest.fixture(autouse=True)
def inline(opponents, monkeypatch):
    monkeypatch.setattr(pricer, "Pricer", pricers.Inline)


def sql(statement):
    with closing(Database()) as database:
        database.write(lambda connection: connection.execute(statement))


def keep_hands(count, *, old=False):
    with closing(Database()) as database:
        for number in range(count):
            keep(database, loose_call(), token=f"{number}")
    if old:
        sql("UPDATE unpriced SET recent = 0")


def wait(window, ticks=30):
    for _ in range(ticks):
        window.tick()


def test_with_no_hands_the_report_says_so(monkeypatch):
    with Driver() as window:
        window.press("k")
        assert "No hands yet" in window.words(monkeypatch)


def test_new_hands_are_priced_unasked_and_a_leak_opens_its_review_and_its_drill(monkeypatch):
    keep_hands(3)
    with Driver() as window:
        wait(window)
        assert prices.backlog(window.app.database).waiting == 0
        window.press("k")
        said = window.words(monkeypatch)
        assert "You call the last bet too often in Texas Hold'em" in said and "3 times in 3 such decisions" in said
        assert "You: Call 20. Coach:" in said
        window.press("right", "return")
        assert isinstance(window.scene, ReviewScene) and window.scene.review.stops[window.scene.at].label == "Card 5"
        window.press("escape", "t", "left")
        assert "Too few hands to tell" in window.words(monkeypatch)
        window.press("t", "d")
        assert isinstance(window.scene, StrategyScene)


@pytest.mark.parametrize(("stored", "shown"), [("fold", "Fold."), ("raise 40", "Raise to 40 as a bluff.")])
def test_a_loose_call_s_example_agrees_with_how_to_mend_it(stored, shown, monkeypatch):
    keep_hands(1)
    with Driver() as window:
        wait(window)
        window.app.database.write(lambda connection: connection.execute("UPDATE decisions SET advised = ?", [stored]))
        window.press("k")
        said = window.words(monkeypatch)
        assert f"You: Call 20. Coach: {shown}" in said and "Fold them, or at times raise as a bluff." in said


def test_the_history_opens_its_game_s_leaks_and_a_round_narrows_them():
    keep_hands(2)
    with Driver() as window:
        keep(window.app.database, played("guts", 2, folds=0))
        wait(window)
        window.press("y")
        window.click(("games", 1))
        window.press("k")
        report = window.scene
        assert isinstance(report, LeaksScene) and {leak.game for leak in report.listed} == {"texas-holdem"}
        window.click(("stage", 4))
        window.click(("kind", "loose-call"))
        assert [(leak.round, leak.kind) for leak in report.listed] == [(4, "loose-call")]
        window.click(("stage", 4))
        assert report.listed == report.report.leaks


def test_a_long_backlog_waits_to_be_asked_for_and_can_be_stopped_and_taken_up_again(monkeypatch):
    monkeypatch.setattr(scene, "_FEW", 5)
    keep_hands(6, old=True)
    sql("UPDATE hands SET setup = '{' WHERE id = 1")
    with Driver() as window:
        window.press("k")
        wait(window)
        assert "6 hands to price" in window.words(monkeypatch)
        window.press("p")
        window.until(lambda: window.app.pricing.done == 2)
        assert "Pricing your hands" in window.words(monkeypatch)
        window.press("p", "escape", "k")
        wait(window)
        assert "4 hands to price" in window.words(monkeypatch)
    with Driver() as window:
        window.press("k")
        wait(window)
        said = window.words(monkeypatch)
        assert "5 times in 5" in said and "1 hand could not be read" in said and "to price" not in said


def test_pricing_waits_for_solving():
    keep_hands(1)
    solving, database = SimpleNamespace(busy=True), Database()
    pricing = Pricing(solving)
    for now in range(10):
        assert pricing.done == (now > 6)
        solving.busy = now < 5
        pricing.update(database, now)


def test_a_hand_whose_process_is_killed_is_priced_by_another(monkeypatch):
    monkeypatch.setattr(pricer, "Pricer", pricers.Real)
    database, others = Database(), set(multiprocessing.active_children())
    keep(database, played("guts", 2))
    with closing(Pricing(SimpleNamespace(busy=False))) as pricing:
        pricing.update(database, 1)
        [process] = set(multiprocessing.active_children()) - others
        process.kill()
        for now in range(2, 6_000):
            pricing.update(database, now)
            if pricing.done:
                break
            time.sleep(0.01)
    assert prices.backlog(database) == (1, 1, 0)
