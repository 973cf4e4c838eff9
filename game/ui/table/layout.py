"""Where everything at the table goes: a pure function of the window, the seats and the game's cards."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from game.rules.model import Picture, Rules
from game.ui.art.picture import bounds, picture_size
from game.ui.kit.geometry import Box, Point
from game.ui.table.middle import Middle, beside_a_column, fit_middle, largest_card

HEADER = 48
SIDE = 276  # the width of a panel beside the table
LIFT = 12  # how far a card that plays rises in the near hand

_HEADROOM = 19  # above the top seats, for the badge on a lifted wild card
_BET = (84, 28)
_FIST = 70
_TRAY = (372, 132)
_NEAR_HAND = (492, 120)
_SCALES = (1.2, 1.1, 1.0, 0.93, 0.86, 0.8, 0.74, 0.68, 0.6)
_ROUNDNESS = (1.0, 0.8, 0.6, 0.4, 0.25)
_FAIR_CARD = 56  # the width of a table card that is easy to read
_WIDEST_TABLE = 2.5  # times its height
_PLATE, _STATUS = (168, 44), 19  # a plate at its widest, and what its status adds beneath
_BENDS = {
    start: [(math.cos(angle), math.sin(angle)) for angle in map(math.radians, range(start, start + 91, 6))]
    for start in (90, 180)
}


class _Seat(NamedTuple):
    """The room for an opponent."""

    w: float
    cards: float  # their height
    clear: float  # how much of that shows above the plate
    worth: float = 1
    apart: float = 0  # from the next seat, or two rows of cards would read as one

    @property
    def h(self) -> float:
        return self.clear + _PLATE[1] + _STATUS


_TUCKED = _Seat(146, 66, 49)
_SPREAD = (_Seat(224, 70, 68, 1.5, 32), _Seat(196, 66, 58, 1.3, 24), _Seat(170, 66, 52, 1.12, 12), _TUCKED)


@dataclass(frozen=True, slots=True)
class ChairLayout:
    """One chair. An opponent's cards stand behind the plate."""

    cards: Box  # the room for the whole fan
    plate: Box
    status: Box
    bet: Box
    button: Box
    fist: Box  # held out over the place of the bet
    note: Box  # for how many cards were drawn, or what was declared


@dataclass(frozen=True, slots=True, eq=False)  # it is a key of caches, and would be slow to hash by value
class Layout:
    felt: Box
    radius: float
    chairs: tuple[ChairLayout, ...]  # 0 is the near one, and the rest go clockwise
    middle: Middle
    header: Box
    caption: Box  # under the near hand, from its plate to the buttons
    left_tray: Box  # above the near plate
    right_tray: Box  # for the decision; its bottom 58 units are for the main buttons
    side: Box  # for a panel, where room for one was asked for

    @property
    def buttons(self) -> Box:
        return self.right_tray.cut_bottom(58)[0]

    @property
    def above_buttons(self) -> Box:
        return self.right_tray.cut_bottom(58, 8)[1]

    def seat_box(self, chair: int) -> Box:
        spot = self.chairs[chair]
        return spot.cards.union(spot.status).union(spot.plate) if chair else spot.plate


def table_layout(window: Box, chairs: int, rules: Rules, *, side: bool = False) -> Layout:
    """With `side`, it leaves room for a panel."""
    spread = rules.up_cards or rules.most_hole > 7 or not rules.table
    return _best(window, chairs, rules.picture, _SPREAD if spread else (_TUCKED,), side, bool(rules.posts))


