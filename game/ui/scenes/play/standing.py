"""The final standing of a freeze-out."""

from collections.abc import Callable
from functools import partial

from game.evening import placings
from game.evening.saving import SavedTable
from game.evening.seating import standing
from game.text.figures import ordinal, tallied
from game.ui.app import App
from game.ui.art.faces import portrait
from game.ui.destinations import ToTable
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Do
from game.ui.kit.dialogs import sheet
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.table.opening import leave, play_again, watch_the_rest
from game.ui.table.press_guard import PressGuard


class StandingScene(Scene[App]):
    overlay = True

    def __init__(self, app: App, table: SavedTable) -> None:
        super().__init__(app)
        self._table, self._state = table, table.evening.state
        self._record = "" if self._state.plan.watch else placings.record(placings.every(app.database))
        self.controls.focus = "space"
        self._guard = PressGuard(self)
        self._guard.offer()

    def _leave(self) -> None:
        self.app.pop()
        leave(self.app, self._table)

    def _sit(self, table: Callable[[], SavedTable]) -> None:
        self.app.pop()
        self.app.pop()
        self.app.go(ToTable(table()))

    def _title(self) -> str:
        state = self._state
        if state.plan.watch:
            return f"{state.players[standing(state.players)[0]].name} wins the freeze-out"
        place = state.players[0].place
        return "You win the freeze-out" if place == 1 else f"You finish {ordinal(place)} of {len(state.players)}"

    def draw(self, ui: Frame) -> None:
        state = self._state
        order = standing(state.players)
        columns = 1 if len(order) <= 8 else 2
        rows = -(-len(order) // columns)
        buttons, body = sheet(ui, 160 + 380 * columns, rows * 50 + 132, self._title()).cut_bottom(56, 12)
        record, body = body.cut_bottom(22, 10)
        ui.text(self._record, record, 16, theme.MUTED)
        note, body = body.cut_top(24, 8)
        ui.text(f"After {tallied(state.hands, 'hand', 'hands')}", note.moved(0, -12), 17, theme.MUTED)
        cells = [cell for column in body.columns(columns, 16) for cell in column.rows(rows, 6)]
        for place, (chair, cell) in enumerate(zip(order, cells, strict=False), 1):
            player = state.players[chair]
            ui.panel(cell, theme.RAISED, 10)
            if player.mind is None:
                ui.outline(cell, theme.GOLD if player.place == 1 else theme.TEXT, 10, 2)
            number, rest = cell.inset(12, 4).cut_left(48, 6)
            ui.text(ordinal(place), number, 18, theme.GOLD if player.place == 1 else theme.MUTED, "bold")
            face, rest = rest.cut_left(rest.h, 10)
            ui.image(portrait(player.name, ui.px(face.w)), face.center)
            chips, name = rest.cut_right(160)
            ui.text(player.name, name, 18, weight="semibold")
            left = f"{player.stack:,}" if player.place else f"still in, {player.stack:,}"
            ui.text(left if player.stack else "out", chips, 17, theme.MUTED, align="right")
        self._buttons(ui, buttons)

    def _buttons(self, ui: Frame, box: Box) -> None:
        state, guard = self._state, self._guard.guard
        offered: list[tuple[str, Do, str]] = []
        if not any(player.place == 1 for player in state.players):
            offered.append(("Watch the rest", partial(self._sit, partial(watch_the_rest, self.app, self._table)), "w"))
        if state.players[0].mind is None:
            offered.append(("Play again", partial(self._sit, partial(play_again, self.app, state.plan)), "p"))
        offered.append(("Your evening" if state.tally.hands else "To the lobby", self._leave, "space,return"))
        cells = box.cut_right(min(box.w, 220 * len(offered)))[0].columns(len(offered), 8)
        for (label, do, key), cell in zip(offered, cells, strict=True):
            widgets.button(ui, cell, label, guard(do), key=key, look="main" if do == self._leave else "plain", size=19)
