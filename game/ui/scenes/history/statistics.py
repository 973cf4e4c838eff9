"""One game's statistics: the totals, the graph of the result, and the player's cards beside chance."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from game.store.luck import Luck
from game.store.record import Occasion
from game.store.stats import Apart, Stats
from game.text.figures import net_over, signed, tallied
from game.ui.kit import theme
from game.ui.kit.canvas import mix
from game.ui.kit.controls import Control
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, Point
from game.ui.kit.theme import tone

_ENOUGH_VARIANCE = 4  # below it a bell curve is a poor fit: about 30 hands at a table of six
_USUAL = 1.96  # standard deviations that hold 19 fair decks in 20
_APART = {"freeze-out": "Freeze-outs", "circuit": "The circuit", "daily": "Deals of the day"}
_REACH = 3.5  # of the drawn bell
_LEAP = 20  # points of the graph, for a page key


def game_name(stats: Stats) -> str:
    return stats.name or "All games"


def luck_verdict(luck: Luck) -> str:
    if luck.variance < _ENOUGH_VARIANCE:
        return "Too few hands to judge yet"
    if abs(luck.score) <= _USUAL:
        return "Within the usual range of a fair deck"
    rarity = 1 / max(1e-6, min(luck.percentile, 1 - luck.percentile))
    way = "hot" if luck.score > 0 else "cold"
    if rarity >= 1e4:
        return f"A fair deck almost never runs this {way}"
    return f"A fair deck runs this {way} about 1 time in {round(rarity, 1 - int(math.log10(rarity))):,.0f}"


def luck_detail(luck: Luck) -> str:
    told = (
        f"Had everyone stayed to the end, your cards would have won {luck.pots:,.1f} pots. "
        f"Chance gives {luck.expected:,.1f}"
    )
    if luck.variance < _ENOUGH_VARIANCE:
        return f"{told}."
    least, most = (luck.expected + way * _USUAL * luck.deviation for way in (-1, 1))
    return f"{told}, and from {max(0, least):,.0f} to {most:,.0f} in 19 cases of 20. How you play makes no difference."


@dataclass(slots=True)
class Curve:
    """The net chips after so many hands, and which point the keyboard has chosen."""

    points: Sequence[tuple[int, int]]
    back: int = 0  # from the last

    def step(self, by: int) -> None:
        self.back = max(0, min(len(self.points) - 1, self.back - by))


def draw_stats(ui: Frame, box: Box, stats: Stats, curve: Curve, apart: Mapping[Occasion, Apart]) -> None:
    top, box = box.cut_top(104, 12)
    if apart:
        line, box = box.cut_top(22, 10)
        said = (f"{_APART.get(kind, kind)} {net_over(each.net, each.hands, 0)}" for kind, each in apart.items())
        ui.text(f"Kept apart:  {'  ·  '.join(said)}", line.inset(18, 0), 16, theme.MUTED)
    luck, graph = box.cut_bottom(160, 12)
    share = f"{stats.showdowns_won / stats.showdowns:.0%}" if stats.showdowns else "–"
    each = f"{stats.net / max(1, stats.hands - sum(each.hands for each in apart.values())):+,.1f}".replace("-", "−")
    figures = [
        ("Hands", f"{stats.hands:,}", game_name(stats), theme.TEXT),
        ("Net chips, open-ended" if apart else "Net chips", signed(stats.net), f"{each} a hand", tone(stats.net)),
        ("Showdowns won", share, f"{stats.showdowns_won:,} of {stats.showdowns:,}", theme.TEXT),
        ("Went to showdown", f"{stats.showdowns / stats.hands:.0%}", "of the hands dealt", theme.TEXT),
    ]
    for (label, figure, note, color), tile in zip(figures, top.columns(len(figures), 12), strict=True):
        ui.panel(tile)
        above, rest = tile.inset(18, 9).cut_top(22)
        below, middle = rest.cut_bottom(22)
        ui.text(label, above, 16, theme.MUTED)
        ui.text(figure, middle, 32, color, "bold")
        ui.text(note, below, 15, theme.MUTED)
    _graph(ui, graph, curve)
    _luck(ui, luck, stats.luck)


def round_step(span: float, most: int) -> int:
    """The least of 1, 2, 5, 10, 20... that covers the span in so many steps."""
    power = 10 ** max(0, math.floor(math.log10(max(1, span / most))))
    return next(int(step) for step in (power, 2 * power, 5 * power, 10 * power) if step * most >= span)


def _graph(ui: Frame, box: Box, curve: Curve) -> None:
    ui.panel(box)
    title, room = box.inset(18, 12).cut_top(28, 14)
    ui.text("Net chips, hand by hand", title, 18, weight="semibold")
    hands, nets = max(1, curve.points[-1][0]), [net for _, net in curve.points]
    step = round_step(max(nets) - min(nets), 5)
    low, high = min(nets) // step * step, max(-(-max(nets) // step) * step, step * (not any(nets)))
    labels = {level: signed(level) for level in range(low, high + 1, step)}
    plot = room.cut_left(max(ui.measure(text, 15) for text in labels.values()), 10)[1].cut_bottom(22, 4)[1]
    plot = plot.cut_right(16)[1]

    def place(hand: float, net: float) -> Point:
        return plot.x + plot.w * hand / hands, plot.bottom - plot.h * (net - low) / (high - low)

    points = [place(*point) for point in curve.points]
    _shade(ui, plot, points, place(0, 0)[1])
    for level, text in labels.items():
        y = place(0, level)[1]
        ui.panel(Box(plot.x, y, plot.w, 1 / ui.scale), theme.EDGE if level else theme.MUTED, 0)
        ui.text(text, Box(room.x, y - 10, plot.x - room.x - 10, 20), 15, theme.MUTED, align="right")
    for hand in range(0, hands + 1, round_step(hands, 8)):
        label = Box.around((place(hand, 0)[0], plot.bottom + 16), 90, 20)
        ui.text(f"{hand:,}", label, 15, theme.MUTED, align="center")
    ui.line(points, theme.TEXT, 2)
    steps = {"left": -1, "right": 1, "page up": -_LEAP, "page down": _LEAP, "home": -len(points), "end": len(points)}
    touch = ui.add(
        Control("graph", plot, keys={key: partial(curve.step, by) for key, by in steps.items()}, tracks=True)
    )
    at = len(points) - 1 - curve.back * touch.focused
    if touch.focused:
        ui.ring(box.inset(4))
    if touch.hovered and (pointer := ui.pointer):
        at = min(range(len(points)), key=lambda index: abs(points[index][0] - pointer[0]))
    if touch.hovered or touch.focused:
        ui.panel(Box(points[at][0], plot.y, 1 / ui.scale, plot.h), theme.MUTED, 0)
    ui.dot(points[at], 15, theme.PANEL)
    ui.dot(points[at], 10, tone(nets[at]))
    so_far = f"{signed(nets[at])} after {tallied(curve.points[at][0], 'hand', 'hands')}"
    ui.text(so_far, title, 16, tone(nets[at]), "semibold", "right")


def _shade(ui: Frame, plot: Box, points: Sequence[Point], zero: float) -> None:
    """Between the line and zero: one tint ahead, another behind."""
    shape = [*points, (points[-1][0], zero), (points[0][0], zero)]
    for half, color in zip(plot.cut_top(zero - plot.y), (theme.MINT, theme.CORAL), strict=True):
        with ui.clipped(half):
            ui.polygon(shape, mix(theme.PANEL, color, 0.22))


def _luck(ui: Frame, box: Box, luck: Luck) -> None:
    ui.panel(box)
    bell, words = box.inset(18, 12).cut_right(box.w * 0.36, 24)
    title, words = words.cut_top(24)
    verdict, words = words.cut_top(34, 2)
    ui.text("Your cards beside chance", title, 16, theme.MUTED)
    ui.text(luck_verdict(luck), verdict, 22, weight="bold")
    ui.paragraph(luck_detail(luck), words, 16, theme.MUTED)
    axis, plot = bell.cut_bottom(22, 2)
    you, plot = plot.cut_top(24, 4)
    bars = plot.columns(41, 2)
    for index, bar in enumerate(bars):
        score = (2 * index / (len(bars) - 1) - 1) * _REACH
        height = max(2, bar.h * math.exp(-score * score / 2))
        ui.panel(bar.cut_bottom(height)[0], mix(theme.EDGE, theme.MUTED, 0.45 * (abs(score) <= _USUAL)), 2)
    ui.text("Worse", axis, 15, theme.MUTED)
    ui.text("Chance", axis, 15, theme.MUTED, align="center")
    ui.text("Better", axis, 15, theme.MUTED, align="right")
    if luck.variance >= _ENOUGH_VARIANCE:
        x = plot.cx + max(-1, min(1, luck.score / _REACH)) * (plot.w / 2 - 8)
        ui.panel(Box(x - 1.5, you.cy, 3, plot.bottom - you.cy), theme.TEXT, 1)
        ui.pill("You", Box.around((x, you.cy), 60, 24), 15, theme.INK, theme.TEXT)
