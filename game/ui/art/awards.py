"""Stars and trophies."""

import pygame

from game.career.trophies import Metal, Shape, Trophy
from game.ui.art import shapes
from game.ui.kit import theme
from game.ui.kit.canvas import BLACK, WHITE, cached, lettering, mix, paint, render
from game.ui.kit.geometry import Box, Point
from game.ui.kit.paint import Painter
from game.ui.kit.theme import Color

_METALS: dict[Metal, Color] = {"bronze": (205, 130, 72), "silver": (196, 206, 216), "gold": theme.GOLD}
_UNEARNED: Color = (66, 50, 42)
_SUITS = ("clubs", "diamonds", "hearts", "spades")
_STEM = '<path d="M45 62h10q0 16 11 20v5H34v-5q11-4 11-20Z" fill="METAL"/>'
# On a grid of 100, each with the height at which its mark is engraved.
_SHAPES: dict[Shape, tuple[str, float]] = {
    "cup": (
        f'{_STEM}<path d="M27 20H13q-2 26 22 30M73 20h14q2 26-22 30" fill="none" stroke="DARK" stroke-width="5"/>'
        '<path d="M25 12h50q2 46-25 53q-27-7-25-53Z" fill="METAL"/>'
        '<rect x="22" y="8" width="56" height="6" rx="3" fill="LIGHT"/>',
        35,
    ),
    "medal": (
        '<path d="M31 87V7h38v80" fill="none" stroke="WOOD" stroke-width="4"/>'
        '<path d="M33 5h15l12 34H46Z" fill="RIBBON"/><path d="M67 5H52L40 39h14Z" fill="RIBBON"/>'
        '<path d="M60 5L47 39" stroke="LIGHT" stroke-width="3"/><circle cx="50" cy="56" r="25" fill="METAL"/>'
        '<circle cx="50" cy="56" r="20.5" fill="none" stroke="DARK" stroke-width="1.5" stroke-dasharray="2 2"/>',
        56,
    ),
    "shield": (
        '<path d="M40 70h20l5 17H35Z" fill="DARK"/>'
        '<path d="M50 4q14 9 34 8q4 52-34 72q-38-20-34-72q20 1 34-8Z" fill="RIBBON"/>'
        '<path d="M50 12q12 7 27 7q2 41-27 57q-29-16-27-57q15 0 27-7Z" fill="METAL"/>',
        41,
    ),
    "star": (
        f'{_STEM}<path d="{shapes.star(50, 43, 41, 22)}" fill="METAL"'
        ' stroke="LIGHT" stroke-width="2" stroke-linejoin="round"/>',
        44,
    ),
    "card": (
        '<rect x="26" y="14" width="46" height="64" rx="5" fill="DARK" transform="rotate(-15 50 84)"/>'
        '<rect x="28" y="14" width="46" height="64" rx="5" fill="DARK" transform="rotate(15 50 84)"/>'
        '<rect x="26" y="9" width="48" height="70" rx="5" fill="METAL"/><path d="M36 75h28l4 12H32Z" fill="LIGHT"/>'
        '<rect x="31" y="14" width="38" height="56" rx="2" fill="none" stroke="DARK" stroke-width="1.2"/>',
        42,
    ),
    "chip": (
        '<path d="M36 72h28l5 15H31Z" fill="DARK"/><circle cx="50" cy="45" r="35" fill="METAL"/>'
        '<circle cx="50" cy="45" r="30.5" fill="none" stroke="RIBBON" stroke-width="9" stroke-dasharray="11 12.95"/>'
        '<circle cx="50" cy="45" r="22" fill="none" stroke="DARK" stroke-width="1.5"/>',
        45,
    ),
    "crown": (
        '<rect x="14" y="72" width="72" height="16" rx="8" fill="RIBBON"/>'
        '<path d="M22 68L11 24l22 19l17-30l17 30l22-19l-11 44Z" fill="METAL"/>'
        '<rect x="20" y="66" width="60" height="9" rx="3" fill="LIGHT"/>'
        + "".join(f'<circle cx="{x}" cy="{y}" r="5" fill="LIGHT"/>' for x, y in ((11, 22), (50, 11), (89, 22))),
        51,
    ),
}
_PLINTH = '<path d="M29 86h42l3 14H26Z" fill="WOOD"/><rect x="39" y="90" width="22" height="6" rx="1" fill="LIGHT"/>'


