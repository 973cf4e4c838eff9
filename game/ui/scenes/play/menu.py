"""The menu that pauses a table."""

from game.ui.app import App
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Do
from game.ui.kit.dialogs import Keys, sheet
from game.ui.kit.frame import Frame
from game.ui.kit.scene import Scene
from game.ui.options import SPEEDS


def change_speed(app: App, step: int) -> None:
    speeds = list(SPEEDS)
    now = min(range(len(speeds)), key=lambda i: abs(speeds[i] - app.speed))
    app.change(speed=speeds[max(0, min(len(speeds) - 1, now + step))])
    app.notices.flash(f"Speed: {SPEEDS[app.speed].lower()}")


class MenuScene(Scene[App]):
    overlay = True

    def __init__(self, app: App, rules: Do, leave: Do, *, saved: bool) -> None:
        super().__init__(app)
        self._rules, self._leave_table, self._saved = rules, leave, saved
        self._table_keys = dict(app.scenes[-1].controls.help)
        self.controls.focus = "space"

    def _leave(self) -> None:
        self.app.pop()
        self._leave_table()

    def draw(self, ui: Frame) -> None:
        app = self.app
        first, rest = sheet(ui, 400, 312, "Paused").cut_top(56, 14)
        widgets.button(ui, first, "Back to the table", self.back, key="space,return,m", look="main", size=20)
        speed, rest = rest.cut_top(40, 14)
        widgets.stepper(
            ui, speed, "Speed", SPEEDS, app.speed, lambda speed: app.change(speed=speed), id="speed", width=196
        )
        pages, rest = rest.cut_top(56, 14)
        rules, settings, keys = pages.columns(3, 8)
        widgets.button(ui, rules, "Rules", self._rules, key="h")
        widgets.button(ui, settings, "Settings", lambda: app.go("settings"), key="s")
        widgets.button(ui, keys, "Keys", lambda: app.push(Keys(app, self._table_keys)), key="k")
        exits, note = rest.cut_top(56, 14)
        leave, quit_ = exits.columns(2, 8)
        widgets.button(ui, leave, "Leave the table", self._leave, key="l")
        widgets.button(ui, quit_, "Quit Widow", app.quit, key="q")
        if self._saved:
            kept = "This table is saved as you play. Continue, in the lobby, brings it back just as it is."
            lost = "This table is not being saved, so it ends if you leave."
            ui.paragraph(kept if app.database.saving else lost, note, 16, theme.MUTED, align="center")
