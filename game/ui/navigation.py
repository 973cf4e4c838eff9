"""The scene for each destination. A scene is imported when it is first opened, which keeps the launch quick."""

import importlib
from functools import partial
from pathlib import Path
from typing import assert_never

from game.ui import destinations as to
from game.ui.app import App
from game.ui.kit.scene import Scene


def scene_for(app: App, destination: to.Destination) -> Scene[App]:
    match destination:
        case "lobby":
            from game.ui.scenes.lobby import LobbyScene

            return LobbyScene(app, preload=partial(importlib.import_module, "game.ui.scenes.play"))
        case "history":
            from game.ui.scenes.history import HistoryScene

            return HistoryScene(app)
        case "settings":
            from game.ui.scenes.settings import SettingsScene

            return SettingsScene(app)
        case to.ToTable(table):
            from game.ui.scenes.play import PlayScene

            return PlayScene(app, table)
        case to.ToSummary(table):
            from game.ui.scenes.summary import SummaryScene

            return SummaryScene(app, table)
        case to.ToRules(rules, step):
            from game.ui.scenes.rules import RulesScene

            return RulesScene(app, rules, step)
        case to.ToLesson(game):
            from game.ui.scenes.lesson import LessonScene

            return LessonScene(app, game)
        case to.ToDrills(rules):
            from game.ui.scenes.drill import DrillScene

            return DrillScene(app, rules)
        case to.ToStrategy(rules, leak, round_):
            from game.ui.scenes.strategy import StrategyScene

            return StrategyScene(app, rules, leak, round_)
        case to.ToShowdownTool(rules):
            from game.ui.scenes.showdown import ShowdownScene

            return ShowdownScene(app, rules)
        case to.ToReview(record, mind, turn):
            from game.ui.scenes.review import ReviewScene

            return ReviewScene(app, record, mind, turn)
        case to.ToLeaks(lasting_id):
            from game.ui.scenes.leaks import LeaksScene

            return LeaksScene(app, lasting_id)
        case to.ToReplay(hands, first, turn):
            from game.ui.scenes.replay import ReplayScene

            return ReplayScene(app, hands, first, turn)
        case "circuit":
            from game.ui.scenes.circuit import CircuitScene

            return CircuitScene(app)
        case "daily":
            from game.ui.scenes.daily import CalendarScene

            return CalendarScene(app)
        case "trophies":
            from game.ui.scenes.trophies import TrophiesScene

            return TrophiesScene(app)
        case to.ToNightResult(table):
            from game.ui.scenes.circuit import NightResultScene

            return NightResultScene(app, table)
        case to.ToDayResult(token):
            from game.ui.scenes.daily import DayResultScene

            return DayResultScene(app, token)
        case to.ToWorkshop(subject, saved):
            from game.ui.scenes.workshop import open_workshop

            return open_workshop(app, subject, saved)
    assert_never(destination)


def open_dropped(app: App, path: Path) -> None:
    if ".toml" in path.name.lower():
        from game.ui.scenes.workshop import open_dropped as open_file
    else:
        from game.ui.scenes.replay.dropped import open_dropped as open_file

    open_file(app, path)