@lru_cache(maxsize=16)
def _best(window: Box, chairs: int, picture: Picture, seats: Sequence[_Seat], side: bool, posts: bool) -> Layout:
    """Of the arrangements with no overlap, the one with the largest cards and seats and the roundest table."""
    header, body = window.cut_top(HEADER)
    right_tray = Box(window.right - 16 - _TRAY[0], window.bottom - 14 - _TRAY[1], *_TRAY)
    panel = Box(window.right - 12 - SIDE, body.y + 8, SIDE, right_tray.y - body.y - 16)
    room = (body.cut_right(SIDE + 12)[1] if side else body).inset(10, 0)
    room = room.centered(min(room.w, (room.h - 150) * _WIDEST_TABLE), room.h)
    hand = Box(room.cx - _NEAR_HAND[0] / 2, window.bottom - 74 - _NEAR_HAND[1], *_NEAR_HAND)
    bet = Box.around((hand.cx, hand.y - LIFT - 4 - _BET[1] / 2), *_BET)
    near = ChairLayout(
        hand,
        plate=Box(16, window.bottom - 70, 216, 56),
        status=Box(bet.right + 4, bet.y + 3, 190, 22),
        bet=bet,
        button=Box.around((bet.x - 24, bet.cy), 26, 26),
        fist=Box.around((bet.cx, bet.bottom + 12 - _FIST / 2), _FIST, _FIST),
        note=Box(120, window.bottom - 41, 102, 21),
    )
    left_tray = Box(16, right_tray.y, min(_TRAY[0], hand.x - 24), 66)
    caption = Box(near.plate.right + 10, hand.bottom + 7, right_tray.x - near.plate.right - 20, 65)
    taken = [hand.inset(0, -LIFT), near.bet, near.status, near.button, left_tray, right_tray]

    tried: list[tuple[float, Layout]] = []

    def best_worth() -> float:
        return max((worth for worth, _ in tried), default=0)

    def arrangements(seat: _Seat) -> Iterator[tuple[float, Layout]]:
        favor = seat.worth**0.5 if picture.cells else seat.worth  # table cards come first
        for scale in _SCALES:
            found = False
            free = Box(room.x, room.y + _HEADROOM + 4 + (seat.h + _BET[1]) * scale, room.w, 0)
            free = free._replace(h=bet.y - 2 - free.y)
            largest = largest_card(picture, free) if picture.cells else _FAIR_CARD
            for roundness in _ROUNDNESS:
                may_end_search = not found and scale <= 1 and largest >= _FAIR_CARD
                if not may_end_search and _worth(largest, scale, roundness) * favor < best_worth():
                    break
                felt, radius, units = _ring(room, hand.y + 44, right_tray.y - 4, chairs - 1, seat, scale, roundness)
                spots = _spots(units, felt, seat, scale, taken)
                if spots is None:
                    continue
                middle = fit_middle(picture, free, [*taken, *units, *(spot.bet for spot in spots)], posts)
                if middle:
                    card = middle.cards[0].w if picture.cells else min(_FAIR_CARD, middle.cards[0].w + 8)
                    found |= card >= _FAIR_CARD
                    centered = not picture.cells or abs(bounds(middle.cards).cx - free.cx) < 1
                    worth = _worth(card, scale, roundness) * favor * (1 if centered else 0.85)
                    parts = header, caption, left_tray, right_tray, panel
                    yield worth, Layout(felt, radius, (near, *spots), middle, *parts)
            if found and scale <= 1:
                return

    for seat in seats:
        if best_worth() < seat.worth * _worth(_FAIR_CARD, 1, 0):
            for each in arrangements(seat):
                tried.append(each)  # one by one, since each rules out some of those to come
    best = max(tried, key=lambda each: each[0])[1]
    return _with_fists_clear(_stretched(best, picture, posts) if picture.rows > 3 else best)


def _stretched(layout: Layout, picture: Picture, posts: bool) -> Layout:
    """A tall picture may grow into the gaps between the bets, above and below."""
    near, (across, down) = layout.chairs[0], picture_size(picture)
    blocked = [near.status, near.button, *(spot.bet for spot in layout.chairs)]
    blocked += map(layout.seat_box, range(1, len(layout.chairs)))
    floor = near.cards.y - LIFT - 12
    for width in range(int((floor - layout.felt.y - 34) / down), int(layout.middle.cards[0].w * 1.08), -2):
        for shift in (-20, -50, -80, -110):
            area = Box(layout.felt.cx - across * width / 2 + shift, floor - down * width, across * width, down * width)
            middle = beside_a_column(picture, area, posts)
            boxes = [*(card.inset(-6) for card in middle.cards), *middle.boxes()[1:]]
            if area.x - 93 > layout.felt.x + 40 and not any(box.overlaps_any(blocked) for box in boxes):
                return replace(layout, middle=middle)
    return layout


def _with_fists_clear(layout: Layout) -> Layout:
    """A fist is out for a moment only, so it gets no room of its own: it steps aside from what is there, if it can."""
    near, chairs = layout.chairs[0], []
    taken = [*layout.middle.cards, layout.middle.pot, layout.middle.deck, near.status, near.button]
    taken += map(layout.seat_box, range(1, len(layout.chairs)))
    for spot in layout.chairs:
        places = (spot.fist.moved(step * side, 0) for step in range(0, 120, 12) for side in (-1, 1))
        fist = next((box for box in places if not box.inset(7).overlaps_any(taken)), spot.fist)
        taken.append(fist)
        chairs.append(replace(spot, fist=fist))
    return replace(layout, chairs=tuple(chairs))


def _worth(card: float, scale: float, roundness: float) -> float:
    """Cards and seats both count for much up to a comfortable size, and for little past it."""
    cards = card**3 / _FAIR_CARD**2 if card < _FAIR_CARD else _FAIR_CARD + (card - _FAIR_CARD) / 3
    seats = scale * scale if scale < 1 else 1 + (scale - 1) / 3
    return cards * seats * (1 + roundness / 6)


