"""No result, rule or option ends in "…", in any game, in the smallest windows, with normal or large text."""

import random
from itertools import cycle, product

import pytest
from msgspec import structs

from game import load
from game.evening.evening import Evening
from game.evening.saving import SavedTable
from game.evening.stakes import stakes_for
from game.evening.state import SavedRules, TablePlan
from game.learn.leaks.kinds import ARISES, Price
from game.learn.lesson.telling.sheet import sheets
from game.store import prices
from game.store.luck import Luck
from game.store.record import Record
from game.ui.destinations import ToWorkshop
from game.ui.kit import typeset
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.kit.strokes import Strokes
from game.ui.scenes.lesson.exhibits import draw_exhibit
from game.ui.scenes.play import PlayScene
from game.ui.scenes.play.call import CallScene
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.rules import RulesScene
from game.ui.scenes.showdown import ShowdownScene
from game.ui.scenes.workshop.scene import PAGES
from game.ui.table.coach_panel import CoachPanel
from game.ui.table.opening import take_table
from game.workshop import variations
from tests.support.dealing import any_action, keep, played, told
from tests.support.driver import Driver
from tests.support.sitting import SWEEP
from tests.support.variety import EVERY_MIX

LONG_NAMES = ["Christopher Vandenbroucke", "Alexandria Montgomery", "Maximilian Featherstone"]  # too long for a plate
NARROWEST, LOWEST = (960, 600), (1067, 600)  # the second has the fewest layout units, in the fewest pixels


@pytest.fixture
def window(monkeypatch):
    cut, fitted = set(), typeset.fitted

    def noting(text, *rest):
        if (fit := fitted(text, *rest))[0].endswith("…") and not text.endswith("…") and text not in LONG_NAMES:
            cut.add(f"{type(driver.scene).__name__}: {text}")
        return fit

    with Driver(size=LOWEST) as driver:
        monkeypatch.setattr(typeset, "fitted", noting)
        monkeypatch.setattr(Strokes, "paint", lambda *_: None)  # only the layout matters
        monkeypatch.setattr(CoachPanel, "draw", lambda *_, **__: None)  # and of the coach, only the room that it takes
        yield driver
    assert not cut, "\n".join(sorted(cut))


def each_look(window, coach=(False,)):
    """Draws the scene with normal and with large text."""
    file = window.app.settings_file
    for shown, size in product(coach, ["normal", "large"]):
        file.current = structs.replace(file.current, text_size=size, coach=shown, volume=0)
        window.app.draw()
        yield


def look(window, coach=(False,)):
    list(each_look(window, coach))


def test_the_lobby_shows_every_variation_at_once(window):
    look(window)
    lobby = window.scene
    for rules in {rules.game: rules for rules in EVERY_MIX}.values():  # each game with the most variations
        lobby._select(rules.game)
        lobby._finder.matches = [rules]
        for lobby.choices.variations in ({}, {rules.game: [variation.id for variation in rules.chosen]}):
            for _ in each_look(window):
                assert not lobby.controls.find("players").within.most, rules.id


def test_the_hosts_sheets(window, monkeypatch):
    window.resize(NARROWEST)
    window.point(("variation", "low-hole"))
    assert window.scene._rules.variations[1].about in window.words(monkeypatch)
    window.scene.choices.variations = {"elevator": ["center-wild", "high-low", "joker", "deuces-wild", "declare"]}
    ways = {"elevator": "o", "triple-draw": "o", "the basics": "", "own game": "", "dealers choice": "ea"}
    for tile, keys in ways.items():
        window.scene._select(tile)
        look(window)
        for key in keys:
            window.press(key)
            look(window)
        del window.app.scenes[1:]


def test_the_rules_the_reminder_and_the_showdown_tool(window):
    app = window.app
    mixes = EVERY_MIX if SWEEP else EVERY_MIX[::3]
    state = take_table(app, TablePlan(games=tuple(map(SavedRules.of, mixes)), players=2, watch=True)).evening.state
    for state.game, rules in enumerate(mixes):
        for scene in (RulesScene(app, rules), CallScene(app, state, print), CallScene(app, state)):
            app.scenes.append(scene)
            look(window)
            app.scenes.pop()
        app.push(tool := ShowdownScene(app, rules))
        tool.entered.deal_rest(random.Random(state.game))
        tool.changed()
        while asked := tool.asking:
            window.until(lambda: window.scene.said)
            look(window)
            tool.pick(asked.hand, 0) if asked.about == "pick" else tool.declare(asked.hand, "both")
        window.until(lambda: window.scene.settled)
        look(window)
        window.press("ctrl+g")
        look(window)
        del app.scenes[1:]


