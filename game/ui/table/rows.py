"""Where the cards of one hand lie: those held hidden on the left, then those face up."""

from collections.abc import Sequence
from functools import lru_cache

from game.ui.kit.geometry import CARD_RATIO, Box, fan

_LEAST_STEP = 0.42  # of a card's width: enough to show its index
_BACK_STEP = 0.17
_DROP, _FACES = 4, 0.9  # how much lower and smaller than their room an opponent's faces are
_SUNK = 4  # how much lower an opponent's hidden cards sit


def near_row(room: Box, hidden: int, up: int, gap: float = 22) -> list[Box]:
    """The two groups stand a `gap` apart."""
    count = hidden + up
    if not hidden or not up:
        return fan(room, count, 10)
    width = min(room.h / CARD_RATIO, (room.w - gap) / (2 + _LEAST_STEP * (count - 2)))
    step = min(width + gap / 3, (room.w - gap - 2 * width) / max(1, count - 2))
    left = room.cx - (2 * width + gap + step * (count - 2)) / 2
    apart = width + gap - step
    return [Box(left + i * step + apart * (i >= hidden), room.y, width, width * CARD_RATIO) for i in range(count)]


def clear_of(plate: Box, room: Box) -> Box:
    """The room in which an opponent's shown cards stand whole above the plate that hid the foot of their backs."""
    top = room.y - 2 * _DROP
    return (
        room._replace(y=top, h=(plate.y - top - _DROP) / _FACES) if room.y + _DROP + room.h * _FACES > plate.y else room
    )


@lru_cache(maxsize=64)
def far_row(room: Box, backs: int, hidden: int, up: int) -> Sequence[Box]:
    """An opponent's: the `backs`, the `hidden` cards whose faces can be seen, and those `up`.

    Backs have no index to keep clear, so they close up and leave the room to the faces.
    """
    faces = hidden + up
    if not faces:
        card = fan(room.moved(0, 5), 1)[0]
        step = min(card.w * 0.36, (room.w * 0.68 - card.w) / max(1, backs - 1))
        return [card.moved((i - (backs - 1) / 2) * step, 0) for i in range(backs)]
    room = room.moved(0, _DROP)._replace(h=room.h * _FACES)  # smaller, so that the suit clears the plate
    width = min(room.h / CARD_RATIO, room.w / (1 + _BACK_STEP * backs + _LEAST_STEP * (faces - 1)))
    spare = room.w - width * (1 + _BACK_STEP * backs + _LEAST_STEP * (faces - 1))
    parted = min(spare / 4, width * 0.3) if up and backs + hidden else 0
    widest = width + 2 if up else width * 0.85
    step = min(widest, width * _LEAST_STEP + (spare - parted) / max(1, faces - 1))
    starts = [0.0]
    for i in range(backs + faces - 1):
        starts.append(starts[-1] + (width * _BACK_STEP if i < backs else step) + parted * (i == backs + hidden - 1))
    left, top = room.cx - (starts[-1] + width) / 2, room.y + (room.h - width * CARD_RATIO) / 2 * bool(up)
    return [
        Box(left + x, top + _SUNK * (bool(up) and i < backs + hidden), width, width * CARD_RATIO)
        for i, x in enumerate(starts)
    ]
