import pytest

import game
from game.store.record import Record
from game.ui.scenes.review import ReviewScene
from tests.support.driver import Driver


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
