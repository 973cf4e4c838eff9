"""In a corner of the table: how a night's goals stand, and any trophy that the last hand earned."""

from functools import lru_cache

from game.career import circuit, trophies
from game.career.nights import Night, night_of
from game.evening import feats
from game.evening.saving import SavedTable
from game.store import prices
from game.text.figures import signed
from game.ui.app import App
from game.ui.art.awards import draw_new_trophies, draw_star
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.table.layout import Layout

_FULL, _BRIEF, _PLAQUE = (256, 74), (120, 36), (256, 58)
_FEWEST = 10  # decisions, before their cost says anything


def _corners(layout: Layout, size: tuple[int, int]) -> list[Box]:
    """The top left one, then the top right."""
    left = Box(10, layout.header.bottom + 8, *size)
    return [left, left._replace(x=min(layout.header.right, 2 * layout.felt.cx) - 10 - left.w)]


def _clear(layout: Layout, boxes: list[Box], *taken: Box) -> list[Box]:
    seats = [layout.seat_box(chair) for chair in range(1, len(layout.chairs))]
    return [box for box in boxes if not any(map(box.overlaps, [*seats, *taken]))]


@lru_cache(maxsize=2)
def standing_box(layout: Layout) -> Box:
    return [*_clear(layout, _corners(layout, _FULL)), _corners(layout, _BRIEF)[0]][0]


def plaque_box(layout: Layout, standing: Box | None) -> Box:
    """Clear of the seats. At a table too crowded for that it lies over the game's name, since the hand is over."""
    low = Box(layout.left_tray.x, layout.left_tray.y - 22 - _PLAQUE[1], *_PLAQUE)
    boxes = [*reversed(_corners(layout, _PLAQUE)), low]
    return [*_clear(layout, boxes, *layout.middle.boxes(), *filter(None, [standing])), Box(10, 3, *_PLAQUE)][0]


class Goals:
    """The chips and the feat change only when the stage has shown a hand's end, so they never give a result away."""

    def __init__(self, app: App, table: SavedTable) -> None:
        self._app, self._token, self._state = app, table.token, table.evening.state
        self._night = night_of(self._state.plan)
        self._new: list[trophies.Trophy] = []
        self._opened = False
        self._priced = -1
        self._cost: float | None = None
        self._count()

    def _count(self) -> None:
        self._net = sum(hand.net for hand in self._state.played)
        self._done = self._state.feats.get(self._night.goals.feat, 0) if self._night else 0

    def update(self) -> bool:
        """Takes in each hand as it is priced, and says whether one was."""
        if self._night is None or self._priced == self._app.pricing.done:
            return False
        self._priced, found = self._app.pricing.done, prices.of_table(self._app.database, self._token)
        self._cost = found.big_bets / found.decisions if found.decisions >= _FEWEST else None
        return True

    def hand_shown(self) -> None:
        before = self._done
        self._count()
        self._new = [] if self._state.plan.watch else trophies.award(self._app.database)
        if self._new or (self._night and before < self._night.goals.times <= self._done):
            self._app.sounds.play("wild")

    def hand_dealt(self) -> None:
        self._new = []

    def _places(self, layout: Layout) -> tuple[Box | None, Box | None]:
        """Of the standing and of the plaque, where they show."""
        standing = standing_box(layout) if self._state.plan.program else None
        return standing, plaque_box(layout, standing) if self._new else None

    def boxes(self, layout: Layout) -> list[Box]:
        return [box for box in self._places(layout) if box]

    def _toggle(self) -> None:
        self._opened = not self._opened

    def draw(self, ui: Frame, layout: Layout) -> None:
        standing, plaque = self._places(layout)
        if plaque:
            draw_new_trophies(ui, self._new, plaque)
        if standing and self._night:
            self._draw_stars(ui, standing, self._rows(self._night))
        elif standing:
            ui.pill(f"So far {signed(self._net)}", standing._replace(h=28), 16, ground=theme.PANEL, align="left")

    def _rows(self, night: Night) -> list[tuple[bool, str]]:
        goals, cost = night.goals, self._cost
        tally = f"  {min(self._done, goals.times)}/{goals.times}" * (goals.times > 1)
        mistakes = (
            "too soon to say" if cost is None else f"mistakes {circuit.in_a_hundred(cost):.1f}, par {goals.par:g}"
        )
        return [
            (self._net > 0, f"Finish ahead: {signed(self._net)} so far"),
            (self._done >= goals.times, feats.asked(goals.feat) + tally),
            (cost is not None and circuit.makes_par(night, cost), f"Play well: {mistakes}"),
        ]

    def _draw_stars(self, ui: Frame, box: Box, rows: list[tuple[bool, str]]) -> None:
        """Where there is room for the stars alone, the words come out over the table when they are asked for."""
        if (box.w, box.h) == _BRIEF:
            ui.key("g", self._toggle, "Tonight’s goals")
            if not (ui.add(Control("goals", box, self._toggle, focusable=False)).hovered or self._opened):
                ui.panel(box, theme.PANEL, 12)
                *cells, key = box.inset(8, 0).columns(len(rows) + 1)
                for (met, _), cell in zip(rows, cells, strict=True):
                    draw_star(ui, cell.center, 22, met)
                ui.text("G", key, 15, theme.MUTED, align="center")
                return
            box = Box(box.x, box.y, *_FULL)
        ui.panel(box, theme.PANEL, 12)
        for (met, text), row in zip(rows, box.inset(10, 4).rows(len(rows)), strict=True):
            star, words = row.cut_left(18, 7)
            draw_star(ui, star.center, 18, met)
            ui.text(text, words, 15 / ui.text_scale, theme.TEXT if met else theme.MUTED)
