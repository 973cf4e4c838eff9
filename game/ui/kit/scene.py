"""What every screen is."""

from typing import Generic, Protocol, TypeVar

from game.ui.kit.controls import Controls
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box


class SceneStack(Protocol):
    def pop(self) -> None: ...


_App = TypeVar("_App", bound=SceneStack, covariant=True)


class Scene(Generic[_App]):
    """Only the top scene is updated and gets input, so any scene over a table pauses it."""

    overlay = False  # the scene beneath shows through, dimmed
    kept = False  # going to its destination again finds it as it was left
    notices_over: Box | None = None  # where messages hide the least, if not at the top of the window

    def __init__(self, app: _App) -> None:
        self.app = app
        self.controls = Controls()

    def update(self, seconds: float) -> bool:
        """Called about 60 times a second. Says whether anything changed that needs drawing."""
        return False

    def draw(self, ui: Frame) -> None:
        raise NotImplementedError

    def unclaimed(self) -> None:
        """A key or a click that no control took."""

    def back(self) -> None:
        """Esc."""
        self.app.pop()

    def resumed(self) -> None:
        """The scene above has gone, or a kept scene is back."""

    def closed(self) -> None:
        """This scene has gone, or the window is closing."""
