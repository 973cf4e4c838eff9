"""The operating system's window, and its events put in our terms."""

import locale
import os
from collections.abc import Iterator
from typing import Literal, NamedTuple

import pygame

from game.errors import WidowError
from game.ui.art.marks import icon
from game.ui.kit.geometry import Point, units
from game.ui.options import MIN_SIZE
from game.ui.platform.keyboard import key_name, shortcut_text
from game.ui.platform.quiet import quietly

_TITLE = "Widow"
_CLASS = "widow"  # by which a desktop finds widow.desktop, under X11 and Wayland
_REPEATING = {"left", "right", "up", "down", "backspace", "delete", "tab", "shift+tab", "page up", "page down"}
_RESIZED = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWDISPLAYCHANGED)


Fit = Literal["exact", "remembered", "usual"]  # where a size comes from


class Input(NamedTuple):
    kind: Literal["key", "text", "down", "up", "move", "leave", "wheel", "drop", "expose", "quit"]
    text: str = ""  # a key's name, what was typed, or a file's path
    point: Point = (0, 0)  # in layout units; the wheel's notches are its y


class Window:
    def __init__(self, size: tuple[int, int], fit: Fit = "exact", *, needs_screen: bool = True) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        os.environ["SDL_VIDEO_X11_WMCLASS"] = _CLASS  # pygame has already set it, from the program's file name
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        try:
            with quietly():
                pygame.display.init()
            driver = pygame.display.get_driver()
            if driver == "offscreen" and needs_screen and "SDL_VIDEODRIVER" not in os.environ:
                raise WidowError("There is no screen to open a window on.")
            if driver in ("x11", "offscreen"):
                # We draw in memory, and OpenGL would only add start-up time and a copy of each frame.
                os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            size = size if fit == "exact" else _fitting(size, double=fit == "usual")
            self._window = pygame.Window(_TITLE, size, resizable=True, allow_high_dpi=True)
            if driver == "x11":
                _entitle(self._window)
            self._window.minimum_size = MIN_SIZE
            self._window.set_icon(icon(64))
            self._window.get_surface()
        except pygame.error as error:
            raise WidowError(f"The window can't be opened: {error}.") from None
        pygame.key.set_repeat(350, 45)
        pygame.key.start_text_input()
        self.full_screen = False
        self._held: set[int] = set()
        self._not_typed = ""

    @property
    def surface(self) -> pygame.Surface:
        """In pixels, of which a HiDPI screen has more than `size` says."""
        return self._window.get_surface()

    @property
    def size(self) -> tuple[int, int]:
        width, height = self._window.size
        return width, height

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_full_screen(self, full: bool) -> None:
        if full != self.full_screen:
            self.full_screen = full
            if full:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()

    def show(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()

    def has_input(self) -> bool:
        return bool(pygame.event.peek())

    def inputs(self) -> Iterator[Input]:
        for event in pygame.event.get():
            if found := self._read(event):
                yield found

    def _point(self, position: tuple[int, int]) -> Point:
        pixels = self.surface.size
        ratio = pixels[0] / max(1, self.size[0]) / units(pixels)[0]
        return position[0] * ratio, position[1] * ratio

    def _read(self, event: pygame.Event) -> Input | None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                return Input("quit")
            case pygame.KEYDOWN:
                name, repeat = key_name(event), event.scancode in self._held
                self._held.add(event.scancode)
                self._not_typed = shortcut_text(event)
                return Input("key", name) if name and (not repeat or name in _REPEATING) else None
            case pygame.KEYUP:
                self._held.discard(event.scancode)
                self._not_typed = ""
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
            case pygame.TEXTINPUT if event.text != self._not_typed:
                return Input("text", event.text)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return Input("down" if event.type == pygame.MOUSEBUTTONDOWN else "up", point=self._point(event.pos))
            case pygame.MOUSEMOTION:
                return Input("move", point=self._point(event.pos))
            case pygame.WINDOWLEAVE:
                return Input("leave")
            case pygame.MOUSEWHEEL:
                return Input("wheel", point=(0, getattr(event, "precise_y", event.y)))
            case pygame.DROPFILE:
                return Input("drop", event.file)
        return Input("expose") if event.type in _RESIZED else None


def _fitting(size: tuple[int, int], *, double: bool) -> tuple[int, int]:
    """A size within the desktop. With `double`, it is doubled where a dense screen reports bare pixels."""
    desktops = pygame.display.get_desktop_sizes()
    if not desktops or pygame.display.get_driver() in ("dummy", "offscreen"):
        return size
    width, height = desktops[0]
    if double and width >= 2.5 * size[0] and height >= 2.5 * size[1]:
        return 2 * size[0], 2 * size[1]
    return max(MIN_SIZE[0], min(size[0], width)), max(MIN_SIZE[1], min(size[1], height))


def _entitle(window: pygame.Window) -> None:
    """In a UTF-8 locale SDL gives X11 the title in a form that some window managers and tools can't read."""
    before = locale.setlocale(locale.LC_CTYPE)
    locale.setlocale(locale.LC_CTYPE, "C")
    window.title = _TITLE
    locale.setlocale(locale.LC_CTYPE, before)
