"""The lobby's scene: which tile is selected, and what its parts show of it."""

from collections.abc import Hashable
from functools import partial
from pathlib import Path

import msgspec

from game.evening.choices import TableChoices
from game.evening.lists import GameLists, entries
from game.evening.saving import TableSummary
from game.rules.format.ids import slug
from game.rules.format.loader import Problem, catalog, first_games
from game.rules.model import Rules
from game.store import renaming
from game.text.figures import tallied
from game.ui.app import App
from game.ui.destinations import ToWorkshop
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Do, Scroll
from game.ui.kit.dialogs import Dialog, Reply
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.scenes.lobby import blurbs, tables
from game.ui.scenes.lobby.finder import Finder
from game.ui.scenes.lobby.form import Form
from game.ui.scenes.lobby.gallery import Gallery, draw_picture
from game.ui.scenes.lobby.lead import DEALERS_CHOICE, Lead
from game.ui.scenes.lobby.masthead import broken_files, draw_masthead
from game.ui.scenes.lobby.seating import Seating
from game.ui.scenes.lobby.shelves import game_shelves
from game.ui.scenes.lobby.ways import Ways

_IN_SIGHT = 8  # games, as the lobby opens: two rows of a wide window
_PICTURE = 168  # the height of an offer's, in the panel


