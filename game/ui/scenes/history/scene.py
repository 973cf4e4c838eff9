"""The history: every hand played, by game and by result, with each game's statistics beside it."""

from functools import partial

from game.errors import WidowError
from game.store import history, stats
from game.store.history import Filter, Row
from game.store.record import HandOutcome, Record
from game.text.figures import net_over, signed, tallied
from game.text.words import capital
from game.ui.app import App
from game.ui.art.card_view import draw_card, draw_row
from game.ui.destinations import StoredHands, ToReplay
from game.ui.kit import theme, widgets
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, fan
from game.ui.kit.listing import Listing
from game.ui.kit.scene import Scene
from game.ui.scenes.history.export import ExportScene
from game.ui.scenes.history.statistics import draw_stats, game_name, tone

_VIEWS = {"hands": "Hands", "stats": "Statistics"}
_RESULTS: dict[HandOutcome | None, str] = {"won": "Won", "split": "Split", "lost": "Lost", "folded": "Folded"}
_PAGE = 40
_CARD = 46  # the height of a card in a row
_COLUMNS = {"Game": 0.27, "Your cards": 0.19, "Table": 0.25, "Result": 0.19, "Chips": 0.10}


class HistoryScene(Scene[App]):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._view = "hands"
        self._games = stats.by_game(app.database)
        self._rebuys = stats.lifetime(app.database).rebuys
        self._game_list = Listing("games", 62, lambda _: self._filter(self._only.outcome), follows=True)
        self._hand_list = Listing("hands", 68, self._replay)
        self._only = Filter()
        self._count = 0
        self._pages: dict[int, list[Row]] = {}
        self._curve: list[tuple[int, int]] = []
        self._filter(None)
        self.controls.focus = "hands"

    def _filter(self, outcome: HandOutcome | None) -> None:
        game = self._games[self._game_list.at].game if self._games else None
        # Hands that another window adds meanwhile must not shift the rows under the pointer.
        self._only, self._count = history.pinned(self.app.database, Filter(game, outcome))
        self._pages, self._curve = {}, []
        self._hand_list.rewind()

    def _show(self, view: str) -> None:
        self._view = view
        if self.controls.focus == self._hand_list.id:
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
        lifetime = net_over(self._games[0].net, self._games[0].hands, self._rebuys) if self._games else ""
        room, body = widgets.heading(ui, "History", lifetime, self.back)
        if not self._games:
            self._empty(ui, body, "No hands yet", "Every hand that you play is kept here, to replay and review.")
            return
        export, room = room.cut_right(130, 24)
        widgets.tabs(ui, room.cut_right(210)[0], _VIEWS, self._view, self._show, id="view")
        widgets.button(ui, export, "Export…", lambda: self.app.push(ExportScene(self.app)), key="e")
        ui.key("s", lambda: self._show("stats" if self._view == "hands" else "hands"), "Hands or statistics")
        if self.controls.focus == self._hand_list.id:
            ui.key("left", partial(self._visit, self._game_list))
        elif self.controls.focus == self._game_list.id and self._view == "hands" and self._count:
            ui.key("right", partial(self._visit, self._hand_list))
        side, main = body.cut_left(270, 10)
        self._draw_games(ui, side.inset(0, -6))
        if self._view == "hands":
            self._draw_hands(ui, main)
        else:
            self._curve = self._curve or stats.curve(self.app.database, self._only.game)
            draw_stats(ui, main, self._games[self._game_list.at], self._curve)

    def _empty(self, ui: Frame, box: Box, title: str, text: str) -> None:
        backs, rest = box.centered(640, 230).cut_top(120, 22)
        for card in fan(backs.centered(200, backs.h), 3):
            draw_card(ui, None, card)
        top, rest = rest.cut_top(36, 4)
        ui.text(title, top, 26, weight="bold", align="center")
        ui.paragraph(text, rest, 18, theme.MUTED, align="center")

    def _draw_games(self, ui: Frame, box: Box) -> None:
        for index, row in self._game_list.rows(ui, box, len(self._games)):
            game = self._games[index]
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
            self._empty(ui, box, "No such hands", "Choose another result, or another game.")
            return
        for index, cells in self._hand_list.table(ui, box, self._count, _COLUMNS):
            if row := self._row(index):
                _draw_hand(ui, cells, row)


def _draw_hand(ui: Frame, cells: list[Box], row: Row) -> None:
    game, hole, table, result, chips = cells
    if (brief := row.brief) is None:
        ui.text(f"Hand {row.number:,} is damaged.", game.union(table), 17, theme.MUTED)
        return
    long = ui.measure(row.title, 15 / ui.text_scale, "semibold") > game.w
    top, bottom = game.inset(0, 4).cut_top(36) if long else game.inset(0, 9).rows(2)
    ui.text(row.title, top, 17, weight="semibold")
    ui.text(f"#{row.number:,} · {history.when(brief.played)}", bottom, 15, theme.MUTED)
    for cards, cell in ((sorted(brief.hole, reverse=True), hole), (brief.table, table)):
        area = Box(cell.x, cell.cy - _CARD / 2, min(cell.w - 6, len(cards) * (_CARD / 1.4 + 3) - 3), _CARD)
        draw_row(ui, cards, area.moved(0, 2), wild=brief.wild, gap=3)
    top, bottom = result.inset(0, 9).rows(2)
    ui.text(_RESULTS[brief.outcome], top, 17, theme.GOLD if brief.outcome == "won" else theme.TEXT, "semibold")
    how = capital(brief.hand_name) or ("Everyone else folded" if brief.outcome != "folded" else "")
    ui.text(how or f"At a table of {len(brief.stacks)}", bottom, 15, theme.MUTED)
    ui.text(signed(brief.net), chips, 20, tone(brief.net), "bold", "right")
