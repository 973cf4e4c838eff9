import pytest

from game import games, load
from game.evening import placings, pricer
from game.evening.people import personas
from game.evening.people.talk import Remark
from game.ui.kit.geometry import Box
from game.ui.scenes.lobby import LobbyScene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.play.standing import StandingScene
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.review import ReviewScene
from game.ui.scenes.summary import SummaryScene
from game.ui.table.company import bubble, run_out
from game.ui.table.layout import table_layout
from tests.support import pricers
from tests.support.sitting import SWEEP, plainly, play_out, sit, wait
from tests.support.variety import generated

CRACKED = {"hands": ["As Ah", "Ks Kh"], "table": "2c 7d 9h 3s Kd"}
FIVES = {"hands": ["Ks Kh 2h 2s 9c", "Qs Jh 8d 7c 5s"], "table": "2c Kd 9h 4s 6d"}


def test_a_seat_gives_its_card_by_mouse_and_by_key(monkeypatch):
    with sit("texas-holdem", 2, **CRACKED) as window:
        play_out(window)
        window.click(("seat", 1))
        words = window.words(monkeypatch)
        assert "What you have seen" in words and "0 of 4 turns" in words and "−10" in words and "0 to 1" in words
        window.click(("seat", 1))
        assert "seat card" not in window.ids
        window.press("s")
        assert "seat card" in window.ids
        window.press("escape")
        assert isinstance(window.scene, PlayScene) and "seat card" not in window.ids


def test_talk_can_be_switched_off(monkeypatch):
    with sit("texas-holdem", 2) as window:
        wait(window)
        first_word = window.scene.company.remark.text.split()[-1]
        assert first_word in window.words(monkeypatch)
        window.app.change(talk=False)
        assert first_word not in window.words(monkeypatch) and not window.scene.company.moods


@pytest.mark.parametrize(
    ("game", "chairs"), [("texas-holdem", 2), ("lame-brain-pete", 15), ("seven-card-stud", 8), ("tic-tac-toe", 6)]
)
def test_a_bubble_finds_room_clear_of_every_card(game, chairs):
    layout = table_layout(Box(0, 0, 1280, 720), chairs, load(game))
    for chair in range(1, chairs):
        box = bubble.place(layout, chair, ((320, 56), (230, 56), (180, 75)), (), frozenset({0, chair}))
        assert box and not any(box.overlaps(cards) for cards in bubble.card_boxes(layout))


@pytest.mark.parametrize("beside", ["fists", "shares"])
def test_a_bubble_keeps_off_fists_and_shares(beside, monkeypatch):
    with sit("seven-card-stud", 8) as window:
        wait(window)
        company, stage, placed, place = window.scene.company, window.scene.session.stage, [], bubble.place
        if beside == "fists":
            stage.fists.raised = dict.fromkeys(range(8), -9)
        else:
            company.run_out._to = dict.fromkeys(range(8), 1 / 8)
        monkeypatch.setattr(bubble, "place", lambda *args: placed.append((args[0], place(*args))) or placed[-1][1])
        for seat in range(1, 8):
            company.remark = Remark(seat, "Well, here goes nothing.")
            window.app.draw()
            layout, box = placed[-1]
            for chair, spot in enumerate(layout.chairs):
                assert not box.inset(-8).overlaps(spot.fist if beside == "fists" else run_out.share_box(layout, chair))


def test_an_all_in_is_run_out_with_the_hands_up_and_the_shares_moving(monkeypatch):
    with sit("texas-holdem", 2, stacks=[10, 10], speed=4, **CRACKED) as window:
        scene, shown = window.scene, {}
        while not scene.session.finished:
            window.tick(0.05)
            if shares := scene.company.run_out.shares:
                assert all(sprite.card is not None for sprite in scene.session.stage.cards.hands[1])
                assert not scene.company._profiles[1].seen.hands  # the card does not give the result away
                shown[5 - scene.session.stage.state.table.count(None)] = shares[0]
            elif scene.decision:
                window.press("c")
        assert shown == pytest.approx({0: 0.82, 3: 0.916, 4: 42 / 44, 5: 0}, abs=0.02)