def test_the_pictured_rules_of_every_lesson(window):
    class Page(Scene):
        def draw(self, ui):
            draw_exhibit(ui, rules, sheet, Box(16, 60, 856, 648))

    window.app.scenes.append(Page(window.app))
    fullest = {rules.game: rules for rules in EVERY_MIX}  # each game with the most variations
    for rules in [*map(load, fullest), *fullest.values()]:
        for sheet in sheets(rules, stakes_for(TablePlan(games=()), rules)):  # noqa: B007 (the page draws it)
            look(window)


@pytest.mark.parametrize("size", [NARROWEST, LOWEST])
def test_every_decision_and_result_at_a_full_table(window, size):
    app, chance = window.app, random.Random(size[0])
    window.resize(size)
    fullest = list({rules.game: rules for rules in EVERY_MIX}.values())  # each game with the most variations
    for rules in [*(EVERY_MIX if SWEEP else fullest[size == LOWEST :: 2]), load("anaconda+declare+joker")]:
        plan = TablePlan(games=(SavedRules.of(rules),), players=rules.seats, bet=500, freeze_out=True, seed=1)
        table = SavedTable(app.database, evening := Evening.begin(plan), "unsaved", None)
        for chair, player in enumerate(evening.state.players[1:]):
            player.stack = 2_000 * (chair + 2)  # for side pots
        evening.next_hand()
        seen = set()
        while (dealer := evening.dealer).actor is not None:
            if dealer.actor == evening.seat and dealer.legal.decision not in seen:
                seen.add(dealer.legal.decision)
                app.scenes[1:] = [PlayScene(app, table)]
                window.scene.update(0)
                look(window, coach=(False, True))
            evening.act(any_action(dealer.legal, chance, folds=0))
        evening.state.studied = True
        app.scenes[1:] = [PlayScene(app, table)]
        for _ in window.scene.session.stage.verdicts[:3]:
            look(window, coach=(False, True))
            window.press("n")


def test_the_history_and_its_replays(window):
    mixes = {rules.game: rules for rules in EVERY_MIX}.values()  # each game with the most variations
    for seed, rules in enumerate(mixes):
        keep(window.app.database, played(rules.id, seed, folds=0))
    window.press("y")
    for _ in mixes:
        look(window)
        window.press("return", "l", "end")
        look(window)
        window.press("escape", "down")


def test_the_leak_report(window):
    """With every kind of leak, in the game with the longest title."""
    rules, database = max(EVERY_MIX, key=lambda each: len(each.title)), window.app.database
    dealer = played(rules, 1, folds=0)
    for hand, (kind, arises) in enumerate(ARISES.items(), 1):
        keep(database, dealer, token=kind)
        price = Price(0, arises[0], 7, False, kind, 1234.5, "check", "check")
        database.write(prices.storing(hand, prices.HandPrices((price,), -2345.6, Luck(1, 0.2, 0.2))))
    window.press("k")
    for _ in ARISES:
        look(window)
        window.press("down")
    window.press("t")
    look(window)


@pytest.mark.parametrize("side_panel", ["", "l"])
def test_a_split_pot_between_long_names(window, side_panel, monkeypatch):
    actions = ["call", "call", *["check"] * 10]
    dealer = told("texas-holdem", ["2c 2d", "3c 3d", "Kc Kd"], "5h 6h 7h 8h 9h", actions, LONG_NAMES)
    window.app.push(ReplayScene(window.app, [Record(dealer.rules, dealer.setup, tuple(actions))]))
    window.press(*side_panel, "end")
    for _ in each_look(window):
        assert "Featherstone split 30 with a nine-high straight flush The hands tie." in window.words(monkeypatch)


@pytest.mark.parametrize("name", ["elevator+high-low+joker", "baseball", "black-mariah", "double-board-omaha"])
def test_every_page_of_the_workshop(window, name):
    window.resize(NARROWEST)
    window.app.go(ToWorkshop(load(name)))
    shop = window.scene
    shop.bench.become(variations.added(variations.added(shop.bench.design)))
    window.until(lambda: shop.preview.study)
    shop.preview.deal()
    window.until(lambda: shop.preview.sample)
    for shop.page, shop.preview.view in zip(PAGES, cycle(["rules", "figures", "sample"])):
        look(window)
    shop.bench.set(seats=15, hole=9)
    for shop.page, shop.table.felt.tool in (("Deal", "cards"), ("Table", "lines")):
        look(window)
    window.click("m")
    look(window)
