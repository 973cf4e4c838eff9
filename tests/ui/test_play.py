"""The live table, played by clicks and keys."""

import pytest

from game import games, load
from game.cards.card import read
from game.hand import events as ev
from game.hand import setup
from game.hand.dealer import Dealer
from game.hand.stakes import Stakes
from game.ui.kit.dialogs import Dialog
from game.ui.scenes.lobby import LobbyScene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.play.call import CallScene
from game.ui.scenes.play.standing import StandingScene
from game.ui.table import cards, pacing
from game.ui.table.seats import nameplate
from game.ui.table.stage import Stage
from tests.support.driver import Driver
from tests.support.sitting import SWEEP, actions, play_out, sit, wait
from tests.support.variety import EXAMPLES, generated

MECHANICS = [
    *["lame-brain-pete", "tic-tac-toe", "wild-kingdom", "elevator+high-low+declare", "out-at-home+pay-for-wilds"],
    *["spit-in-the-ocean+draw", "triple-flop-holdem+buy-card", "death-wheel", "southern-cross", "dramaha"],
    *["baseball", "black-mariah", "anaconda", "five-card-draw+jacks-or-better+bug", "badugi", "monte-carlo"],
]
GAMES = [*MECHANICS, *map(generated, range(SWEEP or 5)), *([*games(), *EXAMPLES] if SWEEP else ())]


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_every_game_is_played_to_its_end_by_keys_at_its_fullest_table(game, monkeypatch):
    rules = load(game) if isinstance(game, str) else game
    with sit(rules, rules.seats, size=(960, 600), speed=8 * bool(SWEEP)) as window:
        play_out(window)
        assert window.scene.session.stage.verdicts[0].headline.split()[0] in window.words(monkeypatch)
        window.press("space")
        assert window.scene.session.evening.state.hands == 2


def test_the_hand_is_named_and_the_wild_mark_moves_to_a_lower_card(monkeypatch):
    hands = ["3h Ks Qd 8c 5c", "4h 4s Jc 8d 6c", "7h 7d Ts Tc 6h"]
    with sit("cincinnati-liz", hands=hands, table="3c Kh 2d 9s 9d", speed=1) as window:
        for _ in range(2):
            wait(window)
            window.press("c")
        wait(window)
        words, stage = window.words(monkeypatch), window.scene.session.stage
        for text in ("Four kings, queen kicker", "Threes are wild for now.", "as K", "Your turn", "Bet 10", "Pot 15"):
            assert text in words
        before = stage.cards.badge.target
        window.press("c")
        window.until(lambda: stage.cards.badge.moving(stage.clock), 0.02)
        wait(window)
        assert stage.cards.badge.target.x > before.x + 150
        assert "Twos are wild." in window.words(monkeypatch)


def test_a_key_hurries_an_animation_and_never_acts_on_a_decision_not_yet_shown():
    def frames_to_the_turn(key):
        with sit("cincinnati-liz", speed=1) as window:
            frames = 0
            while not window.scene.decision:
                window.press(*key)
                window.tick(1 / 60)
                frames += 1
            window.press(*key)
            assert (actions(window), len(window.app.scenes)) == ([], 1)
            return frames

    assert frames_to_the_turn("c") < frames_to_the_turn("") / 3


def test_the_showdown_waits_and_says_why(monkeypatch):
    with sit("texas-holdem", 2, hands=["Ah Kd", "As Qd"], table="Ac 9s 7h 4d 2c") as window:
        play_out(window)
        for _ in range(200):
            window.tick()
        words = window.words(monkeypatch)
        assert "You win 20 with a pair of aces" in words
        assert "The king kicker beats" in words


@pytest.mark.parametrize(
    ("typed", "reason"), [("7", "least you can bet is 10"), ("12.5", "not a whole"), ("5000", "only 995")]
)
def test_an_illegal_amount_is_refused_with_the_reason(typed, reason, monkeypatch):
    with sit("cincinnati", limit="no-limit") as window:
        wait(window)
        window.type(typed)
        window.press("return")
        window.click("raise")
        assert actions(window) == []
        assert reason in window.words(monkeypatch)
        window.click("amount")
        window.type("37")
        window.press("return")
        assert actions(window)[0] == "raise 37"


def test_a_pot_sized_bet_by_mouse():
    with sit("cincinnati", limit="pot-limit") as window:
        wait(window)
        window.click(("size", 3))
        window.click("raise")
        assert actions(window)[0] == "raise 15"


def test_the_table_asks_before_a_free_fold_and_one_key_skips_to_the_result():
    with sit("cincinnati", speed=1) as window:
        wait(window)
        window.press("f")
        assert isinstance(window.scene, Dialog)
        window.press("f", "space")
        window.until(lambda: window.scene.session.finished, seconds=0)
        assert actions(window)[0] == "fold"


