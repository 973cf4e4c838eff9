"""The leak report: the mistakes that cost most, by game, round and kind, and what they have cost over time."""

from functools import partial

from game.learn.leaks import words
from game.learn.leaks.kinds import LeakKind
from game.learn.leaks.trend import Period, Verdict, big_bets
from game.rules.model import Rules
from game.store import leaks, prices, stats
from game.store.leaks import Leak, Tally
from game.text.figures import tallied
from game.text.words import capital
from game.ui.app import App
from game.ui.art.spread import draw_empty
from game.ui.kit import theme, widgets
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.listing import Listing
from game.ui.kit.scene import Scene
from game.ui.scenes.leaks.breakdown import draw_kinds, draw_stages
from game.ui.scenes.leaks.detail import LeakDetail
from game.ui.scenes.leaks.trend import TrendPicture

_VIEWS = {"leaks": "Leaks", "trend": "Over time"}
_FEW = 200  # waiting hands, which are priced as soon as the report is opened; more wait for the player's word
_REFRESH = 1.0  # seconds between readings while hands are being priced


class LeaksScene(Scene[App]):
    def __init__(self, app: App, game: str | None = None) -> None:
        """`game` is a lasting id."""
        super().__init__(app)
        self._view = "leaks"
        self._game = game
        self._stage: int | None = None
        self._kind: LeakKind | None = None
        self._game_list = Listing("games", 62, self._choose_game, follows=True)
        self._leak_list = Listing("leaks", 88, self._choose_leak, follows=True)
        self._rules: dict[int, Rules | None] = {}
        self.listed: list[Leak] = []
        self.detail: LeakDetail | None = None
        self._trend = TrendPicture()
        self.controls.focus = "leaks"
        self._read()
        if 0 < self._backlog.waiting <= _FEW and not app.pricing.stopped:
            self._catch_up()

    def _read(self) -> None:
        database = self.app.database
        self._read_at, self._seen = self.app.now, self._pricing_state
        self._names = {each.game: each.name or "All games" for each in stats.by_game(database)}
        self._tallies, self._backlog = leaks.by_game(database), prices.backlog(database)
        self._game = self._game if self._game in self._names else None
        self._game_list.at = list(self._names).index(self._game) if self._names else 0
        self.report = leaks.report(database, self._game)
        self._over_time: tuple[list[Period], Verdict] | None = None
        self._list()

    def _list(self) -> None:
        """The leak that is open stays open, wherever new prices have moved it."""
        self.listed = [
            leak for leak in self.report.leaks if self._stage in (None, leak.stage) and self._kind in (None, leak.kind)
        ]
        was = self.detail.leak if self.detail and self._leak_list.at else None
        same = (at for at, leak in enumerate(self.listed) if was and _key(leak) == _key(was))
        self._leak_list.at = next(same, 0)
        self._choose_leak(self._leak_list.at)
        if not self.listed and self.controls.focus in ("leaks", "worst"):
            self.controls.focus = "games"

    @property
    def _pricing_state(self) -> tuple[int, bool, bool]:
        pricing = self.app.pricing
        return pricing.done, pricing.old, pricing.failed

    def update(self, seconds: float) -> bool:
        if stale := self._seen != self._pricing_state and self.app.now >= self._read_at + _REFRESH:
            self._read()
        return stale

    def _catch_up(self) -> None:
        self.app.pricing.catch_up(self._game)

    def _choose_game(self, index: int) -> None:
        self._game, self._stage, self._kind = list(self._names)[index], None, None
        self._leak_list.rewind()
        self._trend = TrendPicture()
        self._read()
        if self.app.pricing.old:
            self._catch_up()

    def _choose_leak(self, index: int) -> None:
        leak = self.listed[index] if self.listed else None
        if leak is None or self.detail is None or leak != self.detail.leak:
            self.detail = LeakDetail(self.app, leak, self._rules_of(leak)) if leak else None

    def _narrow(self, stage: int | None, kind: LeakKind | None) -> None:
        self._stage, self._kind = stage, kind
        self._leak_list.rewind()
        self._list()

    def _rules_of(self, leak: Leak) -> Rules | None:
        if leak.rules[-1] not in self._rules:
            self._rules[leak.rules[-1]] = leaks.rules_of(self.app.database, leak)
        return self._rules[leak.rules[-1]]

    def _show(self, view: str) -> None:
        self._view = view
        if self.controls.focus in ("leaks", "worst", "periods"):
            self.controls.focus = "periods" if view == "trend" else "leaks" if self.listed else "games"

    def _visit(self, listing: Listing) -> None:
        self.controls.focus, listing.marked = listing.id, True

    def draw(self, ui: Frame) -> None:
        total = self.report.total
        cost = f"{words.cost(total.big_bets)} given up in {tallied(total.decisions, 'decision', 'decisions')}"
        room, body = widgets.heading(ui, "Your leaks", cost * bool(total.decisions), self.back)
        if not self._names:
            text = "The coach prices every decision that you make, and shows here which of your habits cost most."
            draw_empty(ui, body, "No hands yet", text)
            return
        width = sum(ui.measure(name, 16, "semibold") + 32 for name in _VIEWS.values()) - 8
        widgets.tabs(ui, room.cut_right(width)[0], _VIEWS, self._view, self._show, id="view")
        ui.key(
            "t", partial(self._show, "trend" if self._view == "leaks" else "leaks"), "Leaks, or their cost over time"
        )
        side, main = body.cut_left(250, 6)
        self._draw_games(ui, self._draw_backlog(ui, side))
        if not total.decisions:
            waits = prices.backlog(self.app.database, self._game).waiting
            text = "Your leaks will show here as the hands are priced." if waits else "You had no decision to make."
            draw_empty(ui, main, "Nothing is priced yet", text)
        elif self._view == "trend":
            database, game = self.app.database, self._game
            self._over_time = self._over_time or (leaks.trend(database, game), leaks.verdict(database, game))
            self._trend.draw(ui, main, *self._over_time)
        else:
            self._draw_leaks(ui, main)

    def _draw_backlog(self, ui: Frame, box: Box) -> Box:
        """Gives the room that is left above it."""
        backlog, pricing = self._backlog, self.app.pricing
        if backlog.unreadable:
            note, box = box.cut_bottom(46, 8)
            ui.paragraph(words.passed_over(backlog.unreadable), note.inset(8, 2), 15, theme.CORAL)
        if not backlog.waiting:
            return box
        panel, box = box.cut_bottom(136, 12)
        ui.panel(panel := panel._replace(w=ui.content_width(panel)))
        button, room = panel.inset(14, 12).cut_bottom(36, 10)
        meter, room = room.cut_bottom(8, 6)
        first, second = room.rows(2)
        saving = self.app.database.saving
        going = pricing.old and saving and not pricing.failed
        title = "Pricing your hands" if going else f"{tallied(backlog.waiting, 'hand', 'hands')} to price"
        done = f"{backlog.priced:,} of {backlog.hands - backlog.unreadable:,} are done"
        ui.text(title, first, 17, weight="semibold")
        trouble = "Widow is not saving" if not saving else "Pricing broke off" * pricing.failed
        ui.text(trouble or done, second, 15, theme.CORAL if trouble else theme.MUTED)
        widgets.meter(ui, meter, 1 - backlog.waiting / backlog.hands)
        if going:
            widgets.button(ui, button, "Stop", pricing.stop, key="p")
        else:
            widgets.button(ui, button, "Price them", self._catch_up if saving else None, key="p", look="main")
        return box

    def _draw_games(self, ui: Frame, box: Box) -> None:
        games = list(self._names.items())
        if self.controls.focus == "games" and self._view == "leaks" and self.listed:
            ui.key("right", partial(self._visit, self._leak_list))
        for index, row in self._game_list.rows(ui, box.inset(0, -6), len(games)):
            game, name = games[index]
            tally = self._tallies.get(game, Tally())
            top, bottom = row.inset(14, 6).rows(2)
            ui.text(name, top, 17, weight="semibold")
            rate = f"{big_bets(tally.per_hundred)} big bets per 100 decisions"
            ui.text(rate if tally.decisions else "Nothing priced", bottom, 15, theme.MUTED)

    def _draw_leaks(self, ui: Frame, box: Box) -> None:
        width = box.w * 0.47
        if self.report.leaks:
            top, box = box.cut_top(142, 12)
            kinds, stages = top.cut_right(width, 18)
            narrowed = [leak for leak in self.report.leaks if self._stage in (None, leak.stage)]
            choose = partial(self._narrow, kind=None)
            draw_stages(ui, stages, self.report.stages, self._stage, choose, one_game=self._game is not None)
            draw_kinds(ui, kinds, narrowed, self._kind, partial(self._narrow, self._stage))
        if not self.detail:
            count = (self.report.total if self._stage is None else self.report.stages[self._stage]).decisions
            draw_empty(
                ui, box, "No leak found", f"The coach is content with {tallied(count, 'decision', 'decisions')} here."
            )
            return
        right, left = box.cut_right(width, 18)
        most = self.listed[0].big_bets
        for index, row in self._leak_list.rows(ui, left.inset(0, -6)._replace(w=left.w + 14), len(self.listed)):
            self._draw_leak(ui, row, self.listed[index], most)
        self.detail.draw(ui, right)
        if self.controls.focus == "leaks":
            ui.key("left", partial(self._visit, self._game_list))
            ui.key("right", partial(self._visit, self.detail.listing))
        elif self.controls.focus == "worst":
            ui.key("left", partial(self._visit, self._leak_list))

    def _draw_leak(self, ui: Frame, box: Box, leak: Leak, most: float) -> None:
        cost, room = box.inset(14, 7).cut_right(72, 10)
        below, above = room.cut_bottom(22)
        says = words.sentence(leak.kind, leak.round, self._rules_of(leak), leak.game, last=leak.last, short=True)
        size = 17 if ui.height_of(says, above.w, 17, "semibold") <= above.h else 17 / ui.text_scale
        height = min(above.h, ui.height_of(says, above.w, size, "semibold"))
        ui.paragraph(says, above.centered(above.w, height), size, weight="semibold")
        ui.text(capital(words.evidence(leak.count, leak.chances)), below, 15, theme.MUTED)
        figure, cost = cost.inset(0, 3).cut_top(32)
        unit, bar = cost.cut_top(20, 6)
        ui.text(big_bets(leak.big_bets), figure, 25, theme.CORAL, "bold", "right")
        ui.text("big bets", unit, 14, theme.MUTED, align="right")
        widgets.meter(ui, bar._replace(h=5), leak.big_bets / most, theme.CORAL)


def _key(leak: Leak) -> tuple[object, ...]:
    return leak.kind, leak.rules[0], leak.round
