"""The one scene loop: input, workers, updating, and drawing only when something has changed."""

import time
from collections.abc import Callable, Hashable
from functools import cached_property
from pathlib import Path
from typing import Protocol, TypeVar

import pygame

from game.errors import WidowError
from game.store.database import Database
from game.store.settings import Settings, SettingsFile, defaults
from game.ui.destinations import Destination
from game.ui.kit import fonts, typeset
from game.ui.kit.canvas import make_room
from game.ui.kit.controls import Controls
from game.ui.kit.dialogs import Dialog, Keys
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Point
from game.ui.kit.notices import Notices
from game.ui.kit.paint import Painter
from game.ui.kit.scene import Scene, SceneStack
from game.ui.kit.strokes import Part, Strokes
from game.ui.options import MIN_SIZE, Options
from game.ui.platform import crash
from game.ui.platform.pricing import Pricing
from game.ui.platform.solving import Solving
from game.ui.platform.sound import Sounds
from game.ui.platform.window import Fit, Input, Window
from game.ui.platform.worker import Task, Workers
from game.ui.repair import RepairScreen

_T = TypeVar("_T")

_FRAME = 1 / 60
_DOZE_AFTER = 2.0  # seconds with nothing drawn
_DOZE_POLL, _DOZE_POLLS = 1 / 30, 6  # a dozing window looks for input this often, and updates after so many looks
_DIM = (90, 90, 90)
_FORMATS = (".png", ".jpg", ".jpeg", ".bmp")
_LONGEST_STEP = 0.1  # after a stall, motion goes on from where it was


class Navigation(Protocol):
    def scene_for(self, app: "App", destination: Destination) -> "Scene[App]": ...
    def open_dropped(self, app: "App", path: Path) -> None: ...


