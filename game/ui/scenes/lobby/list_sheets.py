"""The sheets over the page of lists: naming a list, and choosing its games."""

from collections.abc import Callable, Sequence
from functools import partial

from game.errors import WidowError
from game.evening.lists import MAX_GAMES, MAX_NAME, Entry, distinct_name
from game.rules.format.loader import Catalog, lasting_id
from game.rules.model import Rules
from game.text.figures import tallied
from game.ui.app import App
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Do, Scroll
from game.ui.kit.dialogs import sheet
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.kit.text_field import FieldText, text_field
from game.ui.scenes.lobby.shelves import by_family

_COLUMNS, _ROW, _HEADING = 5, 34, 34


class NameScene(Scene[App]):
    overlay = True

    def __init__(self, app: App, title: str, name: str, take: Callable[[str], object], then: Do | None) -> None:
        """`take` may refuse the name with a WidowError. `then` is for when it hasn't, and this sheet has gone."""
        super().__init__(app)
        self._title, self._take, self._then, self._fault = title, take, then, ""
        self._typed = FieldText(limit=MAX_NAME)
        self._typed.set(name)
        self.controls.start_typing("name")

    def _save(self) -> None:
        try:
            self._take(self._typed.text)
        except WidowError as error:
            self._fault = str(error)
            return
        self.app.pop()
        if self._then:
            self._then()

    def _changed(self, _: str) -> None:
        self._fault = ""

    def draw(self, ui: Frame) -> None:
        field, rest = sheet(ui, 480, 146, self._title).cut_top(42, 8)
        buttons, fault = rest.cut_bottom(46, 6)
        text_field(
            ui,
            field,
            "name",
            self._typed,
            changed=self._changed,
            submit=self._save,
            cancel=self.back,
            wrong=bool(self._fault),
        )
        ui.paragraph(self._fault, fault, 16, theme.CORAL)
        cancel, save = buttons.cut_right(320)[0].columns(2, 10)
        widgets.button(ui, cancel, "Cancel", self.back, id="cancel")
        widgets.button(ui, save, "Save", self._save, key="return", look="main", id="save")


class PickGamesScene(Scene[App]):
    """A game that is switched off and on again keeps its place and its rules."""

    overlay = True

    def __init__(
        self, app: App, catalog: Catalog, listed: Sequence[Entry], take: Callable[[Sequence[str]], object]
    ) -> None:
        """`take` is given the list as the sheet closes, if it has changed."""
        super().__init__(app)
        self._catalog, self._listed, self._take = catalog, listed, take
        self._before = {entry.rules.game for entry in listed if entry.rules}
        self._on = set(self._before)
        self._scroll = Scroll()

    def _ids(self, on: set[str]) -> list[str]:
        kept = [entry.id for entry in self._listed if not entry.rules or entry.rules.game in on]
        added = on - self._before
        return kept + [lasting_id(rules) for rules in self._catalog.games if rules.id in added]

    def _switch(self, games: Sequence[Rules], on: bool) -> None:
        ids = {rules.id for rules in games}
        wanted = self._on | ids if on else self._on - ids
        if on and len(self._ids(wanted)) > MAX_GAMES:
            self.app.notices.flash(f"A list holds at most {MAX_GAMES} games.")
        else:
            self._on = wanted

    def closed(self) -> None:
        if self._on != self._before:
            self._take(self._ids(self._on))

    def draw(self, ui: Frame) -> None:
        buttons, body = sheet(ui, 1160, 590, "Choose games").cut_bottom(44, 8)
        families = [(title, games) for title, _, games in by_family(self._catalog, self._catalog.games) if games]
        heights = [_HEADING + -(-len(games) // _COLUMNS) * _ROW for _, games in families]
        with ui.scrolling(self._scroll, body.inset(-6, 0)._replace(w=body.w + 26), sum(heights)) as content:
            rest = content._replace(x=body.x, w=body.w)
            for (title, games), height in zip(families, heights, strict=True):
                room, rest = rest.cut_top(height)
                self._family(ui, room, title, games)
        done, rest = buttons.cut_right(170, 20)
        ui.text(
            f"{tallied(len(self._ids(self._on)), 'game', 'games')} on the list", rest, 17, theme.MUTED, align="right"
        )
        widgets.button(ui, done, "Done", self.back, key="return", look="main", size=20, id="done")

    def _family(self, ui: Frame, box: Box, title: str, games: Sequence[Rules]) -> None:
        heading, box = box.cut_top(_HEADING)
        every = all(rules.id in self._on for rules in games)
        button = heading.cut_left(ui.text(title, heading, 19, weight="bold"), 14)[1].cut_left(64)[0].inset(0, 5)
        switch_all = partial(self._switch, games, not every)
        widgets.button(ui, button, "None" if every else "All", switch_all, size=14, id=("family", title))
        cells = box._replace(h=_ROW - 4).columns(_COLUMNS, 6)
        for i, rules in enumerate(games):
            cell, on = cells[i % _COLUMNS].moved(0, i // _COLUMNS * _ROW), rules.id in self._on
            touch = ui.area(("game", rules.id), cell, partial(self._switch, [rules], not on), 8)
            ui.controls.items[-1].tab_stop = not i
            if ui.visible(cell):
                ui.panel(cell, theme.EDGE if touch.hovered else theme.RAISED if on else theme.INK, 8)
                mark, name = cell.inset(8, 0).cut_left(18, 8)
                _draw_tick(ui, mark.centered(18, 18), on=on)
                ui.text(distinct_name(rules), name, 16, theme.TEXT if on or touch.hovered else theme.MUTED)


def _draw_tick(ui: Frame, box: Box, *, on: bool) -> None:
    if on:
        ui.panel(box, theme.MINT, 5)
        ui.line([(box.x + 4, box.cy), (box.cx - 1, box.bottom - 5), (box.right - 4, box.y + 5)], theme.INK, 2)
    else:
        ui.outline(box, theme.MUTED, 5)
