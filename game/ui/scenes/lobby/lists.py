"""The page for dealer's choice: the lists, the games on one, and the rules of each game there."""

from collections.abc import Callable, Sequence
from functools import partial

from game.errors import WidowError
from game.evening.choices import TableChoices
from game.evening.lists import Entry, GameLists, distinct_name, entries
from game.evening.stakes import price, stakes_for
from game.rules.format.loader import Catalog
from game.rules.model import Rules
from game.text.figures import tallied
from game.ui.app import App
from game.ui.destinations import ToRules
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Do
from game.ui.kit.dialogs import Dialog, Reply
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.listing import Listing
from game.ui.kit.scene import Scene
from game.ui.scenes.lobby.list_sheets import NameScene, PickGamesScene
from game.ui.table.listed_game import draw_listed_game
from game.ui.table.switches import RuleSwitches


class ListsScene(Scene[App]):
    def __init__(self, app: App, lists: GameLists, choices: TableChoices, catalog: Catalog) -> None:
        super().__init__(app)
        self._lists, self._choices, self._catalog = lists, choices, catalog
        self._names = Listing("lists", 58, self._choose, follows=True)
        self._games = Listing("games", 58, lambda _: None, follows=True)
        self._switches = RuleSwitches(self._vary, app.notices.flash)
        self.controls.focus = "games"

    @property
    def _entries(self) -> list[Entry]:
        return entries(self._lists.chosen.games, self._catalog)

    def _choose(self, index: int) -> None:
        self._lists.choose(self._lists.all[index].name)
        self._games.rewind()

    def _set(self, games: Sequence[str]) -> None:
        before = self._lists.chosen
        try:
            self._lists.set_games(games)
        except WidowError as error:
            self.app.notices.flash(str(error))
            return
        if before.shipped:
            self.app.notices.flash(f"“{before.name}” stays as it was. Yours is saved as “{self._lists.chosen.name}”.")

    def _put(self, *games: str) -> None:
        """In the place of the game selected."""
        ids, at = self._lists.chosen.games, self._games.at
        self._set([*ids[:at], *games, *ids[at + 1 :]])

    def _vary(self, rules: Rules) -> None:
        """The game keeps the id that it was listed by."""
        game = self._lists.chosen.games[self._games.at].partition("+")[0]
        self._put("+".join([game, *(each.id for each in rules.chosen)]))

    def _list_again(self, entry: Entry) -> None:
        self._put(entry.id, entry.id)
        self._games.show(self._games.at + 1)

    def _pick_games(self) -> None:
        self.app.push(PickGamesScene(self.app, self._catalog, self._entries, self._set))

    def _new(self, name: str) -> None:
        self._lists.add(name, [])

    def _ask_name(self, title: str, name: str, take: Callable[[str], object], then: Do | None = None) -> None:
        self.app.push(NameScene(self.app, title, name, take, then))

    def _ask_to_delete(self) -> None:
        chosen = self._lists.chosen
        text = f"“{chosen.name}” has {tallied(len(chosen.games), 'game', 'games')}. A table that plays it goes on."
        replies = [Reply("Delete it", self._lists.delete, "y"), Reply("Keep it")]
        self.app.push(Dialog(self.app, "Delete this list?", text, replies))

    def draw(self, ui: Frame) -> None:
        room, body = widgets.heading(ui, "Dealer’s choice", "Your lists are saved as you change them", self.back)
        widgets.button(ui, room.cut_right(140)[0], "Done", self.back, look="main", id="done")
        names, body = body.cut_left(280, 14)
        panel, games = body.cut_right(400, 14)
        listed = self._entries
        self._games.at = max(0, min(self._games.at, len(listed) - 1))
        self._draw_names(ui, names)
        self._draw_games(ui, games, listed)
        ui.panel(panel, theme.PANEL, 14)
        if listed:
            self._draw_entry(ui, panel.inset(22, 14), listed[self._games.at])

    def _draw_names(self, ui: Frame, box: Box) -> None:
        lists, chosen = self._lists.all, self._lists.chosen
        buttons, box = box.cut_bottom(82, 8)
        moved, self._names.at = self._names.at != lists.index(chosen), lists.index(chosen)
        for i, row in self._names.rows(ui, box, len(lists)):
            name, note = row.inset(14, 5).rows(2)
            ui.text(lists[i].name, name, 18, weight="semibold")
            whose = "comes with Widow" if lists[i].shipped else "yours"
            ui.text(f"{tallied(len(lists[i].games), 'game', 'games')} · {whose}", note, 15, theme.MUTED)
        if moved:
            self._names.show(self._names.at)
            ui.again()
        free, own = self._lists.free_name, not chosen.shipped
        copy = partial(self._lists.add, games=chosen.games)
        rename = partial(self._ask_name, "Rename this list", chosen.name, self._lists.rename)
        actions: list[tuple[str, str, Do | None]] = [
            ("New list…", "n", lambda: self._ask_name("A new list", free("My list"), self._new, self._pick_games)),
            ("Save a copy…", "s", lambda: self._ask_name("Save a copy as", free(chosen.name), copy)),
            ("Rename…", "r", rename if own else None),
            ("Delete…", "x", self._ask_to_delete if own else None),
        ]
        cells = [cell for row in buttons._replace(w=ui.content_width(buttons)).rows(2, 6) for cell in row.columns(2, 6)]
        for (label, key, do), cell in zip(actions, cells, strict=True):
            widgets.button(ui, cell, label, do, key=key, size=16)

    def _trouble(self, entry: Entry) -> str:
        """Why it won't be called at this table."""
        if entry.rules is None:
            return "Can’t be played"
        return f"Seats only {entry.rules.seats}" if entry.rules.seats < self._choices.players else ""

    def _draw_games(self, ui: Frame, box: Box, listed: Sequence[Entry]) -> None:
        button, box = box.cut_bottom(38, 8)
        for i, row in self._games.rows(ui, box, len(listed)):
            entry, room = listed[i], row.inset(6).cut_right(8)[1]
            room = room.cut_right(ui.text(self._trouble(entry), room, 15, theme.CORAL, align="right"), 6)[1]
            if entry.rules:
                draw_listed_game(ui, room, entry.rules, entry.rules.pitch)
            else:
                ui.text(entry.id, room.inset(8, 0), 17, theme.MUTED)
        if not listed:
            ui.text("No games yet.", box.cut_top(120)[0], 20, theme.MUTED, align="center")
        widgets.button(ui, button._replace(w=ui.content_width(button)), "Choose games…", self._pick_games, key="a")

    def _draw_entry(self, ui: Frame, box: Box, entry: Entry) -> None:
        rules = entry.rules
        title, body = box.cut_top(36, 2)
        buttons, body = body.cut_bottom(38, 10)
        ui.text(distinct_name(rules) if rules else entry.id, title, 27, weight="bold")
        if rules:
            cost = price(rules, stakes_for(self._choices, rules))
            self._switches.draw(ui, body.cut_top(ui.paragraph(cost, body, 16, theme.GOLD))[1], rules)
        else:
            ui.paragraph(entry.fault, body, 17, theme.CORAL)
        actions: list[tuple[str, str, Do | None]] = [
            ("Rules", "h", partial(self.app.go, ToRules(rules)) if rules else None),
            ("List it again", "d", partial(self._list_again, entry) if rules else None),
            ("Remove", "delete,backspace", self._put),
        ]
        for (label, key, do), cell in zip(actions, buttons.columns(3, 6), strict=True):
            widgets.button(ui, cell, label, do, key=key, size=16)
