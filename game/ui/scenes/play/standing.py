"""The final standing of a freeze-out."""

from game.evening.seating import standing
from game.evening.state import EveningState
from game.text.figures import ordinal, tallied
from game.ui.app import App
from game.ui.art.faces import portrait
from game.ui.kit import theme, widgets
from game.ui.kit.dialogs import sheet
from game.ui.kit.frame import Frame
from game.ui.kit.scene import Scene
from game.ui.table.press_guard import PressGuard


class StandingScene(Scene[App]):
    overlay = True

    def __init__(self, app: App, state: EveningState) -> None:
        super().__init__(app)
        self._state = state
        self.controls.focus = "space"
        self._guard = PressGuard(self)
        self._guard.offer()

    def _leave(self) -> None:
        if self._guard.accepts():
            self.app.pop()
            self.app.pop()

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
        buttons, body = sheet(ui, 440 * columns, rows * 50 + 104, self._title()).cut_bottom(56, 16)
        note, body = body.cut_top(24, 8)
        ui.text(f"After {tallied(state.hands, 'hand', 'hands')}", note.moved(0, -12), 17, theme.MUTED)
        cells = [cell for column in body.columns(columns, 16) for cell in column.rows(rows, 6)]
        for place, (chair, cell) in enumerate(zip(order, cells, strict=False), 1):
            player = state.players[chair]
            ui.panel(cell, theme.RAISED, 10)
            if player.mind is None:
                ui.outline(cell, theme.CYAN, 10, 2)
            number, rest = cell.inset(12, 4).cut_left(48)
            ui.text(ordinal(place), number, 18, theme.GOLD if player.place == 1 else theme.MUTED, "bold")
            face, rest = rest.cut_left(rest.h, 10)
            ui.image(portrait(player.name, ui.px(face.w)), face.center)
            chips, name = rest.cut_right(160)
            ui.text(player.name, name, 18, weight="semibold")
            left = f"{player.stack:,}" if player.place else f"still in, {player.stack:,}"
            ui.text(left if player.stack else "out", chips, 17, theme.MUTED, align="right")
        widgets.button(
            ui, buttons.cut_right(220)[0], "To the lobby", self._leave, key="space,return", look="main", size=20
        )