@pytest.mark.parametrize(
    ("key", "bots", "played"),
    [("z", "raiser", "fold"), ("z", "caller", "check"), ("x", "caller", "check"), ("x", "raiser", None)],
)
def test_a_choice_made_ahead_is_played_unless_the_price_of_a_call_changes(key, bots, played):
    with sit("cincinnati", bots=bots, speed=1) as window:
        wait(window)
        session = window.scene.session
        session.evening.abandon()
        session.deal()  # the person now has the button
        window.scene._reset()
        window.until(lambda: ("early", "fold") in window.ids, 0.02)
        window.press(key)
        window.until(lambda: window.scene.decision or len(actions(window)) > 2, 0.02)
        assert actions(window)[2:3] == ([played] if played else [])


def test_nothing_tells_of_a_card_before_its_face_shows():
    with sit("cincinnati-liz", speed=1) as window:
        wait(window)
        window.press("c")
        stage = window.scene.session.stage
        window.until(lambda: stage.state.table[0] is not None, 0.05)
        assert stage.cards.table[0].turned(stage.clock) == pytest.approx(1)


def test_a_stack_counts_its_winnings_when_they_arrive():
    with sit("texas-holdem", 2, speed=1, **BUST) as window:
        stage = window.scene.session.stage
        window.until(lambda: stage.won)
        assert nameplate(stage, 1, None, None).stack == 490
        wait(window)
        assert nameplate(stage, 1, None, None).stack == 510


def test_the_winner_of_each_half_is_named_by_that_half():
    with sit("omaha+high-low", 2, hands=["Kh Kd Qs Js", "As 2d 9c Th"], table="Kc 3s 5h 8d Qc") as window:
        play_out(window)
        for part in ("high", "low"):
            named = [nameplate(window.scene.session.stage, seat, part, None).status for seat in (0, 1)]
            assert named == ["Three kings", "8-5-3-2-A low"]


def test_in_a_split_pot_the_table_cards_of_every_winner_lift():
    with sit("omaha", 2, hands=["Ah Kh 2c 2d", "Ad Qd 3c 3s"], table="Ks Qs Jc Th 7d") as window:
        play_out(window)
        assert len(window.scene.session.stage.verdicts[0].award.winners) == 2
        assert window.scene._marks(None).lifted == set(read("Ah Kh Ad Qd Ks Qs Jc Th"))


def test_a_low_winners_cards_are_not_dimmed_like_a_losers(monkeypatch):
    hands = ["Kh Kd Qs Js", "As 2d 9c Th", "7c 7d 9h 9s"]
    with sit("omaha+high-low", hands=hands, table="Kc 3s 5h 8d Qc") as window:
        play_out(window)
        for _ in ("high", "low"):
            dimmed = {}
            monkeypatch.setattr(cards, "draw_card", lambda _, card, box, to=dimmed, **looks: to.update({card: looks}))
            window.words(monkeypatch)
            assert not any(dimmed[card]["dim"] for card in read("Kh Kd Kc Qc As 2d 3s 5h 8d"))
            assert all(dimmed[card]["dim"] for card in read("7c 7d 9h 9s 9c Th"))
            window.press("n")


def test_a_player_out_of_posts_skips_to_the_post_pot_with_one_press(monkeypatch):
    with sit("tic-tac-toe", 5, speed=4) as window:
        state = window.scene.session.evening.state
        state.players[0].posts = 1
        wait(window)
        window.press("f", "f")
        wait(window)
        assert not state.players[0].posts and "Skip to the post pot" in window.words(monkeypatch)
        window.press("space")
        window.until(lambda: not state.posts and window.scene.session.finished)
        hands = state.hands
        window.settle()
        assert state.hands == hands > 2 and "takes the post pot" in window.words(monkeypatch)
        assert "Next hand" in window.words(monkeypatch)


def test_the_pot_that_is_chosen_is_scrolled_into_view():
    with sit("omaha", 7, stacks=[300, 20, 45, 70, 110, 150, 500], limit="no-limit") as window:
        wait(window)
        window.click(("size", 4))
        window.click("raise")
        wait(window)
        scene, seen = window.scene, set()
        for _ in range(6):
            window.press("n")
            window.tick()
            seen.add(index := scene._result._index(scene.session.stage))
            row = scene.controls.find(("pot", index))
            assert row.holds(row.box.center)
        assert len(seen) == 6


def test_the_post_pots_winner_is_still_named_when_the_result_waits(monkeypatch):
    with sit("tic-tac-toe", 2) as window:
        play_out(window)
        while window.scene.session.evening.state.post_moves.winner is None:
            window.press("space")
            play_out(window)
        assert "the post pot: 120 " in window.words(monkeypatch)


@pytest.mark.parametrize("players", [2, 8, 15])
def test_a_round_of_opponents_takes_at_most_five_seconds_even_when_capped(players):
    dealer = Dealer(
        load("lame-brain-pete"), setup.standard(load("lame-brain-pete"), [1_000] * players, Stakes(ante=5), "test")
    )
    stage = Stage(dealer, 0, you=0)
    stage.follow(dealer)
    stage.finish()
    while dealer.state.step == 1:  # each raise comes as late as it can, for the most turns
        last = sum(bet < max(dealer.state.bets) for bet in dealer.state.bets) == 1 or len(dealer.actions) == players - 1
        dealer.act(f"raise {dealer.legal.raise_to[0]}" if last and dealer.legal.raise_to else dealer.legal.choices[1])
    stage.follow(dealer)
    frames = 0
    while not any(isinstance(event, ev.Gathered) for event in stage.state.events):
        stage.update(1 / 60, 1)
        frames += 1
    assert len(dealer.actions) > 4 * (players - 1)
    assert pacing.ROUND / 3 < frames / 60 <= 5


