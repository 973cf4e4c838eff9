"""The table's sounds. A machine that cannot play them is simply quiet."""

from time import monotonic

import pygame

from game.paths import ASSETS
from game.ui.platform.quiet import quietly

NAMES = (
    "deal",
    "flip",
    "chip",
    "pot",
    "fold",
    "check",
    "turn",
    "win",
    "wild",
    "error",
    "pass",
    "fist",
    "count",
    "open",
    "fanfare",
)
_GAP = 0.05  # seconds before a sound may repeat: copies that start together only add up to a bang


class Sounds:
    def __init__(self, volume: float) -> None:
        self.volume = volume  # 0 to 1
        self._clips: dict[str, pygame.mixer.Sound | None] = {}
        self._started: dict[str, float] = {}
        self._no_device = False

    def play(self, name: str) -> None:
        if name not in NAMES:
            raise KeyError(name)
        if not self.ready():
            return
        now = monotonic()
        if name in self._started and now - self._started[name] < _GAP:
            return
        self._started[name] = now
        if clip := self._clip(name):
            clip.set_volume(min(1.0, self.volume))
            clip.play()

    def ready(self) -> bool:
        """Whether a sound would be heard. Opening the device is slow, so it waits for this, and is tried only once."""
        if self.volume <= 0 or self._no_device:
            return False
        try:
            if not pygame.mixer.get_init():
                self._clips.clear()  # a clip dies with the mixer that loaded it
                with quietly():
                    pygame.mixer.init(44_100, -16, 2, 512)
        except (pygame.error, NotImplementedError):  # the second is a pygame built without sound
            self._no_device = True
        return not self._no_device

    def _clip(self, name: str) -> "pygame.mixer.Sound | None":
        if name not in self._clips:
            try:
                self._clips[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")
            except (pygame.error, OSError):
                self._clips[name] = None
        return self._clips[name]
