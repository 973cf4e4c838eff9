"""What the window shows while a damaged database is repaired, in the middle of whatever asked for it."""

import threading
import time

import pygame

from game.store.settings import SettingsFile
from game.ui.kit import widgets
from game.ui.kit.controls import Controls
from game.ui.kit.dialogs import sheet
from game.ui.kit.frame import Frame
from game.ui.kit.strokes import Strokes
from game.ui.platform.window import Window

_EVERY = 0.1  # seconds


class RepairScreen:
    def __init__(self, window: Window, settings_file: SettingsFile) -> None:
        self._window, self._settings_file = window, settings_file
        self._due = 0.0

    def show(self, share: float) -> bool:
        """Says whether it drew. Input waits in the queue, and on a worker's thread the scene loop goes on drawing."""
        if threading.current_thread() is not threading.main_thread() or time.monotonic() < self._due:
            return False
        pygame.event.pump()
        strokes = Strokes(self._window.surface.size)
        ui = Frame(strokes, self._settings_file.current, Controls(), 0)
        ui.clear()
        words, bar = sheet(ui, 560, 70, "Repairing the database").rows(2)
        ui.text("Every hand that can be read is being carried over.", words)
        widgets.meter(ui, bar.centered(bar.w, 10), share)
        strokes.paint(self._window.surface, None)
        self._window.show()
        self._due = time.monotonic() + _EVERY
        return True
