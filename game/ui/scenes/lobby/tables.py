"""The unfinished tables: a tile for each of the latest, and the list of them all in the lobby's panel."""

from collections.abc import Callable, Sequence
from functools import partial

from game.evening.saving import Summary
from game.text.figures import tallied
from game.ui.kit import theme
from game.ui.kit.controls import Scroll
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.scenes.lobby import gallery
from game.ui.scenes.lobby.gallery import Tile

_TILES = 3  # one row of the gallery
_ROW = 54


def name(table: Summary) -> str:
    return "Dealer’s choice" if table.dealers_choice else table.rules.name


def _state(table: Summary) -> str:
    return f"{tallied(table.stack, 'chip', 'chips')} · hand {table.hands:,}"


def tiles(tables: Sequence[Summary], resume: Callable[[Summary], object]) -> list[Tile]:
    """Where there are too many, the last tile stands for the rest, and selects the first of them."""
    shown = tables if len(tables) <= _TILES else tables[: _TILES - 1]
    found = [
        Tile(
            each,
            name(each),
            _state(each),
            gallery.chips_art(each.stack),
            "In mid-hand" * each.mid_hand,
            partial(resume, each),
        )
        for each in shown
    ]
    if rest := tables[len(shown) :]:
        found.append(
            Tile(rest[0], f"{len(rest)} more tables", "All kept as you left them", gallery.sign_art(f"+{len(rest)}"))
        )
    return found


def draw_list(
    ui: Frame, box: Box, scroll: Scroll, tables: Sequence[Summary], chosen: Summary, select: Callable[[Summary], object]
) -> None:
    title, body = box.cut_top(36, 2)
    ui.text("Unfinished tables", title, 27, weight="bold")
    with ui.scrolling(scroll, body.inset(-6, 0)._replace(w=body.w + 26), len(tables) * _ROW + 8) as content:
        for i, table in enumerate(tables):
            row, choose = Box(box.x, content.y + 6 + i * _ROW, box.w, _ROW - 5), partial(select, table)
            hovered = ui.area(("table", i), row, choose, 9, focused=choose).hovered
            ui.panel(row, theme.RAISED if hovered or table == chosen else theme.INK, 9)
            if table == chosen:
                ui.outline(row, theme.CYAN, 9, 2)
            top, bottom = row.inset(12, 3).rows(2)
            players, top = top.cut_right(84, 6)
            ui.text(name(table), top, 17, weight="semibold")
            ui.text(f"{table.players} players", players, 15, theme.MUTED, align="right")
            ui.text(_state(table), bottom, 15, theme.MUTED)
