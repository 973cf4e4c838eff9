"""The map of the circuit, beside what there is to know of the chosen night."""

from functools import partial

from game.career import circuit
from game.career.circuit import STARS, Career
from game.career.nights import Night, nights
from game.evening.ahead import Forecast
from game.evening.saving import SavedTable
from game.text.words import listed
from game.ui.app import App
from game.ui.art import chips
from game.ui.art.awards import draw_star
from game.ui.art.rooms import draw_night
from game.ui.kit import theme, widgets
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.platform.steps import Steps
from game.ui.scenes.circuit.town import draw_town
from game.ui.table.seat_button import SeatButton


class CircuitScene(Scene[App]):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._seat = SeatButton(app)
        self._judging: Steps | None = None
        self.career = Career.read(app.database)
        self._read()
        under_way = [night for night in nights() if night.id in self._under_way]
        self._choose(next(iter(under_way), self.career.tonight))

    def _read(self) -> None:
        self._under_way = SavedTable.under_way(self.app.database, "circuit")
        self._tried: set[str] = set()

    def resumed(self) -> None:
        before, self.career = self.career.tonight, Career.read(self.app.database)
        self._read()
        if self.career.tonight != before:
            self._choose(self.career.tonight)

    def update(self, seconds: float) -> bool:
        """Judges any night whose result was never looked at."""
        if not (self._judging and self._judging.running):
            for token, outcome in self.career.outcomes.items():
                if outcome.unjudged and token not in self._tried:
                    self._tried.add(token)
                    self._judging = Steps(self.app.workers, circuit.judging(self.app.database, token), self._judged)
                    break
        return False

    def _judged(self) -> None:
        self.career = Career.read(self.app.database)

    def closed(self) -> None:
        if self._judging:
            self._judging.cancel()

    def _choose(self, night: Night) -> None:
        self.night, self.controls.focus = night, ("night", night.id)
        self._plan = night.plan(self.app.settings.name) if self.career.is_open(night) else None
        if plan := self._plan:
            self.app.solving.expect([Forecast.of(plan, plan.games[0].rules, plan.players)])

    def play(self, night: Night) -> None:
        self._choose(night)
        if self._plan:
            self._seat.sit(self._plan)

    def draw(self, ui: Frame) -> None:
        career = self.career
        room, body = widgets.heading(ui, "The circuit", "", self.back)
        shelf, room = room.cut_right(130, 24)
        widgets.button(ui, shelf, "Trophies", partial(self.app.go, "trophies"), key="t")
        room = room.cut_right(ui.text(f"Bankroll {career.bankroll:,}", room, 19, weight="semibold", align="right"), 8)[
            1
        ]
        pile, room = room.cut_right(26, 24)
        ui.image(chips.stack(300, ui.px(24)), pile.center)
        stars = f"{career.star_count} of {len(STARS) * len(nights())}"
        room = room.cut_right(ui.text(stars, room, 19, weight="semibold", align="right"), 8)[1]
        draw_star(ui, room.cut_right(24)[0].center, 24, True)
        panel, town = body.cut_right(400, 16)
        draw_town(ui, town, career, self.night, self._choose, {"return": partial(self.play, self.night)})
        self._panel(ui, panel)

    def _panel(self, ui: Frame, box: Box) -> None:
        night, career = self.night, self.career
        ui.panel(box, radius=14)
        picture, rest = box.cut_top(min(216, box.h - 400 * ui.text_scale**0.6), 6)
        draw_night(ui, night, picture, 14)
        button, rest = rest.inset(18, 0).cut_bottom(14)[1].cut_bottom(48, 4)
        note, rest = rest.cut_bottom(36, 2)
        wrapped = {star: ui.height_of(circuit.goal(night, star), rest.w - 30, 16, "semibold") for star in STARS}
        goals, rest = rest.cut_bottom(sum(wrapped.values()) + 7 * len(STARS), 4)
        title, rest = rest.cut_top(34)
        ui.text(night.name, title, 25, weight="bold")
        games = listed(dict.fromkeys(each.rules.name for each in night.games))
        paragraphs = [
            (night.about, theme.MUTED),
            (f"{night.hands} hands of {games}.", theme.TEXT),
            (f"{night.twist.name}. {night.twist.about}", theme.CYAN),
        ]
        heights = [ui.height_of(text, rest.w, 16) + 9 for text, _ in paragraphs]
        squeeze = min(1, rest.h / sum(heights))
        for (text, color), height in zip(paragraphs, heights, strict=True):
            row, rest = rest.cut_top(height * squeeze)
            ui.paragraph(text, row.cut_bottom(4)[1], 16, color)
        for star, height in wrapped.items():
            row, goals = goals.cut_top(height + 1, 6)
            mark, words = row.cut_left(22, 8)
            draw_star(ui, mark._replace(h=ui.line_height(16)).center, 22, star in career.stars_at(night))
            ui.paragraph(circuit.goal(night, star), words, 16, weight="semibold")
        ui.text(self._terms(), note, 15, theme.MUTED, align="center")
        label = "Continue" if night.id in self._under_way else "Take your seat" if self._plan else "Not open yet"
        self._seat.draw(ui, button, label, self._plan)

    def _terms(self) -> str:
        night = self.night
        if not self.career.is_open(night):
            return f"Any star at {nights()[nights().index(night) - 1].name} opens it."
        if self.career.bankroll < night.buy_in:
            return f"A friend lends the {night.buy_in:,}, for half of what you win."
        return f"Buy in for {night.buy_in:,}. Each new star pays {night.prize:,}."
