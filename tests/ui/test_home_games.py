"""Stud, draw, guts and declaring at the live table."""

import pytest

from game.cards.card import read
from game.hand import events as ev
from game.ui.kit import typeset
from game.ui.kit.paint import Painter
from game.ui.scenes.play import PlayScene
from game.ui.table import cards
from game.ui.table.seats import nameplate
from tests.support.sitting import actions, plainly, play_out, sit, wait


def drawn(window, monkeypatch):
    """How each card looks in a fresh frame, and its wild mark."""
    looks, wild = {}, cards.CardLayer._wild

    def noting(layer, seat, card):
        looks.setdefault(card, {})["wild"] = wild(layer, seat, card)
        return looks[card]["wild"]

    with monkeypatch.context() as patch:
        patch.setattr(cards, "draw_card", lambda _, card, box, **keys: looks.setdefault(card, {}).update(keys))
        patch.setattr(cards.CardLayer, "_wild", noting)
        window.words(patch)
    return lambda text, look: [looks[card][look] for card in read(text)]


def plate(window, seat):
    return nameplate(window.scene.session.stage, seat, None, None)


@pytest.mark.parametrize(("press", "action"), [("c", "bring-in"), ("r", "raise 10")])
def test_the_lowest_card_brings_it_in_or_completes_and_cannot_fold(press, action, monkeypatch):
    with sit("seven-card-stud", hands=["Ah Kh 2c", "5d 6d 9s", "7c 8c Td"]) as window:
        wait(window)
        words = window.words(monkeypatch)
        for text in (
            "You bring it in: the two of clubs is lowest",
            "Bring in 3",
            "Complete to 10",
            "Hidden",
        ):
            assert text in words
        window.press("f", press)
        assert actions(window)[0] == action


def test_hidden_cards_stand_apart_from_up_cards_which_keep_their_order():
    with sit("chicago", 2, hands=["2h Ah 3c", "5d 6d 2s"], stub="Kc 7d") as window:
        wait(window)
        window.press("c")
        wait(window)
        ace, two, three, king = (window.scene._view.boxes[card] for card in read("Ah 2h 3c Kc"))
        assert ace.x < two.x < three.x < king.x
        assert three.x - two.right > two.x - ace.right + 10


def test_the_coach_keeps_up_cards_that_were_folded_in_sight(monkeypatch):
    def folding(dealer):
        return "fold" if dealer.actor == 1 else plainly(dealer)

    with sit("seven-card-stud", bots=folding, hands=["Ah Kh 2c", "5d 6d 9s", "7c 8c Td"]) as window:
        wait(window)
        window.press("c")
        wait(window)
        for key, remembered in (("", []), ("o", read("9s"))):
            chips = []
            window.press(*key)
            monkeypatch.setattr(cards, "draw_chip", lambda ui, box, shown, ground, to=chips: to.extend(shown))
            window.words(monkeypatch)
            assert chips == remembered


def test_the_wild_mark_follows_the_queen(monkeypatch):
    with sit("follow-the-queen", 2, hands=["7h 9h Qc", "5d 6d 7s"], stub="Qd 9c") as window:
        wait(window)
        assert drawn(window, monkeypatch)("Qc 7s 7h 9h", "wild") == ["settled", "candidate", "candidate", None]
        window.press("c")
        wait(window)
        assert drawn(window, monkeypatch)("Qd 7s 9c 9h", "wild") == ["settled", None, "candidate", "candidate"]


