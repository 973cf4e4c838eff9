"""The lobby's scene: what is chosen, and where each button leads."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from pathlib import Path

import msgspec

from game.errors import WidowError
from game.evening.ahead import Forecast
from game.evening.choices import TableChoices
from game.evening.lists import GameLists, distinct_name, entries
from game.evening.saving import MAX_TABLES, SavedTable, TableSummary
from game.rules.format.ids import slug
from game.rules.format.loader import Problem, catalog, first_games
from game.rules.model import Rules
from game.store import history, learning, renaming
from game.text.figures import tallied
from game.ui.app import App
from game.ui.art.emblem import draw_emblem
from game.ui.art.marks import icon
from game.ui.destinations import ToDrills, ToLeaks, ToLesson, ToRules, ToShowdownTool, ToStrategy, ToTable, ToWorkshop
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Do, Scroll
from game.ui.kit.dialogs import Dialog, Reply
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.kit.text_field import FieldText, text_field
from game.ui.scenes.lobby import blurbs, gallery, tables
from game.ui.scenes.lobby.form import Form
from game.ui.scenes.lobby.gallery import Gallery, Shelf, Tile
from game.ui.scenes.lobby.lead import Lead
from game.ui.table.opening import take_table

_DOUBLE_CLICK, _REST = 0.3, 0.6  # seconds
_LEADING = 3  # tiles of what to do next
_IN_SIGHT = 12  # games, as the lobby opens
# Tiles. A game's is its id, which holds no space; a broken file's is its path, and a table's its summary.
_DEALERS_CHOICE, _BASICS, _ADD = "dealers choice", "the basics", "own game"

_Button = tuple[str, str, Do | None]  # its label, its key, and what it does


def _broken(files: int) -> str:
    return f"{tallied(files, 'game file', 'game files')} can’t work"


class LobbyScene(Scene[App]):
    def __init__(self, app: App, preload: Do) -> None:
        """`preload` is for a worker, once the lobby is on the screen, so that Play need not wait."""
        super().__init__(app)
        self._preload = preload
        self.choices = TableChoices.read(app.settings.table)
        self.lists = GameLists(app.settings_file, self.choices)
        self._form = Form(self.choices, self.lists, app.notices.flash)
        self._search, self._filter = FieldText(limit=40), "all"
        self._gallery, self._blurb_scroll = Gallery(self._select, self._to_main), Scroll()
        self._tables = tables.TableList(self._select)
        self._other: Hashable = None  # the tile selected, where it is not the choice of game
        self._doing = ""  # what a worker is at
        self._preloaded = self._at_table = False
        self._resting: tuple[object, float] = None, 0.0  # a choice of table, and for how many seconds it has stood
        self._back_at = -_DOUBLE_CLICK
        # The first frame has only the games in sight, and the rest are read as soon as it is drawn.
        self._catalog, self._whole, self._drawn = first_games(_IN_SIGHT), False, False
        if self.choices.dealers_choice or self.choices.game not in ("", self._rules.id):
            self._read_games()
        self._read_stored()

    def resumed(self) -> None:
        if self._at_table:
            self._at_table, self._back_at = False, self.app.now
        self._read_games()
        self._read_stored()

    def _read_games(self) -> None:
        self._catalog, self._whole = catalog(), True
        self.choices.rename(self._catalog.renamed)
        renaming.rename(self.app.database, self._catalog)
        if self.choices.dealers_choice:
            self._keep_list()

    def _keep_list(self) -> None:
        """The lists are saved as they change, so which of them is chosen must not lag behind."""
        self.lists.adopt(self._catalog)
        self._remember()

    def _read_stored(self) -> None:
        database = self.app.database
        self._saved = SavedTable.summaries(database)
        self._hands, self._learned = history.count(database), learning.learned(database)
        self._lead = Lead(self.app)
        self._refilter()
        self._problems: dict[Hashable, Problem] = {problem.file: problem for problem in self._catalog.problems}
        if self._other not in (_BASICS, _ADD, *self._lead.offers, *self._problems, *self._saved):
            self._other = next(iter(self._saved), None) if isinstance(self._other, TableSummary) else None

    def _read_again(self) -> None:
        mended = self._other
        self.resumed()
        if self._other is None and isinstance(mended, Path):
            self._select(slug(mended.stem))
        own, broken = len(self._catalog.own), len(self._problems)
        found = f"Your folder has {tallied(own, 'game', 'games')}"
        self.app.notices.flash(f"{found}. {_broken(broken)}." if broken else f"{found}.")

    def update(self, seconds: float) -> bool:
        if self.controls.items and not self._preloaded:
            self._preloaded = True
            self.app.work(self._preload, lambda _: None, "opponents")
        self._solve_ahead(seconds)
        return False

    def _solve_ahead(self, seconds: float) -> None:
        """For the table that Play would open, once the choice has rested."""
        choices = self.choices
        chosen = msgspec.json.encode(choices)
        rested = self._resting[1] if chosen == self._resting[0] else 0.0
        self._resting = chosen, rested + seconds
        if rested < _REST <= rested + seconds and not choices.dealers_choice:
            (rules,) = self._games
            self.app.solving.expect([Forecast.of(choices, rules, min(choices.players, rules.seats))])

    def closed(self) -> None:
        self._remember()

    def back(self) -> None:
        if self._search.text or self._filter != "all":
            self._search.set("")
            self._refilter("all")
        else:
            replies = [Reply("Stay"), Reply("Quit", self.app.quit, "q")]
            self.app.push(Dialog(self.app, "Quit Widow?", "Your tables and your history are kept.", replies))

    @property
    def _rules(self) -> Rules:
        games = self._catalog.games
        return next((rules for rules in games if rules.id == self.choices.game), games[0])

    @property
    def _games(self) -> list[Rules]:
        """The one that is chosen, or those of the list for dealer's choice."""
        if not self.choices.dealers_choice:
            return [self.choices.varied(self._rules)]
        return [entry.rules for entry in entries(self.lists.chosen.games, self._catalog) if entry.rules]

    def _remember(self) -> None:
        stored = self.app.settings.table
        table = {key: value for key, value in stored.items() if key not in TableChoices.__struct_fields__}
        if (table := table | msgspec.to_builtins(self.choices)) != stored:
            self.app.change(table=table)

    def _refilter(self, kind: str | None = None) -> None:
        self._filter = kind or self._filter
        self._matches = gallery.matching(self._catalog, self._filter, self._search.text)

    def _narrow(self, kind: str | None = None) -> None:
        self._refilter(kind)
        self._gallery.scroll.offset = 0
        if self._search.text and self._matches:
            self._select(self._matches[0].id)

    @property
    def _selected(self) -> Hashable:
        return self._other or (_DEALERS_CHOICE if self.choices.dealers_choice else self._rules.id)

    def _select(self, tile: Hashable) -> None:
        self._other = None
        if any(tile == rules.id for rules in self._catalog.games):
            self.choices.dealers_choice, self.choices.game = False, str(tile)
        elif tile == _DEALERS_CHOICE:
            self.choices.dealers_choice = True
            self._keep_list()
        elif tile in (_BASICS, _ADD, *self._lead.offers, *self._problems, *self._saved):
            self._other = tile

    def _meanwhile(self, doing: str, work: Callable[[], SavedTable | None]) -> None:
        """The lobby takes no input until `work` is done, and then opens the table that it gives, if any."""
        if self.app.now - self._back_at < _DOUBLE_CLICK:
            return  # the press that left the table, twice over

        def attempt() -> SavedTable | WidowError | None:
            try:
                return work()
            except WidowError as error:
                return error

        def done(result: SavedTable | WidowError | None) -> None:
            self._doing = ""
            if isinstance(result, SavedTable):
                self._at_table, self._other = True, None
                self.app.go(ToTable(result))
                return
            if result:
                self.app.notices.say(str(result))
            self.resumed()

        self._remember()
        self._doing = doing
        self.app.work(attempt, done, "opponents")

    def _play(self, *, watch: bool = False, ending: TableSummary | None = None) -> None:
        plan = self.choices.plan(self._games, watch=watch)

        def start() -> SavedTable:
            if ending:
                SavedTable.end(self.app.database, ending.token)
            return take_table(self.app, plan)

        if watch or ending or len(self._saved) < MAX_TABLES:
            self._meanwhile("Taking a seat", start)
        else:
            oldest = self._saved[-1]
            end, choose = partial(self._play, ending=oldest), partial(self._select, oldest)
            self.app.push(tables.no_room(self.app, self._saved, end, choose))

    def _resume(self, table: TableSummary) -> None:
        self._meanwhile("Taking a seat", partial(SavedTable.resume, self.app.database, table.token))

    def _ask_to_end(self, table: TableSummary) -> None:
        end = partial(self._meanwhile, "Ending the table", partial(SavedTable.end, self.app.database, table.token))
        self.app.push(tables.sure_to_end(self.app, table, end))

    def _game_tile(self, rules: Rules) -> Tile:
        def art(ui: Frame, box: Box) -> None:
            draw_emblem(ui, self.choices.varied(rules), box)

        return Tile(rules.id, distinct_name(rules), rules.pitch, art, "Learned" * (rules.id in self._learned))

    def _shelves(self) -> list[Shelf]:
        if self._search.text:
            return [Shelf(list(map(self._game_tile, self._matches)))]
        *families, own = (
            Shelf(list(map(self._game_tile, games)), title, note)
            for title, note, games in gallery.by_family(self._catalog, self._matches)
        )
        if self._filter not in ("all", "own"):
            return [*families, own]
        broken = [
            Tile(file, problem.file.name, "This file can’t work", gallery.fault_art(blurbs.fault(problem)))
            for file, problem in self._problems.items()
        ]
        own = own._replace(tiles=[*broken, *own.tiles])
        add = Tile(_ADD, "New game", "Make your own house’s game", gallery.sign_art("+"))
        if self._filter == "own":
            return [Shelf([add], short=True), own]
        learned = learning.BASICS in self._learned
        badge = "Learned" if learned else "Start here" * (not self._hands)
        basics = Tile(
            _BASICS, "New to poker?", "Learn the basics in five minutes", gallery.cards_art("Qh Kh Ah"), badge
        )
        many = Tile(_DEALERS_CHOICE, "Dealer’s choice", "The button calls each game", gallery.button_art)
        saved = [tables.tile(self._saved, self._resume)] if self._saved else []
        return [
            Shelf([*saved, *self._lead.tiles(self._saved[:1])][:_LEADING]),
            Shelf([many, basics, add], short=True),
            *families,
            own,
        ]

    def draw(self, ui: Frame) -> None:
        if not self._whole and self._drawn:
            self.resumed()
        elif not self._whole:
            self._drawn = True
            self.app.redraw()
        ui.clear()
        top, body = ui.window.inset(28, 0).cut_bottom(22)[1].cut_top(84)
        panel, left = body.cut_right(372, 26)
        finder, tiles = left.cut_top(38, 16)
        search, filters = finder.cut_left(200, 14)
        self._gallery.draw(ui, tiles._replace(w=tiles.w + 12), self._shelves(), self._selected)
        if not self._matches and self._search.text:
            ui.text(f"No game matches “{self._search.text}”.", tiles.cut_top(120)[0], 20, theme.MUTED, align="center")
        self._panel(ui, panel)
        self._top(ui, top)
        text_field(
            ui,
            search,
            "search",
            self._search,
            hint="Search games",
            changed=lambda _: self._narrow(),
            submit=self._to_main,
        )
        widgets.tabs(ui, filters.inset(0, 4), gallery.FILTERS, self._filter, self._narrow)
        for digit, kind in enumerate(gallery.FILTERS, 1):
            ui.key(str(digit), partial(self._to_filter, kind), "Show one kind of game")
        ui.key("/,ctrl+f", self._to_search, "Search")
        ui.key("f5", self._read_again, "Read your games folder again")
        self._lead.bind(ui)
        if self._saved:
            ui.key("c", partial(self._resume, self._saved[0]), "Continue the latest table")
        if self._doing:
            ui.controls.clear()
            ui.key("escape", lambda: None)

    def _to_broken(self) -> None:
        self._search.set("")
        self._narrow("own")
        self._select(next(iter(self._problems)))

    def _to_filter(self, kind: str) -> None:
        self._narrow(kind)
        if self._matches and self._selected not in [rules.id for rules in self._matches]:
            self._select(self._matches[0].id)
        self._gallery.reveal = True
        self.controls.send_focus(("tile", self._selected))

    def _to_search(self) -> None:
        self._search.select()
        self.controls.start_typing("search")

    def _to_main(self) -> None:
        self.controls.send_focus("play")

    def _top(self, ui: Frame, box: Box) -> None:
        buttons, room = box.inset(0, 22).cut_right(480, 8)
        mark, room = room.cut_left(44, 12)
        ui.image(icon(ui.px(44)), mark.center)
        room = room.cut_left(ui.text("Widow", room.inset(0, -4), 36, weight="black"), 18)[1].moved(0, 5)
        if self._problems:
            warning = room.moved(0, -5)._replace(w=250).inset(0, 3)
            widgets.button(ui, warning, _broken(len(self._problems)), self._to_broken, size=16, id="broken")
            ui.outline(warning, theme.CORAL, 10, 1.5)
        elif self._whole:
            ui.text(f"{len(self._catalog.games)} poker games", room, 18, theme.MUTED)
        self._lead.draw_trophies(ui, room.moved(0, -5).cut_right(110)[0])
        tool, rest = buttons.cut_left(150, 8)
        history, leaks, settings = rest.columns(3, 8)
        showdown = ToShowdownTool(self.choices.varied(self._rules))
        widgets.button(ui, tool, "Showdown tool", partial(self.app.go, showdown), key="t")
        widgets.button(ui, history, "History", partial(self.app.go, "history"), key="y")
        widgets.button(ui, leaks, "Leaks", partial(self.app.go, ToLeaks()), key="k")
        widgets.button(ui, settings, "Settings", partial(self.app.go, "settings"), key="s")

    def _panel(self, ui: Frame, box: Box) -> None:
        ui.panel(box, theme.PANEL, 14)
        main, rest = box.inset(22, 14).cut_bottom(48, 8)
        other = self._other
        do: Do | None
        if other is None:
            ready = self._game_panel(ui, rest)
            label, do = ("Play", self._play) if ready else ("Choose some games", None)
        elif isinstance(other, TableSummary):
            end, rest = rest.cut_bottom(38, 8)
            self._tables.draw(ui, rest, self._saved, other)
            widgets.button(ui, end, "End this table…", partial(self._ask_to_end, other), key="e,delete")
            label, do = "Continue", partial(self._resume, other)
        elif offer := self._lead.offers.get(other):
            blurbs.draw_blurb(ui, rest, self._blurb_scroll, offer.blurb)
            label, do = offer.label, offer.do
        elif other == _BASICS:
            blurbs.draw_blurb(ui, rest, self._blurb_scroll, blurbs.BASICS)
            label, do = "Start the lesson", partial(self.app.go, ToLesson(None))
        elif other == _ADD:
            blurbs.draw_blurb(ui, rest, self._blurb_scroll, blurbs.own_games())
            label, do = "Open the workshop", partial(self._to_workshop, None)
        else:
            problem = self._problems[other]
            if problem.place not in ("", "the file's name"):
                mend, rest = rest.cut_bottom(38, 8)
                widgets.button(ui, mend, "Mend it in the workshop", partial(self._to_workshop, problem.file), key="e")
            blurbs.draw_blurb(ui, rest, self._blurb_scroll, blurbs.broken(problem))
            label, do = "Read the folder again", self._read_again
        if self._doing:
            widgets.working(ui, main, self._doing)
        else:
            # Where the focus shows, Space belongs to what has it.
            key = "p" if ui.focus_shown and ui.controls.focus is not None else "p,space"
            widgets.button(ui, main, label, do, key=key, look="main", size=22, id="play")

    def _host(self) -> None:
        from game.ui.scenes.lobby.hosting import HostingScene  # not in the first frame

        self.app.push(HostingScene(self.app, self.choices, self._games))

    def _to_workshop(self, game: Rules | Path | None) -> None:
        def saved(game: str) -> None:
            self.choices.dealers_choice, self.choices.game, self._other = False, game, None
            self._search.set("")
            self._filter, self._gallery.reveal = "all", True

        self._remember()
        self.app.go(ToWorkshop(game, saved))

    def _edit_lists(self) -> None:
        from game.ui.scenes.lobby.lists import ListsScene  # not in the first frame

        self.app.push(ListsScene(self.app, self.lists, self.choices, self._catalog))

    def _game_panel(self, ui: Frame, box: Box) -> bool:
        """Says whether there is a game to play."""
        lower, form = box.cut_bottom(34, 6)
        upper, form = form.cut_bottom(34, 4)
        games = self._games
        self._form.draw(ui, form, games)
        ready = bool(self.choices.plan(games).games)
        watch = "Watch", "w", partial(self._play, watch=True) if ready else None
        more: list[_Button]
        if self.choices.dealers_choice:
            more, ways = [("Edit the list…", "e", self._edit_lists), ("Table options…", "o", self._host)], [watch]
        else:
            (rules,) = games
            own = any(each.id == rules.game for each in self._catalog.own)
            more = [
                ("House rules and table…", "o", self._host),
                ("Edit" if own else "Make my version", "e", partial(self._to_workshop, rules)),
            ]
            ways = [
                ("Rules", "h", partial(self.app.go, ToRules(rules))),
                ("Learn", "l", partial(self.app.go, ToLesson(rules))),
                ("Drills", "d", partial(self.app.go, ToDrills(rules))),
                ("Strategy", "g", partial(self.app.go, ToStrategy(rules))),
                watch,
            ]
        _button_row(ui, upper, more)
        _button_row(ui, lower, ways)
        return ready


def _button_row(ui: Frame, box: Box, buttons: Sequence[_Button]) -> None:
    """Each is as wide as its label needs, with an equal share of what is left."""
    widths = [ui.measure(label, 16, "semibold") for label, _, _ in buttons]
    spare = (box.w - sum(widths) - 6 * (len(buttons) - 1)) / len(buttons)
    for (label, key, do), width in zip(buttons, widths, strict=True):
        cell, box = box.cut_left(width + spare, 6)
        widgets.button(ui, cell, label, do, key=key, size=16)
