from functools import partial

import pytest

from game import load
from game.cards.card import known
from game.evening.state import SavedRules, TablePlan
from game.hand.actions import FOLD
from game.store import history
from game.store.phh import writing
from game.store.record import Record
from game.ui.platform.window import Input
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.review import ReviewScene
from game.ui.table.opening import take_table
from tests.support.dealing import played
from tests.support.driver import Driver


def replay(dealer, seat=1, **options):
    record = Record(dealer.rules, dealer.setup, tuple(dealer.actions), seat)
    return Driver(partial(ReplayScene, hands=[record]), **options)


@pytest.mark.parametrize("game", ["out-at-home+pay-for-wilds", "tic-tac-toe", "roll-your-own", "guts"])
def test_going_back_shows_just_what_going_forward_did(game):
    dealer = played(game, 4)
    with replay(dealer, size=(960, 600)) as driver:
        scene, forward = driver.scene, []
        driver.press("home")
        for _ in scene.stops:
            forward.append(scene.stage.state.copy())
            driver.press("right")
        assert forward[-1].stacks == dealer.state.stacks and forward[-1].over
        assert len(forward) > sum(action.split()[0] not in ("show", "in", "out") for action in dealer.actions)
        for state in reversed(forward):
            assert scene.stage.state == state
            driver.press("left")


def test_it_plays_to_the_end_by_itself_and_a_step_pauses_it():
    with replay(played("texas-holdem", 1), speed=4) as driver:
        scene = driver.scene
        driver.until(lambda: scene.at == 2)
        driver.press("right")
        driver.until(lambda: driver.app.now > 8)
        assert scene.at == 3
        driver.press("space")
        driver.until(lambda: scene.stage.state.over)
        assert not scene.playing


def test_the_other_hands_are_hidden_until_asked_for():
    with replay(played("omaha", 1)) as driver:
        driver.press("right")
        assert [len(known(hole)) for hole in driver.scene.stage.state.holes] == [0, 4, 0]
        driver.press("a")
        assert [len(known(hole)) for hole in driver.scene.stage.state.holes] == [4, 4, 4]
        assert driver.scene.at == 1


def test_it_leads_to_the_review_and_back():
    with replay(played("texas-holdem", 1)) as driver:
        driver.click("v")
        assert isinstance(driver.scene, ReviewScene)
        driver.press("escape")
        assert isinstance(driver.scene, ReplayScene)


def test_dropped_files_open_in_one_replay_and_a_bad_one_is_named(tmp_path):
    hands = [played("omaha", seed, limit="pot-limit") for seed in range(2)]
    with Driver() as driver:
        for name, text in enumerate([writing.dumps(hands[0]), "variant = 'XYZ'", writing.dumps(hands[1])]):
            (tmp_path / f"{name}.phh").write_text(text)
            driver.app.handle(Input("drop", str(tmp_path / f"{name}.phh")))
        driver.settle()
        assert [record.actions for record in driver.scene.hands] == [tuple(hand.actions) for hand in hands]
        assert len(driver.app.scenes) == 2 and driver.scene.cards_open
        assert "1.phh: " in driver.app.notices.waiting[0] and "XYZ" in driver.app.notices.waiting[0]
        driver.app.handle(Input("drop", __file__))
        driver.settle()
        assert "is neither a hand to replay" in driver.app.notices.waiting[-1]


def test_a_replay_shows_the_posts_as_the_table_did(monkeypatch):
    with Driver() as driver:
        plan = TablePlan(games=(SavedRules.of(load("tic-tac-toe")),), players=2, seed=1, level="novice")
        table = take_table(driver.app, plan)
        evening = table.evening
        while not evening.state.hands or evening.state.posts:
            evening.next_hand()
            while (dealer := evening.dealer).actor is not None:
                evening.act(FOLD if dealer.actor == evening.seat else dealer.legal.choices[-1])
            table.save()
        table.close()
        records = [stored.record for stored in history.every(driver.app.database)]
        driver.app.push(scene := ReplayScene(driver.app, records))
        for hand, record in enumerate(records):
            scene.turn_to(hand)
            driver.press("home")
            assert scene._posts.extras(record.posts).posts == {0: 3 - hand, 1: 3}
            assert f"Post pot {20 * hand}" in driver.words(monkeypatch)
        driver.press("end")
        driver.settle()
        assert "takes the post pot: 120 " in driver.words(monkeypatch)
        assert f"{evening.state.players[1].stack:,}" in driver.words(monkeypatch)