@pytest.mark.parametrize("game", [*games(), *range(SWEEP)] if SWEEP else ["baseball", "double-board-omaha"])
def test_a_run_out_ends_with_the_dealers_cards_and_winners(game, monkeypatch):
    with sit(generated(game) if isinstance(game, int) else game, 2, stacks=[1, 500], speed=4) as window:
        monkeypatch.setattr(window.app, "draw", lambda **_: None)
        session, final = window.scene.session, {}
        while not session.finished:
            window.tick(0.1)
            final = window.scene.company.run_out.shares or final
            if window.scene.decision:
                window.scene._act(plainly(session.dealer))
            elif session.between_deals:
                window.scene._next_deal()
        state = session.dealer.state
        for seat in state.shown:
            assert sorted(sprite.card for sprite in session.stage.cards.hands[seat]) == sorted(state.holes[seat])
        assert final or SWEEP
        if final and state.shown:
            assert any(max(final, key=final.get) in award.winners for award in state.awards)


def test_hands_stay_down_while_a_decision_is_left():
    with sit("five-card-draw", 2, stacks=[5, 5]) as window:
        play_out(window)
        assert not list(run_out.stops(window.scene.session.dealer, 0))


@pytest.mark.parametrize("speed", [0, 4])
def test_five_of_a_kind_has_a_fanfare_unless_the_speed_is_instant(speed, monkeypatch):
    with sit("cincinnati-liz", 2, speed=speed, **FIVES) as window:
        window.app.change(reduced_motion=True)
        scene = window.scene
        while not scene.session.stage.verdicts:
            window.tick(0.2)
            if scene.decision:
                window.press("c")
        assert ("Five of a kind!" in window.words(monkeypatch)) == bool(speed)
        assert not (scene.company.fanfare and scene.company.fanfare.moving(True))
        window.press("j")
        assert scene.company.fanfare is None


def test_leaving_sums_the_evening_up(monkeypatch):
    monkeypatch.setattr(pricer, "Pricer", pricers.Inline)
    with sit("texas-holdem", 2, **CRACKED) as window:
        wait(window)
        window.press("f", "f")
        play_out(window)
        window.press("escape", "l")
        assert isinstance(window.scene, SummaryScene)
        window.until(lambda: window.app.pricing.done)
        words = window.words(monkeypatch)
        assert "−10" in words and "No pot won in 1 hand" in words and "You: Fold. The coach: Raise to 20." in words
        window.press("v")
        assert isinstance(window.scene, ReviewScene)
        window.press("escape", "p")
        assert window.scene.session.evening.state.tally.hands == 1


def test_after_a_bust_the_placing_is_kept_and_the_rest_can_be_watched(monkeypatch):
    hands = ["Ks Kh", "As Ah", "8s 4h"]
    with sit("texas-holdem", 3, freeze_out=True, stacks=[10, 40, 40], hands=hands, table="2c 7d 9h 3s Jd") as window:
        play_out(window)
        window.press("space")
        window.tick(0.5)
        assert "1 freeze-out, none won. Latest: 3rd of 3" in window.words(monkeypatch)
        window.press("w")
        assert window.scene.session.evening.state.chairs in ((1, 2), (2, 1))
        window.until(lambda: isinstance(window.scene, StandingScene))
        window.tick(0.5)
        window.press("space", "b")
        assert isinstance(window.scene, ReplayScene)
        window.press("escape")
        window.tick(0.5)
        window.press("p")
        state = window.scene.session.evening.state
        assert (state.hands, state.plan.freeze_out, state.plan.watch) == (1, True, False)
        assert [each.place for each in placings.every(window.app.database)] == [3]
        window.press("escape", "l")
        assert isinstance(window.scene, LobbyScene)
        window.app.go("history")
        window.press("s")
        assert "Latest: 3rd of 3" in window.words(monkeypatch)


def test_a_newcomer_says_hello():
    with sit("texas-holdem", 2, stacks=[500, 10], hands=["As Ah", "Ks Kh"], table="2c 7d 9h 3s Jd") as window:
        play_out(window)
        leaver = window.scene.session.dealer.setup.names[1]
        assert window.scene.company.remark.text in personas.lines(leaver, "bust")[1]
        assert window.scene.company.moods[1] == "sore"
        window.press("space")
        newcomer = window.scene.session.evening.state.players[1].name
        assert window.scene.company.remark.text in personas.persona(newcomer).says["hello"]
