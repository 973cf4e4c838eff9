"""The player's hand for each half of a split pot, in the left tray. Pointing at one lifts its cards."""

from game.hand.setup import Seat
from game.hand.state import HandState
from game.rules.model import PartId, Rules
from game.text.words import capital
from game.ui.kit import theme
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.table.layout import Layout
from game.ui.table.marks import hands_of, part_hand


def has_parts_tray(rules: Rules) -> bool:
    """Where there are lines to choose from, they have the tray."""
    return rules.split and len(rules.lines) < 2


def _rows(layout: Layout) -> list[Box]:
    return layout.left_tray._replace(w=min(300, layout.left_tray.w)).rows(2, 3)


def pointed_part(ui: Frame, state: HandState, layout: Layout) -> PartId | None:
    """The one under the pointer or with the focus."""
    for part, row in zip(state.rules.parts, _rows(layout), strict=False):
        pointed = (ui.pointer and row.holds(ui.pointer)) or (ui.focus_shown and ui.controls.focus == ("part", part.id))
        if pointed and has_parts_tray(state.rules):
            return part.id
    return None


def draw_parts(ui: Frame, state: HandState, seat: Seat, layout: Layout, lit: PartId | None) -> None:
    for part, made, row in zip(state.rules.parts, hands_of(state, seat), _rows(layout), strict=True):
        ui.panel(row, theme.RAISED if part.id == lit else theme.PANEL, 8)
        if part.id == lit:
            ui.outline(row, theme.CYAN, 8, 1.5)
        ui.area(("part", part.id), row, None, 8)
        rest = row.inset(9, 0)
        rest = rest.cut_left(ui.text(capital(part.name), rest._replace(w=rest.w * 0.42), 15, theme.MUTED), 6)[1]
        color = theme.TEXT if made.qualifies else theme.MUTED
        ui.text(capital(part_hand(state, part, made)), rest, 15, color, "semibold", "right")
