"""The lobby's scene: what is chosen, and where each button leads."""

from functools import partial

import msgspec

from game import paths
from game.errors import WidowError
from game.evening.choices import Choices
from game.evening.saving import SavedTable
from game.evening.state import Plan
from game.rules.format.loader import catalog
from game.rules.model import Rules
from game.store import learning, stats
from game.text.figures import net_over
from game.ui.app import App
from game.ui.art.marks import icon
from game.ui.destinations import ToDrills, ToLesson, ToRules, ToShowdownTool, ToTable
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Do, Scroll
from game.ui.kit.dialogs import Dialog, Reply
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.kit.text_field import FieldText, text_field
from game.ui.scenes.lobby import gallery
from game.ui.scenes.lobby.form import Form
from game.ui.scenes.lobby.gallery import Tile
from game.ui.table.opening import take_table

_DOUBLE_CLICK = 0.3  # seconds
_UNFINISHED = "A new table folds your unfinished hand. Continue, or C, goes back to it."
_OWN_GAMES = (
    "Write a game as a short .toml file and put it in this folder. It is then dealt, laid out, taught and played "
    "by the opponents like any other.\n\n{folder}\n\nPress F5 here to read the folder again. "
    "The format is in the manual, under “Writing a game”."
)


class LobbyScene(Scene[App]):
    def __init__(self, app: App, preload: Do) -> None:
        """`preload` is for a worker, once the lobby is on the screen, so that Play need not wait."""
        super().__init__(app)
        self._preload = preload
        self.choices = Choices.read(app.settings.table)
        self._form = Form(self.choices, app.notices.flash)
        self._search, self._filter = FieldText(limit=40), "all"
        self._scroll = Scroll()
        self._seating = self._preloaded = self._at_table = False
        self._back_at = -_DOUBLE_CLICK
        self.resumed()
        self._reveal = [] if self._saved or self.choices.dealers_choice else [self._rules.id]

    def resumed(self) -> None:
        if self._at_table:
            self._at_table, self._back_at = False, self.app.now
        database = self.app.database
        self._catalog = catalog()
        self.choices.rename(self._catalog.renamed)
        learning.rename(database, self._catalog.renamed)
        self.app.notices.report(map(str, self._catalog.problems))
        self._saved = next(iter(SavedTable.summaries(database)), None)
        self._lifetime, self._learned = stats.lifetime(database), learning.learned(database)
        self._refilter()

    def update(self, seconds: float) -> bool:
        if self.controls.items and not self._preloaded:
            self._preloaded = True
            self.app.work(self._preload, lambda _: None, "opponents")
        return False

    def closed(self) -> None:
        self._remember()

    def back(self) -> None:
        if self._search.text or self._filter != "all":
            self._search.set("")
            self._refilter("all")
        else:
            replies = [Reply("Stay"), Reply("Quit", self.app.quit, "q")]
            self.app.push(Dialog(self.app, "Quit Widow?", "Your table and your history are kept.", replies))

    @property
    def _rules(self) -> Rules:
        games = self._catalog.games
        return next((rules for rules in games if rules.id == self.choices.game), games[0])

    def _remember(self) -> None:
        stored = self.app.settings.table
        table = {key: value for key, value in stored.items() if key not in Choices.__struct_fields__}
        if (table := table | msgspec.to_builtins(self.choices)) != stored:
            self.app.change(table=table)

    def _refilter(self, kind: str | None = None) -> None:
        self._filter = kind or self._filter
        self._matches = gallery.matching(self._catalog, self._filter, self._search.text)

    def _narrow(self, kind: str | None = None) -> None:
        self._refilter(kind)
        self._scroll.offset = 0
        if self._search.text and self._matches:
            self._choose(self._matches[0])

    def _choose(self, rules: Rules | None) -> None:
        """None is dealer's choice."""
        self.choices.dealers_choice = rules is None
        self.choices.game = rules.id if rules else self.choices.game

    def _sit(self, plan: Plan | None) -> None:
        """Ending the last table plays out its hand, which can take a moment."""
        if self.app.now - self._back_at < _DOUBLE_CLICK:
            return  # the press that left the table, twice over

        def take() -> SavedTable | WidowError:
            try:
                return take_table(self.app, plan)
            except WidowError as error:
                return error

        def seated(table: SavedTable | WidowError) -> None:
            self._seating = False
            if isinstance(table, WidowError):
                self.app.notices.say(str(table))
                self.resumed()
            else:
                self._at_table = True
                self.app.go(ToTable(table))

        self._remember()
        self._seating = True
        self.app.work(take, seated, "opponents")

    def _play(self, *, watch: bool = False) -> None:
        self._sit(self.choices.plan(self._rules, self._catalog.games, watch=watch))

    def _tiles(self) -> list[Tile]:
        tiles, saved, many = [], self._saved, self.choices.dealers_choice
        new = not self._lifetime.hands and learning.BASICS not in self._learned
        if self._filter == "all" and not self._search.text:
            if saved:
                name = "Dealer’s choice" if saved.dealers_choice else saved.rules.name
                note = f"{name} · {saved.stack:,} chips"
                badge = "In mid-hand" if saved.mid_hand else ""
                tiles.append(
                    Tile(
                        "continue",
                        "Continue",
                        note,
                        gallery.chips_art(saved.stack),
                        partial(self._sit, None),
                        badge=badge,
                    )
                )
            tiles.append(
                self._choice_tile("dealers-choice", "Dealer’s choice", "The button calls each game", None, many)
            )
            basics = Tile(
                "basics",
                "New to poker?",
                "Learn the basics in five minutes",
                gallery.cards_art("Th Jh Qh Kh Ah"),
                partial(self.app.go, ToLesson(None)),
                badge="Learned" if learning.BASICS in self._learned else "Start here" * new,
            )
        else:
            basics = None
        games = [self._choice_tile(r.id, r.name, r.pitch, r, r is self._rules and not many) for r in self._matches]
        if basics:
            games.insert(0 if new else len(games), basics)
        return [
            *tiles,
            *games,
            *(self._own_tiles() if self._filter in ("all", "own") and not self._search.text else ()),
        ]

    def _choice_tile(self, ident: str, title: str, note: str, rules: Rules | None, chosen: bool) -> Tile:
        """The first click chooses it, and another plays it."""
        choose = partial(self._choose, rules)
        art = gallery.game_art(self.choices.varied(rules)) if rules else gallery.button_art
        return Tile(
            ident,
            title,
            note,
            art,
            self._play if chosen else choose,
            choose,
            chosen,
            "Learned" if ident in self._learned else "",
        )

    def _own_tiles(self) -> list[Tile]:
        def tell(title: str, text: str) -> None:
            self.app.push(Dialog(self.app, title, text))

        broken = "A game file can’t work"
        tiles = [
            Tile(f"problem {i}", broken, "Open this to see why", gallery.sign_art("!"), partial(tell, broken, problem))
            for i, problem in enumerate(map(str, self._catalog.problems))
        ]
        how = partial(tell, "Add your own game", _OWN_GAMES.format(folder=paths.games_folder()))
        return [*tiles, Tile("add", "Add your own game", "A few lines in a text file", gallery.sign_art("+"), how)]

    def draw(self, ui: Frame) -> None:
        ui.clear()
        top, body = ui.window.inset(28, 0).cut_bottom(22)[1].cut_top(84)
        panel, left = body.cut_right(372, 26)
        finder, tiles = left.cut_top(38, 16)
        search, filters = finder.cut_left(220, 14)
        gallery.draw_gallery(ui, tiles._replace(w=tiles.w + 12), self._scroll, self._tiles(), self._reveal)
        self._reveal = []
        if not self._matches and self._search.text:
            ui.text(f"No game matches “{self._search.text}”.", tiles.cut_top(120)[0], 20, theme.MUTED, align="center")
        # Tab visits the set-up straight after the chosen tile, and the arrows go from tile to tile.
        stop = "tile", self._tab_tile()
        for control in ui.controls.items:
            control.tab_stop = control.id == stop
        self._panel(ui, panel)
        self._top(ui, top)
        text_field(
            ui,
            search,
            "search",
            self._search,
            hint="Search games",
            changed=lambda _: self._narrow(),
            submit=self._to_play,
        )
        widgets.tabs(ui, filters.inset(0, 4), gallery.FILTERS, self._filter, self._narrow)
        ui.key("/,ctrl+f", self._to_search, "Search")
        ui.key("f5", self.resumed, "Read your games folder again")
        if self._saved:
            ui.key("c", partial(self._sit, None), "Continue")
        if self._seating:
            ui.controls.clear()
            ui.key("escape", lambda: None)

    def _tab_tile(self) -> str:
        focus = self.controls.focus
        if isinstance(focus, tuple) and focus[0] == "tile":
            return str(focus[1])
        ids = [tile.id for tile in self._tiles()]
        wanted = "dealers-choice" if self.choices.dealers_choice else self._rules.id
        return wanted if wanted in ids else next(iter(ids), "")

    def _to_search(self) -> None:
        self._search.select()
        self.controls.start_typing("search")

    def _to_play(self) -> None:
        self.controls.send_focus("play")

    def _top(self, ui: Frame, box: Box) -> None:
        buttons, room = box.inset(0, 22).cut_right(372, 26)
        mark, room = room.cut_left(44, 12)
        ui.image(icon(ui.px(44)), mark.center)
        room = room.cut_left(ui.text("Widow", room.inset(0, -4), 36, weight="black"), 18)[1].moved(0, 5)
        ui.text(f"{len(self._catalog.games)} shared-card poker games", room, 18, theme.MUTED)
        if hands := self._lifetime.hands:
            net, rebuys = self._lifetime.net, self._lifetime.rebuys
            color = theme.MINT if net >= 0 else theme.CORAL
            ui.text(
                f"Lifetime {net_over(net, hands, rebuys)}",
                room.cut_right(room.w - 270)[0],
                18,
                color,
                "semibold",
                "right",
            )
        tool, rest = buttons.cut_left(150, 8)
        history, settings = rest.columns(2, 8)
        widgets.button(
            ui,
            tool,
            "Showdown tool",
            partial(self.app.go, ToShowdownTool(self.choices.varied(self._rules))),
            key="t",
        )
        widgets.button(ui, history, "History", partial(self.app.go, "history"), key="y")
        widgets.button(ui, settings, "Settings", partial(self.app.go, "settings"), key="s")

    def _panel(self, ui: Frame, box: Box) -> None:
        ui.panel(box, theme.PANEL, 14)
        play, rest = box.inset(22, 14).cut_bottom(48, 8)
        others, rest = rest.cut_bottom(38, 4)
        unfinished = self._saved and self._saved.mid_hand
        self._form.draw(ui, rest, self._rules, self._catalog.games, _UNFINISHED if unfinished else "")
        rules = self.choices.varied(self._rules)
        ready = bool(self.choices.plan(self._rules, self._catalog.games).games)
        ways = [
            ("Rules", "h", partial(self.app.go, ToRules(rules))),
            ("Learn", "l", partial(self.app.go, ToLesson(rules))),
            ("Drills", "d", partial(self.app.go, ToDrills(rules))),
        ] * (not self.choices.dealers_choice)
        ways.append(("Watch", "w", partial(self._play, watch=True)))
        for (label, key, do), cell in zip(ways, others.columns(len(ways), 6), strict=True):
            widgets.button(ui, cell, label, do if ready else None, key=key)
        if self._seating:
            widgets.working(ui, play, "Taking a seat")
        else:
            label = "Play" if ready else "Choose some games"
            # Where the focus shows, Space belongs to what has it.
            key = "p" if ui.focus_shown and ui.controls.focus is not None else "p,space"
            widgets.button(ui, play, label, self._play if ready else None, key=key, look="main", size=22, id="play")
