"""A game's picture as boxes, and the figure that is painted behind it. No window is needed."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import hypot
from operator import add

from game.rules.model import Picture, Rules
from game.ui.kit.geometry import CARD_RATIO, Box, Point

_EMPTY = 0.75  # the width or height of a column or row with no card in it


def _offsets(used: set[int], size: float, gap: float) -> list[float]:
    """Where each column or row starts, in card widths, and last where the picture ends."""
    starts = [0.0]
    for i in range(max(used) + 1):
        starts.append(starts[-1] + (size if i in used else size * _EMPTY) + gap)
    return [*starts[:-1], starts[-1] - gap]


@lru_cache(maxsize=64)
def _grid(picture: Picture) -> tuple[list[float], list[float]]:
    gap = 0.13 if picture.rows == 1 else 0.34 if picture.strokes or picture.grid or picture.ring else 0.18
    touching = any((column + 1, row) in picture.cells for column, row in picture.cells)
    sparse = not touching and len({column for column, _ in picture.cells}) == picture.columns
    gap = 0.75 if sparse and picture.strokes else gap  # room to see the paths of a diamond
    xs = _offsets({column for column, _ in picture.cells}, 1, gap)
    return xs, _offsets({row for _, row in picture.cells}, CARD_RATIO, gap if picture.rows == 2 else min(gap, 0.17))


def picture_size(picture: Picture) -> tuple[float, float]:
    """In card widths."""
    xs, ys = _grid(picture)
    return xs[-1], ys[-1]


def picture_boxes(picture: Picture, area: Box, widest: float = 96) -> tuple[Box, ...]:
    """Each table card's box, by position, as large as fits and centered in `area`."""
    xs, ys = _grid(picture)
    width = min(widest, area.w / xs[-1], area.h / ys[-1])
    whole = area.centered(xs[-1] * width, ys[-1] * width)
    x, y, height = whole.x, whole.y, width * CARD_RATIO
    return tuple([Box(x + xs[column] * width, y + ys[row] * width, width, height) for column, row in picture.cells])


def bounds(boxes: Sequence[Box]) -> Box:
    xs, ys, ws, hs = zip(*boxes, strict=True)
    x, y = min(xs), min(ys)
    return Box(x, y, max(map(add, xs, ws)) - x, max(map(add, ys, hs)) - y)


def slid(rules: Rules, boxes: Sequence[Box], line: int | None) -> tuple[Box, ...]:
    """The boxes with the sliding card, if there is one, moved amid the others of a line where there is room."""
    slider = rules.picture.slides
    if line is None or slider not in rules.lines[line] or len(rules.lines[line]) < 2:
        return tuple(boxes)
    middle = bounds([boxes[position] for position in rules.lines[line] if position != slider]).center
    moved = Box.around(middle, boxes[0].w, boxes[0].h)
    if any(moved.overlaps(box) for position, box in enumerate(boxes) if position != slider):
        return tuple(boxes)
    return tuple(moved if position == slider else box for position, box in enumerate(boxes))


def line_points(rules: Rules, boxes: Sequence[Box], line: int) -> list[Point]:
    moved = slid(rules, boxes, line)
    return [moved[position].center for position in rules.lines[line]]


def nearest_line(rules: Rules, boxes: Sequence[Box], point: Point) -> int | None:
    """The line that a pointer is on, if it is near any."""

    def distance(line: int) -> float:
        points = line_points(rules, boxes, line)
        return min(_to_segment(point, a, b) for a, b in pairwise([points[0], *points]))

    line = min(range(len(rules.lines)), key=distance, default=None)
    return line if line is not None and distance(line) < boxes[0].h * 0.62 else None


def _to_segment(point: Point, a: Point, b: Point) -> float:
    dx, dy, px, py = b[0] - a[0], b[1] - a[1], point[0] - a[0], point[1] - a[1]
    along = max(0, min(1, (px * dx + py * dy) / (dx * dx + dy * dy or 1)))
    return hypot(px - along * dx, py - along * dy)


def grid_bars(boxes: Sequence[Box]) -> list[tuple[Point, Point]]:
    """The bars between the columns and rows of a grid."""
    whole = bounds(boxes).inset(-boxes[0].w * 0.2, -boxes[0].w * 0.04)
    xs = [(a + b) / 2 for a, b in pairwise(sorted({box.cx for box in boxes}))]
    ys = [(a + b) / 2 for a, b in pairwise(sorted({box.cy for box in boxes}))]
    return [((x, whole.y), (x, whole.bottom)) for x in xs] + [((whole.x, y), (whole.right, y)) for y in ys]
