"""Choosing the showdown tool's game, with its variations and house rules."""

import math
from collections.abc import Callable
from functools import partial

from game.errors import WidowError
from game.learn.rulebook.page import house_rules_for, reminder
from game.rules.format.build import switched
from game.rules.format.ids import slug
from game.rules.format.loader import catalog, vary
from game.rules.model import Rules, Variation
from game.ui.app import App
from game.ui.art.emblem import draw_emblem
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.dialogs import sheet
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.kit.text_field import FieldText, text_field

_COLUMNS, _ROW, _SWITCH = 3, 50, 36
_FAMILIES = {"": "All", "shared": "Shared cards", "stud": "Stud", "draw": "Draw", "guts": "Guts"}


class GameChoice(Scene[App]):
    overlay = True

    def __init__(self, app: App, rules: Rules, choose: Callable[[Rules], object]) -> None:
        super().__init__(app)
        self._choose, self._games = choose, catalog().games
        self._scroll, self._more = Scroll(), Scroll()
        self._search, self.family = FieldText(), ""
        self._reveal = True
        self._set(rules)
        self.controls.start_typing("search")

    def _set(self, rules: Rules) -> None:
        self.rules, self._house_rules, self._refusal = rules, house_rules_for(rules), ""

    @property
    def _listed(self) -> list[Rules]:
        words = slug(self._search.text).split("-")
        return [
            rules
            for rules in self._games
            if self.family in ("", rules.family)
            and all(word in slug(" ".join([rules.id, rules.name, *rules.aliases])) for word in words)
        ]

    def _searched(self, text: str) -> None:
        """Typing chooses the first game that fits, so that Enter takes it."""
        self.family, self._scroll.offset = "", 0
        if text.strip() and (found := self._listed):
            self._set(
                next((each for each in found if slug(text) in (each.id, slug(each.name), *each.aliases)), found[0])
            )

    def _done(self) -> None:
        self.app.pop()
        self._choose(self.rules)

    def _take(self, rules: Rules) -> None:
        if rules.game == self.rules.game:
            self._done()
        else:
            self._set(rules)

    def _switch(self, variation: Variation, on: bool) -> None:
        try:
            self._set(vary(self.rules, switched(self.rules, variation.id, on)))
        except WidowError as error:
            self._refusal = str(error)

    def draw(self, ui: Frame) -> None:
        side, left = sheet(ui, 1120, 560, "Which game?").cut_right(380, 20)
        filters, games = left.cut_top(38, 10)
        search, tabs = filters.cut_left(220, 14)
        hint = "Type a game’s name"
        text_field(
            ui, search, "search", self._search, hint=hint, changed=self._searched, submit=self._done, cancel=self.back
        )
        widgets.tabs(ui, tabs.inset(0, 3), _FAMILIES, self.family, partial(setattr, self, "family"), id="family")
        self._draw_games(ui, games)
        done, side = side.cut_bottom(52, 10)
        picture, side = side.cut_top(104, 6)
        ui.panel(picture, theme.FELTS[ui.settings.felt])
        draw_emblem(ui, self.rules, picture)
        side = side.cut_top(ui.paragraph(self.rules.name, side._replace(h=60), 21, weight="bold"), 2)[1]
        self._draw_switches(ui, side)
        widgets.button(ui, done, "Done", self._done, key="return", look="main")

    def _draw_games(self, ui: Frame, box: Box) -> None:
        listed = self._listed
        if not listed:
            ui.text("No game has such a name.", box.cut_top(80)[0], 18, theme.MUTED, align="center")
        with ui.scrolling(self._scroll, box, math.ceil(len(listed) / _COLUMNS) * _ROW + 4) as content:
            for i, rules in enumerate(listed):
                row = Box(content.x + 6, content.y + 6 + i // _COLUMNS * _ROW, content.w - 12, _ROW - 8)
                cell, chosen = row.columns(_COLUMNS, 8)[i % _COLUMNS], rules.game == self.rules.game
                take = partial(self._take, rules)
                widgets.button(
                    ui, cell, rules.name, take, look="chosen" if chosen else "plain", id=("game", rules.game)
                )
                ui.controls.items[-1].tab_stop = chosen or (not i and self.rules.game not in {r.game for r in listed})
                if chosen and self._reveal:
                    self._scroll.reveal(cell)
                    ui.again()
        self._reveal = False

    def _draw_switches(self, ui: Frame, box: Box) -> None:
        """What the game is, and under that its variations and house rules."""
        groups = [
            each for each in (("Variations", self.rules.variations), ("House rules", self._house_rules)) if each[1]
        ]
        said = self._refusal or self.rules.pitch or reminder(self.rules)[0]
        top = ui.height_of(said, ui.content_width(box), 16) + 2
        with ui.scrolling(self._more, box, top + sum(30 + len(each) * _SWITCH for _, each in groups) + 6) as content:
            about, room = content.cut_top(top)
            ui.paragraph(said, about, 16, theme.CORAL if self._refusal else theme.MUTED)
            for title, variations in groups:
                heading, room = room.cut_top(30)
                ui.text(title, heading.moved(0, 4), 16, theme.CYAN, "bold")
                for variation in variations:
                    row, room = room.cut_top(_SWITCH)
                    on, switch = variation in self.rules.chosen, partial(self._switch, variation)
                    widgets.toggle(ui, row.inset(6, 3), variation.name, on, switch, id=variation.id)
