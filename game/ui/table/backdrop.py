"""The room, the felt and the game's figure as one picture. It takes many frames' time, so a thread draws it."""

from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

import pygame

from game.career.nights import Night
from game.rules.model import Picture
from game.store.settings import Settings
from game.ui.art import felt, rooms
from game.ui.art.figure import draw_figure
from game.ui.kit import theme
from game.ui.kit.canvas import BLACK, mix
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.paint import Painter
from game.ui.kit.strokes import Strokes, blank
from game.ui.table.layout import Layout

_RAIL = 24
_LEATHER = (58, 39, 33)


class _Look(NamedTuple):
    size: tuple[int, int]
    room: str
    felt: Box
    radius: float
    color: theme.Color
    picture: Picture
    cards: tuple[Box, ...]


def _painted(look: _Look, settings: Settings) -> tuple[_Look, pygame.Surface]:
    ui = Painter(Strokes(look.size), settings)
    ui.clear()
    if look.room:
        ui.surface.blit(rooms.backdrop(look.room, look.size), (0, 0))
    rect = ui.rect(look.felt)
    ui.surface.blit(felt.table(rect.size, look.color, ui.px(_RAIL), ui.px(look.radius)), rect)
    draw_figure(ui, look.picture, look.cards, keep=False)
    ui.surface.paint(image := blank(look.size, opaque=True))
    return look, image


class Backdrop:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._coming: Future[tuple[_Look, pygame.Surface]] | None = None
        self._look: _Look | None = None
        self._image = blank((0, 0), opaque=True)

    def draw(self, ui: Frame, layout: Layout, picture: Picture, night: Night | None) -> None:
        """Until it is ready, a hurried frame shows the last picture of this room, or else a flat table."""
        color, room = (night.felt, night.id) if night else (theme.FELTS[ui.settings.felt], "")
        look = _Look(ui.surface.size, room, layout.felt, layout.radius, color, picture, layout.middle.cards)
        while look != self._look:
            self._coming = self._coming or self._thread.submit(_painted, look, ui.settings)
            if ui.hurried and not self._coming.done():
                ui.unfinished = True
                break
            coming, self._coming = self._coming, None
            self._look, self._image = coming.result()
        if self._look and (self._look.size, self._look.room) == (look.size, room):
            ui.surface.blit(self._image, (0, 0))
        else:
            ui.clear()
            for inset, ink in ((0, _LEATHER), (_RAIL, mix(color, BLACK, 0.15))):
                rect = ui.rect(layout.felt.inset(inset))
                ui.surface.add(rect, pygame.draw.rect, ink, tuple(rect), 0, ui.px(layout.radius - inset))
