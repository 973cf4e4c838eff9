"""The lobby's gallery: shelves of tiles, drawn and scrolled."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec import Struct

from game.ui.kit import theme, widgets
from game.ui.kit.canvas import BLACK, mix
from game.ui.kit.controls import Control, Do, Scroll
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.theme import Color

_WIDTH, _TALL, _SHORT = 250, 170, 92  # of a tile; it widens to fill a row
_ROOMY = 380  # the width from which a short tile has a wider picture
_HEADING, _GAP = 38, 14

Art = Callable[[Frame, Box], object]


class Tile(Struct, frozen=True):
    """A click only selects it. What can then be done is in the panel beside the gallery."""

    id: Hashable
    title: str
    note: str
    art: Art
    badge: str = ""
    button: tuple[str, Do] | None = None  # on a tall tile's picture: its label, and what it does
    button_look: widgets.Look = "plain"


class Shelf(NamedTuple):
    """Tiles under one heading."""

    tiles: Sequence[Tile]
    title: str = ""
    note: str = ""
    short: bool = False  # each picture is beside its words, and the tiles stretch to fill a row


class Gallery:
    def __init__(self, select: Callable[[Hashable], object], enter: Do) -> None:
        """`enter` is for the Enter key on a tile."""
        self.scroll = Scroll()
        self.reveal = False  # the selected tile is to be scrolled into view
        self._select, self._keys = select, {"return": enter}

    def draw(self, ui: Frame, box: Box, shelves: Sequence[Shelf], selected: Hashable) -> None:
        box = box.inset(-7)
        width = ui.content_width(box) - 14
        columns = max(1, int((width + _GAP) / (_WIDTH + _GAP)))
        shelves = [shelf for shelf in shelves if shelf.tiles]
        steps = [(_SHORT if shelf.short else _TALL) + _GAP for shelf in shelves]
        heights = [
            _HEADING * bool(shelf.title) + -(-len(shelf.tiles) // columns) * step
            for shelf, step in zip(shelves, steps, strict=True)
        ]
        # Tab stops at one tile, and the arrows go from tile to tile.
        ids = [tile.id for shelf in shelves for tile in shelf.tiles]
        stop = selected if selected in ids else next(iter(ids), None)
        with ui.scrolling(self.scroll, box, sum(heights)) as content:
            rest = Box(content.x + 7, content.y + 7, width, content.h)
            for shelf, step, height in zip(shelves, steps, heights, strict=True):
                room, rest = rest.cut_top(height)
                heading, room = room.cut_top(_HEADING * bool(shelf.title))
                if shelf.title and ui.visible(heading):
                    _draw_heading(ui, heading.cut_top(30)[0], shelf)
                cells = room._replace(h=step - _GAP).columns(
                    min(columns, len(shelf.tiles)) if shelf.short else columns, _GAP
                )
                for i, tile in enumerate(shelf.tiles):
                    cell = cells[i % columns].moved(0, i // columns * step)
                    self._tile(ui, cell, tile, selected=tile.id == selected, tab_stop=tile.id == stop)
        self.reveal = False

    def _tile(self, ui: Frame, box: Box, tile: Tile, *, selected: bool, tab_stop: bool) -> None:
        select = partial(self._select, tile.id)
        touch = ui.add(Control(("tile", tile.id), box, select, keys=self._keys, focused=select, tab_stop=tab_stop))
        if self.reveal and selected:
            self.scroll.reveal(box)
            ui.again()
        if not ui.visible(box):
            return
        lit = touch.hovered or selected
        ui.panel(box, theme.RAISED if lit else theme.PANEL)
        felt = mix(theme.FELTS[ui.settings.felt], BLACK, 0.08 if lit else 0.26)
        (_draw_tall if box.h == _TALL else _draw_short)(ui, box, tile, felt)
        if selected:
            ui.outline(box, theme.CYAN, 12, 2.5)
        if touch.focused:
            ui.ring(box)


def _draw_heading(ui: Frame, box: Box, shelf: Shelf) -> None:
    note = box.cut_left(ui.text(shelf.title, box, 21, weight="bold"), 14)[1]
    ui.text(shelf.note, note.moved(0, 2), 16, theme.MUTED)


def draw_picture(ui: Frame, box: Box, art: Art, felt: Color) -> None:
    """On felt whose top corners are round."""
    ui.panel(box, felt)
    ui.panel(box.cut_bottom(14)[0], felt, 0)
    art(ui, box)


def _draw_tall(ui: Frame, box: Box, tile: Tile, felt: Color) -> None:
    words, picture = box.cut_bottom(60)
    draw_picture(ui, picture, tile.art, felt)
    if tile.button:
        label, do = tile.button
        corner = picture.inset(8).cut_top(30)[0].cut_right(ui.measure(label, 16, "semibold") + 24)[0]
        if tile.button_look == "main":  # green, which would be lost on the felt
            ui.panel(corner.inset(-2), theme.INK, 11)
        widgets.button(ui, corner, label, do, look=tile.button_look, size=16, id=("resume", tile.id))
        ui.controls.items[-1].focusable = False  # the keyboard has the panel's
    title, note = words.inset(14, 6).cut_top(26)
    if tile.badge:
        title = title.cut_right(ui.pill(tile.badge, title.inset(0, 3), 13, theme.INK, theme.MINT, "right").w, 6)[1]
    ui.text(tile.title, title, 19, weight="bold")
    ui.text(tile.note, note, 16, theme.MUTED)


def _draw_short(ui: Frame, box: Box, tile: Tile, felt: Color) -> None:
    picture, words = box.cut_left(124 if box.w >= _ROOMY else 88)
    ui.panel(picture, felt)
    ui.panel(picture.cut_right(14)[0], felt, 0)
    badge, picture = picture.inset(0, 4).cut_bottom(22 * bool(tile.badge))
    tile.art(ui, picture)
    if tile.badge:
        ui.pill(tile.badge, badge.inset(4, 1), 13, theme.INK, theme.MINT)
    words = words.inset(12, 8)
    title, note = words.centered(words.w, min(words.h, 31 + ui.height_of(tile.note, words.w, 16))).cut_top(28, 2)
    ui.text(tile.title, title, 19, weight="bold")
    ui.paragraph(tile.note, note, 16, theme.MUTED)
