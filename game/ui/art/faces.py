"""Portraits of the cast, and a monogram for everyone else."""

import re
import unicodedata
import zlib

import pygame

from game.evening.people.happenings import Mood
from game.ui.kit import fonts, theme
from game.ui.kit.canvas import BLACK, cached, centre, cut, drawing, lettering, mix, paint, render
from game.ui.kit.theme import Color

CAST = frozenset(
    {"Priya", "Dutch", "Inez", "Walt", "June", "Mabel", "Otto", "Cal", "Rosa"}
    | {"Ike", "Hana", "Theo", "Zora", "Luis", "Nell", "Amos", "Kit", "Omar"}
)

_GROUNDS: tuple[Color, ...] = (
    (38, 104, 122),
    (92, 72, 148),
    (140, 56, 76),
    (44, 88, 156),
    (134, 82, 36),
    (42, 108, 78),
)
_CLOSE_UP_BELOW = 40  # pixels; a small portrait gives up the shoulders for the face
_SILHOUETTE = '<circle cx="50" cy="39" r="14"/><path d="M27 73Q29 56 50 56Q71 56 73 73Q50 87 27 73Z"/>'
# For each mood: the right brow, which a drawing mirrors, the mouth, and a sign beside the head.
_LOOKS = {
    "glad": (
        "M4.5 41Q9 36.5 14 41",
        '<path d="M-9 63Q0 65 9 63Q7.5 73.5 0 73.5Q-7.5 73.5-9 63Z" fill="#5c1a22"/>'
        '<path d="M-8 63.8Q0 65.6 8 63.8L7 67Q0 68.6-7 67Z" fill="#fbf7ee"/>',
        '<path d="M80 30Q82 42 92 44Q82 46 80 58Q78 46 68 44Q78 42 80 30Z" fill="#fff3b0" stroke="#8a6210"/>',
    ),
    "sore": (
        "M4 39.5Q8 43 14.5 45",
        '<path d="M-7.5 70.5Q0 60.5 7.5 70.5Q0 67-7.5 70.5Z" fill="#5c1a22" stroke="#5c1a22" stroke-width="1.6"/>',
        '<path d="M77 30Q86 44 84 49A7.2 7.2 0 0 1 70 49Q68 44 77 30Z" fill="#bfeaff" stroke="#24608a"/>',
    ),
    "shocked": (
        "M4.5 39Q9 33.5 14 38.5",
        '<ellipse cx="0" cy="68" rx="4.4" ry="5.6" fill="#5c1a22"/>',
        '<path d="M77 27H86L83 48H78ZM77 52H84V59H77Z" fill="#fbf7ee" stroke="#271d24" stroke-width="1.2"/>',
    ),
}


def _in_mood(picture: str, mood: Mood) -> str:
    """A drawing marks the brows and the mouth that a mood replaces."""
    brow, mouth, sign = _LOOKS[mood]
    picture = re.sub(r'(?<=class="brow" d=")[^"]*', brow, picture)
    return re.sub(r'(<path class="mouth"[^>]*>\s*)+', mouth, picture) + sign


@cached
def portrait(name: str, diameter: int, mood: Mood = "") -> pygame.Surface:
    if name not in CAST:
        return _monogram(name, diameter)
    picture = drawing(f"faces/{name.lower()}")
    if mood:
        picture = _in_mood(picture, mood)
    if diameter < _CLOSE_UP_BELOW:
        picture = f'<g transform="translate(-9 -8) scale(1.18)">{picture}</g>'
    return cut(render(picture, (diameter, diameter)), "M0 50a50 50 0 1 0 100 0a50 50 0 1 0-100 0Z")


def _initial(name: str) -> str:
    """The first letter or digit, or nothing if there is none or our font lacks it."""
    first = next((char for char in unicodedata.normalize("NFKC", name[:200]) if char.isalnum()), "").upper()[:1]
    return first if first and fonts.is_ours(first) else ""


def _monogram(name: str, diameter: int) -> pygame.Surface:
    ground = _GROUNDS[zlib.crc32(name.encode(errors="replace")) % len(_GROUNDS)]
    disc = (
        f'<circle cx="50" cy="50" r="50" fill="{paint(mix(ground, BLACK, 0.25))}"/>'
        f'<circle cx="50" cy="50" r="43.5" fill="{paint(ground)}"'
        f' stroke="{paint(mix(ground, theme.TEXT, 0.55))}" stroke-width="2.2"/>'
    )
    size = (diameter, diameter)
    if initial := _initial(name):
        return centre(render(disc, size), lettering(initial, diameter * 0.4, diameter * 0.6, theme.TEXT))
    return render(f'{disc}<g fill="{paint(theme.TEXT)}">{_SILHOUETTE}</g>', size)
