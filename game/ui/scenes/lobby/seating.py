"""Taking a seat from the lobby: opening, continuing and ending tables, each of which is work for another thread."""

from collections.abc import Callable, Sequence
from functools import partial

import msgspec

from game.errors import WidowError
from game.evening.ahead import Forecast
from game.evening.choices import TableChoices
from game.evening.saving import MAX_TABLES, SavedTable, TableSummary
from game.evening.state import TablePlan
from game.rules.model import Rules
from game.ui.app import App
from game.ui.destinations import ToTable
from game.ui.kit.controls import Do
from game.ui.scenes.lobby import tables
from game.ui.table.opening import take_table

_DOUBLE_CLICK, _REST = 0.3, 0.6  # seconds


class Seating:
    def __init__(
        self, app: App, *, before: Do, seated: Do, stayed: Do, select: Callable[[TableSummary], object]
    ) -> None:
        """Any work has `before` it, and is followed by `seated` if a table opens, and otherwise by `stayed`."""
        self._app, self._before, self._seated, self._stayed, self._select = app, before, seated, stayed, select
        self.saved: Sequence[TableSummary] = ()  # the latest first
        self.doing = ""  # what a worker is at
        self._at_table, self._back_at = False, -_DOUBLE_CLICK
        self._resting: tuple[object, float] = None, 0.0  # a choice of table, and for how many seconds it has stood

    def read(self) -> None:
        """As the lobby opens, or comes back."""
        if self._at_table:
            self._at_table, self._back_at = False, self._app.now
        self.saved = SavedTable.summaries(self._app.database)

    def solve_ahead(self, seconds: float, choices: TableChoices, rules: Rules) -> None:
        """For the table that Play would open, once the choice has rested."""
        chosen = msgspec.json.encode(choices)
        rested = self._resting[1] if chosen == self._resting[0] else 0.0
        self._resting = chosen, rested + seconds
        if rested < _REST <= rested + seconds and not choices.dealers_choice:
            rules = choices.varied(rules)
            self._app.solving.expect([Forecast.of(choices, rules, min(choices.players, rules.seats))])

    def play(self, plan: TablePlan, ending: TableSummary | None = None) -> None:
        def start() -> SavedTable:
            if ending:
                SavedTable.end(self._app.database, ending.token)
            return take_table(self._app, plan)

        if plan.watch or ending or len(self.saved) < MAX_TABLES:
            self._meanwhile("Taking a seat", start)
        else:
            oldest = self.saved[-1]
            end, choose = partial(self.play, plan, oldest), partial(self._select, oldest)
            self._app.push(tables.no_room(self._app, self.saved, end, choose))

    def resume(self, table: TableSummary) -> None:
        self._meanwhile("Taking a seat", partial(SavedTable.resume, self._app.database, table.token))

    def ask_to_end(self, table: TableSummary) -> None:
        end = partial(self._meanwhile, "Ending the table", partial(SavedTable.end, self._app.database, table.token))
        self._app.push(tables.sure_to_end(self._app, table, end))

    def _meanwhile(self, doing: str, work: Callable[[], SavedTable | None]) -> None:
        """The lobby takes no input until `work` is done, and then opens the table that it gives, if any."""
        app = self._app
        if app.now - self._back_at < _DOUBLE_CLICK:
            return  # the press that left the table, twice over

        def attempt() -> SavedTable | WidowError | None:
            try:
                return work()
            except WidowError as error:
                return error

        def done(result: SavedTable | WidowError | None) -> None:
            self.doing = ""
            if isinstance(result, SavedTable):
                self._at_table = True
                self._seated()
                app.go(ToTable(result))
                return
            if result:
                app.notices.say(str(result))
            self._stayed()

        self._before()
        self.doing = doing
        app.work(attempt, done, "opponents")
