"""Taking a seat at a new table, or at a saved one."""

from msgspec import structs

from game.evening.saving import SavedTable
from game.evening.state import TablePlan
from game.ui.app import App


def take_table(app: App, plan: TablePlan | None) -> SavedTable:
    """A new table for this plan, or with None the saved one."""
    if plan is None:
        return SavedTable.resume(app.database)
    return SavedTable.start(app.database, structs.replace(plan, name=app.settings.name))
