"""The top of the lobby: the name, how many games there are, and the ways to the other pages."""

from functools import partial

from game.rules.model import Rules
from game.text.figures import tallied
from game.ui.app import App
from game.ui.art.marks import icon
from game.ui.destinations import ToLeaks, ToShowdownTool
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Do
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.links import Link, link_row


def broken_files(count: int) -> str:
    return f"{tallied(count, 'game file', 'game files')} can’t work"


def draw_masthead(ui: Frame, box: Box, app: App, rules: Rules, games: int | None, broken: int, to_broken: Do) -> None:
    """`rules` is the game for the showdown tool. `games` is None until all have been read."""
    links, room = box.inset(0, 22).cut_right(560, 8)
    mark, room = room.cut_left(44, 12)
    ui.image(icon(ui.px(44)), mark.center)
    room = room.cut_left(ui.text("Widow", room.inset(0, -4), 36, weight="black"), 18)[1]
    if broken:
        warning = room._replace(w=250).inset(0, 3)
        widgets.button(ui, warning, broken_files(broken), to_broken, size=16, id="broken")
        ui.outline(warning, theme.CORAL, 10, 1.5)
    elif games:
        ui.text(f"{games} poker games", room.moved(0, 5), 18, theme.MUTED)
    pages = [
        Link("Trophies", "r", partial(app.go, "trophies")),
        Link("History", "y", partial(app.go, "history")),
        Link("Leaks", "k", partial(app.go, ToLeaks())),
        Link("Showdown tool", "t", partial(app.go, ToShowdownTool(rules))),
        Link("Settings", "s", partial(app.go, "settings")),
    ]
    link_row(ui, links, pages, 17)