@cached
def _star(side: int, earned: bool) -> pygame.Surface:
    outline = f'<path d="{shapes.star(50, 54, 46, 22)}" stroke-linejoin="round" stroke-width="7"'
    if not earned:
        return render(
            f'{outline} fill="{paint(theme.INK)}" stroke="{paint(mix(theme.EDGE, WHITE, 0.25))}"/>', (side, side)
        )
    facets = "".join(
        f"M50 54L{shapes.point(50, 54, 46, i / 5)}L{shapes.point(50, 54, 22, i / 5 + 0.1)}Z" for i in range(5)
    )
    gold = paint(theme.GOLD)
    return render(f'{outline} fill="{gold}" stroke="{gold}"/><path d="{facets}" fill="#ffe9a8"/>', (side, side))


def draw_star(ui: Painter, center: Point, side: float, earned: bool) -> None:
    """One that is not earned is hollow."""
    ui.image(_star(max(1, ui.px(side)), earned), center)


@cached
def _trophy(shape: Shape, metal: Metal, mark: str, side: int, earned: bool) -> pygame.Surface:
    color = _METALS[metal] if earned else _UNEARNED
    light, dark = mix(color, WHITE, 0.55 if earned else 0.05), mix(color, BLACK, 0.3 if earned else 0.15)
    engraved = mix(color, BLACK, 0.68 if earned else 0.4)
    stops = "".join(
        f'<stop offset="{at}" stop-color="{paint(tone)}"/>'
        for at, tone in ((0, dark), (0.3, light), (0.6, color), (1, dark))
    )
    body, level = _SHAPES[shape]
    body += _PLINTH + (
        shapes.placed(shapes.SUITS[_SUITS.index(mark)], 50, level, 24, paint(engraved)) if mark in _SUITS else ""
    )
    tones = {
        "LIGHT": light,
        "DARK": dark,
        "RIBBON": (168, 36, 52) if earned else dark,
        "WOOD": (24, 18, 17) if earned else dark,
    }
    for role, tone in tones.items():
        body = body.replace(role, paint(tone))
    across = 'gradientUnits="userSpaceOnUse" x1="14" y1="0" x2="86" y2="16"'
    sheen = f'<defs><linearGradient id="metal" {across}>{stops}</linearGradient></defs>'
    image = render(sheen + body.replace("METAL", "url(#metal)"), (side, side))
    if mark not in _SUITS:
        letters = lettering(mark, side * (0.2 if len(mark) < 3 else 0.14), side * 0.33, engraved, "black")
        image.blit(letters, letters.get_rect(center=(side / 2, side * level / 100)))
    return image


def draw_trophy(ui: Painter, trophy: Trophy, box: Box, *, earned: bool = True) -> None:
    """It stands on the foot of the box. One that is not earned is only its shadow."""
    side = min(box.w, box.h)
    image = _trophy(trophy.shape, trophy.metal, trophy.mark, max(1, ui.px(side)), earned)
    ui.image(image, (box.cx, box.bottom - side / 2))


def reward_name(trophy: Trophy) -> str:
    if trophy.reward is None:
        return ""
    return f"the {trophy.reward.value} {'felt' if trophy.reward.setting == 'felt' else 'card back'}"


def draw_new_trophies(ui: Painter, trophies: list[Trophy], box: Box) -> None:
    """A small plaque that announces them."""
    first, more = trophies[0], len(trophies) - 1
    ui.panel(box, theme.PANEL, 12)
    ui.outline(box, theme.GOLD, 12, 2)
    picture, words = box.inset(10, 7).cut_left(box.h - 14, 8)
    draw_trophy(ui, first, picture)
    top, bottom = words.rows(2)
    ui.text(f"New trophy, and {more} more" if more else "New trophy", top, 15, theme.GOLD, "semibold")
    ui.text(first.name, bottom, 18, weight="bold")
