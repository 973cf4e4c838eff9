"""The review's graph: each player's share of the pot, from step to step."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from game.learn.review import Review
from game.text.figures import percent
from game.ui.kit import theme
from game.ui.kit.canvas import mix
from game.ui.kit.controls import Control
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, Point
from game.ui.kit.theme import Color

# Gold and cyan are left out, since they mean won and chosen.
_COLORS: tuple[Color, ...] = (
    (255, 148, 134),
    (150, 180, 255),
    (150, 214, 130),
    (214, 160, 240),
    (240, 176, 120),
    (244, 160, 204),
    (120, 200, 190),
    (200, 200, 140),
)


def seat_color(review: Review, seat: int) -> Color:
    return theme.TEXT if seat == review.seat else _COLORS[seat % len(_COLORS)]


def draw_graph(ui: Frame, box: Box, review: Review, at: int, seat: int, name: str, go: Callable[[int], object]) -> None:
    """The step `at` and the `seat` stand out. Shares are drawn as far as they have been worked out."""
    ui.panel(box)
    title, room = box.inset(16, 8).cut_top(24)
    note, room = room.cut_top(20, 12)
    ui.text("Share of the pot, with the cards face up", title, 17, weight="semibold")
    ui.text("If nobody else folds", note, 15, theme.MUTED)
    labels, room = room.cut_bottom(24, 8)
    scale, plot = room.cut_left(40, 4)
    for share in (0, 0.5, 1):
        y = plot.bottom - share * plot.h
        ui.panel(Box(plot.x, y, plot.w, 1), theme.RAISED, 0)
        ui.text(f"{share:.0%}", Box(scale.x, y - 9, scale.w, 18), 15, theme.MUTED, align="right")
    columns = plot.columns(len(review.stops))
    ui.panel(Box(columns[at].cx - 1, plot.y, 2, plot.h + 8), theme.EDGE, 0)
    for i, column in enumerate(columns):
        ui.add(Control(("step", i), column._replace(h=labels.bottom - column.y), partial(go, i), focusable=False))
    _draw_labels(ui, review, columns, labels, at)

    shares = review.shares[:]

    def point(stop: int, each: int) -> Point:
        return columns[stop].cx, plot.bottom - shares[stop][each] * plot.h

    for each in sorted(range(len(review.names)), key=lambda each: each == seat):
        # A line ends where its player folds.
        live = [
            i
            for i in range(len(shares))
            if any(each in stop.state.live for stop in review.stops[max(0, i - 1) : i + 1])
        ]
        color = seat_color(review, each) if each == seat else mix(theme.PANEL, seat_color(review, each), 0.8)
        for _, deal in groupby(live, lambda i: review.stops[i].state.deal):  # each deal has lines of its own
            ui.line([point(i, each) for i in deal], color, 3.4 if each == seat else 2)
        for i in live:
            ui.dot(point(i, each), (12 if i == at else 8) if each == seat else 5, color)
    if at < len(shares):
        x, y = point(at, seat)
        text = f"{name} {share_text(review, at, seat)}"
        width = min(170, ui.measure(text, 15, "semibold") + 20)
        left = x + 10 if x + 10 + width <= box.right - 6 else x - 10 - width
        tag = Box(left, y - 30 if y - 30 >= plot.y - 4 else y + 8, width, 22)
        ui.pill(text, tag, 15, theme.INK, seat_color(review, seat))


def share_text(review: Review, at: int, seat: int) -> str:
    state = review.stops[at].state
    if at >= len(review.shares):
        return ""
    to_come = state.cards_to_come or state.rules.holes_change(state.next_step(None))
    certain = (
        bool(state.awards)
        or state.over
        or seat not in state.live
        or not (to_come or any(None in hole for hole in state.holes))
    )
    return percent(review.shares[at][seat], exact=certain)


def _draw_labels(ui: Frame, review: Review, columns: list[Box], row: Box, at: int) -> None:
    """The chosen step's first, then as many of the others as have room."""
    taken: list[Box] = []
    for i in sorted(range(len(columns)), key=lambda i: i != at):
        label = review.stops[i].label
        room = Box.around((columns[i].cx, row.cy), ui.measure(label, 15, "semibold") + (20 if i == at else 4), row.h)
        if not any(room.overlaps(other.inset(3 if other is taken[0] else 0, 0)) for other in taken):
            taken.append(room)
            if i == at:
                ui.pill(label, room, 15, theme.INK, theme.CYAN)
            else:
                ui.text(label, room, 15, theme.MUTED, align="center")
