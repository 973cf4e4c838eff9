"""The way for a pointer from a caption to its target: level and upright runs that cross nothing."""

import heapq
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.ui.kit.geometry import Box, Point

CLEAR = 11  # between an arrow's tip and its target
HEAD = 14
_BERTH = 9  # how wide of other things a trail stays
_BEND = 70  # a corner is as bad as this much more length
_STUB = 30  # a trail leaves the caption level for this far
_EXITS = 26  # how far from its corners a trail may leave the caption

_Way = tuple[int, int]
_WAYS: tuple[_Way, ...] = ((-1, 0), (1, 0), (0, -1), (0, 1))
_Node = tuple[int, int, _Way]  # column, row, and the way that it was reached


class Route(NamedTuple):
    corners: list[Point]  # from the caption to the arrow's base
    tip: Point
    way: _Way


def route(room: Box, caption: Box, targets: Sequence[Box], others: Sequence[Box]) -> Route | None:
    """The cheapest way from the caption's left edge to any target. None where they are all hemmed in."""
    walls = [box.inset(-_BERTH) for box in (caption, *targets, *others)]
    arrows = {base: (tip, way) for base, tip, way in _arrows(targets, others) if not any(w.holds(base) for w in walls)}
    door = caption.x - _STUB
    xs = _lanes(room.x, door, [(w.x, w.right) for w in walls], [door, *(x for x, _ in arrows)])
    ys = _lanes(room.y, room.bottom, [(w.y, w.bottom) for w in walls], [caption.cy, *(y for _, y in arrows)])
    level, upright = _open_runs(xs, ys, walls)
    goals = {(xs.index(x), ys.index(y)) for x, y in arrows if x in xs and y in ys}
    if not goals:
        return None
    gaps = [np.add.outer(abs(np.subtract(xs, xs[i])), abs(np.subtract(ys, ys[j]))) for i, j in goals]
    left = np.min(gaps, axis=0).tolist()  # the least that remains to go

    last = len(xs) - 1
    exits = [j for j, y in enumerate(ys) if caption.y + _EXITS <= y <= caption.bottom - _EXITS or y == caption.cy]
    queue: list[tuple[float, float, _Node, _Node | None]] = sorted(
        (left[last][j], 0, (last, j, _WAYS[0]), None) for j in exits
    )
    came: dict[_Node, _Node | None] = {}
    while queue:
        _, cost, node, before = heapq.heappop(queue)
        if node in came:
            continue
        came[node] = before
        i, j, heading = node
        if (i, j) in goals and heading == arrows[xs[i], ys[j]][1]:
            corners = _corners(node, came, xs, ys)
            return Route([(caption.x - 6, corners[0][1]), *corners], *arrows[xs[i], ys[j]])
        for way in _WAYS:
            a, b = i + way[0], j + way[1]
            clear = level[max(i, a)][j] if way[0] else upright[i][max(j, b)]
            if clear and (a, b, way) not in came and way != (-heading[0], -heading[1]):
                more = cost + abs(xs[a] - xs[i]) + abs(ys[b] - ys[j]) + _BEND * (way != heading)
                heapq.heappush(queue, (more + left[a][b], more, (a, b, way), node))
    return None


def _arrows(targets: Sequence[Box], others: Sequence[Box]) -> Iterator[tuple[Point, Point, _Way]]:
    """The base, tip and way of each arrow that has room at the middle of a target's side."""
    for box in targets:
        for dx, dy in _WAYS:
            tip = box.cx - dx * (box.w / 2 + CLEAR), box.cy - dy * (box.h / 2 + CLEAR)
            if not any(other.holds(tip) for other in (*targets, *others)):
                yield (tip[0] - dx * HEAD, tip[1] - dy * HEAD), tip, (dx, dy)


def _lanes(least: float, most: float, spans: list[tuple[float, float]], wanted: list[float]) -> list[float]:
    """A best route needs no lane but those just outside each wall, and those that it starts and ends on."""
    edges = {round(edge) for low, high in spans for edge in (low - 4, high + 4)}
    return sorted(lane for lane in {*edges, *wanted} if least <= lane <= most)


def _open_runs(xs: list[float], ys: list[float], walls: list[Box]) -> tuple[list[list[bool]], list[list[bool]]]:
    """By column and row: whether the run to it from the left is clear, and whether the one from above is."""
    level, upright = np.zeros((len(xs) + 1, len(ys)), bool), np.zeros((len(xs), len(ys) + 1), bool)
    level[1:-1] = upright[:, 1:-1] = True
    for wall in walls:
        left, right = np.searchsorted(xs, (wall.x, wall.right))
        top, bottom = np.searchsorted(ys, (wall.y, wall.bottom))
        level[left : right + 1, top:bottom] = upright[left:right, top : bottom + 1] = False
    return level.tolist(), upright.tolist()


def _corners(end: _Node, came: dict[_Node, _Node | None], xs: list[float], ys: list[float]) -> list[Point]:
    kept, node = [end], end
    while before := came[node]:
        if before[2] != node[2] or came[before] is None:
            kept.append(before)
        node = before
    return [(xs[i], ys[j]) for i, j, _ in reversed(kept)]
