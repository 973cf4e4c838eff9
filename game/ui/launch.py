"""Opening the window."""

from collections.abc import Callable
from functools import partial

from game.ui import navigation
from game.ui.app import App
from game.ui.kit.scene import Scene
from game.ui.options import Options

First = Callable[[App], Scene[App]]

_lobby = partial(navigation.scene_for, destination="lobby")


def make_app(first: First = _lobby, options: Options | None = None, *, unattended: bool = False) -> App:
    app = App(navigation, options, unattended=unattended)
    try:
        app.push(first(app))
    except BaseException:
        app.close()
        raise
    return app


def run(first: First, options: Options | None = None, *, unattended: bool = False) -> int:
    return make_app(first, options, unattended=unattended).run()
