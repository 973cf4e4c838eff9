from datetime import date

import pytest
from msgspec import structs

from game.career import daily
from game.career.nights import night_called, nights
from game.evening import tries
from game.evening.saving import SavedTable
from game.evening.state import Leg
from game.store import stats
from game.store.database import Database
from game.ui.kit import clipboard, theme
from game.ui.kit.geometry import Box
from game.ui.kit.paint import Painter
from game.ui.scenes.circuit import CircuitScene, NightResultScene
from game.ui.scenes.play import PlayScene
from game.ui.table import goals
from game.ui.table.company import bubble
from game.ui.table.layout import table_layout
from tests.career.test_circuit import KITCHEN, PORCH, shortened, tried
from tests.support.driver import Driver
from tests.support.sitting import play_out, wait


def seated(plan):
    return Driver(lambda app: PlayScene(app, SavedTable.open(app.database, plan)))


def next_game(window):
    window.settle()
    window.press("space")
    play_out(window)
    window.press("space")
    window.settle()


def test_a_night_offers_each_lesson_and_ends_with_its_stars(monkeypatch):
    with seated(shortened(KITCHEN, Leg(0, 1), Leg(1, 1))) as window:
        for title in ("Game 1 of 2", "Game 2 of 2"):
            window.settle()
            assert title in window.words(monkeypatch) and "Learn it first" in window.words(monkeypatch)
            next_game(window)
        assert window.scene.outcome.done.cost is not None and "Bankroll" in window.words(monkeypatch)
        assert "Walt: “" in window.words(monkeypatch)
        window.press("v")
        assert "The Kitchen Table" in window.words(monkeypatch)
        window.press("escape")
        window.settle()
        window.press("p")
        window.settle()
        assert "Game 1 of 2: 8 hands" in window.words(monkeypatch)
        assert isinstance(window.app.scenes[-3], CircuitScene)


@pytest.mark.parametrize("side", [False, True])
def test_the_goals_and_a_trophy_have_a_place_at_every_night_and_talk_keeps_clear(side):
    for night in nights():
        chairs = len(night.regulars) + 1
        layout = table_layout(Box(0, 0, 1280, 720), chairs, night.games[0].rules, side=side)
        standing = goals.standing_box(layout)
        panels = standing, goals.plaque_box(layout, standing)
        for chair in range(1, chairs):
            said = bubble.place(layout, chair, ((320, 56), (230, 56), (180, 75)), panels, frozenset())
            assert not any(panel.overlaps(box) for panel in panels for box in (layout.seat_box(chair), said))


def test_where_the_corners_are_taken_the_goals_come_out_on_a_key(monkeypatch):
    with seated(night_called("barber").plan(seed=1)) as window:
        window.settle()
        window.press("space")
        assert "Finish ahead" not in window.words(monkeypatch)
        window.press("g")
        assert "Finish ahead" in window.words(monkeypatch) and "Play well" in window.words(monkeypatch)


def test_leaving_a_night_in_the_middle_says_how_it_stands():
    with seated(shortened(KITCHEN, Leg(0, 3))) as window:
        window.settle()
        window.press("space")
        wait(window)
        window.press("f", *"f" * (not window.scene.decision.legal.call))
        play_out(window)
        window.press("m", "l")
        assert window.app.notices.waiting == ["The Kitchen Table: you are down 5 after 1 of 3 hands."]


def test_leaving_by_the_menu_after_the_last_hand_shows_the_result():
    with seated(shortened(KITCHEN, Leg(0, 1))) as window:
        window.settle()
        window.press("space")
        play_out(window)
        window.press("m", "l")
        assert isinstance(window.scene, NightResultScene)


@pytest.mark.parametrize("key", ["r", "a"])
def test_the_chosen_trophy_or_day_has_the_focus_color_only_with_the_focus(key, monkeypatch):
    outlined = []
    monkeypatch.setattr(Painter, "outline", lambda _, box, color, *rest: outlined.append((box, color)))
    with Driver() as window:
        window.press(key)
        window.settle()
        chosen = window.scene.controls.find(window.scene.controls.focus).box
        for press, lit in (("tab", False), ("shift+tab", True)):
            window.press(press)
            outlined.clear()
            window.app.draw()
            assert any(color == theme.CYAN and box.holds(chosen.center) for box, color in outlined) == lit


def test_a_lost_stack_is_followed_by_the_next(monkeypatch):
    plan = shortened(KITCHEN, Leg(1, 9))
    with seated(structs.replace(plan, program=structs.replace(plan.program, stack=5, rebuys=1))) as window:
        window.settle()
        window.press("space")
        evening = window.scene.session.evening
        play_out(window)
        while not evening.busted:
            window.press("space")
            play_out(window)
        assert "Rebuy 5" in window.words(monkeypatch) and "one stack in reserve" in window.words(monkeypatch)
        window.press("space")
        assert "your last stack" in window.words(monkeypatch) and evening.dealer.setup.stacks[evening.seat] == 5


def test_the_map_opens_only_the_nights_that_are_reached(monkeypatch):
    Database().write(tries.put_try("circuit", "a", tried(net=5)))
    with Driver() as window:
        window.press("n")
        assert window.scene.night == PORCH
        window.press("right", "space")
        window.settle()
        assert "Any star at The Back Porch opens it." in window.words(monkeypatch)


def test_a_days_result_is_copied_and_replayed_from_the_parting(monkeypatch):
    copied = []
    monkeypatch.setattr(daily, "HANDS", 2)
    monkeypatch.setattr(clipboard, "write", lambda text: not copied.append(text))
    with seated(daily.plan_on(date(2026, 12, 25))) as window:
        next_game(window)
        play_out(window)
        window.press("space")
        window.settle()
        window.press("c")
        assert copied[0].startswith("Widow 2026-12-25, Spit in the Ocean: me ")
        turn = window.scene._rows[0].parting
        window.click(("hand", 0))
        own, shown = window.scene.record, len(window.scene.stage.state.events)
        window.press("]")
        assert window.scene.record.actions[:turn] == own.actions[:turn]
        assert window.scene.record.actions[turn] != own.actions[turn]
        assert len(window.scene.stage.state.events) == shown and not window.scene.playing
        assert [tool.label for tool in window.scene._tools()[:2] if tool.on and tool.do] == ["Expert’s"]


def test_a_card_back_is_chosen_only_once_it_is_earned():
    Database().write(stats.adding_feat("five-of-a-kind"))
    with Driver() as window:
        window.press("r")
        window.click(("card_back", "gold"))
        assert (window.app.settings.card_back, window.scene.trophy.id) == ("red", "hundred-pots")
        window.click(("card_back", "violet"))
        assert window.app.settings.card_back == "violet"


def test_the_calendar_invites_a_streak_where_there_is_none(monkeypatch):
    with Driver() as window:
        window.press("a")
        assert "start a streak" in (words := window.words(monkeypatch)) and "0 days" not in words
