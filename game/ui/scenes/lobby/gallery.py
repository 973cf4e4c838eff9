"""The lobby's tiles, and the search and filters over them."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from game.cards.card import read
from game.errors import WidowError
from game.rules.format.build import with_needs
from game.rules.format.ids import slug
from game.rules.format.loader import Catalog, vary
from game.rules.model import Rules
from game.ui.art import chips
from game.ui.art.card_view import draw_card, draw_row
from game.ui.art.figure import draw_diagram, draw_figure, wild_positions
from game.ui.art.picture import picture_boxes
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import BLACK, mix
from game.ui.kit.controls import Control, Do, Scroll
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box

FILTERS = {
    "all": "All",
    "wild": "Wild cards",
    "low": "High-low",
    "shapes": "Shapes",
    "blinds": "Hold’em family",
    "own": "My games",
}
_TILE = (250, 170)
_GAP = 14

Art = Callable[[Frame, Box], object]


@dataclass(frozen=True, slots=True)
class Tile:
    """A click only selects it. What can then be done is in the panel beside the gallery."""

    id: Hashable
    title: str
    note: str
    art: Art
    badge: str = ""
    resume: Do | None = None  # an unfinished table's own button


def _offers_low(rules: Rules) -> bool:
    for variation in rules.variations:
        with suppress(WidowError):
            if vary(rules, with_needs(rules, variation.id)).split:
                return True
    return rules.split


def matching(catalog: Catalog, kind: str, search: str) -> list[Rules]:
    tests: dict[str, Callable[[Rules], bool]] = {
        "wild": lambda rules: bool(rules.wilds),
        "low": _offers_low,
        "shapes": lambda rules: rules.picture.rows > 1,
        "blinds": lambda rules: rules.forced == "blinds",
        "own": lambda rules: rules in catalog.own,
    }
    games = [rules for rules in catalog.games if kind not in tests or tests[kind](rules)]
    wanted = slug(search).split("-")

    def found(*texts: str) -> bool:
        return all(word in slug(" ".join(texts)) for word in wanted)

    by_name = [rules for rules in games if found(rules.id, rules.name, *rules.aliases)]
    return by_name + [
        r for r in games if r not in by_name and found(r.name, r.pitch, r.about, *(v.name for v in r.variations))
    ]


def game_art(rules: Rules) -> Art:
    """The game's shape, with its wild in gold and the hole cards in the corner."""

    def draw(ui: Frame, box: Box) -> None:
        area = box.centered(min(box.w - 70, rules.picture.columns * 34), box.h - 20)
        boxes = picture_boxes(rules.picture, area, area.h)
        draw_figure(ui, rules.picture, boxes)
        draw_diagram(ui, rules.picture, area, wild_positions(rules), theme.GOLD)
        for i in range(rules.first_deal.cards):
            draw_card(ui, None, Box(box.x + 10 + 7 * i, box.bottom - 28, 15, 21))

    return draw


def cards_art(text: str) -> Art:
    return lambda ui, box: draw_row(ui, read(text), box.centered(150, 70))


def chips_art(amount: int) -> Art:
    return lambda ui, box: ui.image(chips.stack(max(1, amount), ui.px(36), 3), box.center)


def button_art(ui: Frame, box: Box) -> None:
    for dx in (-78, 78, -52, 52):
        draw_card(ui, None, Box.around((box.cx + dx, box.cy), 40, 56))
    ui.image(chips.button(ui.px(70)), box.center)


def sign_art(sign: str) -> Art:
    return lambda ui, box: ui.text(sign, box, 64, theme.TEXT, "black", "center")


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

    def draw(self, ui: Frame, box: Box, tiles: Sequence[Tile], selected: Hashable) -> None:
        box = box.inset(-7)
        width = ui.content_width(box) - 14
        columns = max(1, int((width + _GAP) / (_TILE[0] + _GAP)))
        step = _TILE[1] + _GAP
        # Tab stops at one tile, and the arrows go from tile to tile.
        stop = selected if any(tile.id == selected for tile in tiles) else next((tile.id for tile in tiles), None)
        with ui.scrolling(self.scroll, box, -(-len(tiles) // columns) * step) as content:
            for i, tile in enumerate(tiles):
                row = Box(content.x + 7, content.y + 7 + i // columns * step, width, _TILE[1])
                cell, select = row.columns(columns, _GAP)[i % columns], partial(self._select, tile.id)
                touch = ui.add(
                    Control(("tile", tile.id), cell, select, keys=self._keys, focused=select, tab_stop=tile.id == stop)
                )
                if touch.focused:
                    ui.ring(cell)
                if self.reveal and tile.id == selected:
                    self.scroll.reveal(cell)
                    ui.again()
                if ui.visible(cell):
                    _draw_tile(ui, cell, tile, lit=touch.hovered, selected=tile.id == selected)
        self.reveal = False


def _draw_tile(ui: Frame, box: Box, tile: Tile, *, lit: bool, selected: bool) -> None:
    words, picture = box.cut_bottom(60)
    felt = mix(theme.FELTS[ui.settings.felt], BLACK, 0.08 if lit or selected else 0.26)
    ui.panel(box, theme.RAISED if lit or selected else theme.PANEL)
    ui.panel(picture, felt)
    ui.panel(picture.cut_bottom(14)[0], felt, 0)
    if tile.resume:
        button, art = picture.inset(10).cut_right(108)
        tile.art(ui, art)
        widgets.button(ui, button.cut_bottom(40)[0], "Continue", tile.resume, id=("resume", tile.id))
        ui.controls.items[-1].focusable = False  # the keyboard has the panel's
    else:
        tile.art(ui, picture)
    title, note = words.inset(14, 6).cut_top(26)
    ui.text(tile.title, title, 19, weight="bold")
    ui.text(tile.note, note, 16, theme.MUTED)
    if tile.badge:
        ui.pill(tile.badge, picture.inset(8).cut_top(22)[0], 14, theme.INK, theme.MINT, "right")
    if selected:
        ui.outline(box, theme.CYAN, 12, 2.5)
