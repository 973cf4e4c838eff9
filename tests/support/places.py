"""Every scene and dialog that the source has, and a way to each from the lobby."""

import ast
import importlib
import pkgutil
from datetime import date
from pathlib import Path
from unittest.mock import patch

from msgspec import structs

import game.ui
from game import load, paths
from game.career import daily
from game.career.nights import nights
from game.evening.choices import TableChoices
from game.evening.saving import MAX_TABLES, SavedTable
from game.evening.state import Leg
from game.store.phh import writing
from game.ui.destinations import ToTable
from game.ui.kit.scene import Scene
from game.ui.platform.window import Input
from game.ui.scenes.lobby.lead import DEALERS_CHOICE
from tests.support.dealing import keep, played
from tests.support.sitting import plainly, wait

_TITLED = ("Dialog", "Picker")  # each use of one is a place of its own


def every():
    """The name of each kind of scene, and the title of each dialog that has a fixed one."""
    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        importlib.import_module(module.name)
    kinds, names = [Scene], set()
    while kinds:
        kinds += (kind := kinds.pop()).__subclasses__()
        if kind.draw is not Scene.draw and kind.__module__.startswith("game."):
            names.add(kind.__name__)
    trees = (ast.parse(path.read_bytes()) for path in Path(game.ui.__path__[0]).rglob("*.py"))
    calls = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
    titles = (call.args[1] for call in calls if getattr(call.func, "id", "") in _TITLED)
    return (names - {"Dialog"}) | {title.value for title in titles if isinstance(title, ast.Constant)}


def of(scene):
    name = type(scene).__name__
    return scene._title if name in _TITLED and scene._title in WAYS else name


def files():
    """Good and bad ones, to drop on the window."""
    hands = [writing.dumps(played(game, 1)) for game in ("texas-holdem", "triple-draw")]
    texts = {
        "one.phh": hands[0],
        "two.phhs": f"[1]\n{hands[0]}\n[2]\n{hands[1]}\n[3]\nvariant = 'NT'",
        "torn.phh": hands[1][:200],
        "sent.toml": next(paths.ASSETS.rglob("baseball.toml")).read_text(encoding="utf-8"),
        "broken.toml": 'format = 2\nname = "Oops"\nlike = "church"\nseats = 15\nlines = [[9]]\nwild = 3\n',
        "picture.png": "\0",
    }
    (folder := paths.data_folder() / "sent").mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8")
    return [*map(folder.joinpath, texts), folder]


def _drop(name):
    return lambda window, _: window.app.handle(Input("drop", str(paths.data_folder() / "sent" / name)))


def _click(*targets):
    return lambda window, _: [window.click(target) for target in targets]


def _choose(tile):
    return lambda window, _: window.scene._select(tile)


def _table(plan, *, hands=0):
    """`plan` makes one from the lobby's choices. So many hands are played before the person sits down."""

    def sit(window, chance):
        lobby = window.scene
        table = SavedTable.start(window.app.database, plan(lobby.choices, lobby._games, chance))
        evening = table.evening
        while not evening.over and (evening.state.hands < hands or not evening.between_hands):
            if evening.busted:
                evening.rebuy()
            evening.next_hand() if evening.between_hands else evening.act(plainly(evening.dealer))
            evening.state.studied = True
            table.save()
        window.app.go(ToTable(table))

    return sit


def _chosen(choices, games, _):
    return choices.plan(games)


def _open_ended(choices, games, _):
    return structs.replace(choices, freeze_out=False).plan(games)


def _freeze_out(choices, games, _):
    return structs.replace(choices, freeze_out=True, starting_stack=20, pace=1).plan(games)


def _dealers_choice(_, games, chance):
    return TableChoices(dealers_choice=True, players=2).plan([load("omaha"), load("razz")])


def _night(_, games, chance):
    plan = chance.choice(nights()).plan()
    return structs.replace(plan, program=structs.replace(plan.program, legs=(Leg(0, 1), Leg(1, 1))))


def _day(_, games, chance):
    with patch.object(daily, "HANDS", 2):
        return daily.plan_on(date.fromordinal(740_000 + chance.randrange(100)))


def _free_check(window, chance):
    _table(lambda *_: TableChoices(players=2).plan([load("texas-holdem")]))(window, chance)
    wait(window)
    while not window.scene.decision or window.scene.decision.legal.call:
        window.press("c" if window.scene.decision else "space")
        wait(window)


