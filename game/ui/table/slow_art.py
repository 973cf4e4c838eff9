"""The art of a table that takes more than a frame's time, drawn on a thread: its backdrop, and the cards' pictures."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

import pygame

from game.cards.card import read
from game.career.nights import Night
from game.rules.model import Picture, Rules
from game.store.settings import Settings
from game.ui.art import cards as art
from game.ui.art import felt, rooms
from game.ui.art.figure import draw_figure
from game.ui.kit import theme
from game.ui.kit.canvas import BLACK, mix
from game.ui.kit.frame import FULL_EFFORT, Frame
from game.ui.kit.geometry import Box, fan
from game.ui.kit.paint import Painter
from game.ui.kit.strokes import Strokes, blank
from game.ui.table.layout import Layout
from game.ui.table.rows import clear_of, far_row, near_row

_UNLIKE = read("2c2d2h2s JcJdJhJs QcQdQhQs KcKdKhKs AcAdAhAs")  # every number card has the picture of its two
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


def _cache(draw: Callable[[], pygame.Surface]) -> None:
    draw()  # not returned, or its future would hold it after the cache has let it go


class SlowArt:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._coming: Future[tuple[_Look, pygame.Surface]] | None = None
        self._look: _Look | None = None
        self._image = blank((0, 0), opaque=True)
        self._prepared_for: object = None
        self._preparing: list[Future[None]] = []

    def prepare(self, ui: Frame, layout: Layout, rules: Rules) -> None:
        """Puts the cards' pictures in the cache at this table's sizes, so that no flip waits for one."""
        if self._coming or (wanted := (layout, rules.id, ui.look)) == self._prepared_for:
            return
        self._stop_preparing()
        hole, far = rules.most_hole, layout.chairs[1]
        boxes = (
            near_row(layout.chairs[0].cards, hole, 0)[0],
            layout.middle.cards[0],
            far_row(far.cards if rules.up_cards else clear_of(far.plate, far.cards), 0, hole, 0)[0],
            fan(layout.left_tray.inset(0, 4), 5)[0],
        )
        sizes, look = [ui.rect(box).size for box in boxes], ui.settings
        work = [partial(art.back, size, look.card_back) for size in sizes[:2]]
        work += [partial(art.unlettered, card, size, look.four_color) for size in sizes for card in _UNLIKE]
        self._prepared_for, self._preparing = wanted, [self._thread.submit(_cache, each) for each in work]

    def _stop_preparing(self) -> None:
        for each in self._preparing:
            each.cancel()
        self._prepared_for, self._preparing = None, []

    def draw_backdrop(self, ui: Frame, layout: Layout, picture: Picture, night: Night | None) -> None:
        """The room, the felt and the figure. Until then a hurried frame has this room's last, or a flat table."""
        color, room = (night.felt, night.id) if night else (theme.FELTS[ui.settings.felt], "")
        look = _Look(ui.surface.size, room, layout.felt, layout.radius, color, picture, layout.middle.cards)
        while look != self._look:
            if self._coming is None:
                self._stop_preparing()
                ui.afford(FULL_EFFORT)  # this frame has had to lay the table out
                self._coming = self._thread.submit(_painted, look, ui.settings)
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
