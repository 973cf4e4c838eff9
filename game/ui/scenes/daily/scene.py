"""The calendar of the deal of the day."""

import calendar
from datetime import date, timedelta
from functools import partial

from game.career import daily
from game.career.daily import Calendar
from game.evening.ahead import Forecast
from game.evening.saving import SavedTable
from game.text.figures import signed, tallied
from game.ui.app import App
from game.ui.art.awards import draw_star
from game.ui.art.emblem import draw_emblem
from game.ui.art.faces import portrait
from game.ui.destinations import ToDayResult
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import mix
from game.ui.kit.controls import Control
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.table.seat_button import SeatButton

_HOW = "Ten hands, the same for everyone, each from a fresh stack. Then the expert plays your seat with your cards."


class CalendarScene(Scene[App]):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._seat = SeatButton(app)
        self.day = date.today()
        self.resumed()

    def resumed(self) -> None:
        self._today, self._calendar = date.today(), Calendar.read(self.app.database)
        self._under_way = SavedTable.under_way(self.app.database, "daily")
        self._choose(self.day)

    def update(self, seconds: float) -> bool:
        if midnight := date.today() != self._today:
            self.resumed()
        return midnight

    def _choose(self, day: date) -> None:
        self.day = day = min(day, self._today)
        self.controls.focus = "day", day
        self._plan = plan = daily.plan_on(day, self.app.settings.name)
        self.app.solving.expect([Forecast.of(plan, plan.games[0].rules, plan.players)])

    def _enter(self) -> None:
        if first := self._calendar.firsts.get(self.day.isoformat()):
            self.app.go(ToDayResult(first[0]))
        else:
            self._seat.sit(self._plan)

    def draw(self, ui: Frame) -> None:
        room, body = widgets.heading(ui, "The deal of the day", "", self.back)
        if best := self._calendar.best_streak:
            words = f"Best {tallied(best, 'day', 'days')}"
            room = room.cut_right(ui.text(words, room, 17, theme.MUTED, align="right"), 18)[1]
        if streak := self._calendar.streak(self._today):
            ui.text(f"Streak {tallied(streak, 'day', 'days')}", room, 21, theme.GOLD, "bold", "right")
        elif not self._calendar.on(self._today):
            ui.text("Play today’s deal to start a streak", room, 17, theme.GOLD, "semibold", "right")
        panel, month = body.cut_right(372, 16)
        self._month(ui, month)
        self._panel(ui, panel)

    def _month(self, ui: Frame, box: Box) -> None:
        first = self.day.replace(day=1)
        following = (first + timedelta(days=31)).replace(day=1)
        top, box = box.cut_top(36, 6)
        before, after = top.cut_right(220)[0].columns(2, 8)
        ui.text(f"{first:%B %Y}", top.cut_right(230)[1], 24, weight="bold")
        widgets.button(ui, before, "‹  Earlier", partial(self._choose, first - timedelta(days=1)), key="page up")
        later = partial(self._choose, following) if following <= self._today else None
        widgets.button(ui, after, "Later  ›", later, key="page down")
        names, box = box.cut_top(24, 4)
        for name, cell in zip(calendar.day_abbr, names.columns(7, 6), strict=True):
            ui.text(name, cell.inset(9, 0), 15, theme.MUTED)
        weeks = calendar.Calendar().monthdatescalendar(first.year, first.month)
        for week, row in zip(weeks, box.rows(len(weeks), 6), strict=True):
            for day, cell in zip(week, row.columns(7, 6), strict=True):
                if day.month == first.month:
                    self._day(ui, cell, day)

    def _day(self, ui: Frame, box: Box, day: date) -> None:
        top, rest = box.inset(9, 6).cut_top(24)
        if day > self._today:
            ui.outline(box, theme.RAISED, 10)
            ui.text(str(day.day), top, 18, theme.MUTED)
            return
        choose, done = partial(self._choose, day), self._calendar.on(day)
        keys = {"return": self._enter}
        touch = ui.add(Control(("day", day), box, choose, keys=keys, focused=choose, tab_stop=day == self.day))
        ground = theme.RAISED if touch.hovered or day == self.day else theme.PANEL
        ui.panel(box, mix(ground, theme.GREEN, 0.4) if done else ground, 10)
        if day == self.day:
            ui.outline(box, theme.TEXT, 10, 2)
        if touch.focused:
            ui.ring(box, 10)
        ui.text("Today" if day == self._today else str(day.day), top, 18, weight="bold")
        result, name = rest.cut_bottom(22)
        ui.paragraph(daily.game_on(day).name, name, 15, theme.TEXT if done else theme.MUTED)
        if self._calendar.kept(day):
            ui.panel(Box(box.x + 10, box.bottom - 6, box.w - 20, 3), theme.GOLD, 1.5)
        if done:
            ui.text(signed(done.net), result.moved(0, -2), 17, weight="bold")
            draw_star(ui, top.cut_right(20)[0].center, 20, (daily.margin(done) or 0) > 0)
        elif day.isoformat() in self._under_way:
            ui.text("Under way", result, 14, theme.CYAN, "semibold")

    def _panel(self, ui: Frame, box: Box) -> None:
        day, rules, done = self.day, self._plan.games[0].rules, self._calendar.on(self.day)
        ui.panel(box, radius=14)
        button, rest = box.inset(20, 16).cut_bottom(48, 8)
        when, rest = rest.cut_top(24)
        title, rest = rest.cut_top(36, 8)
        ui.text(f"{day:%A} {day.day} {day:%B}", when, 17, theme.MUTED)
        ui.text(rules.title, title, 27, weight="bold")
        felt, rest = rest.cut_top(146, 12)
        ui.panel(felt, theme.FELTS[ui.settings.felt])
        draw_emblem(ui, rules, felt)
        faces, rest = rest.cut_top(92, 10)
        opponents = daily.opponents_on(day)
        for (name, level), cell in zip(opponents, faces.columns(len(opponents), 4), strict=True):
            face, words = cell.cut_top(52, 2)
            ui.image(portrait(name, ui.px(50)), face.center)
            ui.text(name, words.rows(2)[0], 16, weight="semibold", align="center")
            ui.text(level.capitalize(), words.rows(2)[1], 14, theme.MUTED, align="center")
        going = day.isoformat() in self._under_way
        if done is None:
            counts = "Only your first try counts." if day == self._today else "A past day adds nothing to your streak."
            ui.paragraph(f"{_HOW}\n\n{counts}", rest, 16, theme.MUTED)
            self._seat.draw(ui, button, "Continue" if going else "Play", self._plan)
            return
        again, rest = rest.cut_bottom(40, 8)
        expert = "" if done.expert is None else f"\nThe expert made {signed(sum(done.expert))}."
        said = f"You made {signed(done.net)} in {tallied(len(done.nets), 'hand', 'hands')}.{expert}"
        rest = rest.cut_top(ui.paragraph(said, rest, 18, weight="semibold"), 6)[1]
        ui.paragraph(
            "A star marks a day when you beat the expert, and a gold line one that counts for a streak.",
            rest,
            15,
            theme.MUTED,
        )
        widgets.button(ui, button, "Hand by hand", self._enter, key="space", look="main", size=21, id="result")
        self._seat.draw(
            ui, again, "Continue your practice" if going else "Play it again, for practice", self._plan, main=False
        )
