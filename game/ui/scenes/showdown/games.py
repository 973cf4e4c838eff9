"""Choosing the showdown tool's game and its variations."""

import math
from collections.abc import Callable
from functools import partial

from game.errors import WidowError
from game.learn.rulebook import wording
from game.rules.format.build import switched
from game.rules.format.loader import catalog, vary
from game.rules.model import Rules, Variation
from game.ui.app import App
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.dialogs import sheet
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene

_COLUMNS, _ROW = 3, 52


class GameChoice(Scene[App]):
    overlay = True

    def __init__(self, app: App, rules: Rules, choose: Callable[[Rules], object]) -> None:
        super().__init__(app)
        self.rules, self._choose = rules, choose
        self._games = catalog().games
        self._scroll, self._more = Scroll(), Scroll()
        self._refusal = ""
        self.controls.focus = ("game", rules.game)

    def _done(self) -> None:
        self.app.pop()
        self._choose(self.rules)

    def _take(self, rules: Rules) -> None:
        if rules.game == self.rules.game:
            self._done()
        else:
            self.rules, self._refusal = rules, ""

    def _switch(self, variation: Variation, on: bool) -> None:
        try:
            self.rules, self._refusal = vary(self.rules, switched(self.rules, variation.id, on)), ""
        except WidowError as error:
            self._refusal = str(error)

    def draw(self, ui: Frame) -> None:
        side, games = sheet(ui, 1040, 8 * _ROW + 60, "Which game?").cut_right(380, 20)
        rows = math.ceil(len(self._games) / _COLUMNS)
        with ui.scrolling(self._scroll, games, max(games.h, rows * _ROW)) as content:
            cells = [cell for row in content.inset(6).rows(max(rows, 8), 8) for cell in row.columns(_COLUMNS, 8)]
            for rules, cell in zip(self._games, cells, strict=False):
                look: widgets.Look = "chosen" if rules.game == self.rules.game else "plain"
                widgets.button(ui, cell, rules.name, partial(self._take, rules), look=look, id=("game", rules.game))
        done, side = side.cut_bottom(52, 10)
        side = side.cut_top(ui.paragraph(self.rules.name, side._replace(h=60), 21, weight="bold"), 4)[1]
        said = self._refusal or f"{wording.hand(self.rules)} {wording.wild(self.rules)} {wording.winner(self.rules)}"
        about, side = side.cut_top(112, 4)
        ui.paragraph(said, about, 16, theme.CORAL if self._refusal else theme.MUTED)
        with ui.scrolling(self._more, side, len(self.rules.variations) * 44 + 8) as content:
            for i, variation in enumerate(self.rules.variations):
                row = Box(content.x + 6, content.y + 6 + i * 44, content.w - 12, 36)
                on = variation in self.rules.chosen
                widgets.toggle(ui, row, variation.name, on, partial(self._switch, variation), id=variation.id)
        widgets.button(ui, done, "Done", self._done, key="return", look="main")
