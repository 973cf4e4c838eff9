import pytest

import game
from game import load
from game.store.record import Record
from game.ui.scenes.review import ReviewScene
from tests.support.dealing import played, told
from tests.support.driver import Driver
from tests.support.sitting import SWEEP
from tests.support.variety import generated


def reviewing(name, players, seat, **cards):
    hand = game.Hand(game.load(name), [500] * players, game.Stakes(ante=5), seed=1, **cards)
    while hand.actor is not None:
        hand.act(hand.legal.choices[-1])
    dealer = hand._dealer
    record = Record(dealer.rules, dealer.setup, tuple(dealer.actions), seat)
    return Driver(lambda app: ReviewScene(app, record), size=(960, 600))


def test_the_arrows_walk_through_the_steps_and_the_players(monkeypatch):
    with reviewing("texas-holdem", 2, 0, hands=["As Ad", "Kh Kc"], table="2c 7d 9h 3s Kd") as driver:
        assert "Working it out" in driver.words(monkeypatch)
        driver.settle()
        assert "of your 4 decisions" in driver.words(monkeypatch)
        driver.press("right", "right", "right")
        assert "You 0%" in driver.words(monkeypatch)
        driver.press("down", "end")
        assert "Seat 1 100%" in driver.words(monkeypatch)
        assert "Wins: three kings" in driver.words(monkeypatch)
        driver.click(("step", 1))
        assert driver.scene.at == 1


@pytest.mark.parametrize("name", ["lame-brain-pete", "tic-tac-toe"])
def test_every_hand_of_a_full_table_is_in_the_window(name):
    with reviewing(name, 15, None) as driver:
        driver.settle()
        tiles = [driver.scene.controls.find(("seat", seat)).box for seat in range(15)]
        assert all(tile.bottom <= 800 and tile.h >= 56 for tile in tiles)
        assert not any(one.overlaps(other) for i, one in enumerate(tiles) for other in tiles[:i])


def test_each_deal_of_guts_has_its_result(monkeypatch):
    dealer = told("guts", ["As Ad", "Kh Kc"], "", ["in", "in", "in", "out"])
    with Driver(lambda app: ReviewScene(app, Record(dealer.rules, dealer.setup, tuple(dealer.actions)))) as driver:
        driver.settle()
        assert [stop.label for stop in driver.scene.review.stops] == ["Deal 1", "Result 1", "Deal 2", "End"]
        assert "Seat 0 wins 10 with a pair of aces" in driver.words(monkeypatch)


@pytest.mark.parametrize("rules", [load("baseball"), *map(generated, range(SWEEP or 3))], ids=str)
def test_every_step_of_any_game_is_drawn(rules, monkeypatch):
    dealer = played(rules, 1)
    with Driver(lambda app: ReviewScene(app, Record(rules, dealer.setup, tuple(dealer.actions)))) as driver:
        driver.settle()
        for stop in driver.scene.review.stops:
            assert stop.label in driver.words(monkeypatch)
            driver.press("right", "down")
