"""In a corner of the table: how a night's goals stand, and any trophy that the last hand earned."""

from game.career import trophies
from game.career.nights import night_of
from game.evening import feats
from game.evening.state import EveningState
from game.text.figures import signed
from game.ui.app import App
from game.ui.art.awards import draw_new_trophies, draw_star
from game.ui.kit import theme
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.table.layout import Layout

_WIDTH, _HEIGHT = 256, 58


class Goals:
    """It changes only when the stage has shown a hand's end, so it never gives a result away."""

    def __init__(self, app: App, state: EveningState) -> None:
        self._app, self._state, self._night = app, state, night_of(state.plan)
        self._new: list[trophies.Trophy] = []
        self._count()

    def _count(self) -> None:
        self._net = sum(hand.net for hand in self._state.played)
        self._done = self._state.feats.get(self._night.goals.feat, 0) if self._night else 0

    def hand_shown(self) -> None:
        before = self._done
        self._count()
        self._new = [] if self._state.plan.watch else trophies.award(self._app.database)
        if self._new or (self._night and before < self._night.goals.times <= self._done):
            self._app.sounds.play("wild")

    def hand_dealt(self) -> None:
        self._new = []

    def draw(self, ui: Frame, layout: Layout) -> None:
        """Each takes a top corner that no seat does. A trophy with no room is still found on the shelf."""
        if not (self._new or self._state.plan.program):
            return
        left = Box(10, layout.header.bottom + 8, _WIDTH, _HEIGHT)
        seats = [layout.seat_box(chair) for chair in range(1, len(layout.chairs))]
        right = left._replace(x=min(ui.window.right, 2 * layout.felt.cx) - 10 - _WIDTH)
        free = [box for box in (left, right) if not any(map(box.overlaps, seats))]
        if self._new and free:
            draw_new_trophies(ui, self._new, free.pop())
        if self._state.plan.program and free:
            self._draw_standing(ui, free[0])

    def _draw_standing(self, ui: Frame, box: Box) -> None:
        if self._night is None:
            ui.pill(f"So far {signed(self._net)}", box._replace(h=28), 16, ground=theme.PANEL, align="left")
            return
        goals = self._night.goals
        tally = f"  {min(self._done, goals.times)}/{goals.times}" * (goals.times > 1)
        rows = [
            (self._net > 0, f"Finish ahead: {signed(self._net)} so far"),
            (self._done >= goals.times, feats.asked(goals.feat) + tally),
        ]
        ui.panel(box, theme.PANEL, 12)
        for (met, text), row in zip(rows, box.inset(10, 5).rows(2), strict=True):
            star, words = row.cut_left(18, 7)
            draw_star(ui, star.center, 18, met)
            ui.text(text, words, 15, theme.TEXT if met else theme.MUTED)
