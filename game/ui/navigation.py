"""Opening one scene from another. Each is imported when it is first opened, which keeps the launch quick."""

import importlib

from msgspec import structs

from game.ai.mind import Mind
from game.evening.saving import SavedTable
from game.evening.state import Plan
from game.rules.model import Rules
from game.store.record import Record
from game.ui.app import App


def preload_table() -> None:
    """For a worker, once the lobby is on the screen, so that Play need not wait."""
    importlib.import_module("game.ui.scenes.play")


def take_table(app: App, plan: Plan | None) -> SavedTable:
    """A new table for this plan, or with None the saved one."""
    if plan is None:
        return SavedTable.resume(app.database)
    return SavedTable.start(app.database, structs.replace(plan, name=app.settings.name))


def play(app: App, table: SavedTable) -> None:
    from game.ui.scenes.play import PlayScene

    app.push(PlayScene(app, table))


def rules_page(app: App, rules: Rules, step: int | None = None) -> None:
    """Over a hand, `step` is the one in play."""
    from game.ui.scenes.rules import RulesScene

    app.push(RulesScene(app, rules, step))


def lesson(app: App, rules: Rules | None) -> None:
    """None is the lesson on poker itself."""
    from game.ui.scenes.lesson import LessonScene

    app.push(LessonScene(app, rules))


def drills(app: App, rules: Rules) -> None:
    from game.ui.scenes.drill import DrillScene

    app.push(DrillScene(app, rules))


def review(app: App, record: Record, mind: Mind | None = None) -> None:
    """`mind` is what the coach knew of the opponents during the hand."""
    from game.ui.scenes.review import ReviewScene

    app.push(ReviewScene(app, record, mind))


def showdown_tool(app: App, rules: Rules) -> None:
    from game.ui.scenes.showdown import ShowdownScene

    app.push(ShowdownScene(app, rules))


def history(app: App) -> None:
    from game.ui.scenes.history import HistoryScene

    app.push(HistoryScene(app))


def settings(app: App) -> None:
    from game.ui.scenes.settings import SettingsScene

    app.push(SettingsScene(app))