def test_choosing_a_card_to_show_tells_what_would_then_be_wild(monkeypatch):
    with sit("roll-your-own", 2, hands=["Kh 9d 4c", "5d 6d 7s"]) as window:
        wait(window)
        assert drawn(window, monkeypatch)("9d 4c", "wild") == [None, "candidate"]
        window.click(("card", read("4c")[0]))
        assert drawn(window, monkeypatch)("9d 4c", "wild") == ["candidate", None]
        assert "Show the four of clubs" in window.words(monkeypatch)
        window.click("confirm")
        assert actions(window)[0] == "show 4c"


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_passed_cards_cross_to_the_next_seat_face_down(reduced_motion, monkeypatch):
    with sit("anaconda", hands=["Ah Kh Qh Jh 4c 3d 2s", "", ""], speed=4) as window:
        window.app.change(reduced_motion=reduced_motion)
        play_out(window, until="give")
        stage = window.scene.session.stage
        window.press("5", "6", "space")
        assert f"Pass three cards to {stage.state.names[1]}" in window.words(monkeypatch)
        assert "Choose one more" in window.words(monkeypatch)
        window.press("7", "space")
        passed = [sprite for sprite in stage.cards.hands[0] if sprite.card in read("4c 3d 2s")]
        window.until(lambda: isinstance(stage.state.events[-1], ev.Given), 0.02)
        window.tick(0.05)
        assert all(sprite.card is None and sprite in stage.cards.hands[1] for sprite in passed)
        assert [sprite.moving(stage.clock) for sprite in passed] == [not reduced_motion] * 3


def test_cards_just_received_are_marked_until_the_betting_is_over(monkeypatch):
    with sit("five-card-draw", 2, hands=["Ah Ad 7c 4d 2s", ""], stub="Kc 3h") as window:
        play_out(window, until="exchange")
        window.press("4", "5", "space")
        wait(window)
        assert window.words(monkeypatch).split().count("new") == 2
        play_out(window)
        assert "new" not in window.words(monkeypatch).split()


def test_how_many_each_player_drew_stays_at_their_seat():
    def drawing(dealer):
        return dealer.legal.choices[-1] if dealer.actor == 1 else plainly(dealer)

    with sit("triple-draw", bots=drawing) as window:
        play_out(window)
        assert [plate(window, seat).note for seat in range(3)] == ["Drew 1, 1, 1", "Drew 5, 5, 5", "Stood pat"]


def test_a_first_draw_is_told_once():
    with sit("triple-draw") as window:
        play_out(window)
        window.press("space")
        play_out(window, "exchange")
        plates = [plate(window, seat) for seat in range(3)]
        assert {each.note for each in plates if each.status == "Stands pat"} == {""}


def test_your_draws_never_cover_your_stack(monkeypatch):
    places = {}
    monkeypatch.setattr(Painter, "_put", lambda _, text, rect, pixels, color, weight, align: put(text, rect, pixels))

    def put(text, rect, pixels):
        places[text] = rect.x, rect.x + (width := typeset.width(text, pixels, "regular"))
        return width

    with sit("triple-draw", 2, stacks=[175_000] * 2) as window:
        window.app.change(text_size="large")
        play_out(window)
        assert places[f"{plate(window, 0).stack:,}"][1] < places["Drew 1, 1, 1"][0]


def test_an_opponents_hidden_cards_are_marked_at_a_stud_showdown_even_just_after_they_move(monkeypatch):
    pockets = set()
    monkeypatch.setattr(cards, "_draw_pocket", lambda _, box: pockets.add(box))
    with sit("five-card-stud") as window:
        play_out(window)
        pockets.clear()
        window.resize((960, 600))
        assert len(pockets) == 3


def test_the_page_keys_scroll_the_log_beside_a_split_pot():
    with sit("anaconda") as window:
        play_out(window)
        assert len(window.scene.session.stage.verdicts) == 2
        window.press("l", "home")
        assert window.scene._log._scroll.offset == 0 < window.scene._log._scroll.most


def test_the_winning_cards_are_named_beside_a_panel(monkeypatch):
    with sit("five-card-stud") as window:
        play_out(window)
        window.press("l")
        assert "Winning hand" in window.words(monkeypatch)


def test_the_keys_listed_at_guts_are_those_of_guts():
    with sit("guts") as window:
        wait(window)
        listed = window.scene.controls.help
        assert (listed["i"], listed["f"]) == ("In", "Out") and not listed.keys() & set("crzx")


def test_a_dead_rank_is_struck_out_in_the_hand_and_on_the_table(monkeypatch):
    hands, table = ["Ah Kh 9c 4d 4s", "2c 2d 3c 3d 5c"], "9d Ks Qs Js Ts 9h 8h 7h 6h 4h"
    with sit("heaven-and-hell", 2, hands=hands, table=table) as window:
        play_out(window)
        assert drawn(window, monkeypatch)("9c 4d 9d 9h Ah Ks", "dead") == [True] * 4 + [False] * 2