class LobbyScene(Scene[App]):
    def __init__(self, app: App, preload: Do) -> None:
        """`preload` is for a worker, once the lobby is on the screen, so that Play need not wait."""
        super().__init__(app)
        self._preload, self._preloaded = preload, False
        self.choices = TableChoices.read(app.settings.table, app.settings_file.report)
        self.lists = GameLists(app.settings_file, self.choices)
        self._form = Form(self.choices, self.lists, app.notices.flash)
        self._ways = Ways(app, self.choices, self.lists, self._to_workshop)
        self._finder = Finder(lambda: self._catalog, self._narrowed, self._to_matches)
        self._seating = Seating(
            app, before=self._remember, seated=self._seated, stayed=self.resumed, select=self._select
        )
        self._gallery, self._blurb_scroll = Gallery(self._select, self._to_main), Scroll()
        self._tables = tables.TableList(self._select)
        self._other: Hashable = None  # the tile selected, where it is not the choice of game
        # The first frame has only the games in sight, and the rest are read as soon as it is drawn.
        self._catalog, self._whole, self._drawn = first_games(_IN_SIGHT), False, False
        if self.choices.dealers_choice or self.choices.game not in ("", self._rules.id):
            self._read_games()
        self._read_stored()

    def resumed(self) -> None:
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
        self._seating.read()
        self._finder.refresh()
        self._lead, saved = Lead(self.app, partial(self._to_workshop, None)), self._seating.saved
        self._problems: dict[Hashable, Problem] = {problem.file: problem for problem in self._catalog.problems}
        if self._other not in (*self._lead.offers, *self._problems, *saved):
            self._other = next(iter(saved), None) if isinstance(self._other, TableSummary) else None

    def _read_again(self) -> None:
        mended = self._other
        self.resumed()
        if self._other is None and isinstance(mended, Path):
            self._select(slug(mended.stem))
        own, broken = len(self._catalog.own), len(self._problems)
        found = f"Your folder has {tallied(own, 'game', 'games')}"
        self.app.notices.flash(f"{found}. {broken_files(broken)}." if broken else f"{found}.")

    def update(self, seconds: float) -> bool:
        if self.controls.items and not self._preloaded:
            self._preloaded = True
            self.app.work(self._preload, lambda _: None, "opponents")
        self._seating.solve_ahead(seconds, self.choices, self._rules)
        return False

    def closed(self) -> None:
        self._remember()

    def back(self) -> None:
        if self._finder.narrowed:
            self._finder.clear()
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

    @property
    def _selected(self) -> Hashable:
        return self._other or (DEALERS_CHOICE.id if self.choices.dealers_choice else self._rules.id)

    def _select(self, tile: Hashable) -> None:
        self._other = None
        if any(tile == rules.id for rules in self._catalog.games):
            self.choices.dealers_choice, self.choices.game = False, str(tile)
        elif tile == DEALERS_CHOICE.id:
            self.choices.dealers_choice = True
            self._keep_list()
        elif tile in (*self._lead.offers, *self._problems, *self._seating.saved):
            self._other = tile

    def _seated(self) -> None:
        self._other = None

    def _narrowed(self) -> None:
        self._gallery.scroll.offset = 0
        if self._finder.search.text and self._finder.matches:
            self._select(self._finder.matches[0].id)

    def _to_matches(self) -> None:
        if (games := [rules.id for rules in self._finder.matches]) and self._selected not in games:
            self._select(games[0])
        self._gallery.reveal = True
        self.controls.send_focus(("tile", self._selected))

    def _to_broken(self) -> None:
        self._finder.search.set("")
        self._finder.narrow("own")
        self._select(next(iter(self._problems)))

    def _to_main(self) -> None:
        self.controls.send_focus("play")

    def _to_workshop(self, game: Rules | Path | None) -> None:
        def saved(game: str) -> None:
            self.choices.dealers_choice, self.choices.game, self._other = False, game, None
            self._finder.clear()
            self._gallery.reveal = True

        self._remember()
        self.app.go(ToWorkshop(game, saved))

    def draw(self, ui: Frame) -> None:
        if not self._whole and self._drawn:
            self.resumed()
        elif not self._whole:
            self._drawn = True
            self.app.redraw()
        ui.clear()
        finder, seating, catalog = self._finder, self._seating, self._catalog
        top, body = ui.window.inset(28, 0).cut_bottom(22)[1].cut_top(84)
        panel, left = body.cut_right(372, 26)
        search, tiles = left.cut_top(38, 16)
        shelves = [] if finder.narrowed else self._lead.shelves(seating)
        shelves += game_shelves(catalog, finder, self.choices, self._lead.learned)
        self._gallery.draw(ui, tiles._replace(w=tiles.w + 12), shelves, self._selected)
        if not finder.matches and finder.search.text:
            ui.text(finder.no_match, tiles.cut_top(120)[0], 20, theme.MUTED, align="center")
        self._panel(ui, panel)
        games = len(catalog.games) if self._whole else None
        draw_masthead(ui, top, self.app, self.choices.varied(self._rules), games, len(self._problems), self._to_broken)
        finder.draw(ui, search, self._to_main)
        ui.key("f5", self._read_again, "Read your games folder again")
        self._lead.bind(ui)
        if seating.saved:
            ui.key("c", partial(seating.resume, seating.saved[0]), "Continue the latest table")
        if seating.doing:
            ui.controls.clear()
            ui.key("escape", lambda: None)

    def _panel(self, ui: Frame, box: Box) -> None:
        """What is selected, over the one main button."""
        ui.panel(box, theme.PANEL, 14)
        main, rest = box.inset(22, 14).cut_bottom(48, 10)
        other, seating = self._other, self._seating
        do: Do | None
        if other is None:
            do = self._game_panel(ui, rest)
            label = "Play" if do else "Choose some games"
        elif isinstance(other, TableSummary):
            end, rest = rest.cut_bottom(38, 8)
            self._tables.draw(ui, rest, seating.saved, other)
            widgets.button(ui, end, "End this table…", partial(seating.ask_to_end, other), key="e,delete")
            label, do = "Continue", partial(seating.resume, other)
        elif offer := self._lead.offers.get(other):
            draw_picture(ui, box._replace(h=_PICTURE), offer.tile.art, theme.FELTS[ui.settings.felt])
            blurbs.draw_blurb(ui, rest.cut_top(_PICTURE)[1], self._blurb_scroll, offer.blurb)
            label, do = offer.label, offer.do
        else:
            problem = self._problems[other]
            if problem.place not in ("", "the file's name"):
                mend, rest = rest.cut_bottom(38, 8)
                widgets.button(ui, mend, "Mend it in the workshop", partial(self._to_workshop, problem.file), key="e")
            blurbs.draw_blurb(ui, rest, self._blurb_scroll, blurbs.broken(problem))
            label, do = "Read the folder again", self._read_again
        if seating.doing:
            widgets.working(ui, main, seating.doing)
        else:
            # Where the focus shows, Space belongs to what has it.
            key = "p" if ui.focus_shown and ui.controls.focus is not None else "p,space"
            widgets.button(ui, main, label, do, key=key, look="main", size=22, id="play")

    def _game_panel(self, ui: Frame, box: Box) -> Do | None:
        """Gives what Play does, if there is a game to play."""
        games = self._games

        def start(*, watch: bool) -> None:
            self._seating.play(self.choices.plan(games, watch=watch))

        ready = bool(self.choices.plan(games).games)
        ways, form = box.cut_bottom(self._ways.height, 6)
        self._form.draw(ui, form, games)
        self._ways.draw(ui, ways, self._catalog, games, partial(start, watch=True) if ready else None)
        return partial(start, watch=False) if ready else None
