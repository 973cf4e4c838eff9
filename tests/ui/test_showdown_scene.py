import pytest

import game
from game.cards.card import read, write
from game.learn.showdown_tool.model import Slot
from game.ui.platform.window import Input
from game.ui.scenes.showdown import ShowdownScene
from tests.support.driver import Driver


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    """Every card typed starts the odds and draws a frame, and these tests look at neither."""
    monkeypatch.setattr("game.learn.showdown_tool.outcome.SAMPLES", 200)
    monkeypatch.setattr("game.ui.kit.strokes.Strokes.paint", lambda *_: None)


def paste(driver, text):
    driver.press("end")
    driver.app.handle(Input("text", text))
    driver.settle()


def tool(name, typed="", pasted=""):
    driver = Driver(lambda app: ShowdownScene(app, game.load(name)), size=(960, 600))
    driver.type(typed)
    if pasted:
        paste(driver, pasted)
    driver.settle()
    return driver


def test_typing_alone_gives_the_odds_and_then_the_winner(monkeypatch):
    with tool("texas-holdem", "kh 9d 4c 2s 10h ksqd kd") as driver:
        assert "One card missing" in driver.words(monkeypatch)
        driver.type("jc")
        driver.settle()
        assert "Hand 1 wins with a pair of kings" in driver.words(monkeypatch)
        driver.press("backspace")
        driver.type("ac")
        driver.settle()
        assert "Hand 2 wins with a pair of kings" in driver.words(monkeypatch)


def test_a_card_used_twice_or_no_card_at_all_is_refused_and_typing_goes_on():
    with tool("texas-holdem", "khkh") as driver:
        assert driver.scene.refusal == "The king of hearts is already on the table, as card 1."
        driver.type("x")
        assert '"x" is not a card' in driver.scene.refusal
        driver.type("2c")
        driver.press("right")
        driver.type("3d")
        assert write(driver.scene.entered.table) == "Kh 2c ?? 3d ??"


def test_a_clicked_card_goes_to_the_chosen_place_and_a_second_click_takes_it_back():
    (ace,) = read("As")
    with tool("church") as driver:
        driver.click(Slot(1, 2))
        driver.click(("card", ace))
        assert driver.scene.entered.used() == {ace: Slot(1, 2)}
        driver.click(("card", ace))
        assert driver.scene.entered.used() == {}


def test_a_pick_and_an_unpaid_wild_change_the_winner():
    with tool("tic-tac-toe", pasted="asad4c9h7d2skcjh3d ah8c 9s5c") as driver:
        assert driver.scene.said.shares == (1, 0)
        driver.click(("pick", 0, 2))
        driver.settle()
        assert driver.scene.said.shares == (0, 1)
    with tool("out-at-home+pay-for-wilds", pasted="kc7d2h8s kd9cjh ksah5d") as driver:
        driver.click(("wild", 0, *read("9c")))
        driver.settle()
        assert driver.scene.said.shares == (0, 1)


def test_a_high_low_game_asks_for_each_pick_by_key_or_by_click(monkeypatch):
    with tool("elevator+high-low", pasted="as9c5s4ckcqs6c 5c2d5h9d 5d7d3dtc") as driver:
        assert "Which line did Hand 1 pick?" in driver.words(monkeypatch)
        assert ("pick", 0, None) not in driver.ids
        driver.type("1")
        driver.settle()
        assert "Which line did Hand 2 pick?" in driver.words(monkeypatch)
        driver.click(("pick", 1, 0))
        driver.settle()
        assert driver.scene.said.shares == (0.5, 0.5)


def test_a_variation_brings_what_it_needs_and_keeps_the_cards():
    with tool("church", "kh9d") as driver:
        driver.press("ctrl+g")
        driver.click("one-wild")
        driver.click("return")
        assert driver.scene.entered.rules.id == "church+center-wild+one-wild"
        assert write(driver.scene.entered.table[:2]) == "Kh 9d"


def test_a_variation_drops_what_it_rules_out_and_whatever_needed_that(tmp_path):
    path = tmp_path / "chapel.toml"
    path.write_text(
        """format = 1
        name = "Chapel"
        like = "church"
        variations.center = { wild = { card = 5 } }
        variations.alone = { needs = ["center"], wild = { only_one = true } }
        variations.twos = { excludes = ["center"], wild = { ranks = "2" } }
        """
    )
    with tool(f"{path}+center+alone") as driver:
        driver.press("ctrl+g")
        driver.click("twos")
        driver.click("return")
        assert driver.scene.entered.rules.id == "chapel+twos"


def test_hands_are_added_and_removed():
    with tool("z") as driver:
        driver.press("ctrl+n", "ctrl+d")
        driver.settle()
        last = driver.scene.entered.hole(2)
        driver.click(("remove", 0))
        assert [driver.scene.entered.hole(1)] == [last]
        assert ("remove", 0) not in driver.ids


def test_the_key_that_opens_the_tool_is_not_typed_into_it():
    with Driver() as driver:
        driver.app.handle(Input("key", "t"))
        driver.app.tick(0)
        driver.app.handle(Input("text", "t"))
        driver.type("ks")
        assert driver.scene.entered.table[0] == read("Ks")[0]


def test_escape_never_loses_the_cards_entered():
    with Driver() as driver:
        driver.press("t")
        driver.type("As Kd 7c")
        driver.press("ctrl+g")
        driver.click(("game", "omaha"))
        driver.press("escape", "escape")
        assert len(driver.app.scenes) == 1
        driver.press("t")
        driver.type("2h")
        assert list(driver.scene.entered.table[:4]) == list(read("As Kd 7c 2h"))
        driver.until(lambda: driver.scene.said)


def test_a_stud_hand_is_settled_in_chips_by_the_keyboard_alone(monkeypatch):
    with tool("texas-holdem") as driver:
        driver.press("ctrl+g")
        driver.type("anac")
        driver.click("declare")
        driver.click("return")
        paste(driver, "ahkhqhjh9h as2c3d4s6c")
        driver.type("hl")
        driver.press("ctrl+p")
        for text in ("Ann", "Ben", "1,00", "51"):
            driver.type(text)
            driver.press("return")
        driver.settle()
        assert "is not a whole number of chips" in driver.words(monkeypatch)
        driver.click(("chips", 0))
        driver.type("60")
        driver.settle()
        assert "The high: 51 to Ann. The low: 51 to Ben." in driver.words(monkeypatch)
        driver.press("escape")
        assert "Ann Gets 60" in driver.words(monkeypatch)
