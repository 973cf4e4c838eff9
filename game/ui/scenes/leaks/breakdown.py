"""What mistakes have cost by round and by kind, as bars. A chosen bar narrows the list of leaks."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.learn.leaks import words
from game.learn.leaks.kinds import LeakKind
from game.learn.leaks.trend import big_bets
from game.store.leaks import CHOICES, FIRST, LAST, MIDDLE, Leak, Tally
from game.text.figures import ordinal
from game.ui.kit import theme
from game.ui.kit.canvas import mix
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.theme import Color

_KINDS = 4
_STAGES = {FIRST: "First", MIDDLE: "Middle", LAST: "Last"}


def _titled(ui: Frame, box: Box, title: str, *, narrowed: bool) -> Box:
    ui.panel(box)
    top, room = box.inset(14, 8).cut_top(24, 2)
    ui.text(title, top, 16, weight="semibold")
    ui.text("Choose it again for all" if narrowed else "Big bets given up", top, 14, theme.MUTED, align="right")
    return room


def _ink(ui: Frame, ident: object, box: Box, choose: Callable[[], object], *, chosen: bool, other: bool) -> Color:
    """Makes a bar's place a control, and gives the bar's colour."""
    if ui.area(ident, box, choose, 6).hovered or chosen:
        ui.panel(box, theme.RAISED, 6)
    if chosen:
        ui.outline(box, theme.MUTED, 6)
    return mix(theme.PANEL, theme.CORAL, 0.4) if other else theme.CORAL


def draw_stages(
    ui: Frame,
    box: Box,
    stages: Mapping[int, Tally],
    chosen: int | None,
    choose: Callable[[int | None], object],
    *,
    one_game: bool,
) -> None:
    room = _titled(ui, box, "By round", narrowed=chosen is not None)
    most = max(tally.big_bets for tally in stages.values()) or 1
    cells = room.centered(min(room.w, 120 * len(stages)), room.h).columns(len(stages), 2)
    for (stage, tally), cell in zip(stages.items(), cells, strict=True):
        toggle = partial(choose, None if stage == chosen else stage)
        ink = _ink(ui, ("stage", stage), cell, toggle, chosen=stage == chosen, other=chosen not in (None, stage))
        label, plot = cell.inset(1, 2).cut_bottom(21, 2)
        name = "Choices" if stage == CHOICES else ordinal(stage) if one_game else _STAGES[stage]
        ui.text("Other" if stage == CHOICES and cell.w < 64 else name, label, 15, theme.MUTED, align="center")
        bar = plot.cut_bottom(max(2, (plot.h - 21) * tally.big_bets / most))[0]
        ui.panel(bar.centered(min(46, bar.w - 12), bar.h), ink if tally.big_bets else theme.EDGE, 3)
        ui.text(big_bets(tally.big_bets), Box(cell.x, bar.y - 21, cell.w, 20), 15, weight="semibold", align="center")


def draw_kinds(
    ui: Frame, box: Box, leaks: Sequence[Leak], chosen: LeakKind | None, choose: Callable[[LeakKind | None], object]
) -> None:
    room = _titled(ui, box, "By kind", narrowed=chosen is not None)
    costs: defaultdict[LeakKind, float] = defaultdict(float)
    for leak in leaks:
        costs[leak.kind] += leak.big_bets
    shown = sorted(costs, key=lambda kind: -costs[kind])[:_KINDS]
    if chosen and chosen not in shown:  # new prices have overtaken it
        shown[-1:] = [chosen]
    for kind, row in zip(shown, room.inset(-6, 0).rows(_KINDS), strict=False):
        toggle = partial(choose, None if kind == chosen else kind)
        ink = _ink(ui, ("kind", kind), row, toggle, chosen=kind == chosen, other=chosen not in (None, kind))
        name, rest = row.inset(6, 0).cut_left(168, 8)
        figure, track = rest.cut_right(56, 8)
        ui.text(words.name(kind), name, 15)
        ui.panel(Box(track.x, track.cy - 6, max(3, track.w * costs[kind] / costs[shown[0]]), 12), ink, 3)
        ui.text(big_bets(costs[kind]), figure, 15, weight="semibold", align="right")