def _ring(
    room: Box, bottom: float, lowest: float, count: int, seat: _Seat, scale: float, roundness: float
) -> tuple[Box, float, list[Box]]:
    """The felt, its corner radius, and a box for each opponent, evenly round its rail."""
    w, h = seat.w * scale, seat.h * scale
    drop = (seat.clear + 23) * scale - h / 2  # from a seat's middle down to its plate, which sits on the rail
    path = Box(room.x + w / 2, room.y + _HEADROOM + h / 2, room.w - w, 0)
    path = path._replace(h=bottom - drop - path.y)
    r = roundness * path.h / 2
    left = path.x + r

    def bend(cy: float, start: int) -> list[Point]:
        return [(left + r * cos, cy - r * sin) for cos, sin in _BENDS[start]]

    # The left half, from the top's middle down to where the trays begin.
    half = [(path.cx, path.y), *bend(path.y + r, 90), *bend(path.bottom - r, 180)]
    end = next((i for i, (_, y) in enumerate(half) if y > lowest - h / 2), len(half) - 1)
    (x0, y0), (x1, y1) = half[end - 1], half[end]
    share = min(1, (lowest - h / 2 - y0) / (y1 - y0 or 1))
    half[end:] = [(x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)]
    # Measured in seats, so that wide seats side by side and flat ones stacked get the same gap.
    along = [0, *accumulate(max(abs(b[0] - a[0]) / w, abs(b[1] - a[1]) / h) for a, b in pairwise(half))]
    gap = max(2 * along[-1] / (count - 1 + min(2, 3.2 / count)), min(1.15, 2 * along[-1] / max(1, count - 1)))

    def at(offset: float) -> Point:
        i = max(1, min(len(along) - 1, bisect_left(along, abs(offset))))
        share = (abs(offset) - along[i - 1]) / (along[i] - along[i - 1] or 1)
        x, y = (a + (b - a) * share for a, b in zip(half[i - 1], half[i], strict=True))
        return (x if offset < 0 else 2 * path.cx - x), y

    units = [Box.around(at((i - (count - 1) / 2) * gap), w, h) for i in range(count)]
    return path.moved(0, drop).inset(-14), r + 14, units


def _spots(
    units: Sequence[Box], felt: Box, seat: _Seat, scale: float, taken: Sequence[Box]
) -> list[ChairLayout] | None:
    crowded = any(unit.inset(-seat.apart, 0).overlaps_any(units[i + 1 :]) for i, unit in enumerate(units))
    if crowded or any(unit.overlaps_any(taken) for unit in units):
        return None
    blocked, spots = [box.inset(-1) for box in (*taken, *units)], {}
    # Seats in the corners go last, since their chips must find a way between their neighbours'.
    for unit in sorted(units, key=lambda unit: min(abs(unit.cx - felt.cx) / felt.w, (felt.cy - unit.cy) / felt.h)):
        bet = _bet_box(unit, felt, scale, blocked)
        if bet is None:
            return None
        blocked.append(bet.inset(-1))
        width = min(unit.w, _PLATE[0] * scale)
        plate = Box(unit.cx - width / 2, unit.y + seat.clear * scale, width, _PLATE[1] * scale)
        spots[unit] = ChairLayout(
            cards=Box(unit.x + 3, unit.y, unit.w - 6, seat.cards * scale),
            plate=plate,
            status=Box(unit.x, unit.bottom - 21 * scale, unit.w, 21 * scale),
            bet=bet,
            button=Box.around((plate.right - 17 * scale, plate.cy), 24 * scale, 24 * scale),
            fist=_fist(unit, bet, _FIST * scale),
            note=Box(plate.x, plate.y - min(20, seat.clear - 31) * scale, plate.w, 19 * scale),
        )
    return [spots[unit] for unit in units]


def _fist(unit: Box, bet: Box, size: float) -> Box:
    """It is taller than a bet, so under a seat it reaches farther out."""
    under = bet.y >= unit.bottom - 1
    return Box.around((bet.cx, bet.y + size / 2 if under else bet.cy), size, size)


def _bet_box(unit: Box, felt: Box, scale: float, blocked: Sequence[Box]) -> Box | None:
    """The first clear place on the way from a seat to the middle of the felt."""
    reach = max(0, felt.w / 2 - felt.h * 0.62)
    dx, dy = max(felt.cx - reach, min(felt.cx + reach, unit.cx)) - unit.cx, felt.cy - unit.cy
    dy *= 0.3 if dy < 0 else 1  # or a low seat's chips would lie nearer to the seat above
    length = math.hypot(dx, dy)
    (x, y), w, h = unit.center, _BET[0] * scale, _BET[1] * scale
    distances = range(round(60 * scale), 240, 4)

    def at(distance: int) -> Box:
        return Box.around((x + dx / length * distance, y + dy / length * distance), w, h)

    way = at(distances[0]).union(at(distances[-1])).inset(-1)
    near = [box for box in blocked if box.overlaps(way)]
    return next((bet for bet in map(at, distances) if not bet.overlaps_any(near)), None)
