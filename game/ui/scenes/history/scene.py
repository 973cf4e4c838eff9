"""The history: every hand played, by game and by result, with each game's statistics beside it."""

from functools import cache, partial

from game.errors import WidowError
from game.evening import placings
from game.rules.format.ids import slug
from game.store import history, stats
from game.store.history import Filter, Row
from game.store.record import Brief, HandOutcome, Record
from game.store.stats import Stats
from game.text.figures import net_over, signed, tallied
from game.text.words import capital
from game.ui.app import App
from game.ui.art.card_view import CardMarks, draw_cards
from game.ui.art.spread import draw_empty
from game.ui.destinations import StoredHands, ToLeaks, ToReplay
from game.ui.kit import theme, widgets
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, fan
from game.ui.kit.listing import Listing
from game.ui.kit.scene import Scene
from game.ui.kit.text_field import FieldText, text_field
from game.ui.kit.theme import tone
from game.ui.scenes.history.export import ExportScene
from game.ui.scenes.history.statistics import Curve, draw_stats, game_name

_VIEWS = {"hands": "Hands", "stats": "Statistics"}
_RESULTS: dict[HandOutcome | None, str] = {"won": "Won", "split": "Split", "lost": "Lost", "folded": "Folded"}
_PAGE = 40
_CARD = 46  # the height of a card in a row
_COLUMNS = {"Game": 0.27, "Your cards, and the table": 0.44, "Result": 0.19, "Chips": 0.10}
_HOLE_SHARE = 0.43  # of the room for cards, so that most tables line up
_FEW_GAMES = 8  # with more, the list of them can be searched


class HistoryScene(Scene[App]):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._view = "hands"
        self._games = stats.by_game(app.database)
        self._listed = self._games
        self._search = FieldText()
        self._placings = placings.record(placings.every(app.database))
        self._lifetime, self._apart = stats.lifetime(app.database), cache(partial(stats.apart, app.database))
        self._game_list = Listing("games", 62, lambda _: self._filter(self._only.outcome), follows=True)
        self._hand_list = Listing("hands", 68, self._replay)
        self._only = Filter()
        self._count = 0
        self._pages: dict[int, list[Row]] = {}
        self._curve: Curve | None = None
        self._filter(None)
        self.controls.focus = "hands"

    def _filter(self, outcome: HandOutcome | None) -> None:
        game = self._listed[self._game_list.at].game if self._listed else self._only.game
        # Hands that another window adds meanwhile must not shift the rows under the pointer.
        self._only, self._count = history.pinned(self.app.database, Filter(game, outcome))
        self._pages, self._curve = {}, None
        self._hand_list.rewind()

    def _find(self, text: str) -> None:
        words = slug(text).split("-")
        self._listed = [game for game in self._games if all(word in _names(game) for word in words)]
        self._game_list.rewind()
        self._filter(self._only.outcome)

    def _to_search(self) -> None:
        self._search.select()
        self.controls.start_typing("find")

    def _show(self, view: str) -> None:
        self._view = view
        if self.controls.focus in (self._hand_list.id, "graph"):
            self._visit(self._game_list)

    def _visit(self, listing: Listing) -> None:
        self.controls.focus, listing.marked = listing.id, True

    def _row(self, index: int) -> Row | None:
        page, place = divmod(index, _PAGE)
        if page not in self._pages:
            self._pages = {near: rows for near, rows in self._pages.items() if abs(near - page) < 3}
            self._pages[page] = history.page(self.app.database, self._only, page * _PAGE, _PAGE)
        return next(iter(self._pages[page][place:]), None)

    def _replay(self, index: int) -> None:
        """The replay counts from the oldest hand, and the list from the newest."""
        last = self._count - 1

        def fetch(place: int) -> Record:
            self._hand_list.show(last - place)
            row = self._row(last - place)
            return history.load(self.app.database, row.number if row else 0).record

        try:
            self.app.go(ToReplay(StoredHands(self._count, fetch), last - index))
        except WidowError as error:
            self.app.notices.say(str(error))

    def draw(self, ui: Frame) -> None:
        total = self._lifetime
        lifetime = net_over(total.net, total.hands, total.rebuys) if total.hands else ""
        room, body = widgets.heading(ui, "History", lifetime, self.back)
        if not self._games:
            draw_empty(ui, body, "No hands yet", "Every hand that you play is kept here, to replay and review.")
            return
        export, room = room.cut_right(130, 8)
        leaks, room = room.cut_right(130, 24)
        widgets.button(ui, leaks, "Your leaks", partial(self.app.go, ToLeaks(self._only.game)), key="k")
        widgets.tabs(ui, room.cut_right(210)[0], _VIEWS, self._view, self._show, id="view")
        widgets.button(ui, export, "Export…", lambda: self.app.push(ExportScene(self.app)), key="e")
        ui.key("s", lambda: self._show("stats" if self._view == "hands" else "hands"), "Hands or statistics")
        if self.controls.focus == self._hand_list.id:
            ui.key("left", partial(self._visit, self._game_list))
        elif self.controls.focus == self._game_list.id and self._view == "hands" and self._count:
            ui.key("right", partial(self._visit, self._hand_list))
        side, main = body.cut_left(270, 10)
        self._draw_games(ui, side)
        if self._view == "hands":
            self._draw_hands(ui, main)
        else:
            self._curve = self._curve or Curve(stats.curve(self.app.database, self._only.game))
            shown = next(game for game in self._games if game.game == self._only.game)
            if self._placings and not shown.game:
                line, main = main.cut_bottom(22, 8)
                ui.text(self._placings, line.inset(18, 0), 16, theme.MUTED)
            draw_stats(ui, main, shown, self._curve, self._apart(shown.game))

    def _draw_games(self, ui: Frame, box: Box) -> None:
        if len(self._games) > _FEW_GAMES:
            field, box = box.cut_top(36, 10)
            found = partial(self._visit, self._game_list) if self._listed else None
            field = field._replace(w=ui.content_width(field))
            text_field(ui, field, "find", self._search, hint="Find a game", changed=self._find, submit=found)
            ui.key("/,ctrl+f", self._to_search, "Find a game")
        if not self._listed:
            ui.paragraph("You have played no game of that name.", box.inset(14, 8), 16, theme.MUTED)
            return
        for index, row in self._game_list.rows(ui, box.inset(0, -6), len(self._listed)):
            game = self._listed[index]
            top, bottom = row.inset(14, 6).rows(2)
            ui.text(game_name(game), top, 17, weight="semibold")
            count, net = bottom.columns(2)
            ui.text(tallied(game.hands, "hand", "hands"), count, 15, theme.MUTED)
            ui.text(signed(game.net), net, 15, tone(game.net), "semibold", "right")

    def _draw_hands(self, ui: Frame, box: Box) -> None:
        top, box = box.cut_top(34, 10)
        count, chips = top.cut_right(200)
        widgets.tabs(ui, chips, {None: "All results"} | _RESULTS, self._only.outcome, self._filter, id="result")
        ui.text(tallied(self._count, "hand", "hands"), count.moved(-14, 0), 17, theme.MUTED, align="right")
        if not self._count:
            draw_empty(ui, box, "No such hands", "Choose another result, or another game.")
            return
        for index, cells in self._hand_list.table(ui, box, self._count, _COLUMNS):
            if row := self._row(index):
                _draw_hand(ui, cells, row)