DECLARING = {"hands": ["Ah 2d Kc Kd", "Qh Qd 9c 9s"], "table": "3c 5s 8d Qc Jh"}


def test_fists_stay_closed_until_all_open_together_and_a_failed_both_is_marked(monkeypatch):
    with sit("omaha+high-low+declare", 2, speed=4, **DECLARING) as window:
        play_out(window, until="declare")
        stage = window.scene.session.stage
        window.press("space")
        window.click(("way", "low"))
        assert window.scene._marks(None).lifted == set(read("Ah 2d 3c 5s 8d"))
        window.press("3")
        assert "Win or tie both halves" in window.words(monkeypatch)
        window.press("space")
        window.until(lambda: stage.fists.shaken, 0.02)
        assert (set(stage.fists.raised), stage.fists.said, stage.state.declared[1]) == ({0, 1}, {}, None)
        window.until(lambda: stage.fists.said, 0.02)
        assert stage.fists.said == {0: "both", 1: "high"}
        wait(window)
        assert [plate(window, seat).note for seat in (0, 1)] == ["Both: failed", "Said high"]


def test_pointing_at_a_half_lifts_the_cards_that_play_for_it(monkeypatch):
    with sit("chicago", 2, hands=["Ah Js 3c", "5d 6d 2s"]) as window:
        wait(window)
        assert "High spade: jack of spades" in window.words(monkeypatch)
        window.point(("part", "card"))
        assert drawn(window, monkeypatch)("Js Ah", "ring") == [cards.theme.CYAN, None]


def test_each_row_of_a_double_board_is_named_and_paid(monkeypatch):
    hands, table = ["Ah Ad 7c 2d", "Kh Kd 8c 3d"], "Ac 9s 4h Jd 6s Kc 9h 4s Js Qd"
    with sit("double-board-omaha", 2, hands=hands, table=table) as window:
        play_out(window)
        words = window.words(monkeypatch)
        assert "Top row You win 10 with three aces" in words and "wins 10 with three kings" in words


def test_eight_stud_hands_end_with_a_card_for_all(monkeypatch):
    with sit("razz", 8, size=(960, 600)) as window:
        play_out(window)
        (shared,) = window.scene.session.stage.state.table
        assert window.scene._view.boxes[shared].x == window.scene._view.layout.middle.cards[0].x
        assert len(window.scene._view.boxes) == 8 * 6 + 1


GUTS = {"hands": ["7h 2d", "As Ad", "Kc Kd"]}


def test_each_deal_of_guts_waits_to_be_read_and_the_pot_grows(monkeypatch):
    with sit("guts", **GUTS) as window:
        wait(window)
        assert "In: win 15, or lose and pay 15." in window.words(monkeypatch)
        window.click("in")
        wait(window)
        window.settle()
        words = window.words(monkeypatch)
        assert "wins 15 with a pair of aces" in words and words.count("Pays 15") == 2 and "Pot 30" in words
        window.click("next deal")
        wait(window)
        words = window.words(monkeypatch)
        assert "Deal 2 of 6 · last pot 15" in words and "wins" not in words


def test_skipping_a_deal_of_guts_that_one_is_out_of_stops_at_its_result():
    with sit("guts", speed=1, **GUTS) as window:
        wait(window)
        session = window.scene.session
        window.press("f")
        window.until(lambda: "skip" in window.ids)
        window.press("space")
        wait(window)
        assert session.between_deals and plate(window, 0).status == "Out"
        window.press("space")
        assert not session.skipping and session.stage.busy


def test_a_table_left_in_a_later_deal_of_guts_comes_back_to_that_deal():
    with sit("guts", **GUTS) as window:
        wait(window)
        window.press("i")
        wait(window)
        window.app.scenes[-1] = PlayScene(window.app, window.scene.session.table)
        wait(window)
        assert window.scene.decision and window.scene.session.stage.state.deal == 1
