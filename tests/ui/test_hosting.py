"""The host's sheet, the lists for dealer's choice, and calling a game."""

from game import Stakes, load
from game.evening.state import SavedRules, TablePlan
from game.store.settings import SettingsFile
from game.ui.scenes.play.call import CallScene
from game.ui.table.opening import take_table
from tests.support.driver import Driver


def fill(window, field, text):
    window.click(field)
    window.type(text)


def test_what_the_host_sets_reaches_the_table_and_is_remembered(monkeypatch):
    with Driver() as window:
        window.click(("tile", "razz"))
        window.press("o")
        assert "The pot is not high-low." in window.words(monkeypatch) and ("variation", "declare") not in window.ids
        window.click(("variation", "joker"))
        fill(window, "starting_stack", "2,500")
        fill(window, "ante", "2")
        fill(window, "bring_in", "10")
        assert "less than the small bet" in window.words(monkeypatch)
        fill(window, "bring_in", "4")
        window.click("raises")
        window.click(("opponent", "Omar"))
        window.press("return")
    with Driver() as window:
        assert "With Omar." in window.words(monkeypatch) and ("variation", "joker") in window.ids
        window.press("p")
        window.until(lambda: len(window.app.scenes) > 1)
        dealer = window.scene.session.dealer
        assert (dealer.rules.id, dealer.setup.stakes) == ("razz+joker", Stakes(ante=2, bring_in=4, raises=2))
        assert set(dealer.setup.stacks) == {2_500} and "Omar" in dealer.setup.names
        window.press("escape", "l", "o")
        window.click("usual")
    assert SettingsFile().current.table == {"game": "razz", "variations": {"razz": []}}


def test_a_list_is_made_named_varied_renamed_and_deleted(monkeypatch):
    with Driver() as window:
        window.click(("tile", "dealers choice"))
        window.press("e", "n")
        window.type("all 50")
        window.press("return")
        assert "already" in window.words(monkeypatch)
        window.press("ctrl+a")
        window.type("Friday")
        window.press("return")
        window.click(("game", "church"))
        window.click(("family", "Guts"))
        window.click("done")
        window.press("d")
        window.click(("variation", "high-low"))
        window.click(("variation", "declare"))
        window.click(("games", 3))
        window.press("delete", "r")
        window.type("Sunday")
        window.press("return", "escape")
        assert SettingsFile().current.lists == {"Sunday": ("church", "church+high-low+declare", "builtin:guts")}
        assert [rules.id for rules in window.scene._games] == ["church", "church+high-low+declare", "guts"]
        window.press("e", "x", "y", "escape")
        assert (SettingsFile().current.lists, len(window.scene._games)) == ({}, 23)


def test_the_caller_sees_the_price_first_and_may_change_the_rules(monkeypatch):
    with Driver() as window:
        games = tuple(SavedRules.of(load(game)) for game in ("omaha", "tic-tac-toe"))
        state, calls = take_table(window.app, TablePlan(games=games, watch=True)).evening.state, []
        window.app.push(CallScene(window.app, state, calls.append))
        window.click(("game", 1))
        assert "It costs 60 chips to enter" in window.words(monkeypatch)
        window.press("v")
        window.click(("variation", "joker"))
        window.tick(1)
        window.click("deal")
        assert calls == [(1, load("tic-tac-toe+joker"))]
