"""The end of a night: its stars, one after another, and what it did to the bankroll."""

from functools import lru_cache, partial

from game.career import circuit, trophies
from game.career.circuit import STARS, Career, Star
from game.career.nights import nights
from game.evening.saving import SavedTable
from game.text.figures import signed, tallied
from game.text.words import capital, counted
from game.ui.app import App
from game.ui.art import rooms
from game.ui.art.awards import draw_new_trophies, draw_star
from game.ui.art.faces import portrait
from game.ui.destinations import ToSummary
from game.ui.kit import theme, widgets
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.platform.steps import Steps
from game.ui.scenes.circuit.scene import CircuitScene
from game.ui.table.press_guard import PressGuard

_BEAT, _SWELL = 0.55, 0.25  # seconds at normal speed: from one star to the next, and for one to come to rest


class NightResultScene(Scene[App]):
    def __init__(self, app: App, table: SavedTable) -> None:
        super().__init__(app)
        self._table = table
        self._backdrop = lru_cache(maxsize=1)(rooms.backdrop)
        self._clock, self._shown = 0.0, 0
        self._trophies: list[trophies.Trophy] = []
        self._guard = PressGuard(self)
        self._guard.offer()
        self._read()
        self._judging = Steps(app.workers, circuit.judging(app.database, table.token), self._read)

    def _read(self) -> None:
        database = self.app.database
        self._career = Career.read(database)
        self.outcome = self._career.outcomes[self._table.token]
        self._trophies += trophies.award(database)

    def closed(self) -> None:
        self._judging.cancel()

    def update(self, seconds: float) -> bool:
        if self._shown == len(STARS) and self._clock >= _SWELL:
            return False
        at_once = self.app.settings.reduced_motion or not self.app.speed
        self._clock = _BEAT if at_once else self._clock + seconds * self.app.speed
        if self._clock >= _BEAT and self._shown < len(STARS) - self._judging.running:
            if STARS[self._shown] in self.outcome.stars:
                self.app.sounds.play("wild")
            self._shown, self._clock = self._shown + 1, _BEAT * at_once
            return True
        return self._clock < _BEAT

    def _to_map(self) -> None:
        self.app.pop()
        if not isinstance(self.app.scenes[-1], CircuitScene):
            self.app.go("circuit")

    def _again(self) -> None:
        self._to_map()
        if isinstance(scene := self.app.scenes[-1], CircuitScene):
            scene.play(self.outcome.night)

    def _headline(self) -> str:
        outcome = self.outcome
        if self._shown < len(STARS):
            return "The night is over" if outcome.done.whole else "Out of chips"
        if not outcome.stars:
            return "No star tonight. The table will be here whenever you like."
        stars, after = capital(counted(len(outcome.stars), "star", "stars")), nights().index(outcome.night) + 1
        if outcome.new != self._career.stars_at(outcome.night):
            return f"{stars} tonight"
        return (
            f"{stars}. {nights()[after].name} is open."
            if nights()[after:]
            else f"{stars}. You have played the whole circuit."
        )

    def _detail(self, star: Star) -> str:
        done, goals = self.outcome.done, self.outcome.night.goals
        if star == "ahead":
            return f"{signed(done.net)} in {tallied(len(done.nets), 'hand', 'hands')}"
        if star == "feat":
            times = done.feats.get(goals.feat, 0)
            return f"Done in {counted(times, 'hand', 'hands')}" if times else "Not tonight"
        if done.cost is None:
            return "Too few hands to judge"
        return (
            f"Your mistakes cost {circuit.in_a_hundred(done.cost):.1f} big bets in 100 decisions. Par is {goals.par:g}."
        )

    def draw(self, ui: Frame) -> None:
        outcome, told = self.outcome, self._shown == len(STARS)
        ui.clear()
        ui.surface.blit(self._backdrop(outcome.night.id, ui.surface.size), (0, 0))
        box = ui.window.centered(860, 640)
        ui.panel(box, theme.PANEL, 18)
        ui.outline(box, theme.EDGE, 18)
        buttons, body = box.inset(28, 24).cut_bottom(56, 16)
        parting, body = body.cut_bottom(56, 12)
        ledger, body = body.cut_bottom(72, 14)
        title, body = body.cut_top(42)
        headline, body = body.cut_top(28, 12)
        ui.text(outcome.night.name, title, 32, weight="bold", align="center")
        ui.text(self._headline(), headline, 20, theme.GOLD if told and outcome.stars else theme.MUTED, align="center")
        for i, column in enumerate(body.columns(len(STARS), 14)):
            self._star(ui, column, i)
        if told:
            self._ledger(ui, ledger)
            if self._trophies:
                plaque, parting = parting.cut_right(256, 12)
                draw_new_trophies(ui, self._trophies, plaque)
            self._parting(ui, parting)
        review, again, onward = buttons.columns(3, 14)
        summary = self._guard.guard(partial(self.app.go, ToSummary(self._table)))
        widgets.button(ui, review, "Your evening, in full", summary, key="v")
        widgets.button(ui, again, "Play this night again", self._guard.guard(self._again), key="p")
        go_on = self._guard.guard(self._to_map)
        widgets.button(ui, onward, "To the map", go_on, key="space,return", look="main", size=20, id="map")

    def _parting(self, ui: Frame, box: Box) -> None:
        night, ahead = self.outcome.night, self.outcome.done.net > 0
        host, said = night.regulars[0][0], night.parting.ahead if ahead else night.parting.behind
        words = f"{host}: “{said}”"
        face, line = box.centered(min(box.w, ui.measure(words, 18) + box.h + 16), box.h).cut_left(box.h, 12)
        ui.image(portrait(host, ui.px(face.w), "shocked" if ahead else "glad"), face.center)
        ui.paragraph(words, line.centered(line.w, min(line.h, ui.height_of(words, line.w, 18) + 1)), 18)

    def _star(self, ui: Frame, box: Box, index: int) -> None:
        star, shown = STARS[index], index < self._shown
        earned = shown and star in self.outcome.stars
        ui.panel(box, theme.RAISED if earned else theme.INK, 14)
        picture, words = box.inset(14, 12).cut_top(116, 6)
        swell = max(0, 1 - self._clock / _SWELL) if earned and index == self._shown - 1 else 0
        draw_star(ui, picture.center, 104 + 8 * round(5 * swell), earned)
        goal, detail = words.cut_top(52, 2)
        ui.paragraph(circuit.goal(self.outcome.night, star), goal, 18, weight="semibold", align="center")
        if shown:
            ui.paragraph(self._detail(star), detail, 16, theme.MUTED, align="center")
        elif star == "skill" and self._judging.running:
            ui.text("Weighing your decisions", detail.cut_top(24)[0], 16, theme.MUTED, align="center")
            widgets.meter(ui, detail.centered(detail.w - 30, 8).moved(0, 6), self._judging.share, theme.CYAN)

    def _ledger(self, ui: Frame, box: Box) -> None:
        outcome = self.outcome
        shared = outcome.kept != outcome.done.net
        figures = [
            ("Your part, as you were backed" if shared else "At the table", signed(outcome.kept), theme.TEXT),
            ("Prizes for new stars", signed(outcome.prizes), theme.GOLD if outcome.prizes else theme.TEXT),
            ("Bankroll", f"{outcome.bankroll:,}", theme.TEXT),
        ]
        for (label, figure, color), cell in zip(figures, box.columns(len(figures), 14), strict=True):
            top, bottom = cell.cut_top(26)
            ui.text(label, top, 16, theme.MUTED, align="center")
            ui.text(figure, bottom, 30, color, "bold", "center")
