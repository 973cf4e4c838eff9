"""A remark, in a bubble as near to its speaker as there is room."""

import math
from functools import lru_cache

from game.evening.people.happenings import Mood
from game.ui.art.faces import portrait
from game.ui.kit import theme
from game.ui.kit.geometry import Box
from game.ui.kit.paint import Painter, reused
from game.ui.table.layout import LIFT, Layout

_SIZE, _FACE, _PAD, _TAIL = 16, 44, 6, 9
_WIDTHS = (260, 170, 120)  # of the words, for one to three lines
_STEP = 10
_BADGE = 14  # above a seat's cards, for those that are lifted or wild
_NEAR = 50  # from the seat; a bubble that is farther has no tail, and gives the name


def card_boxes(layout: Layout) -> list[Box]:
    """Everywhere that a card can rest."""
    near, middle = layout.chairs[0], layout.middle
    hands = [spot.cards.union(spot.cards.moved(0, -_BADGE)) for spot in layout.chairs[1:]]
    return [
        near.cards.inset(-6, -LIFT - 6),
        *hands,
        *(box.inset(-8) for box in (*middle.cards, middle.deck, middle.muck)),
    ]


def _gap(a: Box, b: Box) -> float:
    return math.hypot(max(0, a.x - b.right, b.x - a.right), max(0, a.y - b.bottom, b.y - a.bottom))


def place(
    layout: Layout, chair: int, sizes: tuple[tuple[float, float], ...], panels: tuple[Box, ...], bets: frozenset[int]
) -> Box | None:
    """The clear place nearest to a seat, for a bubble of any of these sizes. `bets` has the chairs with chips out.

    It leaves room for the others' bets too if it can, so that it need not move when they are made.
    """
    every = frozenset(range(len(layout.chairs)))
    roomy = _nearest(layout, chair, sizes, panels, every)
    if roomy and _gap(roomy, layout.chairs[chair].plate) <= _NEAR:
        return roomy
    return _nearest(layout, chair, sizes, panels, bets)


@lru_cache(maxsize=16)
def _nearest(
    layout: Layout, chair: int, sizes: tuple[tuple[float, float], ...], panels: tuple[Box, ...], bets: frozenset[int]
) -> Box | None:
    near, seat, middle = layout.chairs[0], layout.chairs[chair].plate, layout.middle
    taken = [*card_boxes(layout), *middle.boxes(), near.bet.centered(130, 22), near.button, *panels]
    taken += [layout.chairs[each].bet for each in bets] + [near.status] * (0 in bets)
    taken += [box.inset(-3) for spot in layout.chairs[1:] for box in (spot.plate, spot.status)]
    taken.append(seat.inset(-_TAIL))
    room = layout.header._replace(y=layout.header.bottom, h=layout.right_tray.y - layout.header.bottom).inset(4)
    best: tuple[float, Box] | None = None
    # No place in a row can be nearer than one straight above or below the seat, so the rows are tried in that order.
    above, below, center = seat.y, seat.bottom, seat.center
    rows = sorted(
        (max(0, y - below, above - y - h) + abs(y + h / 2 - center[1]) / 4 + h, y, w, h)
        for w, h in set(sizes)
        for y in range(int(room.y), int(room.bottom - h), _STEP)
    )
    spans = sorted((x, x + w, y, y + h) for x, y, w, h in taken)
    spans.append((room.right, 0, -math.inf, math.inf))
    for nearest, y, w, h in rows:
        if best and nearest > best[0] + 0.01:
            break
        left, foot = room.x, y + h
        for start, end, top, bottom in spans:
            if top < foot and y < bottom:
                if start - left >= w + 2:
                    x = max(left + 1, min(start - w - 1, center[0] - w / 2))
                    if not best or abs(x + w / 2 - center[0]) - (w + seat.w) / 2 + h <= best[0]:
                        box = Box(x, y, w, h)
                        far = _gap(box, seat) + math.dist(box.center, center) / 4 + h
                        best = min(best or (far, box), (far, box))
                if end > left:
                    left = end
    return best[1] if best else None


@reused
def draw_bubble(
    ui: Painter,
    layout: Layout,
    chair: int,
    name: str,
    mood: Mood,
    text: str,
    *,
    panels: tuple[Box, ...],
    bets: frozenset[int],
) -> None:
    """Where the table is too crowded for one, nothing is drawn."""
    plate = layout.chairs[chair].plate
    for words in (text, f"{name}: {text}"):
        box = place(layout, chair, tuple(_size(ui, words, width) for width in _WIDTHS), panels, bets)
        if box is None or _gap(box, plate) <= _NEAR:
            break
    if box is None:
        return
    if words == text:
        _tail(ui, box, plate)
    ui.panel(box, theme.TEXT, 16)
    face, room = box.inset(_PAD).cut_left(_FACE, _PAD)
    ui.image(portrait(name, ui.px(_FACE), mood), face.center)
    height = ui.height_of(words, room.w, _SIZE, "semibold")
    ui.paragraph(words, room.centered(room.w, height + 1), _SIZE, theme.INK, "semibold")


def _size(ui: Painter, text: str, most: float) -> tuple[float, float]:
    lines = ui.lines(text, most * ui.text_scale, _SIZE, "semibold")
    width = max(ui.measure(line, _SIZE, "semibold") for line in lines)
    return width + _FACE + 4 * _PAD, max(_FACE, len(lines) * ui.line_height(_SIZE)) + 2 * _PAD


def _tail(ui: Painter, box: Box, plate: Box) -> None:
    inner = box.inset(18)
    x, y = max(inner.x, min(inner.right, plate.cx)), max(inner.y, min(inner.bottom, plate.cy))
    if box.y - plate.bottom > -8 or plate.y - box.bottom > -8:
        edge, way = (box.y + 1, -1) if plate.cy < box.cy else (box.bottom - 1, 1)
        ui.polygon([(x - 8, edge), (x, edge + way * _TAIL), (x + 8, edge)], theme.TEXT, theme.TEXT)
    else:
        edge, way = (box.x + 1, -1) if plate.cx < box.cx else (box.right - 1, 1)
        ui.polygon([(edge, y - 8), (edge + way * _TAIL, y), (edge, y + 8)], theme.TEXT, theme.TEXT)