def _names(game: Stats) -> str:
    return f"{slug(game_name(game))} {game.game or ''}"


def _draw_cards(ui: Frame, box: Box, brief: Brief) -> None:
    """Cards held face up stand a little higher, in the order they came. The table's follow them."""
    hidden = sorted((card for card in brief.hole if card not in brief.up), reverse=True)
    held = len(brief.hole)
    share = (held + 1) / (held + len(brief.table) + 2)
    hole, table = box.cut_left(box.w * (_HOLE_SHARE if held <= 5 and len(brief.table) <= 9 else share), 6)
    for cards, cell in (([*hidden, *brief.up], hole), (list(brief.table), table)):
        area = Box(cell.x, cell.cy - _CARD / 2 + 2, min(cell.w - 8, len(cards) * (_CARD / 1.4 + 3) - 3), _CARD)
        boxes = [each.moved(0, area.cy - each.cy) for each in fan(area, len(cards), 3)] if cards else []
        lift = [(-4 if card in brief.up else 3) * bool(brief.up) * (cell is hole) for card in cards]
        boxes = [each.moved(0, by) for each, by in zip(boxes, lift, strict=True)]
        draw_cards(ui, cards, boxes, CardMarks(wild=brief.wild, dead=brief.dead))


def _draw_hand(ui: Frame, cells: list[Box], row: Row) -> None:
    game, cards, result, chips = cells
    if (brief := row.brief) is None:
        ui.text(f"Hand {row.number:,} is damaged.", game.union(cards), 17, theme.MUTED)
        return
    long = ui.measure(row.title, 15 / ui.text_scale, "semibold") > game.w
    top, bottom = game.inset(0, 4).cut_top(36) if long else game.inset(0, 9).rows(2)
    ui.text(row.title, top, 17, weight="semibold")
    ui.text(f"#{row.number:,} · {history.when(brief.played)}", bottom, 15, theme.MUTED)
    _draw_cards(ui, cards, brief)
    top, bottom = result.inset(0, 9).rows(2)
    outcome = "Stayed out" if row.guts and brief.outcome == "folded" else _RESULTS[brief.outcome]
    outcome += f", in {brief.deals} deals" * (brief.deals > 1)
    ui.text(outcome, top, 17, theme.GOLD if brief.outcome == "won" else theme.TEXT, "semibold")
    alone = "Nobody else was in" if row.guts else "Everyone else folded"
    how = capital(brief.hand_name) or (alone if brief.outcome != "folded" else "")
    ui.text(how or f"At a table of {len(brief.stacks)}", bottom, 15, theme.MUTED)
    ui.text(signed(brief.net), chips, 20, tone(brief.net), "bold", "right")
