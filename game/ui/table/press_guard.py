"""New buttons show for a moment before they work, so that a press meant for what came before never lands on one."""

from game.ui.app import App
from game.ui.kit.controls import Do
from game.ui.kit.scene import Scene

_WAIT, _WAIT_AT_ONCE = 0.3, 0.06  # seconds; the second is for keys at instant speed, where nothing is hurried
_LONGEST = 1.0  # for which a run of presses keeps the buttons from working


class PressGuard:
    def __init__(self, scene: Scene[App]) -> None:
        self.since: float | None = None  # when the present buttons first showed
        self._scene = scene
        self._hurried_at = -_LONGEST

    def offer(self) -> None:
        self.since = self._scene.app.now

    def withdraw(self) -> None:
        self.since = None

    def hurried(self) -> None:
        """Notes a press that only hurried. Those that follow close upon it are taken for more of the same."""
        if self.since is None and self._scene.app.speed:
            self._hurried_at = self._scene.app.now

    def accepts(self) -> bool:
        """Asked once for each press on a button."""
        app = self._scene.app
        if self.since is None:
            return False
        if app.now - self._hurried_at < _WAIT and app.now - self.since < _LONGEST:
            self._hurried_at = app.now
            return False
        return app.now - self.since >= (_WAIT if app.speed or self._scene.controls.by_mouse else _WAIT_AT_ONCE)

    def guard(self, do: Do) -> Do:
        return lambda: self.accepts() and do()
