"""The lobby's tiles, and the search and filters over them."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.cards.card import read
from game.errors import WidowError
from game.rules.format.build import with_needs
from game.rules.format.ids import slug
from game.rules.format.loader import Catalog, vary
from game.rules.model import Rules
from game.ui.art import chips
from game.ui.art.card_view import draw_card, draw_row
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import BLACK, mix
from game.ui.kit.controls import Control, Do, Scroll
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.theme import Color

FAMILIES = {
    "shared": ("Shared cards", "Your own cards play with those on the table"),
    "stud": ("Stud", "Some of everyone’s cards are face up"),
    "draw": ("Draw", "Every card is hidden, and you may change yours"),
    "guts": ("Guts", "In or out, and whoever loses matches the pot"),
}
FILTERS = {
    "all": "All",
    "shared": "Shared",
    "stud": "Stud",
    "draw": "Draw",
    "guts": "Guts",
    "wild": "Wild",
    "low": "High-low",
    "own": "Mine",
}
_WIDTH, _TALL, _SHORT = 250, 170, 92  # of a tile; it widens to fill a row
_ROOMY = 380  # the width from which a short tile has a wider picture
_HEADING, _GAP = 38, 14

Art = Callable[[Frame, Box], object]


@dataclass(frozen=True, slots=True)
class Tile:
    """A click only selects it. What can then be done is in the panel beside the gallery."""

    id: Hashable
    title: str
    note: str
    art: Art
    badge: str = ""
    button: tuple[str, Do] | None = None  # on a tall tile's picture: its label, and what it does


class Shelf(NamedTuple):
    """Tiles under one heading."""

    tiles: Sequence[Tile]
    title: str = ""
    note: str = ""
    short: bool = False  # each picture is beside its words, and the tiles stretch to fill a row


def _offers_low(rules: Rules) -> bool:
    for variation in rules.variations:
        with suppress(WidowError):
            if vary(rules, with_needs(rules, variation.id)).high_low:
                return True
    return rules.high_low


def matching(catalog: Catalog, kind: str, search: str) -> list[Rules]:
    tests: dict[str, Callable[[Rules], bool]] = {
        "all": lambda _: True,
        "wild": lambda rules: bool(rules.wilds),
        "low": _offers_low,
        "own": lambda rules: rules in catalog.own,
    }
    games = list(filter(tests.get(kind, lambda rules: rules.family == kind), catalog.games))
    if not search:
        return games
    wanted = slug(search).split("-")

    def nearness(rules: Rules) -> int:
        """From 0, where a name is the very words, to 3, where the game doesn't match."""
        names = [rules.id, slug(rules.name), *rules.aliases, *(name for v in rules.variations for name in v.aliases)]
        if slug(search) in names:
            return 0
        if all(word in " ".join(names) for word in wanted):
            return 1
        about = [*names, rules.family, rules.forced, rules.pitch, rules.about, *(v.name for v in rules.variations)]
        text = slug(" ".join(about))
        return 2 if all(word in text for word in wanted) else 3

    return sorted((rules for rules in games if nearness(rules) < 3), key=nearness)


def by_family(catalog: Catalog, games: Sequence[Rules]) -> list[tuple[str, str, list[Rules]]]:
    """Each family's name, what it is, and those of these games that are in it. The player's own come last."""
    own = {rules.id for rules in catalog.own}
    families = [
        (*words, [rules for rules in games if rules.family == family and rules.id not in own])
        for family, words in FAMILIES.items()
    ]
    return [*families, ("My games", "From your games folder", [rules for rules in games if rules.id in own])]


def cards_art(text: str) -> Art:
    return lambda ui, box: draw_row(ui, read(text), box.centered(76, 50))


def button_art(ui: Frame, box: Box) -> None:
    for dx in (-22, 22):
        draw_card(ui, None, Box.around((box.cx + dx, box.cy), 30, 42))
    ui.image(chips.button(ui.px(48)), box.center)


def sign_art(sign: str) -> Art:
    return lambda ui, box: ui.text(sign, box.inset(6), 44, theme.TEXT, "black", "center")


def fault_art(cause: str) -> Art:
    def draw(ui: Frame, box: Box) -> None:
        ui.panel(box.inset(6), theme.INK, 8)
        ui.paragraph(cause, box.inset(14, 11), 16, theme.CORAL)

    return draw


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


def _draw_tall(ui: Frame, box: Box, tile: Tile, felt: Color) -> None:
    words, picture = box.cut_bottom(60)
    ui.panel(picture, felt)
    ui.panel(picture.cut_bottom(14)[0], felt, 0)
    tile.art(ui, picture)
    if tile.button:
        label, do = tile.button
        corner = picture.inset(8).cut_top(30)[0].cut_right(ui.measure(label, 16, "semibold") + 24)[0]
        widgets.button(ui, corner, label, do, look="main", size=16, id=("resume", tile.id))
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
    title, note = words.inset(12, 8).cut_top(28, 2)
    ui.text(tile.title, title, 19, weight="bold")
    ui.paragraph(tile.note, note, 16, theme.MUTED)
