import threading

import game
from game.hand.dealer import Dealer
from game.hand.setup import standard
from game.learn.coach.chart import chart
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.table import coach_panel
from tests.support.driver import Driver
from tests.support.sitting import sit, wait


class Side(Scene):
    def __init__(self, app, view):
        super().__init__(app)
        self.view, self.panel = view, coach_panel.CoachPanel(app)

    def draw(self, ui):
        self.panel.draw(ui, Box(0, 0, 276, 620), self.view)


def liz():
    hands, stakes = [None, "3h Ks Qd 8c 5c"], game.Stakes(ante=5)
    hand = game.Hand(game.load("cincinnati-liz"), [500, 500], stakes, seed=1, hands=hands, table="9d 3c Kh")
    for action in ["check"] * 6 + ["bet 20"]:
        hand.act(action)
    return hand


def test_the_panel_shows_the_price_the_wild_and_the_hand_on_the_chart(monkeypatch):
    with Driver(lambda app: Side(app, liz().view(1))) as driver:
        driver.settle()
        words = driver.words(monkeypatch)
        for part in (
            "A call of 20 needs 40%",
            "Threes stay wild: 82%",
            "Four of a kind · you",
            "Chips Taken Fold 0 0% Call 20",
            driver.scene.panel.said.heading,
        ):
            assert part in words


def test_frames_go_on_while_it_thinks_and_old_advice_is_not_shown(monkeypatch):
    hand = liz()
    with Driver(lambda app: Side(app, hand.view(1))) as driver:
        driver.settle()
        old, go, counsel = driver.scene.panel.said, threading.Event(), coach_panel.counsel
        monkeypatch.setattr(coach_panel, "counsel", lambda *given: go.wait(30) and counsel(*given))
        hand.act("raise 40")
        hand.act("raise 60")
        driver.scene.view = hand.view(1)
        words = driver.words(monkeypatch)
        go.set()
        assert "Thinking" in words
        assert old.text not in words
        driver.settle()
        assert "A call of 20 needs 15%" in driver.words(monkeypatch)


def test_the_review_is_given_what_the_coach_knew_during_the_hand():
    hand = liz()
    hand.act("fold")
    with Driver(lambda app: Side(app, None)) as driver:
        panel = driver.scene.panel
        panel.observe(hand.view(1))
        assert not panel.last_mind.rivals
        driver.settle()
        panel.observe(hand.view(1))
        assert list(panel.last_mind.rivals) == ["Seat 0"]


def test_in_a_run_out_the_only_shares_are_the_table_s(monkeypatch):
    with sit("texas-holdem", 2, stacks=[20, 20], speed=4, hands=["As Ah", "Ks Kh"]) as window:
        window.app.change(coach=True)
        wait(window)
        window.settle()
        assert "your share of the pot" in window.words(monkeypatch)
        while not window.scene.company.run_out.shares:
            window.tick(0.02)
            if window.scene.decision:
                window.scene._act(f"raise {window.scene.session.dealer.legal.raise_to[0]}")
        window.until(lambda: not window.app.workers.pending, 0)
        words = window.words(monkeypatch)
        assert "The hands are face up" in words and "your share of the pot" not in words


def test_after_a_hand_the_panel_gives_the_review_s_verdicts(monkeypatch):
    with sit("texas-holdem", 2, hands=["As Ah", "Ks Kh"]) as window:
        window.app.change(coach=True)
        wait(window)
        window.scene._act("fold")
        wait(window)
        window.settle()
        words = window.words(monkeypatch)
        window.press("v")
        window.settle()
        [decision] = window.scene.review.decisions
        assert f"Deal: Fold Coach: {decision.advised} −{round(decision.cost)} Review (V)" in words


def test_a_run_out_has_the_chart_of_its_own_game(monkeypatch):
    with Driver(lambda app: Side(app, None)) as driver:
        side = driver.scene
        monkeypatch.setattr(
            side, "draw", lambda ui: side.panel.draw(ui, Box(0, 0, 276, 620), None, state, run_out=True)
        )
        for name in ("texas-holdem", "razz"):
            rules = game.load(name)
            state = Dealer(rules, standard(rules, [500, 500], game.Stakes(ante=5), "test")).state
            driver.app.draw()
            driver.settle()
            assert side.panel.said.chart == chart(rules, 2)