def test_the_menu_pauses_play_and_the_lobby_offers_the_hand_left(monkeypatch):
    with sit("cincinnati", speed=1) as window:
        stage = window.scene.session.stage
        window.press("escape")
        clock = stage.clock
        window.settle()
        assert stage.clock == clock
        window.press("l")
        assert isinstance(window.scene, LobbyScene)
        assert "In mid-hand" in window.words(monkeypatch)


def test_nothing_is_drawn_while_the_table_waits(monkeypatch):
    with sit("cincinnati", speed=1) as window:
        wait(window)
        for _ in range(40):
            window.tick()
        shown = []
        monkeypatch.setattr(window.app.window, "show", lambda: shown.append(1))
        for _ in range(100):
            window.tick()
        assert shown == []


def test_the_best_line_is_not_given_away_where_the_player_picks(monkeypatch):
    with sit("tic-tac-toe", 2, hands=["Ah Ad", "Kh Kd"], table="Ac 2d 7h 5s Kc 9d Js 3c 8h") as window:
        wait(window)
        assert "aces" not in window.words(monkeypatch)
        assert window.scene._marks(None).lifted == frozenset()
        window.point(("line", 2))
        assert "Pair of aces, jack kicker" in window.words(monkeypatch)
        window.press("c")
        wait(window)
        window.click(("line", 2))
        window.click("confirm")
        wait(window)
        assert "You missed three aces on the falling diagonal." in window.words(monkeypatch)


def test_with_the_coach_on_the_best_line_is_named(monkeypatch):
    with sit("tic-tac-toe", 2, hands=["Ah Ad", "Kh Kd"], table="Ac 2d 7h 5s Kc 9d Js 3c 8h") as window:
        wait(window)
        window.press("o")
        assert "Three aces, king kicker" in window.words(monkeypatch)


def test_a_card_is_discarded_by_clicking_it():
    with sit("pineapple", 2, hands=["Ah Kd 7c", "2s 3s 4s"]) as window:
        wait(window)
        window.press("c")
        wait(window)
        window.click(("card", read("7c")[0]))
        window.click("confirm")
        assert "discard 7c" in actions(window)


BUST = {"hands": ["7h 2d", "As Ad"], "table": "Ac 9s 5h Kd Jc", "stacks": [10, 500]}


def test_a_busted_player_may_rebuy_or_leave(monkeypatch):
    with sit("texas-holdem", 2, **BUST) as window:
        play_out(window)
        assert "q" in window.ids
        assert "Rebuy 1,000" in window.words(monkeypatch)
        window.press("space")
        assert sorted(window.scene.session.dealer.setup.stacks) == [510, 1_000]


def test_a_freeze_out_ends_with_the_standing(monkeypatch):
    with sit("texas-holdem", 2, freeze_out=True, **BUST) as window:
        play_out(window)
        window.press("space")
        assert isinstance(window.scene, StandingScene)
        window.press("space")  # the same press twice over
        assert "You finish 2nd of 2" in window.words(monkeypatch)
        window.tick()
        window.press("space")
        assert "Continue" not in window.words(monkeypatch)


def test_play_is_one_click_from_launch_and_the_set_up_is_remembered():
    with Driver() as window:
        window.press("/")
        window.type("iron")
        window.click(("variation", "center-wild"))
        window.click("limit")
        window.click("play")
        window.settle()
        assert window.scene.session.dealer.rules.id == "church+center-wild"
    with Driver() as window:
        window.click("play")
        window.settle()
        dealer = window.scene.session.dealer
        assert (dealer.rules.id, dealer.setup.stakes.limit) == ("church+center-wild", "no-limit")


def test_dealers_choice_by_keyboard_alone(monkeypatch):
    with Driver() as window:
        window.press("tab", "up", "p")
        window.until(lambda: isinstance(window.scene, CallScene))
        calls = 0
        while "Your deal" not in window.words(monkeypatch):
            window.tick()
            window.press("space")
            while isinstance(window.scene, PlayScene):
                play_out(window)
                window.press("space")
            calls += 1
        assert 1 <= calls <= 6
        before = window.scene._chosen
        window.tick()
        window.press("down" if before < 2 else "up", "space")
        assert window.scene.session.evening.state.game == before + (2 if before < 2 else -2)


def test_an_unexpected_error_shows_a_dialog_and_writes_a_log(home, monkeypatch):
    with sit("omaha") as window:
        window.app.unattended = False
        monkeypatch.setattr(PlayScene, "update", lambda *_: 1 / 0)
        window.app._guarded_tick(0.1)
        assert "Something went wrong" in window.words(monkeypatch)
        assert "ZeroDivisionError" in (home / "errors.log").read_text()
        window.press("return")
        assert "Continue" in window.words(monkeypatch)
