"""Dealer's choice: the person calls a game, or is reminded of the one that was called."""

from collections.abc import Callable
from functools import partial

from game.evening.ahead import Forecast
from game.evening.state import EveningState
from game.learn.rulebook.page import reminder
from game.rules.model import Rules
from game.ui.app import App
from game.ui.art.figure import draw_diagram, wild_positions
from game.ui.destinations import ToRules
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.dialogs import sheet
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.table.press_guard import PressGuard

_ROW = 44


class CallScene(Scene[App]):
    overlay = True

    def __init__(self, app: App, state: EveningState, call: Callable[[int], object] | None = None) -> None:
        """With `call` the person chooses, and it is given the game's index. Without, the hand is already dealt."""
        super().__init__(app)
        self._games = [game.rules for game in state.plan.games]
        self._state, self._chosen, self._call = state, state.game, call
        button = state.players[state.button]
        called = f"{button.name} calls the game" if button.mind else "You call the game"
        self._title = "Your deal: call a game" if call else called
        self._scroll = Scroll(offset=max(0, state.game // 2 - 3) * _ROW)
        self.controls.focus = ("game", state.game) if call else "deal"
        self._guard = PressGuard(self)
        self._guard.offer()

    def _choose(self, index: int) -> None:
        self._chosen = index
        seats = sum(not player.place for player in self._state.players)
        self.app.solving.expect([Forecast.of(self._state.plan, index, seats)])

    def _deal(self) -> None:
        if not self._guard.accepts():
            return
        self.app.pop()
        if self._call:
            self._call(self._chosen)

    def _rules(self) -> None:
        self.app.go(ToRules(self._games[self._chosen]))

    def draw(self, ui: Frame) -> None:
        body = sheet(ui, 1000 if self._call else 520, 460 if self._call else 420, self._title)
        if self._call:
            listing, body = body.cut_left(490, 24)
            self._list(ui, listing)
        buttons, about = body.cut_bottom(56, 12)
        _remind(ui, about, self._games[self._chosen])
        rules, deal = buttons.cut_left(160, 8)
        widgets.button(ui, rules, "Full rules", self._rules, key="h")
        widgets.button(ui, deal, "Deal", self._deal, key="space,return", look="main", size=20, id="deal")

    def _list(self, ui: Frame, box: Box) -> None:
        with ui.scrolling(self._scroll, box, -(-len(self._games) // 2) * _ROW + 8) as content:
            for i, rules in enumerate(self._games):
                cell = Box(content.x + 5, content.y + 5 + i // 2 * _ROW, content.w - 10, _ROW - 6).columns(2, 6)[i % 2]
                choose, chosen = partial(self._choose, i), i == self._chosen
                touch = ui.area(
                    ("game", i), cell, self._deal if chosen and ui.focus_shown else choose, 9, focused=choose
                )
                ui.panel(cell, theme.TEXT if chosen else theme.EDGE if touch.hovered else theme.RAISED, 9)
                icon, name = cell.inset(8, 6).cut_left(40, 8)
                draw_diagram(ui, rules.picture, icon, plain=theme.GREEN if chosen else theme.MUTED)
                ui.text(rules.name, name, 17, theme.INK if chosen else theme.TEXT, "semibold")


def _remind(ui: Frame, box: Box, rules: Rules) -> None:
    top, text = box.cut_top(116, 16)
    felt, name = top.cut_left(180, 18)
    ui.panel(felt, theme.FELTS[ui.settings.felt], 12)
    draw_diagram(ui, rules.picture, felt.inset(16, 12), wild_positions(rules), theme.GOLD)
    title, rest = name.inset(0, 12).cut_top(40)
    ui.text(rules.name, title, 28, theme.GOLD, "bold")
    ui.paragraph(", ".join(variation.name for variation in rules.chosen) or rules.pitch, rest, 17, theme.MUTED)
    lines = reminder(rules)
    heights = [ui.height_of(line, text.w - 18) + 8 for line in lines]
    for line, height in zip(lines, heights, strict=True):
        row, _ = text.cut_top(height * min(1, (box.h - 132) / sum(heights)))
        text = text.moved(0, row.h)
        ui.dot((row.x + 4, row.y + ui.line_height() / 2), 6, theme.MINT)
        ui.paragraph(line, row.cut_left(18)[1])
