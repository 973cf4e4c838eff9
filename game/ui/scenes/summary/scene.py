"""An evening’s summary: the stack, the best hand, the biggest pot, luck beside skill, and the costliest decision."""

from contextlib import suppress
from functools import partial

from game.career.nights import night_of
from game.errors import WidowError
from game.evening import placings
from game.evening.saving import SavedTable
from game.evening.tally import Highlight
from game.hand.dealer import Dealer
from game.hand.view import View
from game.store import history, prices
from game.store.record import Record
from game.text.figures import ordinal, signed, tallied
from game.text.hands import hand_name
from game.text.words import capital
from game.ui.app import App
from game.ui.art.card_view import draw_row
from game.ui.art.faces import portrait
from game.ui.destinations import StoredHands, ToReplay, ToReview, ToTable
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Do
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.scenes.summary import words
from game.ui.scenes.summary.graph import draw_graph
from game.ui.table.opening import play_again
from game.ui.table.press_guard import PressGuard


class SummaryScene(Scene[App]):
    def __init__(self, app: App, table: SavedTable) -> None:
        """The table is closed, and the person has finished a hand at it."""
        super().__init__(app)
        self._token, self._state, self._over = table.token, table.evening.state, table.evening.over
        self._tally = self._state.tally
        self._placings = placings.every(app.database) if self._state.plan.freeze_out else []
        self._guard = PressGuard(self)
        self._guard.offer()
        app.solving.expect([])  # pricing waits for any solving, and that was for the table
        self._read_prices()

    def _read_prices(self) -> None:
        database = self.app.database
        self._priced = self.app.pricing.done, self.app.pricing.failed
        self._prices = prices.of_table(database, self._token)
        self._costliest: tuple[Record, View] | None = None  # and the hand as the person saw it then
        if worst := self._prices.costliest:
            with suppress(WidowError):
                record = history.load(database, worst.hand).record
                then = Dealer(record.rules, record.setup, record.actions[: worst.price.turn])
                self._costliest = record, then.view(record.seat or 0)

    def update(self, seconds: float) -> bool:
        if stale := self._priced != (self.app.pricing.done, self.app.pricing.failed):
            self._read_prices()
        return stale

    def _try(self, do: Do) -> None:
        try:
            do()
        except WidowError as error:
            self.app.notices.flash(str(error))

    def _replay(self, highlight: Highlight) -> None:
        record = history.of_token(self.app.database, f"{self._token} {highlight.hand}").record
        self.app.go(ToReplay(StoredHands(1, lambda _: record), 0))

    def _sit_again(self) -> None:
        app, ended = self.app, self._over or self._state.plan.watch
        table = play_again(app, self._state.plan) if ended else SavedTable.resume(app.database, self._token)
        app.pop()
        app.go(ToTable(table))

    def draw(self, ui: Frame) -> None:
        state, tally = self._state, self._tally
        games = "Dealer’s choice" if len(state.plan.games) > 1 else state.plan.games[0].rules.title
        night = night_of(state.plan)
        body = widgets.heading(ui, "Your evening", night.name if night else games, self.back)[1]
        body = body.centered(min(body.w, 1500), min(body.h, 780))
        top, body = body.cut_top(76, 12)
        tiles, body = body.cut_bottom(232, 12)
        self._headline(ui, top)
        verdicts, graph = body.cut_right((body.w - 24) / 3, 12)
        draw_graph(ui, graph, tally)
        self._luck_and_skill(ui, verdicts)
        best, biggest, costliest = tiles.columns(3, 12)
        made = capital(hand_name(tally.best.made.value)) if tally.best and tally.best.made else ""
        self._highlight(ui, best, "Best hand", tally.best, made or "You took none to the end", "b")
        won = f"{tally.biggest.merit[0]:,} chips" if tally.biggest else "None came your way"
        self._highlight(ui, biggest, "Biggest pot", tally.biggest, won, "g")
        self._mistake(ui, costliest)

    def _headline(self, ui: Frame, box: Box) -> None:
        state, tally = self._state, self._tally
        place, ended = state.players[0].place, self._over or state.plan.watch
        done, box = box.cut_right(150, 8)
        leave = self._guard.guard(self.back)
        widgets.button(ui, done.inset(0, 10), "Done", leave, key="space,return", look="main", size=20)
        if not state.plan.program and (ended or self.app.database.saving):
            again, box = box.cut_right(180, 16)
            sit = self._guard.guard(partial(self._try, self._sit_again))
            widgets.button(ui, again.inset(0, 10), "Play again" if ended else "Back to the table", sit, key="p")
        figure = f"{ordinal(place)} of {len(state.players)}" if place else signed(tally.net)
        color = theme.GOLD if place == 1 else theme.TEXT if place else theme.tone(tally.net)
        box = box.cut_left(ui.text(figure, box._replace(w=300), 52 / ui.text_scale, color, "bold"), 20)[1]
        above, below = box.inset(0, 6).rows(2)
        rebuys = f", with {tallied(state.rebuys, 'rebuy', 'rebuys')}" if state.rebuys else ""
        pots = tallied(tally.pots, "pot", "pots") if tally.pots else "No pot"
        ui.text(f"{pots} won in {tallied(tally.hands, 'hand', 'hands')}{rebuys}", above, 20, weight="semibold")
        if place:
            ui.text(placings.record(self._placings), below, 16, theme.MUTED)
            return
        for name, said in words.rivals(tally.seen):
            face, below = below.cut_left(28, 6)
            ui.image(portrait(name, ui.px(face.w)), face.center)
            below = below.cut_left(ui.text(said, below, 16, theme.MUTED), 18)[1]

    @property
    def _pricing(self) -> bool:
        return bool(self._prices.waiting) and self.app.database.saving and not self.app.pricing.failed

    def _luck_and_skill(self, ui: Frame, box: Box) -> None:
        ui.panel(box)
        found = self._prices
        gauges = (words.luck(found.luck), words.skill(found.decisions, found.big_bets))
        for half, gauge in zip(box.inset(18, 12).rows(2, 8), gauges, strict=True):
            half = half.centered(half.w, min(half.h, 150))
            title, half = half.cut_top(22)
            ui.text(gauge.title, title, 16, theme.MUTED)
            if self._pricing:
                widgets.working(ui, half, f"Weighing {tallied(found.waiting, 'hand', 'hands')}")
                continue
            verdict, half = half.cut_top(32, 4)
            track, detail = half.cut_top(18, 6)
            ui.text(gauge.verdict, verdict, 23, weight="bold")
            ui.paragraph(gauge.detail, detail, 16, theme.MUTED)
            for cell, color in zip(track.inset(0, 5).columns(3, 3), (theme.CORAL, theme.EDGE, theme.MINT), strict=True):
                ui.panel(cell, theme.EDGE if gauge.share is None else color, 4)
            if gauge.share is not None:
                knob = track.x + 9 + (track.w - 18) * gauge.share, track.cy
                ui.dot(knob, 22, theme.PANEL)
                ui.dot(knob, 16, theme.TEXT)

    def _tile(self, ui: Frame, box: Box, title: str, headline: str) -> tuple[Box, Box, Box]:
        """Gives the room for a picture, a note and a button."""
        ui.panel(box)
        top, rest = box.inset(18, 12).cut_top(22)
        line, rest = rest.cut_top(32, 8)
        ui.text(title, top, 16, theme.MUTED)
        ui.text(headline, line, 23, weight="bold")
        foot, picture = rest.cut_bottom(40, 10)
        button, note = foot.cut_right(124, 8)
        return picture, note, button

    def _highlight(self, ui: Frame, box: Box, title: str, shown: Highlight | None, headline: str, key: str) -> None:
        picture, note, button = self._tile(ui, box, title, headline)
        draw_row(ui, shown.cards if shown and shown.cards else [None] * 5, picture, wild=shown.wild if shown else ())
        if shown:
            ui.text(f"Hand {shown.hand:,} · {shown.game}", note, 15, theme.MUTED)
            replay = partial(self._try, partial(self._replay, shown))
            widgets.button(ui, button, "Replay", replay, key=key)

    def _mistake(self, ui: Frame, box: Box) -> None:
        title, worst = "Costliest decision", self._prices.costliest
        if self._pricing:
            widgets.working(ui, self._tile(ui, box, title, "")[0])
        elif worst and self._costliest:
            record, view = self._costliest
            then = view.state
            picture, note, button = self._tile(ui, box, title, words.cost(worst.price))
            said, cards = picture.moved(0, -6).cut_top(44, 4)
            ui.paragraph(words.mistake(view, worst.price), said, 17)
            hole, table = then.holes[record.seat or 0], then.table
            cards = cards._replace(h=cards.h + 10)
            each = min((cards.w - 14) / (len(hole) + len(table)), cards.h * 0.75)
            own, rest = cards.cut_left(each * len(hole), 14)
            shared = rest._replace(w=each * len(table))
            draw_row(ui, hole, own, wild=then.wild_cards(record.seat), gap=2)
            draw_row(ui, table, shared, wild=then.wild_cards(record.seat), gap=2)
            ui.text(record.rules.title, note, 15, theme.MUTED)
            widgets.button(ui, button, "Review", partial(self.app.go, ToReview(record, turn=worst.price.turn)), key="v")
        elif self._prices.decisions:
            ui.paragraph("The coach found nothing to mend.", self._tile(ui, box, title, "None")[0], 18, theme.MUTED)
        else:
            self._tile(ui, box, title, "No decision was weighed")
