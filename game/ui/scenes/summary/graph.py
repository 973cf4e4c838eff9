"""The person's stack over an evening."""

from itertools import pairwise

from game.evening.tally import Tally
from game.text.figures import tallied
from game.ui.kit import theme
from game.ui.kit.canvas import mix
from game.ui.kit.controls import Control
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, Point


def draw_graph(ui: Frame, box: Box, tally: Tally) -> None:
    """Tinted above and below the starting stack. Pointing at it reads off a hand."""
    ui.panel(box)
    title, room = box.inset(18, 12).cut_top(28, 18)
    ui.text("Your stack", title, 18, weight="semibold")
    curve = tally.stacks
    (first, start), last = curve[0], curve[-1][0]
    low, high = min(stack for _, stack in curve), max(stack for _, stack in curve)
    axis, plot = room.cut_left(ui.measure(f"{high:,}", 15), 12)[1].cut_right(12)[1].cut_bottom(20, 10)

    def place(hand: int, stack: int) -> Point:
        height = (stack - low) / (high - low) if high > low else 0.5
        return plot.x + plot.w * (hand - first) / (last - first), plot.bottom - plot.h * height

    points, level = [place(*each) for each in curve], place(first, start)[1]
    for half, color in zip(plot.cut_top(level - plot.y), (theme.MINT, theme.CORAL), strict=True):
        with ui.clipped(half):
            ui.polygon([*points, (plot.right, level), (plot.x, level)], mix(theme.PANEL, color, 0.22))
    for stack in {start, *(each for each in (low, high) if abs(place(first, each)[1] - level) > 20)}:
        y = place(first, stack)[1]
        ui.panel(Box(plot.x, y, plot.w, 1 / ui.scale), theme.MUTED if stack == start else theme.EDGE, 0)
        ui.text(f"{stack:,}", Box(room.x, y - 10, plot.x - room.x - 12, 20), 15, theme.MUTED, align="right")
    ui.text(f"Hand {first:,}" if first else "Start", axis, 15, theme.MUTED)
    ui.text(f"Hand {last:,}", axis, 15, theme.MUTED, align="right")
    ui.line(points, theme.TEXT, 2.5)
    for ((_, before), (_, after)), point in zip(pairwise(curve), points[1:], strict=True):
        if after and not before:
            ui.pill("Rebuy", Box.around((point[0], point[1] - 14), 70, 20), 14, theme.TEXT, theme.EDGE)
    at = len(points) - 1
    if ui.add(Control("graph", plot, focusable=False, tracks=True)).hovered and (pointer := ui.pointer):
        at = min(range(len(points)), key=lambda index: abs(points[index][0] - pointer[0]))
    hand, stack = curve[at]
    ui.dot(points[at], 16, theme.PANEL)
    ui.dot(points[at], 11, theme.tone(stack - start))
    ui.text(f"{stack:,} after {tallied(hand, 'hand', 'hands')}", title, 16, theme.MUTED, align="right")
