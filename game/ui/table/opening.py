"""Taking a seat at a new table or a saved one, and leaving it."""

from copy import deepcopy

from msgspec import structs

from game.career.nights import night_of
from game.evening import program
from game.evening.evening import Evening
from game.evening.saving import SavedTable
from game.evening.state import EveningState, Program, TablePlan
from game.ui.app import App
from game.ui.destinations import ToDayResult, ToNightResult, ToSummary


def take_table(app: App, plan: TablePlan | None) -> SavedTable:
    """A new table for this plan, or with None the saved one."""
    if plan is None:
        return SavedTable.resume(app.database)
    return SavedTable.start(app.database, structs.replace(plan, name=app.settings.name))


def play_again(app: App, plan: TablePlan) -> SavedTable:
    """A new table like one that the person has played, with new cards."""
    return take_table(app, structs.replace(plan, seed=None, watch=False))


def watch_the_rest(app: App, table: SavedTable) -> SavedTable:
    """A freeze-out that the person is out of, to go on without them. Nothing more of it is saved."""
    state = deepcopy(table.evening.state)
    state.plan, state.setup = structs.replace(state.plan, watch=True), None
    return SavedTable(app.database, Evening(state), table.token, None)


def leave(app: App, table: SavedTable) -> None:
    """Closes the table's scene, which is on top, and sums up an evening in which the person has played."""
    app.pop()
    state = table.evening.state
    played = state.plan.program
    if played is None:
        if state.tally.hands:
            app.go(ToSummary(table))
    elif table.evening.over:
        app.go(ToNightResult(table) if played.occasion == "circuit" else ToDayResult(table.token))
    elif state.played:
        app.notices.flash(_so_far(state, played))


def _so_far(state: EveningState, played: Program) -> str:
    name = night.name if (night := night_of(state.plan)) else "The deal of the day"
    net = sum(hand.net for hand in state.played)
    stands = f"you are {'up' if net > 0 else 'down'} {abs(net):,}" if net else "you are even"
    return f"{name}: {stands} after {len(state.played)} of {program.length(state, played)} hands."
