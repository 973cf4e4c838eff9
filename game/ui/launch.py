"""Opening the window."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.store.record import Record
from game.ui.app import App
from game.ui.kit.scene import Scene
from game.ui.options import Options


def _lobby(app: App) -> Scene:
    from game.ui.scenes.lobby import LobbyScene

    return LobbyScene(app)


def _dropped(app: App, path: Path) -> None:
    from game.ui.scenes.replay import open_files

    open_files(app, [path])


def make_app(
    first: Callable[[App], Scene] = _lobby, options: Options | None = None, *, unattended: bool = False
) -> App:
    """Leaving the `first` scene leads to the lobby. Scenes are imported as they are opened, for a quick launch."""
    app = App(options, unattended=unattended)
    app.home, app.dropped = partial(_lobby, app), partial(_dropped, app)
    try:
        app.push(first(app))
    except BaseException:
        app.close()
        raise
    return app


def run(first: Callable[[App], Scene], options: Options | None = None, *, unattended: bool = False) -> int:
    return make_app(first, options, unattended=unattended).run()


def open_lobby() -> int:
    return run(_lobby)


def open_replay(records: Sequence[Record]) -> int:
    from game.ui.scenes.replay import ReplayScene

    return run(lambda app: ReplayScene(app, list(records)))
