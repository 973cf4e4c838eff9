import pytest

from game.store.phh import reading
from game.ui.platform.window import Input
from game.ui.scenes.replay import CollectionScene, ReplayScene
from tests.store.test_phh import phh
from tests.store.test_phh_standard import ALLOWED
from tests.support.driver import Driver


@pytest.fixture
def driver(tmp_path):
    hands = [phh(players=["Ann", "Bo", "Zora" if number % 100 == 0 else "Cy"]) for number in range(1, 301)]
    hands[1] = "variant = 'FR'\n"
    (tmp_path / "all.phhs").write_text("".join(f"[{n}]\n{text}" for n, text in enumerate(hands, 1)), encoding="utf-8")
    with Driver(size=(960, 600)) as driver:
        driver.app.handle(Input("drop", str(tmp_path / "all.phhs")))
        driver.settle()
        yield driver


def test_a_hand_is_chosen_by_keys_and_its_neighbours_follow(driver):
    for key in ("end", "up", "return", "]"):
        driver.press(key)
    assert driver.scene.record.title == "all.phhs [300]"
    driver.press("escape")
    assert isinstance(driver.scene, CollectionScene)


def test_a_click_opens_a_hand_or_says_why_not(driver, monkeypatch):
    assert "Bo" in driver.words(monkeypatch) and 'no "antes"' in driver.words(monkeypatch)
    driver.click(("hands", 2))
    assert driver.scene.record.title == "all.phhs [3]"
    driver.press("escape")
    driver.click(("hands", 1))
    assert isinstance(driver.scene, CollectionScene) and "hand 2 (line 9)" in driver.app.notices.waiting[0]


@pytest.mark.parametrize(("typed", "first", "count"), [("ZORA", [99, 199, 299], 3), ("10", [9, 0, 2], 299)])
def test_a_search_finds_a_player_or_puts_a_numbered_hand_first(driver, typed, first, count):
    driver.press("/")
    driver.app.handle(Input("text", typed))
    driver.settle()
    assert (driver.scene.numbers[:3], len(driver.scene.numbers)) == (first, count)


@pytest.mark.parametrize("name", ALLOWED)
def test_whatever_the_standard_allows_is_replayed_and_reviewed(name, monkeypatch):
    hand = reading.parse(ALLOWED[name][0])
    with Driver(lambda app: ReplayScene(app, [hand.record]), size=(960, 600)) as driver:
        driver.press("home")
        for _ in driver.scene.stops:
            driver.press("right")
        assert driver.scene.stage.state.stacks == list(hand.stacks)
        assert ("The record stops here" in driver.words(monkeypatch)) != hand.state.over
        driver.press("v")
        driver.until(lambda: driver.scene.review.done)
        driver.press("end")
