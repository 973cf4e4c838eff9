"""Taking a seat for a night of the circuit or a deal of the day, without holding up the window."""

from game.errors import WidowError
from game.evening.saving import SavedTable
from game.evening.state import TablePlan
from game.ui.app import App
from game.ui.destinations import ToTable
from game.ui.kit import widgets
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box


class SeatButton:
    """It goes on at the plan's unfinished table, if there is one."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._waiting = False

    def sit(self, plan: TablePlan) -> None:
        def attempt() -> SavedTable | WidowError:
            try:
                return SavedTable.open(self._app.database, plan)
            except WidowError as error:
                return error

        self._waiting = True
        self._app.work(attempt, self._seated, "opponents")

    def _seated(self, result: SavedTable | WidowError) -> None:
        self._waiting = False
        if isinstance(result, SavedTable):
            self._app.go(ToTable(result))
        else:
            self._app.notices.say(str(result))

    def draw(self, ui: Frame, box: Box, label: str, plan: TablePlan | None, *, main: bool = True) -> None:
        """Draw it last: while the table opens, it takes every control away."""
        if self._waiting:
            widgets.working(ui, box, "Taking a seat")
            ui.controls.clear()
            ui.key("escape", lambda: None)
            return
        do = None if plan is None else lambda: self.sit(plan)
        look: widgets.Look = "main" if main else "plain"
        widgets.button(ui, box, label, do, key="p,space" if main else "p", look=look, size=17 + 4 * main, id="play")
