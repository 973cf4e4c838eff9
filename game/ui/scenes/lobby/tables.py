"""The unfinished tables: a tile for the latest, the list of them all, and the questions before one ends."""

from collections.abc import Callable, Sequence
from functools import partial

from game.career.nights import night_called
from game.evening.lists import distinct_name
from game.evening.saving import TableSummary
from game.store.history import when
from game.text.figures import tallied
from game.ui.art.rooms import draw_night
from game.ui.kit import theme
from game.ui.kit.controls import Do, Scroll
from game.ui.kit.dialogs import Dialog, Reply
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.scene import SceneStack
from game.ui.scenes.lobby import tile_art
from game.ui.scenes.lobby.gallery import Tile

_ROW = 54


def _name(table: TableSummary) -> str:
    if table.program:
        return night.name if (night := night_called(table.program.name)) else f"The deal of {table.program.name}"
    return "Dealer’s choice" if table.dealers_choice else distinct_name(table.rules)


def _chips(table: TableSummary) -> str:
    return tallied(table.stack, "chip", "chips")


def _stage(table: TableSummary) -> str:
    between = f"After hand {table.hands:,}" if table.hands else "No hand yet"
    return "Freeze-out" if table.freeze_out else "In mid-hand" if table.mid_hand else between


def _state(table: TableSummary) -> str:
    chips = _chips(table)
    return f"Freeze-out · {chips}" if table.freeze_out else chips


def _told(table: TableSummary) -> str:
    state = f"{_state(table)} · {table.players} players · hand {table.hands:,}"
    fold = " The hand in play is folded." * table.mid_hand
    return f"{_name(table)}\n{state}\n\nAn ended table can’t be continued.{fold} Its hands stay in your history."


def sure_to_end(app: SceneStack, table: TableSummary, end: Do) -> Dialog:
    return Dialog(app, "End this table?", _told(table), [Reply("End it", end, "y"), Reply("Keep it")])


def no_room(app: SceneStack, tables: Sequence[TableSummary], end_oldest: Do, choose: Do) -> Dialog:
    replies = [Reply("Cancel"), Reply("End it, and play", end_oldest, "y"), Reply("See them all", choose)]
    text = f"You have {len(tables)} unfinished tables. The one left longest is:\n\n{_told(tables[-1])}"
    return Dialog(app, "End a table to make room?", text, replies)


def tile(tables: Sequence[TableSummary], resume: Callable[[TableSummary], object]) -> Tile:
    """The latest table's. Selecting it lists them all."""
    table, more = tables[0], len(tables) - 1

    def art(ui: Frame, box: Box) -> None:
        if table.program and (night := night_called(table.program.name)):
            draw_night(ui, night, box, named=False)
        else:
            tile_art.clear_of_a_button(table.rules, "Continue")(ui, box)

    note, badge = f"{_chips(table)} · {_stage(table)}", f"{more} more" * bool(more)
    return Tile(table, _name(table), note, art, badge, ("Continue", partial(resume, table)), "main")


class TableList:
    def __init__(self, select: Callable[[TableSummary], object]) -> None:
        self._select, self._scroll = select, Scroll()
        self._revealed: TableSummary | None = None

    def draw(self, ui: Frame, box: Box, tables: Sequence[TableSummary], chosen: TableSummary) -> None:
        title, body = box.cut_top(36, 2)
        ui.text("Unfinished tables", title, 27, weight="bold")
        with ui.scrolling(self._scroll, body.inset(-6, 0)._replace(w=body.w + 26), len(tables) * _ROW + 8) as content:
            for i, table in enumerate(tables):
                row, choose = Box(box.x, content.y + 6 + i * _ROW, box.w, _ROW - 5), partial(self._select, table)
                hovered = ui.area(("table", i), row, choose, 9, focused=choose).hovered
                ui.panel(row, theme.RAISED if hovered or table == chosen else theme.INK, 9)
                if table == chosen:
                    ui.outline(row, theme.CYAN, 9, 2)
                if table == chosen != self._revealed:
                    self._revealed = chosen
                    self._scroll.reveal(row)
                    ui.again()
                _draw_row(ui, row, table)


def _draw_row(ui: Frame, box: Box, table: TableSummary) -> None:
    top, bottom = box.inset(12, 3).rows(2)
    top = top.cut_right(ui.text(f"Hand {table.hands:,}", top, 15, theme.MUTED, align="right"), 8)[1]
    ui.text(_name(table), top, 17, weight="semibold")
    left, bottom = bottom.cut_right(124, 6)
    ui.text(_state(table), bottom, 15, theme.MUTED)
    ui.text(when(int(table.saved)), left, 14, theme.MUTED, align="right")
