"""The lobby's tiles, and the search and filters over them."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass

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
from game.ui.kit import theme
from game.ui.kit.canvas import BLACK, mix
from game.ui.kit.controls import Do, Scroll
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
    id: str
    title: str
    note: str
    art: Art
    do: Do
    focused: Do | None = None
    chosen: bool = False
    badge: str = ""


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
    return lambda ui, box: ui.image(chips.stack(max(1, amount), ui.px(48), 3), box.center)


def button_art(ui: Frame, box: Box) -> None:
    for dx in (-78, 78, -52, 52):
        draw_card(ui, None, Box.around((box.cx + dx, box.cy), 40, 56))
    ui.image(chips.button(ui.px(70)), box.center)


def sign_art(sign: str) -> Art:
    return lambda ui, box: ui.text(sign, box, 64, theme.TEXT, "black", "center")


def draw_gallery(ui: Frame, box: Box, scroll: Scroll, tiles: Sequence[Tile], reveal: Collection[str] = ()) -> None:
    """A tile whose id is in `reveal` is scrolled into view."""
    box = box.inset(-7)
    width = ui.content_width(box) - 14
    columns = max(1, int((width + _GAP) / (_TILE[0] + _GAP)))
    step = _TILE[1] + _GAP
    with ui.scrolling(scroll, box, -(-len(tiles) // columns) * step) as content:
        for i, tile in enumerate(tiles):
            cell = Box(content.x + 7, content.y + 7 + i // columns * step, width, _TILE[1]).columns(columns, _GAP)[
                i % columns
            ]
            hovered = ui.area(("tile", tile.id), cell, tile.do, focused=tile.focused).hovered
            if tile.id in reveal:
                scroll.reveal(cell)
                ui.again()
            if ui.visible(cell):
                _draw_tile(ui, cell, tile, hovered)


def _draw_tile(ui: Frame, box: Box, tile: Tile, hovered: bool) -> None:
    words, picture = box.cut_bottom(60)
    felt = mix(theme.FELTS[ui.settings.felt], BLACK, 0.08 if hovered or tile.chosen else 0.26)
    ui.panel(box, theme.RAISED if hovered or tile.chosen else theme.PANEL)
    ui.panel(picture, felt)
    ui.panel(picture.cut_bottom(14)[0], felt, 0)
    tile.art(ui, picture)
    title, note = words.inset(14, 6).cut_top(26)
    ui.text(tile.title, title, 19, weight="bold")
    ui.text(tile.note, note, 16, theme.MUTED)
    if tile.badge:
        ui.pill(tile.badge, picture.inset(8).cut_top(22)[0], 14, theme.INK, theme.MINT, "right")
    if tile.chosen:
        ui.outline(box, theme.CYAN, 12, 2.5)