def _wait(window, _):
    wait(window)


def _a_hand(window, chance):
    keep(window.app.database, played(window.scene._games[0], chance.random(), (200, 200)))
    window.scene.resumed()


def _tables(count):
    def fill(window, _):
        for _ in range(count - len(window.scene._seating.saved)):
            SavedTable.start(window.app.database, TableChoices().plan([load("z")])).close()
        window.scene.resumed()

    return fill


def _room(window, _):
    for table in window.scene._seating.saved[MAX_TABLES - 1 :]:
        SavedTable.end(window.app.database, table.token)
    window.scene.resumed()


def _latest_table(window, _):
    window.scene._select(window.scene._seating.saved[0])


def _fail(window, _):
    with patch.object(window.app, "unattended", False), patch.object(window.app, "tick", side_effect=OSError("staged")):
        window.app._guarded_tick(0)


def _type(text):
    return lambda window, _: window.type(text)


_LISTS = _choose(DEALERS_CHOICE.id), "e"
_new_game = _click("m", ("entries", 7))
_BENCH = "e", _new_game
_MORE = *_BENCH, _click("m")

# Each move is a key, or a function of the window and the monkey's chance.
WAYS = {
    "LobbyScene": (),
    "Keys": ("?",),
    "Quit Widow?": ("escape",),
    "SettingsScene": ("s",),
    "Restore the defaults?": ("s", _click("restore")),
    "RulesScene": ("h",),
    "The rules card is saved": ("h", "ctrl+p"),
    "LessonScene": ("l",),
    "DrillScene": ("d",),
    "StrategyScene": ("g",),
    "ShowdownScene": ("t",),
    "Players": ("t", "ctrl+p"),
    "GameChoice": ("t", "ctrl+g"),
    "HostingScene": ("o",),
    "ListsScene": _LISTS,
    "PickGamesScene": (*_LISTS, "a"),
    "NameScene": (*_LISTS, "n"),
    "Delete this list?": (*_LISTS, "s", "return", "x"),
    "PlayScene": (_room, "p"),
    "MenuScene": (_table(_chosen), "m"),
    "Fold for nothing?": (_free_check, "f"),
    "CallScene": (_table(_dealers_choice, hands=1), _wait, "space"),
    "ReviewScene": (_table(_open_ended, hands=1), _wait, "v"),
    "SummaryScene": (_table(_open_ended, hands=3), "m", "l"),
    "StandingScene": (_table(_freeze_out, hands=1_000), _wait, "space"),
    "End this table?": (_tables(1), _latest_table, "e"),
    "End a table to make room?": (_tables(MAX_TABLES), "p"),
    "CircuitScene": ("n",),
    "LegScene": (_table(_night),),
    "NightResultScene": (_table(_night, hands=1_000), _wait, "space"),
    "CalendarScene": ("a",),
    "DayResultScene": (_table(_day, hands=2), _wait, "space"),
    "TrophiesScene": ("r",),
    "HistoryScene": (_a_hand, "y"),
    "ExportScene": (_a_hand, "y", "e"),
    "LeaksScene": ("k",),
    "ReplayScene": (_drop("one.phh"),),
    "CollectionScene": (_drop("two.phhs"),),
    "WorkshopScene": ("e",),
    "Picker": _MORE,
    "Start from a game": (*_BENCH, _click(("start", ""))),
    "Which game is it a twist on?": (*_BENCH, _click("like")),
    "CardPicker": (*_BENCH, _click(("page", "Wilds"), "cards")),
    "Deleted": (*_MORE, _click(("entries", 6))),
    "Drafts and deleted games": (*_BENCH, _type("Half"), _new_game, _click("m", ("entries", 8))),
    "Carry on?": (*_BENCH, _type("Half"), _click("back"), "m"),
    "ErrorDialog": (_fail,),
}


def go(window, place, chance):
    for move in WAYS[place]:
        window.press(move) if isinstance(move, str) else move(window, chance)
        window.app.redraw()
        window.tick(0.4)  # past any guard against a double click
        window.until(lambda: not window.app.workers.pending, 0)
    assert of(window.scene) == place, f"the way to {place} led to {of(window.scene)}"
