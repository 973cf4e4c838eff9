"""The cost of mistakes over time, above the luck of the cards and the result for the same hands."""

import math
from collections.abc import Sequence
from functools import partial

from game.learn.leaks.trend import Period, Verdict, big_bets, joined
from game.text.figures import tallied
from game.ui.kit import theme
from game.ui.kit.canvas import mix
from game.ui.kit.controls import Control
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.theme import Color

_SOLID = 30  # decisions, with fewer of which a bar is only an outline
_LEAST_COLUMNS = 8
_LABELS = 190  # the width of the words beside each lane


def _signed(amount: float) -> str:
    return f"{amount:+,.{0 if abs(amount) >= 9.95 else 1}f}".replace("-", "−") if abs(amount) >= 0.05 else "0"


class TrendPicture:
    def __init__(self) -> None:
        self._count = 0
        self._at: int | None = None  # the period that the keyboard has chosen

    def _step(self, by: int) -> None:
        at = (self._count if by < 0 else -1) + by if self._at is None else self._at + by
        self._at = at if 0 <= at < self._count else None

    def draw(self, ui: Frame, box: Box, periods: Sequence[Period], said: Verdict) -> None:
        self._count = len(periods)
        top, box = box.cut_top(84, 12)
        ui.panel(top)
        headline, detail = top.inset(18, 10).cut_top(34)
        ui.text(said.headline, headline, 23, weight="bold")
        ui.text(said.detail, detail, 16, theme.MUTED)

        ui.panel(box)
        title, room = box.inset(18, 10).cut_top(28, 4)
        axis, room = room.cut_bottom(22, 2)
        plot = room.cut_left(_LABELS, 12)[1]
        columns = plot.columns(max(len(periods), _LEAST_COLUMNS))[: len(periods)]
        at = self._pointed(ui, plot, columns)
        shown = joined(periods) if at is None else periods[at]
        span = f"Hands {shown.first:,} to {shown.last:,}: {tallied(shown.decisions, 'decision', 'decisions')}"
        ui.text(span, title, 17, weight="semibold")
        if any(0 < each.decisions < _SOLID for each in periods):
            ui.text(f"An outline has under {_SOLID} decisions: too few to tell", title, 15, theme.MUTED, align="right")
        if at is not None:
            ui.panel(columns[at], theme.RAISED, 6)

        mistakes, rest = room.cut_top(room.h * 0.42, 10)
        luck, result = rest.rows(2, 10)
        _label(ui, mistakes, "Mistakes", big_bets(shown.per_hundred), "big bets per 100 decisions", theme.CORAL)
        _label(ui, luck, "Luck", _signed(shown.luck), "pots above chance, had everyone stayed in", theme.TEXT)
        _label(ui, result, "Result", _signed(shown.net), "big bets", theme.TEXT)
        costs = [each.per_hundred if each.decisions else None for each in periods]
        solid = [each.decisions >= _SOLID for each in periods]
        _bars(ui, mistakes, columns, costs, solid)
        _bars(ui, luck, columns, [each.luck if each.hands else None for each in periods])
        _bars(ui, result, columns, [each.net if each.hands else None for each in periods])
        ui.text("Up to hand", axis._replace(w=_LABELS), 15, theme.MUTED)
        every = math.ceil((ui.measure(f"{periods[-1].last:,}", 15) + 10) / columns[0].w)
        for period, column in list(zip(periods, columns, strict=True))[::-every]:
            ui.text(f"{period.last:,}", Box.around((column.cx, axis.cy), 84, axis.h), 15, theme.MUTED, align="center")

    def _pointed(self, ui: Frame, plot: Box, columns: Sequence[Box]) -> int | None:
        keys = {"left": partial(self._step, -1), "right": partial(self._step, 1)}
        touch = ui.add(Control("periods", plot, keys=keys, tracks=True))
        if touch.focused:
            ui.ring(plot, 6)
        if touch.hovered and (pointer := ui.pointer):
            return next((at for at, column in enumerate(columns) if column.holds(pointer)), None)
        return self._at if self._at is not None and self._at < len(columns) else None


def _label(ui: Frame, lane: Box, name: str, figure: str, unit: str, color: Color) -> None:
    ui.panel(Box(lane.x, lane.y - 4, lane.w, 1 / ui.scale), theme.EDGE, 0)
    top, room = lane._replace(w=_LABELS).inset(0, 4).cut_top(24)
    middle, below = room.cut_top(36)
    ui.text(name, top, 17, weight="semibold")
    ui.text(figure, middle, 29, color, "bold")
    ui.paragraph(unit, below, 15, theme.MUTED)


def _bars(
    ui: Frame, lane: Box, columns: Sequence[Box], values: Sequence[float | None], solid: Sequence[bool] | None = None
) -> None:
    """With `solid` they are costs. Without, they go up or down from the middle. None is a stretch with no prices."""
    known = [value for value in values if value is not None]
    high, low = max([0, *known]), min([0, *known])
    plot = lane.cut_top(22)[1].cut_bottom(22 if low else 4)[1]
    unit = plot.h / (high - low or 1)
    zero = plot.bottom + low * unit
    ui.panel(Box(columns[0].x, zero, columns[-1].right - columns[0].x, 1 / ui.scale), theme.MUTED, 0)
    for at, (column, value) in enumerate(zip(columns, values, strict=True)):
        if value is None:
            continue
        height = max(2, abs(value) * unit)
        bar = Box.around((column.cx, zero - math.copysign(height, value) / 2), min(44, column.w - 10), height)
        color = theme.CORAL if solid else theme.MINT if value > 0 else theme.MUTED
        if solid and not solid[at]:
            ui.panel(bar, mix(theme.PANEL, color, 0.12), 3)
            ui.outline(bar, color, 3, 1.5)
        else:
            ui.panel(bar, color, 3)
        label = Box(column.x - 2, bar.bottom + 1 if value < 0 else bar.y - 20, column.w + 4, 19)
        ui.text(big_bets(value) if solid else _signed(value), label, 14, theme.MUTED, align="center")