class App:
    def __init__(self, navigation: Navigation, options: Options | None = None, *, unattended: bool = False) -> None:
        """An `unattended` run has nobody to read a dialog, so an unexpected error ends it."""
        self._navigation = navigation
        self.options = options or Options()
        self.unattended = unattended
        self.settings_file = SettingsFile()
        fit: Fit = (
            "exact" if self.options.size else "usual" if self.settings.window == defaults().window else "remembered"
        )
        self.window = Window(self.options.size or self.settings.window, fit, needs_screen=not unattended)
        self._opening_size = self.window.size
        self.window.set_full_screen(self.settings.full_screen and not self.options.size)
        self.sounds = Sounds(self.settings.volume)
        self.notices = Notices()
        self.workers = Workers()
        self.solving = Solving(self.workers)
        self.pricing = Pricing(self.solving)
        self.scenes: list[Scene[SceneStack]] = []
        self._kept: list[tuple[Destination, Scene[App]]] = []
        self.now = self._shown_at = 0.0
        self.running = True
        self._speed = self.options.speed
        self._families: Task | None = None  # the listing of the system's fonts
        self._pointer: Point | None = None
        self._focus_shown = False
        self._next_draw: float | None = 0
        self._on_screen: Strokes | None = None
        self._parts: tuple[object, dict[Hashable, Part]] = None, {}  # of the last frame, after what they depend on
        self._stale = True  # the controls on record may no longer be those of the scene

    @property
    def settings(self) -> Settings:
        return self.settings_file.current

    @cached_property
    def database(self) -> Database:
        screen = RepairScreen(self.window, self.settings_file)

        def repairing(share: float) -> None:
            if screen.show(share):
                self._on_screen = None

        return Database(repairing=repairing)

    @property
    def speed(self) -> float:
        """1 is normal, and 0 instant."""
        return self.settings.speed if self._speed is None else self._speed

    def change(self, **settings: object) -> None:
        """Saves settings, and applies them at once."""
        self.settings_file.change(**settings)
        self.sounds.volume = self.settings.volume
        if "speed" in settings:
            self._speed = None
        if "full_screen" in settings:
            self.window.set_full_screen(self.settings.full_screen)
        if "window" in settings and not self.window.full_screen:
            self.window.resize(self.settings.window)
        self.redraw()

    def go(self, destination: Destination) -> None:
        kept = next((scene for place, scene in self._kept if place == destination), None)
        self.push(scene := kept or self._navigation.scene_for(self, destination))
        if kept:
            kept.resumed()
        elif scene.kept:
            self._kept.append((destination, scene))

    def push(self, scene: Scene[SceneStack]) -> None:
        self.scenes.append(scene)
        self.redraw()

    def pop(self) -> None:
        """Leaving the last scene leads to the lobby."""
        if len(self.scenes) == 1:
            self.scenes.insert(0, self._navigation.scene_for(self, "lobby"))
        self.scenes.pop().closed()
        self.scenes[-1].resumed()
        self.redraw()

    def replace(self, scene: Scene[SceneStack]) -> None:
        self.scenes.pop().closed()
        self.push(scene)

    def quit(self) -> None:
        self.running = False

    def redraw(self) -> None:
        self._next_draw, self._stale = self.now, True

    def work(self, work: Callable[[], _T], then: Callable[[_T], object], lane: str = "study") -> Task:
        """Does `work` on a thread, then calls `then` with its result on this one, and redraws."""
        return self.workers.start(work, then, lane)

    def run(self) -> int:
        last, dozed = time.monotonic(), 0.0
        try:
            while self.running:
                started = time.monotonic()
                self._guarded_tick(min(_LONGEST_STEP + dozed, started - last), dozed=bool(dozed))
                last = started
                if self.now - self._shown_at > _DOZE_AFTER:
                    dozed = self._doze()
                else:
                    dozed = 0
                    self.workers.finished.wait(max(0, started + _FRAME - time.monotonic()))
            if self.options.screenshot:
                self.screenshot(self.options.screenshot)
        finally:
            self.close()
        return 0

    def _doze(self) -> float:
        """Gives the seconds that it slept. pygame's own wait for an event would wake every millisecond."""
        started = time.monotonic()
        for _ in range(_DOZE_POLLS):
            time.sleep(_DOZE_POLL)
            if self.window.has_input() or self.workers.finished.is_set():
                break
        return min(time.monotonic() - started, _DOZE_POLLS * _DOZE_POLL)

    def _guarded_tick(self, seconds: float, *, dozed: bool = False) -> None:
        try:
            if dozed and self.window.has_input():  # the time passed before it, or new buttons would be live too soon
                self.tick(seconds)
                seconds = 0
            for event in self.window.inputs():
                self.handle(event)
            self.tick(seconds)
        except Exception as error:
            text, self._on_screen = crash.report(error), None
            if self.unattended or isinstance(self.scenes[-1], ErrorDialog):
                raise
            while self.scenes:
                self.scenes.pop().closed()
            self._kept.clear()
            self.go("lobby")
            self.push(ErrorDialog(self, "Something went wrong", text))

    def tick(self, seconds: float) -> None:
        self.now += seconds
        if "database" in self.__dict__:
            self.pricing.update(self.database, self.now)
        changed = self.workers.deliver()
        changed |= self.running and self.scenes[-1].update(seconds)
        changed |= self.notices.report(self.settings_file.problems)
        changed |= "database" in self.__dict__ and self.notices.report(self.database.notices)
        if changed | self._find_fonts():
            self.redraw()
        if self._next_draw is not None and self._next_draw <= self.now:
            self.draw(hurried=True)
            self.window.show()
            self._shown_at = self.now

    def _find_fonts(self) -> bool:
        """Looks for the characters that our font lacks, once any is drawn. Says whether that has just ended."""
        if not fonts.fallbacks.wanted:
            return False
        self._families = self._families or self.work(fonts.installed, lambda _: None, "fonts")
        if ended := self._families.done() and fonts.fallbacks.search(self._families.result()):
            typeset.forget()
        return ended

    def draw(self, *, hurried: bool = False) -> None:
        """A `hurried` frame reuses what it can of the last, and leaves slow parts to those that follow."""
        surface = self._compose(hurried)
        surface.paint(self.window.surface, self._on_screen)
        self._on_screen = surface

    def _compose(self, hurried: bool) -> Strokes:
        """The scenes' strokes, not yet painted. It renews the controls."""
        surface, scenes = Strokes(self.window.surface.size), list(self.scenes)
        look = Painter(surface, self.settings).look
        if hurried and look == self._parts[0]:
            surface.earlier_parts = self._parts[1]
        self._parts = look, surface.parts
        first = max(i for i, scene in enumerate(scenes) if i == 0 or not scene.overlay)
        self._stale, self._next_draw = False, None
        unfinished = False
        for scene in scenes[first:-1]:
            scene.draw(beneath := Frame(surface, self.settings, Controls(), self.now, hurried=hurried))
            surface.fill(_DIM, blend=pygame.BLEND_RGB_MULT)
            unfinished |= beneath.unfinished
        controls = scenes[-1].controls
        ui = Frame(surface, self.settings, controls, self.now, self._pointer, self._focus_shown, hurried=hurried)
        scenes[-1].draw(ui)
        self.notices.draw(ui, scenes[-1].notices_over)
        make_room(ui.scale)
        if not self._stale:
            self._next_draw = self.now if unfinished or ui.unfinished else ui.next_draw
        return surface

    def handle(self, event: Input) -> None:
        if event.kind == "quit" or not self.running:
            self.quit()
            return
        if self._stale and event.kind in ("key", "text", "down", "up"):
            self._compose(hurried=True)
        scene = self.scenes[-1]
        controls = scene.controls
        match event.kind:
            case "move" | "leave":
                before, self._pointer = controls.at(self._pointer), event.point if event.kind == "move" else None
                after = controls.at(self._pointer)
                dragged = event.kind == "move" and controls.mouse_moved(event.point)
                if not (dragged or before is not after or (after and after.tracks)):
                    return
            case "down":
                self._pointer, self._focus_shown = event.point, False
                if not controls.mouse_down(event.point):
                    scene.unclaimed()
            case "up":
                controls.mouse_up(event.point)
            case "wheel":
                controls.wheel(self._pointer, event.point[1])
            case "text":
                controls.text(event.text)
            case "key":
                self._key(scene, event.text)
            case "expose":
                self._on_screen = None
            case "drop":
                self._navigation.open_dropped(self, Path(event.text))
        self.redraw()

    def _key(self, scene: Scene[SceneStack], name: str) -> None:
        controls, focus = scene.controls, scene.controls.focus
        if name in ("f11", "alt+return"):
            self.change(full_screen=not self.window.full_screen)
        elif name == "ctrl+q":
            self.quit()
        elif controls.key(name, focus_shown=self._focus_shown):
            if name.endswith("tab") or (name in ("left", "right", "up", "down") and focus != controls.focus):
                self._focus_shown, self._pointer = True, None
        elif name in ("?", "f1"):
            self.push(Keys(self, controls.help))
        elif name == "escape":
            scene.back()
        else:
            scene.unclaimed()

    def screenshot(self, path: Path) -> None:
        self.draw()
        try:
            with path.open("wb") as file:
                pygame.image.save(self.window.surface, file, path.suffix if path.suffix.lower() in _FORMATS else "png")
        except (OSError, pygame.error) as error:
            raise WidowError(f"The screenshot can't be written to {path}: {error}.") from None

    def close(self) -> None:
        while self.scenes:
            self.scenes.pop().closed()
        size = self.window.size
        resized = size != self._opening_size and size[0] >= MIN_SIZE[0] and size[1] >= MIN_SIZE[1]
        if resized and not self.window.full_screen and not self.options.size:
            self.settings_file.change(window=size)
        self.solving.expect([])
        self.pricing.close()
        self.workers.close()
        if "database" in self.__dict__:
            self.database.close()
        self.window.close()


class ErrorDialog(Dialog):
    """A second error while this shows ends the run, since even the lobby can't be drawn."""
